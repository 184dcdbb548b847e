#include "core/words.h"

#include <string.h>

enum {
    LONGEST_COMPARED = 63
};

static char fold_case(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

static bool is_space(char letter)
{
    return letter == ' ' || (letter >= '\t' && letter <= '\r');
}

static Word take_front(Word *rest, size_t length)
{
    Word front = {rest->chars, length};
    if (length > 0) {
        *rest = (Word){rest->chars + length, rest->length - length};
    }
    return front;
}

Word word_from(const char *chars)
{
    return (Word){chars, strlen(chars)};
}

bool word_equal(Word a, Word b)
{
    if (a.length != b.length) {
        return false;
    }
    for (size_t i = 0; i < a.length; i++) {
        if (fold_case(a.chars[i]) != fold_case(b.chars[i])) {
            return false;
        }
    }
    return true;
}

bool word_is(Word word, const char *chars)
{
    return word_equal(word, word_from(chars));
}

int32_t word_find(Word word, const char *const *names, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (names[i] != NULL && word_is(word, names[i])) {
            return (int32_t)i;
        }
    }
    return -1;
}

bool word_copy(Word word, char *out, size_t capacity)
{
    if (word.length >= capacity) {
        return false;
    }
    if (word.length > 0) {
        memcpy(out, word.chars, word.length);
    }
    out[word.length] = '\0';
    return true;
}

Word word_take_until(Word *rest, char separator)
{
    size_t length = 0;
    while (length < rest->length && rest->chars[length] != separator) {
        length++;
    }
    Word front = take_front(rest, length);
    take_front(rest, rest->length > 0 ? 1 : 0);
    return front;
}

Word word_take(Word *rest)
{
    while (rest->length > 0 && is_space(rest->chars[0])) {
        take_front(rest, 1);
    }
    size_t length = 0;
    for (bool quoted = false; length < rest->length && (quoted || !is_space(rest->chars[length])); length++) {
        quoted ^= rest->chars[length] == '"';
    }
    return take_front(rest, length);
}

// Gives true for a minus.
static bool take_sign(Word *word)
{
    if (word->length == 0 || (word->chars[0] != '-' && word->chars[0] != '+')) {
        return false;
    }
    return take_front(word, 1).chars[0] == '-';
}

static bool add_digit(int64_t *value, char digit)
{
    if (digit < '0' || digit > '9' || *value > (INT64_MAX - (digit - '0')) / 10) {
        return false;
    }
    *value = *value * 10 + (digit - '0');
    return true;
}

static bool read_digits(Word digits, int64_t *value)
{
    *value = 0;
    for (size_t i = 0; i < digits.length; i++) {
        if (!add_digit(value, digits.chars[i])) {
            return false;
        }
    }
    return true;
}

bool word_to_integer(Word word, int64_t *value)
{
    bool negative = take_sign(&word);
    if (word.length == 0 || !read_digits(word, value)) {
        return false;
    }
    *value = negative ? -*value : *value;
    return true;
}

bool word_to_milli(Word word, Milli *value)
{
    bool negative = take_sign(&word);
    Word whole = word_take_until(&word, '.');
    int64_t scaled = 0; // in ten-thousandths: one digit more than is kept, to round by
    if (whole.length + word.length == 0 || !read_digits(whole, &scaled)) {
        return false;
    }
    for (size_t i = 0; i < 4 || i < word.length; i++) {
        int64_t ignored = 0;
        if (!add_digit(i < 4 ? &scaled : &ignored, (char)(i < word.length ? word.chars[i] : '0'))) {
            return false;
        }
    }
    if (scaled / 10 >= INT32_MAX) {
        return false;
    }
    *value = (Milli)((scaled + 5) / 10) * (negative ? -1 : 1);
    return true;
}

uint32_t word_edit_distance(Word a, Word b)
{
    if (a.length > LONGEST_COMPARED || b.length > LONGEST_COMPARED) {
        return LONGEST_COMPARED + 1;
    }
    uint8_t edits[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1]; // between the first i of a and the first j of b
    for (size_t i = 0; i <= a.length; i++) {
        for (size_t j = 0; j <= b.length; j++) {
            if (i == 0 || j == 0) {
                edits[i][j] = (uint8_t)(i + j);
                continue;
            }
            char from = fold_case(a.chars[i - 1]);
            char to = fold_case(b.chars[j - 1]);
            int32_t best = min_i32(min_i32(edits[i - 1][j], edits[i][j - 1]) + 1, edits[i - 1][j - 1] + (from != to));
            if (i > 1 && j > 1 && from == fold_case(b.chars[j - 2]) && to == fold_case(a.chars[i - 2])) {
                best = min_i32(best, edits[i - 2][j - 2] + 1);
            }
            edits[i][j] = (uint8_t)best;
        }
    }
    return edits[a.length][b.length];
}

Word word_trim(Word word)
{
    while (word.length > 0 && is_space(word.chars[0])) {
        word = (Word){word.chars + 1, word.length - 1};
    }
    while (word.length > 0 && is_space(word.chars[word.length - 1])) {
        word.length--;
    }
    return word;
}
