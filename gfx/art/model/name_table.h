// Names in any letter case, each with a number. The words must outlive the table. For gfx/art/ alone.
#pragma once

#include "core/list.h"
#include "core/words.h"

enum {
    MAX_NAMES = 4096
};

typedef struct NameEntry {
    Word name;
    uint32_t value;
} NameEntry;

// Zeroed, it is empty.
typedef struct NameTable {
    LIST(NameEntry) entries;
    uint16_t places[2 * MAX_NAMES]; // open addressing: an entry's index plus one
} NameTable;

// Gives the name this value, replacing any that it had. False when the table is full.
bool name_table_put(NameTable *table, Word name, uint32_t value);

// NULL when the name is not there.
const NameEntry *name_table_find(const NameTable *table, Word name);

// The name that a misspelt one most likely means; empty if none is close.
Word name_table_nearest(const NameTable *table, Word name);

void name_table_free(NameTable *table);
