// Records found by a 64-bit key that is never 0. They never move, and last until the table is freed.
// One thread at a time.
#pragma once

#include "core/arena.h"

#include <stdint.h>

typedef struct KeySlot {
    uint64_t key;
    void *record;
} KeySlot;

// Zeroed, it is empty.
typedef struct KeyTable {
    KeySlot *slots;
    uint32_t capacity, count;
    Arena records;
} KeyTable;

// Adds a zeroed record if the key is new.
void *key_table_get(KeyTable *table, uint64_t key, size_t record_size) __attribute__((returns_nonnull));

void key_table_free(KeyTable *table);
