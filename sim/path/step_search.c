#include "sim/path/crowds.h"
#include "sim/path/search.h"

void search_by_steps(Search *search, const Crowds *crowds)
{
    const PassBits bits = bit_rows_bits(&search->ground.view->open);
    Tile tile;
    while (search_next(search, &tile)) {
        const uint32_t so_far = search_node(search, tile)->cost;
        for (uint32_t steps = legal_steps(open_neighbours(bits, tile)); steps != 0; steps &= steps - 1) {
            const Heading heading = (Heading)lowest_bit(steps);
            const Tile next = tile_step(tile, heading, 1);
            uint32_t cost = so_far + (heading_is_diagonal(heading) ? COST_DIAGONAL : COST_STRAIGHT);
            // Asking about the crowd is the dear part, so a step that is no better even without it stops here.
            if (!search_improves(search, next, cost)) {
                continue;
            }
            cost += crowd_cost(crowds, next);
            if (search_improves(search, next, cost)) {
                search_reach(search, next, cost, tile, heading);
            }
        }
    }
}
