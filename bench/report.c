// muster-bench report: runs the benchmarks, and writes their tables into a page, each between the lines
// "<!-- table: NAME -->" and "<!-- end -->". Each runs as a process of its own, by the command that the page then
// shows.
#include "bench/report_tables.h"
#include "bench/subcommands.h"
#include "io/file.h"
#include "io/path_name.h"

#include "bench/hand_over.h"
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MAX_ARGUMENTS = 16,
    EXIT_NOT_STARTED = 127
};

static const char END_MARKER[] = "<!-- end -->";
static const char MAPS[] = "MAPS"; // stands for the folder of Moving AI maps

typedef struct Section {
    const char *name;
    const char *arguments[MAX_ARGUMENTS];
    void (*table)(const json_t *result, FILE *out);
    void (*plot)(const json_t *result, FILE *out); // or NULL
    const char *plot_caption;
} Section;

static const Section SECTIONS[] = {
    {"scale", {"scale", "--large"}, table_of_loads, plot_of_loads, "Time per tick, by units and threads"},
    {"ramp", {"scale", "--ramp"}, .table = table_of_loads},
    {"conditions", {"scale", "--stress", "20000", "--hindered"}, .table = table_of_conditions},
    {"battle",
     {"scale", "--scenario", "bench/battle.scene", "--warmup", "0", "--seconds", "30"},
     .table = table_of_loads},
    {"match",
     {"scale", "--map", "arabia", "--players", "8", "--warmup", "1800", "--seconds", "2400"},
     .table = table_of_loads},
    {"scheduler", {"jobs"}, table_of_cases, plot_of_cases, "Speed-up of each scheduler, by case"},
    {"routes", {"paths", MAPS}, .table = table_of_routes},
    {"forest", {"paths", "--forest"}, .table = table_of_forest},
};

typedef struct Report {
    const char *page;
    const char *maps;
    uint32_t threads;
    Error *error;
} Report;

static _Noreturn void become_benchmark(const Report *report, const Section *section, int output)
{
    char threads[16];
    (void)snprintf(threads, sizeof threads, "--threads=%u", report->threads);
    const char *arguments[MAX_ARGUMENTS + 4] = {"muster-bench"};
    size_t count = 1;
    for (const char *const *argument = section->arguments; *argument != NULL; argument++) {
        arguments[count++] = *argument == MAPS ? report->maps : *argument;
    }
    arguments[count++] = threads;
    arguments[count] = "--json";
    dup2(output, STDOUT_FILENO);
    execv("/proc/self/exe", (char *const *)arguments);
    _exit(EXIT_NOT_STARTED);
}

// NULL on failure, when the benchmark will have said why.
static json_t *run_benchmark(const Report *report, const Section *section)
{
    FILE *output = tmpfile();
    const pid_t child = output != NULL ? fork() : -1;
    if (child == 0) {
        become_benchmark(report, section, fileno(output));
    }
    int status = 0;
    json_t *result = NULL;
    if (child < 0 || waitpid(child, &status, 0) < 0) {
        error_format(report->error, section->name, 0, "cannot run its benchmark: %s", strerror(errno));
    } else if (status != 0 || fseek(output, 0, SEEK_SET) != 0 || (result = json_loadf(output, 0, NULL)) == NULL) {
        error_format(report->error, section->name, 0, "its benchmark failed");
    }
    if (output != NULL) {
        (void)fclose(output);
    }
    return result;
}

static void print_machine(FILE *out)
{
    char line[256];
    const char *model = "an unnamed processor";
    FILE *facts = fopen("/proc/cpuinfo", "r");
    while (facts != NULL && fgets(line, sizeof line, facts) != NULL) {
        if (strncmp(line, "model name", strlen("model name")) == 0 && strstr(line, ": ") != NULL) {
            line[strcspn(line, "\n")] = '\0';
            model = strstr(line, ": ") + 2;
            break;
        }
    }
    if (facts != NULL) {
        (void)fclose(facts);
    }
    const uint32_t cores = jobs_default_thread_count();
    (void)fprintf(out, "%u core%s of %s", cores, cores > 1 ? "s" : "", model);
    if (cores > 1) {
        (void)fprintf(out, ", %.0f ns apart", hand_over_ns());
    }
    (void)fprintf(out, ", built by %s", MUSTER_COMPILER);
}

static bool write_plot(const Report *report, const Section *section, const json_t *result, FILE *page)
{
    char name[64];
    (void)snprintf(name, sizeof name, "performance-%s.svg", section->name);
    (void)fprintf(page, "![%s](%s)\n\n", section->plot_caption, name);
    char *folder = path_folder(report->page);
    char *path = path_join(folder, name);
    FileOutput plot;
    bool written = file_create(&plot, path, report->error);
    if (written) {
        section->plot(result, plot.stream);
        written = file_commit(&plot, report->error);
    }
    memory_free(path);
    memory_free(folder);
    return written;
}

