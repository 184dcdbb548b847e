// How bodies keep apart and crowds flow. It only reads.
#pragma once

#include "sim/state/world.h"

// The step that the unit takes, given its heading and the bodies that it touches. Never longer than its speed.
Step steering_step(const World *world, Row row);
