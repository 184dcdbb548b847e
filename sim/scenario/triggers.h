// Triggers at work. Serial only.
#pragma once

#include "sim/state/world.h"

// The judge phase, once a game second: tests each active trigger in order, and runs the effects of those that hold.
// Gives the seats that they declared winners.
PlayerMask triggers_run(World *world, Worker *worker);

// Whether it is one of Gaia's people or buildings, which in a scenario may join whoever finds them.
bool triggers_is_stray(const World *world, Row row);

// COMMAND_SELECT, which finds what it names in the workspace's `keys`, and COMMAND_SIGNAL.
Refusal command_select(World *world, const Command *command);
Refusal command_signal(World *world, const Command *command);
