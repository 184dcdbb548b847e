// Words and numbers out of clean text (core/text.h), without copying it and without the C locale.
#pragma once

#include "core/fixed.h"

#include <stddef.h>

// A stretch of some text, with no NUL of its own. Print one with "%.*s" and WORD_ARGS.
typedef struct Word {
    const char *chars;
    size_t length;
} Word;

#define WORD_ARGS(word) (int)((word).length < 80 ? (word).length : 80), (word).chars

Word word_from(const char *chars);

// Compares without regard to letter case.
bool word_equal(Word a, Word b);
bool word_is(Word word, const char *chars);

// Without the white space at its ends.
Word word_trim(Word word);

// The place of the word among `names`, in any letter case, or -1.
int32_t word_find(Word word, const char *const *names, size_t count);

// Copies the word with a NUL after it; false, with nothing written, if it does not fit.
bool word_copy(Word word, char *out, size_t capacity);

// Takes from the front of `rest` all before the first `separator`, which is dropped; with none, takes everything.
Word word_take_until(Word *rest, char separator);

// Takes from the front of `rest` the next run of non-space characters; the result is empty when none is left.
// Spaces between double quotes belong to the word, and so do the quotes.
Word word_take(Word *rest);

// The whole word must be a decimal number that fits. Thousandths round to the nearest.
bool word_to_integer(Word word, int64_t *value);
bool word_to_milli(Word word, Milli *value);

// How many single-letter edits or swaps turn one word into the other, for suggesting a misspelt name.
uint32_t word_edit_distance(Word a, Word b);
