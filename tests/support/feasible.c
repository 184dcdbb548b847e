#include "tests/support/feasible.h"

#include "sim/systems/tasks.h"
#include "sim/systems/travel.h"

enum {
    FINE_CELL = COORD_ONE / 4,
    NEAR_ENOUGH = COORD_HALF // to the end of a march
};

typedef enum Mark {
    MARK_NONE,
    MARK_BODY,
    MARK_FROM_UNIT,
    MARK_FROM_GOAL
} Mark;

typedef struct Front {
    LIST(Tile) cells;
    uint32_t next;
    Mark mark;
} Front;

// It spreads from both ends, so that it is soon over when either is shut in.
typedef struct Flood {
    const World *world;
    Row unit;
    Coord cell;   // its side
    int32_t side; // in cells
    uint8_t *marks;
    Front from_unit, from_goal;
    bool met;
} Flood;

static Point cell_centre(const Flood *flood, int32_t x, int32_t y)
{
    return (Point){x * flood->cell + flood->cell / 2, y * flood->cell + flood->cell / 2};
}

static TileRect cells_round(const Flood *flood, Point centre, Point half)
{
    Point low = world_clamp(flood->world, point_subtract(centre, half));
    Point high = world_clamp(flood->world, point_add(centre, half));
    return (TileRect){(int16_t)(low.x / flood->cell), (int16_t)(low.y / flood->cell), (int16_t)(high.x / flood->cell),
                      (int16_t)(high.y / flood->cell)};
}

static void mark_body(Flood *flood, Row other)
{
    const Units *units = &flood->world->units;
    Coord contact = (units->radius[flood->unit] + units->radius[other]) << BODY_RADIUS_SHIFT;
    TileRect rect = cells_round(flood, units->at[other], (Point){contact, contact});
    for (int32_t y = rect.y0; y <= rect.y1; y++) {
        for (int32_t x = rect.x0; x <= rect.x1; x++) {
            if (point_distance_squared(cell_centre(flood, x, y), units->at[other]) < square(contact)) {
                flood->marks[y * flood->side + x] = MARK_BODY;
            }
        }
    }
}

static void mark_bodies(Flood *flood, Entity except)
{
    const World *world = flood->world;
    const Units *units = &world->units;
    for (Row other = 0; other < units->table.count; other++) {
        bool gives_way = players_allied(world, units->owner[other], units->owner[flood->unit]) ||
                         unit_has(world, other, TRAIT_ANIMAL);
        if (units->status[other] == STATUS_ACTIVE && units->radius[other] != 0 && other != flood->unit &&
            units->id[other] != except && (!gives_way || unit_posture(units, other) == POSTURE_BUSY)) {
            mark_body(flood, other);
        }
    }
}

static void enter(Flood *flood, Front *front, int32_t x, int32_t y)
{
    if (x < 0 || y < 0 || x >= flood->side || y >= flood->side ||
        !path_map_passable(flood->world->caches.paths, unit_walker(flood->world, flood->unit),
                           point_tile(cell_centre(flood, x, y)))) {
        return;
    }
    uint8_t *mark = &flood->marks[y * flood->side + x];
    if (*mark == MARK_NONE) {
        *mark = (uint8_t)front->mark;
        LIST_PUSH(&front->cells, tile_make(x, y));
    } else if (*mark != MARK_BODY && *mark != front->mark) {
        flood->met = true;
    }
}

// False when the front has nowhere left to go.
static bool spread(Flood *flood, Front *front)
{
    if (front->next == front->cells.count) {
        return false;
    }
    Tile cell = front->cells.items[front->next++];
    enter(flood, front, cell.x - 1, cell.y);
    enter(flood, front, cell.x + 1, cell.y);
    enter(flood, front, cell.x, cell.y - 1);
    enter(flood, front, cell.x, cell.y + 1);
    return true;
}

static void add_goal(Flood *flood, Goal goal, Coord least)
{
    // A shorter reach might hold no cell's centre.
    goal.reach = flood->cell == FINE_CELL ? max_i32(goal.reach, FINE_CELL) : goal.reach + 2 * flood->cell;
    least = flood->cell == FINE_CELL ? least : 0;
    TileRect rect = cells_round(flood, goal.centre, point_add(goal.half, (Point){goal.reach, goal.reach}));
    for (int32_t y = rect.y0; y <= rect.y1; y++) {
        for (int32_t x = rect.x0; x <= rect.x1; x++) {
            int64_t gap = goal_gap_squared(&goal, cell_centre(flood, x, y));
            if (gap <= square(goal.reach) && gap >= square(least)) {
                enter(flood, &flood->from_goal, x, y);
            }
        }
    }
}

