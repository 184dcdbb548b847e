// The words of the interface, and the decoding of text that every other reader relies on.
// Reader: gfx/ui/strings.c core/text.c
#include "gfx/ui/strings.h"
#include "tests/fuzz/texts.h"

static void sow(void)
{
    fuzz_seed_pack("strings/");
    fuzz_seed_text("\xEF\xBB\xBFgreeting = {1} h\xC3\xA9las {2}|b|c\r\n# remark\r\ngreeting = caf\xE9\xA0{9}\n");
    fuzz_seed("\xFF\xFEk\0=\0\x3D\xD8\x00\xDE\n\0", 12);
    fuzz_seed("\xFE\xFF\0k\0=\0v\0\r", 10);
}

static void run(Input input)
{
    const Texts texts = {.input = input, .name = "strings/fuzz.txt"};
    const FileSource files = texts_source(&texts);
    Strings strings = {0};
    Error error = {""};
    (void)fuzz_judge(strings_add(&strings, &files, "fuzz", &error), &error);
    (void)fuzz_judge(strings_add(&strings, &files, "other", &error), &error);
    for (uint32_t i = 0; i < strings.entries.count; i++) {
        const StringEntry *entry = &strings.entries.items[i];
        CHECK(strings_find(&strings, entry->key) != NULL);
        fuzz_check_utf8(FILLED(&strings, entry->key, entry->text, entry->key));
        fuzz_check_utf8(strings_item(&strings, entry->key, strings_item_count(&strings, entry->key) / 2).chars);
    }
    strings_free(&strings);
}

const FuzzTarget FUZZ_TARGET = {sow, run, texts_mutate, 4096};
