#include "io/genie/language.h"

#include "tests/io/genie/figures.h"
#include "tests/support/original_files.h"

#include <criterion/criterion.h>
#include <string.h>

static void add(Language *language, ByteWriter file)
{
    Error error;
    cr_assert(language_add(language, "x.dll", file.bytes, file.size, &error), "%s", error.message);
    writer_free(&file);
}

Test(language, the_sample_gives_the_expected_figures)
{
    for (Sheet sheet = sheet_open("lang-counts"); sheet_next(&sheet);) {
        Language language = {0};
        add(&language, sample_read("lang", cell(&sheet, "file")));
        int32_t count = 0;
        int32_t first = 0;
        int32_t last = 0;
        for (int32_t id = 0; id < LANGUAGE_IDS; id++) {
            if (language_text(&language, id) != NULL) {
                first = count++ == 0 ? id : first;
                last = id;
            }
        }
        expect_whole(&sheet, "strings", count);
        expect_whole(&sheet, "first_id", first);
        expect_whole(&sheet, "last_id", last);
        expect_whole(&sheet, "utf16_units", language.stored_units);
        language_free(&language);
    }
    for (Sheet sheet = sheet_open("lang-samples"); sheet_next(&sheet);) {
        Language language = {0};
        add(&language, sample_read("lang", cell(&sheet, "file")));
        expect_text(&sheet, "text", language_text(&language, whole(&sheet, "id")));
        language_free(&language);
    }
}

Test(language, a_later_file_wins_and_every_script_comes_out_as_utf8)
{
    static const TestString BASE[] = {{0, "first"}, {5083, "Bogenschütze"}, {5084, "old"}, {65535, "弓 🏹\r\nline"}};
    Language language = {0};
    cr_expect_null(language_text(&language, 0));
    add(&language, test_language_dll(BASE, COUNT_OF(BASE)));
    add(&language, test_language_dll(&(TestString){5084, "new"}, 1));
    add(&language, test_language_dll(NULL, 0));
    cr_expect_str_eq(language_text(&language, 0), "first");
    cr_expect_str_eq(language_text(&language, 5083), "Bogenschütze");
    cr_expect_str_eq(language_text(&language, 5084), "new");
    cr_expect_str_eq(language_text(&language, 65535), "弓 🏹\nline");
    cr_expect(language_text(&language, 1) == NULL && language_text(&language, -1) == NULL &&
              language_text(&language, LANGUAGE_IDS) == NULL);
    language_free(&language);
}

Test(language, a_file_cut_anywhere_is_refused)
{
    ByteWriter file = test_language_dll(&(TestString){15, "text"}, 1);
    Language language = {0};
    for (size_t size = 0; size < file.size; size++) {
        Error error;
        cr_assert_not(language_add(&language, "x.dll", file.bytes, size, &error), "%zu", size);
        cr_assert_not_null(strstr(error.message, size > 60 ? "x.dll: is cut short" : "not a language file"), "%s",
                           error.message);
    }
    language_free(&language);
    writer_free(&file);
}

Test(long_language, strings_that_add_up_without_end_are_refused)
{
    enum {
        LENGTH = 60000
    };
    char *text = memory_alloc(LENGTH + 1, 1);
    memset(text, 'a', LENGTH);
    ByteWriter file = test_language_dll(&(TestString){1, text}, 1);
    Language language = {0};
    Error error;
    while (language_add(&language, "x.dll", file.bytes, file.size, &error)) {
        cr_assert_leq(language.chars.size, MAX_LANGUAGE_BYTES);
    }
    cr_expect_not_null(strstr(error.message, "limit of 16 MiB"));
    language_free(&language);
    writer_free(&file);
    memory_free(text);
}
