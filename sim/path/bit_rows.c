#include "sim/path/bit_rows.h"

#include "core/memory.h"

#include <string.h>

// A row of margin above and below, and one word for the left margin of the upper one.
static size_t storage_words(const BitRows *rows)
{
    return (size_t)rows->stride * (size_t)(rows->height + 2) + 1;
}

void bit_rows_init(BitRows *rows, int32_t width, int32_t height)
{
    *rows = (BitRows){.stride = width / 64 + 1, .width = width, .height = height};
    rows->storage = memory_alloc(storage_words(rows), sizeof *rows->storage);
    rows->words = rows->storage + rows->stride + 1;
}

void bit_rows_free(BitRows *rows)
{
    memory_free(rows->storage);
    *rows = (BitRows){0};
}

void bit_rows_copy(BitRows *to, const BitRows *from)
{
    memcpy(to->storage, from->storage, storage_words(from) * sizeof *from->storage);
}

int32_t bit_rows_find(const BitRows *rows, int32_t x, int32_t last, int32_t y, bool value)
{
    const uint64_t flip = value ? 0 : UINT64_MAX;
    for (; x <= last; x = (x | 63) + 1) {
        uint64_t ahead = (rows->words[y * rows->stride + (x >> 6)] ^ flip) >> ((uint32_t)x & 63U);
        if (ahead != 0) {
            return min_i32(x + lowest_bit(ahead), last + 1);
        }
    }
    return last + 1;
}