// Gives what lies between the section's markers.
static bool find_section(const Report *report, const Text *text, const Section *section, Word *inside)
{
    char marker[64];
    (void)snprintf(marker, sizeof marker, "<!-- table: %s -->\n", section->name);
    const char *begin = strstr(text->chars, marker);
    const char *end = begin != NULL ? strstr(begin + 1, "<!--") : NULL;
    if (end == NULL || strncmp(end, END_MARKER, strlen(END_MARKER)) != 0) {
        return error_at(report->error, report->page, 0, "it lacks the lines '<!-- table: %s -->' and '%s'",
                        section->name, END_MARKER);
    }
    *inside = (Word){begin + strlen(marker), (size_t)(end - begin) - strlen(marker)};
    return true;
}

static bool write_page(const Report *report, const Text *text, Word old, const Section *section, const json_t *result)
{
    FileOutput page;
    if (!file_create(&page, report->page, report->error)) {
        return false;
    }
    (void)fprintf(page.stream, "%.*s\n", (int)(old.chars - text->chars), text->chars);
    if (section->plot != NULL && !write_plot(report, section, result, page.stream)) {
        file_abandon(&page);
        return false;
    }
    section->table(result, page.stream);
    (void)fputs("\nFrom `muster-bench", page.stream);
    for (const char *const *argument = section->arguments; *argument != NULL; argument++) {
        (void)fprintf(page.stream, " %s", *argument);
    }
    (void)fputs("`, on ", page.stream);
    print_machine(page.stream);
    (void)fprintf(page.stream, ".\n\n%s", old.chars + old.length);
    return file_commit(&page, report->error);
}

// With no result, only checks that the page has a place for one. The page is read afresh, as it may have been edited
// while the benchmark ran.
static bool update_page(const Report *report, const Section *section, const json_t *result)
{
    Text text;
    if (!file_read_text(report->page, &text, report->error)) {
        return false;
    }
    Word old = {0};
    const bool done = find_section(report, &text, section, &old) &&
                      (result == NULL || write_page(report, &text, old, section, result));
    text_free(&text);
    return done;
}

static bool read_table(const Option *option, const char *value, Error *error)
{
    char names[128] = "";
    for (size_t i = 0; i < COUNT_OF(SECTIONS); i++) {
        if (strcmp(value, SECTIONS[i].name) == 0) {
            *(uint32_t *)option->target |= 1U << i;
            return true;
        }
        (void)snprintf(names + strlen(names), sizeof names - strlen(names), " %s", SECTIONS[i].name);
    }
    return error_at(error, option->name, 0, "unknown table '%s'; the tables are%s", value, names);
}

static ExitStatus write_sections(const Report *report, uint32_t chosen)
{
    for (size_t i = 0; i < COUNT_OF(SECTIONS); i++) {
        if ((chosen >> i & 1U) != 0 && !update_page(report, &SECTIONS[i], NULL)) {
            return EXIT_BAD_INPUT;
        }
    }
    ExitStatus status = EXIT_DONE;
    for (size_t i = 0; i < COUNT_OF(SECTIONS); i++) {
        if ((chosen >> i & 1U) != 0) {
            const uint64_t begin_ns = jobs_now_ns();
            json_t *result = run_benchmark(report, &SECTIONS[i]);
            const bool written = result != NULL && update_page(report, &SECTIONS[i], result);
            json_decref(result);
            (void)fprintf(stderr, "%s: %s after %.0f s\n", SECTIONS[i].name, written ? "written" : "left as it was",
                          (double)(jobs_now_ns() - begin_ns) / 1e9);
            status = written ? status : EXIT_FAILED;
        }
    }
    return status;
}

ExitStatus report_main(Cli *cli)
{
    Report report = {.page = "docs/performance.md", .error = &cli->error};
    uint32_t chosen = 0;
    const Option options[] = {
        option_custom("--table", "NAME", "only this table, named as in the page's markers; may be repeated", read_table,
                      &chosen),
        option_text("--page", "FILE", "the page to write into; docs/performance.md by default", &report.page),
        option_text("--maps", "DIR", "the Moving AI maps, which the table 'routes' needs", &report.maps),
    };
    if (!cli_start(cli, &(Usage){USAGE_OPTIONS(options)})) {
        return cli->status;
    }
    report.threads = jobs_thread_count(cli->jobs);
    const bool all = chosen == 0;
    for (size_t i = 0; i < COUNT_OF(SECTIONS); i++) {
        const bool possible = SECTIONS[i].arguments[1] != MAPS || report.maps != NULL;
        if (!possible && !all && (chosen >> i & 1U) != 0) {
            error_format(&cli->error, "--table", 0, "'%s' needs --maps", SECTIONS[i].name);
            return EXIT_BAD_INPUT;
        }
        if (!possible && all) {
            warn_at(&cli->warnings, NULL, 0, "without --maps, the table '%s' is left as it is", SECTIONS[i].name);
        }
        chosen |= (uint32_t)(all && possible) << i;
    }
    cli_show_warnings(cli);
    const ExitStatus status = write_sections(&report, chosen);
    if (status == EXIT_DONE && cli->json) {
        cli_print_json(json_pack("{s:o}", "page", cli_json_text(report.page)));
    }
    return status;
}
