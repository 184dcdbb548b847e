// One bit for each tile, row by row, inside a margin of zeros. For sim/path/ only.
#pragma once

#include "sim/path/path_map.h"

typedef struct BitRows {
    uint64_t *storage;
    uint64_t *words; // at tile (0, 0)
    int32_t stride;  // words in a row, whose last bit is never a tile: it is the next row's left margin
    int32_t width, height;
} BitRows;

// All zeros.
void bit_rows_init(BitRows *rows, int32_t width, int32_t height);
void bit_rows_free(BitRows *rows);

// The two have the same size.
void bit_rows_copy(BitRows *to, const BitRows *from);

static inline PassBits bit_rows_bits(const BitRows *rows)
{
    return (PassBits){rows->words, rows->stride};
}

// On the map or in its margin.
static inline bool bit_rows_test(const BitRows *rows, int32_t x, int32_t y)
{
    return pass_bits_test(bit_rows_bits(rows), x, y);
}

static inline bool bit_rows_contain(const BitRows *rows, Tile tile)
{
    return tile.x >= 0 && tile.y >= 0 && tile.x < rows->width && tile.y < rows->height;
}

static inline void bit_rows_set(BitRows *rows, int32_t x, int32_t y, bool value)
{
    uint64_t *word = &rows->words[y * rows->stride + (x >> 6)];
    uint32_t shift = (uint32_t)x & 63U;
    *word = (*word & ~(UINT64_C(1) << shift)) | (uint64_t)value << shift;
}

// The first x from `x` to `last` whose bit is `value`, or `last` + 1. Both are on the map, or `x` is past `last`.
int32_t bit_rows_find(const BitRows *rows, int32_t x, int32_t last, int32_t y, bool value);

// `bits` is not 0.
static inline int32_t lowest_bit(uint64_t bits)
{
    return __builtin_ctzll(bits);
}
