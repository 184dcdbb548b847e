// The sample files of the original game, and the tables of what they are known to hold.
#pragma once

#include "core/bytes.h"
#include "core/text.h"
#include "core/words.h"

// A file below genie/ in the test data. The caller frees it.
ByteWriter sample_read(const char *folder, Word name);

// A table of genie/expected/, read a row at a time.
typedef struct Sheet {
    Text text;
    Word header, rest, row;
} Sheet;

Sheet sheet_open(const char *name);

// Closes the sheet at its end.
bool sheet_next(Sheet *sheet);

Word cell(const Sheet *sheet, const char *column);

// "-" stands for nothing, in a number as in a text.
Milli milli(Word word);
int32_t whole(const Sheet *sheet, const char *column);

void expect_cell(const Sheet *sheet, const char *column, int64_t thousandths);
void expect_whole(const Sheet *sheet, const char *column, int64_t value);
void expect_text(const Sheet *sheet, const char *column, const char *text);
void expect_crc(const Sheet *sheet, const char *column, uint32_t crc);
