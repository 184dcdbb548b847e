#include "sim/systems/tasks.h"

#include "sim/systems/economy.h"

// The bits of a building's garrison mask.
enum {
    ADMITS_VILLAGERS = 1,
    ADMITS_FOOT = 2,
    ADMITS_CAVALRY = 4,
    ADMITS_MONKS = 8
};

Subject subject_find(const World *world, Entity entity)
{
    if (!entity_is_thing(entity)) {
        Row row = world_row(world, entity);
        return row != NO_ROW && world->units.status[row] != STATUS_INSIDE ? subject_of_row(world, row) : NO_SUBJECT;
    }
    const Things *things = &world->things;
    uint32_t index = thing_index(entity);
    if (index >= things->table.count || entity != thing_entity(index) || things->status[index] == THING_EXHAUSTED) {
        return NO_SUBJECT;
    }
    UnitTypeId type = things->type[index];
    return (Subject){
        entity, NO_ROW, type, GAIA, player_stats(world, GAIA, type), things->at[index], things->amount[index]};
}

Resource task_stock(const Task *task)
{
    int16_t resource = (int16_t)(task->resource_out != NO_ID ? task->resource_out : task->resource_in);
    // Meat, berries and fish have numbers of their own, and all count as food.
    return resource >= 0 && resource < STOCK_COUNT ? (Resource)resource : RESOURCE_FOOD;
}

static bool may_gather_from(const World *world, Row worker, const Subject *source)
{
    if (source->entity == NO_ENTITY || source->amount <= 0) {
        return false;
    }
    if (source->row == NO_ROW) {
        return true;
    }
    if ((source->stats->traits & TRAIT_FARM) != 0) {
        return source->owner == world->units.owner[worker] && world->units.status[source->row] == STATUS_ACTIVE;
    }
    return (source->stats->traits & TRAIT_ANIMAL) != 0;
}

const Task *tasks_gather_task(const World *world, Row worker, UnitTypeId type, const Subject *source)
{
    if (!may_gather_from(world, worker, source)) {
        return NULL;
    }
    const UnitType *rules = player_type(world, world->units.maker[worker], type);
    for (uint32_t i = 0; i < rules->task_count; i++) {
        const Task *task = &world->rules->tasks[rules->first_task + i];
        bool named = task->target_unit != NO_ID ? task->target_unit == source->type
                                                : task->target_class == source->stats->unit_class;
        if (named && (task->action == TASK_GATHER || task->action == TASK_HUNT) && task->resource_in != NO_ID) {
            return task;
        }
    }
    return NULL;
}

static UnitTypeId next_in_group(const World *world, Row worker, UnitTypeId type)
{
    return player_stats(world, world->units.maker[worker], type)->next_in_group;
}

Occupation tasks_gather_job(const World *world, Row worker, const Subject *source)
{
    Occupation job = {.type = world->units.type[worker]};
    do {
        job.task = tasks_gather_task(world, worker, job.type, source);
        job.type = (UnitTypeId)(job.task != NULL ? job.type : next_in_group(world, worker, job.type));
    } while (job.task == NULL && job.type != world->units.type[worker]);
    return job;
}

Occupation tasks_job(const World *world, Row worker, TaskAction action)
{
    Occupation job = {.type = world->units.type[worker]};
    do {
        job.task = type_find_task(world->rules, player_type(world, world->units.maker[worker], job.type), action);
        job.type = (UnitTypeId)(job.task != NULL ? job.type : next_in_group(world, worker, job.type));
    } while (job.task == NULL && job.type != world->units.type[worker]);
    return job;
}

bool tasks_type_delivers_to(const World *world, PlayerId maker, UnitTypeId worker, UnitTypeId building)
{
    const UnitTypeId *sites = player_type(world, maker, worker)->drop_sites;
    return economy_made_at(world, maker, building, sites[0]) || economy_made_at(world, maker, building, sites[1]);
}

bool tasks_delivers_to(const World *world, Row worker, Row building)
{
    const Units *units = &world->units;
    return units->status[building] == STATUS_ACTIVE && units->owner[building] == units->owner[worker] &&
           tasks_type_delivers_to(world, units->maker[worker], units->type[worker], units->type[building]);
}

