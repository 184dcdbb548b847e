#include "sim/systems/travel.h"

enum {
    WAYPOINT_RADIUS = COORD_RATIO(3, 10),
    SHORTCUT_RADIUS = 4 * COORD_ONE, // within this of a waypoint, it looks for a line to the next
    HEADWAY_TICKS = 12,              // it is making headway if it gains what it would walk in this time
    STUCK_TICKS = TICKS_FROM_MS(1000),
    QUEUE_TICKS = TICKS_FROM_MS(6000),
    WARY_HOLDUPS = 2,
    BACK_OUT_DISTANCE = 2 * COORD_ONE,
    BACK_OUT_TRIES = 4,
    KEEP_ROUTE_DRIFT = 2 * COORD_ONE,
    ROOM_AT_GOAL = COORD_RATIO(1, 100)
};

// The closest point of the goal's box.
static Point approach_point(const World *world, const Goal *goal, Point from)
{
    Point low = point_subtract(goal->centre, goal->half);
    Point high = point_add(goal->centre, goal->half);
    return world_clamp(world, (Point){clamp_i32(from.x, low.x, high.x), clamp_i32(from.y, low.y, high.y)});
}

// A formation holds its members back on the march, but not in a chase.
static Coord pace_of(const World *world, Row row)
{
    Coord speed = unit_stats(world, row)->speed;
    Coord pace = world->units.pace[row];
    return pace != 0 && world->units.action[row] == ACTION_WALK ? min_i32(speed, pace) : speed;
}

// Returns the distance to the aim.
static Coord correct_heading(const World *world, Row row)
{
    const Units *units = &world->units;
    Point way = point_subtract(units->aim[row], units->at[row]);
    Coord distance = point_distance(units->aim[row], units->at[row]);
    Coord speed = min_i32(pace_of(world, row), distance / STEERING_TICKS);
    if (distance > 0) {
        int64_t scale = ((int64_t)speed << 32U) / distance;
        way = (Point){(Coord)((way.x * scale + INT32_MAX) >> 32U), (Coord)((way.y * scale + INT32_MAX) >> 32U)};
    }
    units->heading[row] = (Step){(int16_t)way.x, (int16_t)way.y};
    units->facing[row] = distance > 0 ? vector_angle(way) : units->facing[row];
    return distance;
}

static void walk_at(const World *world, Row row, Point aim)
{
    const Units *units = &world->units;
    units->travel[row] = TRAVEL_WALKING;
    units->aim[row] = aim;
    units->aim_distance[row] = correct_heading(world, row);
    units->travel_tick[row] = world->tick;
}

static void ask_for_route(const World *world, Row row)
{
    const Units *units = &world->units;
    if (units->travel[row] != TRAVEL_WAITING) {
        travel_stop(units, row);
        units->travel[row] = TRAVEL_WAITING;
        units->travel_tick[row] = world->tick;
    }
}

static void end_journey(const World *world, Row row, Travel outcome)
{
    travel_stop(&world->units, row);
    world->units.travel[row] = (uint8_t)outcome;
    world->units.wake_tick[row] = 0;
}

static bool line_is_clear(const World *world, Row row, Point to)
{
    Point from = world->units.at[row];
    return tile_equal(point_tile(from), point_tile(to)) ||
           path_map_line_clear(world->caches.paths, unit_walker(world, row), from, to);
}

static void begin_journey(const Units *units, Row row, Goal goal)
{
    units->goal[row] = goal;
    units->route_length[row] = units->route_next[row] = units->route_setbacks[row] = 0;
    units->route_outcome[row] = ROUTE_PARTIAL;
}

void travel_to(const World *world, Row row, Goal goal)
{
    begin_journey(&world->units, row, goal);
    Point aim = approach_point(world, &goal, world->units.at[row]);
    if (line_is_clear(world, row, aim)) {
        walk_at(world, row, aim);
    } else {
        ask_for_route(world, row);
    }
}

static void detour(const World *world, Row row, Goal goal)
{
    begin_journey(&world->units, row, goal);
    ask_for_route(world, row);
}

