#include "ai/script/dictionary.h"

#include "core/hash.h"
#include "core/memory.h"

#include <string.h>

enum {
    FIRST_CAPACITY = 256,
    MOST_EDITS = 3
};

static Definition *slot_for(const Dictionary *dictionary, Word name)
{
    for (uint32_t at = (uint32_t)hash_bytes(name.chars, name.length, 0);; at++) {
        Definition *slot = &dictionary->slots[at & (dictionary->capacity - 1)];
        if (slot->name.length == 0 ||
            (slot->name.length == name.length && memcmp(slot->name.chars, name.chars, name.length) == 0)) {
            return slot;
        }
    }
}

const Definition *dictionary_find(const Dictionary *dictionary, Word name)
{
    const Definition *slot = dictionary->count > 0 ? slot_for(dictionary, name) : NULL;
    return slot != NULL && slot->name.length > 0 ? slot : NULL;
}

static void grow(Dictionary *dictionary)
{
    Definition *old = dictionary->slots;
    uint32_t old_capacity = dictionary->capacity;
    dictionary->capacity = max_u32(FIRST_CAPACITY, 2 * old_capacity);
    dictionary->slots = memory_alloc(dictionary->capacity, sizeof *old);
    for (uint32_t i = 0; i < old_capacity; i++) {
        if (old[i].name.length > 0) {
            *slot_for(dictionary, old[i].name) = old[i];
        }
    }
    memory_free(old);
}

void dictionary_add(Dictionary *dictionary, Word name, int32_t value)
{
    if (2 * dictionary->count >= dictionary->capacity) {
        grow(dictionary);
    }
    char *spelling = arena_alloc(&dictionary->spellings, name.length, 1);
    memcpy(spelling, name.chars, name.length);
    *slot_for(dictionary, name) = (Definition){{spelling, name.length}, value};
    dictionary->count++;
}

Word dictionary_suggest(const Dictionary *dictionary, Word misspelt, Word best)
{
    uint32_t too_many = min_u32(MOST_EDITS, (uint32_t)misspelt.length / 3) + 1;
    uint32_t fewest = best.length > 0 ? word_edit_distance(misspelt, best) : too_many;
    for (uint32_t i = 0; i < dictionary->capacity; i++) {
        Word name = dictionary->slots[i].name;
        uint32_t edits = name.length > 0 ? word_edit_distance(misspelt, name) : fewest;
        if (edits < fewest) {
            fewest = edits;
            best = name;
        }
    }
    return best;
}

void dictionary_free(Dictionary *dictionary)
{
    memory_free(dictionary->slots);
    arena_free(&dictionary->spellings);
    *dictionary = (Dictionary){0};
}
