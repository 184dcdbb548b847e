#include "gfx/art/model/name_table.h"

#include "core/check.h"

enum {
    LOWER_CASE_BIT = 0x20,
    FURTHEST_SUGGESTION = 2
};

// The name's place, or the empty one where it would go. The table is at most half full.
static uint32_t find_place(const NameTable *table, Word name)
{
    uint32_t hash = 0;
    for (size_t i = 0; i < name.length; i++) {
        hash = hash * 131 + ((uint8_t)name.chars[i] | (uint32_t)LOWER_CASE_BIT);
    }
    uint32_t place = hash % COUNT_OF(table->places);
    while (table->places[place] != 0 && !word_equal(table->entries.items[table->places[place] - 1].name, name)) {
        place = (place + 1) % COUNT_OF(table->places);
    }
    return place;
}

bool name_table_put(NameTable *table, Word name, uint32_t value)
{
    const uint32_t place = find_place(table, name);
    if (table->places[place] != 0) {
        table->entries.items[table->places[place] - 1].value = value;
        return true;
    }
    if (table->entries.count == MAX_NAMES) {
        return false;
    }
    LIST_PUSH(&table->entries, (NameEntry){name, value});
    table->places[place] = (uint16_t)table->entries.count;
    return true;
}

const NameEntry *name_table_find(const NameTable *table, Word name)
{
    const uint16_t found = table->places[find_place(table, name)];
    return found != 0 ? &table->entries.items[found - 1] : NULL;
}

Word name_table_nearest(const NameTable *table, Word name)
{
    Word nearest = {"", 0};
    uint32_t least = FURTHEST_SUGGESTION + 1;
    for (uint32_t i = 0; i < table->entries.count; i++) {
        const uint32_t distance = word_edit_distance(name, table->entries.items[i].name);
        if (distance < least) {
            least = distance;
            nearest = table->entries.items[i].name;
        }
    }
    return nearest;
}

void name_table_free(NameTable *table)
{
    LIST_FREE(&table->entries);
}
