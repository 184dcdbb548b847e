#include "sim/path/closest.h"

TileRect rect_onto_map(const BitRows *open, TileRect rect)
{
    ASSERT(rect.x0 <= rect.x1 && rect.y0 <= rect.y1);
    const Tile low = tile_make(clamp_i32(rect.x0, 0, open->width - 1), clamp_i32(rect.y0, 0, open->height - 1));
    const Tile high = tile_make(clamp_i32(rect.x1, 0, open->width - 1), clamp_i32(rect.y1, 0, open->height - 1));
    return (TileRect){low.x, low.y, high.x, high.y};
}

// The order of candidates as one number: two squared distances, then the tile.
enum {
    SIDE_BITS = 10,
    DISTANCE_BITS = 2 * SIDE_BITS + 1
};

_Static_assert(MAX_MAP_SIDE <= 1 << SIDE_BITS, "a rank holds a tile");

typedef struct Hunt {
    const WalkerGround *ground;
    Region region;
    Tile near;
    TileRect rect;
    Tile best;
    uint64_t best_rank;
    int32_t reach; // no better tile lies further than this from the rectangle
} Hunt;

static void consider(Hunt *hunt, Tile tile)
{
    const uint64_t to_rect = (uint64_t)rect_distance_squared(hunt->rect, tile);
    const uint64_t to_near = (uint64_t)(square(tile.x - hunt->near.x) + square(tile.y - hunt->near.y));
    const uint64_t rank =
        ((to_rect << DISTANCE_BITS | to_near) << SIDE_BITS | (uint64_t)tile.y) << SIDE_BITS | (uint64_t)tile.x;
    if (rank < hunt->best_rank && ground_region(hunt->ground, tile) == hunt->region) {
        hunt->best = tile;
        hunt->best_rank = rank;
        hunt->reach = min_i32(hunt->reach, (int32_t)square_root(to_rect));
    }
}

// A run of passable tiles lies in one region, so only its best tile needs looking up.
static void hunt_in_row(Hunt *hunt, int32_t y)
{
    const BitRows *open = &hunt->ground->view->open;
    if (y < 0 || y >= open->height) {
        return;
    }
    const int32_t ideal = clamp_i32(hunt->near.x, hunt->rect.x0, hunt->rect.x1);
    const int32_t last = min_i32(hunt->rect.x1 + hunt->reach, open->width - 1);
    int32_t x = bit_rows_find(open, max_i32(hunt->rect.x0 - hunt->reach, 0), last, y, true);
    while (x <= last) {
        const int32_t end = bit_rows_find(open, x, last, y, false);
        consider(hunt, tile_make(clamp_i32(ideal, x, end - 1), y));
        x = bit_rows_find(open, end, last, y, true);
    }
}

// Within `reach` of the rectangle.
static void hunt_rows(Hunt *hunt, int32_t reach)
{
    hunt->reach = reach;
    for (int32_t y = hunt->rect.y0; y <= hunt->rect.y1; y++) {
        hunt_in_row(hunt, y);
    }
    for (int32_t gap = 1; gap <= hunt->reach; gap++) {
        hunt_in_row(hunt, hunt->rect.y0 - gap);
        hunt_in_row(hunt, hunt->rect.y1 + gap);
    }
}

Tile closest_reachable(const WalkerGround *ground, Region region, Tile near, TileRect rect)
{
    Hunt hunt = {.ground = ground, .region = region, .near = near, .rect = rect};
    CHECK(hunt.region != 0);
    const Tile ideal = tile_make(clamp_i32(near.x, rect.x0, rect.x1), clamp_i32(near.y, rect.y0, rect.y1));
    if (ground_region(ground, ideal) == hunt.region) {
        return ideal;
    }
    hunt.best = near;
    hunt.best_rank = UINT64_MAX;
    // Most goals are trees and buildings, settled by the first and smallest window.
    for (int32_t reach = 1;; reach *= 4) {
        hunt_rows(&hunt, reach);
        if (hunt.best_rank != UINT64_MAX && rect_distance_squared(rect, hunt.best) <= square(reach)) {
            return hunt.best;
        }
        hunt.best_rank = UINT64_MAX;
    }
}

Tile path_map_closest(const PathMap *map, Walker walker, Tile near, TileRect rect)
{
    const WalkerGround ground = ground_of(map, walker);
    if (path_map_region(map, walker, near) == 0 && !closest_passable(&ground.view->open, tile_centre(near), &near)) {
        return near;
    }
    return closest_reachable(&ground, path_map_region(map, walker, near), near,
                             rect_onto_map(&ground.view->open, rect));
}

// Gives the least squared distance from the point to a passable tile's centre within `reach` tiles, or INT64_MAX.
static int64_t closest_in_window(const BitRows *open, Point point, int32_t reach, Tile *tile)
{
    const Tile own = point_tile(point);
    const int32_t first = max_i32(own.x - reach, 0);
    const int32_t last = min_i32(own.x + reach, open->width - 1);
    int64_t least = INT64_MAX;
    for (int32_t y = max_i32(own.y - reach, 0); y <= min_i32(own.y + reach, open->height - 1); y++) {
        for (int32_t x = bit_rows_find(open, first, last, y, true); x <= last;) {
            const int32_t end = bit_rows_find(open, x, last, y, false);
            const Tile candidate = tile_make(clamp_i32(own.x, x, end - 1), y);
            const int64_t distance = point_distance_squared(point, tile_centre(candidate));
            if (distance < least) {
                least = distance;
                *tile = candidate;
            }
            x = bit_rows_find(open, end, last, y, true);
        }
    }
    return least;
}

bool closest_passable(const BitRows *open, Point point, Tile *tile)
{
    for (int32_t reach = 2; reach < MAX_MAP_SIDE; reach *= 4) {
        if (closest_in_window(open, point, reach, tile) <= square(reach * COORD_ONE)) {
            return true;
        }
    }
    return closest_in_window(open, point, MAX_MAP_SIDE, tile) != INT64_MAX;
}
