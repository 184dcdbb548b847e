// Stances and tribute, whether a player or a trigger brings them about. Serial only.
#pragma once

#include "sim/state/world.h"

// Does nothing for Gaia, or for a player's stance towards itself.
void diplomacy_set(World *world, PlayerId player, PlayerId other, Regard regard);

// Enters a tribute, in whole units, in both players' books, and tells them. The stocks are the caller's to change.
void diplomacy_note_tribute(World *world, PlayerId from, PlayerId to, Resource stock, int64_t amount);