static uint8_t garrison_bit(const UnitStats *stats)
{
    switch (stats->unit_class) {
    case CLASS_VILLAGER:
    case CLASS_KING:
        return ADMITS_VILLAGERS;
    case CLASS_ARCHER:
    case CLASS_INFANTRY:
    case CLASS_HAND_CANNONEER:
    case CLASS_PETARD:
        return ADMITS_FOOT;
    case CLASS_CAVALRY:
    case CLASS_CAVALRY_ARCHER:
    case CLASS_SCOUT:
    case CLASS_CONQUISTADOR:
        return ADMITS_CAVALRY;
    case CLASS_MONK:
    case CLASS_MONK_WITH_RELIC:
        return ADMITS_MONKS;
    default:
        return 0;
    }
}

static bool has_room(const World *world, Row host)
{
    const Workshop *workshop = unit_workshop(world, host);
    return world->units.status[host] == STATUS_ACTIVE &&
           (workshop != NULL ? workshop->occupants : 0) < unit_type(world, host)->garrison_capacity;
}

static bool may_garrison(const World *world, Row unit, Row host)
{
    const UnitStats *stats = unit_stats(world, unit);
    if (world->units.owner[host] != world->units.owner[unit] || (stats->traits & TRAIT_MOBILE) == 0 ||
        !has_room(world, host)) {
        return false;
    }
    if (unit_has(world, host, TRAIT_FERRIES)) {
        return !stats_are_of_ship(stats);
    }
    // The rams of The Conquerors have room, and no mask.
    uint8_t admitted = unit_has(world, host, TRAIT_BUILDING) ? unit_type(world, host)->garrison_mask : ADMITS_FOOT;
    return (admitted & garrison_bit(stats)) != 0;
}

// Whether the unit has a task with that action which names the building.
static bool has_task_at(const World *world, Row unit, TaskAction action, const Subject *building)
{
    const Task *task = type_find_task(world->rules, unit_type(world, unit), action);
    return task != NULL && world->units.status[building->row] == STATUS_ACTIVE &&
           economy_made_at(world, world->units.maker[building->row], building->type, task->target_unit);
}

// Walls, towers, farms, monasteries and the buildings that shoot or win the game never change sides.
static bool convertible_building(const World *world, Row monk, Row building)
{
    const UnitType *rules = unit_type(world, building);
    UnitTypeId monastery = unit_type(world, monk)->train_at;
    return rules->unit_class == CLASS_BUILDING && !unit_has(world, building, TRAIT_ARMED | TRAIT_WONDER) &&
           !economy_made_at(world, world->units.maker[building], world->units.type[building], monastery);
}

static bool may_convert(const World *world, Row monk, const Subject *subject)
{
    PlayerId owner = world->units.owner[monk];
    const int64_t *resources = world->players[owner].resources;
    if (subject->owner == GAIA || players_allied(world, owner, subject->owner) ||
        (subject->stats->traits & TRAIT_ANIMAL) != 0) {
        return false;
    }
    if ((subject->stats->traits & TRAIT_BUILDING) != 0) {
        return resources[RESOURCE_CONVERTS_BUILDINGS] > 0 && convertible_building(world, monk, subject->row);
    }
    if ((subject->stats->traits & TRAIT_CONVERTS) != 0) {
        return resources[RESOURCE_CONVERTS_MONKS] > 0;
    }
    bool siege = stats_are_of_machine(subject->stats) && !stats_are_of_ship(subject->stats);
    return !siege || resources[RESOURCE_CONVERTS_BUILDINGS] > 0;
}

