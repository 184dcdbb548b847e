#include "sim/systems/command_handlers.h"
#include "sim/systems/formation.h"
#include "sim/systems/garrison.h"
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
        formation_assign(world, command->at, command->queued);
    }
    for (uint32_t i = 0; i < able; i++) {
        Order order = {(uint8_t)kind, NO_ENTITY, workspace->slots.items[i].at, workspace->slots.items[i].pace};
        ordered += orders_give(world, workspace->rows.items[i], order, command->queued);
    }
    return outcome(able, ordered);
}

static bool give(World *world, Row row, OrderKind kind, const Subject *subject, bool queued)
{
    bool given = orders_give(world, row, order_on(kind, subject->entity, subject->at), queued);
    if (given && kind == ORDER_GARRISON) {
        garrison_call_ship(world, subject->row, row);
    }
    return given;
}

static Refusal give_to_all_able(World *world, OrderKind kind, const Subject *subject, bool queued)
{
    const Workspace *workspace = world->workspace;
    uint32_t able = 0;
    uint32_t ordered = 0;
    for (uint32_t i = 0; i < workspace->rows.count; i++) {
        Row row = workspace->rows.items[i];
        if (tasks_allow(world, row, kind, subject) || (queued && tasks_may_allow_later(world, row, kind, subject))) {
            able++;
            ordered += give(world, row, kind, subject, queued);
        }
    }
    return outcome(able, ordered);
}

Refusal command_on_spot(World *world, const Command *command, OrderKind kind)
{
    return give_to_all_able(world, kind, &(Subject){.row = NO_ROW, .at = command->at}, command->queued);
}

Refusal command_on_target(World *world, const Command *command, OrderKind kind)
{
    Subject subject = subject_find(world, command->target);
    if (subject.entity == NO_ENTITY) {
        return REFUSED_NO_TARGET;
    }
    if (kind == ORDER_REPAIR && subject.row != NO_ROW && world->units.status[subject.row] != STATUS_ACTIVE) {
        kind = ORDER_BUILD;
    }
    return give_to_all_able(world, kind, &subject, command->queued);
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
        if (command->queued && tasks_may_allow_later(world, row, ORDER_DEPOSIT, &subject)) {
            kind = ORDER_DEPOSIT;
        }
        if (kind == ORDER_MOVE) {
            workspace->rows.items[left++] = row;
        } else {
            ordered += give(world, row, kind, &subject, command->queued);
        }
    }
    // For the rest it is a place: buildings send their units there, and units walk.
    workspace->rows.count = left;
    bool rallied = command_rally(world, command) == ACCEPTED;
    Refusal refusal = command_march(world, command, ORDER_MOVE);
    return ordered > 0 || rallied ? ACCEPTED : refusal;
}
