#include "sim/systems/commands.h"

#include "sim/scenario/triggers.h"
#include "sim/systems/bell.h"
#include "sim/systems/command_handlers.h"
#include "sim/systems/death.h"
#include "sim/systems/garrison.h"
#include "sim/systems/gates.h"
#include "sim/systems/orders.h"
#include "sim/systems/production.h"
#include "sim/workspace.h"

typedef enum Source {
    SOURCE_SCENE,
    SOURCE_COMPUTER,
    SOURCE_PERSON
} Source;

// Commands with their units, from a list or from the state.
typedef struct Batch {
    const Command *commands;
    uint32_t count;
    const Entity *units;
    uint32_t unit_count;
    Source source;
} Batch;

static Batch batch_of(const CommandList *list, Source source)
{
    return (Batch){list->commands.items, list->commands.count, list->units.items, list->units.count, source};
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
            units->status[row] != STATUS_INSIDE && !unit_has(world, row, TRAIT_RELIC)) {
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
    case COMMAND_FORMATION:
        if (!unit_has(world, row, TRAIT_MOBILE | TRAIT_PACKS) || unit_has(world, row, TRAIT_WORKER)) {
            return false;
        }
        world->units.formation[row] = (uint8_t)command->subject;
        return true;
    case COMMAND_LOCK:
        if (!unit_has(world, row, TRAIT_GATE) || world->units.status[row] != STATUS_ACTIVE) {
            return false;
        }
        gates_lock(world, row, command->subject != 0);
        return true;
    case COMMAND_BELL:
        if (!bell_hangs_in(world, row)) {
            return false;
        }
        (command->subject != 0 ? bell_ring : bell_sound_all_clear)(world, row);
        return true;
    default:
        return production_cancel(world, row, command->subject);
    }
}

static Refusal apply_to_each(World *world, const Command *command)
{
    int32_t choices = command->kind == COMMAND_STANCE ? STANCE_COUNT : FORMATION_COUNT;
    if ((command->kind == COMMAND_STANCE || command->kind == COMMAND_FORMATION) &&
        (command->subject < 0 || command->subject >= choices)) {
        return REFUSED_MALFORMED;
    }
    uint32_t done = 0;
    for (uint32_t i = 0; i < world->workspace->rows.count; i++) {
        done += apply_to_unit(world, command, world->workspace->rows.items[i]);
    }
    return done > 0 ? ACCEPTED : REFUSED_UNABLE;
}

// Each kind of command has one of the two handlers.
static const struct {
    Refusal (*handle)(World *world, const Command *command);
    Refusal (*give)(World *world, const Command *command, OrderKind kind);
    OrderKind order;
} HANDLERS[] = {
    [COMMAND_MOVE] = {NULL, command_march, ORDER_MOVE},
    [COMMAND_ATTACK_MOVE] = {NULL, command_march, ORDER_ATTACK_MOVE},
    [COMMAND_PATROL] = {NULL, command_march, ORDER_PATROL},
    [COMMAND_ATTACK_GROUND] = {NULL, command_on_spot, ORDER_ATTACK_GROUND},
    [COMMAND_UNLOAD] = {NULL, command_on_spot, ORDER_UNLOAD},
    [COMMAND_PACK] = {NULL, command_on_spot, ORDER_PACK},
    [COMMAND_UNPACK] = {NULL, command_on_spot, ORDER_UNPACK},
    [COMMAND_ATTACK] = {NULL, command_on_target, ORDER_ATTACK},
    [COMMAND_GATHER] = {NULL, command_on_target, ORDER_GATHER},
    [COMMAND_DELIVER] = {NULL, command_on_target, ORDER_DELIVER},
    [COMMAND_REPAIR] = {NULL, command_on_target, ORDER_REPAIR},
    [COMMAND_GARRISON] = {NULL, command_on_target, ORDER_GARRISON},
    [COMMAND_CONVERT] = {NULL, command_on_target, ORDER_CONVERT},
    [COMMAND_HEAL] = {NULL, command_on_target, ORDER_HEAL},
    [COMMAND_GUARD] = {NULL, command_on_target, ORDER_GUARD},
    [COMMAND_FOLLOW] = {NULL, command_on_target, ORDER_FOLLOW},
    [COMMAND_TRADE] = {NULL, command_on_target, ORDER_TRADE},
    [COMMAND_PICK_UP] = {NULL, command_on_target, ORDER_PICK_UP},
    [COMMAND_DEPOSIT] = {NULL, command_on_target, ORDER_DEPOSIT},
    [COMMAND_STOP] = {.handle = apply_to_each},
    [COMMAND_STANCE] = {.handle = apply_to_each},
    [COMMAND_FORMATION] = {.handle = apply_to_each},
    [COMMAND_DELETE] = {.handle = apply_to_each},
    [COMMAND_UNGARRISON] = {.handle = apply_to_each},
    [COMMAND_CANCEL] = {.handle = apply_to_each},
    [COMMAND_LOCK] = {.handle = apply_to_each},
    [COMMAND_BELL] = {.handle = apply_to_each},
    [COMMAND_INTERACT] = {.handle = command_interact},
    [COMMAND_BUILD] = {.handle = command_build},
    [COMMAND_WALL] = {.handle = command_wall},
    [COMMAND_TRAIN] = {.handle = command_train},
    [COMMAND_RESEARCH] = {.handle = command_research},
    [COMMAND_RALLY] = {.handle = command_rally},
    [COMMAND_BUY] = {.handle = command_market},
    [COMMAND_SELL] = {.handle = command_market},
    [COMMAND_RESIGN] = {.handle = command_resign},
    [COMMAND_ADD_RESOURCE] = {.handle = command_add_resource},
    [COMMAND_RESEED] = {.handle = command_reseed},
    [COMMAND_TRIBUTE] = {.handle = command_tribute},
    [COMMAND_DIPLOMACY] = {.handle = command_diplomacy},
    [COMMAND_ALLIED_VICTORY] = {.handle = command_allied_victory},
    [COMMAND_SPAWN] = {.handle = command_spawn},
    [COMMAND_FLARE] = {.handle = command_flare},
    [COMMAND_SELECT] = {.handle = command_select},
    [COMMAND_SIGNAL] = {.handle = command_signal},
};

