// The functions that libFuzzer calls, and the flags that we add to its own: --sow, --cpu-seconds and --refusals.
// All limits are on processor time, so that a run means the same on a busy machine.
#include "core/hash.h"
#include "io/file.h"
#include "io/pack/embedded.h"
#include "jobs/jobs.h"
#include "tests/fuzz/fuzz.h"

#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

// NOLINTBEGIN(readability-identifier-naming)
int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t capacity);
// NOLINTEND(readability-identifier-naming)

enum {
    MOST_SECONDS_AN_INPUT = 60, // the sanitizers and the counters make the engine some thirty times slower
    MOST_BYTES_ADDED = 32,
    NS_PER_SECOND = 1000000000
};

// libFuzzer's functions carry no context.
static const char *seed_folder;
static bool shows_refusals;
static uint64_t last_cpu_ns = UINT64_MAX;

void fuzz_require(bool done, const Error *error)
{
    if (!done) {
        (void)fprintf(stderr, "%s\n", error->message);
        abort();
    }
}

bool fuzz_judge(bool done, const Error *error)
{
    if (!done) {
        Error printable = *error;
        text_make_printable(printable.message);
        CHECK(error->message[0] != '\0' && strcmp(printable.message, error->message) == 0);
    }
    if (!done && shows_refusals) {
        (void)fprintf(stderr, "refused: %s\n", error->message);
    }
    return done;
}

void fuzz_check_utf8(const char *chars)
{
    for (size_t left = strlen(chars); left > 0;) {
        uint32_t code;
        const size_t length = utf8_decode(chars, left, &code);
        CHECK(length > 0);
        chars += length;
        left -= length;
    }
}

static void write_plainly(const char *path, const void *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    CHECK(file != NULL);
    CHECK(size == 0 || fwrite(bytes, size, 1, file) == 1);
    CHECK(fclose(file) == 0);
}

void fuzz_seed(const void *bytes, size_t size)
{
    FuzzPath path;
    CHECK(size <= FUZZ_TARGET.most_bytes);
    (void)snprintf(path.chars, sizeof path.chars, "%s/seed-%016" PRIx64, seed_folder, hash_bytes(bytes, size, 0));
    write_plainly(path.chars, bytes, size);
}

void fuzz_seed_written(ByteWriter *writer)
{
    fuzz_seed(writer->bytes, writer->size);
    writer_free(writer);
}

void fuzz_seed_text(const char *chars)
{
    fuzz_seed(chars, strlen(chars));
}

void fuzz_seed_pack(const char *prefix)
{
    for (uint32_t i = 0; i < PACK_FILE_COUNT; i++) {
        const PackFile *file = &PACK_FILES[i];
        if (strncmp(file->name, prefix, strlen(prefix)) == 0) {
            fuzz_seed(file->bytes, file->size < FUZZ_TARGET.most_bytes ? file->size : FUZZ_TARGET.most_bytes);
        }
    }
}

void fuzz_seed_file(const char *path)
{
    ByteWriter bytes = {0};
    Error error;
    fuzz_require(file_read(path, FUZZ_TARGET.most_bytes, &bytes, &error), &error);
    fuzz_seed_written(&bytes);
}

Text fuzz_test_text(const char *name)
{
    FuzzPath path;
    Text text;
    Error error;
    (void)snprintf(path.chars, sizeof path.chars, MUSTER_SOURCE_DIR "/tests/%s", name);
    fuzz_require(file_read_text(path.chars, &text, &error), &error);
    return text;
}

FuzzPath fuzz_path(const char *name)
{
    FuzzPath path;
    (void)snprintf(path.chars, sizeof path.chars, "%s/%s", getenv("HOME"), name);
    return path;
}

FuzzPath fuzz_file(const char *name, Input input)
{
    const FuzzPath path = fuzz_path(name);
    (void)remove(path.chars); // some file systems flush a file that is overwritten
    write_plainly(path.chars, input.bytes, input.size);
    return path;
}

