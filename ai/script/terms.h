// The settings of a match as one seat's script sees them: the symbols that #load-if-defined tests, and the values
// that facts report. Any thread.
#pragma once

#include "core/words.h"
#include "sim/setup.h"

typedef struct MatchTerms {
    const MatchSetup *setup;
    PlayerId seat;
    int32_t side;
    int32_t map_type;
} MatchTerms;

// Exactly one symbol of each group is defined: an unusual size or population limit counts as the closest listed one.
bool terms_defines(const MatchTerms *terms, Word symbol);

// As the language numbers them.
int32_t terms_map_size(const MatchTerms *terms);
int32_t terms_game_type(const MatchTerms *terms);
int32_t terms_starting_resources(const MatchTerms *terms);
int32_t terms_victory(const MatchTerms *terms);
