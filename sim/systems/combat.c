#include "sim/systems/combat.h"

#include "sim/systems/travel.h"

enum {
    REACH_TOLERANCE = COORD_RATIO(3, 10), // for a fight that has begun
    LOOK_TICKS = 32,
    RELOAD_CHECK_TICKS = 48,
    WAIT_IN_LINE_TICKS = 64,
    BACK_OFF = COORD_HALF,
    RETREAT_BEARINGS = 16,
    EIGHTH_TURN = 32
};

static bool within_reach(const Actor *actor, const Subject *target, Coord tolerance)
{
    Goal goal = actor_goal(actor, target, 0);
    int64_t gap = goal_gap_squared(&goal, actor_at(actor));
    return gap <= square(actor->stats->reach + tolerance) && gap >= square(actor->stats->min_reach);
}

static void sleep_while_reloading(const Actor *actor)
{
    Tick now = actor->world->tick;
    Tick ready = actor->units->ready_tick[actor->row];
    actor_sleep(actor, ready > now ? min_u32(ready - now, RELOAD_CHECK_TICKS) : 1);
}

bool combat_finish_swing(const Actor *actor)
{
    const Units *units = actor->units;
    Row row = actor->row;
    if (units->blow_tick[row] == 0) {
        return true;
    }
    if (actor->world->tick < units->blow_tick[row]) {
        units->wake_tick[row] = units->blow_tick[row];
        return false;
    }
    units->blow_tick[row] = 0;
    actor_intend(actor, actor_has(actor, TRAIT_SHOOTS) ? INTENT_SHOT : INTENT_BLOW, units->target[row], 0);
    sleep_while_reloading(actor);
    return false;
}

// Ships and trebuchets come about an eighth of a turn at a time.
static bool has_turned_to(const Actor *actor, Point target)
{
    Angle *facing = &actor->units->facing[actor->row];
    int32_t turn =
        (Angle)(vector_angle(point_subtract(target, actor_at(actor))) - *facing + 4 * EIGHTH_TURN) - 4 * EIGHTH_TURN;
    if (actor->stats->turn_ticks == 0 || abs_i32(turn) <= EIGHTH_TURN) {
        return true;
    }
    travel_stop(actor->units, actor->row);
    *facing = (Angle)(*facing + (turn > 0 ? EIGHTH_TURN : -EIGHTH_TURN));
    actor->units->ready_tick[actor->row] = actor->world->tick + actor->stats->turn_ticks;
    actor_sleep(actor, actor->stats->turn_ticks);
    return false;
}

static void swing(const Actor *actor, const Subject *target)
{
    const Units *units = actor->units;
    Row row = actor->row;
    Tick now = actor->world->tick;
    if (now < units->ready_tick[row]) {
        if (actor->stats->turn_ticks != 0) {
            travel_stop(units, row);
        } else if (units->action[row] != ACTION_ATTACK) {
            actor_stand(actor, ACTION_ATTACK, target->at);
        }
        sleep_while_reloading(actor);
        return;
    }
    if (!has_turned_to(actor, target->at)) {
        return;
    }
    actor_stand(actor, ACTION_ATTACK, target->at);
    units->action_tick[row] = now;
    units->ready_tick[row] = now + actor->stats->reload;
    units->blow_tick[row] = units->wake_tick[row] = now + max_u32(actor->stats->attack_delay, 1);
}

// Straight away from the target, or else the nearest bearing from it that has ground to stand on.
static Point retreat_spot(const Actor *actor, const Subject *target)
{
    const World *world = actor->world;
    Walker walker = unit_walker(world, actor->row);
    Region region = path_map_region(world->caches.paths, walker, point_tile(actor_at(actor)));
    Angle away = vector_angle(point_subtract(actor_at(actor), target->at));
    Coord distance = (actor->stats->min_reach + target->stats->half.x + actor->stats->half.x + BACK_OFF) * 3 / 2;
    Point spot = {0};
    // The last try is the first again.
    for (int32_t try = 0; try <= RETREAT_BEARINGS; try++) {
        int32_t turns = (try % RETREAT_BEARINGS + 1) / 2 * (try % 2 == 0 ? -1 : 1);
        spot = point_add(target->at, angle_vector((Angle)(away + turns * EIGHTH_TURN / 2), distance));
        if (path_map_region(world->caches.paths, walker, point_tile(spot)) == region) {
            break;
        }
    }
    return world_clamp(world, spot);
}

// Too close to shoot.
static Fight back_off(const Actor *actor, const Subject *target)
{
    if (!actor_has(actor, TRAIT_MOBILE)) { // nor has it a layer of the path map to look for a spot on
        actor_rest(actor);
        return FIGHT_HOPELESS;
    }
    Goal goal = {.centre = retreat_spot(actor, target), .reach = BACK_OFF / 2};
    return actor_approach(actor, goal, ACTION_CHASE) == APPROACH_UNDER_WAY ? FIGHT_GOES_ON : FIGHT_HOPELESS;
}

