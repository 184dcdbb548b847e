// The move phase: every unit steers from the survey's old positions and takes its step, and then missiles fly.
#pragma once

#include "sim/state/world.h"

void move_all(World *world, Worker *worker);
