#include "sim/systems/production.h"

#include "sim/state/spawn.h"
#include "sim/systems/economy.h"
#include "sim/systems/orders.h"
#include "sim/systems/research.h"
#include "sim/systems/tasks.h"
#include "sim/workspace.h"

#include <string.h>

enum {
    RALLY_SCATTER = COORD_RATIO(6, 10)
};

Workshop *production_open(World *world, Row building)
{
    uint32_t *index = &world->units.workshop[building];
    if (*index == 0) {
        *index = 1;
        while (*index < world->workshops.table.count && world->workshops.rows[*index].building != NO_ENTITY) {
            ++*index;
        }
        table_resize(&world->workshops.table, max_u32(world->workshops.table.count, *index + 1));
        world->workshops.rows[*index].building = world->units.id[building];
    }
    return &world->workshops.rows[*index];
}

static int32_t reserved_by(const World *world, const Workshop *workshop, PlayerId owner)
{
    return workshop->started && !workshop->is_tech[0] ? player_stats(world, owner, workshop->subject[0])->population
                                                      : 0;
}

void production_recount(World *world)
{
    for (uint32_t player = 0; player < MAX_PLAYERS; player++) {
        world->caches.players[player].reserved = 0;
    }
    for (uint32_t i = 1; i < world->workshops.table.count; i++) {
        const Workshop *workshop = &world->workshops.rows[i];
        if (workshop->length > 0) {
            PlayerId owner = world->units.owner[world_row(world, workshop->building)];
            world->caches.players[owner].reserved += reserved_by(world, workshop, owner);
        }
    }
}

static void remove_entry(World *world, Workshop *workshop, PlayerId owner, uint32_t place)
{
    if (place == 0) {
        world->caches.players[owner].reserved -= reserved_by(world, workshop, owner);
        workshop->started = workshop->housed = false;
        workshop->work_us = 0;
    }
    workshop->length--;
    for (uint32_t i = place; i < workshop->length; i++) {
        workshop->is_tech[i] = workshop->is_tech[i + 1];
        workshop->subject[i] = workshop->subject[i + 1];
        memcpy(workshop->paid[i], workshop->paid[i + 1], sizeof workshop->paid[i]);
    }
}

bool production_cancel(World *world, Row building, int32_t place)
{
    if (unit_workshop(world, building) == NULL || place < 0 || place >= unit_workshop(world, building)->length) {
        return false;
    }
    Workshop *workshop = production_open(world, building);
    PlayerId owner = world->units.owner[building];
    Price price;
    memcpy(price.amounts, workshop->paid[place], sizeof price.amounts);
    economy_refund(world, owner, price);
    uint8_t *status = workshop->is_tech[place] ? &world->research.rows[workshop->subject[place]].status[owner] : NULL;
    if (status != NULL && *status == TECH_QUEUED) {
        *status = TECH_NOT_STARTED;
    }
    remove_entry(world, workshop, owner, (uint32_t)place);
    return true;
}

void production_close(World *world, Row building)
{
    if (unit_workshop(world, building) == NULL) {
        return;
    }
    while (production_cancel(world, building, 0)) {
    }
    *production_open(world, building) = (Workshop){0};
    world->units.workshop[building] = 0;
}

Refusal production_enqueue(World *world, Row building, bool is_tech, int16_t subject)
{
    PlayerId owner = world->units.owner[building];
    Price price = is_tech ? economy_tech_price(world, owner, subject) : economy_unit_price(world, owner, subject);
    if (unit_workshop(world, building) != NULL && unit_workshop(world, building)->length >= MAX_PRODUCTION_QUEUE) {
        return REFUSED_QUEUE_FULL;
    }
    Refusal refusal = economy_can_pay(world, owner, price);
    if (refusal != ACCEPTED) {
        return refusal;
    }
    economy_pay(world, owner, price);
    Workshop *workshop = production_open(world, building);
    workshop->is_tech[workshop->length] = is_tech;
    workshop->subject[workshop->length] = subject;
    memcpy(workshop->paid[workshop->length++], price.amounts, sizeof price.amounts);
    if (is_tech) {
        world->research.rows[subject].status[owner] = TECH_QUEUED;
    }
    return ACCEPTED;
}

Point production_door(const World *world, Row building)
{
    const Workshop *workshop = unit_workshop(world, building);
    Point front = point_add(world->units.at[building], (Point){COORD_HALF, 4 * COORD_ONE});
    return workshop != NULL && workshop->has_rally ? workshop->rally_at : front;
}

