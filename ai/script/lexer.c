#include "ai/script/lexer.h"

#include <stdio.h>
#include <string.h>

void lexer_init(Lexer *lexer, const Text *text, const MatchTerms *terms)
{
    *lexer = (Lexer){.file = text->name, .terms = terms, .rest = {text->chars, text->length}, .line = 1};
}

// Control characters count too: old editors leave an end-of-file mark.
static bool is_blank(char letter)
{
    return (unsigned char)letter <= ' ';
}

static Word take(Lexer *lexer, size_t length)
{
    Word front = {lexer->rest.chars, length};
    lexer->rest = (Word){lexer->rest.chars + length, lexer->rest.length - length};
    return front;
}

static void skip_blanks(Lexer *lexer)
{
    while (lexer->rest.length > 0) {
        char letter = lexer->rest.chars[0];
        if (letter == ';') {
            take(lexer, strcspn(lexer->rest.chars, "\n"));
        } else if (is_blank(letter)) {
            lexer->line += letter == '\n';
            take(lexer, 1);
        } else {
            break;
        }
    }
}

static Token scan(Lexer *lexer)
{
    skip_blanks(lexer);
    const char *chars = lexer->rest.chars;
    if (lexer->rest.length == 0) {
        return (Token){TOKEN_END, lexer->rest, lexer->line};
    }
    if (chars[0] == '(' || chars[0] == ')') {
        return (Token){chars[0] == '(' ? TOKEN_OPEN : TOKEN_CLOSE, take(lexer, 1), lexer->line};
    }
    if (chars[0] == '"') {
        size_t length = strcspn(chars + 1, "\"\n");
        bool closed = chars[length + 1] == '"';
        take(lexer, length + (closed ? 2 : 1));
        return (Token){closed ? TOKEN_STRING : TOKEN_UNCLOSED_STRING, {chars + 1, length}, lexer->line};
    }
    size_t length = 1;
    while (!is_blank(chars[length]) && strchr("();\"", chars[length]) == NULL) {
        length++;
    }
    return (Token){TOKEN_WORD, take(lexer, length), lexer->line};
}

static bool open_conditional(Lexer *lexer, Token directive, bool wanted, Error *error)
{
    Token symbol = scan(lexer);
    if (symbol.kind != TOKEN_WORD) {
        return error_at(error, lexer->file, directive.line, "%.*s needs a symbol", WORD_ARGS(directive.word));
    }
    if (lexer->depth == MAX_CONDITIONAL_DEPTH) {
        return error_at(error, lexer->file, directive.line, "conditionals are nested more than %d deep",
                        MAX_CONDITIONAL_DEPTH);
    }
    bool taken = terms_defines(lexer->terms, symbol.word) == wanted;
    lexer->open[lexer->depth++] = (Conditional){.line = directive.line, .taken = taken};
    lexer->untaken += !taken;
    return true;
}

static bool obey_directive(Lexer *lexer, Token directive, Error *error)
{
    bool if_defined = word_is(directive.word, "#load-if-defined");
    if (if_defined || word_is(directive.word, "#load-if-not-defined")) {
        return open_conditional(lexer, directive, if_defined, error);
    }
    bool is_else = word_is(directive.word, "#else");
    if (!is_else && !word_is(directive.word, "#end-if")) {
        return error_at(error, lexer->file, directive.line,
                        "unknown directive '%.*s'; there are #load-if-defined, #load-if-not-defined, #else and #end-if",
                        WORD_ARGS(directive.word));
    }
    if (lexer->depth == 0 || (is_else && lexer->open[lexer->depth - 1].in_else)) {
        return error_at(error, lexer->file, directive.line, "%.*s has no #load-if-defined of its own",
                        WORD_ARGS(directive.word));
    }
    Conditional *inner = &lexer->open[lexer->depth - 1];
    lexer->untaken -= !inner->taken;
    if (is_else) {
        *inner = (Conditional){.line = inner->line, .taken = !inner->taken, .in_else = true};
        lexer->untaken += !inner->taken;
    } else {
        lexer->depth--;
    }
    return true;
}

bool lexer_advance(Lexer *lexer, Error *error)
{
    for (;;) {
        Token token = scan(lexer);
        if (token.kind == TOKEN_END && lexer->depth > 0) {
            return error_at(error, lexer->file, lexer->open[lexer->depth - 1].line, "this conditional has no #end-if");
        }
        if (token.kind == TOKEN_WORD && token.word.chars[0] == '#') {
            if (!obey_directive(lexer, token, error)) {
                return false;
            }
        } else if (lexer->untaken == 0) {
            lexer->token = token;
            return token.kind != TOKEN_UNCLOSED_STRING ||
                   error_at(error, lexer->file, token.line, "a string is not closed on its line");
        }
    }
}

bool lexer_unexpected(const Lexer *lexer, const char *wanted, Error *error)
{
    const Token *token = &lexer->token;
    if (token->kind == TOKEN_END) {
        return error_at(error, lexer->file, token->line, "expected %s, but the file ends", wanted);
    }
    return error_at(error, lexer->file, token->line, "expected %s, but found %s'%.*s'", wanted,
                    token->kind == TOKEN_STRING ? "the string " : "", WORD_ARGS(token->word));
}

bool lexer_close(Lexer *lexer, const char *what, Error *error)
{
    if (lexer->token.kind == TOKEN_CLOSE) {
        return lexer_advance(lexer, error);
    }
    char wanted[64];
    (void)snprintf(wanted, sizeof wanted, "')' to end '%s'", what);
    return lexer_unexpected(lexer, wanted, error);
}
