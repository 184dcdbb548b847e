// What a fuzz target is, and what all of them share. Each file in targets/ defines FUZZ_TARGET, and harness.c hands it
// to libFuzzer. docs/fuzzing.md says how to run them. One thread.
#pragma once

#include "core/bytes.h"
#include "core/error.h"
#include "core/random.h"
#include "core/text.h"

typedef struct Input {
    const uint8_t *bytes;
    size_t size;
} Input;

typedef struct FuzzTarget {
    // Calls fuzz_seed for each of the first inputs.
    void (*sow)(void);
    // A finding is whatever ends the program: a sanitizer's report, a failed check, or too much time or memory.
    void (*run)(Input input);
    // Makes a change that suits the format, or gives false to leave this turn to libFuzzer. May be NULL.
    bool (*mutate)(ByteWriter *input, Random *random);
    size_t most_bytes;
} FuzzTarget;

extern const FuzzTarget FUZZ_TARGET;

void fuzz_seed(const void *bytes, size_t size);

// As fuzz_seed, and then frees the bytes.
void fuzz_seed_written(ByteWriter *writer);
void fuzz_seed_text(const char *chars);

// Every file of the built-in pack whose name begins so.
void fuzz_seed_pack(const char *prefix);

// A path in a folder that lasts as long as the program, and is also its home.
typedef struct FuzzPath {
    char chars[512];
} FuzzPath;

FuzzPath fuzz_path(const char *name);

// Writes such a file, for the readers that take nothing but a path.
FuzzPath fuzz_file(const char *name, Input input);

// Seeds with what such a file holds.
void fuzz_seed_file(const char *path);

// A file of tests/. The caller frees it.
Text fuzz_test_text(const char *name);

// For what cannot fail unless the target itself is wrong.
void fuzz_require(bool done, const Error *error);

// A refusal must say something, in text that is safe to print. Gives `done`.
bool fuzz_judge(bool done, const Error *error);

void fuzz_check_utf8(const char *chars);

// Replaces `old_size` bytes at `offset`. The new ones may lie in the input itself.
void fuzz_splice(ByteWriter *input, size_t offset, size_t old_size, const void *bytes, size_t size);

// One of libFuzzer's own changes, which may add a few bytes. For a target's `mutate`.
void fuzz_mutate_bytes(ByteWriter *bytes);

// A number at or next to a limit of some integer type, or a small one.
int64_t fuzz_edge_value(Random *random);

static inline Input input_of(const ByteWriter *writer)
{
    return (Input){writer->bytes, writer->size};
}
