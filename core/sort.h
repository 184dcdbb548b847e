// Sorting of 64-bit keys. Whoever sorts records packs the order and the record's index into a key, so there are never
// ties and the result is the same everywhere. Unlike qsort, it never allocates once its lists are warm.
#pragma once

#include "core/list.h"

typedef LIST(uint64_t) KeyList;

// Ascending. `spare` is working space; the two lists may swap their memory.
void sort_keys(KeyList *keys, KeyList *spare);
