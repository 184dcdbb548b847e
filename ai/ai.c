#include "ai/players.h"

#include "ai/script/names.h"
#include "ai/script_files.h"

#include <stdatomic.h>
#include <string.h>

// Frees the script.
static void adopt(Ai *ai, AiScript *script)
{
    script_files_keep(&ai->state, script);
    evaluator_adopt(&ai->evaluators[script->seat], &script->program);
    script->program = (Program){0};
    ai_script_free(script);
}

// The executor's memory stays, so the town and its armies carry on.
static void forget_script(Mind *mind)
{
    Mind fresh;
    mind_reset(&fresh, BRAIN_SCRIPT);
    memcpy(mind->goals, fresh.goals, sizeof fresh.goals);
    memcpy(mind->numbers, fresh.numbers, sizeof fresh.numbers);
    memcpy(mind->timers, fresh.timers, sizeof fresh.timers);
    memcpy(mind->disabled_rules, fresh.disabled_rules, sizeof fresh.disabled_rules);
    memcpy(mind->escrow_percent, fresh.escrow_percent, sizeof fresh.escrow_percent);
    memcpy(mind->escrow, fresh.escrow, sizeof fresh.escrow);
    mind->doctrine = fresh.doctrine;
    mind->random_number = fresh.random_number;
}

static void take_any_swap(Ai *ai, PlayerId seat)
{
    AiScript *swap = atomic_exchange(&ai->swaps[seat], NULL);
    if (swap != NULL) {
        forget_script(&ai->state.minds.rows[seat]);
        adopt(ai, swap);
        ai->evaluators[seat].is_new = true;
    }
}

static void think(void *context, const World *world, PlayerId seat, CommandList *commands, Worker *worker)
{
    (void)worker;
    Ai *ai = context;
    Brain brain = ai->state.minds.rows[seat].brain;
    if (brain == BRAIN_SCRIPT) {
        take_any_swap(ai, seat);
        thought_run(&ai->thought, world, &ai->state, seat, &ai->evaluators[seat], commands);
    } else if (brain == BRAIN_RANDOM) {
        ai_random_orders(world, seat, commands);
    }
}

static void destroy(void *context)
{
    Ai *ai = context;
    for (uint32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        evaluator_free(&ai->evaluators[seat]);
        ai_script_free(atomic_load(&ai->swaps[seat]));
    }
    thought_free(&ai->thought);
    memory_free(ai);
}

Ai *ai_attach(World *world, const char *map_name)
{
    CHECK(world->controller.think == NULL);
    Ai *ai = memory_alloc(1, sizeof *ai);
    ai->world = world;
    ai_state_register(&ai->state, world);
    ai->state.common.rows->map_type = map_type_find(map_name);
    world->controller = (Controller){think, destroy, ai};
    return ai;
}

static MatchTerms terms_of(const Ai *ai, PlayerId seat)
{
    return (MatchTerms){&ai->world->setup, seat, ai->world->side, ai->state.common.rows->map_type};
}

static void take_seat(Ai *ai, PlayerId seat, Brain brain)
{
    CHECK(seat >= 1 && seat <= ai->world->setup.seat_count);
    mind_reset(&ai->state.minds.rows[seat], brain);
    ai->world->players[seat].computer = true;
}

Ai *ai_of(const World *world)
{
    CHECK(world->controller.think == think);
    return world->controller.context;
}

AiScript *ai_prepare_script(const Ai *ai, PlayerId seat, const Text *script, FileSource loads, Warnings *warnings,
                            Error *error)
{
    MatchTerms terms = terms_of(ai, seat);
    return script_files_compile(script, loads, &terms, warnings, error);
}

void ai_swap_script(Ai *ai, AiScript *script)
{
    ai_script_free(atomic_exchange(&ai->swaps[script->seat], script));
}

bool ai_seat_script(Ai *ai, PlayerId seat, const Text *script, FileSource loads, Warnings *warnings, Error *error)
{
    AiScript *prepared = ai_prepare_script(ai, seat, script, loads, warnings, error);
    if (prepared == NULL) {
        return false;
    }
    take_seat(ai, seat, BRAIN_SCRIPT);
    adopt(ai, prepared);
    return true;
}

void ai_set_log(Ai *ai, AiLog log)
{
    for (uint32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        ai->evaluators[seat].log = log;
    }
}

void ai_seat_random(Ai *ai, PlayerId seat)
{
    take_seat(ai, seat, BRAIN_RANDOM);
}

Ai *ai_restore(World *world, const Archive *archive, Error *error)
{
    Ai *ai = ai_attach(world, NULL);
    if (!ai_state_restore(&ai->state, world, archive)) {
        error_format(error, archive->name, 0, "the computer players' memory is damaged");
        return NULL;
    }
    for (PlayerId seat = 1; seat <= world->setup.seat_count; seat++) {
        if (ai->state.minds.rows[seat].brain != BRAIN_SCRIPT) {
            continue;
        }
        MatchTerms terms = terms_of(ai, seat);
        Program program;
        Error cause;
        if (!script_files_recompile(&ai->state, &program, &terms, &cause)) {
            error_format(error, archive->name, 0, "the script of seat %d does not compile: %s", seat, cause.message);
            return NULL;
        }
        evaluator_adopt(&ai->evaluators[seat], &program);
    }
    return ai;
}
