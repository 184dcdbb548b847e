#include "core/arena.h"

#include "core/check.h"
#include "core/memory.h"

#include <stdalign.h>
#include <stdint.h>

enum {
    FIRST_BLOCK_BYTES = 16384
};

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    size_t size;
    alignas(max_align_t) uint8_t bytes[];
} ArenaBlock;

void *arena_alloc(Arena *arena, size_t count, size_t item_size)
{
    CHECK(item_size > 0 && count < SIZE_MAX / 4 / item_size);
    size_t size = (count * item_size + alignof(max_align_t) - 1) / alignof(max_align_t) * alignof(max_align_t);
    if (arena->block == NULL || size > arena->block->size - arena->used) {
        size_t block_size = size + (arena->block != NULL ? arena->block->size * 2 : FIRST_BLOCK_BYTES);
        ArenaBlock *block = memory_alloc(1, sizeof *block + block_size);
        block->older = arena->block;
        block->size = block_size;
        *arena = (Arena){.block = block};
    }
    void *memory = arena->block->bytes + arena->used;
    arena->used += size;
    return memory;
}

void arena_free(Arena *arena)
{
    while (arena->block != NULL) {
        ArenaBlock *older = arena->block->older;
        memory_free(arena->block);
        arena->block = older;
    }
    arena->used = 0;
}