void production_send_to_rally(World *world, Row building, Row unit)
{
    const Workshop *workshop = unit_workshop(world, building);
    if (workshop == NULL || !workshop->has_rally) {
        return;
    }
    Subject subject = subject_find(world, workshop->rally_target);
    OrderKind kind = subject.row != building ? tasks_choose_order(world, unit, &subject) : ORDER_MOVE;
    Order order = order_on(kind, subject.entity, workshop->rally_at);
    if (kind == ORDER_MOVE) {
        Point scatter = angle_vector((Angle)random_mix(world->units.id[unit]), RALLY_SCATTER);
        order = order_on(ORDER_MOVE, NO_ENTITY, point_add(order.at, scatter));
    }
    orders_give(world, unit, order, false);
}

// Villagers come in two sexes: types with the same place of training in two task groups, one of them not enabled.
static UnitTypeId choose_twin(const World *world, Row building, UnitTypeId type)
{
    PlayerId owner = world->units.owner[building];
    const UnitType *ordered = player_type(world, owner, type);
    Random random = world_random(world, world->units.id[building], PURPOSE_BIRTH);
    if (ordered->task_group == 0 || random_below(&random, 2) == 0) {
        return type;
    }
    for (UnitTypeId id = 0; id < (int32_t)world->rules->unit_count; id++) {
        const UnitType *twin = player_type(world, owner, id);
        if (twin->task_group != 0 && twin->task_group != ordered->task_group &&
            twin->unit_class == ordered->unit_class && (player_stats(world, owner, id)->traits & TRAIT_MOBILE) != 0 &&
            type_find_task(world->rules, twin, TASK_ATTACK) != NULL) {
            return id;
        }
    }
    return type;
}

// False while there is no room beside the building.
static bool bring_out(World *world, Row building, UnitTypeId type)
{
    PlayerId owner = world->units.owner[building];
    Walker walker = {player_stats(world, owner, type)->layer, owner};
    Point at;
    if (!spawn_find_exit(world, building, walker, production_door(world, building), world->tick, &at)) {
        return false;
    }
    Row unit = spawn_unit(world, owner, choose_twin(world, building, type), at, STATUS_ACTIVE);
    if (unit == NO_ROW) {
        return false;
    }
    world->units.facing[unit] = vector_angle(point_subtract(at, world->units.at[building]));
    unit_emit(world, unit, EVENT_TRAINED, type, 0);
    production_send_to_rally(world, building, unit);
    return true;
}

static bool start_entry(World *world, Workshop *workshop, Row building)
{
    PlayerId owner = world->units.owner[building];
    PlayerCache *cache = &world->caches.players[owner];
    workshop->started = true;
    int32_t needed = reserved_by(world, workshop, owner);
    if (needed > 0 && cache->population + cache->reserved + needed > economy_population_cap(world, owner)) {
        if (!workshop->housed) {
            unit_emit(world, building, EVENT_HOUSED, workshop->subject[0], 0);
        }
        workshop->started = false;
        workshop->housed = true;
        return false;
    }
    workshop->housed = false;
    cache->reserved += needed;
    return true;
}

static void advance(World *world, Workshop *workshop)
{
    Row building = world_row(world, workshop->building);
    PlayerId owner = world->units.owner[building];
    if (!workshop->started && !start_entry(world, workshop, building)) {
        return;
    }
    if (economy_queue_progress(world, workshop) < MILLI_ONE) {
        Milli rate = unit_type(world, building)->work_rate;
        workshop->work_us += (int64_t)TICK_MS * (rate > 0 ? rate : MILLI_ONE);
        return;
    }
    int16_t subject = workshop->subject[0];
    if (workshop->is_tech[0]) {
        for (uint32_t i = 0; i < STOCK_COUNT; i++) {
            world->players[owner].value_researched += workshop->paid[0][i];
        }
        remove_entry(world, workshop, owner, 0);
        research_complete(world, owner, subject);
        unit_emit(world, building, EVENT_RESEARCHED, subject, 0);
    } else if (bring_out(world, building, subject)) {
        remove_entry(world, workshop, owner, 0);
    }
}

void production_advance(World *world)
{
    for (uint32_t i = 1; i < world->workshops.table.count; i++) {
        if (world->workshops.rows[i].length > 0) {
            advance(world, &world->workshops.rows[i]);
        }
    }
}
