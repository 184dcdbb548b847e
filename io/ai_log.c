#include "io/ai_log.h"

#include "io/path_name.h"

#include <errno.h>
#include <jansson.h>
#include <stdio.h>
#include <string.h>

struct AiLogFile {
    Ai *ai;
    char *path;
    FILE *stream;
    int failure; // the first errno
};

// A file's name need not be UTF-8.
static json_t *text_json(const char *text)
{
    Error printable;
    error_format(&printable, NULL, 0, "%s", text);
    return json_string(printable.message);
}

static json_t *seats_json(PlayerMask players)
{
    json_t *seats = json_array();
    for (PlayerId seat = 1; seat < MAX_PLAYERS; seat++) {
        if ((players & player_bit(seat)) != 0) {
            (void)json_array_append_new(seats, json_integer(seat));
        }
    }
    return seats;
}

static json_t *details_json(const AiNote *note)
{
    switch (note->kind) {
    case AI_NOTE_CHAT:
    case AI_NOTE_LOG:
        return json_pack("{ss so so}", "kind", note->kind == AI_NOTE_CHAT ? "chat" : "log", "to",
                         seats_json(note->listeners), "text", text_json(note->text));
    case AI_NOTE_GOAL:
    case AI_NOTE_NUMBER:
        return json_pack("{ss si so si si}", "kind", note->kind == AI_NOTE_GOAL ? "goal" : "number", "id", note->id,
                         "name", text_json(note->text), "was", note->was, "value", note->value);
    default:
        return json_pack("{ss}", "kind", note->kind == AI_NOTE_RULE ? "rule" : "reload");
    }
}

static void note_failure(AiLogFile *log, bool failed)
{
    log->failure = log->failure == 0 && failed ? errno : log->failure;
}

static void write_note(void *context, const AiNote *note)
{
    AiLogFile *log = context;
    if (note->kind == AI_NOTE_PASS_END) {
        note_failure(log, fflush(log->stream) != 0);
        return;
    }
    json_t *line = json_pack("{sI si so si}", "second", (json_int_t)(tick_ms(note->tick) / MILLI_ONE), "seat",
                             note->seat, "file", text_json(note->file), "line", (int)note->line);
    (void)json_object_update_new(line, details_json(note));
    note_failure(log, json_dumpf(line, log->stream, JSON_COMPACT) != 0 || fputc('\n', log->stream) == EOF);
    json_decref(line);
}

AiLogFile *ai_log_open(const char *path, Ai *ai, Error *error)
{
    FILE *stream = fopen(path, "w");
    if (stream == NULL) {
        error_format(error, path, 0, "%s", strerror(errno));
        return NULL;
    }
    AiLogFile *log = memory_alloc(1, sizeof *log);
    *log = (AiLogFile){.ai = ai, .path = path_copy(word_from(path)), .stream = stream};
    ai_set_log(ai, (AiLog){write_note, log});
    return log;
}

bool ai_log_close(AiLogFile *log, Error *error)
{
    ai_set_log(log->ai, (AiLog){0});
    note_failure(log, fclose(log->stream) != 0);
    bool written = log->failure == 0 || error_at(error, log->path, 0, "%s", strerror(log->failure));
    memory_free(log->path);
    memory_free(log);
    return written;
}
