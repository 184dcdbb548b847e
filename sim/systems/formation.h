// Where the members of a group go when they are sent to one point. Serial only.
#pragma once

#include "sim/state/world.h"

// Fills the workspace's `slots` with a place for each of its `rows`: ranks that face the way of travel, in which the
// units keep their order from front to back and from left to right, so that few paths cross.
void formation_assign(World *world, Point destination);
