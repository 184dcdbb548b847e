#include "sim/map/placement.h"
#include "sim/state/spawn.h"
#include "sim/systems/command_handlers.h"
#include "sim/systems/economy.h"
#include "sim/systems/formation.h"
#include "sim/systems/orders.h"
#include "sim/systems/tasks.h"
#include "sim/workspace.h"

static Refusal outcome(uint32_t able, uint32_t ordered)
{
    if (able == 0) {
        return REFUSED_UNABLE;
    }
    return ordered > 0 ? ACCEPTED : REFUSED_QUEUE_FULL;
}

Refusal command_march(World *world, const Command *command, OrderKind kind)
{
    Workspace *workspace = world->workspace;
    uint32_t able = 0;
    for (uint32_t i = 0; i < workspace->rows.count; i++) {
        Row row = workspace->rows.items[i];
        workspace->rows.items[able] = row;
        able += tasks_allow(world, row, kind, &NO_SUBJECT);
    }
    workspace->rows.count = able;
    uint32_t ordered = 0;
    if (able > 0) {
        formation_assign(world, command->at);
    }
    for (uint32_t i = 0; i < able; i++) {
        Order order = {(uint8_t)kind, NO_ENTITY, workspace->slots.items[i]};
        ordered += orders_give(world, workspace->rows.items[i], order, command->queued);
    }
    return outcome(able, ordered);
}

Refusal command_on_target(World *world, const Command *command, OrderKind kind)
{
    const Workspace *workspace = world->workspace;
    Subject subject = subject_find(world, command->target);
    if (subject.entity == NO_ENTITY) {
        return REFUSED_NO_TARGET;
    }
    if (kind == ORDER_REPAIR && subject.row != NO_ROW && world->units.status[subject.row] != STATUS_ACTIVE) {
        kind = ORDER_BUILD;
    }
    uint32_t able = 0;
    uint32_t ordered = 0;
    for (uint32_t i = 0; i < workspace->rows.count; i++) {
        Row row = workspace->rows.items[i];
        if (tasks_allow(world, row, kind, &subject)) {
            able++;
            ordered += orders_give(world, row, (Order){(uint8_t)kind, subject.entity, subject.at}, command->queued);
        }
    }
    return outcome(able, ordered);
}

Refusal command_interact(World *world, const Command *command)
{
    Workspace *workspace = world->workspace;
    Subject subject = subject_find(world, command->target);
    uint32_t left = 0;
    uint32_t ordered = 0;
    for (uint32_t i = 0; i < workspace->rows.count; i++) {
        Row row = workspace->rows.items[i];
        OrderKind kind = tasks_choose_order(world, row, &subject);
        if (kind == ORDER_MOVE) {
            workspace->rows.items[left++] = row;
        } else {
            ordered += orders_give(world, row, (Order){(uint8_t)kind, subject.entity, subject.at}, command->queued);
        }
    }
    // For the rest it is a place: buildings send their units there, and units walk.
    workspace->rows.count = left;
    bool rallied = command_rally(world, command) == ACCEPTED;
    Refusal refusal = command_march(world, command, ORDER_MOVE);
    return ordered > 0 || rallied ? ACCEPTED : refusal;
}

// A villager builds what the builder's job makes, and a fishing ship its traps.
static bool builds(const World *world, Row row, UnitTypeId building)
{
    const UnitType *rules = player_type(world, world->units.owner[row], building);
    UnitTypeId maker = rules->head_unit != NO_ID
                           ? player_type(world, world->units.owner[row], rules->head_unit)->train_at
                           : rules->train_at;
    return unit_has(world, row, TRAIT_BUILDER) &&
           player_type(world, world->units.owner[row], maker)->unit_class == unit_stats(world, row)->unit_class;
}

Refusal command_build(World *world, const Command *command)
{
    Workspace *workspace = world->workspace;
    PlayerId player = command->player;
    UnitTypeId type = command_slot_for(world, player, command->subject);
    if (type != NO_ID && player_type(world, player, type)->stack_unit != NO_ID) {
        type = player_type(world, player, type)->stack_unit;
    }
    if (!economy_unit_available(world, player, type) ||
        (player_stats(world, player, type)->traits & TRAIT_BUILDING) == 0) {
        return REFUSED_UNAVAILABLE;
    }
    uint32_t able = 0;
    for (uint32_t i = 0; i < workspace->rows.count; i++) {
        workspace->rows.items[able] = workspace->rows.items[i];
        able += builds(world, workspace->rows.items[i], type);
    }
    Point centre = placement_snap(player_stats(world, player, type), command->at);
    Price price = economy_unit_price(world, player, type);
    Refusal refusal = able > 0 ? economy_can_pay(world, player, price) : REFUSED_UNABLE;
    refusal = refusal == ACCEPTED ? placement_check(world, player, type, centre) : refusal;
    if (refusal != ACCEPTED) {
        return refusal;
    }
    Row foundation = spawn_unit(world, player, type, centre, STATUS_PLANNED);
    if (foundation == NO_ROW) {
        return REFUSED_WORLD_FULL;
    }
    economy_pay(world, player, price);
    for (uint32_t i = 0; i < able; i++) {
        orders_give(world, workspace->rows.items[i], (Order){ORDER_BUILD, world->units.id[foundation], centre},
                    command->queued);
    }
    return ACCEPTED;
}
