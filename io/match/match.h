// A match in real time. It runs on a thread of its own, which is the scheduler's worker 0 from match_start to
// match_stop, and owns the world meanwhile. One other thread calls everything here, and none of it waits for a tick.
#pragma once

#include "core/bytes.h"
#include "jobs/jobs.h"
#include "sim/snapshot/snapshot.h"

#define MIN_SPEED 0.01
#define NORMAL_SPEED 1.5
#define MAX_SPEED 1000.0

typedef struct World World;
typedef struct Feed Feed;
typedef struct Match Match;

typedef struct MatchOptions {
    PlayerId seat; // GAIA to watch
    bool reveal;
    double speed; // game seconds for each real second
} MatchOptions;

// A snapshot, and how it stands to the clock.
typedef struct Showing {
    Snapshot snapshot;
    uint64_t ticked_ns; // when its tick ended, on the clock of jobs_now_ns
    uint64_t period_ns; // until the next is due
    uint64_t tick_ns;   // what recent ticks have cost
    bool paused;
} Showing;

// The match starts paused, with its first snapshot ready. A host's feed heeds no pause.
Match *match_start(World *world, const Feed *feed, Jobs *jobs, MatchOptions options);

// Finishes the tick in progress, and gives the world and worker 0 back to the caller.
void match_stop(Match *match);

// The newest, valid until the next call.
const Showing *match_showing(Match *match);

// Whether the feed has another world now, which takes a new match to show.
bool match_has_jumped(const Match *match);

// How far drawing should be from the tick before the snapshot's (0) to the snapshot's own (1).
float showing_blend(const Showing *showing, uint64_t now_ns);

// Gives the command as the match's seat, in the next turn. A spectator's are dropped.
void match_command(Match *match, Command command, const Entity *units, uint32_t unit_count);

void match_set_pace(Match *match, double speed, bool paused);

// Answered in a new snapshot at once, even while paused.
void match_set_focus(Match *match, const Focus *focus);

// Asks for the contents of a save, which are copied out between two ticks.
void match_request_save(Match *match);

// True once for each request, when they are ready for save_write (io/save.h). The caller frees them.
bool match_poll_save(Match *match, ByteWriter *contents);