void fuzz_splice(ByteWriter *input, size_t offset, size_t old_size, const void *bytes, size_t size)
{
    ByteWriter changed = {0};
    write_bytes(&changed, input->bytes, offset);
    write_bytes(&changed, bytes, size);
    if (offset + old_size < input->size) {
        write_bytes(&changed, input->bytes + offset + old_size, input->size - offset - old_size);
    }
    writer_free(input);
    *input = changed;
}

void fuzz_mutate_bytes(ByteWriter *bytes)
{
    const size_t size = bytes->size;
    (void)write_space(bytes, MOST_BYTES_ADDED);
    bytes->size = LLVMFuzzerMutate(bytes->bytes, size, bytes->size);
}

int64_t fuzz_edge_value(Random *random)
{
    static const uint8_t BITS[] = {0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 16, 20, 21, 24, 30, 31, 31, 32, 62};
    if (random_below(random, 3) == 0) {
        return random_between(random, -2, 40);
    }
    const int64_t power = INT64_C(1) << BITS[random_below(random, COUNT_OF(BITS))];
    const int64_t value = power + random_between(random, -1, 1);
    return random_below(random, 4) == 0 ? -value : value;
}

static void give_up(int signal_number)
{
    (void)signal_number;
    abort(); // libFuzzer then keeps the input, and shows where it was
}

// The user's own settings and mods must be neither read nor written.
static void leave_home(const char *program)
{
    static const char *const PLACES[] = {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME",
                                         "XDG_STATE_HOME"};
    char here[256] = "";
    FuzzPath home;
    Error error;
    CHECK(program[0] == '/' || getcwd(here, sizeof here) != NULL);
    (void)snprintf(home.chars, sizeof home.chars, "%s/%s.home", here, program);
    fuzz_require(folder_create(home.chars, &error), &error);
    for (size_t i = 0; i < COUNT_OF(PLACES); i++) {
        CHECK(setenv(PLACES[i], home.chars, 1) == 0);
    }
}

int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    leave_home((*argv)[0]);
    CHECK(signal(SIGPROF, give_up) != SIG_ERR);
    for (int i = 1; i < *argc; i++) {
        Word value = word_from((*argv)[i]);
        const Word flag = word_take_until(&value, '=');
        int64_t seconds = 0;
        if (word_is(flag, "--cpu-seconds") && word_to_integer(value, &seconds)) {
            last_cpu_ns = (uint64_t)seconds * NS_PER_SECOND;
        } else if (word_is(flag, "--refusals")) {
            shows_refusals = true;
        } else if (word_is(flag, "--sow")) {
            seed_folder = value.chars;
            FUZZ_TARGET.sow();
            (void)printf("%zu\n", FUZZ_TARGET.most_bytes);
            exit(0);
        }
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const uint64_t cpu_ns = jobs_cpu_ns();
    if (cpu_ns > last_cpu_ns) {
        (void)fprintf(stderr, "stat::cpu_seconds: %" PRIu64 "\n", cpu_ns / NS_PER_SECOND);
        last_cpu_ns = UINT64_MAX;
        (void)raise(SIGUSR1); // libFuzzer's request to finish
    }
    CHECK(setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = MOST_SECONDS_AN_INPUT}, NULL) == 0);
    FUZZ_TARGET.run((Input){bytes, size});
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed)
{
    Random random = random_stream(seed, 0, 0, 0);
    ByteWriter input = {0};
    write_bytes(&input, bytes, size);
    if (size > 0 && FUZZ_TARGET.mutate != NULL && FUZZ_TARGET.mutate(&input, &random) && input.size > 0 &&
        input.size <= capacity) {
        memcpy(bytes, input.bytes, input.size);
        size = input.size;
    } else {
        size = LLVMFuzzerMutate(bytes, size, capacity);
    }
    writer_free(&input);
    return size;
}
