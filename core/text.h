// Text files as people save them, made clean in one place: every parser reads a Text and never the raw bytes.
#pragma once

#include "core/error.h"

#include <stddef.h>

enum {
    MAX_TEXT_BYTES = 16 << 20
};

// UTF-8 with no byte order mark, lines that end in '\n' alone, plain spaces for no-break ones, and a final NUL.
typedef struct Text {
    char *name; // for messages
    char *chars;
    size_t length;
} Text;

// Takes UTF-8, UTF-16 of either byte order, or Windows-1252. Refuses binary data, and more than MAX_TEXT_BYTES.
bool text_decode(Text *text, const char *name, const uint8_t *bytes, size_t size, Error *error);

void text_free(Text *text);

// The character at `chars` and its length in bytes. Gives length 0 when the bytes are not valid UTF-8.
size_t utf8_decode(const char *chars, size_t size, uint32_t *code);

// Replaces control characters and bytes that are not UTF-8 with '?'.
void text_make_printable(char *chars);
