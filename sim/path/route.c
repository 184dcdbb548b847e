#include "sim/path/route.h"

#include "sim/path/crowds.h"
#include "sim/path/line.h"
#include "sim/path/search.h"

enum {
    SHORT_BUDGET_BASE = 256,
    SHORT_BUDGET_PER_TILE = 64,
    LONG_BUDGET = 20000,
    // A short route that takes a long way round keeps this part of its budget for jumping there.
    DETOUR_BUDGET_SHARE = 4,
    // Enough that even a budget of 1 has grown to cover every tile of the largest map.
    MAX_SETBACKS = 10,
    // After this many, which of equally close tiles stands in for a goal no longer depends on where the walker is.
    SETBACKS_TO_FIX_TARGET = 4
};

static const Crowds no_crowds = {0};

static int32_t tiles_to(Tile tile, TileRect rect)
{
    return max_i32(span_gap(tile.x, rect.x0, rect.x1), span_gap(tile.y, rect.y0, rect.y1));
}

uint32_t route_budget(Point from, TileRect goal)
{
    const int32_t tiles = tiles_to(point_tile(from), goal);
    return (uint32_t)(tiles < SHORT_ROUTE_TILES ? SHORT_BUDGET_BASE + SHORT_BUDGET_PER_TILE * tiles : LONG_BUDGET);
}

static uint32_t grown_budget(const RouteQuery *query)
{
    const int64_t growth = INT64_C(1) << (2 * min_u32(query->setbacks, MAX_SETBACKS));
    return (uint32_t)min_i64(max_u32(query->budget, 1) * growth, (int64_t)MAX_MAP_SIDE * MAX_MAP_SIDE);
}

uint32_t route_allowance(const RouteQuery *query)
{
    return grown_budget(query) + (query->cordon.holds != NULL ? LONG_BUDGET : 0);
}

// A query once its ends are settled.
typedef struct Journey {
    WalkerGround ground;
    Point from; // on `start`
    Tile start;
    SearchGoal goal;
    Tile target; // the goal's tile that looks closest
    const Crowds *crowds;
} Journey;

// Gives false if the layer has no passable tile.
static bool settle_start(Journey *journey, Point from, Route *route)
{
    const BitRows *open = &journey->ground.view->open;
    journey->from =
        (Point){clamp_i32(from.x, 0, open->width * COORD_ONE - 1), clamp_i32(from.y, 0, open->height * COORD_ONE - 1)};
    journey->start = point_tile(journey->from);
    if (bit_rows_test(open, journey->start.x, journey->start.y)) {
        return true;
    }
    if (!closest_passable(open, journey->from, &journey->start)) {
        return false;
    }
    journey->from = tile_centre(journey->start);
    route->waypoints[route->count++] = journey->start;
    return true;
}

static bool is_solid(const BitRows *open, TileRect rect)
{
    for (int32_t y = rect.y0; y <= rect.y1; y++) {
        if (bit_rows_find(open, rect.x0, rect.x1, y, true) <= rect.x1) {
            return false;
        }
    }
    return true;
}

static RouteOutcome settle_goal(Journey *journey, TileRect wanted, uint8_t setbacks)
{
    const BitRows *open = &journey->ground.view->open;
    const TileRect rect = rect_onto_map(open, wanted);
    const Region region = ground_region(&journey->ground, journey->start);
    Tile target = closest_reachable(&journey->ground, region, journey->start, rect);
    const int64_t gap = rect_distance_squared(rect, target);
    const bool on_map = wanted.x1 >= 0 && wanted.y1 >= 0 && wanted.x0 < open->width && wanted.y0 < open->height;
    journey->target = target;
    if (on_map && (gap == 0 || (gap == 1 && is_solid(open, rect)))) {
        journey->goal = (SearchGoal){rect, (int32_t)gap};
        return ROUTE_REACHES;
    }
    if (setbacks >= SETBACKS_TO_FIX_TARGET) {
        journey->target = target = closest_reachable(&journey->ground, region, tile_make(rect.x0, rect.y0), rect);
    }
    journey->goal = (SearchGoal){rect_of_tile(target), 0};
    return ROUTE_CLOSEST;
}

// Whether to go straight to the target. Otherwise leaves `crowds` as the search should see them.
static bool can_go_straight(Journey *journey)
{
    const BitRows *open = &journey->ground.view->open;
    const Point to = tile_centre(journey->target);
    const bool roomy = line_is_roomy(open, journey->from, to);
    if (roomy && crowd_cost_along(journey->crowds, journey->from, to) == 0) {
        return true;
    }
    if (journey->crowds->standing != NULL && crowd_is_big(journey->crowds, open, journey->target)) {
        journey->crowds = &no_crowds;
        return roomy;
    }
    return false;
}

// The furthest tile of the trail, from `next` on, before the first that has no roomy line from `from`, or whose line
// crosses more of a crowd than the trail does.
static uint32_t furthest_in_sight(const Journey *journey, const GridRoute *trail, Point from, uint32_t next)
{
    uint32_t trail_crowd = 0;
    for (; next + 1 < trail->count; next++) {
        const Point to = tile_centre(trail->tiles[next + 1]);
        trail_crowd += crowd_cost(journey->crowds, trail->tiles[next]);
        if (!line_is_roomy(&journey->ground.view->open, from, to) ||
            crowd_cost_along(journey->crowds, from, to) > trail_crowd) {
            break;
        }
    }
    return next;
}

// Gives false if the waypoints ran out.
static bool straighten(const Journey *journey, const GridRoute *trail, Route *route)
{
    Point from = journey->from;
    for (uint32_t next = 1; next < trail->count; next++) {
        if (route->count == MAX_WAYPOINTS) {
            return false;
        }
        next = furthest_in_sight(journey, trail, from, next);
        route->waypoints[route->count++] = trail->tiles[next];
        from = tile_centre(trail->tiles[next]);
    }
    return true;
}

