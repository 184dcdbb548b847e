#include "sim/path/crowds.h"
#include "sim/path/search.h"
#include "tests/sim/path/plain_map.h"

#include <criterion/criterion.h>
#include <string.h>

// Walks the trail step by step. Gives NO_WAY if it bends between two of its tiles, or cuts a corner.
static int32_t walked_cost(const PlainMap *plain, GridRoute trail, const Crowds *crowds)
{
    int32_t cost = 0;
    for (uint32_t i = 1; i < trail.count; i++) {
        Tile at = trail.tiles[i - 1];
        const int32_t dx = clamp_i32(trail.tiles[i].x - at.x, -1, 1);
        const int32_t dy = clamp_i32(trail.tiles[i].y - at.y, -1, 1);
        for (; !tile_equal(at, trail.tiles[i]); at = tile_make(at.x + dx, at.y + dy)) {
            if (!plain_passable(plain, at.x + dx, at.y + dy) || !plain_passable(plain, at.x + dx, at.y) ||
                !plain_passable(plain, at.x, at.y + dy)) {
                return NO_WAY;
            }
            cost += dx != 0 && dy != 0 ? COST_DIAGONAL : COST_STRAIGHT;
            cost += (int32_t)crowd_cost(crowds, tile_make(at.x + dx, at.y + dy));
        }
    }
    return cost;
}

static int32_t cheapest_in(const PlainMap *plain, const int32_t *costs, const SearchGoal *goal)
{
    int32_t cheapest = NO_WAY;
    for (int32_t y = max_i32(goal->rect.y0 - 1, 0); y <= min_i32(goal->rect.y1 + 1, plain->height - 1); y++) {
        for (int32_t x = max_i32(goal->rect.x0 - 1, 0); x <= min_i32(goal->rect.x1 + 1, plain->width - 1); x++) {
            cheapest = goal_contains(goal, tile_make(x, y)) ? min_i32(cheapest, costs[y * plain->width + x]) : cheapest;
        }
    }
    return cheapest;
}

static SearchGoal random_goal(const PlainMap *plain, Random *random)
{
    const Tile corner = plain_random_tile(plain, random);
    const int32_t side = (int32_t)random_below(random, 4);
    const Tile far = tile_make(min_i32(corner.x + side, plain->width - 1), min_i32(corner.y + side, plain->height - 1));
    return (SearchGoal){{corner.x, corner.y, far.x, far.y}, (int32_t)random_below(random, 2)};
}

static uint32_t scattered_bodies(const void *context, Tile tile)
{
    (void)context;
    return random_mix((uint64_t)tile.x * 1024 + (uint64_t)tile.y) % 16 < 3 ? (uint32_t)tile.x % 4 : 0;
}

// By jumps if there are no crowds, and otherwise by steps.
static void expect_cheapest_trails(uint64_t seed, const Crowds *crowds, uint32_t goals)
{
    PlainMap plain = plain_random(seed);
    Random random = random_stream(seed, 3, 0, 0);
    const WalkerGround ground = ground_of(plain.map, plain.walker);
    const Tile start = plain_random_open_tile(&plain, &random);
    int32_t *costs = plain_costs(&plain, start, crowds);
    for (uint32_t i = 0; i < goals; i++) {
        const SearchGoal goal = random_goal(&plain, &random);
        const int32_t cheapest = cheapest_in(&plain, costs, &goal);
        if (cheapest == NO_WAY) {
            continue;
        }
        Search search;
        search_begin(&search, &ground, plain.scratch, start, goal, UINT32_MAX);
        if (crowds->standing == NULL) {
            search_by_jumps(&search);
        } else {
            search_by_steps(&search, crowds);
        }
        const GridRoute trail = search_trail(&search);
        const int32_t walked = walked_cost(&plain, trail, crowds);
        if (!tile_equal(trail.tiles[0], start) || !goal_contains(&goal, trail.tiles[trail.count - 1]) ||
            walked != cheapest || trail.cost != (uint32_t)cheapest) {
            cr_assert_fail("seed %u, goal %u: walked %d of %d", (unsigned)seed, i, walked, cheapest);
        }
    }
    memory_free(costs);
    plain_free(&plain);
}

Test(search, jumps_find_the_shortest_way_to_any_rectangle)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        expect_cheapest_trails(seed, &(Crowds){0}, 40);
    }
}

Test(long_search, jumps_find_the_shortest_way_on_thousands_of_maps)
{
    for (uint64_t seed = 100; seed < 3000; seed++) {
        expect_cheapest_trails(seed, &(Crowds){0}, 60);
    }
}

Test(search, steps_find_the_cheapest_way_through_crowds)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        expect_cheapest_trails(seed, &(Crowds){.standing = scattered_bodies}, 12);
    }
}

