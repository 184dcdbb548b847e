// The figures that players know a unit by. Any thread.
#pragma once

#include "sim/snapshot/snapshot.h"

// With no bonuses.
Ratings ratings_of_type(const UnitType *type);
