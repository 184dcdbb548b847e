#include "ai/players.h"

#include "ai/script/names.h"
#include "ai/script_files.h"

static void think(void *context, const World *world, PlayerId seat, CommandList *commands, Worker *worker)
{
    (void)worker;
    Ai *ai = context;
    Brain brain = ai->state.minds.rows[seat].brain;
    if (brain == BRAIN_SCRIPT) {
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

bool ai_seat_script(Ai *ai, PlayerId seat, const Text *script, FileSource loads, Warnings *warnings, Error *error)
{
    MatchTerms terms = terms_of(ai, seat);
    Program program;
    if (!script_files_compile(&ai->state, &program, script, loads, &terms, warnings, error)) {
        return false;
    }
    take_seat(ai, seat, BRAIN_SCRIPT);
    evaluator_adopt(&ai->evaluators[seat], &program);
    return true;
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

bool ai_check_script(const Text *script, FileSource loads, uint32_t *rule_count, Warnings *warnings, Error *error)
{
    const MatchSetup setup = {
        .population_limit = 200,
        .seat_count = 2,
        .victory = VICTORY_CONQUEST,
        .civ = {0, 1, 1},
        .difficulty = {0, DIFFICULTY_HARD, DIFFICULTY_HARD},
    };
    MatchTerms terms = {&setup, 1, 120, map_type_find("arabia")};
    Program program;
    bool compiled = program_compile(&program, script, loads, &terms, warnings, error);
    *rule_count = program.rules.count;
    program_free(&program);
    return compiled;
}
