// The eight directions of a step between tiles. For sim/path/ only.
#pragma once

#include "sim/path/path_map.h"

// In eighths of a turn from +x towards +y, so the even ones are straight and a diagonal lies between its two parts.
typedef uint32_t Heading;

enum {
    HEADING_EAST,
    HEADING_SOUTH_EAST,
    HEADING_SOUTH,
    HEADING_SOUTH_WEST,
    HEADING_WEST,
    HEADING_NORTH_WEST,
    HEADING_NORTH,
    HEADING_NORTH_EAST,
    HEADINGS
};

static inline Heading heading_turn(Heading heading, int32_t eighths)
{
    return (heading + (uint32_t)eighths) % HEADINGS;
}

static inline bool heading_is_diagonal(Heading heading)
{
    return (heading & 1U) != 0;
}

static inline int32_t heading_dx(Heading heading)
{
    static const int32_t dx[HEADINGS] = {1, 1, 0, -1, -1, -1, 0, 1};
    return dx[heading];
}

static inline int32_t heading_dy(Heading heading)
{
    return heading_dx(heading_turn(heading, -2));
}

static inline Tile tile_step(Tile tile, Heading heading, int32_t steps)
{
    return tile_make(tile.x + heading_dx(heading) * steps, tile.y + heading_dy(heading) * steps);
}

// A bit for each heading whose neighbour is passable.
static inline uint32_t open_neighbours(PassBits bits, Tile tile)
{
    uint32_t open = 0;
#pragma GCC unroll 8
    for (Heading heading = 0; heading < HEADINGS; heading++) {
        open |= (uint32_t)pass_bits_test(bits, tile.x + heading_dx(heading), tile.y + heading_dy(heading)) << heading;
    }
    return open;
}

// Of open neighbours, those that one step reaches: a diagonal needs the tiles on both its sides.
static inline uint32_t legal_steps(uint32_t open)
{
    const uint32_t straight = 0x55;
    return open & (straight | (open << 1U & (open >> 1U | open << 7U)));
}
