#include "gfx/ui/strings.h"

#include "io/library.h"
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Ends the word in place, in the text that it points into.
static const char *seal(Text *text, Word word)
{
    char *chars = text->chars + (word.chars - text->chars);
    size_t length = word.length;
    for (; length > 0 && (*chars == ' ' || *chars == '\t'); length--) {
        chars++;
    }
    while (length > 0 && (chars[length - 1] == ' ' || chars[length - 1] == '\t')) {
        length--;
    }
    chars[length] = '\0';
    return chars;
}

static bool read_entries(Strings *strings, Text *text, Error *error)
{
    Word rest = {text->chars, text->length};
    for (uint32_t number = 1; rest.length > 0; number++) {
        const char *line = seal(text, word_take_until(&rest, '\n'));
        const char *equals = strchr(line, '=');
        if (line[0] == '\0' || line[0] == '#') {
            continue;
        }
        if (equals == NULL || equals == line) {
            return error_at(error, text->name, number, "expected key = text");
        }
        const char *value = seal(text, word_from(equals + 1));
        const StringEntry entry = {seal(text, (Word){line, (size_t)(equals - line)}), value, strings->entries.count};
        LIST_PUSH(&strings->entries, entry);
    }
    return true;
}

static int compare_entries(const void *left, const void *right)
{
    const StringEntry *a = left;
    const StringEntry *b = right;
    const int by_key = strcmp(a->key, b->key);
    return by_key != 0 ? by_key : (a->order < b->order) - (a->order > b->order);
}

static bool read_layers(const FileSource *files, const char *name, TextList *texts, Error *error)
{
    Text text;
    if (!library_read_layers(files, name, texts, error)) {
        return false;
    }
    if (texts->count == 0 && source_read(files, name, &text, error)) {
        LIST_PUSH(texts, text);
    }
    return texts->count > 0;
}

bool strings_add(Strings *strings, const FileSource *files, const char *language, Error *error)
{
    const uint32_t count = strings->entries.count;
    TextList texts;
    bool read = read_layers(files, phrase_format("strings/%s.txt", language).chars, &texts, error);
    for (uint32_t i = 0; read && i < texts.count; i++) {
        read = read_entries(strings, &texts.items[i], error);
    }
    if (!read) {
        strings->entries.count = count;
        text_list_free(&texts);
        return false;
    }
    for (uint32_t i = 0; i < texts.count; i++) {
        LIST_PUSH(&strings->files, texts.items[i]);
    }
    LIST_FREE(&texts);
    if (strings->entries.count > 0) {
        qsort(strings->entries.items, strings->entries.count, sizeof(StringEntry), compare_entries);
    }
    return true;
}

void strings_free(Strings *strings)
{
    for (uint32_t i = 0; i < strings->files.count; i++) {
        text_free(&strings->files.items[i]);
    }
    LIST_FREE(&strings->files);
    LIST_FREE(&strings->entries);
}

const char *strings_find(const Strings *strings, const char *key)
{
    const StringEntry *entries = strings->entries.items;
    uint32_t low = 0;
    for (uint32_t high = strings->entries.count; low < high;) {
        const uint32_t middle = (low + high) / 2;
        if (strcmp(entries[middle].key, key) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < strings->entries.count && strcmp(entries[low].key, key) == 0 ? entries[low].text : NULL;
}

const char *strings_get(const Strings *strings, const char *key)
{
    const char *text = strings_find(strings, key);
    return text != NULL ? text : key;
}

// Whole characters, for as long as they fit.
static void append(Phrase *phrase, Word word)
{
    size_t length = strlen(phrase->chars);
    while (word.length > 0) {
        uint32_t code = 0;
        const size_t size = utf8_decode(word.chars, word.length, &code);
        const size_t step = size > 0 ? size : 1;
        if (length + step >= sizeof phrase->chars) {
            break;
        }
        memcpy(phrase->chars + length, size > 0 ? word.chars : "?", step);
        length += step;
        word = (Word){word.chars + step, word.length - step};
    }
    phrase->chars[length] = '\0';
}

Phrase phrase_format(const char *format, ...)
{
    char whole[sizeof(Phrase) + 4];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(whole, sizeof whole, format, arguments);
    va_end(arguments);
    Phrase phrase = {""};
    append(&phrase, word_from(whole));
    return phrase;
}

Phrase strings_fill(const Strings *strings, const char *key, const char *const *values)
{
    int32_t count = 0;
    while (values[count] != NULL) {
        count++;
    }
    Phrase phrase = {""};
    for (const char *rest = strings_get(strings, key); *rest != '\0';) {
        const bool is_place = rest[0] == '{' && rest[1] >= '1' && rest[1] < '1' + count && rest[2] == '}';
        const size_t length = is_place ? strlen("{1}") : 1 + strcspn(rest + 1, "{");
        append(&phrase, is_place ? word_from(values[rest[1] - '1']) : (Word){rest, length});
        rest += length;
    }
    return phrase;
}

uint32_t strings_item_count(const Strings *strings, const char *key)
{
    uint32_t count = 1;
    for (const char *rest = strings_get(strings, key); *rest != '\0'; rest++) {
        count += *rest == '|';
    }
    return count;
}

Phrase strings_item(const Strings *strings, const char *key, uint32_t index)
{
    Word rest = word_from(strings_get(strings, key));
    for (uint32_t i = 0; i < index; i++) {
        (void)word_take_until(&rest, '|');
    }
    Phrase phrase = {""};
    append(&phrase, word_take_until(&rest, '|'));
    return phrase;
}

Numeral numeral(int64_t number)
{
    Numeral text;
    (void)snprintf(text.chars, sizeof text.chars, "%" PRId64, number);
    return text;
}

Numeral numeral_of_time(int64_t seconds)
{
    Numeral text;
    const uint32_t whole = (uint32_t)max_i64(seconds, 0);
    if (whole >= 3600) {
        (void)snprintf(text.chars, sizeof text.chars, "%u:%02u:%02u", whole / 3600, whole / 60 % 60, whole % 60);
    } else {
        (void)snprintf(text.chars, sizeof text.chars, "%u:%02u", whole / 60, whole % 60);
    }
    return text;
}
