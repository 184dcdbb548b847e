// The string tables of the original's language DLLs.
// Reader: io/genie/language.c
#include "io/genie/language.h"
#include "tests/fuzz/records.h"
#include "tests/support/original_files.h"

enum {
    IDS_READ = 64
};

static void sow(void)
{
    static const TestString STRINGS[] = {{1, "One\r\nline"}, {17, "caf\xC3\xA9"}, {UINT16_MAX, "\xE2\x82\xAC"}};
    ByteWriter file = test_language_dll(STRINGS, COUNT_OF(STRINGS));
    fuzz_seed_written(&file);
}

static void run(Input input)
{
    Language language = {0};
    Error error = {""};
    (void)language_recognise(input.bytes, input.size);
    (void)fuzz_judge(language_add(&language, "fuzz.dll", input.bytes, input.size, &error), &error);
    for (int64_t id = -1; id < IDS_READ; id++) {
        const char *text = language_text(&language, id);
        fuzz_check_utf8(text != NULL ? text : "");
    }
    language_free(&language);
}

const FuzzTarget FUZZ_TARGET = {sow, run, numbers_mutate, 4096};
