// The move phase: units steer by where the others stand, then all take their steps, and then missiles fly.
#pragma once

#include "sim/state/world.h"

void move_all(World *world, Worker *worker);
