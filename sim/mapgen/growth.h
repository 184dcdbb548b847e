// How lands, hills and patches of terrain spread from a tile, and the clumps that the last two come in.
// For sim/mapgen/.
#pragma once

#include "sim/mapgen/draft.h"

// Adds the four neighbours of a tile just claimed, where `marks` is 0. They are the cheaper the more tiles round it
// have its mark, by `clumping` each, which is what makes a shape round, and the dearer by `surcharge`.
void growth_widen(Draft *draft, Frontier *frontier, const uint16_t *marks, Tile claimed, int32_t clumping,
                  int32_t surcharge);

typedef struct ClumpPlan {
    int32_t tiles, clumps; // in all
    int32_t clumping;
    // Nothing grows nearer to a player's origin than this, and it thins out over the last four tiles. 0 for no limit.
    int32_t start_clearing;
    uint8_t *odds; // for each tile, the percent chance that a clump may take it; changed by the growing
} ClumpPlan;

// Grows the clumps of the item in hand, and leaves `draft->distances` above 0 on their tiles and 0 elsewhere.
void growth_make_clumps(Draft *draft, ClumpPlan plan);
