// Many allocations with one lifetime. A zeroed arena is empty. One thread at a time.
#pragma once

#include <stddef.h>

typedef struct Arena {
    struct ArenaBlock *block; // the newest, which links to the older ones
    size_t used;              // bytes of the newest block
} Arena;

// Zeroed, aligned for any type, and valid until the arena is freed.
void *arena_alloc(Arena *arena, size_t count, size_t item_size) __attribute__((returns_nonnull));

void arena_free(Arena *arena);
