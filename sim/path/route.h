// The one entry point for routes. It tries the cheap answers first, then searches within a budget.
// Any thread, each with its own scratch; the answer never depends on what the scratch did before.
#pragma once

#include "sim/path/path_map.h"

enum {
    MAX_WAYPOINTS = 16
};

typedef struct PathScratch PathScratch;

PathScratch *path_scratch_create(const PathMap *map);
void path_scratch_destroy(PathScratch *scratch);

// How many bodies stand still on a tile. Short routes pay to cross them.
typedef struct Crowds {
    uint32_t (*standing)(const void *context, Tile tile); // may be NULL
    const void *context;
} Crowds;

typedef struct RouteQuery {
    Walker walker;
    Point from;    // may be on a blocked tile, which the route then leaves by the shortest way
    TileRect goal; // reached on any passable tile of it; if it has none, on a tile that shares an edge with it
    Crowds crowds;
    uint32_t budget; // expansions; route_budget gives the usual one
} RouteQuery;

typedef enum RouteOutcome {
    ROUTE_REACHES, // it ends at the goal
    ROUTE_PARTIAL, // the budget or the waypoints ran out: walk it and ask again, which gets there in the end
    ROUTE_CLOSEST  // the goal cannot be reached: it ends at the closest tile that can
} RouteOutcome;

// Straightened: each waypoint's centre is in a clear line from the one before, and the first from the start.
// With no waypoints, the walker is where the route ends.
typedef struct Route {
    RouteOutcome outcome;
    uint32_t expansions;
    uint32_t count;
    Tile waypoints[MAX_WAYPOINTS];
} Route;

uint32_t route_budget(Point from, TileRect goal);

void route_find(const PathMap *map, PathScratch *scratch, const RouteQuery *query, Route *route);
