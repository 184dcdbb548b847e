// Whether the tables of a restored world agree with one another, as the tick takes for granted. For restore.c, which
// has checked the range of each value first.
#pragma once

#include "sim/state/world.h"

// What making the caches relies on.
bool links_check_tables(const World *world, const char *file, Error *error);

// The rest, once the caches say what each type is.
bool links_check_types(const World *world, const char *file, Error *error);
