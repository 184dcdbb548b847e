#include "sim/systems/gathering.h"

#include "sim/state/spawn.h"
#include "sim/systems/combat.h"
#include "sim/systems/death.h"
#include "sim/systems/economy.h"
#include "sim/systems/orders.h"
#include "sim/systems/places.h"
#include "sim/systems/sources.h"
#include "sim/systems/travel.h"

enum {
    WORK_REACH = COORD_RATIO(15, 100),
    WORK_TOLERANCE = COORD_RATIO(3, 10), // once at work, for being jostled
    DELIVERY_REACH = COORD_RATIO(2, 10),
    SIZING_UP_GAP = 2 * COORD_ONE, // from here it can see whether there is room at a tree or mine
    EFFORT_PER_UNIT = 1000000,
    FARM_ROAMING = COORD_RATIO(7, 10),
    FARM_SPOT_REACH = COORD_RATIO(15, 100)
};

// Returns once the load is at the site, or can get no closer.
static Approach carry_to(const Actor *actor, Entity site)
{
    Subject building = subject_find(actor->world, site);
    if (building.row == NO_ROW || !tasks_delivers_to(actor->world, actor->row, building.row)) {
        actor_rest(actor);
        return APPROACH_FAILED;
    }
    Approach approach = actor_approach(actor, actor_goal(actor, &building, DELIVERY_REACH), ACTION_CARRY);
    if (approach == APPROACH_THERE) {
        actor_rest(actor);
        actor_intend(actor, INTENT_DELIVER, site, 0);
    }
    return approach;
}

void gathering_decide_delivery(const Actor *actor)
{
    Approach approach = carry_to(actor, actor->units->order_target[actor->row]);
    if (approach == APPROACH_THERE || approach == APPROACH_FAILED) {
        actor_intend(actor, approach == APPROACH_THERE ? INTENT_FINISH : INTENT_GIVE_UP, NO_ENTITY, 0);
    }
}

void gathering_deliver_load(const Actor *actor)
{
    Entity *site = &actor->units->drop_site[actor->row];
    bool setting_off = actor->units->action[actor->row] != ACTION_CARRY;
    if (setting_off) {
        *site = sources_drop_site(actor->world, actor->row);
    }
    // When the site falls on the way, the worker rests for a tick and so sets off afresh.
    if (carry_to(actor, *site) == APPROACH_FAILED && setting_off) {
        actor_intend(actor, INTENT_GIVE_UP, NO_ENTITY, 0);
    }
}

// The source is gone, out of reach or crowded: take another like it.
static void move_on(const Actor *actor, bool source_gone)
{
    const Units *units = actor->units;
    Row row = actor->row;
    Entity next = sources_find(actor->world, row, units->type[row], units->order_at[row], units->order_target[row]);
    if (source_gone && units->next_order[row] != 0) {
        actor_intend(actor, INTENT_FINISH, NO_ENTITY, 0);
    } else if (next != NO_ENTITY) {
        actor_intend(actor, INTENT_SWITCH, next, ORDER_GATHER);
    } else if (units->load[row] > 0) {
        gathering_deliver_load(actor);
    } else {
        actor_intend(actor, source_gone ? INTENT_FINISH : INTENT_GIVE_UP, NO_ENTITY, 0);
    }
}

static bool is_standing_tree(const World *world, const Subject *source)
{
    return source->row == NO_ROW && source->stats->unit_class == CLASS_TREE &&
           world->things.status[thing_index(source->entity)] == THING_STANDING;
}

// A stroke yields one whole unit. The part of a tick left over counts towards the next.
static void begin_stroke(const Actor *actor, const Subject *source, const Task *task)
{
    const World *world = actor->world;
    const Units *units = actor->units;
    Row row = actor->row;
    Tick ticks = actor->stats->reload;
    if (!is_standing_tree(world, source)) {
        int64_t rate = (int64_t)unit_type(world, row)->work_rate * task->work_value1 / MILLI_ONE;
        int32_t per_tick = (int32_t)min_i64(max_i64(rate, 1) * TICK_MS, EFFORT_PER_UNIT);
        int32_t needed = EFFORT_PER_UNIT - clamp_i32(units->effort[row], 0, per_tick - 1);
        ticks = (Tick)((needed + per_tick - 1) / per_tick);
        units->effort[row] = (int32_t)ticks * per_tick - needed;
    }
    actor_stand(actor, ACTION_GATHER, source->at);
    units->stroke_tick[row] = units->wake_tick[row] = world->tick + ticks;
}

