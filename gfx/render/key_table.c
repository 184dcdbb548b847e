#include "gfx/render/key_table.h"

#include "core/memory.h"
#include "core/random.h"

enum {
    FIRST_CAPACITY = 1024
};

static KeySlot *find_slot(const KeyTable *table, uint64_t key)
{
    uint32_t index = (uint32_t)random_mix(key) & (table->capacity - 1);
    while (table->slots[index].key != key && table->slots[index].key != 0) {
        index = (index + 1) & (table->capacity - 1);
    }
    return &table->slots[index];
}

static void grow(KeyTable *table)
{
    KeySlot *old_slots = table->slots;
    const uint32_t old_capacity = table->capacity;
    table->capacity = old_capacity > 0 ? old_capacity * 2 : FIRST_CAPACITY;
    table->slots = memory_alloc(table->capacity, sizeof(KeySlot));
    for (uint32_t i = 0; i < old_capacity; i++) {
        if (old_slots[i].key != 0) {
            *find_slot(table, old_slots[i].key) = old_slots[i];
        }
    }
    memory_free(old_slots);
}

void *key_table_get(KeyTable *table, uint64_t key, size_t record_size)
{
    if (table->count * 2 >= table->capacity) {
        grow(table);
    }
    KeySlot *slot = find_slot(table, key);
    if (slot->key == 0) {
        *slot = (KeySlot){key, arena_alloc(&table->records, 1, record_size)};
        table->count++;
    }
    return slot->record;
}

void key_table_free(KeyTable *table)
{
    memory_free(table->slots);
    arena_free(&table->records);
    *table = (KeyTable){0};
}
