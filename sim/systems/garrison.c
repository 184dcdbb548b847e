#include "sim/systems/garrison.h"

#include "sim/state/spawn.h"
#include "sim/systems/damage.h"
#include "sim/systems/death.h"
#include "sim/systems/economy.h"
#include "sim/systems/gathering.h"
#include "sim/systems/orders.h"
#include "sim/systems/production.h"

enum {
    ENTRY_REACH = COORD_RATIO(6, 10),
    HEALING_TICKS = 64,
    VILLAGER_DPS = 2500
};

void garrison_approach(const Actor *actor)
{
    Subject host = subject_find(actor->world, actor->units->order_target[actor->row]);
    Approach approach = tasks_allow(actor->world, actor->row, ORDER_GARRISON, &host)
                            ? actor_approach(actor, actor_goal(actor, &host, ENTRY_REACH), ACTION_WALK)
                            : APPROACH_FAILED;
    if (approach == APPROACH_THERE || approach == APPROACH_FAILED) {
        actor_intend(actor, approach == APPROACH_THERE ? INTENT_ENTER : INTENT_GIVE_UP, host.entity, 0);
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
    orders_stop(world, unit);
    unit_withdraw(world, unit);
    units->status[unit] = STATUS_INSIDE;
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

uint32_t garrison_eject(World *world, Row host, bool forced)
{
    Units *units = &world->units;
    const Workshop *workshop = unit_workshop(world, host);
    uint32_t count = 0;
    // By id, as the order of the rows must not show in who stands where.
    for (uint32_t id = 1; workshop != NULL && workshop->occupants > 0 && id < world->handles.table.count; id++) {
        Row row = world_row(world, world->handles.entity[id]);
        if (row == NO_ROW || units->status[row] != STATUS_INSIDE || units->host[row] != units->id[host]) {
            continue;
        }
        Point at;
        if (!spawn_find_exit(world, host, unit_walker(world, row), production_door(world, host), count, &at)) {
            if (forced) {
                death_mark(world, row);
            }
            continue;
        }
        garrison_forget(world, row);
        unit_withdraw(world, row);
        units->status[row] = STATUS_ACTIVE;
        units->at[row] = units->post[row] = at;
        units->wake_tick[row] = 0;
        unit_enter(world, row);
        production_send_to_rally(world, host, row);
        count++;
    }
    return count;
}
