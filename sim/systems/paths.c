#include "sim/systems/paths.h"

#include "sim/map/bodies.h"
#include "sim/systems/steering.h"
#include "sim/systems/travel.h"

#include <string.h>

enum {
    // A tick admits searches until they are likely to cost this many expansions, and more in a larger world.
    TICK_ALLOWANCE = 4000,
    ALLOWANCE_PER_UNIT = 2,
    LIKELY_EXPANSIONS = 1000, // few searches come near their budget, so none is charged more than this
    SEARCH_OVERHEAD = 50,     // what settling its ends and straightening it cost, in expansions
    RECENT_SEARCHES = 16,     // how many a request tries to join
    MIN_SHARING_RADIUS = 2 * COORD_ONE,
    MAX_SHARING_RADIUS = 12 * COORD_ONE,
    CORDON_TILES = 8, // round the place where a unit is held up
    FOLLOWERS_PER_BLOCK = 32
};

void paths_note_requests(const World *world, Row begin, Row end, Lane *lane)
{
    const Units *units = &world->units;
    const uint8_t *found = memchr(units->travel + begin, TRAVEL_WAITING, end - begin);
    while (found != NULL) {
        Row row = (Row)(found - units->travel);
        LIST_PUSH(&lane->requests, (uint64_t)units->travel_tick[row] << 32U | units->id[row]);
        found = memchr(found + 1, TRAVEL_WAITING, end - row - 1);
    }
}

typedef struct Asker {
    const World *world;
    Row row;
} Asker;

static uint32_t count_standing(const void *context, Tile tile)
{
    const Asker *asker = context;
    const Units *units = &asker->world->units;
    uint32_t standing = 0;
    BodyWalk walk = bodies_around(asker->world, tile, 0);
    for (Row row; bodies_next(&walk, &row);) {
        Posture posture = unit_posture(units, row);
        bool stays =
            posture == POSTURE_BUSY || (posture == POSTURE_IDLE && steering_stands_firm(asker->world, row, asker->row));
        standing += stays && units->radius[row] != 0 && row != asker->row;
    }
    return standing;
}

static bool stranger_stands_on(const void *context, Tile tile)
{
    const Asker *asker = context;
    const Units *units = &asker->world->units;
    BodyWalk walk = bodies_around(asker->world, tile, 0);
    for (Row row; bodies_next(&walk, &row);) {
        if (units->radius[row] != 0 && unit_posture(units, row) != POSTURE_WALKING &&
            steering_stands_firm(asker->world, row, asker->row)) {
            return true;
        }
    }
    return false;
}

// Units that set off together share a route; the longer the way, the looser "together" is.
static bool can_share(const World *world, Row row, const RouteSearch *search)
{
    const Units *units = &world->units;
    Walker walker = unit_walker(world, row);
    if (walker.layer != search->query.walker.layer || walker.player != search->query.walker.player) {
        return false;
    }
    Point goal = units->goal[row].centre;
    Coord way = max_i32(abs_i32(goal.x - units->at[row].x), abs_i32(goal.y - units->at[row].y));
    int64_t radius = square(clamp_i32(way / 3, MIN_SHARING_RADIUS, MAX_SHARING_RADIUS));
    return way > MIN_SHARING_RADIUS && point_distance_squared(units->at[row], search->query.from) <= radius &&
           point_distance_squared(goal, units->goal[search->row].centre) <= radius;
}

static bool join_search(World *world, Row row)
{
    Workspace *workspace = world->workspace;
    uint32_t count = workspace->searches.count;
    for (uint32_t i = count; i-- > count - min_u32(count, RECENT_SEARCHES);) {
        if (can_share(world, row, &workspace->searches.items[i])) {
            LIST_PUSH(&workspace->followers, (RouteRequest){row, i});
            return true;
        }
    }
    return false;
}

static RouteQuery query_of(const World *world, Row row)
{
    RouteQuery query = {
        .walker = unit_walker(world, row),
        .from = world->units.at[row],
        .goal = travel_goal_tiles(world, row),
        .setbacks = world->units.route_setbacks[row],
    };
    query.budget = route_budget(query.from, query.goal);
    if (travel_is_desperate(&world->units, row)) {
        query.cordon.holds = stranger_stands_on;
        query.cordon.area = rect_grown(rect_of_tile(world->units.held_at[row]), CORDON_TILES);
    }
    return query;
}

