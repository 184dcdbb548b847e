// A unit's journey: asking for a route and following it. Each function touches only the private columns of its own
// row, so the job that owns the row may call it.
#pragma once

#include "sim/state/world.h"

enum {
    STEERING_TICKS = 4,   // for which a unit keeps its step
    HOLDUP_TILES = 2,     // hold-ups further apart than this are counted afresh
    DESPERATE_HOLDUPS = 6 // by now, pushing has not helped
};

static inline int64_t goal_gap_squared(const Goal *goal, Point at)
{
    return square(max_i32(abs_i32(at.x - goal->centre.x) - goal->half.x, 0)) +
           square(max_i32(abs_i32(at.y - goal->centre.y) - goal->half.y, 0));
}

// Sets off: at once along a clear line, or else when the paths phase has found a route.
void travel_to(const World *world, Row row, Goal goal);

// Asks for a route even if the line is clear, to get round a crowd. Where that has failed again and again, it first
// walks a little way off at random.
void travel_detour(const World *world, Row row, Goal goal);

// Changes the goal of a journey under way, keeping the route if it still leads there.
void travel_follow(const World *world, Row row, Goal goal);

static inline void travel_stop(const Units *units, Row row)
{
    units->travel[row] = TRAVEL_STILL;
    units->heading[row] = (Step){0, 0};
}

// How often in a row it has been held up about where it is now.
static inline uint8_t travel_holdups_here(const Units *units, Row row)
{
    Tile here = point_tile(units->at[row]);
    Tile there = units->held_at[row];
    return max_i32(abs_i32(here.x - there.x), abs_i32(here.y - there.y)) <= HOLDUP_TILES ? units->holdups[row] : 0;
}

// It stays so, wherever it goes, until it arrives, works or is held up somewhere else.
static inline bool travel_is_desperate(const Units *units, Row row)
{
    return units->holdups[row] >= DESPERATE_HOLDUPS;
}

// The tiles that a route to the unit's goal should end on or beside.
TileRect travel_goal_tiles(const World *world, Row row);

// Starts along a route, from its waypoint `first`.
void travel_take_route(const World *world, Row row, const Route *route, uint32_t first);

// For a walker, every STEERING_TICKS: notices arriving and passing a waypoint. A `thorough` look also corrects the
// heading, finds short cuts and notices being stuck.
void travel_advance(const World *world, Row row, bool thorough);

// Whether the centre of its goal is blocked or cannot be walked to, and it is near the end of its way there.
bool travel_goal_is_cut_off(const World *world, Row row);
