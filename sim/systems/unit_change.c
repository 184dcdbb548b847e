#include "sim/systems/unit_change.h"

#include "sim/state/spawn.h"
#include "sim/systems/construction.h"
#include "sim/systems/garrison.h"
#include "sim/systems/orders.h"
#include "sim/systems/production.h"

void unit_change_type(World *world, Row row, UnitTypeId type)
{
    Units *units = &world->units;
    if (type == NO_ID || type == units->type[row] ||
        (player_stats(world, units->maker[row], type)->traits & (TRAIT_THING | TRAIT_BUILDING)) != 0) {
        return;
    }
    int64_t old_full = unit_full_hp(world, row);
    unit_withdraw(world, row);
    units->type[row] = type;
    units->hp[row] = saturate_i32(((int64_t)units->hp[row] * unit_full_hp(world, row) + old_full - 1) / old_full);
    unit_enter(world, row);
}

static void change_sides(World *world, Row row, PlayerId owner)
{
    Units *units = &world->units;
    orders_stop(world, row);
    unit_withdraw(world, row);
    units->owner[row] = owner;
    units->seen_by[row] |= player_bit(owner);
    units->hit_by[row] = NO_ENTITY;
    unit_enter(world, row);
}

void unit_change_owner(World *world, Row row, PlayerId owner)
{
    PlayerId former = world->units.owner[row];
    bool building = unit_has(world, row, TRAIT_BUILDING);
    if (building) {
        garrison_eject(world, row, true);
        production_close(world, row);
    }
    uint32_t id = 0;
    for (Row inside; (inside = garrison_next_inside(world, row, &id)) != NO_ROW;) {
        change_sides(world, inside, unit_has(world, inside, TRAIT_RELIC) ? GAIA : owner);
    }
    change_sides(world, row, owner);
    if (!building) {
        construction_step_off(world, row); // it may be in what is now an enemy's gate
    }
    unit_emit(world, row, EVENT_CONVERTED, world->units.type[row], former);
}
