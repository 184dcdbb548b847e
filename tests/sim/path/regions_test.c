#include "core/check.h"
#include "core/memory.h"
#include "tests/sim/path/plain_map.h"

#include <criterion/criterion.h>

static Region region_at(const PlainMap *plain, int32_t x, int32_t y)
{
    return path_map_region(plain->map, plain->walker, tile_make(x, y));
}

// Marks the tiles joined to `first` by a plain flood, and tells whether they all have its region.
static bool flood_agrees(const PlainMap *plain, Tile first, bool *seen, Tile *stack)
{
    const Region region = region_at(plain, first.x, first.y);
    bool agrees = true;
    uint32_t count = 0;
    stack[count++] = first;
    seen[plain_index(plain, first)] = true;
    while (count > 0) {
        const Tile tile = stack[--count];
        agrees &= region_at(plain, tile.x, tile.y) == region;
        for (int32_t way = 1; way < 9; way += 2) {
            const Tile next = tile_make(tile.x + way % 3 - 1, tile.y + way / 3 - 1);
            if (plain_passable(plain, next.x, next.y) && !seen[plain_index(plain, next)]) {
                seen[plain_index(plain, next)] = true;
                stack[count++] = next;
            }
        }
    }
    return agrees;
}

static bool regions_match_floods(const PlainMap *plain)
{
    const size_t tiles = (size_t)plain->width * (size_t)plain->height;
    bool *seen = memory_alloc(tiles, sizeof *seen);
    bool *taken = memory_alloc(tiles + 2, sizeof *taken);
    Tile *stack = memory_alloc(tiles, sizeof *stack);
    bool match = true;
    for (int32_t i = 0; i < (int32_t)tiles; i++) {
        const Tile tile = tile_make(i % plain->width, i / plain->width);
        const Region region = region_at(plain, tile.x, tile.y);
        const bool passable = plain_passable(plain, tile.x, tile.y);
        const Tile near = tile_make((tile.x + i % 5) % plain->width, (tile.y + i % 3) % plain->height);
        match &=
            path_map_same_region(plain->map, plain->walker, tile, near) == (region_at(plain, near.x, near.y) == region);
        match &= (region != 0) == passable && path_map_passable(plain->map, plain->walker, tile) == passable;
        if (passable && !seen[i]) {
            match &= !taken[region] && flood_agrees(plain, tile, seen, stack);
            taken[region] = true;
        }
    }
    memory_free(seen);
    memory_free(taken);
    memory_free(stack);
    return match;
}

static void change_at_random(PlainMap *plain, Random *random)
{
    const PlayerMask kinds[] = {0, 0, 0, OPEN_TO_ALL, OPEN_TO_ALL, OPEN_TO_ALL, OPEN_TO_ALL, 2, 6};
    const Tile corner = plain_random_tile(plain, random);
    const int32_t length = (int32_t)random_below(random, 12);
    const bool upright = random_below(random, 2) == 0;
    const Tile far = tile_make(corner.x + (upright ? 0 : length), corner.y + (upright ? length : 0));
    plain_set(plain, (TileRect){corner.x, corner.y, far.x, far.y}, kinds[random_below(random, COUNT_OF(kinds))]);
}

Test(regions, equal_a_plain_flood_for_each_player_through_any_changes)
{
    for (uint64_t seed = 0; seed < 24; seed++) {
        PlainMap plain = plain_random(seed);
        Random random = random_stream(seed, 1, 0, 0);
        for (uint32_t round = 0; round < 45; round++) {
            // Now and then, enough at once for the layer to start afresh.
            for (uint32_t i = round % 20 == 19 ? 300 : random_below(&random, 8); i > 0; i--) {
                change_at_random(&plain, &random);
            }
            plain_refresh(&plain);
            plain.walker.player = (PlayerId)(1 + round % 3);
            cr_assert(regions_match_floods(&plain), "seed %u, round %u", (unsigned)seed, round);
        }
        plain_free(&plain);
    }
}

Test(regions, a_gate_joins_its_two_sides_for_those_it_opens_for)
{
    const char *const rows[] = {"..#..#..", "..1..2..", "..#..#.."};
    PlainMap plain = plain_draw(rows, COUNT_OF(rows));
    cr_assert_eq(region_at(&plain, 0, 0), region_at(&plain, 3, 0));
    cr_assert_neq(region_at(&plain, 0, 0), region_at(&plain, 7, 0));
    cr_assert_eq(region_at(&plain, 5, 1), 0);
    cr_assert_not(pass_bits_test(path_map_bits(plain.map, plain.walker.layer), 2, 1));

    plain_set(&plain, (TileRect){5, 1, 5, 1}, player_bit(1) | player_bit(2));
    plain_refresh(&plain);
    cr_assert_eq(region_at(&plain, 0, 0), region_at(&plain, 7, 0));
    plain.walker.player = 3;
    cr_assert_neq(region_at(&plain, 3, 0), region_at(&plain, 7, 0));
    plain_free(&plain);
}

static uint64_t work_to_set(PlainMap *plain, TileRect rect, PlayerMask access)
{
    const uint64_t before = path_map_stats(plain->map, plain->walker.layer).region_work;
    plain_set(plain, rect, access);
    plain_refresh(plain);
    return path_map_stats(plain->map, plain->walker.layer).region_work - before;
}

Test(regions, a_change_costs_what_it_encloses_however_large_the_map)
{
    PlainMap plain = plain_begin(452, 452);
    plain_build(&plain, 1);
    cr_assert_eq(work_to_set(&plain, (TileRect){200, 200, 201, 201}, 0), 4);
    cr_assert_eq(work_to_set(&plain, (TileRect){200, 200, 200, 200}, OPEN_TO_ALL), 1);
    cr_assert_eq(work_to_set(&plain, (TileRect){200, 200, 200, 200}, OPEN_TO_ALL), 0);

    work_to_set(&plain, (TileRect){100, 100, 121, 100}, 0);
    work_to_set(&plain, (TileRect){100, 121, 121, 121}, 0);
    cr_assert_lt(work_to_set(&plain, (TileRect){100, 101, 100, 120}, 0), 20 + 100, "joining two walls");
    cr_assert_lt(work_to_set(&plain, (TileRect){121, 101, 121, 120}, 0), 20 * 20 + 100, "closing the yard");
    cr_assert_neq(region_at(&plain, 110, 110), region_at(&plain, 0, 0));
    cr_assert_lt(work_to_set(&plain, (TileRect){121, 110, 121, 110}, OPEN_TO_ALL), 20 * 20 + 100, "breaching it");
    cr_assert_eq(region_at(&plain, 110, 110), region_at(&plain, 0, 0));
    plain_free(&plain);
}

Test(regions, a_rectangle_is_touched_from_its_edges_and_corners)
{
    const char *const rows[] = {".#..", "####", "####"};
    PlainMap plain = plain_draw(rows, COUNT_OF(rows));
    const Region corner = region_at(&plain, 0, 0);
    cr_assert(path_map_touches(plain.map, plain.walker, corner, (TileRect){1, 1, 3, 2}));
    cr_assert_not(path_map_touches(plain.map, plain.walker, corner, (TileRect){2, 0, 3, 2}));
    cr_assert_not(path_map_touches(plain.map, plain.walker, 0, (TileRect){0, 2, 3, 2}));
    plain_free(&plain);
}
