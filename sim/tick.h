// The one tick that the game, the headless runs, the tests and the benchmarks all call.
#pragma once

#include "sim/state/world.h"

// Called in the publish phase, when the state is final, to copy out what it wants. It may fork jobs.
typedef struct Publisher {
    void (*publish)(void *context, const World *world, Worker *worker);
    void *context;
} Publisher;

// Runs the nine phases as one burst of the scheduler. `commands` are the human players'. Either may be NULL.
void world_tick(World *world, const CommandList *commands, const Publisher *publisher, Worker *driver);

// "survey", "commands" and so on.
const char *phase_name(Phase phase);
