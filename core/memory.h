// Heap memory that is zeroed and never NULL: running out ends the program with a message. Any thread.
#pragma once

#include <stddef.h>

enum {
    CACHE_LINE_BYTES = 64
};

void *memory_alloc(size_t count, size_t item_size) __attribute__((returns_nonnull));

// Keeps the first items and zeroes the rest. `memory` may be NULL when `old_count` is 0.
void *memory_resize(void *memory, size_t old_count, size_t new_count, size_t item_size)
    __attribute__((returns_nonnull));

void *memory_duplicate(const void *items, size_t count, size_t item_size) __attribute__((returns_nonnull));

void memory_free(void *memory);
