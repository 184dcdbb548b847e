// A scenario's texts on their way to the screen: colour tags, the names of keys, and breaking into lines. Any thread.
#pragma once

#include "core/words.h"
#include "sim/setup.h"

enum {
    LINE_BYTES = 512 // that one line holds at most, with a NUL
};

// Takes a tag such as <RED> off the front, and gives the seat of that colour; GAIA if there is none.
PlayerId wording_take_colour(Word *text);

// Takes from the front all before the next {HOTKEY}, and that too. `hotkey` gets its place in HOTKEYS, or NO_HOTKEY
// when the text has run out. Other braces are text.
Word wording_take_until_key(Word *rest, int32_t *hotkey);

// The width of a text is taken to be the sum of its parts'.
typedef struct Ruler {
    float (*measure)(const void *context, Word text);
    const void *context;
} Ruler;

// Takes the words that fit, up to the end of the paragraph. A word that is too wide by itself is cut between two
// characters, so something is always taken.
Word wording_take_line(Word *rest, Ruler ruler, float width);
