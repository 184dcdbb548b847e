// Passable tiles in the form that jump point search reads: four turned copies, so that a run in any straight heading
// is a run of rising bits. Each marks beforehand where a run must stop, so 64 tiles cost one test. For sim/path/ only.
#pragma once

#include "sim/path/bit_rows.h"
#include "sim/path/heading.h"

typedef struct JumpWord {
    uint64_t open;
    uint64_t stop; // blocked, or just past a blocked tile on either side: the only places where a route may turn
} JumpWord;

typedef struct JumpLanes {
    JumpWord *words;
    int32_t stride; // words in a lane
    int32_t lanes;
    int32_t origin, per_x, per_y; // from a tile to its bit
} JumpLanes;

typedef struct JumpRows {
    JumpLanes turned[HEADINGS / 2];
} JumpRows;

// Allocates on the first call for a zeroed `rows`.
void jump_rows_build(JumpRows *rows, const BitRows *open);
void jump_rows_copy(JumpRows *to, const JumpRows *from); // likewise
void jump_rows_free(JumpRows *rows);
void jump_rows_set(JumpRows *rows, Tile tile, bool open);

static inline const JumpLanes *jump_lanes(const JumpRows *rows, Heading straight)
{
    return &rows->turned[straight / 2];
}

static inline uint32_t jump_bit(const JumpLanes *lanes, Tile tile)
{
    return (uint32_t)(lanes->origin + tile.x * lanes->per_x + tile.y * lanes->per_y);
}

static inline bool jump_bit_open(const JumpWord *words, uint32_t bit)
{
    return ((words[bit / 64].open >> (bit % 64)) & 1U) != 0;
}

// How many steps lead from `bit` to the next stop. Every lane ends in one.
static inline uint32_t jump_run(const JumpWord *words, uint32_t bit)
{
    const uint32_t first = bit + 1;
    const uint32_t shift = first % 64;
    const JumpWord *word = &words[first / 64];
    for (uint32_t steps = 1;; steps += 64, word++) {
        // Shifting twice keeps each shift under 64.
        uint64_t stops = word[0].stop >> shift | word[1].stop << 1U << (63 - shift);
        if (stops != 0) {
            return steps + (uint32_t)lowest_bit(stops);
        }
    }
}
