// Cuts one file of a script into tokens, leaving out comments and the branches that #load-if does not take.
// For the compiler.
#pragma once

#include "ai/script/terms.h"
#include "core/text.h"

enum {
    MAX_CONDITIONAL_DEPTH = 50
};

typedef enum TokenKind {
    TOKEN_END,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_WORD,
    TOKEN_STRING, // its word is what stands between the quotes
    TOKEN_UNCLOSED_STRING
} TokenKind;

typedef struct Token {
    TokenKind kind;
    Word word;
    uint32_t line;
} Token;

typedef struct Conditional {
    uint32_t line;
    bool taken;
    bool in_else;
} Conditional;

typedef struct Lexer {
    const char *file;
    const MatchTerms *terms;
    Word rest;
    uint32_t line;
    Token token;                   // the current one
    uint32_t name_text, form_line; // the compiler's: the file's name in Program.texts, and where the open form began
    Conditional open[MAX_CONDITIONAL_DEPTH];
    uint32_t depth;
    uint32_t untaken; // how many of the open conditionals are in a branch that is not taken
} Lexer;

void lexer_init(Lexer *lexer, const Text *text, const MatchTerms *terms);

// Makes the next token the current one. It is never TOKEN_UNCLOSED_STRING, which is an error.
bool lexer_advance(Lexer *lexer, Error *error);

// Fails with "expected `wanted`, but found" the current token.
bool lexer_unexpected(const Lexer *lexer, const char *wanted, Error *error);

// Steps over the current token, which must be a ')'. `what` is the name of what it ends.
bool lexer_close(Lexer *lexer, const char *what, Error *error);
