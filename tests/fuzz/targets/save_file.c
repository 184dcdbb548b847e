// A save's container and the heads of its columns, and the comparing of two saves. An input that starts as a save does
// is the whole file, with its checksum put right. Any other is the contents.
// Reader: io/save_file.c io/save_diff.c core/archive.c
#include "core/hash.h"
#include "io/save.h"
#include "io/save_diff.h"
#include "tests/fuzz/records.h"

#include <string.h>

enum {
    CHECKSUM_OFFSET = 28,
    HEADER_BYTES = 36
};

static ByteWriter few_columns(void)
{
    static const uint32_t VALUES[] = {1U << 11U, 2U << 11U, 3U << 11U, 7, 8, 9};
    ByteWriter columns = {0};
    archive_put(&columns, "world", &(Field){"tick", SCALAR_U32, 4, 0}, VALUES, 4, 1);
    archive_put(&columns, "units", &(Field){"id", SCALAR_U32, 4, 0}, VALUES, 4, 3);
    archive_put(&columns, "units", &(Field){"at", SCALAR_I32, 8, 0}, VALUES, 8, 3);
    archive_put(&columns, "things", &(Field){"type", SCALAR_I16, 2, 0}, VALUES, 2, 4);
    return columns;
}

static void sow(void)
{
    const FuzzPath path = fuzz_path("seed.save");
    ByteWriter columns = few_columns();
    Error error;
    fuzz_require(save_write(path.chars, &columns, &error), &error);
    fuzz_seed_file(path.chars);
    fuzz_seed_written(&columns);
}

static void compare(const Archive *archive)
{
    ByteWriter columns = few_columns();
    Archive sound;
    Error error;
    fuzz_require(archive_open(&sound, "sound.save", columns.bytes, columns.size, &error), &error);
    Differences differences[] = {save_diff(&sound, archive), save_diff(archive, &sound), save_diff(archive, archive)};
    for (size_t i = 0; i < COUNT_OF(differences); i++) {
        LIST_FREE(&differences[i]);
    }
    (void)save_tick(archive);
    rules_destroy(rules_restore(archive, &error));
    archive_close(&sound);
    writer_free(&columns);
}

static bool open_file(Save *save, Input input, Error *error)
{
    uint8_t *bytes = memory_duplicate(input.bytes, input.size, 1);
    if (input.size > HEADER_BYTES) {
        const uint64_t checksum =
            hash_bytes(bytes + HEADER_BYTES, input.size - HEADER_BYTES, hash_bytes(bytes, CHECKSUM_OFFSET, 0));
        memcpy(bytes + CHECKSUM_OFFSET, &checksum, sizeof checksum);
    }
    static FuzzPath path; // the save borrows it
    path = fuzz_file("fuzz.save", (Input){bytes, input.size});
    memory_free(bytes);
    return save_open(save, path.chars, error);
}

static void run(Input input)
{
    Save save = {0};
    Error error = {""};
    const bool opened = save_has_magic(input.bytes, input.size)
                            ? open_file(&save, input, &error)
                            : archive_open(&save.archive, "fuzz.save", input.bytes, input.size, &error);
    if (fuzz_judge(opened, &error)) {
        compare(&save.archive);
    }
    save_close(&save);
}

const FuzzTarget FUZZ_TARGET = {sow, run, numbers_mutate, 1024};
