// Beacons: flags, torches and map revealers that a player owns, and sees by. They are things, which have no owner of
// their own, so theirs is kept in their mark. Serial only.
#pragma once

#include "sim/state/world.h"

// Whether it is a thing that stands, has sight and holds nothing. Takes any number.
bool beacon_can_be(const World *world, Entity entity);

// Does nothing to what cannot be a beacon. With GAIA, it goes dark.
void beacon_give(World *world, Entity entity, PlayerId owner);

// For fresh caches.
void beacons_relight(World *world);
