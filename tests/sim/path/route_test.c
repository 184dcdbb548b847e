#include "sim/path/closest.h"
#include "tests/sim/path/plain_map.h"

#include <criterion/criterion.h>
#include <string.h>

static RouteQuery query_for(const PlainMap *plain, Tile from, TileRect goal)
{
    const Point start = tile_centre(from);
    return (RouteQuery){.walker = plain->walker, .from = start, .goal = goal, .budget = route_budget(start, goal)};
}

static Route find(const PlainMap *plain, RouteQuery query)
{
    Route route;
    route_find(plain->map, plain->scratch, &query, &route);
    return route;
}

static bool ends_at(const Route *route, int32_t x, int32_t y)
{
    return route->count > 0 && tile_equal(route->waypoints[route->count - 1], tile_make(x, y));
}

typedef struct Trip {
    RouteOutcome outcome;
    Tile end;
    int64_t length;
    uint32_t legs, expansions;
    bool legal; // every line was clear, and every budget kept
} Trip;

// Walks each route to its end and asks again, as a unit does.
static Trip travel(const PlainMap *plain, RouteQuery query)
{
    Trip trip = {.outcome = ROUTE_PARTIAL, .legal = true};
    for (; trip.outcome == ROUTE_PARTIAL && trip.legs < 100; trip.legs++) {
        const Route route = find(plain, query);
        trip.legal &= route.expansions <= route_allowance(&query);
        for (uint32_t i = 0; i < route.count; i++) {
            const Point next = tile_centre(route.waypoints[i]);
            trip.legal &= plain_line_clear(plain, query.from, next, 0);
            trip.length += point_distance(query.from, next);
            query.from = next;
        }
        query.setbacks = route.setbacks;
        trip.outcome = route.outcome;
        trip.expansions += route.expansions;
    }
    trip.end = point_tile(query.from);
    return trip;
}

// What looking at every tile says of a goal.
typedef struct Expected {
    RouteOutcome outcome;
    int64_t gap_squared;
    int32_t cost; // of the cheapest tile at that gap
} Expected;

static Expected look_everywhere(const PlainMap *plain, const int32_t *costs, TileRect goal)
{
    Expected expected = {.gap_squared = INT64_MAX, .cost = NO_WAY};
    bool solid = true;
    for (int32_t i = 0; i < plain->width * plain->height; i++) {
        const Tile tile = tile_make(i % plain->width, i / plain->width);
        const int64_t gap = rect_distance_squared(goal, tile);
        solid &= gap > 0 || !plain_passable(plain, tile.x, tile.y);
        if (costs[i] != NO_WAY && gap <= expected.gap_squared) {
            expected.cost = gap < expected.gap_squared ? costs[i] : min_i32(expected.cost, costs[i]);
            expected.gap_squared = gap;
        }
    }
    expected.outcome = expected.gap_squared <= (solid ? 1 : 0) ? ROUTE_REACHES : ROUTE_CLOSEST;
    return expected;
}

static RouteQuery random_query(const PlainMap *plain, Tile start, Random *random)
{
    const Tile corner = plain_random_tile(plain, random);
    const int32_t side = (int32_t)random_below(random, 3);
    const Tile far = tile_make(min_i32(corner.x + side, plain->width - 1), min_i32(corner.y + side, plain->height - 1));
    RouteQuery query = query_for(plain, start, (TileRect){corner.x, corner.y, far.x, far.y});
    query.from = random_point_on(start, random);
    return query;
}

Test(route, ends_as_close_as_any_tile_can_whatever_the_budget)
{
    for (uint64_t seed = 0; seed < 64; seed++) {
        PlainMap plain = plain_random(seed);
        Random random = random_stream(seed, 5, 0, 0);
        const Tile start = plain_random_open_tile(&plain, &random);
        int32_t *costs = plain_costs(&plain, start, NULL);
        for (uint32_t i = 0; i < 20; i++) {
            RouteQuery query = random_query(&plain, start, &random);
            const bool starved = i % 2 == 0;
            query.budget = starved ? i : UINT32_MAX;
            const Expected expected = look_everywhere(&plain, costs, query.goal);
            const Trip trip = travel(&plain, query);
            // Starting off centre and heading straight for a rectangle's closest tile may each add part of a tile.
            const bool direct = trip.length <= (int64_t)expected.cost * COORD_ONE / COST_STRAIGHT + 2 * COORD_ONE;
            if (!trip.legal || trip.outcome != expected.outcome ||
                rect_distance_squared(query.goal, trip.end) != expected.gap_squared ||
                (!starved && trip.outcome == ROUTE_REACHES && !direct)) {
                cr_assert_fail("seed %u, query %u", (unsigned)seed, i);
            }
        }
        memory_free(costs);
        plain_free(&plain);
    }
}

static bool routes_equal(const Route *a, const Route *b)
{
    return a->outcome == b->outcome && a->expansions == b->expansions && a->setbacks == b->setbacks &&
           a->count == b->count && memcmp(a->waypoints, b->waypoints, a->count * sizeof *a->waypoints) == 0;
}

