// What each kind of command does. A handler finds the command's units, living and the player's own, in the
// workspace's `rows` by id, and a command whose points are on the map. It changes nothing unless it accepts.
#pragma once

#include "sim/state/world.h"

// Orders for units: command_orders.c.
Refusal command_march(World *world, const Command *command, OrderKind kind);
Refusal command_on_spot(World *world, const Command *command, OrderKind kind);
Refusal command_on_target(World *world, const Command *command, OrderKind kind);
Refusal command_interact(World *world, const Command *command);

// Foundations: command_building.c.
Refusal command_build(World *world, const Command *command);
Refusal command_wall(World *world, const Command *command);
Refusal command_spawn(World *world, const Command *command);

// Buildings' queues, and the stocks: command_economy.c.
Refusal command_train(World *world, const Command *command);
Refusal command_research(World *world, const Command *command);
Refusal command_rally(World *world, const Command *command);
Refusal command_market(World *world, const Command *command);
Refusal command_add_resource(World *world, const Command *command);
Refusal command_reseed(World *world, const Command *command);

// Dealings between players: command_diplomacy.c.
Refusal command_tribute(World *world, const Command *command);
Refusal command_diplomacy(World *world, const Command *command);
Refusal command_allied_victory(World *world, const Command *command);
Refusal command_flare(World *world, const Command *command);
Refusal command_resign(World *world, const Command *command);

// The slot that the player would make to get a unit of that type, or NO_ID: a champion comes from the militia's.
UnitTypeId command_slot_for(const World *world, PlayerId player, int32_t type);
