// The grid tools against their slow and obvious twins.
#include "sim/mapgen/grid.h"

#include "core/check.h"

#include <criterion/criterion.h>

enum {
    SIDE = 23,
    TILES = SIDE * SIDE
};

Test(mapgen_grid, spreading_gives_the_least_value_plus_span)
{
    for (uint32_t seed = 0; seed < 12; seed++) {
        Random random = random_stream(seed, 0, 0, 0);
        uint16_t before[TILES];
        uint16_t after[TILES];
        for (int32_t i = 0; i < TILES; i++) {
            before[i] = (uint16_t)(random_below(&random, 200) < seed ? random_below(&random, 6) : GRID_FAR);
            after[i] = before[i];
        }
        grid_spread(SIDE, after);
        int32_t wrong = 0;
        for (int32_t i = 0; i < TILES; i++) {
            int32_t least = GRID_FAR;
            for (int32_t j = 0; j < TILES; j++) {
                least = min_i32(least, before[j] + grid_span(grid_tile(SIDE, i), grid_tile(SIDE, j)));
            }
            wrong += after[i] != least;
        }
        cr_assert_eq(wrong, 0, "seed %u", seed);
    }
}

// Lets every open tile take the lowest number of its open neighbours, until nothing changes.
static void settle_numbers(const uint32_t *open, int32_t *numbers)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t i = 0; i < TILES * DIRECTION_COUNT; i++) {
            int32_t from = i / DIRECTION_COUNT;
            Tile next = grid_step(grid_tile(SIDE, from), (uint32_t)i, 1);
            int32_t to = grid_index(SIDE, next);
            if (grid_holds(SIDE, next) && open[from] != 0 && open[to] != 0 && numbers[to] < numbers[from]) {
                numbers[from] = numbers[to];
                changed = true;
            }
        }
    }
}

Test(mapgen_grid, regions_are_the_tiles_joined_by_edges)
{
    Random random = random_stream(5, 0, 0, 0);
    uint32_t labels[TILES];
    int32_t numbers[TILES];
    for (int32_t i = 0; i < TILES; i++) {
        labels[i] = random_below(&random, 100) < 58;
        numbers[i] = labels[i] != 0 ? i : -1;
    }
    settle_numbers(labels, numbers);
    grid_label_regions(SIDE, labels);
    int32_t wrong = 0;
    for (int32_t i = 0; i < TILES * TILES; i++) {
        wrong += (labels[i / TILES] == labels[i % TILES]) != (numbers[i / TILES] == numbers[i % TILES]);
    }
    cr_assert_eq(wrong, 0);
}

Test(mapgen_grid, a_shuffle_gives_every_tile_once)
{
    const TileRect rects[] = {{4, 4, 4, 4}, {0, 0, 1, 0}, {3, 2, 6, 5}, {5, 0, 5, 16}, {0, 0, SIDE - 1, SIDE - 1}};
    Random random = random_stream(1, 0, 0, 0);
    for (size_t i = 0; i < COUNT_OF(rects); i++) {
        bool seen[TILES] = {0};
        int32_t count = 0;
        Shuffle shuffle = shuffle_start(rects[i], &random);
        for (Tile tile; shuffle_next(&shuffle, &tile); count++) {
            cr_assert(tile.x >= rects[i].x0 && tile.x <= rects[i].x1 && tile.y >= rects[i].y0 && tile.y <= rects[i].y1);
            cr_assert_not(seen[grid_index(SIDE, tile)]);
            seen[grid_index(SIDE, tile)] = true;
        }
        cr_assert_eq(count, grid_area(rects[i]));
    }
}

Test(mapgen_grid, a_shuffle_favours_no_tile)
{
    Random random = random_stream(2, 0, 0, 0);
    int32_t firsts[25] = {0};
    for (int32_t round = 0; round < 25000; round++) {
        Shuffle shuffle = shuffle_start((TileRect){0, 0, 4, 4}, &random);
        Tile tile = {0};
        (void)shuffle_next(&shuffle, &tile);
        firsts[grid_index(5, tile)]++;
    }
    for (size_t i = 0; i < COUNT_OF(firsts); i++) {
        cr_assert(firsts[i] > 850 && firsts[i] < 1150, "%d", firsts[i]);
    }
}

Test(mapgen_grid, a_frontier_gives_the_cheapest_and_then_the_lowest_index)
{
    Random random = random_stream(3, 0, 0, 0);
    Frontier frontier = {0};
    uint64_t costs[TILES] = {0}; // 0 for a tile that is not in it
    for (int32_t next = 0; next < TILES || frontier.count > 0;) {
        if (next < TILES && (frontier.count == 0 || random_below(&random, 3) > 0)) {
            costs[next] = 1 + random_below(&random, 40);
            frontier_push(&frontier, costs[next], next);
            next++;
            continue;
        }
        int32_t best = -1;
        for (int32_t i = 0; i < TILES; i++) {
            best = costs[i] != 0 && (best < 0 || costs[i] < costs[best]) ? i : best;
        }
        uint64_t cost = 0;
        int32_t taken = frontier_pop(&frontier, &cost);
        cr_assert(taken == best && cost == costs[taken]);
        costs[taken] = 0;
    }
    LIST_FREE(&frontier);
}
