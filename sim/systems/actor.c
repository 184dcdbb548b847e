#include "sim/systems/actor.h"

#include "sim/systems/places.h"
#include "sim/systems/travel.h"

enum {
    ARRIVAL_SLACK = COORD_RATIO(1, 10), // it aims this far inside its reach, as the goal may be moving away
    NEAR_GOAL = 3 * COORD_ONE,
    NEAR_CHECK_TICKS = 16,
    FAR_CHECK_TICKS = 32,
    PATIENCE = 3, // times that it is held up before it thinks of something else
    TRANSFORM_TICKS = TICKS_FROM_MS(11000)
};

void actor_stand(const Actor *actor, Action action, Point towards)
{
    travel_stop(actor->units, actor->row);
    actor->units->facing[actor->row] = vector_angle(point_subtract(towards, actor_at(actor)));
    actor->units->failures[actor->row] = actor->units->holdups[actor->row] = 0;
    actor_show(actor, action);
}

void actor_rest(const Actor *actor)
{
    travel_stop(actor->units, actor->row);
    actor_show(actor, ACTION_IDLE);
}

Approach actor_approach(const Actor *actor, Goal goal, Action action)
{
    const Units *units = actor->units;
    Row row = actor->row;
    int64_t gap = goal_gap_squared(&goal, units->at[row]);
    if (gap <= square(goal.reach)) {
        return APPROACH_THERE;
    }
    // The outcome of a journey counts only if it was this one.
    Travel travel = units->action[row] == action ? units->travel[row] : TRAVEL_STILL;
    if (travel == TRAVEL_FAILED || !actor_has(actor, TRAIT_MOBILE)) {
        actor_rest(actor);
        return APPROACH_FAILED;
    }
    if (travel == TRAVEL_STUCK && ++units->failures[row] >= PATIENCE) {
        units->failures[row] = 0;
        actor_rest(actor);
        return APPROACH_CROWDED;
    }
    actor_show(actor, action);
    goal.reach = max_i32(goal.reach - ARRIVAL_SLACK, goal.reach / 2);
    Goal place = {.reach = min_i32(goal.reach / 2, ARRIVAL_SLACK)};
    bool near = gap < square(goal.reach + NEAR_GOAL);
    bool desperate = travel_is_desperate(units, row);
    if (travel >= TRAVEL_WAITING) {
        bool has_place = units->goal[row].half.x == 0 && goal.half.x > 0 &&
                         goal_gap_squared(&goal, units->goal[row].centre) <= square(goal.reach);
        if (!has_place) {
            travel_follow(actor->world, row, goal);
        }
    } else if (travel == TRAVEL_STUCK && near && goal.half.x > 0 && places_find(actor, &goal, &place.centre)) {
        (desperate ? travel_detour : travel_to)(actor->world, row, place);
    } else if (travel == TRAVEL_STUCK && (action != ACTION_CHASE || (!near && desperate))) {
        travel_detour(actor->world, row, goal);
    } else {
        travel_to(actor->world, row, goal);
    }
    actor_sleep_to_turn(actor, near ? NEAR_CHECK_TICKS : FAR_CHECK_TICKS);
    return APPROACH_UNDER_WAY;
}

void actor_transform(const Actor *actor)
{
    travel_stop(actor->units, actor->row);
    actor_show(actor, ACTION_PACK);
    Tick spent = actor->world->tick - actor->units->action_tick[actor->row];
    if (spent < TRANSFORM_TICKS) {
        actor_sleep(actor, TRANSFORM_TICKS - spent);
        return;
    }
    actor_show(actor, ACTION_IDLE);
    actor_intend(actor, INTENT_TRANSFORM, NO_ENTITY, 0);
}