// Routes go by tiles, and cannot see the way out of a pocket of bodies that is smaller than one.
static bool back_out(const World *world, Row row, Goal goal)
{
    const Units *units = &world->units;
    Random random = world_random(world, units->id[row], PURPOSE_WANDER);
    for (uint32_t try = 0; try < BACK_OUT_TRIES; try++) {
        Point way = angle_vector((Angle)random_below(&random, 256), BACK_OUT_DISTANCE);
        Tile tile = point_tile(world_clamp(world, point_add(units->at[row], way)));
        if (line_is_clear(world, row, tile_centre(tile))) {
            begin_journey(units, row, goal);
            travel_take_route(world, row, &(Route){.outcome = ROUTE_PARTIAL, .count = 1, .waypoints = {tile}}, 0);
            return true;
        }
    }
    return false;
}

void travel_detour(const World *world, Row row, Goal goal)
{
    if (travel_holdups_here(&world->units, row) < DESPERATE_HOLDUPS || !back_out(world, row, goal)) {
        detour(world, row, goal);
    }
}

void travel_follow(const World *world, Row row, Goal goal)
{
    const Units *units = &world->units;
    Point drift = point_subtract(goal.centre, units->goal[row].centre);
    units->goal[row] = goal;
    if ((drift.x == 0 && drift.y == 0) || units->travel[row] == TRAVEL_WAITING) {
        return;
    }
    if (units->route_next[row] >= units->route_length[row]) {
        // Headway still counts towards the old aim, so that a chaser in a crush is found to be stuck.
        Point aim = approach_point(world, &goal, units->at[row]);
        if (!line_is_clear(world, row, aim)) {
            detour(world, row, goal);
            return;
        }
        Coord before = point_distance(units->aim[row], units->at[row]);
        units->aim[row] = aim;
        units->aim_distance[row] += correct_heading(world, row) - before;
        return;
    }
    // The further there is to go, the less it matters yet where exactly the goal is.
    Point end = tile_centre(units->route[row].tiles[units->route_length[row] - 1]);
    Coord allowed = KEEP_ROUTE_DRIFT + point_distance(units->at[row], end) / 4;
    bool leads_there = units->route_outcome[row] != ROUTE_REACHES || goal_gap_squared(&goal, end) <= square(allowed);
    if (!leads_there) {
        travel_to(world, row, goal);
    }
}

TileRect travel_goal_tiles(const World *world, Row row)
{
    const Goal *goal = &world->units.goal[row];
    Point own = unit_stats(world, row)->half;
    Point half = {max_i32(goal->half.x - own.x - ROOM_AT_GOAL, 0), max_i32(goal->half.y - own.y - ROOM_AT_GOAL, 0)};
    Tile low = point_tile(world_clamp(world, point_subtract(goal->centre, half)));
    Tile high = point_tile(world_clamp(world, point_add(goal->centre, half)));
    return (TileRect){low.x, low.y, high.x, high.y};
}

// After the last waypoint comes the goal itself.
static Point aim_of_leg(const World *world, Row row, uint32_t leg)
{
    const Units *units = &world->units;
    return leg < units->route_length[row] ? tile_centre(units->route[row].tiles[leg])
                                          : approach_point(world, &units->goal[row], units->at[row]);
}

static void begin_leg(const World *world, Row row, uint32_t leg)
{
    const Units *units = &world->units;
    Point aim = aim_of_leg(world, row, leg);
    units->route_next[row] = (uint8_t)leg;
    // A line sees no bodies, and would lead one who has backed out into the same strangers again.
    bool needs_route = units->route_outcome[row] == ROUTE_PARTIAL && travel_is_desperate(units, row);
    if (leg < units->route_length[row] || (!needs_route && line_is_clear(world, row, aim))) {
        walk_at(world, row, aim);
        return;
    }
    // Where a whole route ends short of a goal that has not moved, no other will do better.
    bool at_goal =
        rects_overlap(travel_goal_tiles(world, row), rect_grown(rect_of_tile(point_tile(units->at[row])), 1));
    if (units->route_outcome[row] == ROUTE_CLOSEST ||
        (units->route_outcome[row] == ROUTE_REACHES && at_goal && leg == 0)) {
        end_journey(world, row, TRAVEL_FAILED);
    } else {
        units->travel[row] = TRAVEL_STILL;
        ask_for_route(world, row);
    }
}

