// The words of rule text that stand for the numbers of sim/rules/ids.h. Any thread.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct Vocabulary {
    const char *noun;         // for messages
    const char *const *words; // by value, with NULL for the values that have none
    size_t count;
    int16_t number_limit; // a plain number below it is taken too
} Vocabulary;

extern const Vocabulary FLAG_WORDS, KIND_WORDS, CLASS_WORDS, ARMOUR_WORDS, RANK_WORDS, PANEL_WORDS, CREATURE_WORDS,
    SLOPE_WORDS, GARRISON_WORDS, ACTION_WORDS, OWNER_WORDS, STOCK_WORDS, RESOURCE_WORDS, ATTRIBUTE_WORDS,
    ARCHITECTURE_WORDS;
