// Plays a replay: it follows the commands and compares the hashes. If this engine comes to other ones, it goes on all
// the same, and takes each keyframe as it comes to it. Call it from the thread that acts as `worker`.
#pragma once

#include "io/replay/replay.h"
#include "sim/state/world.h"

typedef struct Playback {
    Replay replay;
    Rules *rules;
    World *world; // replaced by a seek or a keyframe
    TurnRecord turn;
    uint32_t next_keyframe;
    Tick diverged_tick; // the first at which a hash was not the recorded one, or TICK_NEVER
} Playback;

// At the replay's start. On failure there is nothing to close.
bool playback_open(Playback *playback, const char *path, Worker *worker, Warnings *warnings, Error *error);
void playback_close(Playback *playback);

static inline bool playback_has_ended(const Playback *playback)
{
    return playback->world->tick >= playback->replay.last_tick;
}

// These fail only on a keyframe that cannot be restored, and then leave the world as it was.
bool playback_tick(Playback *playback, const Publisher *publisher, Worker *worker, Error *error);

// To any tick, or the closer end. It starts from the keyframe before, unless the world is closer already.
bool playback_seek(Playback *playback, Tick tick, Worker *worker, Error *error);
