// A script as one stream of words, without its comments and with its include files in place. For sim/mapgen/.
#pragma once

#include "core/source.h"

enum {
    MAX_INCLUDE_DEPTH = 16,
    MAX_INCLUDES = 256
};

typedef struct Place {
    const char *file;
    uint32_t line;
} Place;

typedef struct OpenFile {
    Word rest;
    Place place;
} OpenFile;

// Words and places stay valid until the lexer is freed.
typedef struct Lexer {
    OpenFile open[MAX_INCLUDE_DEPTH + 1];
    uint32_t depth;
    LIST(Text) included;
    size_t included_bytes;
    Warnings *warnings;
} Lexer;

void rms_lexer_start(Lexer *lexer, const Text *script, Warnings *warnings);
void rms_lexer_free(Lexer *lexer);

// The next word, not yet taken; empty at the end of the current file.
Word rms_lexer_peek(Lexer *lexer);
void rms_lexer_take(Lexer *lexer, Word peeked);

// Goes back to the file that included this one. False when this one is the script itself.
bool rms_lexer_leave_file(Lexer *lexer);

// Where the word last peeked at stands.
Place rms_lexer_place(const Lexer *lexer);

// Continues in the file `name` below `folder`, which is empty or ends in '/'. Refuses a name that leaves the folder,
// a cycle, and more than the limits above.
bool rms_lexer_include(Lexer *lexer, const FileSource *source, const char *folder, Word name, Error *error);
