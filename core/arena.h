// Many allocations with one lifetime. A zeroed arena is empty. One thread at a time.
#pragma once

#include <stddef.h>

typedef struct Arena {
    struct ArenaBlock *block; // the newest, which links to the older ones
    size_t used;              // bytes of the newest block
} Arena;

// Zeroed, aligned for any type, and valid until the arena is reset or freed.
void *arena_alloc(Arena *arena, size_t count, size_t item_size) __attribute__((returns_nonnull));

// Ends every allocation but keeps the largest block, so a repeated workload soon stops calling the heap.
void arena_reset(Arena *arena);

void arena_free(Arena *arena);
