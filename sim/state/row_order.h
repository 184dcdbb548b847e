// The order of the units' rows. Rows that are close on the map are kept close in memory, so that a worker's share of
// the rows is one stretch of the map. The order is saved, but no rule may depend on it.
#pragma once

#include "sim/state/world.h"

enum {
    ROW_SORT_TICKS = 256 // a soldier walks four tiles in this time
};

// Puts the rows in the order of the survey, which must be fresh.
void rows_sort_by_place(World *world, Worker *worker);

// Makes row `order[i]` row i.
void rows_permute(World *world, const Row *order, Worker *worker);
