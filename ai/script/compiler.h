// What the two halves of the compiler share: compiler.c reads files and their forms, and compile_rule.c one rule.
#pragma once

#include "ai/script/dictionary.h"
#include "ai/script/lexer.h"
#include "ai/script/numbers.h"
#include "ai/script/program.h"
#include "core/random.h"

typedef struct Compiler {
    Program *program;
    const MatchTerms *terms;
    FileSource loads;
    Warnings *warnings;
    Error *error;
    Dictionary keywords;
    Dictionary predefined;
    Dictionary constants; // the script's own, which hide the predefined names
    Random random;
    const char *loading[MAX_LOAD_DEPTH + 1]; // the names of the open files, outermost first
    uint32_t depth;
    uint32_t load_count;
    uint32_t lent_goals;
    size_t byte_count;
    bool number_reported[NUMBER_LIMIT];
} Compiler;

// Reads the current token as a number or a name, and steps over it.
bool compile_value(Compiler *compiler, Lexer *lexer, Parameter parameter, int32_t *value);

// Reads from the rule's first condition up to its closing parenthesis.
bool compile_rule(Compiler *compiler, Lexer *lexer);

// Fails with "unknown `what`", naming the later dialect that the current token belongs to, or suggesting a spelling.
bool compile_unknown(Compiler *compiler, const Lexer *lexer, const char *what, Word suggestion);
