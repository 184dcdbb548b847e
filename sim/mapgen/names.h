// Every word that a script can use: keywords, labels and constants. Letter case matters. For sim/mapgen/.
#pragma once

#include "core/list.h"
#include "core/suggestion.h"

typedef enum NameKind {
    NAME_KEYWORD = 1,
    NAME_LABEL,
    NAME_CONSTANT
} NameKind;

typedef struct Name {
    Word word; // its text must outlive the table
    NameKind kind;
    int32_t value; // a Keyword, or a constant's number
} Name;

// A zeroed table is empty.
typedef struct NameTable {
    LIST(Name) names;
    uint32_t *slots; // open addressing: a place in `names` plus one, or 0
    uint32_t slot_count;
} NameTable;

// The first meaning of a word stays.
void rms_names_add(NameTable *table, Name name);

// Valid until the next addition; NULL if there is none.
const Name *rms_names_find(const NameTable *table, Word word);

// The name of that kind which the word is most likely a misspelling of.
Suggestion rms_names_suggest(const NameTable *table, Word word, NameKind kind);

void rms_names_free(NameTable *table);
