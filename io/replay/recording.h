// Writes a match to a replay as it goes. The thread that owns the world calls it, between ticks; compressing and
// writing happen on a thread of its own. A NULL recording takes every call and does nothing.
#pragma once

#include "core/error.h"
#include "io/replay/turn.h"

typedef struct Recording Recording;

// Sets the world's `turn_hash`. An existing file is replaced. NULL on failure.
Recording *recording_begin(const char *path, const char *title, World *world, Worker *worker, Error *error);

// Before every tick, with that tick's commands or NULL.
void recording_note_tick(Recording *recording, const World *world, const CommandList *commands);

// Or, before a tick that will be run by turn_run_tick.
void recording_note_turn_tick(Recording *recording, const World *world, const TurnRecord *turn);

// After the world has been changed, or replaced, by anything but a tick. Sets its `turn_hash`.
void recording_note_jump(Recording *recording, World *world, Worker *worker);

// Writes the ending, waits for the file and frees the recording. False if any of it could not be written; the file
// then plays up to there.
bool recording_end(Recording *recording, const World *world, Error *error);
