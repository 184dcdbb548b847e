#include "io/genie/dat_reader.h"

#include "core/text.h"

#include <string.h>

enum {
    FRACTION_BITS = 23,
    EXPONENT_BIAS = 127,
    EXPONENT_MASK = 0xFF
};

Milli dat_float_milli(uint32_t bits)
{
    uint32_t exponent = bits >> FRACTION_BITS & EXPONENT_MASK;
    uint64_t fraction = bits & ((1U << FRACTION_BITS) - 1);
    int32_t shift = EXPONENT_BIAS + FRACTION_BITS - (int32_t)exponent;
    if ((exponent == EXPONENT_MASK && fraction != 0) || shift >= 64) {
        return 0;
    }
    uint64_t scaled = (fraction | 1U << FRACTION_BITS) * MILLI_ONE;
    Milli size = shift <= 0 ? INT32_MAX : saturate_i32((int64_t)(((scaled >> (shift - 1)) + 1) / 2));
    return bits >> 31U != 0 ? -size : size;
}

bool dat_check_count(DatReader *dat, const char *noun, uint32_t count, uint32_t limit)
{
    return count <= limit || error_at(dat->error, dat->name, 0, "has %u %s at inflated byte %zu, and the limit is %u",
                                      count, noun, dat->in.offset, limit);
}

ByteReader dat_read_presence(DatReader *dat, uint32_t count)
{
    ByteReader flags = dat->in;
    dat_skip(dat, (uint64_t)count * 4);
    return flags;
}

void dat_read_names(DatReader *dat, size_t size, char internal[INTERNAL_NAME_BYTES], Names *names)
{
    const uint8_t *bytes = read_bytes(&dat->in, size);
    if (bytes == NULL || size == 0 || bytes[0] == 0) {
        return;
    }
    Text text;
    Error ignored;
    if (!text_decode(&text, dat->name, bytes, strnlen((const char *)bytes, size), &ignored)) {
        return;
    }
    *names = (Names){0};
    memcpy(names->shown, text.chars, text.length < NAME_BYTES ? text.length : NAME_BYTES - 1);
    memcpy(internal, text.chars, text.length < INTERNAL_NAME_BYTES ? text.length : INTERNAL_NAME_BYTES - 1);
    text_free(&text);
}

void dat_read_costs(DatReader *dat, Cost *costs, size_t padding)
{
    for (Cost *cost = costs; cost < costs + MAX_COSTS; cost++) {
        cost->resource = dat_id(read_i16(&dat->in));
        cost->amount = read_i16(&dat->in);
        cost->paid = read_u8(&dat->in) != 0;
        dat_skip(dat, padding);
        if (cost->resource == NO_ID) {
            *cost = (Cost){.resource = NO_ID};
        }
    }
}
