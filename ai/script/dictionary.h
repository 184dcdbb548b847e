// A table from case-sensitive words to integers, for the compiler. A zeroed one is empty.
#pragma once

#include "core/arena.h"
#include "core/words.h"

typedef struct Definition {
    Word name; // empty for a free slot
    int32_t value;
} Definition;

typedef struct Dictionary {
    Definition *slots;
    uint32_t count;
    uint32_t capacity; // a power of two
    Arena spellings;
} Dictionary;

// NULL if the name is not there.
const Definition *dictionary_find(const Dictionary *dictionary, Word name);

// Copies the name, which must be new and not empty.
void dictionary_add(Dictionary *dictionary, Word name, int32_t value);

// The name that `misspelt` most probably stands for, or `best` (which may be empty) if none is closer.
Word dictionary_suggest(const Dictionary *dictionary, Word misspelt, Word best);

void dictionary_free(Dictionary *dictionary);
