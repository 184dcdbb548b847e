// Where to look next. The map is a grid of points, and a seat remembers when it last looked at each or sent someone
// to. Unexplored points come first: round home, then where enemies are likely to live. After those come the ones that
// have been out of sight longest, so nothing stays hidden for ever. For the executor.
#pragma once

#include "ai/executor/turf.h"

typedef struct Lookout {
    Point at;
    Coord cost; // the way there, and more for a point that is less promising
    uint32_t cell;
    bool fresh; // never explored
} Lookout;

// The best point of the turf. False when it has none, and when the thought has searched enough.
bool search_within(Thought *thought, Turf turf, Point from, Lookout *lookout);

// The best point of any other land that the seat has seen the edge of, if it costs less than `within`.
bool search_abroad(Thought *thought, Turf turf, Point from, Coord within, Lookout *lookout);

// Notes that someone is on the way there.
void search_claim(Thought *thought, const Lookout *lookout);

// Whether a known enemy building could shoot at the point.
bool search_is_guarded(Thought *thought, Point at);
