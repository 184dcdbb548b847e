// A replay, read and checked. Any thread, on its own.
#pragma once

#include "io/replay/frames.h"
#include "io/replay/turn.h"
#include "io/revision.h"

enum {
    REPLAY_TITLE_BYTES = 256,
    MAX_REPLAY_BYTES = 2000 << 20
};

typedef struct TurnPlace {
    Tick tick;
    uint32_t offset; // in Replay.turn_bytes
} TurnPlace;

typedef struct Replay {
    char *path;
    char revision[REVISION_BYTES]; // of the engine that recorded it
    char title[REPLAY_TITLE_BYTES];
    Tick first_tick, last_tick;
    bool whole; // its recording was ended, not cut short
    ByteWriter file, start, turn_bytes;
    LIST(TurnPlace) turns;
    LIST(ReplayFrame) keyframes; // of every kind of state but the start, by tick
} Replay;

// One that is cut short holds what it has, with a warning. On failure there is nothing to close.
bool replay_open(Replay *replay, const char *path, Warnings *warnings, Error *error);
void replay_close(Replay *replay);

// The turn that holds that tick, or else the first after it. False if there is none.
bool replay_turn(const Replay *replay, Tick tick, TurnRecord *turn);

// The tick at which two replays first have other hashes or commands, or at which one ends; TICK_NEVER for none.
Tick replay_first_difference(const Replay *a, const Replay *b);
