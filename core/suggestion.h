// Finds the name that a misspelt word was meant to be, for error messages. Any thread, on its own objects.
#pragma once

#include "core/words.h"

// Start with `{.word = misspelt}`.
typedef struct Suggestion {
    Word word;
    uint32_t distance;
    char text[96]; // "; did you mean 'knight'?", to append to a message; empty while nothing is close
} Suggestion;

// Keeps the first of the closest names, if it is close enough to be a slip.
void suggestion_consider(Suggestion *suggestion, const char *name);

typedef struct Alternatives {
    char text[256];
} Alternatives;

// "food, wood, stone or gold". What does not fit is cut off.
Alternatives alternatives_list(const char *const *names, size_t count);
