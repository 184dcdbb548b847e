// A stretch of land or water within which units can get anywhere, by the simulation's own region labels: no question
// here costs a search. For the executor.
#pragma once

#include "ai/census.h"

typedef struct Turf {
    Walker walker;
    Region region; // 0 for nowhere
    Tile tile;     // one of its tiles
} Turf;

Turf turf_at(const Thought *thought, Walker walker, Tile tile);

// That of the tile, or if it is blocked that of a neighbour.
Turf turf_beside(const Thought *thought, Walker walker, Tile tile);

// Where the member is. One that has been pushed onto a blocked tile counts as beside it.
Turf turf_of(const Thought *thought, const Member *member);

// Where most of the seat's workers are.
Turf turf_of_home(const Thought *thought);

bool turf_holds(const Thought *thought, Turf turf, Tile tile);

// Whether one of its tiles lies within `gap` of the rectangle; 1 is beside it.
bool turf_nears(const Thought *thought, Turf turf, TileRect rect, int32_t gap);

// The turf must be somewhere.
Tile turf_closest(const Thought *thought, Turf turf, Point to);

// A place where passengers can step between the land and a ship.
typedef struct Shore {
    Point land, water;
} Shore;

// One that is near `aim`; false if the two do not meet there.
bool turf_find_shore(const Thought *thought, Turf land, Turf sea, Point aim, Shore *shore);