Test(route, is_the_same_on_a_fresh_map_as_after_any_history)
{
    enum {
        QUERIES = 40
    };
    for (uint64_t seed = 0; seed < 24; seed++) {
        PlainMap plain = plain_random(seed);
        Random random = random_stream(seed, 6, 0, 0);
        for (uint32_t i = 0; i < 400; i++) {
            const PlayerMask kinds[] = {0, 0, OPEN_TO_ALL, OPEN_TO_ALL, OPEN_TO_ALL, 2, 4};
            const PlayerMask access = kinds[random_below(&random, COUNT_OF(kinds))];
            plain_set(&plain, rect_of(plain_random_tile(&plain, &random)), access);
            plain_refresh(&plain);
        }
        RouteQuery queries[QUERIES];
        Route routes[QUERIES];
        for (uint32_t i = 0; i < QUERIES; i++) {
            queries[i] = random_query(&plain, plain_random_tile(&plain, &random), &random);
            routes[i] = find(&plain, queries[i]);
        }
        plain_build(&plain, 1);
        uint32_t different = 0;
        for (uint32_t i = QUERIES; i-- > 0;) {
            const Route fresh = find(&plain, queries[i]);
            different += !routes_equal(&fresh, &routes[i]);
        }
        cr_assert_eq(different, 0, "seed %u", (unsigned)seed);
        plain_free(&plain);
    }
}

static bool is_cordoned(const void *context, Tile tile)
{
    const TileRect *held = context;
    return rects_overlap(*held, rect_of(tile));
}

// Blocks them in the slow twin alone.
static void block_in_twin(const PlainMap *plain, TileRect held)
{
    for (int32_t i = 0; i < plain->width * plain->height; i++) {
        if (is_cordoned(&held, tile_make(i % plain->width, i / plain->width))) {
            plain->access[i] = 0;
        }
    }
}

Test(route, goes_round_a_cordon_if_any_way_does_and_else_through_it)
{
    uint32_t round = 0;
    uint32_t through = 0;
    for (uint64_t seed = 1; seed <= 200; seed++) {
        PlainMap plain = plain_random(seed);
        Random random = random_stream(seed, 7, 0, 0);
        const Tile from = plain_random_open_tile(&plain, &random);
        const Tile to = plain_random_open_tile(&plain, &random);
        const TileRect held = rect_grown(rect_of(tile_make((from.x + to.x) / 2, (from.y + to.y) / 2)), 4);
        if (!is_cordoned(&held, from) &&
            path_map_region(plain.map, plain.walker, from) == path_map_region(plain.map, plain.walker, to)) {
            block_in_twin(&plain, held);
            int32_t *costs = plain_costs(&plain, from, NULL);
            const bool has_way = costs[plain_index(&plain, to)] != NO_WAY;
            RouteQuery query = query_for(&plain, from, rect_of(to));
            query.cordon = (Cordon){is_cordoned, &held, rect_grown(held, 2)};
            const Trip trip = travel(&plain, query);
            cr_expect(trip.outcome == ROUTE_REACHES && tile_equal(trip.end, to), "seed %u", (uint32_t)seed);
            cr_expect_eq(trip.legal, has_way, "seed %u", (uint32_t)seed);
            round += has_way;
            through += !has_way;
            memory_free(costs);
        }
        plain_free(&plain);
    }
    cr_expect(round >= 30 && through >= 3, "%u went round, and %u through", round, through);
}

Test(route, cheap_answers_take_no_search)
{
    PlainMap plain = plain_begin(200, 200);
    plain_paint(&plain, (TileRect){120, 0, 199, 199}, SEA);
    plain_paint(&plain, (TileRect){170, 90, 180, 110}, LAND);
    plain_set(&plain, (TileRect){50, 50, 52, 52}, 0);
    plain_build(&plain, 1);
    const Tile start = tile_make(10, 51);

    const Route stay = find(&plain, query_for(&plain, start, rect_of(start)));
    cr_assert(stay.outcome == ROUTE_REACHES && stay.count == 0 && stay.expansions == 0);
    const Route line = find(&plain, query_for(&plain, start, (TileRect){100, 190, 100, 190}));
    cr_assert(line.outcome == ROUTE_REACHES && line.count == 1 && ends_at(&line, 100, 190) && line.expansions == 0);
    const Route house = find(&plain, query_for(&plain, start, (TileRect){50, 50, 52, 52}));
    cr_assert(house.outcome == ROUTE_REACHES && ends_at(&house, 49, 51) && house.expansions == 0);
    const Route island = find(&plain, query_for(&plain, start, (TileRect){175, 100, 175, 100}));
    cr_assert(island.outcome == ROUTE_CLOSEST && ends_at(&island, 119, 100) && island.expansions == 0);
    const Route ashore = find(&plain, query_for(&plain, tile_make(119, 100), (TileRect){175, 100, 175, 100}));
    cr_assert(ashore.outcome == ROUTE_CLOSEST && ashore.count == 0 && ashore.expansions == 0);
    const Route off_map = find(&plain, query_for(&plain, start, (TileRect){-9, 60, -9, 60}));
    cr_assert(off_map.outcome == ROUTE_CLOSEST && ends_at(&off_map, 0, 60) && off_map.expansions == 0);
    plain_free(&plain);
}

