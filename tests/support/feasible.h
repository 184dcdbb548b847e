// Whether an order can be carried out, found the slow and obvious way: by a flood over quarter tiles, which shares
// nothing with the engine's regions, routes or patience.
#pragma once

#include "sim/state/world.h"

// True if the unit has the means, and there is a way to a free spot from which the order can be done. The way leads
// round those who need not give way: whoever works, fights or holds its ground, and everyone of another side.
bool order_is_feasible(const World *world, Row unit, Order order);
