#include "tests/support/program.h"

#include "core/list.h"
#include "io/path_name.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    PATIENCE_SECONDS = 120
};

typedef struct CommandLine {
    char text[4096];
} CommandLine;

typedef LIST(char *) Arguments;

// Each test is a process. This keeps what it was given reachable, so that the leak checker reports only real leaks.
static LIST(json_t *) documents;

static uint32_t processes_started;

#define FORMAT_LINE(line, format)                                        \
    do {                                                                 \
        va_list values;                                                  \
        va_start(values, format);                                        \
        (void)vsnprintf((line).text, sizeof(line).text, format, values); \
        va_end(values);                                                  \
    } while (false)

static Arguments split(const char *line)
{
    Arguments arguments = {0};
    LIST_PUSH(&arguments, path_copy(word_from(MUSTER_PROGRAM)));
    Word rest = word_from(line);
    for (Word word = word_take(&rest); word.length > 0; word = word_take(&rest)) {
        LIST_PUSH(&arguments, path_copy(word.chars[0] == '"' ? (Word){word.chars + 1, word.length - 2} : word));
    }
    LIST_PUSH(&arguments, NULL);
    return arguments;
}

static const char *take_file(const char *name)
{
    const char *text = (const char *)scratch_read(name).bytes;
    (void)unlink(name);
    return text;
}

Process muster_start(const char *format, ...)
{
    CommandLine line;
    FORMAT_LINE(line, format);
    scratch_enter();
    Process process = {0};
    (void)snprintf(process.out, sizeof process.out, ".out-%u", ++processes_started);
    (void)snprintf(process.err, sizeof process.err, ".err-%u", processes_started);
    Arguments arguments = split(line.text);
    const int out = open(process.out, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    const int err = open(process.err, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    process.id = fork();
    if (process.id == 0) {
        // It goes with the test, however that ends.
        if (prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && dup2(out, STDOUT_FILENO) >= 0 && dup2(err, STDERR_FILENO) >= 0) {
            execv(MUSTER_PROGRAM, arguments.items);
        }
        _exit(127);
    }
    close(out);
    close(err);
    for (uint32_t i = 0; i < arguments.count; i++) {
        memory_free(arguments.items[i]);
    }
    LIST_FREE(&arguments);
    cr_assert_gt(process.id, 0, "cannot run " MUSTER_PROGRAM);
    return process;
}

Outcome muster_finish(Process process)
{
    int status = 0;
    cr_assert_eq(waitpid(process.id, &status, 0), process.id);
    Outcome outcome = {WEXITSTATUS(status), take_file(process.out), take_file(process.err)};
    cr_assert(WIFEXITED(status) && outcome.status <= 2, "muster crashed:\n%s", outcome.err);
    return outcome;
}

json_t *muster_finish_json(Process process)
{
    Outcome outcome = muster_finish(process);
    cr_assert_eq(outcome.status, 0, "muster exited %d:\n%s", outcome.status, outcome.err);
    return json_from(outcome.out);
}

void muster_kill(Process process)
{
    cr_assert(kill(process.id, SIGKILL) == 0 && waitpid(process.id, NULL, 0) == process.id);
}

const char *muster_await(Process process, const char *words)
{
    const char *said = "";
    for (uint32_t tries = 0; tries < PATIENCE_SECONDS * 20; tries++) {
        said = (const char *)scratch_read(process.err).bytes;
        if (strstr(said, words) != NULL) {
            return strstr(said, words) + strlen(words);
        }
        (void)nanosleep(&(struct timespec){0, 50000000}, NULL);
    }
    cr_assert_fail("muster never said '%s', but:\n%s", words, said);
    return NULL;
}

Outcome muster_run(const char *format, ...)
{
    CommandLine line;
    FORMAT_LINE(line, format);
    return muster_finish(muster_start("%s", line.text));
}

json_t *json_from(const char *text)
{
    json_error_t error;
    json_t *document = json_loads(text, JSON_REJECT_DUPLICATES, &error);
    cr_assert_not_null(document, "not JSON (%s): %.200s", error.text, text);
    LIST_PUSH(&documents, document);
    return document;
}

json_t *muster_json(const char *format, ...)
{
    CommandLine line;
    FORMAT_LINE(line, format);
    Outcome outcome = muster_run("%s --json", line.text);
    cr_assert_eq(outcome.status, 0, "muster %s exited %d:\n%s", line.text, outcome.status, outcome.err);
    return json_from(outcome.out);
}

void muster_refuses(const char *message, const char *format, ...)
{
    CommandLine line;
    FORMAT_LINE(line, format);
    Outcome outcome = muster_run("%s", line.text);
    const char *last = outcome.err;
    for (const char *end = strchr(last, '\n'); end != NULL && end[1] != '\0'; end = strchr(last, '\n')) {
        last = end + 1;
    }
    Word rest = word_from(last);
    bool says_so =
        word_is(word_take_until(&rest, ' '), "muster:") && strncmp(rest.chars, message, strlen(message)) == 0;
    cr_expect(outcome.status == 2 && outcome.out[0] == '\0' && says_so,
              "muster %s should exit 2 with \"%s\", but exited %d with:\n%s", line.text, message, outcome.status,
              outcome.err);
}

json_t *json_at(json_t *root, const char *path)
{
    json_t *value = root;
    for (Word rest = word_from(path); rest.length > 0 && value != NULL;) {
        Word step = word_take_until(&rest, '.');
        int64_t index = 0;
        char key[64] = "";
        (void)word_copy(step, key, sizeof key);
        value = json_is_array(value) && word_to_integer(step, &index) ? json_array_get(value, (size_t)index)
                                                                      : json_object_get(value, key);
    }
    cr_assert_not_null(value, "the JSON has no %s", path);
    return value;
}

double json_number_at(json_t *root, const char *path)
{
    json_t *value = json_at(root, path);
    cr_assert(json_is_number(value), "%s is not a number", path);
    return json_number_value(value);
}

const char *json_text_at(json_t *root, const char *path)
{
    json_t *value = json_at(root, path);
    cr_assert(json_is_string(value), "%s is not a string", path);
    return json_string_value(value);
}
