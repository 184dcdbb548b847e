// A text that is being typed: its caret and its marked stretch. It always holds valid UTF-8, with no control characters
// but line ends. Any thread, on its own object.
#pragma once

#include "core/list.h"
#include "core/words.h"

// Zeroed, it is ready for typing_begin.
typedef struct Typing {
    LIST(char) chars;     // with a NUL after `count`
    uint32_t caret, mark; // in bytes; what lies between them is marked
    uint32_t limit;       // of `count`
    bool lines;           // else line ends become spaces
} Typing;

// The caret starts at the end. A longer text than `limit` is kept whole, and may only shrink.
void typing_begin(Typing *typing, const char *text, uint32_t limit, bool lines);
void typing_free(Typing *typing);

// In place of what is marked, and as much of it as fits.
void typing_insert(Typing *typing, const char *text);

// Where a step of -1 or 1 characters, or words, leads from the caret.
uint32_t typing_step(const Typing *typing, int32_t direction, bool by_word);
void typing_go(Typing *typing, uint32_t offset, bool marking);

// What is marked, or else such a step.
void typing_erase(Typing *typing, int32_t direction, bool by_word);

Word typing_marked(const Typing *typing);
