#include "sim/systems/garrison.h"

#include "sim/state/spawn.h"
#include "sim/systems/damage.h"
#include "sim/systems/death.h"
#include "sim/systems/economy.h"
#include "sim/systems/gathering.h"
#include "sim/systems/orders.h"
#include "sim/systems/production.h"
#include "sim/systems/unit_change.h"

enum {
    ENTRY_REACH = COORD_RATIO(6, 10),
    BOARDING_REACH = COORD_ONE,
    WAIT_FOR_SHIP_TICKS = 64,
    WRECK_DRIFT_TILES = 64, // how far a relic is washed
    HEALING_TICKS = 64,
    VILLAGER_DPS = 2500
};

void garrison_approach(const Actor *actor)
{
    Subject host = subject_find(actor->world, actor->units->order_target[actor->row]);
    if (!tasks_allow(actor->world, actor->row, ORDER_GARRISON, &host)) {
        actor_intend(actor, INTENT_GIVE_UP, NO_ENTITY, 0);
        return;
    }
    bool ship = (host.stats->traits & TRAIT_FERRIES) != 0;
    Approach approach =
        actor_approach(actor, actor_goal(actor, &host, ship ? BOARDING_REACH : ENTRY_REACH), ACTION_WALK);
    // A route that it has walked led to where the ship was then, so only one that leads nowhere is the last word.
    bool may_yet_board = actor->units->order[host.row] != ORDER_NONE || actor->units->route_length[actor->row] > 0;
    if (approach == APPROACH_FAILED && ship && may_yet_board) {
        actor_sleep(actor, WAIT_FOR_SHIP_TICKS);
    } else if (approach == APPROACH_THERE || approach == APPROACH_FAILED) {
        actor_intend(actor, approach == APPROACH_THERE ? INTENT_ENTER : INTENT_GIVE_UP, host.entity, 0);
    }
}

void garrison_call_ship(World *world, Row ship, Row passenger)
{
    const Units *units = &world->units;
    if (unit_has(world, ship, TRAIT_FERRIES) && units->order[ship] == ORDER_NONE) {
        Tile tile = point_tile(units->at[passenger]);
        Tile shore = path_map_closest(world->caches.paths, unit_walker(world, ship), point_tile(units->at[ship]),
                                      rect_of_tile(tile));
        orders_give(world, ship, order_on(ORDER_MOVE, NO_ENTITY, tile_centre(shore)), false);
    }
}

void garrison_rest(const Actor *actor)
{
    const World *world = actor->world;
    Row host = world_row(world, actor->units->host[actor->row]);
    if (host == NO_ROW || actor->units->hp[actor->row] >= unit_full_hp(world, actor->row)) {
        actor_sleep_for_good(actor);
        return;
    }
    int64_t rate = unit_type(world, host)->garrison_heal_rate;
    actor_intend(actor, INTENT_HEAL, actor->id, saturate_i32(rate * HEALING_TICKS * TICK_MS / 1000));
    actor_sleep(actor, HEALING_TICKS);
}

static Milli arrows_worth(const World *world, Row unit)
{
    const uint64_t archers = CLASS_BIT(ARCHER) | CLASS_BIT(CAVALRY_ARCHER) | CLASS_BIT(HAND_CANNONEER);
    uint8_t unit_class = unit_stats(world, unit)->unit_class;
    if (unit_class == CLASS_VILLAGER) {
        return VILLAGER_DPS;
    }
    return ((archers >> unit_class) & 1U) != 0 ? damage_pierce_per_second(unit_type(world, unit)) : 0;
}

void garrison_enter(World *world, Row unit, Row host)
{
    Units *units = &world->units;
    Subject subject = subject_of_row(world, host);
    if (units->hp[host] == 0 || !tasks_allow(world, unit, ORDER_GARRISON, &subject)) {
        return;
    }
    if (tasks_delivers_to(world, unit, host)) {
        gathering_bank(world, unit);
    }
    orders_switch(world, unit,
                  order_on(ORDER_NONE, NO_ENTITY, units->at[unit])); // what is queued waits for its release
    garrison_put(world, unit, host);
}

