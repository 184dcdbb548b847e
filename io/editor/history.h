// Undoing and redoing changes to a scene. Nothing that edits has to describe its change: a step is found by comparing
// the scene with how it last was, and holds only the bytes that differ. Any thread, on its own objects.
#pragma once

#include "sim/scenario/scene.h"

enum {
    HISTORY_BUDGET_BYTES = 256 << 20, // beyond which the oldest steps are forgotten
    HISTORY_SECTIONS = 11
};

// Of one section: what was at `offset`, and what took its place.
typedef struct Splice {
    size_t offset;
    ByteWriter before, after;
} Splice;

typedef struct HistoryStep {
    Splice splices[HISTORY_SECTIONS];
    uint64_t serial; // of the state that it leads to
} HistoryStep;

// The last is the next to be taken.
typedef LIST(HistoryStep) HistorySteps;

typedef struct History {
    ByteWriter sections[HISTORY_SECTIONS]; // the scene, as of the last call
    HistorySteps done, undone;
    size_t bytes, budget_bytes; // of the steps
    uint64_t serial;            // names the present state: undoing a step brings the earlier one back
    uint64_t last_serial;
} History;

void history_init(History *history, const Scene *scene);
void history_free(History *history);

// Makes one step of all that has changed since the last call. False if nothing has.
bool history_commit(History *history, const Scene *scene);

// Both commit first. False if there is no step to take.
bool history_undo(History *history, Scene *scene);
bool history_redo(History *history, Scene *scene);
