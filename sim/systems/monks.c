#include "sim/systems/monks.h"

#include "sim/state/spawn.h"
#include "sim/systems/targeting.h"

enum {
    SECOND_TICKS = TICKS_FROM_MS(1000),
    CONVERSION_PERCENT = 28, // in each second after the least time
    DEFAULT_LONGEST_MS = 10000,
    FULL_FAITH = 100 * MILLI_ONE,
    CHANT_TOLERANCE = COORD_ONE,
    HEALING_REACH = 4 * COORD_ONE,
    HEALING_TICKS = 32
};

// Walks until the subject is within reach, ending the order if it cannot be done. True once there.
static bool attend(const Actor *actor, const Subject *subject, Coord reach, Action action)
{
    if (!tasks_allow(actor->world, actor->row, actor->units->order[actor->row], subject)) {
        actor_intend(actor, INTENT_FINISH, NO_ENTITY, 0);
        return false;
    }
    reach += actor->units->action[actor->row] == action ? CHANT_TOLERANCE : 0;
    Approach approach = actor_approach(actor, actor_goal(actor, subject, reach), ACTION_CHASE);
    if (approach == APPROACH_FAILED) {
        actor_intend(actor, INTENT_GIVE_UP, NO_ENTITY, 0);
    }
    return approach == APPROACH_THERE;
}

// The victim's faith, and a building's walls, make the chant longer and its chance smaller.
static bool converts_now(const Actor *actor, const Subject *victim)
{
    const World *world = actor->world;
    const Task *task = type_find_task(world->rules, unit_type(world, actor->row), TASK_CONVERT);
    const int64_t *own = world->players[actor->units->owner[actor->row]].resources;
    const int64_t *theirs = world->players[victim->owner].resources;
    int64_t least_ms = task->work_value1;
    int64_t most_ms = task->work_value2 > 0 ? task->work_value2 : DEFAULT_LONGEST_MS;
    int64_t chance = CONVERSION_PERCENT * MILLI_ONE;
    if ((victim->stats->traits & TRAIT_BUILDING) != 0 && own[RESOURCE_BUILDING_CONVERSION_MAX] > 0) {
        least_ms = own[RESOURCE_BUILDING_CONVERSION_MIN];
        most_ms = own[RESOURCE_BUILDING_CONVERSION_MAX];
        chance = own[RESOURCE_BUILDING_CONVERSION_CHANCE];
    }
    int64_t chanted_ms = (int64_t)(world->tick - actor->units->action_tick[actor->row]) / SECOND_TICKS * 1000;
    int64_t resistance = max_i64(theirs[RESOURCE_CONVERSION_RESISTANCE] / MILLI_ONE, 1);
    Random random = world_random(world, actor->id, PURPOSE_CONVERSION);
    return chanted_ms >= most_ms + theirs[RESOURCE_CONVERSION_MAX_DELAY] ||
           (chanted_ms >= least_ms + theirs[RESOURCE_CONVERSION_MIN_DELAY] &&
            random_below(&random, 100 * MILLI_ONE) < chance / resistance);
}

static Coord healing_reach(const Actor *actor)
{
    int64_t range = actor->world->players[actor->units->owner[actor->row]].resources[RESOURCE_HEAL_RANGE];
    return range > 0 ? distance_coord((Distance){(Milli)min_i64(range, MAX_SIGHT * MILLI_ONE)}) : HEALING_REACH;
}

void monks_convert(const Actor *actor)
{
    const World *world = actor->world;
    const Units *units = actor->units;
    Row row = actor->row;
    Subject target = subject_find(world, units->order_target[row]);
    bool building = target.row != NO_ROW && (target.stats->traits & TRAIT_BUILDING) != 0;
    if (!attend(actor, &target, building ? COORD_HALF : actor->stats->reach, ACTION_CONVERT)) {
        return;
    }
    // A monk's reload is the regrowth of its faith.
    actor_stand(actor, world->tick >= units->ready_tick[row] ? ACTION_CONVERT : ACTION_IDLE, target.at);
    Tick into_second = (world->tick - units->action_tick[row]) % SECOND_TICKS;
    if (units->action[row] == ACTION_CONVERT && into_second == 0 && converts_now(actor, &target)) {
        int64_t faith_rate = max_i64(world->players[units->owner[row]].resources[RESOURCE_FAITH_RATE], 1);
        units->ready_tick[row] = world->tick + TICKS_FROM_MS(INT64_C(1000) * FULL_FAITH / faith_rate);
        actor_intend(actor, INTENT_CONVERT, target.entity, 0);
        actor_intend(actor, INTENT_FINISH, NO_ENTITY, 0);
    }
    actor_sleep(actor, SECOND_TICKS - into_second);
}

void monks_heal(const Actor *actor)
{
    const World *world = actor->world;
    Subject patient = subject_find(world, actor->units->order_target[actor->row]);
    if (!attend(actor, &patient, healing_reach(actor), ACTION_HEAL)) {
        return;
    }
    actor_stand(actor, ACTION_HEAL, patient.at);
    Tick spent = world->tick - actor->units->action_tick[actor->row];
    if (spent > 0 && spent % HEALING_TICKS == 0) {
        int64_t rate = type_find_task(world->rules, unit_type(world, actor->row), TASK_HEAL)->work_value1;
        rate = max_i64(rate, world->players[actor->units->owner[actor->row]].resources[RESOURCE_HEAL_RATE]);
        actor_intend(actor, INTENT_HEAL, patient.entity, saturate_i32(rate * HEALING_TICKS * TICK_MS / 1000));
    }
    actor_sleep(actor, HEALING_TICKS - spent % HEALING_TICKS);
}

static bool accept_patient(const void *context, Row row)
{
    const Actor *actor = context;
    Subject patient = subject_of_row(actor->world, row);
    return tasks_allow(actor->world, actor->row, ORDER_HEAL, &patient);
}

bool monks_find_patient(const Actor *actor)
{
    Scan scan = {
        .at = actor_at(actor),
        .radius = healing_reach(actor),
        .owners = actor->world->players[actor->units->owner[actor->row]].allies,
        .classes = UINT64_MAX,
        .min_level = COMBAT_CIVILIAN,
        .max_level = COMBAT_SOLDIER,
        .accept = accept_patient,
        .context = actor,
    };
    Entity patient = targeting_scan(actor->world, &scan);
    if (patient != NO_ENTITY) {
        actor_intend(actor, INTENT_SWITCH, patient, ORDER_HEAL);
    }
    return patient != NO_ENTITY;
}