static Milli carried(const Actor *actor, const Task *task)
{
    return actor->units->load_resource[actor->row] == task_stock(task) ? actor->units->load[actor->row] : 0;
}

static bool load_is_full(const Actor *actor, Milli load)
{
    return load >= (int64_t)max_i32(unit_type(actor->world, actor->row)->carry_capacity, 1) * MILLI_ONE;
}

// A farmer hoes a new spot for each unit of food.
static Goal work_spot(const Actor *actor, const Subject *source, const Task *task)
{
    if ((source->stats->traits & TRAIT_FARM) == 0 || source->stats->footprint[0] == 1) {
        Coord reach = max_i32(min_i32(distance_coord(task->work_range), 4 * COORD_ONE), WORK_REACH);
        return actor_goal(actor, source,
                          reach + (actor->units->action[actor->row] == ACTION_GATHER ? WORK_TOLERANCE : 0));
    }
    Random random = random_stream(actor->world->setup.seed, (uint32_t)source->amount, source->entity, PURPOSE_FARMING);
    Point offset;
    offset.x = random_between(&random, -FARM_ROAMING, FARM_ROAMING);
    offset.y = random_between(&random, -FARM_ROAMING, FARM_ROAMING);
    return (Goal){.centre = world_clamp(actor->world, point_add(source->at, offset)), .reach = FARM_SPOT_REACH};
}

static void end_stroke(const Actor *actor, const Subject *source, const Task *task)
{
    actor_intend(actor, INTENT_TAKE, source->entity, 0);
    actor->units->stroke_tick[actor->row] = 0;
    bool more_of_the_same = (source->stats->traits & TRAIT_FARM) == 0 && !is_standing_tree(actor->world, source) &&
                            source->amount > MILLI_ONE && !load_is_full(actor, carried(actor, task) + MILLI_ONE);
    if (more_of_the_same) {
        begin_stroke(actor, source, task);
    }
}

static bool has_room(const void *context, const Subject *source)
{
    const Actor *actor = context;
    Goal spot = actor_goal(actor, source, WORK_REACH);
    Point place;
    return source->row != NO_ROW || places_find(actor, &spot, &place);
}

static void work_at(const Actor *actor, const Subject *source, const Task *task)
{
    const Units *units = actor->units;
    Tick stroke_tick = units->action[actor->row] == ACTION_GATHER ? units->stroke_tick[actor->row] : 0;
    if (stroke_tick > actor->world->tick) {
        units->wake_tick[actor->row] = stroke_tick;
        return;
    }
    if (stroke_tick != 0) {
        end_stroke(actor, source, task);
        return;
    }
    Goal spot = work_spot(actor, source, task);
    Approach approach = actor_approach(actor, spot, ACTION_WALK);
    Point place;
    if (approach == APPROACH_UNDER_WAY && source->row == NO_ROW &&
        goal_gap_squared(&spot, actor_at(actor)) < square(SIZING_UP_GAP) && !places_find(actor, &spot, &place)) {
        approach = APPROACH_CROWDED;
    }
    bool farm = (source->stats->traits & TRAIT_FARM) != 0;
    if (approach == APPROACH_THERE || (approach == APPROACH_CROWDED && farm)) {
        begin_stroke(actor, source, task);
    } else if (approach == APPROACH_FAILED) {
        move_on(actor, false);
    } else if (approach == APPROACH_CROWDED && source->row == NO_ROW) {
        // With nowhere else to go, it waits its turn.
        Entity next = sources_find_another(actor->world, actor->row, source, (SourceTest){has_room, actor});
        if (next != NO_ENTITY) {
            actor_intend(actor, INTENT_SWITCH, next, ORDER_GATHER);
        }
    }
}

