#include "ai/script_files.h"

#include <string.h>

enum {
    KEPT_NAME_BYTES = 256
};

typedef struct Shelf {
    AiState *state;
    PlayerId seat;
    FileSource loads;
    LIST(ScriptFile) files; // what has been read so far
} Shelf;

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

static void keep_file(Shelf *shelf, const char *name, const Text *text)
{
    ScriptFile file = {.seat = shelf->seat, .name_length = (uint32_t)strlen(name), .length = (uint32_t)text->length};
    file.name_start = keep_bytes(shelf->state, word_from(name));
    file.start = keep_bytes(shelf->state, (Word){text->chars, text->length});
    LIST_PUSH(&shelf->files, file);
}

static bool read_and_keep(void *context, const char *name, Text *text, Error *error)
{
    Shelf *shelf = context;
    if (!source_read(&shelf->loads, name, text, error)) {
        return false;
    }
    keep_file(shelf, name, text);
    return true;
}

bool script_files_compile(AiState *state, Program *program, const Text *script, FileSource loads,
                          const MatchTerms *terms, Warnings *warnings, Error *error)
{
    Shelf shelf = {.state = state, .seat = terms->seat, .loads = loads};
    uint32_t bytes_before = state->text.table.count;
    // The script's folder stays out of saves.
    const char *last_slash = strrchr(script->name, '/');
    keep_file(&shelf, last_slash != NULL ? last_slash + 1 : script->name, script);
    FileSource keeping = {loads.read != NULL ? read_and_keep : NULL, &shelf};
    bool compiled = program_compile(program, script, keeping, terms, warnings, error);
    if (compiled) {
        seat_rows_replace(&state->files.table, terms->seat, shelf.files.items, shelf.files.count);
    } else {
        table_resize(&state->text.table, bytes_before);
    }
    LIST_FREE(&shelf.files);
    return compiled;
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

bool script_files_recompile(AiState *state, Program *program, const MatchTerms *terms, Error *error)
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
