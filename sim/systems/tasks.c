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

Job tasks_gather_job(const World *world, Row worker, const Subject *source)
{
    Job job = {.type = world->units.type[worker]};
    do {
        job.task = tasks_gather_task(world, worker, job.type, source);
        job.type = (UnitTypeId)(job.task != NULL ? job.type : next_in_group(world, worker, job.type));
    } while (job.task == NULL && job.type != world->units.type[worker]);
    return job;
}

Job tasks_job(const World *world, Row worker, TaskAction action)
{
    Job job = {.type = world->units.type[worker]};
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

static bool may_garrison(const World *world, Row unit, Row host)
{
    const UnitType *rules = unit_type(world, host);
    const Workshop *workshop = unit_workshop(world, host);
    return unit_has(world, host, TRAIT_BUILDING) && world->units.status[host] == STATUS_ACTIVE &&
           world->units.owner[host] == world->units.owner[unit] &&
           (rules->garrison_mask & garrison_bit(unit_stats(world, unit))) != 0 &&
           (workshop != NULL ? workshop->occupants : 0) < rules->garrison_capacity;
}

static bool is_machine(const UnitStats *stats)
{
    const uint64_t machines = CLASS_BIT(SIEGE) | CLASS_BIT(SCORPION) | CLASS_BIT(PACKED_SIEGE) |
                              CLASS_BIT(UNPACKED_SIEGE) | CLASS_BIT(WARSHIP) | CLASS_BIT(TRANSPORT) |
                              CLASS_BIT(FISHING_SHIP) | CLASS_BIT(TRADE_SHIP);
    return ((machines >> stats->unit_class) & 1U) != 0;
}

// Walls, towers, farms, and the buildings that shoot or win the game never change sides.
static bool convertible_building(const World *world, Row building)
{
    const UnitType *rules = unit_type(world, building);
    return rules->unit_class == CLASS_BUILDING && !unit_has(world, building, TRAIT_ARMED) &&
           type_find_task(world->rules, rules, TASK_WONDER) == NULL;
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
        return resources[RESOURCE_CONVERTS_BUILDINGS] > 0 && convertible_building(world, subject->row);
    }
    if ((subject->stats->traits & TRAIT_CONVERTS) != 0) {
        return resources[RESOURCE_CONVERTS_MONKS] > 0;
    }
    bool siege = is_machine(subject->stats) && subject->stats->layer == unit_stats(world, monk)->layer;
    return !siege || resources[RESOURCE_CONVERTS_BUILDINGS] > 0;
}

static bool allow_on_unit(const World *world, Row unit, OrderKind order, const Subject *subject)
{
    const Units *units = &world->units;
    Status status = units->status[subject->row];
    bool friendly = players_allied(world, units->owner[unit], subject->owner);
    bool hurt = status == STATUS_ACTIVE && units->hp[subject->row] < unit_full_hp(world, subject->row);
    bool mended = (subject->stats->traits & TRAIT_BUILDING) != 0 || is_machine(subject->stats);
    switch (order) {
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
    if (order == ORDER_MOVE || order == ORDER_ATTACK_MOVE || order == ORDER_PATROL) {
        return unit_has(world, unit, TRAIT_MOBILE | TRAIT_PACKS);
    }
    if (order == ORDER_GATHER) {
        return unit_has(world, unit, TRAIT_WORKER) && tasks_gather_job(world, unit, subject).task != NULL;
    }
    return subject->row != NO_ROW && subject->row != unit && allow_on_unit(world, unit, order, subject);
}

OrderKind tasks_choose_order(const World *world, Row unit, const Subject *subject)
{
    static const OrderKind BY_PREFERENCE[] = {ORDER_BUILD,  ORDER_DELIVER, ORDER_GATHER,  ORDER_REPAIR,
                                              ORDER_ATTACK, ORDER_HEAL,    ORDER_CONVERT, ORDER_GARRISON};
    for (size_t i = 0; i < COUNT_OF(BY_PREFERENCE); i++) {
        if (tasks_allow(world, unit, BY_PREFERENCE[i], subject)) {
            return BY_PREFERENCE[i];
        }
    }
    return ORDER_MOVE;
}
