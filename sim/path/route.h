// The one entry point for routes. It tries the cheap answers first, then searches within a budget.
// Any thread, each with its own scratch; the answer never depends on what the scratch did before.
#pragma once

#include "sim/path/path_map.h"

enum {
    MAX_WAYPOINTS = 16,
    SHORT_ROUTE_TILES = 16, // a goal closer than this is reached round crowds
    BIG_CROWD_TILES = 32    // a crowd at the goal that covers more is walked into, as there is no way round
};

typedef struct PathScratch PathScratch;

PathScratch *path_scratch_create(const PathMap *map);
void path_scratch_destroy(PathScratch *scratch);

// How many bodies stand still on a tile. Short routes pay to cross them.
typedef struct Crowds {
    uint32_t (*standing)(const void *context, Tile tile); // may be NULL
    const void *context;
} Crowds;

// Tiles that the walker has found it cannot get past. A route goes round them however far that is, if it can.
typedef struct Cordon {
    bool (*holds)(const void *context, Tile tile); // may be NULL
    const void *context;
    TileRect area; // only its tiles are asked about; it may reach beyond the map
} Cordon;

typedef struct RouteQuery {
    Walker walker;
    Point from;    // may be on a blocked tile, which the route then leaves by the shortest way
    TileRect goal; // reached on any passable tile of it; if it has none, on a tile that shares an edge with it
    Crowds crowds;
    Cordon cordon;
    uint32_t budget;  // expansions; route_budget gives the usual one
    uint8_t setbacks; // 0 for a new journey; after ROUTE_PARTIAL, the Route's. Each makes the budget four times larger
} RouteQuery;

typedef enum RouteOutcome {
    ROUTE_REACHES, // it ends at the goal
    ROUTE_PARTIAL, // the budget or the waypoints ran out: walk it and ask again with its `setbacks`, and so arrive
    ROUTE_CLOSEST  // the goal cannot be reached: it ends at the closest tile that can
} RouteOutcome;

// Straightened: each waypoint's centre is in a clear line from the one before, and the first from the start.
// With no waypoints, the walker is where the route ends.
typedef struct Route {
    RouteOutcome outcome;
    uint32_t expansions;
    uint8_t setbacks; // what keeps a journey from returning to one dead end for ever
    uint32_t count;
    Tile waypoints[MAX_WAYPOINTS];
} Route;

uint32_t route_budget(Point from, TileRect goal);

// The most expansions that route_find may spend on the query.
uint32_t route_allowance(const RouteQuery *query);

void route_find(const PathMap *map, PathScratch *scratch, const RouteQuery *query, Route *route);

// A shortest route over the grid, as the tiles where it turns, both ends included: each is on a row, column or
// diagonal with the next. `tiles` lasts until the scratch is used again, and `count` is 0 when there is no route.
typedef struct GridRoute {
    const Tile *tiles;
    uint32_t count;
    uint32_t cost; // COST_STRAIGHT for each straight step, COST_DIAGONAL for each diagonal one
    uint32_t expansions;
} GridRoute;

// The search behind long routes, with no budget and no straightening.
GridRoute route_find_on_grid(const PathMap *map, PathScratch *scratch, Walker walker, Tile from, Tile to);
