#include "sim/systems/commands.h"

#include "sim/systems/command_handlers.h"
#include "sim/systems/death.h"
#include "sim/systems/garrison.h"
#include "sim/systems/judge.h"
#include "sim/systems/orders.h"
#include "sim/systems/production.h"
#include "sim/workspace.h"

// Commands with their units, from a list or from the state.
typedef struct Batch {
    const Command *commands;
    uint32_t count;
    const Entity *units;
    uint32_t unit_count;
    bool scripted;
} Batch;

static Batch batch_of(const CommandList *list, bool scripted)
{
    return (Batch){list->commands.items, list->commands.count, list->units.items, list->units.count, scripted};
}

// Leaves in the workspace the rows of the player's living units among those named, each once, by id.
static void select_units(World *world, const Command *command, const Entity *named)
{
    const Units *units = &world->units;
    Workspace *workspace = world->workspace;
    workspace->keys.count = workspace->rows.count = 0;
    for (uint32_t i = 0; i < command->unit_count; i++) {
        LIST_PUSH(&workspace->keys, named[command->first_unit + i]);
    }
    sort_keys(&workspace->keys, &workspace->spare_keys);
    for (uint32_t i = 0; i < workspace->keys.count; i++) {
        Row row = world_row(world, (Entity)workspace->keys.items[i]);
        bool repeated = i > 0 && workspace->keys.items[i] == workspace->keys.items[i - 1];
        if (row != NO_ROW && !repeated && units->owner[row] == command->player && units->hp[row] > 0 &&
            units->status[row] != STATUS_INSIDE) {
            LIST_PUSH(&workspace->rows, row);
        }
    }
}

// The commands that each unit takes by itself. False if this one cannot.
static bool apply_to_unit(World *world, const Command *command, Row row)
{
    switch ((CommandKind)command->kind) {
    case COMMAND_STOP:
        orders_stop(world, row);
        return true;
    case COMMAND_STANCE:
        if (!unit_has(world, row, TRAIT_ARMED) || unit_has(world, row, TRAIT_WORKER)) {
            return false;
        }
        world->units.stance[row] = (uint8_t)command->subject;
        world->units.post[row] = world->units.order[row] == ORDER_NONE ? world->units.at[row] : world->units.post[row];
        world->units.wake_tick[row] = 0;
        return true;
    case COMMAND_DELETE:
        death_cancel(world, row);
        return true;
    case COMMAND_UNGARRISON:
        return garrison_eject(world, row, false) > 0;
    default:
        return production_cancel(world, row, command->subject);
    }
}

static Refusal apply_to_each(World *world, const Command *command)
{
    if (command->kind == COMMAND_STANCE && (command->subject < 0 || command->subject >= STANCE_COUNT)) {
        return REFUSED_MALFORMED;
    }
    uint32_t done = 0;
    for (uint32_t i = 0; i < world->workspace->rows.count; i++) {
        done += apply_to_unit(world, command, world->workspace->rows.items[i]);
    }
    return done > 0 ? ACCEPTED : REFUSED_UNABLE;
}

static Refusal dispatch_to_units(World *world, const Command *command)
{
    static const OrderKind ORDERS[COMMAND_KIND_COUNT] = {
        [COMMAND_MOVE] = ORDER_MOVE,     [COMMAND_ATTACK_MOVE] = ORDER_ATTACK_MOVE, [COMMAND_PATROL] = ORDER_PATROL,
        [COMMAND_ATTACK] = ORDER_ATTACK, [COMMAND_GATHER] = ORDER_GATHER,           [COMMAND_DELIVER] = ORDER_DELIVER,
        [COMMAND_REPAIR] = ORDER_REPAIR, [COMMAND_GARRISON] = ORDER_GARRISON,       [COMMAND_CONVERT] = ORDER_CONVERT,
        [COMMAND_HEAL] = ORDER_HEAL,
    };
    OrderKind order = ORDERS[command->kind];
    switch ((CommandKind)command->kind) {
    case COMMAND_MOVE:
    case COMMAND_ATTACK_MOVE:
    case COMMAND_PATROL:
        return command_march(world, command, order);
    case COMMAND_INTERACT:
        return command_interact(world, command);
    case COMMAND_BUILD:
        return command_build(world, command);
    case COMMAND_TRAIN:
        return command_train(world, command);
    case COMMAND_RESEARCH:
        return command_research(world, command);
    case COMMAND_RALLY:
        return command_rally(world, command);
    default:
        return order != ORDER_NONE ? command_on_target(world, command, order) : apply_to_each(world, command);
    }
}

static Refusal dispatch(World *world, const Command *command, const Batch *batch)
{
    if (command->kind >= COMMAND_KIND_COUNT || command->first_unit > batch->unit_count ||
        command->unit_count > batch->unit_count - command->first_unit) {
        return REFUSED_MALFORMED;
    }
    if (world->players[command->player].defeated) {
        return REFUSED_UNABLE;
    }
    switch ((CommandKind)command->kind) {
    case COMMAND_BUY:
    case COMMAND_SELL:
        return command_trade(world, command);
    case COMMAND_ADD_RESOURCE:
        return batch->scripted ? command_add_resource(world, command) : REFUSED_MALFORMED;
    case COMMAND_RESIGN:
        if (command->player == GAIA) {
            return REFUSED_MALFORMED;
        }
        judge_resign(world, command->player);
        return ACCEPTED;
    default:
        select_units(world, command, batch->units);
        return world->workspace->rows.count > 0 ? dispatch_to_units(world, command) : REFUSED_NO_UNITS;
    }
}

static void run_batch(World *world, const Batch *batch, PlayerId player, Worker *worker)
{
    for (uint32_t i = 0; i < batch->count; i++) {
        if (batch->commands[i].player != player) {
            continue;
        }
        Command command = batch->commands[i];
        command.at = world_clamp(world, command.at);
        Refusal refusal = dispatch(world, &command, batch);
        if (refusal != ACCEPTED) {
            world_emit(world, (Event){EVENT_REFUSED, player, command.target, command.kind, refusal, command.at});
        }
        death_reap(world);
        path_map_refresh(world->caches.paths, worker);
    }
}

void commands_run(World *world, const CommandList *human, Worker *worker)
{
    CommandList *cued = &world->workspace->commands;
    command_list_clear(cued);
    cues_issue(world, cued);
    const Batch batches[] = {
        batch_of(cued, true),
        {world->pending_commands.rows, world->pending_commands.table.count, world->pending_units.rows,
         world->pending_units.table.count, true},
        human != NULL ? batch_of(human, false) : (Batch){0},
    };
    path_map_refresh(world->caches.paths, worker);
    if (batches[0].count + batches[1].count + batches[2].count == 0) {
        return;
    }
    for (PlayerId player = 0; player <= world->setup.seat_count; player++) {
        for (size_t i = 0; i < COUNT_OF(batches); i++) {
            // Only a scene speaks for Gaia.
            if (player != GAIA || i == 0) {
                run_batch(world, &batches[i], player, worker);
            }
        }
    }
    world->pending_commands.table.count = world->pending_units.table.count = 0;
}
