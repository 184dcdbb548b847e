// The closest tile that a walker can use, found by reading rows outwards and never by searching. For sim/path/ only.
#pragma once

#include "sim/path/layer.h"

// How far a value lies outside a range.
static inline int32_t span_gap(int32_t value, int32_t low, int32_t high)
{
    return max_i32(max_i32(low - value, value - high), 0);
}

static inline int64_t rect_distance_squared(TileRect rect, Tile tile)
{
    return square(span_gap(tile.x, rect.x0, rect.x1)) + square(span_gap(tile.y, rect.y0, rect.y1));
}

// The rectangle with each side moved onto the map.
TileRect rect_onto_map(const BitRows *open, TileRect rect);

// The region's closest tile to a rectangle on the map. Ties go to the closest to `near`, then the lower y, then x.
Tile closest_reachable(const WalkerGround *ground, Region region, Tile near, TileRect rect);

// The passable tile whose centre is closest to a point on the map; false if there is none at all.
bool closest_passable(const BitRows *open, Point point, Tile *tile);