Test(route, leaves_a_blocked_tile_by_the_shortest_way)
{
    PlainMap plain = plain_begin(40, 40);
    plain_set(&plain, (TileRect){10, 10, 30, 30}, 0);
    plain_build(&plain, 1);
    const Route route = find(&plain, query_for(&plain, tile_make(20, 23), (TileRect){20, 2, 20, 2}));
    cr_assert(tile_equal(route.waypoints[0], tile_make(20, 31)));
    cr_assert(route.outcome == ROUTE_REACHES && ends_at(&route, 20, 2));

    plain_set(&plain, (TileRect){0, 0, 39, 39}, 0);
    plain_refresh(&plain);
    const Route nowhere = find(&plain, query_for(&plain, tile_make(20, 23), (TileRect){20, 2, 20, 2}));
    cr_assert(nowhere.outcome == ROUTE_CLOSEST && nowhere.count == 0);
    plain_free(&plain);
}

Test(route, only_friends_take_the_gate)
{
    const char *const rows[] = {"...#...", "...1...", "...#...", "...#...", "......."};
    PlainMap plain = plain_draw(rows, COUNT_OF(rows));
    cr_assert_eq(travel(&plain, query_for(&plain, tile_make(0, 1), (TileRect){6, 1, 6, 1})).length, 6 * COORD_ONE);
    plain.walker.player = 2;
    const Trip enemy = travel(&plain, query_for(&plain, tile_make(0, 1), (TileRect){6, 1, 6, 1}));
    cr_assert(enemy.legal && enemy.outcome == ROUTE_REACHES && enemy.length > 9 * COORD_ONE);
    plain_free(&plain);
}

Test(route, gets_out_of_a_dead_end_deeper_than_its_budget)
{
    PlainMap plain = plain_begin(160, 160);
    for (int32_t i = 0; i < 53 * 53; i++) {
        plain_set(&plain, rect_of(tile_make(i % 53 * 3 + i / 53 % 2, i / 53 * 3)), 0);
    }
    plain_set(&plain, (TileRect){10, 20, 140, 20}, 0);
    plain_set(&plain, (TileRect){10, 140, 140, 140}, 0);
    plain_set(&plain, (TileRect){140, 20, 140, 140}, 0);
    plain_build(&plain, 1);
    const RouteQuery query = query_for(&plain, tile_make(137, 80), (TileRect){143, 80, 143, 80});
    cr_assert_eq(query.budget, 256 + 6 * 64);
    cr_assert_eq(find(&plain, query).outcome, ROUTE_PARTIAL);
    const Trip trip = travel(&plain, query);
    cr_assert(trip.legal && trip.outcome == ROUTE_REACHES && tile_equal(trip.end, tile_make(143, 80)));
    cr_assert_lt(trip.length, 400 * COORD_ONE);
    plain_free(&plain);
}

static uint32_t one_on_each_tile(const void *context, Tile tile)
{
    return rect_distance_squared(*(const TileRect *)context, tile) == 0;
}

static Route find_past_crowd(TileRect crowd, Tile from, Tile to)
{
    PlainMap plain = plain_begin(64, 64);
    plain_build(&plain, 1);
    RouteQuery query = query_for(&plain, from, rect_of(to));
    query.crowds = (Crowds){one_on_each_tile, &crowd};
    const Route route = find(&plain, query);
    plain_free(&plain);
    cr_assert(route.outcome == ROUTE_REACHES && ends_at(&route, to.x, to.y));
    return route;
}

Test(route, goes_round_standing_bodies_when_short_but_not_when_long)
{
    const TileRect crowd = {29, 29, 31, 31};
    const Route round = find_past_crowd(crowd, tile_make(24, 30), tile_make(36, 30));
    cr_assert(round.count > 1 && round.count <= 3 && abs_i32(round.waypoints[0].y - 30) == 2);
    cr_assert_lt(round.expansions, 100);
    cr_assert_eq(find_past_crowd(crowd, tile_make(10, 30), tile_make(50, 30)).count, 1);
}

Test(route, walks_straight_into_a_big_crowd_at_its_goal)
{
    cr_assert_eq(find_past_crowd((TileRect){24, 24, 36, 36}, tile_make(16, 27), tile_make(30, 30)).expansions, 0);
    const Route small = find_past_crowd((TileRect){28, 28, 32, 32}, tile_make(16, 27), tile_make(30, 30));
    cr_assert(small.expansions > 0 && small.expansions < 400, "%u", small.expansions);
}
