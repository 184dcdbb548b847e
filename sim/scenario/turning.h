// The original's maps lie a quarter turn from ours, and some of its types lie along one axis. Any thread.
#pragma once

#include "sim/rules/rules.h"

// The gate, bridge or cliff that is like this one, but turned a quarter; for all else, the type itself.
UnitTypeId rules_turned_type(const Rules *rules, UnitTypeId id);
