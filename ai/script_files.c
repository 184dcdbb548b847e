#include "ai/script_files.h"

#include <string.h>

enum {
    KEPT_NAME_BYTES = 256
};

typedef struct Shelf {
    const AiState *state;
    PlayerId seat;
} Shelf;

typedef struct Copier {
    FileSource loads;
    AiScript *script;
} Copier;

static Word kept(const AiState *state, uint32_t start, uint32_t length)
{
    return length > 0 ? (Word){(const char *)&state->text.rows[start].byte, length} : word_from("");
}

static uint32_t keep_bytes(AiState *state, Word bytes)
{
    for (uint32_t i = 0; i < state->files.table.count; i++) {
        const ScriptFile *file = &state->files.rows[i];
        if (file->length == bytes.length &&
            memcmp(kept(state, file->start, file->length).chars, bytes.chars, bytes.length) == 0) {
            return file->start;
        }
    }
    uint32_t start = state->text.table.count;
    if (bytes.length > 0) {
        table_resize(&state->text.table, start + (uint32_t)bytes.length);
        memcpy(&state->text.rows[start], bytes.chars, bytes.length);
    }
    return start;
}

void script_files_keep(AiState *state, const AiScript *script)
{
    ScriptFile *files = memory_alloc(script->texts.count, sizeof *files);
    for (uint32_t i = 0; i < script->texts.count; i++) {
        const Text *text = &script->texts.items[i];
        files[i] = (ScriptFile){
            .seat = script->seat, .name_length = (uint32_t)strlen(text->name), .length = (uint32_t)text->length};
        files[i].name_start = keep_bytes(state, word_from(text->name));
        files[i].start = keep_bytes(state, (Word){text->chars, text->length});
    }
    seat_rows_replace(&state->files.table, script->seat, files, script->texts.count);
    memory_free(files);
}

static void copy_text(AiScript *script, const char *name, const Text *text)
{
    LIST_PUSH(&script->texts, (Text){memory_duplicate(name, strlen(name) + 1, 1),
                                     memory_duplicate(text->chars, text->length + 1, 1), text->length});
}

static bool read_and_copy(void *context, const char *name, Text *text, Error *error)
{
    Copier *copier = context;
    if (!source_read(&copier->loads, name, text, error)) {
        return false;
    }
    copy_text(copier->script, name, text);
    return true;
}

AiScript *script_files_compile(const Text *script, FileSource loads, const MatchTerms *terms, Warnings *warnings,
                               Error *error)
{
    AiScript *compiled = memory_alloc(1, sizeof *compiled);
    compiled->seat = terms->seat;
    // The script's folder stays out of saves.
    const char *last_slash = strrchr(script->name, '/');
    copy_text(compiled, last_slash != NULL ? last_slash + 1 : script->name, script);
    FileSource copying = {loads.read != NULL ? read_and_copy : NULL, &(Copier){loads, compiled}};
    if (!program_compile(&compiled->program, script, copying, terms, warnings, error)) {
        ai_script_free(compiled);
        return NULL;
    }
    return compiled;
}

void ai_script_free(AiScript *script)
{
    if (script != NULL) {
        for (uint32_t i = 0; i < script->texts.count; i++) {
            text_free(&script->texts.items[i]);
        }
        LIST_FREE(&script->texts);
        program_free(&script->program);
        memory_free(script);
    }
}

// With no name, the seat's first file.
static bool read_kept(void *context, const char *name, Text *text, Error *error)
{
    const Shelf *shelf = context;
    SeatRows rows = seat_rows_find(&shelf->state->files.table, shelf->seat);
    for (uint32_t i = 0; i < rows.count; i++) {
        const ScriptFile *file = &shelf->state->files.rows[rows.first + i];
        Word file_name = kept(shelf->state, file->name_start, file->name_length);
        if (name == NULL || word_is(file_name, name)) {
            char label[KEPT_NAME_BYTES] = "script";
            (void)word_copy(file_name, label, sizeof label);
            Word chars = kept(shelf->state, file->start, file->length);
            return text_decode(text, label, (const uint8_t *)chars.chars, chars.length, error);
        }
    }
    return error_at(error, NULL, 0, "the text was not saved");
}

bool script_files_recompile(const AiState *state, Program *program, const MatchTerms *terms, Error *error)
{
    Shelf shelf = {.state = state, .seat = terms->seat};
    Text script = {0};
    if (!read_kept(&shelf, NULL, &script, error)) {
        return false;
    }
    bool compiled = program_compile(program, &script, (FileSource){read_kept, &shelf}, terms, NULL, error);
    text_free(&script);
    return compiled;
}
