#include "ai/script/compiler.h"

#include "ai/purposes.h"
#include "ai/script/names.h"

#include <string.h>

enum {
    LOAD_NAME_BYTES = 256
};

static const char EXTENSION[] = ".per";

static bool compile_text(Compiler *compiler, const Text *text, const char *name);

static bool compile_constant(Compiler *compiler, Lexer *lexer)
{
    Token name = lexer->token;
    int32_t value = 0;
    if (name.kind != TOKEN_WORD) {
        return lexer_unexpected(lexer, "the constant's name", compiler->error);
    }
    if (!lexer_advance(lexer, compiler->error)) {
        return false;
    }
    if (lexer->token.kind == TOKEN_STRING) {
        return error_at(compiler->error, lexer->file, name.line,
                        "a string constant belongs to the UserPatch dialect; only the classic language is supported");
    }
    if (!compile_value(compiler, lexer, PARAMETER_INTEGER, &value)) {
        return false;
    }
    const Definition *earlier = dictionary_find(&compiler->constants, name.word);
    if (earlier != NULL) {
        return earlier->value == value || error_at(compiler->error, lexer->file, name.line, "'%.*s' is already %d",
                                                   WORD_ARGS(name.word), earlier->value);
    }
    if (compiler->constants.count == MAX_CONSTANTS) {
        return error_at(compiler->error, lexer->file, name.line, "a script has more than %d constants", MAX_CONSTANTS);
    }
    dictionary_add(&compiler->constants, name.word, value);
    return true;
}

