#include "sim/scenario/triggers.h"

#include "sim/scenario/pass.h"
#include "sim/systems/death.h"

enum {
    MAX_CHOSEN = 64 // for each player
};

static void announce(World *world, uint32_t trigger, bool met)
{
    const TextId objective = world->plot.triggers.rows[trigger].objective;
    if (objective != 0 && !world->plot.states.rows[trigger].fired) {
        world_emit(world, (Event){.kind = EVENT_OBJECTIVE, .subject = (int32_t)objective, .detail = met});
    }
}

void trigger_switch(Pass *pass, uint32_t trigger, bool active)
{
    TriggerState *state = &pass->world->plot.states.rows[trigger];
    if (active && !state->active) {
        state->since = pass->second;
        announce(pass->world, trigger, false);
    }
    state->active = active;
}

static void run_trigger(Pass *pass, uint32_t number)
{
    World *world = pass->world;
    const Trigger *trigger = &world->plot.triggers.rows[number];
    TriggerState *state = &world->plot.states.rows[number];
    const uint32_t end = trigger->first_clause + trigger->clause_count;
    const Clause *clauses = world->plot.clauses.rows;
    for (uint32_t i = trigger->first_clause; i < end; i++) {
        if (!clause_is_effect(&clauses[i]) && !condition_holds(pass, &clauses[i], state)) {
            return;
        }
    }
    announce(world, number, true);
    *state = (TriggerState){.active = trigger->loops, .fired = true, .since = pass->second};
    for (uint32_t i = trigger->first_clause; i < end; i++) {
        if (clause_is_effect(&clauses[i])) {
            effect_run(pass, &clauses[i]);
            death_reap(world);
        }
    }
}

bool triggers_is_stray(const World *world, Row row)
{
    const UnitStats *stats = unit_stats(world, row);
    const uint64_t places = CLASS_BIT(BUILDING) | CLASS_BIT(TOWER) | CLASS_BIT(FARM);
    return world->units.owner[row] == GAIA && world->units.status[row] == STATUS_ACTIVE &&
           (stats->traits & (TRAIT_ANIMAL | TRAIT_RELIC)) == 0 &&
           ((stats->traits & TRAIT_BUILDING) != 0 ? (places >> stats->unit_class & 1U) != 0
                                                  : stats->combat_level >= COMBAT_CIVILIAN);
}

// Only a seat's own eyes count, and of two the lower seat's.
static void gather_strays(World *world, PlayerMask seats)
{
    KeyList *seen = &world->workspace->objects;
    seen->count = 0;
    for (Row row = 0; row < world->units.table.count; row++) {
        if (world->units.owner[row] != GAIA || !triggers_is_stray(world, row)) {
            continue;
        }
        const uint32_t tile = world_tile_index(world, point_tile(world->units.at[row]));
        for (PlayerId seat = 1; seat <= world->setup.seat_count; seat++) {
            if ((seats & player_bit(seat)) != 0 && world->caches.players[seat].sight[tile] != 0) {
                LIST_PUSH(seen, (uint64_t)world->units.id[row] << 32U | seat);
                break;
            }
        }
    }
    sort_keys(seen, &world->workspace->spare_keys);
    for (uint32_t i = 0; i < seen->count; i++) {
        object_give(world, world_row(world, (Entity)(seen->items[i] >> 32U)), (PlayerId)seen->items[i]);
    }
    death_reap(world);
}

static void forget_the_dead(World *world)
{
    Plot *plot = &world->plot;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < plot->marks.table.count; i++) {
        plot->marks.rows[kept] = plot->marks.rows[i];
        kept += object_find(world, plot->marks.rows[i].entity).entity != NO_ENTITY;
    }
    plot->marks.table.count = kept;
}

PlayerMask triggers_run(World *world, Worker *worker)
{
    if (world->plot.head.table.count == 0 || !tick_starts_second(world->tick, 0)) {
        return 0;
    }
    Pass pass = {.world = world, .worker = worker, .second = (uint32_t)(tick_ms(world->tick) / 1000)};
    worker_span_begin(worker, "triggers");
    forget_the_dead(world);
    if (world->plot.head.rows->strays_join != 0) {
        gather_strays(world, world->plot.head.rows->strays_join);
    }
    for (uint32_t i = 0; i < world->plot.triggers.table.count; i++) {
        if (world->plot.states.rows[i].active) {
            run_trigger(&pass, i);
        }
    }
    worker_span_end(worker);
    return pass.winners;
}

// Only what has a label can be asked about, so no more is kept.
Refusal command_select(World *world, const Command *command)
{
    Plot *plot = &world->plot;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < plot->chosen.table.count; i++) {
        plot->chosen.rows[kept] = plot->chosen.rows[i];
        kept += plot->chosen.rows[i].player != command->player;
    }
    plot->chosen.table.count = kept;
    const KeyList *named = &world->workspace->keys;
    for (uint32_t i = 0; i <= named->count && plot->head.table.count > 0; i++) {
        const Subject object = object_find(world, i < named->count ? (Entity)named->items[i] : command->target);
        if (object.entity != NO_ENTITY && plot->chosen.table.count - kept < MAX_CHOSEN &&
            object_label(world, &object) != 0) {
            const uint32_t row = table_add(&plot->chosen.table);
            plot->chosen.rows[row] = (Chosen){command->player, object.entity};
        }
    }
    return ACCEPTED;
}

Refusal command_signal(World *world, const Command *command)
{
    if (command->subject < 0 || command->subject >= SIGNAL_COUNT) {
        return REFUSED_MALFORMED;
    }
    if (world->plot.head.table.count > 0) {
        PlotHead *head = world->plot.head.rows;
        const bool clears = command->amount != 0;
        signals_set(clears ? &head->events[command->player] : &head->signals, command->subject, !clears);
    }
    return ACCEPTED;
}
