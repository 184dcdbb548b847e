// The model files split into statements and blocks, before any word has a meaning. For gfx/art/ alone.
#pragma once

#include "core/source.h"

enum {
    MAX_MODEL_FILES = 256,
    MAX_MODEL_LINES = 200000,
    MAX_BLOCK_DEPTH = 32
};

// One statement. Those in its block follow it, up to `end`.
typedef struct Line {
    uint32_t first_word, word_count; // at least one word
    uint32_t end;
    uint32_t file, number;
    bool has_block;
} Line;

typedef struct Outline {
    LIST(Text) files;
    LIST(Word) words;
    LIST(Line) lines;
    uint32_t first_change; // the lines from here on are from mods' changes
} Outline;

// Reads every file that models/index.txt includes, and then each mod's models/changes.txt. Free the outline whatever
// the result.
bool outline_read(Outline *outline, const FileSource *source, Error *error);
void outline_free(Outline *outline);

static inline const Word *outline_words(const Outline *outline, uint32_t line)
{
    return &outline->words.items[outline->lines.items[line].first_word];
}

// Like error_at, at the place of a statement.
#define outline_error(outline, line, error, ...)                                    \
    error_at(error, (outline)->files.items[(outline)->lines.items[line].file].name, \
             (outline)->lines.items[line].number, __VA_ARGS__)