void garrison_put(World *world, Row unit, Row host)
{
    Units *units = &world->units;
    unit_withdraw(world, unit);
    units->status[unit] = STATUS_INSIDE;
    if (unit_has(world, unit, TRAIT_RELIC)) {
        units->owner[unit] = unit_has(world, host, TRAIT_BUILDING) ? units->owner[host] : GAIA;
    }
    units->host[unit] = units->id[host];
    units->at[unit] = units->at[host];
    units->step[unit] = (Step){0, 0};
    unit_enter(world, unit);
    Workshop *workshop = production_open(world, host);
    workshop->occupants++;
    workshop->occupant_dps = saturate_i32((int64_t)workshop->occupant_dps + arrows_worth(world, unit));
}

void garrison_forget(World *world, Row unit)
{
    Row host = world_row(world, world->units.host[unit]);
    world->units.host[unit] = NO_ENTITY;
    if (host != NO_ROW && unit_workshop(world, host) != NULL) {
        Workshop *workshop = production_open(world, host);
        workshop->occupants--;
        // A technology may have made the unit worth more than when it came in.
        workshop->occupant_dps =
            workshop->occupants > 0 ? max_i32(workshop->occupant_dps - arrows_worth(world, unit), 0) : 0;
    }
}

Row garrison_next_inside(const World *world, Row host, uint32_t *id)
{
    const Units *units = &world->units;
    const Workshop *workshop = unit_workshop(world, host);
    while (workshop != NULL && workshop->occupants > 0 && ++*id < world->handles.table.count) {
        Row row = world_row(world, world->handles.entity[*id]);
        if (row != NO_ROW && units->status[row] == STATUS_INSIDE && units->host[row] == units->id[host]) {
            return row;
        }
    }
    return NO_ROW;
}

static bool find_way_out(const World *world, Row host, Row unit, uint32_t turn, Point *at)
{
    const Units *units = &world->units;
    bool relic = unit_has(world, unit, TRAIT_RELIC);
    Walker walker = {unit_stats(world, unit)->layer, relic ? GAIA : units->owner[unit]};
    if (relic && !unit_has(world, host, TRAIT_BUILDING)) {
        return spawn_find_ground(world, walker, units->at[host], WRECK_DRIFT_TILES, at);
    }
    Point door = units->order[host] == ORDER_UNLOAD ? units->order_at[host] : production_door(world, host);
    return spawn_find_exit(world, host, walker, door, turn, at) ||
           (relic && spawn_find_ground(world, walker, units->at[host], WRECK_DRIFT_TILES, at));
}

bool garrison_release(World *world, Row host, Row unit, uint32_t turn)
{
    Units *units = &world->units;
    Point at;
    if (!find_way_out(world, host, unit, turn, &at)) {
        return false;
    }
    bool relic = unit_has(world, unit, TRAIT_RELIC);
    garrison_forget(world, unit);
    unit_withdraw(world, unit);
    units->status[unit] = STATUS_ACTIVE;
    units->owner[unit] = relic ? GAIA : units->owner[unit];
    units->at[unit] = units->post[unit] = at;
    units->wake_tick[unit] = 0;
    unit_enter(world, unit);
    if (relic && unit_stats(world, host)->unit_class == CLASS_MONK_WITH_RELIC) {
        unit_change_type(world, host, unit_stats(world, host)->other_form);
    } else if (units->next_order[unit] != 0) {
        orders_next(world, unit);
    } else if (!relic) {
        production_send_to_rally(world, host, unit);
    }
    return true;
}

uint32_t garrison_eject(World *world, Row host, bool forced)
{
    uint32_t count = 0;
    bool sinks = forced && unit_has(world, host, TRAIT_FERRIES);
    uint32_t id = 0;
    for (Row row; (row = garrison_next_inside(world, host, &id)) != NO_ROW;) {
        if (!sinks && garrison_release(world, host, row, count)) {
            count++;
        } else if (forced) {
            world->units.at[row] = world->units.at[host];
            death_mark(world, row);
        }
    }
    return count;
}