static void add_subject(Flood *flood, const Subject *subject, Coord reach, Coord least)
{
    Point own = unit_stats(flood->world, flood->unit)->half;
    add_goal(flood, (Goal){subject->at, point_add(subject->stats->half, own), reach}, least);
}

static void add_drop_sites(Flood *flood)
{
    for (Row row = 0; row < flood->world->units.table.count; row++) {
        if (tasks_delivers_to(flood->world, flood->unit, row)) {
            Subject site = subject_of_row(flood->world, row);
            add_subject(flood, &site, 0, 0);
        }
    }
}

static void add_goals(Flood *flood, Order order)
{
    const UnitStats *stats = unit_stats(flood->world, flood->unit);
    Subject subject = subject_find(flood->world, order.target);
    if (order.kind == ORDER_ATTACK_GROUND) {
        add_goal(flood, (Goal){order.at, stats->half, stats->reach}, stats->min_reach);
    } else if (subject.entity == NO_ENTITY) {
        add_goal(flood, (Goal){.centre = order.at, .reach = NEAR_ENOUGH}, 0);
    } else if (order.kind == ORDER_ATTACK) {
        add_subject(flood, &subject, stats->reach, stats->min_reach);
    } else if (order.kind == ORDER_CONVERT && (subject.stats->traits & TRAIT_BUILDING) == 0) {
        add_subject(flood, &subject, stats->reach, 0);
    } else {
        add_subject(flood, &subject, 0, 0);
    }
}

static bool floods_meet(const World *world, Row unit, const Order *order, Coord cell)
{
    Flood flood = {.world = world,
                   .unit = unit,
                   .cell = cell,
                   .side = world->side * (COORD_ONE / cell),
                   .from_unit.mark = MARK_FROM_UNIT,
                   .from_goal.mark = MARK_FROM_GOAL};
    flood.marks = memory_alloc((size_t)square(flood.side), 1);
    if (cell == FINE_CELL) {
        mark_bodies(&flood, order != NULL ? order->target : NO_ENTITY);
    }
    Point at = world->units.at[unit];
    if (order != NULL) {
        add_goals(&flood, *order);
    } else {
        add_drop_sites(&flood);
    }
    uint8_t *start = &flood.marks[at.y / cell * flood.side + at.x / cell];
    *start = *start == MARK_BODY ? MARK_NONE : *start; // it can leave a spot that is too tight to work on
    enter(&flood, &flood.from_unit, at.x / cell, at.y / cell);
    bool open = unit_has(world, unit, TRAIT_MOBILE | TRAIT_PACKS);
    while (open && !flood.met) {
        open = spread(&flood, &flood.from_unit) && spread(&flood, &flood.from_goal);
    }
    LIST_FREE(&flood.from_unit.cells);
    LIST_FREE(&flood.from_goal.cells);
    memory_free(flood.marks);
    return flood.met;
}

// To where the order is done, or with NULL to any drop site. A lenient flood by whole tiles goes first, for speed.
static bool way_is_open(const World *world, Row unit, const Order *order)
{
    return floods_meet(world, unit, order, COORD_ONE) && floods_meet(world, unit, order, FINE_CELL);
}

bool order_is_feasible(const World *world, Row unit, Order order)
{
    Subject subject = subject_find(world, order.target);
    bool allowed = tasks_allow(world, unit, order.kind, &subject);
    Milli load = world->units.load[unit];
    bool full = load >= unit_type(world, unit)->carry_capacity * MILLI_ONE;
    if (load > 0 && (order.kind == ORDER_TRADE || (order.kind == ORDER_GATHER && (full || !allowed)))) {
        return way_is_open(world, unit, NULL);
    }
    bool lacks_faith = order.kind == ORDER_CONVERT && world->tick < world->units.ready_tick[unit];
    bool lacks_market = order.kind == ORDER_TRADE && !way_is_open(world, unit, NULL);
    return allowed && !lacks_faith && !lacks_market && way_is_open(world, unit, &order);
}
