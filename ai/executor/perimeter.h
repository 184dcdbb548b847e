// The two square rings round a seat's first home on which it may build walls, and what stands on each of their tiles.
// A ring is surveyed when a thought first asks. For the executor.
#pragma once

#include "ai/census.h"

enum {
    PERIMETER_COUNT = 2,
    INNER_PERIMETER = 14, // tiles from the centre
    OUTER_PERIMETER = 21,
    LONGEST_PERIMETER = 8 * OUTER_PERIMETER
};

typedef enum Piece {
    PIECE_NEEDLESS, // off the map, or ground that the seat cannot build on
    PIECE_UNEXPLORED,
    PIECE_OPEN,
    PIECE_PLANNED, // a foundation
    PIECE_BARRIER, // trees, water, a gate or another building
    PIECE_WALL,    // the seat's own, finished
    PIECE_COUNT
} Piece;

// Its places are numbered as ring_tile does, so that each side starts at a corner.
typedef struct Perimeter {
    bool surveyed;
    int32_t radius, length;
    int32_t gates; // finished or begun
    int32_t counts[PIECE_COUNT];
    uint8_t pieces[LONGEST_PERIMETER];
} Perimeter;

// `number` is the script's, here and below. Does nothing for a ring that is planned already.
void perimeter_plan(Thought *thought, int32_t number);

// NULL for one that is not planned.
Perimeter *perimeter_survey(Thought *thought, int32_t number);

Tile perimeter_tile(const Thought *thought, const Perimeter *ring, int32_t place);
void perimeter_set(Perimeter *ring, int32_t place, Piece piece);

// Whether a planned ring runs through the rectangle.
bool perimeter_crosses(const Thought *thought, TileRect rect);
