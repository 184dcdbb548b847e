#include "gfx/art/model/outline.h"

#include "io/library.h"
#include <stdio.h>
#include <string.h>

enum {
    MAX_PATH_BYTES = 200
};

typedef struct Splitter {
    Outline *outline;
    uint32_t file, number;
    bool in_statement;
    uint32_t open[MAX_BLOCK_DEPTH];
    uint32_t depth;
} Splitter;

static const char *file_name(const Splitter *splitter)
{
    return splitter->outline->files.items[splitter->file].name;
}

static bool add_word(Splitter *splitter, Word word, Error *error)
{
    Outline *outline = splitter->outline;
    if (!splitter->in_statement) {
        if (outline->lines.count >= MAX_MODEL_LINES) {
            return error_at(error, file_name(splitter), splitter->number, "more than %d statements", MAX_MODEL_LINES);
        }
        const Line line = {outline->words.count, 0, outline->lines.count + 1, splitter->file, splitter->number, false};
        LIST_PUSH(&outline->lines, line);
        splitter->in_statement = true;
    }
    LIST_PUSH(&outline->words, word);
    outline->lines.items[outline->lines.count - 1].word_count++;
    return true;
}

static bool open_block(Splitter *splitter, Error *error)
{
    if (!splitter->in_statement) {
        return error_at(error, file_name(splitter), splitter->number, "'{' must be on the line of its statement");
    }
    if (splitter->depth == MAX_BLOCK_DEPTH) {
        return error_at(error, file_name(splitter), splitter->number, "blocks nest more than %d deep", MAX_BLOCK_DEPTH);
    }
    const uint32_t line = splitter->outline->lines.count - 1;
    splitter->outline->lines.items[line].has_block = true;
    splitter->open[splitter->depth++] = line;
    return true;
}

static bool close_block(Splitter *splitter, Error *error)
{
    if (splitter->depth == 0) {
        return error_at(error, file_name(splitter), splitter->number, "'}' closes nothing");
    }
    splitter->outline->lines.items[splitter->open[--splitter->depth]].end = splitter->outline->lines.count;
    return true;
}

static bool add_mark(Splitter *splitter, char mark, Error *error)
{
    if ((mark == '{' && !open_block(splitter, error)) || (mark == '}' && !close_block(splitter, error))) {
        return false;
    }
    splitter->number += mark == '\n' ? 1 : 0;
    splitter->in_statement = splitter->in_statement && (mark == ' ' || mark == '\t');
    return true;
}

// The outline takes the text over.
static bool split_text(Outline *outline, Text text, Error *error)
{
    Splitter splitter = {.outline = outline, .file = outline->files.count, .number = 1};
    LIST_PUSH(&outline->files, text);
    for (const char *at = text.chars; *at != '\0';) {
        const size_t length = strcspn(at, " \t\n;{}#");
        if (*at == '#') {
            at += strcspn(at, "\n");
        } else if (length > 0 ? add_word(&splitter, (Word){at, length}, error) : add_mark(&splitter, *at, error)) {
            at += length > 0 ? length : 1;
        } else {
            return false;
        }
    }
    return splitter.depth == 0 ||
           outline_error(outline, splitter.open[splitter.depth - 1], error, "this '{' is never closed");
}

static bool split_file(Outline *outline, const FileSource *source, const char *name, Error *error)
{
    Text text;
    return source_read(source, name, &text, error) && split_text(outline, text, error);
}

static bool split_changes(Outline *outline, const FileSource *source, Error *error)
{
    TextList changes;
    bool ok = library_read_layers(source, "models/changes.txt", &changes, error);
    for (uint32_t i = 0; ok && i < changes.count; i++) {
        ok = split_text(outline, changes.items[i], error);
        changes.items[i] = (Text){0};
    }
    text_list_free(&changes);
    return ok;
}

static bool include_file(Outline *outline, const Outline *index, uint32_t line, const FileSource *source, Error *error)
{
    const Word *words = outline_words(index, line);
    if (!word_is(words[0], "include") || index->lines.items[line].word_count != 2) {
        return outline_error(index, line, error, "the index holds only lines of the form 'include FILE'");
    }
    if (words[1].length > MAX_PATH_BYTES || line >= MAX_MODEL_FILES) {
        return outline_error(index, line, error, "the limits are %d files, with names of %d bytes", MAX_MODEL_FILES,
                             MAX_PATH_BYTES);
    }
    char name[MAX_PATH_BYTES + sizeof "models/"];
    (void)snprintf(name, sizeof name, "models/%.*s", (int)words[1].length, words[1].chars);
    const uint32_t files_before = outline->files.count;
    if (split_file(outline, source, name, error)) {
        return true;
    }
    if (outline->files.count == files_before) {
        const Error cause = *error;
        return outline_error(index, line, error, "%s", cause.message);
    }
    return false;
}

bool outline_read(Outline *outline, const FileSource *source, Error *error)
{
    Outline index = {0};
    bool ok = split_file(&index, source, "models/index.txt", error);
    for (uint32_t line = 0; ok && line < index.lines.count; line++) {
        ok = include_file(outline, &index, line, source, error);
    }
    outline_free(&index);
    outline->first_change = outline->lines.count;
    return ok && split_changes(outline, source, error);
}

void outline_free(Outline *outline)
{
    for (uint32_t i = 0; i < outline->files.count; i++) {
        text_free(&outline->files.items[i]);
    }
    LIST_FREE(&outline->files);
    LIST_FREE(&outline->words);
    LIST_FREE(&outline->lines);
}
