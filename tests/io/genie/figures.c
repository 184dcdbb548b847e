#include "tests/io/genie/figures.h"

#include "io/file.h"
#include "tests/support/data.h"

#include <criterion/criterion.h>
#include <string.h>

ByteWriter sample_read(const char *folder, Word name)
{
    char path[128];
    (void)snprintf(path, sizeof path, "genie/%s/%.*s", folder, WORD_ARGS(name));
    ByteWriter file;
    Error error;
    cr_assert(file_read(test_data(path).text, SIZE_MAX / 2, &file, &error), "%s", error.message);
    return file;
}

Sheet sheet_open(const char *name)
{
    char path[128];
    (void)snprintf(path, sizeof path, "genie/expected/%s.tsv", name);
    Sheet sheet = {0};
    Error error;
    cr_assert(file_read_text(test_data(path).text, &sheet.text, &error), "%s", error.message);
    sheet.rest = (Word){sheet.text.chars, sheet.text.length};
    sheet.header = word_take_until(&sheet.rest, '\n');
    cr_assert_gt(sheet.rest.length, 0, "%s has no rows", path);
    return sheet;
}

bool sheet_next(Sheet *sheet)
{
    sheet->row = word_take_until(&sheet->rest, '\n');
    if (sheet->row.length == 0) {
        text_free(&sheet->text);
    }
    return sheet->row.length > 0;
}

Word cell(const Sheet *sheet, const char *column)
{
    Word header = sheet->header;
    Word row = sheet->row;
    while (!word_is(word_take_until(&header, '\t'), column)) {
        cr_assert_gt(header.length, 0, "no column %s", column);
        (void)word_take_until(&row, '\t');
    }
    return word_take_until(&row, '\t');
}

Milli milli(Word word)
{
    Milli value = 0;
    return word_to_milli(word, &value) ? value : 0;
}

int32_t whole(const Sheet *sheet, const char *column)
{
    int64_t value = 0;
    return word_to_integer(cell(sheet, column), &value) ? (int32_t)value : 0;
}

void expect_cell(const Sheet *sheet, const char *column, int64_t thousandths)
{
    if (milli(cell(sheet, column)) != thousandths) {
        cr_expect_fail("%s: %s is %lld thousandths in: %.*s", sheet->text.name, column, (long long)thousandths,
                       WORD_ARGS(sheet->row));
    }
}

void expect_whole(const Sheet *sheet, const char *column, int64_t value)
{
    if (whole(sheet, column) != value) {
        cr_expect_fail("%s: %s is %lld in: %.*s", sheet->text.name, column, (long long)value, WORD_ARGS(sheet->row));
    }
}

void expect_text(const Sheet *sheet, const char *column, const char *text)
{
    const Word wanted = word_trim(cell(sheet, column));
    const Word given = word_trim(word_from(text[0] != '\0' ? text : "-"));
    if (wanted.length != given.length || memcmp(wanted.chars, given.chars, given.length) != 0) {
        cr_expect_fail("%s: %s is '%s' in: %.*s", sheet->text.name, column, text, WORD_ARGS(sheet->row));
    }
}

void expect_crc(const Sheet *sheet, const char *column, uint32_t crc)
{
    char digits[16];
    (void)snprintf(digits, sizeof digits, "%08x", crc);
    expect_text(sheet, column, digits);
}
