// Technologies taking effect. Serial only.
#pragma once

#include "sim/state/world.h"

// At the start of a match: the civilisation's tech tree, its team's bonuses, and the ages up to its starting age.
void research_start(World *world, PlayerId player);

// Applies the technology, and every automatic one that follows from it, to the player's rules and units.
void research_complete(World *world, PlayerId player, TechId tech);

// Completes the hidden technology of a finished building, if it has one.
void research_grant_for(World *world, Row row);

// Makes the player's copy of the rules again from the log of effects.
void research_rebuild_rules(World *world, PlayerId player);

// All that the player could research in its present age, but for the next age and Spies.
void research_complete_all(World *world, PlayerId player);
