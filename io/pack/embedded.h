// The files of the built-in game (io/pack/data/), compiled into the program. Any thread may read them.
#pragma once

#include "core/source.h"

typedef struct PackFile {
    const char *name; // relative to the pack's root, such as "maps/arabia.rms"
    const uint8_t *bytes;
    size_t size;
} PackFile;

// Sorted by name.
extern const PackFile PACK_FILES[];
extern const uint32_t PACK_FILE_COUNT;

// The file of that name in any letter case, or NULL.
const PackFile *pack_find(const char *name);

// Reads from the built-in pack alone.
FileSource pack_source(void);
