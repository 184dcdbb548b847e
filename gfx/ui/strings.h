// The words of the interface, in UTF-8, from strings/LANGUAGE.txt in the pack or a mod. Any thread, on its own objects.
#pragma once

#include "core/source.h"

typedef struct StringEntry {
    const char *key, *text;
    uint32_t order; // of reading: the later of two with one key holds
} StringEntry;

// Zeroed, it is empty.
typedef struct Strings {
    LIST(Text) files;
    LIST(StringEntry) entries; // by key
} Strings;

// Lays that language's lines, the pack's and then each mod's, over those that are there. On failure nothing changes.
bool strings_add(Strings *strings, const FileSource *files, const char *language, Error *error);
void strings_free(Strings *strings);

// NULL if there is no such key.
const char *strings_find(const Strings *strings, const char *key);

// The key itself stands for a text that is missing.
const char *strings_get(const Strings *strings, const char *key);

// Cut short, if need be, between two characters.
typedef struct Phrase {
    char chars[600];
} Phrase;

Phrase phrase_format(const char *format, ...) PRINTF_LIKE(1, 2);

// With {1} replaced by the first of `values`, and so on. They end with a NULL.
Phrase strings_fill(const Strings *strings, const char *key, const char *const *values);

// For a text that is a list, with '|' between its items.
uint32_t strings_item_count(const Strings *strings, const char *key);
Phrase strings_item(const Strings *strings, const char *key, uint32_t index);

typedef struct Numeral {
    char chars[24];
} Numeral;

Numeral numeral(int64_t number);

// "12:05", or "1:02:05".
Numeral numeral_of_time(int64_t seconds);

// These last until the end of the statement.
#define NUMBER(number) (numeral(number).chars)
#define FILLED(strings, key, ...) (strings_fill(strings, key, (const char *const[]){__VA_ARGS__, NULL}).chars)
