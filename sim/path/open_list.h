// The tiles that a search has yet to expand, as a binary heap of 64-bit keys. For sim/path/ only.
#pragma once

#include "core/check.h"
#include "sim/path/path_map.h"

// From the top: the total, the estimate, the tile. No two tiles tie, and of equal totals the closest to the goal is
// first. The total has room for a maze that winds through the whole of the largest map.
typedef uint64_t OpenKey;

enum {
    KEY_SIDE_BITS = 10,
    KEY_ESTIMATE_BITS = 18,
    KEY_TOTAL_SHIFT = KEY_ESTIMATE_BITS + 2 * KEY_SIDE_BITS
};

_Static_assert(MAX_MAP_SIDE <= 1 << KEY_SIDE_BITS, "a key holds a tile");

static inline OpenKey open_key(uint32_t total, uint32_t estimate, Tile tile)
{
    ASSERT(estimate >> KEY_ESTIMATE_BITS == 0);
    return (uint64_t)total << KEY_TOTAL_SHIFT | (uint64_t)estimate << (2U * KEY_SIDE_BITS) |
           (uint64_t)tile.y << KEY_SIDE_BITS | (uint64_t)tile.x;
}

static inline uint32_t key_total(OpenKey key)
{
    return (uint32_t)(key >> KEY_TOTAL_SHIFT);
}

static inline uint32_t key_estimate(OpenKey key)
{
    return (uint32_t)(key >> (2U * KEY_SIDE_BITS)) % (1U << KEY_ESTIMATE_BITS);
}

static inline Tile key_tile(OpenKey key)
{
    const uint32_t side = 1U << KEY_SIDE_BITS;
    return tile_make((int32_t)(key % side), (int32_t)(key / side % side));
}

typedef struct OpenList {
    OpenKey *keys;
    uint32_t count;
    uint32_t capacity;
} OpenList;

static inline void open_list_raise(OpenKey *keys, uint32_t hole, OpenKey key)
{
    while (hole > 0 && keys[(hole - 1) / 2] > key) {
        keys[hole] = keys[(hole - 1) / 2];
        hole = (hole - 1) / 2;
    }
    keys[hole] = key;
}

static inline void open_list_push(OpenList *list, OpenKey key)
{
    ASSERT(list->count < list->capacity);
    open_list_raise(list->keys, list->count++, key);
}

// The hole sinks to a leaf and the last key rises from there, which leaves no branch to mispredict on the way down.
static inline OpenKey open_list_pop(OpenList *list)
{
    ASSERT(list->count > 0);
    OpenKey *keys = list->keys;
    const OpenKey least = keys[0];
    const uint32_t count = --list->count;
    uint32_t hole = 0;
    for (uint32_t child = 1; child < count; child = 2 * hole + 1) {
        child += keys[child + 1] < keys[child];
        keys[hole] = keys[child];
        hole = child;
    }
    open_list_raise(keys, hole, keys[count]);
    return least;
}
