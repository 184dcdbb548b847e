// The map and scenario files of the Moving AI route benchmarks (Sturtevant, 2012).
#pragma once

#include "core/error.h"
#include "sim/path/route.h"

// Terrain 0 is passable, and no other is.
typedef struct GridMap {
    int32_t width, height;
    uint8_t *terrain;
} GridMap;

typedef struct GridQuery {
    Tile from, to;
    Milli length;  // the shortest route's, by the file
    uint32_t line; // for messages
} GridQuery;

typedef LIST(GridQuery) GridQueries;

// The caller frees the terrain and the list, whatever the outcome.
bool grid_map_read(const char *path, GridMap *map, Error *error);
bool grid_queries_read(const char *path, const GridMap *map, GridQueries *queries, Error *error);

static inline bool grid_map_passable(const GridMap *map, int32_t x, int32_t y)
{
    return x >= 0 && y >= 0 && x < map->width && y < map->height && map->terrain[y * map->width + x] == 0;
}

static inline bool query_is_valid(const GridMap *grid, const GridQuery *query)
{
    return grid_map_passable(grid, query->from.x, query->from.y) && grid_map_passable(grid, query->to.x, query->to.y);
}

// In tiles, by walking it on the file's own map; negative if a step is not allowed.
double grid_route_length(const GridMap *grid, GridRoute route);

// Where there is no route, the file lists 0 or less and the length is 0.
bool grid_length_matches(const GridQuery *query, double length);
