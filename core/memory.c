#include "core/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static _Noreturn void out_of_memory(size_t count, size_t item_size)
{
    (void)fprintf(stderr, "muster: out of memory (%zu items of %zu bytes)\n", count, item_size);
    _Exit(1);
}

void *memory_alloc(size_t count, size_t item_size)
{
    void *memory = calloc(count > 0 ? count : 1, item_size);
    if (memory == NULL) {
        out_of_memory(count, item_size);
    }
    return memory;
}

void *memory_resize(void *memory, size_t old_count, size_t new_count, size_t item_size)
{
    if (memory == NULL) {
        return memory_alloc(new_count, item_size);
    }
    uint8_t *bytes = new_count < SIZE_MAX / item_size ? realloc(memory, new_count * item_size + 1) : NULL;
    if (bytes == NULL) {
        out_of_memory(new_count, item_size);
    }
    if (new_count > old_count) {
        memset(bytes + old_count * item_size, 0, (new_count - old_count) * item_size);
    }
    return bytes;
}

void *memory_duplicate(const void *items, size_t count, size_t item_size)
{
    void *copy = memory_alloc(count, item_size);
    if (count > 0) {
        memcpy(copy, items, count * item_size);
    }
    return copy;
}

void memory_free(void *memory)
{
    free(memory);
}
