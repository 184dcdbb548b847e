// The commands phase: checks and carries out the tick's commands, seat by seat.
#pragma once

#include "sim/state/world.h"

// For each seat: a scene's cues, its computer player's commands, then the human's, which may be NULL.
void commands_run(World *world, const CommandList *human, Worker *worker);

// Serial: carries out a trigger's command at once, even for a seat that is defeated. Nobody is told of a refusal.
void commands_give(World *world, const Command *command, const Entity *units, Worker *worker);
