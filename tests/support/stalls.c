#include "tests/support/stalls.h"

#include "sim/report.h"
#include "sim/systems/tasks.h"
#include "tests/support/feasible.h"

#include <stdio.h>
#include <string.h>

enum {
    LOOK_TICKS = 25,
    STALL_TICKS = TICKS_FROM_MS(STALL_SECONDS * 1000),
    TRIAL_TICKS = STALL_TICKS / 5,
    FOOTPRINTS = 16,
    NEW_GROUND = COORD_RATIO(3, 2), // from every footprint
    ESCORT_GAP = 4 * COORD_ONE
};

typedef struct Trail {
    Entity unit;
    Tick stalled; // for how long
    Order order, abandoned;
    bool may_transform; // packing or unpacking is work, once for each order
    UnitTypeId type;
    Milli load, target_hp;
    Entity source; // that it was gathering from at the last look
    uint32_t footprint_count;
    Point footprints[FOOTPRINTS]; // the latest, as a ring
} Trail;

static Trail *trail_of(StallWatch *watch, Entity unit)
{
    uint32_t id = entity_id(unit);
    while (watch->trails.count <= id) {
        LIST_PUSH(&watch->trails, (Trail){0});
    }
    Trail *trail = &watch->trails.items[id];
    if (trail->unit != unit) {
        *trail = (Trail){.unit = unit};
    }
    return trail;
}

static bool reaches_new_ground(Trail *trail, Point at)
{
    for (uint32_t i = 0; i < min_u32(trail->footprint_count, FOOTPRINTS); i++) {
        if (point_distance_squared(trail->footprints[i], at) < square(NEW_GROUND)) {
            return false;
        }
    }
    trail->footprints[trail->footprint_count++ % FOOTPRINTS] = at;
    return true;
}

// Its stroke yields nothing when another worker takes the last of the source first.
static bool was_forestalled(Trail *trail, const World *world, Row row)
{
    const Entity source = trail->source;
    trail->source = world->units.action[row] == ACTION_GATHER ? world->units.order_target[row] : NO_ENTITY;
    return entity_is_thing(source) && world->things.status[thing_index(source)] == THING_EXHAUSTED;
}

static bool has_worked(Trail *trail, const World *world, Row row)
{
    const Units *units = &world->units;
    Row target = world_row(world, units->order_target[row]);
    Milli target_hp = target != NO_ROW ? units->hp[target] : 0;
    Action action = units->action[row];
    bool mends = action == ACTION_BUILD || action == ACTION_REPAIR || action == ACTION_HEAL;
    bool strikes = action == ACTION_ATTACK && world->tick - units->action_tick[row] <= LOOK_TICKS &&
                   units->ready_tick[row] == units->action_tick[row] + unit_stats(world, row)->reload;
    bool escorts = (units->order[row] == ORDER_GUARD || units->order[row] == ORDER_FOLLOW) && target != NO_ROW &&
                   point_distance(units->at[row], units->at[target]) < ESCORT_GAP + unit_stats(world, target)->half.x;
    bool transformed = trail->may_transform && units->type[row] != trail->type;
    trail->may_transform &= !transformed;
    trail->type = units->type[row];
    bool worked = was_forestalled(trail, world, row) || transformed || units->load[row] != trail->load ||
                  (mends && target_hp != trail->target_hp) || strikes || escorts;
    trail->load = units->load[row];
    trail->target_hp = target_hp;
    return worked;
}

// Ground that a new order or a moving target takes it back over is new again. Its choice of another tree or bush is no
// new order.
static void note_order(Trail *trail, const World *world, Row row, Order order)
{
    Row target = world_row(world, order.target);
    order.at = target != NO_ROW ? world->units.at[target] : order.at;
    bool same = order.kind == trail->order.kind &&
                (order.kind == ORDER_GATHER ||
                 (order.target == trail->order.target && point_distance(order.at, trail->order.at) < NEW_GROUND));
    if (same) {
        return;
    }
    trail->order = order;
    trail->may_transform = unit_has(world, row, TRAIT_PACKS | TRAIT_UNPACKS);
    if (trail->footprint_count > 0) {
        trail->footprints[0] = trail->footprints[(trail->footprint_count - 1) % FOOTPRINTS];
        trail->footprint_count = 1;
    }
}

static double in_tiles(Coord coord)
{
    return (double)coord / COORD_ONE;
}

