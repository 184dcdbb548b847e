#include "sim/path/line.h"

#include "sim/path/layer.h"

enum {
    LINE_ROOM = COORD_ONE / 4
};

bool line_is_clear(const BitRows *open, Point from, Point to)
{
    if (!bit_rows_contain(open, point_tile(from)) || !bit_rows_contain(open, point_tile(to))) {
        return false;
    }
    const PassBits bits = bit_rows_bits(open);
    LineWalk walk = line_walk_start(from, to);
    while (pass_bits_test(bits, walk.x, walk.y)) {
        if (line_walk_is_done(&walk)) {
            return true;
        }
        if (line_walk_meets_corner(&walk) && !pass_bits_test(bits, walk.x, walk.y + walk.step_y)) {
            return false;
        }
        line_walk_step(&walk);
    }
    return false;
}

// Stays on the point's own tile, so that a walker that already brushes a wall may walk along it.
static Point shift_within_tile(Point point, Coord dx, Coord dy)
{
    const Coord left = coord_tile(point.x) * COORD_ONE;
    const Coord top = coord_tile(point.y) * COORD_ONE;
    return (Point){clamp_i32(point.x + dx, left, left + COORD_ONE - 1),
                   clamp_i32(point.y + dy, top, top + COORD_ONE - 1)};
}

// Follows the two outermost corners of a square that slides along the line. No tile fits between their tracks.
bool line_is_roomy(const BitRows *open, Point from, Point to)
{
    const Coord dx = to.y >= from.y ? LINE_ROOM : -LINE_ROOM;
    const Coord dy = to.x >= from.x ? -LINE_ROOM : LINE_ROOM;
    return line_is_clear(open, shift_within_tile(from, dx, dy), shift_within_tile(to, dx, dy)) &&
           line_is_clear(open, shift_within_tile(from, -dx, -dy), shift_within_tile(to, -dx, -dy));
}

bool path_map_line_clear(const PathMap *map, Walker walker, Point from, Point to)
{
    return line_is_clear(&ground_of(map, walker).view->open, from, to);
}

bool path_map_line_roomy(const PathMap *map, Walker walker, Point from, Point to)
{
    return line_is_roomy(&ground_of(map, walker).view->open, from, to);
}