static Fight close_in(const Actor *actor, const Subject *target)
{
    if (actor_has(actor, TRAIT_PACKS)) {
        actor_transform(actor);
        return FIGHT_GOES_ON;
    }
    switch (actor_approach(actor, actor_goal(actor, target, actor->stats->reach), ACTION_CHASE)) {
    case APPROACH_THERE:
        return back_off(actor, target);
    case APPROACH_CROWDED:
        actor_sleep(actor, WAIT_IN_LINE_TICKS);
        return FIGHT_GOES_ON;
    case APPROACH_FAILED:
        return FIGHT_HOPELESS;
    default:
        return FIGHT_GOES_ON;
    }
}

bool combat_may_fight(const Actor *actor, const Subject *target)
{
    if (target->row == NO_ROW || (target->stats->traits & TRAIT_RELIC) != 0) {
        return false;
    }
    Status status = actor->units->status[target->row];
    bool friendly = players_allied(actor->world, actor->units->owner[actor->row], target->owner);
    return (status == STATUS_ACTIVE || status == STATUS_RISING) &&
           (!friendly || (target->stats->traits & TRAIT_ANIMAL) != 0);
}

bool combat_is_engaged(const Actor *actor, Entity target)
{
    Action action = actor->units->action[actor->row];
    return (action == ACTION_ATTACK || action == ACTION_PACK) && actor->units->target[actor->row] == target;
}

bool combat_in_reach(const Actor *actor, const Subject *target)
{
    return within_reach(actor, target, combat_is_engaged(actor, target->entity) ? REACH_TOLERANCE : 0);
}

bool combat_is_too_close(const Actor *actor, const Subject *target)
{
    Goal goal = actor_goal(actor, target, 0);
    return goal_gap_squared(&goal, actor_at(actor)) < square(actor->stats->min_reach);
}

// One who shoulders through a line of shooters is in range while still inside it, and goes on to the free spot.
static bool is_finding_room(const Actor *actor)
{
    const Units *units = actor->units;
    Row row = actor->row;
    return units->holdups[row] > 0 && units->travel[row] == TRAVEL_WALKING && units->action[row] == ACTION_CHASE &&
           units->goal[row].half.x == 0 && actor_has(actor, TRAIT_SHOOTS);
}

Fight combat_fight_subject(const Actor *actor, const Subject *target)
{
    const Units *units = actor->units;
    bool in_reach = combat_in_reach(actor, target);
    if (units->target[actor->row] != target->entity && units->travel[actor->row] != TRAVEL_STILL) {
        travel_stop(units, actor->row); // that journey was for something else
    }
    units->target[actor->row] = target->entity;
    if (!in_reach) {
        return close_in(actor, target);
    }
    if (is_finding_room(actor)) {
        actor_sleep(actor, LOOK_TICKS);
    } else if (actor_has(actor, TRAIT_UNPACKS)) {
        actor_transform(actor);
    } else {
        swing(actor, target);
    }
    return FIGHT_GOES_ON;
}

Fight combat_fight(const Actor *actor, Entity target)
{
    Subject subject = subject_find(actor->world, target);
    Fight fight = combat_may_fight(actor, &subject) ? combat_fight_subject(actor, &subject) : FIGHT_OVER;
    if (fight != FIGHT_GOES_ON) {
        actor->units->target[actor->row] = NO_ENTITY;
        actor_rest(actor);
    }
    return fight;
}

Fight combat_bombard(const Actor *actor, Point at)
{
    static const UnitStats GROUND = {0};
    return combat_fight_subject(actor, &(Subject){.row = NO_ROW, .stats = &GROUND, .at = at});
}

Row combat_assailant_of(const World *world, Row victim, Tick within)
{
    const Units *units = &world->units;
    if (units->hit_by[victim] == NO_ENTITY || world->tick - units->hit_tick[victim] > within) {
        return NO_ROW;
    }
    Row row = world_row(world, units->hit_by[victim]);
    return row != NO_ROW && units->status[row] == STATUS_ACTIVE ? row : NO_ROW;
}

Row combat_assailant(const Actor *actor)
{
    return combat_assailant_of(actor->world, actor->row, FRESH_HIT_TICKS);
}

void combat_flee(const Actor *actor, Row assailant, Coord distance)
{
    const World *world = actor->world;
    Point away = point_with_length(point_subtract(actor_at(actor), actor->units->at[assailant]), distance);
    Goal goal = {.centre = world_clamp(world, point_add(actor_at(actor), away)), .reach = COORD_HALF};
    actor->units->target[actor->row] = NO_ENTITY;
    actor_show(actor, ACTION_FLEE);
    travel_to(world, actor->row, goal);
    actor_sleep(actor, LOOK_TICKS);
}