// Gives the name '/' between its folders and its extension.
static bool spell_load_name(Word written, char *name)
{
    size_t extension = strlen(EXTENSION);
    if (!word_copy(written, name, LOAD_NAME_BYTES - extension)) {
        return false;
    }
    for (char *slash = strchr(name, '\\'); slash != NULL; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    if (written.length < extension || !word_is(word_from(name + written.length - extension), EXTENSION)) {
        memcpy(name + written.length, EXTENSION, sizeof EXTENSION);
    }
    return true;
}

static bool leaves_folder(const char *name)
{
    for (Word rest = word_from(name); rest.length > 0;) {
        if (word_is(word_take_until(&rest, '/'), "..")) {
            return true;
        }
    }
    return name[0] == '/' || strchr(name, ':') != NULL;
}

// Why the file may not be loaded, or NULL.
static const char *load_objection(const Compiler *compiler, const char *name)
{
    for (uint32_t i = 0; i < compiler->depth; i++) {
        if (word_is(word_from(name), compiler->loading[i])) {
            return "it is already being loaded, so the loads form a cycle";
        }
    }
    if (leaves_folder(name)) {
        return "it lies outside the script's folder";
    }
    if (compiler->depth > MAX_LOAD_DEPTH) {
        return "loads are nested more than 10 deep";
    }
    if (compiler->load_count == MAX_LOADS || compiler->byte_count > MAX_SCRIPT_BYTES) {
        return "a script may make 1,000 loads, of 16 MB in all";
    }
    return compiler->loads.read == NULL ? "the script has no folder" : NULL;
}

static bool load_file(Compiler *compiler, const Lexer *lexer, Token written)
{
    char name[LOAD_NAME_BYTES];
    const char *objection =
        spell_load_name(written.word, name) ? load_objection(compiler, name) : "its name is too long";
    Text text = {0};
    Error cause;
    if (objection != NULL || !source_read(&compiler->loads, name, &text, &cause)) {
        return error_at(compiler->error, lexer->file, written.line, "cannot load \"%.*s\": %s", WORD_ARGS(written.word),
                        objection != NULL ? objection : cause.message);
    }
    compiler->load_count++;
    bool compiled = compile_text(compiler, &text, name);
    text_free(&text);
    return compiled;
}

static bool take_file_name(Compiler *compiler, Lexer *lexer, Token *name)
{
    *name = lexer->token;
    return name->kind == TOKEN_STRING ? lexer_advance(lexer, compiler->error)
                                      : lexer_unexpected(lexer, "a file's name in double quotes", compiler->error);
}

static bool compile_load(Compiler *compiler, Lexer *lexer)
{
    Token name;
    return take_file_name(compiler, lexer, &name) && load_file(compiler, lexer, name);
}

static bool compile_random_load(Compiler *compiler, Lexer *lexer)
{
    int64_t draw = random_below(&compiler->random, 100);
    Token chosen = {.kind = TOKEN_END};
    while (lexer->token.kind != TOKEN_CLOSE) {
        int32_t percent = 100; // a file with no number takes what is left
        Token name;
        if ((lexer->token.kind == TOKEN_WORD && !compile_value(compiler, lexer, PARAMETER_INTEGER, &percent)) ||
            !take_file_name(compiler, lexer, &name)) {
            return false;
        }
        if (percent < 0 || percent > 100) {
            return error_at(compiler->error, lexer->file, name.line, "a chance of %d is not from 0 to 100", percent);
        }
        chosen = draw >= 0 && draw < percent ? name : chosen;
        draw -= percent;
    }
    return chosen.kind == TOKEN_END || load_file(compiler, lexer, chosen);
}

static bool compile_form(Compiler *compiler, Lexer *lexer)
{
    static const char *const NAMES[] = {"defrule", "defconst", "load", "load-random"};
    static bool (*const READERS[])(Compiler *, Lexer *) = {compile_rule, compile_constant, compile_load,
                                                           compile_random_load};
    if (lexer->token.kind != TOKEN_OPEN) {
        return lexer_unexpected(lexer, "'(' to start a rule, a constant or a load", compiler->error);
    }
    if (!lexer_advance(lexer, compiler->error)) {
        return false;
    }
    if (lexer->token.kind != TOKEN_WORD) {
        return lexer_unexpected(lexer, "defrule, defconst, load or load-random", compiler->error);
    }
    int32_t form = word_find(lexer->token.word, NAMES, COUNT_OF(NAMES));
    lexer->form_line = lexer->token.line;
    if (form < 0) {
        Word suggestion = {0};
        for (uint32_t i = 0; i < COUNT_OF(NAMES); i++) {
            suggestion =
                word_edit_distance(lexer->token.word, word_from(NAMES[i])) <= 2 ? word_from(NAMES[i]) : suggestion;
        }
        return compile_unknown(compiler, lexer, "form", suggestion);
    }
    return lexer_advance(lexer, compiler->error) && READERS[form](compiler, lexer) &&
           lexer_close(lexer, NAMES[form], compiler->error);
}

static bool compile_text(Compiler *compiler, const Text *text, const char *name)
{
    Lexer lexer;
    lexer_init(&lexer, text, compiler->terms);
    lexer.name_text = program_add_text(compiler->program, word_from(name));
    compiler->loading[compiler->depth++] = name;
    compiler->byte_count += text->length;
    bool compiled = lexer_advance(&lexer, compiler->error);
    while (compiled && lexer.token.kind != TOKEN_END) {
        compiled = compile_form(compiler, &lexer);
    }
    compiler->depth--;
    return compiled;
}

static void predefine(void *dictionary, const char *name, int32_t value)
{
    dictionary_add(dictionary, word_from(name), value);
}

bool program_compile(Program *program, const Text *script, FileSource loads, const MatchTerms *terms,
                     Warnings *warnings, Error *error)
{
    *program = (Program){0};
    Compiler compiler = {
        .program = program,
        .terms = terms,
        .loads = loads,
        .warnings = warnings,
        .error = error,
        .random = random_stream(terms->setup->seed, 0, terms->seat, AI_PURPOSE_LOAD),
    };
    (void)program_add_text(program, word_from(""));
    names_visit(terms->seat, terms->setup->civ[terms->seat], predefine, &compiler.predefined);
    for (int32_t keyword = 0; keyword < KEYWORD_COUNT; keyword++) {
        predefine(&compiler.keywords, KEYWORDS[keyword].name, keyword);
    }
    const char *last_slash = strrchr(script->name, '/');
    bool compiled = compile_text(&compiler, script, last_slash != NULL ? last_slash + 1 : script->name) &&
                    (program->rules.count > 0 || error_at(error, script->name, 0, "the script has no rules"));
    dictionary_free(&compiler.keywords);
    dictionary_free(&compiler.predefined);
    dictionary_free(&compiler.constants);
    if (!compiled) {
        program_free(program);
    }
    return compiled;
}

uint32_t program_add_text(Program *program, Word text)
{
    uint32_t place = program->texts.count;
    LIST_RESERVE(&program->texts, place + (uint32_t)text.length + 1);
    memcpy(&program->texts.items[place], text.chars, text.length);
    program->texts.count += (uint32_t)text.length;
    program->texts.items[program->texts.count++] = '\0';
    return place;
}

void program_free(Program *program)
{
    LIST_FREE(&program->texts);
    LIST_FREE(&program->nodes);
    LIST_FREE(&program->rules);
    *program = (Program){0};
}
