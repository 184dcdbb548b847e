// What each kind of command does. A handler finds the command's units, living and the player's own, in the
// workspace's `rows` by id, and a command whose point is on the map. It changes nothing unless it accepts.
#pragma once

#include "sim/state/world.h"

// Orders for units: command_orders.c.
Refusal command_march(World *world, const Command *command, OrderKind kind);
Refusal command_interact(World *world, const Command *command);
Refusal command_on_target(World *world, const Command *command, OrderKind kind);
Refusal command_build(World *world, const Command *command);

// Buildings' queues, and the stocks: command_economy.c.
Refusal command_train(World *world, const Command *command);
Refusal command_research(World *world, const Command *command);
Refusal command_rally(World *world, const Command *command);
Refusal command_trade(World *world, const Command *command);
Refusal command_add_resource(World *world, const Command *command);

// The slot that the player would make to get a unit of that type, or NO_ID: a champion comes from the militia's.
UnitTypeId command_slot_for(const World *world, PlayerId player, int32_t type);
