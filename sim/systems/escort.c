#include "sim/systems/escort.h"

#include "sim/systems/combat.h"
#include "sim/systems/travel.h"
#include "sim/systems/vision.h"

enum {
    SET_OFF_GAP = COORD_RATIO(5, 2),
    HALT_GAP = COORD_RATIO(3, 2),
    GUARDED_RADIUS = 6 * COORD_ONE, // round the guard
    GRUDGE_TICKS = TICKS_FROM_MS(3000),
    LOOK_TICKS = 16
};

static bool defend_charge(const Actor *actor, const Subject *charge)
{
    const World *world = actor->world;
    const Units *units = actor->units;
    Row foe = world_row(world, units->target[actor->row]);
    foe = foe != NO_ROW ? foe : combat_assailant_of(world, charge->row, GRUDGE_TICKS);
    foe = foe != NO_ROW ? foe : combat_assailant(actor);
    Coord leash = GUARDED_RADIUS + SET_OFF_GAP + charge->stats->half.x;
    if (foe != NO_ROW && units->stance[actor->row] != STANCE_NO_ATTACK &&
        point_distance_squared(units->at[foe], charge->at) <= square(leash)) {
        return combat_fight(actor, units->id[foe]) == FIGHT_GOES_ON;
    }
    units->target[actor->row] = NO_ENTITY;
    return false;
}

void escort_decide(const Actor *actor)
{
    const World *world = actor->world;
    const Units *units = actor->units;
    OrderKind order = units->order[actor->row];
    Subject charge = subject_find(world, units->order_target[actor->row]);
    if (!tasks_allow(world, actor->row, order, &charge) || !vision_knows(world, units->owner[actor->row], charge.row)) {
        actor_intend(actor, INTENT_FINISH, NO_ENTITY, 0);
        return;
    }
    if (order == ORDER_GUARD && defend_charge(actor, &charge)) {
        return;
    }
    Coord gap = units->action[actor->row] == ACTION_WALK ? HALT_GAP : SET_OFF_GAP;
    if (actor_approach(actor, actor_goal(actor, &charge, gap), ACTION_WALK) != APPROACH_UNDER_WAY) {
        actor_rest(actor);
        actor_sleep_to_turn(actor, LOOK_TICKS);
    }
}
