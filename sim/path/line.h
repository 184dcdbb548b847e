// The tiles that a segment crosses, found exactly and without dividing. For sim/path/ only.
#pragma once

#include "sim/path/bit_rows.h"

typedef struct LineWalk {
    int32_t x, y; // the tile reached
    int32_t step_x, step_y;
    int32_t left_x, left_y; // steps still to take
    // Which side of the tile's far corner the line passes: negative if it leaves along x, 0 if through the corner.
    int64_t side;
    int64_t per_x, per_y; // what a step adds to `side`
} LineWalk;

static inline LineWalk line_walk_start(Point from, Point to)
{
    const Tile first = point_tile(from);
    const Tile last = point_tile(to);
    const int64_t dx = abs_i32(to.x - from.x);
    const int64_t dy = abs_i32(to.y - from.y);
    const int32_t gap_x = to.x >= from.x ? (first.x + 1) * COORD_ONE - from.x : from.x - first.x * COORD_ONE;
    const int32_t gap_y = to.y >= from.y ? (first.y + 1) * COORD_ONE - from.y : from.y - first.y * COORD_ONE;
    return (LineWalk){.x = first.x,
                      .y = first.y,
                      .step_x = to.x >= from.x ? 1 : -1,
                      .step_y = to.y >= from.y ? 1 : -1,
                      .left_x = abs_i32(last.x - first.x),
                      .left_y = abs_i32(last.y - first.y),
                      .side = gap_x * dy - gap_y * dx,
                      .per_x = dy * COORD_ONE,
                      .per_y = -dx * COORD_ONE};
}

static inline bool line_walk_is_done(const LineWalk *walk)
{
    return walk->left_x + walk->left_y == 0;
}

// If so, the walk goes round by x first, and the line also touches the tile one step along y.
static inline bool line_walk_meets_corner(const LineWalk *walk)
{
    return walk->side == 0 && walk->left_x > 0 && walk->left_y > 0;
}

static inline void line_walk_step(LineWalk *walk)
{
    if (walk->left_y == 0 || (walk->left_x > 0 && walk->side <= 0)) {
        walk->x += walk->step_x;
        walk->left_x--;
        walk->side += walk->per_x;
    } else {
        walk->y += walk->step_y;
        walk->left_y--;
        walk->side += walk->per_y;
    }
}

// As path_map_line_clear and path_map_line_roomy.
bool line_is_clear(const BitRows *open, Point from, Point to);
bool line_is_roomy(const BitRows *open, Point from, Point to);
