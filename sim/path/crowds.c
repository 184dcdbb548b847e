#include "sim/path/crowds.h"

#include "sim/path/heading.h"
#include "sim/path/line.h"

uint32_t crowd_cost_along(const Crowds *crowds, Point from, Point to)
{
    uint32_t cost = 0;
    LineWalk walk = line_walk_start(from, to);
    while (crowds->standing != NULL && walk.left_x + walk.left_y > 1) {
        // The tiles that a line only touches at a corner are free, as they are for a diagonal step.
        const bool grazed = line_walk_meets_corner(&walk);
        line_walk_step(&walk);
        cost += grazed ? 0 : crowd_cost(crowds, tile_make(walk.x, walk.y));
    }
    return cost;
}

// A crowd is known to be big before it has spread this far from its first tile.
enum {
    WINDOW_REACH = BIG_CROWD_TILES + 1,
    WINDOW_SIDE = 2 * WINDOW_REACH + 1
};

bool crowd_is_big(const Crowds *crowds, const BitRows *open, Tile tile)
{
    uint64_t seen[WINDOW_SIDE * WINDOW_SIDE / 64 + 1] = {0};
    Tile crowd[BIG_CROWD_TILES + 1] = {tile};
    uint32_t count = 1;
    for (uint32_t i = 0; i < count; i++) {
        for (Heading heading = 0; heading < HEADINGS; heading++) {
            const Tile next = tile_step(crowd[i], heading, 1);
            const uint32_t place =
                (uint32_t)((next.y - tile.y + WINDOW_REACH) * WINDOW_SIDE + next.x - tile.x + WINDOW_REACH);
            const uint64_t bit = UINT64_C(1) << (place % 64);
            if ((seen[place / 64] & bit) != 0 || tile_equal(next, tile)) {
                continue;
            }
            seen[place / 64] |= bit;
            if (bit_rows_test(open, next.x, next.y) && crowd_cost(crowds, next) > 0) {
                crowd[count++] = next;
            }
            if (count > BIG_CROWD_TILES) {
                return true;
            }
        }
    }
    return false;
}
