#include "sim/rules/classic_names.h"

#include <string.h>

// Walks the entries of a table of names.
typedef struct Entries {
    const char *const *next_string;
    Word rest;
} Entries;

// Endings that tell a variant from its original in scripts, and that players do not see.
static const char *const VARIANT_ENDINGS[] = {"feudal", "castle", "imperial", "female",  "foundation",
                                              "closed", "open",   "full",     "unpacked"};

// Names that take more than capitals and spaces.
static const Names IRREGULAR_NAMES[] = {
    {"man-at-arms", "Man-at-Arms"},         {"two-handed-swordsman", "Two-Handed Swordsman"},
    {"two-man-saw", "Two-Man Saw"},         {"double-bit-axe", "Double-Bit Axe"},
    {"monk-with-relic", "Monk with Relic"},
};

static char plain_letter(char letter)
{
    if (letter == ' ' || letter == '_') {
        return '-';
    }
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

bool name_matches(Word name, Word other)
{
    size_t same = 0;
    while (same < name.length && same < other.length &&
           plain_letter(name.chars[same]) == plain_letter(other.chars[same])) {
        same++;
    }
    return same == name.length && same == other.length;
}

// A single letter or digit is an ending too: "tree-a", "cliff-10".
static Word without_variant_endings(Word name)
{
    for (size_t start = name.length; start > 1; start--) {
        if (name.chars[start - 1] != '-') {
            continue;
        }
        Word ending = {name.chars + start, name.length - start};
        int64_t number = 0;
        if (ending.length > 1 && !word_to_integer(ending, &number) &&
            word_find(ending, VARIANT_ENDINGS, COUNT_OF(VARIANT_ENDINGS)) < 0) {
            break;
        }
        name.length = start - 1;
    }
    return name;
}

void names_from_script(Names *names, Word script)
{
    *names = (Names){0};
    for (size_t i = 0; i < COUNT_OF(IRREGULAR_NAMES); i++) {
        if (word_is(script, IRREGULAR_NAMES[i].script)) {
            *names = IRREGULAR_NAMES[i];
            return;
        }
    }
    CHECK(word_copy(script, names->script, NAME_BYTES));
    Word stem = without_variant_endings(script);
    for (size_t i = 0; i < stem.length; i++) {
        char letter = stem.chars[i];
        bool capital = (i == 0 || stem.chars[i - 1] == '-') && letter >= 'a' && letter <= 'z';
        names->shown[i] = (char)(capital ? letter - 'a' + 'A' : letter);
        if (letter == '-') {
            names->shown[i] = ' ';
        }
    }
}

static bool take_entry(Entries *entries, int64_t *id, Word *spellings)
{
    if (entries->rest.length == 0) {
        if (*entries->next_string == NULL) {
            return false;
        }
        entries->rest = word_from(*entries->next_string++);
    }
    *spellings = word_take_until(&entries->rest, ',');
    CHECK(word_to_integer(word_take(spellings), id));
    return true;
}

void classic_names_fill(const ClassicNames *classic, bool conquerors, Names *first, size_t stride, uint32_t count)
{
    for (int edition = 0; edition <= conquerors; edition++) {
        Entries entries = {.next_string = edition == 0 ? classic->kings : classic->conquerors};
        int64_t id = 0;
        Word spellings;
        while (take_entry(&entries, &id, &spellings)) {
            if (id < count) {
                names_from_script((Names *)((char *)first + (size_t)id * stride), word_take(&spellings));
            }
        }
    }
}

Word classic_names_usual(const ClassicNames *classic, Word name)
{
    for (int edition = 0; edition < 2; edition++) {
        Entries entries = {.next_string = edition == 0 ? classic->kings : classic->conquerors};
        int64_t id = 0;
        Word spellings;
        while (take_entry(&entries, &id, &spellings)) {
            Word usual = word_take(&spellings);
            for (Word spelling = usual; spelling.length > 0; spelling = word_take(&spellings)) {
                if (name_matches(spelling, name)) {
                    return usual;
                }
            }
        }
    }
    return word_from("");
}

Word classic_names_of(const ClassicNames *classic, int64_t id)
{
    for (int edition = 0; edition < 2; edition++) {
        Entries entries = {.next_string = edition == 0 ? classic->kings : classic->conquerors};
        int64_t met = 0;
        Word spellings;
        while (take_entry(&entries, &met, &spellings)) {
            if (met == id) {
                return word_take(&spellings);
            }
        }
    }
    return word_from("");
}