void gathering_decide(const Actor *actor)
{
    const World *world = actor->world;
    const Units *units = actor->units;
    Row row = actor->row;
    if (units->action[row] == ACTION_CARRY && units->load[row] > 0) {
        gathering_deliver_load(actor);
        return;
    }
    Subject source = subject_find(world, units->order_target[row]);
    const Task *task = tasks_gather_task(world, row, units->type[row], &source);
    if (task == NULL || ((source.stats->traits & TRAIT_FARM) != 0 && sources_farm_taken(world, source.row, row))) {
        move_on(actor, true);
    } else if (load_is_full(actor, carried(actor, task))) {
        gathering_deliver_load(actor);
    } else if ((source.stats->traits & TRAIT_ANIMAL) != 0 && units->status[source.row] == STATUS_ACTIVE) {
        if (combat_fight(actor, source.entity) == FIGHT_HOPELESS) {
            move_on(actor, false);
        }
    } else {
        units->target[row] = NO_ENTITY;
        work_at(actor, &source, task);
    }
}

static void set_thing_status(World *world, const Subject *thing, ThingStatus status)
{
    uint32_t index = thing_index(thing->entity);
    if (status == THING_EXHAUSTED) {
        thing_occupy(world, index, -1);
    }
    world->things.status[index] = (uint8_t)status;
    world_emit(world, (Event){EVENT_THING_CHANGED, GAIA, thing->entity, thing->type, (int32_t)status, thing->at});
}

Milli gathering_deplete(World *world, const Subject *source, Milli amount)
{
    Milli *held =
        source->row != NO_ROW ? &world->units.load[source->row] : &world->things.amount[thing_index(source->entity)];
    Milli taken = min_i32(amount, *held);
    *held -= taken;
    if (*held == 0 && source->row == NO_ROW) {
        set_thing_status(world, source, THING_EXHAUSTED);
    } else if (*held == 0) {
        death_mark(world, source->row);
    }
    return taken;
}

// The farmer lays the farm again, if its owner wants that and can pay.
static void reseed(World *world, Row farmer, const Subject *farm)
{
    Price price = economy_unit_price(world, farm->owner, farm->type);
    bool wanted = world->players[farm->owner].reseeds && world->units.next_order[farmer] == 0 &&
                  economy_can_pay(world, farm->owner, price) == ACCEPTED;
    Row plan = wanted ? spawn_unit(world, farm->owner, farm->type, farm->at, STATUS_PLANNED) : NO_ROW;
    unit_emit(world, farm->row, EVENT_FARM_SPENT, farm->type, plan != NO_ROW);
    if (plan != NO_ROW) {
        economy_pay(world, farm->owner, price);
        world->units.label[plan] = world->units.label[farm->row];
        orders_switch(world, farmer, (Order){.kind = ORDER_BUILD, .target = world->units.id[plan], .at = farm->at});
    }
}

void gathering_take(World *world, Row worker, Entity source)
{
    Units *units = &world->units;
    Subject subject = subject_find(world, source);
    const Task *task = tasks_gather_task(world, worker, units->type[worker], &subject);
    if (task == NULL) {
        return;
    }
    if (is_standing_tree(world, &subject)) {
        set_thing_status(world, &subject, THING_FELLED);
        return;
    }
    if (units->load_resource[worker] != task_stock(task)) {
        units->load_resource[worker] = (uint8_t)task_stock(task);
        units->load[worker] = 0;
    }
    int64_t taken = gathering_deplete(world, &subject, MILLI_ONE);
    int64_t yield = task->resource_multiplier != NO_ID
                        ? world->players[units->owner[worker]].resources[task->resource_multiplier]
                        : 0;
    units->load[worker] = saturate_i32(units->load[worker] + (yield > 0 ? taken * yield / MILLI_ONE : taken));
    units->order_at[worker] = subject.at; // an animal may have run far from where it was first seen
    if ((subject.stats->traits & TRAIT_FARM) != 0 && units->load[subject.row] == 0) {
        reseed(world, worker, &subject);
    }
}

void gathering_bank(World *world, Row worker)
{
    Units *units = &world->units;
    Player *owner = &world->players[units->owner[worker]];
    owner->resources[units->load_resource[worker]] += units->load[worker];
    *(unit_has(world, worker, TRAIT_TRADES) ? &owner->trade_gold : &owner->gathered[units->load_resource[worker]]) +=
        units->load[worker];
    units->load[worker] = 0;
}
