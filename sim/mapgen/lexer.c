#include "sim/mapgen/lexer.h"

#include <stdio.h>
#include <string.h>

enum {
    MAX_INCLUDE_PATH = 256,
    DOS_END_OF_FILE = 0x1A
};

void rms_lexer_start(Lexer *lexer, const Text *script, Warnings *warnings)
{
    *lexer = (Lexer){.warnings = warnings};
    lexer->open[0] = (OpenFile){{script->chars, script->length}, {script->name, 1}};
}

void rms_lexer_free(Lexer *lexer)
{
    for (uint32_t i = 0; i < lexer->included.count; i++) {
        text_free(&lexer->included.items[i]);
    }
    LIST_FREE(&lexer->included);
}

static bool is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r') || c == DOS_END_OF_FILE;
}

// Quotes mean nothing in this language, so word_take will not do.
static Word peek_raw(OpenFile *file)
{
    while (file->rest.length > 0 && is_space(*file->rest.chars)) {
        file->place.line += *file->rest.chars == '\n';
        file->rest = (Word){file->rest.chars + 1, file->rest.length - 1};
    }
    Word word = {file->rest.chars, 0};
    while (word.length < file->rest.length && !is_space(word.chars[word.length])) {
        word.length++;
    }
    return word;
}

void rms_lexer_take(Lexer *lexer, Word peeked)
{
    Word *rest = &lexer->open[lexer->depth].rest;
    *rest = (Word){rest->chars + peeked.length, rest->length - peeked.length};
}

static bool is_pair(Word word, char first, char second)
{
    return word.length == 2 && word.chars[0] == first && word.chars[1] == second;
}

Word rms_lexer_peek(Lexer *lexer)
{
    OpenFile *file = &lexer->open[lexer->depth];
    uint32_t comments = 0;
    uint32_t opened_on = 0;
    Word word = peek_raw(file);
    for (; word.length > 0; word = peek_raw(file)) {
        if (is_pair(word, '/', '*')) {
            opened_on = comments == 0 ? file->place.line : opened_on;
            comments++;
        } else if (is_pair(word, '*', '/')) {
            comments -= comments > 0;
        } else if (comments == 0) {
            return word;
        }
        rms_lexer_take(lexer, word);
    }
    if (comments > 0) {
        warn_at(lexer->warnings, file->place.file, opened_on,
                "this comment runs to the end of the file: '*/' closes one only when it stands alone");
    }
    return word;
}

bool rms_lexer_leave_file(Lexer *lexer)
{
    if (lexer->depth == 0) {
        return false;
    }
    lexer->depth--;
    return true;
}

Place rms_lexer_place(const Lexer *lexer)
{
    return lexer->open[lexer->depth].place;
}

// Turns backslashes into slashes, and says whether the path stays below where it starts.
static bool tidy_path(char *path)
{
    for (char *at = strchr(path, '\\'); at != NULL; at = strchr(at, '\\')) {
        *at = '/';
    }
    for (Word rest = word_from(path); rest.length > 0;) {
        if (word_is(word_take_until(&rest, '/'), "..")) {
            return false;
        }
    }
    return path[0] != '/' && strchr(path, ':') == NULL;
}

static bool is_open(const Lexer *lexer, const char *name)
{
    for (uint32_t depth = 0; depth <= lexer->depth; depth++) {
        if (strcmp(lexer->open[depth].place.file, name) == 0) {
            return true;
        }
    }
    return false;
}

bool rms_lexer_include(Lexer *lexer, const FileSource *source, const char *folder, Word name, Error *error)
{
    Place from = rms_lexer_place(lexer);
    if (name.length > 2 && name.chars[0] == '"' && name.chars[name.length - 1] == '"') {
        name = (Word){name.chars + 1, name.length - 2};
    }
    char path[MAX_INCLUDE_PATH];
    size_t start = (size_t)snprintf(path, sizeof path, "%s", folder);
    if (!word_copy(name, path + start, sizeof path - start)) {
        return error_at(error, from.file, from.line, "the name of the file to include is too long");
    }
    if (!tidy_path(path + start)) {
        return error_at(error, from.file, from.line, "cannot include '%s': it is outside the script's folder",
                        path + start);
    }
    if (lexer->depth == MAX_INCLUDE_DEPTH) {
        return error_at(error, from.file, from.line, "includes are nested more than %d deep", MAX_INCLUDE_DEPTH);
    }
    if (lexer->included.count == MAX_INCLUDES || lexer->included_bytes > MAX_TEXT_BYTES) {
        return error_at(error, from.file, from.line, "a script may include at most %d files, of %d MB in all",
                        MAX_INCLUDES, MAX_TEXT_BYTES >> 20);
    }
    Text text;
    if (!source_read(source, path, &text, error)) {
        return error_at(error, from.file, from.line, "cannot include %s", error->message);
    }
    LIST_PUSH(&lexer->included, text);
    lexer->included_bytes += text.length;
    if (is_open(lexer, text.name)) {
        return error_at(error, from.file, from.line, "'%s' includes itself, in a cycle", path + start);
    }
    lexer->depth++;
    lexer->open[lexer->depth] = (OpenFile){{text.chars, text.length}, {text.name, 1}};
    return true;
}
