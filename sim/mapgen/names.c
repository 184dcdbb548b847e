#include "sim/mapgen/names.h"

#include "core/hash.h"

#include <string.h>

enum {
    FIRST_SLOT_COUNT = 2048,
    LONGEST_NAME_COMPARED = 47,
    MAX_NAMES_COMPARED = 2000
};

// The slot that holds the word, or the empty one where it would go.
static uint32_t *slot_of(const NameTable *table, Word word)
{
    for (uint32_t at = (uint32_t)hash_bytes(word.chars, word.length, 0);; at++) {
        uint32_t *slot = &table->slots[at & (table->slot_count - 1)];
        if (*slot == 0) {
            return slot;
        }
        Word held = table->names.items[*slot - 1].word;
        if (held.length == word.length && memcmp(held.chars, word.chars, word.length) == 0) {
            return slot;
        }
    }
}

static void grow(NameTable *table)
{
    memory_free(table->slots);
    table->slot_count = max_u32(FIRST_SLOT_COUNT, table->slot_count * 2);
    table->slots = memory_alloc(table->slot_count, sizeof *table->slots);
    for (uint32_t i = 0; i < table->names.count; i++) {
        *slot_of(table, table->names.items[i].word) = i + 1;
    }
}

void rms_names_add(NameTable *table, Name name)
{
    if (table->names.count * 2 >= table->slot_count) {
        grow(table);
    }
    uint32_t *slot = slot_of(table, name.word);
    if (*slot == 0) {
        LIST_PUSH(&table->names, name);
        *slot = table->names.count;
    }
}

const Name *rms_names_find(const NameTable *table, Word word)
{
    uint32_t slot = table->slot_count == 0 ? 0 : *slot_of(table, word);
    return slot == 0 ? NULL : &table->names.items[slot - 1];
}

Suggestion rms_names_suggest(const NameTable *table, Word word, NameKind kind)
{
    Suggestion suggestion = {.word = word};
    char name[LONGEST_NAME_COMPARED + 1];
    for (uint32_t i = 0; i < min_u32(table->names.count, MAX_NAMES_COMPARED) && word.length < sizeof name; i++) {
        if (table->names.items[i].kind == kind && word_copy(table->names.items[i].word, name, sizeof name)) {
            suggestion_consider(&suggestion, name);
        }
    }
    return suggestion;
}

void rms_names_free(NameTable *table)
{
    LIST_FREE(&table->names);
    memory_free(table->slots);
    *table = (NameTable){0};
}
