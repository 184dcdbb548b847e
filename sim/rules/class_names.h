// How rule text and scenes spell the classes of units. Any thread.
#pragma once

#include "sim/rules/ids.h"

// NULL for those that go by their number.
extern const char *const CLASS_NAMES[CLASS_LIMIT];
