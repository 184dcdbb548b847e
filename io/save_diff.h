// Where two stored states differ. It goes by the columns that they hold, so it knows every field of the schema, the
// rules and the computer players without naming any. Any thread.
#pragma once

#include "core/archive.h"
#include "sim/state/entity.h"

// Its words point into the archives.
typedef struct Difference {
    Word table;
    uint32_t row;  // in the first archive, if it has it
    Entity entity; // NO_ENTITY for a table of something else
    bool present[2];

    // If both have the row:
    Word field;
    uint32_t element; // of a field with several, such as a point
    uint32_t width;
    Scalar scalar;
    int64_t value[2];
} Difference;

typedef LIST(Difference) Differences;

// The first difference of each table: the units', then the others' in their stored order. Units are paired by id,
// lowest first, and other rows by their place. A field that one side lacks counts as zero, as it does in loading.
Differences save_diff(const Archive *a, const Archive *b);

uint32_t save_tick(const Archive *archive);
