// Where the ticks of a match in real time come from: this machine alone, a replay or a host. The match's thread calls
// the functions, and what they are made from must outlast the match.
#pragma once

#include "io/match/liaison.h"
#include "io/replay/playback.h"
#include "io/replay/recording.h"

// How a feed stands between two ticks.
typedef struct Supply {
    World *world;
    bool jumped;     // the world is no longer the one that was being shown
    uint64_t due_ns; // of the next tick; UINT64_MAX if there is none to wait for
    uint64_t nap_ns; // the longest that may pass before it is asked again
} Supply;

typedef struct Feed {
    void *context;

    // Both take from `orders` what they have used. `due_ns` is when the viewer's own pace calls for a tick.
    Supply (*supply)(void *context, CommandList *orders, uint64_t due_ns, Worker *worker);
    void (*tick)(void *context, CommandList *orders, const Publisher *publisher, Worker *worker);
} Feed;

typedef struct Solo {
    World *world;
    Recording *recording; // may be NULL
} Solo;

Feed feed_from_solo(Solo *solo);

typedef struct Rerun {
    Playback playback;
    Tick end;      // where it stops, or TICK_NEVER
    Error failure; // empty unless a keyframe was damaged, which stops it too
    bool jumped;
} Rerun;

Feed feed_from_rerun(Rerun *rerun);

// The client must have a world.
Feed feed_from_liaison(Liaison *liaison);
