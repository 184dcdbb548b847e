// A unit's journey: asking for a route and following it. Each function touches only the private columns of its own
// row, so the job that owns the row may call it.
#pragma once

#include "sim/state/world.h"

enum {
    STEERING_TICKS = 4 // for which a unit keeps its step
};

static inline int64_t goal_gap_squared(const Goal *goal, Point at)
{
    return square(max_i32(abs_i32(at.x - goal->centre.x) - goal->half.x, 0)) +
           square(max_i32(abs_i32(at.y - goal->centre.y) - goal->half.y, 0));
}

// Sets off: at once along a clear line, or else when the paths phase has found a route.
void travel_to(const World *world, Row row, Goal goal);

// Asks for a route even if the line is clear, to get round a crowd.
void travel_detour(const World *world, Row row, Goal goal);

// Changes the goal of a journey under way, keeping the route if it still leads there.
void travel_follow(const World *world, Row row, Goal goal);

static inline void travel_stop(const Units *units, Row row)
{
    units->travel[row] = TRAVEL_STILL;
    units->heading[row] = (Step){0, 0};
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
