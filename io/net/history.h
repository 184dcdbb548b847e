// A host's recent past, from which it can work out its state at a tick that a peer disagrees about. The thread that
// owns the world calls it.
#pragma once

#include "core/error.h"
#include "io/replay/turn.h"

enum {
    MAX_CHAPTERS = 16
};

// A state, and the turns that followed it.
typedef struct Chapter {
    Tick tick;
    ByteWriter state, turns;
} Chapter;

// Zeroed, it is empty.
typedef struct History {
    Chapter chapters[MAX_CHAPTERS];
    uint32_t count;
} History;

// Before a turn is run. Nothing before `oldest_needed` will be asked about.
void history_note_state(History *history, const World *world, Tick oldest_needed);

// After it has been.
void history_note_turn(History *history, const TurnRecord *turn);

void history_clear(History *history);

// Says in words where a peer's state at that tick first differs from the host's: the table, entity and field.
Error history_explain(const History *history, const Rules *rules, Tick tick, ByteReader theirs, Worker *worker);