void travel_take_route(const World *world, Row row, const Route *route, uint32_t first)
{
    const Units *units = &world->units;
    for (uint32_t i = 0; i < route->count; i++) {
        units->route[row].tiles[i] = route->waypoints[i];
    }
    units->route_length[row] = (uint8_t)route->count;
    units->route_outcome[row] = (uint8_t)route->outcome;
    units->route_setbacks[row] = (uint8_t)route->setbacks;
    begin_leg(world, row, first);
}

// Whether it was only jostled behind a corner, so that its route is good from the waypoint before.
static bool can_retrace(const World *world, Row row)
{
    const Units *units = &world->units;
    if (units->route_next[row] == 0) {
        return false;
    }
    Point before = tile_centre(units->route[row].tiles[units->route_next[row] - 1]);
    return point_distance_squared(before, units->at[row]) < square(SHORTCUT_RADIUS) &&
           line_is_clear(world, row, before) &&
           path_map_line_clear(world->caches.paths, unit_walker(world, row), before, units->aim[row]);
}

// The count outlasts new routes and new orders, as neither gets a unit out of a pocket.
static void note_holdup(const Units *units, Row row)
{
    units->holdups[row] = (uint8_t)min_i32(travel_holdups_here(units, row) + 1, UINT8_MAX);
    units->held_at[row] = point_tile(units->at[row]);
}

// A queue at a corner is no reason for a new route, unless it lasts.
static void get_unstuck(const World *world, Row row)
{
    const Units *units = &world->units;
    uint32_t leg = units->route_next[row];
    bool on_route = leg < units->route_length[row];
    if (travel_holdups_here(units, row) >= DESPERATE_HOLDUPS) {
        end_journey(world, row, TRAVEL_STUCK); // or it might skip and retrace one leg for ever
    } else if (on_route && line_is_clear(world, row, aim_of_leg(world, row, leg + 1))) {
        begin_leg(world, row, leg + 1);
    } else if (line_is_clear(world, row, units->aim[row])) {
        if (leg + 1 < units->route_length[row] && world->tick - units->travel_tick[row] <= QUEUE_TICKS) {
            return;
        }
        end_journey(world, row, TRAVEL_STUCK);
    } else if (can_retrace(world, row)) {
        begin_leg(world, row, leg - 1);
    } else {
        ask_for_route(world, row); // it was jostled a long way, or something has been built
    }
    note_holdup(units, row);
}

static void review(const World *world, Row row)
{
    const Units *units = &world->units;
    uint32_t leg = units->route_next[row];
    Coord distance = correct_heading(world, row);
    // A short cut sees no bodies, and would undo a way round them.
    if (leg < units->route_length[row] && distance < SHORTCUT_RADIUS &&
        travel_holdups_here(units, row) < WARY_HOLDUPS &&
        path_map_line_roomy(world->caches.paths, unit_walker(world, row), units->at[row],
                            aim_of_leg(world, row, leg + 1))) {
        begin_leg(world, row, leg + 1);
    } else if (distance < units->aim_distance[row] - HEADWAY_TICKS * pace_of(world, row)) {
        units->aim_distance[row] = distance;
        units->travel_tick[row] = world->tick;
    } else if (world->tick - units->travel_tick[row] > STUCK_TICKS) {
        get_unstuck(world, row);
    }
}

void travel_advance(const World *world, Row row, bool thorough)
{
    const Units *units = &world->units;
    Point at = units->at[row];
    if (goal_gap_squared(&units->goal[row], at) <= square(units->goal[row].reach)) {
        end_journey(world, row, TRAVEL_ARRIVED);
        units->holdups[row] = 0;
        return;
    }
    bool near = point_distance_squared(at, units->aim[row]) < square(WAYPOINT_RADIUS);
    if (near && units->route_next[row] < units->route_length[row]) {
        begin_leg(world, row, units->route_next[row] + 1U);
    } else if (near || thorough) {
        review(world, row);
    }
}

bool travel_goal_is_cut_off(const World *world, Row row)
{
    const Units *units = &world->units;
    const PathMap *paths = world->caches.paths;
    Walker walker = unit_walker(world, row);
    return units->route_next[row] + 1 >= units->route_length[row] &&
           point_distance_squared(units->at[row], units->aim[row]) < square(SHORTCUT_RADIUS) &&
           path_map_region(paths, walker, point_tile(units->at[row])) !=
               path_map_region(paths, walker, point_tile(world_clamp(world, units->goal[row].centre)));
}
