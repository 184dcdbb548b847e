// What scripts do, told to whoever is debugging them. Listening changes nothing in the match.
#pragma once

#include "core/measures.h"
#include "sim/setup.h"

typedef enum AiNoteKind {
    AI_NOTE_RULE,    // it fires; the notes of its actions follow
    AI_NOTE_CHAT,    // text, listeners
    AI_NOTE_LOG,     // text
    AI_NOTE_GOAL,    // id, its name as the text, was, value; only for a change
    AI_NOTE_NUMBER,  // likewise, of a strategic number
    AI_NOTE_RELOAD,  // the seat has changed over to a new script
    AI_NOTE_PASS_END // the seat has no more to tell until its next thought
} AiNoteKind;

// Its texts last until the listener returns.
typedef struct AiNote {
    AiNoteKind kind;
    Tick tick;
    PlayerId seat;
    const char *file; // of the rule, from the script's folder
    uint32_t line;
    const char *text;
    PlayerMask listeners;
    int32_t id, was, value;
} AiNote;

typedef struct AiLog {
    void (*write)(void *context, const AiNote *note); // during a tick, on any worker, but never on two at once
    void *context;
} AiLog;
