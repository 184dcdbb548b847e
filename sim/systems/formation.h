// Where the members of a group go when they are sent to one point, and how fast. Serial only.
#pragma once

#include "sim/state/world.h"

// Fills the workspace's `slots` with a place and a pace for each of its `rows`. Soldiers form up facing the way of
// travel, with cavalry ahead, then infantry, those who shoot, and siege engines and monks; those of a kind keep their
// order from front to back and from left to right, so that few paths cross. Ships form up apart, and workers follow
// at their own pace.
void formation_assign(World *world, Point destination, bool queued);