// Only a whole route by steps counts, since the first part of one could lead somewhere that jumps would lead back from.
static bool find_by_steps(const Journey *journey, PathScratch *scratch, uint32_t budget, Route *route)
{
    Search search;
    search_begin(&search, &journey->ground, scratch, journey->start, journey->goal, budget);
    search_by_steps(&search, journey->crowds);
    route->expansions += search.expansions;
    if (!search.arrived) {
        return false;
    }
    const uint32_t count = route->count;
    const GridRoute trail = search_trail(&search);
    const bool whole = straighten(journey, &trail, route);
    route->count = whole ? route->count : count;
    return whole;
}

// A journey ends because each partial route either is the first part of a shortest one to a fixed goal, and so leaves
// less to walk, or is a setback. After a few of those no budget runs out and no goal moves.
static void find_by_jumps(const Journey *journey, PathScratch *scratch, uint32_t budget, Route *route)
{
    Search search;
    search_begin(&search, &journey->ground, scratch, journey->start, journey->goal, budget);
    search_by_jumps(&search);
    route->expansions += search.expansions;
    const GridRoute trail = search_trail(&search);
    if (straighten(journey, &trail, route) && search.arrived) {
        return;
    }
    if ((!search.arrived || route->outcome == ROUTE_CLOSEST) && route->setbacks < MAX_SETBACKS) {
        route->setbacks++;
    }
    route->outcome = ROUTE_PARTIAL;
}

// Gives false if the cordon holds no tile that matters.
static bool close_cordon(const Journey *journey, const Cordon *cordon, View *view)
{
    const View *plain = journey->ground.view;
    const TileRect area = rect_onto_map(&plain->open, cordon->area);
    bool any = false;
    for (int32_t y = area.y0; y <= area.y1; y++) {
        for (int32_t x = area.x0; x <= area.x1; x++) {
            const Tile tile = tile_make(x, y);
            if (tile_equal(tile, journey->start) || !cordon->holds(cordon->context, tile)) {
                continue;
            }
            if (!any) {
                view_copy_tiles(view, plain);
                any = true;
            }
            view_set(view, tile, false);
        }
    }
    return any;
}

// Regions know nothing of a cordon, so this search may find no way. Landmarks still never overestimate.
static bool find_round_cordon(Journey journey, const Cordon *cordon, PathScratch *scratch, Route *route)
{
    if (cordon->holds == NULL || !close_cordon(&journey, cordon, &scratch->cordoned)) {
        return false;
    }
    Search search;
    search_begin(&search, &journey.ground, scratch, journey.start, journey.goal, LONG_BUDGET);
    search.ground.view = journey.ground.view = &scratch->cordoned;
    search_by_jumps(&search);
    route->expansions += search.expansions;
    if (!search.arrived) {
        return false;
    }
    const GridRoute trail = search_trail(&search);
    if (!straighten(&journey, &trail, route)) {
        route->outcome = ROUTE_PARTIAL;
    }
    return true;
}

void route_find(const PathMap *map, PathScratch *scratch, const RouteQuery *query, Route *route)
{
    *route = (Route){.outcome = ROUTE_CLOSEST, .setbacks = query->setbacks};
    Journey journey = {.ground = ground_of(map, query->walker), .crowds = &no_crowds};
    if (!settle_start(&journey, query->from, route)) {
        return;
    }
    route->outcome = settle_goal(&journey, query->goal, query->setbacks);
    if (goal_contains(&journey.goal, journey.start) || find_round_cordon(journey, &query->cordon, scratch, route)) {
        return;
    }
    const bool is_short = tiles_to(journey.start, journey.goal.rect) < SHORT_ROUTE_TILES;
    journey.crowds = is_short ? &query->crowds : &no_crowds;
    if (can_go_straight(&journey)) {
        route->waypoints[route->count++] = journey.target;
        return;
    }
    const uint32_t budget = grown_budget(query);
    const uint32_t spent_before = route->expansions;
    const uint32_t step_budget =
        min_u32(budget - budget / DETOUR_BUDGET_SHARE, route_budget(journey.from, journey.goal.rect));
    if (is_short && find_by_steps(&journey, scratch, step_budget, route)) {
        return;
    }
    journey.crowds = &no_crowds;
    find_by_jumps(&journey, scratch, budget - (route->expansions - spent_before), route);
}

static int32_t sign(int32_t value)
{
    return (value > 0) - (value < 0);
}

static bool goes_straight_on(Tile before, Tile tile, Tile after)
{
    return sign(tile.x - before.x) == sign(after.x - tile.x) && sign(tile.y - before.y) == sign(after.y - tile.y);
}

GridRoute route_find_on_grid(const PathMap *map, PathScratch *scratch, Walker walker, Tile from, Tile to)
{
    const Region region = path_map_region(map, walker, from);
    if (region == 0 || region != path_map_region(map, walker, to)) {
        return (GridRoute){0};
    }
    const WalkerGround ground = ground_of(map, walker);
    Search search;
    search_begin(&search, &ground, scratch, from, (SearchGoal){rect_of_tile(to), 0}, UINT32_MAX);
    search_by_jumps(&search);
    CHECK(search.arrived);

    GridRoute route = search_trail(&search);
    Tile *turns = scratch->trail + (scratch->tiles - route.count);
    uint32_t count = 1;
    for (uint32_t i = 1; i < route.count; i++) {
        if (i + 1 == route.count || !goes_straight_on(turns[count - 1], turns[i], turns[i + 1])) {
            turns[count++] = turns[i];
        }
    }
    route.count = count;
    return route;
}