static bool allow_on_unit(const World *world, Row unit, OrderKind order, const Subject *subject)
{
    const Units *units = &world->units;
    Status status = units->status[subject->row];
    bool friendly = players_allied(world, units->owner[unit], subject->owner);
    bool hurt = status == STATUS_ACTIVE && units->hp[subject->row] < unit_full_hp(world, subject->row);
    bool mended = (subject->stats->traits & TRAIT_BUILDING) != 0 || stats_are_of_machine(subject->stats);
    if ((subject->stats->traits & TRAIT_RELIC) != 0) {
        return order == ORDER_PICK_UP && unit_has(world, unit, TRAIT_CONVERTS) &&
               unit_stats(world, unit)->other_form != NO_ID;
    }
    switch (order) {
    case ORDER_GUARD:
        return unit_has(world, unit, TRAIT_ARMED) && unit_has(world, unit, TRAIT_MOBILE) && friendly &&
               status != STATUS_CARCASS;
    case ORDER_FOLLOW:
        return unit_has(world, unit, TRAIT_MOBILE) && status == STATUS_ACTIVE &&
               (subject->stats->traits & TRAIT_BUILDING) == 0;
    case ORDER_TRADE:
        return subject->owner != units->owner[unit] && has_task_at(world, unit, TASK_TRADE, subject);
    case ORDER_DEPOSIT:
        return friendly && subject->owner != GAIA && has_task_at(world, unit, TASK_DEPOSIT, subject) &&
               has_room(world, subject->row);
    case ORDER_ATTACK:
        return unit_has(world, unit, TRAIT_ARMED) && !friendly && (status == STATUS_ACTIVE || status == STATUS_RISING);
    case ORDER_DELIVER:
        return units->load[unit] > 0 && tasks_delivers_to(world, unit, subject->row);
    case ORDER_BUILD:
        return unit_has(world, unit, TRAIT_BUILDER) && friendly &&
               (status == STATUS_PLANNED || status == STATUS_RISING);
    case ORDER_REPAIR:
        return friendly && hurt && mended && tasks_job(world, unit, TASK_REPAIR).task != NULL;
    case ORDER_GARRISON:
        return may_garrison(world, unit, subject->row);
    case ORDER_CONVERT:
        return unit_has(world, unit, TRAIT_CONVERTS) && status == STATUS_ACTIVE && may_convert(world, unit, subject);
    case ORDER_HEAL:
        return unit_has(world, unit, TRAIT_HEALS) && friendly && hurt && !mended;
    default:
        return false;
    }
}

bool tasks_allow(const World *world, Row unit, OrderKind order, const Subject *subject)
{
    switch (order) {
    case ORDER_MOVE:
    case ORDER_ATTACK_MOVE:
    case ORDER_PATROL:
        return unit_has(world, unit, TRAIT_MOBILE | TRAIT_PACKS);
    case ORDER_ATTACK_GROUND:
        return unit_has(world, unit, TRAIT_BOMBARDS);
    case ORDER_UNLOAD:
        return unit_has(world, unit, TRAIT_FERRIES);
    case ORDER_PACK:
    case ORDER_UNPACK:
        return unit_has(world, unit, TRAIT_PACKS | TRAIT_UNPACKS);
    case ORDER_GATHER:
        return unit_has(world, unit, TRAIT_WORKER) && tasks_gather_job(world, unit, subject).task != NULL;
    default:
        return subject->row != NO_ROW && subject->row != unit && allow_on_unit(world, unit, order, subject);
    }
}

bool tasks_may_allow_later(const World *world, Row unit, OrderKind order, const Subject *subject)
{
    if (subject->row == NO_ROW || subject->owner != world->units.owner[unit] ||
        world->units.order[unit] == ORDER_NONE) {
        return false;
    }
    if (order == ORDER_DEPOSIT) {
        return unit_stats(world, unit)->other_form != NO_ID &&
               economy_made_at(world, subject->owner, subject->type, unit_type(world, unit)->train_at);
    }
    return order == ORDER_DELIVER && unit_has(world, unit, TRAIT_WORKER) &&
           (subject->stats->traits & TRAIT_DROP_SITE) != 0;
}

OrderKind tasks_choose_order(const World *world, Row unit, const Subject *subject)
{
    static const OrderKind BY_PREFERENCE[] = {ORDER_PICK_UP, ORDER_DEPOSIT, ORDER_TRADE,   ORDER_BUILD,
                                              ORDER_DELIVER, ORDER_GATHER,  ORDER_REPAIR,  ORDER_ATTACK,
                                              ORDER_HEAL,    ORDER_CONVERT, ORDER_GARRISON};
    for (size_t i = 0; i < COUNT_OF(BY_PREFERENCE); i++) {
        if (tasks_allow(world, unit, BY_PREFERENCE[i], subject)) {
            return BY_PREFERENCE[i];
        }
    }
    return ORDER_MOVE;
}