_Static_assert(COUNT_OF(HANDLERS) == COMMAND_KIND_COUNT, "every kind of command has a handler");

static bool is_permitted(const World *world, CommandKind kind, Source source)
{
    if (kind == COMMAND_SIGNAL) {
        return source != SOURCE_PERSON;
    }
    if (world->setup.sandbox || source == SOURCE_SCENE) {
        return true;
    }
    return kind != COMMAND_SPAWN && (kind != COMMAND_ADD_RESOURCE || source == SOURCE_COMPUTER);
}

static Refusal carry_out(World *world, const Command *command, const Entity *named)
{
    const CommandKind kind = command->kind;
    if (command_names_units(kind) || kind == COMMAND_SELECT) {
        select_units(world, command, named);
    }
    if (command_names_units(kind) && world->workspace->rows.count == 0) {
        return REFUSED_NO_UNITS;
    }
    return HANDLERS[kind].give != NULL ? HANDLERS[kind].give(world, command, HANDLERS[kind].order)
                                       : HANDLERS[kind].handle(world, command);
}

void commands_give(World *world, const Command *command, const Entity *units, Worker *worker)
{
    path_map_refresh(world->caches.paths, worker);
    (void)carry_out(world, command, units);
    death_reap(world);
}

static Refusal dispatch(World *world, const Command *command, const Batch *batch)
{
    CommandKind kind = command->kind;
    if (kind >= COMMAND_KIND_COUNT || command->first_unit > batch->unit_count ||
        command->unit_count > batch->unit_count - command->first_unit || !is_permitted(world, kind, batch->source) ||
        (command->player == GAIA && !command_names_units(kind))) {
        return REFUSED_MALFORMED;
    }
    return world->players[command->player].defeated ? REFUSED_UNABLE : carry_out(world, command, batch->units);
}

static void run_batch(World *world, const Batch *batch, PlayerId player, Worker *worker)
{
    for (uint32_t i = 0; i < batch->count; i++) {
        if (batch->commands[i].player != player) {
            continue;
        }
        Command command = batch->commands[i];
        command.at = world_clamp(world, command.at);
        command.to = world_clamp(world, command.to);
        Refusal refusal = dispatch(world, &command, batch);
        if (refusal != ACCEPTED) {
            world_emit(world,
                       (Event){EVENT_REFUSED, player, command.target, command.kind, (int32_t)refusal, command.at});
        } else {
            world->cost.commands_accepted |= UINT64_C(1) << command.kind;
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
        batch_of(cued, SOURCE_SCENE),
        {world->pending_commands.rows, world->pending_commands.table.count, world->pending_units.rows,
         world->pending_units.table.count, SOURCE_COMPUTER},
        human != NULL ? batch_of(human, SOURCE_PERSON) : (Batch){0},
    };
    path_map_refresh(world->caches.paths, worker);
    if (batches[0].count + batches[1].count + batches[2].count == 0) {
        return;
    }
    for (PlayerId player = 0; player <= world->setup.seat_count; player++) {
        for (size_t i = 0; i < COUNT_OF(batches); i++) {
            // Only a scene speaks for Gaia.
            if (player != GAIA || batches[i].source == SOURCE_SCENE) {
                run_batch(world, &batches[i], player, worker);
            }
        }
    }
    world->pending_commands.table.count = world->pending_units.table.count = 0;
}
