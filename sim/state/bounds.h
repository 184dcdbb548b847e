// Ranges that the values of restored tables must lie in. For the code that restores state.
#pragma once

#include "sim/state/table.h"

// Of what only adds up, such as the gold that was ever gathered: more than any match reaches, and far from overflowing.
#define MAX_STORED_SUM (INT64_C(1) << 50)

// For every scalar of a field, in every row. Both ends are included.
typedef struct Bound {
    const Table *table;
    const char *field;
    int64_t low, high;
} Bound;

bool bounds_check(const Bound *bounds, size_t count, const char *file, Error *error);
