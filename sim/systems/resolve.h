// The resolve phase: applies what the units asked for, in the order of their ids; then missiles land, the dead go,
// and the queues produce.
#pragma once

#include "sim/state/world.h"

void resolve_all(World *world);
