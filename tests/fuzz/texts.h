// For the targets whose input is text.
#pragma once

#include "core/source.h"
#include "tests/fuzz/fuzz.h"

// Changes a number, a word or a line, which leaves most texts good enough to be read to their end.
bool texts_mutate(ByteWriter *input, Random *random);

// An input as files: up to its first form feed it is the one called `name`. What follows is every file that the
// built-in pack lacks, so that a text can include others, and itself.
typedef struct Texts {
    Input input;
    const char *name;
    const char *folder; // of the pack, that names are looked for in; NULL for its root
    bool hides_pack;
} Texts;

// It borrows the texts.
FileSource texts_source(const Texts *texts);

// False if the input is not text.
bool texts_read_first(const Texts *texts, Text *text);