Test(search, the_estimate_never_overestimates)
{
    uint32_t helped = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        PlainMap plain = plain_random(seed);
        Random random = random_stream(seed, 4, 0, 0);
        const WalkerGround ground = ground_of(plain.map, plain.walker);
        const Tile goal = plain_random_open_tile(&plain, &random);
        int32_t *costs = plain_costs(&plain, goal, NULL);
        Search search;
        search_begin(&search, &ground, plain.scratch, goal, (SearchGoal){rect_of(goal), 0}, 0);
        Search unaided = search;
        unaided.ground.landmarks = NULL;
        uint32_t over = 0;
        for (int32_t i = 0; i < plain.width * plain.height; i++) {
            const Tile tile = tile_make(i % plain.width, i / plain.width);
            over += search_estimate(&search, tile) > (uint32_t)costs[i];
            helped += costs[i] != NO_WAY && search_estimate(&search, tile) > search_estimate(&unaided, tile);
        }
        cr_assert_eq(over, 0, "seed %u", (unsigned)seed);
        memory_free(costs);
        plain_free(&plain);
    }
    cr_assert_gt(helped, 10000);
}

// Lanes one tile wide, joined at alternate ends.
static PlainMap serpentine(int32_t side, uint32_t threads)
{
    PlainMap plain = plain_begin(side, side);
    for (int32_t y = 1; y < side; y += 2) {
        const Tile first = tile_make(y % 4 == 1 ? 0 : 1, y);
        plain_paint(&plain, (TileRect){first.x, first.y, (int16_t)(first.x + side - 2), first.y}, SEA);
    }
    plain_build(&plain, threads);
    return plain;
}

Test(search, a_route_too_long_for_the_landmarks_is_still_the_shortest)
{
    PlainMap plain = serpentine(101, 1);
    const GridRoute route =
        route_find_on_grid(plain.map, plain.scratch, plain.walker, tile_make(0, 0), tile_make(100, 100));
    cr_assert_eq(route.cost, (51 * 100 + 100) * COST_STRAIGHT);
    cr_assert_eq(route.count, 2 * 51);
    plain_free(&plain);
}

Test(long_search, a_maze_over_the_whole_of_the_largest_map_is_solved)
{
    PlainMap plain = serpentine(MAX_MAP_SIDE, 1);
    const GridRoute route =
        route_find_on_grid(plain.map, plain.scratch, plain.walker, tile_make(0, 0), tile_make(0, 1022));
    cr_assert_eq(route.cost, (512 * 1023 + 1022) * COST_STRAIGHT);
    plain_free(&plain);
}

Test(search, landmarks_are_the_same_at_any_thread_count)
{
    PlainMap alone = serpentine(61, 1);
    PlainMap together = serpentine(61, 3);
    const LandmarkDistances *expected = ground_of(alone.map, alone.walker).landmarks;
    const LandmarkDistances *made = ground_of(together.map, together.walker).landmarks;
    cr_assert(expected != NULL && made != NULL && memcmp(expected, made, sizeof *made * 61 * 61) == 0);
    plain_free(&alone);
    plain_free(&together);
}

Test(search, an_open_coast_has_no_landmarks)
{
    PlainMap plain = plain_begin(100, 100);
    plain_paint(&plain, (TileRect){80, 0, 99, 99}, SEA);
    plain_paint(&plain, (TileRect){77, 40, 80, 45}, SEA);
    plain_build(&plain, 1);
    cr_assert_not(path_map_stats(plain.map, plain.walker.layer).has_landmarks);
    plain_free(&plain);
}

Test(search, scratch_survives_its_stamp_wrapping)
{
    const char *const rows[] = {"......", ".####.", "....#.", "###.#.", "....#."};
    PlainMap plain = plain_draw(rows, COUNT_OF(rows));
    const Tile inner = tile_make(0, 4);
    const Tile outer = tile_make(5, 4);
    cr_assert_eq(route_find_on_grid(plain.map, plain.scratch, plain.walker, inner, outer).cost, 19 * COST_STRAIGHT);
    // These leave the first search's marks in place, until its stamp comes round again.
    for (uint32_t i = 1; i < UINT16_MAX; i++) {
        route_find_on_grid(plain.map, plain.scratch, plain.walker, inner, inner);
    }
    for (uint32_t i = 0; i < 3; i++) {
        cr_assert_eq(route_find_on_grid(plain.map, plain.scratch, plain.walker, outer, inner).cost, 19 * COST_STRAIGHT);
    }
    plain_free(&plain);
}

Test(search, a_full_open_list_drops_only_stale_keys)
{
    PlainMap plain = plain_begin(2, 2);
    plain_build(&plain, 1);
    const WalkerGround ground = ground_of(plain.map, plain.walker);
    Search search;
    search_begin(&search, &ground, plain.scratch, tile_make(0, 0), (SearchGoal){{1, 1, 1, 1}, 0}, UINT32_MAX);
    search_reach(&search, tile_make(0, 1), 500, search.start, 0);
    for (uint32_t cost = 900; cost >= 100; cost -= 100) {
        search_reach(&search, tile_make(1, 0), cost, search.start, 0);
    }
    const Tile order[] = {{0, 0}, {1, 0}, {0, 1}};
    Tile tile;
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        cr_assert(search_next(&search, &tile) && tile_equal(tile, order[i]));
    }
    cr_assert_not(search_next(&search, &tile));
    plain_free(&plain);
}
