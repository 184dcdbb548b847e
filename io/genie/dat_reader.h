// What the parts of the data file's reader share. For io/genie/dat*.c alone.
#pragma once

#include "io/genie/dat_media.h"

enum {
    DAT_VERSION_BYTES = 8
};

typedef struct DatReader {
    ByteReader in; // the inflated stream
    const char *name;
    bool conquerors; // the layout of The Conquerors, which later editions keep
    Rules *rules;
    DatMedia media;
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

// The caller frees `out`, even on failure.
bool dat_inflate(const char *name, const uint8_t *bytes, size_t size, ByteWriter *out, Error *error);

// Refuses a count beyond its limit.
bool dat_check_count(DatReader *dat, const char *noun, uint32_t count, uint32_t limit);

// A table of `count` flags of four bytes each, which say which of the records after it are there.
ByteReader dat_read_presence(DatReader *dat, uint32_t count);

// Reads a text field of `size` bytes. Unless it is empty, it becomes the internal name and the shown one.
void dat_read_names(DatReader *dat, size_t size, char internal[INTERNAL_NAME_BYTES], Names *names);

// An id that is stored wider than ours, or as any negative number for none.
static inline int16_t dat_id(int32_t stored)
{
    return (int16_t)clamp_i32(stored, NO_ID, INT16_MAX);
}

static inline int16_t dat_read_id(DatReader *dat)
{
    return dat_id(read_i16(&dat->in));
}

// `padding` is the number of bytes after each slot.
void dat_read_costs(DatReader *dat, Cost *costs, size_t padding);

// Reads one unit of one civilisation. False for a record that cannot be understood.
bool dat_read_unit(DatReader *dat, UnitTypeId id, UnitType *unit, DatUnit *look);

bool dat_read_colours(DatReader *dat);
bool dat_read_sounds(DatReader *dat);
bool dat_read_graphics(DatReader *dat);
void dat_read_terrain_art(DatReader *dat, DatTerrain *terrain);
