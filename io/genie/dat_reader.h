// What the parts of the data file's reader share. For io/genie/dat*.c alone.
#pragma once

#include "sim/rules/rules.h"

typedef struct TaskSpan {
    uint32_t first;
    uint16_t count;
} TaskSpan;

typedef struct DatReader {
    ByteReader in; // the inflated stream
    const char *name;
    bool conquerors; // the layout of The Conquerors, which later editions keep
    uint32_t terrains_used;
    LIST(Duration) frame_times; // by graphic id
    LIST(TaskSpan) task_spans;  // by unit id
    Rules *rules;
    Warnings *warnings;
    Error *error;
} DatReader;

static inline void dat_skip(DatReader *dat, uint64_t size)
{
    (void)read_bytes(&dat->in, size < SIZE_MAX ? (size_t)size : SIZE_MAX);
}

// The bits of an IEEE single in thousandths, rounded to the nearest by integer arithmetic so that every machine
// agrees. What is too large saturates, and a NaN is 0.
Milli dat_float_milli(uint32_t bits);

static inline Milli dat_read_milli(DatReader *dat)
{
    return dat_float_milli(read_u32(&dat->in));
}

// Reads a text field of `size` bytes as the shown name. `names` may be NULL.
void dat_read_names(DatReader *dat, size_t size, Names *names);

// An id that is stored wider than ours, or as any negative number for none.
static inline int16_t dat_id(int32_t stored)
{
    return (int16_t)clamp_i32(stored, NO_ID, INT16_MAX);
}

// `padding` is the number of bytes after each slot.
void dat_read_costs(DatReader *dat, Cost *costs, size_t padding);

// Reads one unit of one civilisation. False for a record that cannot be understood.
bool dat_read_unit(DatReader *dat, UnitTypeId id, UnitType *unit);