// Admits the requests from `next` on until they are likely to cost the allowance. Returns the first that it left.
static uint32_t admit_requests(World *world, uint32_t next, uint32_t allowance)
{
    Workspace *workspace = world->workspace;
    for (uint32_t charged = 0; next < workspace->keys.count; next++) {
        Row row = world_row(world, (Entity)workspace->keys.items[next]);
        if (!travel_is_desperate(&world->units, row) && join_search(world, row)) {
            continue;
        }
        if (charged >= allowance) {
            break;
        }
        RouteQuery query = query_of(world, row);
        bool may_be_long = query.setbacks > 0 || query.cordon.holds != NULL;
        charged += may_be_long ? route_allowance(&query) : min_u32(query.budget, LIKELY_EXPANSIONS);
        LIST_PUSH(&workspace->followers, (RouteRequest){row, workspace->searches.count});
        LIST_PUSH(&workspace->searches, (RouteSearch){.row = row, .query = query});
    }
    return next;
}

static void run_searches(void *context, uint32_t begin, uint32_t end, Worker *worker)
{
    const World *world = context;
    Lane *lane = world_lane(world, worker);
    if (lane->path_scratch == NULL) {
        lane->path_scratch = path_scratch_create(world->caches.paths);
    }
    for (uint32_t i = begin; i < end; i++) {
        RouteSearch *search = &world->workspace->searches.items[world->cost.searches + i];
        Asker asker = {world, search->row};
        RouteQuery query = search->query;
        query.crowds = (Crowds){count_standing, &asker};
        query.cordon.context = &asker;
        route_find(world->caches.paths, lane->path_scratch, &query, &search->route);
        if (search->route.expansions > LIKELY_EXPANSIONS) {
            worker_span_note(worker, "entity", entity_id(world->units.id[search->row]));
            worker_span_note(worker, "expansions", search->route.expansions);
        }
    }
}

// A follower that cannot step onto the route goes on waiting, and so comes earlier in the next tick's queue.
static void follow_search(const World *world, Row row, const RouteSearch *search)
{
    const PathMap *paths = world->caches.paths;
    Walker walker = search->query.walker;
    Point at = world->units.at[row];
    Route route = search->route;
    if (row == search->row) {
        travel_take_route(world, row, &route, 0);
        return;
    }
    if (route.count == 0) {
        return;
    }
    route.outcome = ROUTE_PARTIAL; // its own goal is not quite the same
    for (uint32_t leg = min_u32(route.count, 2); leg-- > 0;) {
        if (path_map_line_clear(paths, walker, at, tile_centre(route.waypoints[leg]))) {
            travel_take_route(world, row, &route, leg);
            return;
        }
    }
}

static void run_followers(void *context, uint32_t begin, uint32_t end, Worker *worker)
{
    (void)worker;
    const World *world = context;
    for (uint32_t i = begin; i < end; i++) {
        const RouteRequest *request = &world->workspace->followers.items[i];
        follow_search(world, request->row, &world->workspace->searches.items[request->search]);
    }
}

// Most searches cost far less than they were charged, so what they leave of the allowance goes to a further round.
void paths_serve(World *world, Worker *worker)
{
    Workspace *workspace = world->workspace;
    TickCost *cost = &world->cost;
    workspace_collect(workspace, offsetof(Lane, requests), &workspace->keys);
    workspace->searches.count = workspace->followers.count = 0;
    uint32_t allowance = TICK_ALLOWANCE + ALLOWANCE_PER_UNIT * world->units.table.count;
    for (uint32_t next = 0, spent = 0; next < workspace->keys.count && spent < allowance / 2;) {
        next = admit_requests(world, next, allowance - spent);
        jobs_for(worker, "paths", workspace->searches.count - cost->searches, 1, run_searches, world);
        for (; cost->searches < workspace->searches.count; cost->searches++) {
            uint32_t expansions = workspace->searches.items[cost->searches].route.expansions;
            cost->path_expansions += expansions;
            spent += expansions + SEARCH_OVERHEAD;
        }
    }
    // Nobody sets off until all searches are over, as they read who is standing where.
    jobs_for(worker, "set-off", workspace->followers.count, FOLLOWERS_PER_BLOCK, run_followers, world);
}