static void report(StallWatch *watch, const World *world, Row row, Order order)
{
    const Units *units = &world->units;
    Stall stall = {units->id[row], world->tick, order, units->order[row] == ORDER_NONE, ""};
    Subject target = subject_find(world, order.target);
    Point goal = target.entity != NO_ENTITY ? target.at : order.at;
    (void)snprintf(stall.description, sizeof stall.description,
                   "tick %u: unit %u (type %d, seat %d, %s) at %.2f %.2f %s order %d on type %d at %.2f %.2f",
                   world->tick, entity_id(stall.unit), units->type[row], units->owner[row],
                   action_name(units->action[row]), in_tiles(units->at[row].x), in_tiles(units->at[row].y),
                   stall.given_up ? "gave up" : "is stuck with", order.kind, target.type, in_tiles(goal.x),
                   in_tiles(goal.y));
    LIST_PUSH(&watch->stalls, stall);
}

static void look_at(StallWatch *watch, const World *world, Row row)
{
    const Units *units = &world->units;
    Trail *trail = trail_of(watch, units->id[row]);
    Order order = {units->order[row], units->order_target[row], units->order_at[row], 0};
    if (order.kind != ORDER_NONE || units->status[row] != STATUS_ACTIVE) {
        trail->abandoned.kind = ORDER_NONE;
    } else {
        order = trail->abandoned;
    }
    note_order(trail, world, row, order);
    if (has_worked(trail, world, row) || order.kind == ORDER_NONE) {
        trail->footprint_count = 0;
    }
    if (reaches_new_ground(trail, units->at[row])) {
        trail->stalled = 0;
        return;
    }
    trail->stalled += LOOK_TICKS;
    if (trail->stalled % TRIAL_TICKS != 0 || trail->stalled > STALL_TICKS) {
        return;
    }
    watch->trials++;
    if (!order_is_feasible(world, row, order)) {
        watch->excused++;
        trail->stalled = 0;
        trail->abandoned.kind = ORDER_NONE;
    } else if (trail->stalled == STALL_TICKS) {
        report(watch, world, row, order);
    }
}

// A march into the water or a building may stop anywhere in the crowd before it.
static bool ends_on_no_ground(const World *world, Row row, Order order)
{
    return order.target == NO_ENTITY && order.kind != ORDER_ATTACK_GROUND &&
           !path_map_passable(world->caches.paths, unit_walker(world, row), point_tile(order.at));
}

// An order that was impossible when the unit gave it up was rightly given up, whatever opens later.
static void note_giving_up(StallWatch *watch, const World *world, const Event *event)
{
    Row row = world_row(world, event->entity);
    for (uint32_t i = 0; row != NO_ROW && i < watch->ids.count; i++) {
        Order order = {(uint8_t)event->subject, watch->targets.items[i], watch->places.items[i], 0};
        if (watch->ids.items[i] == event->entity && !ends_on_no_ground(world, row, order) &&
            order_is_feasible(world, row, order)) {
            trail_of(watch, event->entity)->abandoned = order;
        }
    }
}

static void remember_orders(StallWatch *watch, const Units *units)
{
    uint32_t count = units->table.count;
    LIST_RESERVE(&watch->ids, count + 1);
    LIST_RESERVE(&watch->targets, count + 1);
    LIST_RESERVE(&watch->places, count + 1);
    memcpy(watch->ids.items, units->id, count * sizeof(Entity));
    memcpy(watch->targets.items, units->order_target, count * sizeof(Entity));
    memcpy(watch->places.items, units->order_at, count * sizeof(Point));
    watch->ids.count = count;
}

void stalls_watch(StallWatch *watch, const World *world)
{
    for (uint32_t i = 0; i < world->events.count; i++) {
        if (world->events.items[i].kind == EVENT_UNREACHABLE) {
            note_giving_up(watch, world, &world->events.items[i]);
        }
    }
    remember_orders(watch, &world->units);
    for (Row row = 0; world->tick % LOOK_TICKS == 0 && row < world->units.table.count; row++) {
        if (!unit_has(world, row, TRAIT_BUILDING) || unit_has(world, row, TRAIT_PACKS)) {
            look_at(watch, world, row);
        }
    }
}

void stalls_free(StallWatch *watch)
{
    LIST_FREE(&watch->stalls);
    LIST_FREE(&watch->trails);
    LIST_FREE(&watch->ids);
    LIST_FREE(&watch->targets);
    LIST_FREE(&watch->places);
}
