#include "sim/systems/command_handlers.h"
#include "sim/systems/economy.h"
#include "sim/systems/production.h"
#include "sim/systems/tasks.h"
#include "sim/workspace.h"

enum {
    MAX_TRAINED_AT_ONCE = 1000,
    LOT = 100,
    MAX_LOTS = 5,
    PRICE_STEP = 3,
    MIN_PRICE = 20,
    MAX_PRICE = 9999,
    MAX_STOCK = 1000000000
};

UnitTypeId command_slot_for(const World *world, PlayerId player, int32_t type)
{
    int32_t count = (int32_t)world->rules->unit_count;
    if (type < 0 || type >= count) {
        return NO_ID;
    }
    if (economy_unit_available(world, player, (UnitTypeId)type)) {
        return (UnitTypeId)type;
    }
    for (UnitTypeId slot = 0; slot < count; slot++) {
        if (player_type(world, player, slot)->shown_as == type && economy_unit_available(world, player, slot)) {
            return slot;
        }
    }
    return NO_ID;
}

// The command's finished building of that kind with the shortest queue, or NO_ROW.
static Row least_busy(const World *world, PlayerId player, UnitTypeId location)
{
    const Workspace *workspace = world->workspace;
    Row best = NO_ROW;
    uint32_t shortest = UINT32_MAX;
    for (uint32_t i = 0; i < workspace->rows.count; i++) {
        Row row = workspace->rows.items[i];
        uint32_t length = unit_workshop(world, row) != NULL ? unit_workshop(world, row)->length : 0;
        if (length < shortest && world->units.status[row] == STATUS_ACTIVE && unit_has(world, row, TRAIT_BUILDING) &&
            economy_made_at(world, player, world->units.type[row], location)) {
            best = row;
            shortest = length;
        }
    }
    return best;
}

Refusal command_train(World *world, const Command *command)
{
    UnitTypeId type = command_slot_for(world, command->player, command->subject);
    if (type == NO_ID || (player_stats(world, command->player, type)->traits & TRAIT_BUILDING) != 0) {
        return REFUSED_UNAVAILABLE;
    }
    for (int32_t queued = 0; queued < clamp_i32(command->amount, 1, MAX_TRAINED_AT_ONCE); queued++) {
        Row building = least_busy(world, command->player, player_type(world, command->player, type)->train_at);
        Refusal refusal = building != NO_ROW ? production_enqueue(world, building, false, type) : REFUSED_UNABLE;
        if (refusal != ACCEPTED) {
            return queued > 0 ? ACCEPTED : refusal;
        }
    }
    return ACCEPTED;
}

Refusal command_research(World *world, const Command *command)
{
    TechId tech = (TechId)clamp_i32(command->subject, NO_ID, INT16_MAX);
    if (!economy_tech_available(world, command->player, tech)) {
        return REFUSED_UNAVAILABLE;
    }
    Row building =
        least_busy(world, command->player, world->caches.players[command->player].rules.techs[tech].location);
    return building != NO_ROW ? production_enqueue(world, building, true, tech) : REFUSED_UNABLE;
}

Refusal command_rally(World *world, const Command *command)
{
    const Workspace *workspace = world->workspace;
    Subject subject = subject_find(world, command->target);
    Refusal refusal = REFUSED_UNABLE;
    for (uint32_t i = 0; i < workspace->rows.count; i++) {
        Row row = workspace->rows.items[i];
        if (unit_has(world, row, TRAIT_BUILDING) && unit_stats(world, row)->unit_class != CLASS_WALL &&
            !unit_has(world, row, TRAIT_FARM | TRAIT_GATE)) {
            Workshop *workshop = production_open(world, row);
            workshop->has_rally = subject.row != row; // pointing at the building itself takes the point away
            workshop->rally_target = subject.entity;
            workshop->rally_at = subject.entity != NO_ENTITY ? subject.at : command->at;
            refusal = ACCEPTED;
        }
    }
    return refusal;
}

static Refusal trade_lot(World *world, PlayerId player, Resource resource, bool buying)
{
    Price goods = {{0}};
    Price gold = {{0}};
    goods.amounts[resource] = LOT;
    gold.amounts[RESOURCE_GOLD] =
        buying ? economy_buy_price(world, player, resource) : economy_sell_price(world, player, resource);
    Refusal refusal = economy_can_pay(world, player, buying ? gold : goods);
    if (refusal == ACCEPTED) {
        economy_pay(world, player, buying ? gold : goods);
        economy_refund(world, player, buying ? goods : gold);
        int32_t *price = &world->market_prices[resource];
        *price = clamp_i32(*price + (buying ? PRICE_STEP : -PRICE_STEP), MIN_PRICE, MAX_PRICE);
    }
    return refusal;
}

Refusal command_market(World *world, const Command *command)
{
    if (command->subject < 0 || command->subject >= RESOURCE_GOLD) {
        return REFUSED_MALFORMED;
    }
    if (!economy_has_market(world, command->player)) {
        return REFUSED_NO_MARKET;
    }
    for (int32_t lot = 0; lot < clamp_i32(command->amount, 1, MAX_LOTS); lot++) {
        Refusal refusal = trade_lot(world, command->player, (Resource)command->subject, command->kind == COMMAND_BUY);
        if (refusal != ACCEPTED) {
            return lot > 0 ? ACCEPTED : refusal;
        }
    }
    return ACCEPTED;
}

Refusal command_add_resource(World *world, const Command *command)
{
    if (command->subject < 0 || command->subject >= STOCK_COUNT) {
        return REFUSED_MALFORMED;
    }
    int64_t *stock = &world->players[command->player].resources[command->subject];
    *stock = min_i64(max_i64(*stock + (int64_t)command->amount * MILLI_ONE, 0), (int64_t)MAX_STOCK * MILLI_ONE);
    return ACCEPTED;
}

Refusal command_reseed(World *world, const Command *command)
{
    world->players[command->player].reseeds = command->subject != 0;
    return ACCEPTED;
}
