// The original's data file (empires2*.dat, "VER 5.7") as rules: The Age of Kings, The Conquerors, the HD edition and
// mods of them. Any thread.
#pragma once

#include "sim/rules/rules.h"

enum {
    MAX_DAT_UNITS = 200000,  // unit ids times civilisations
    MAX_DAT_BYTES = 64 << 20 // as stored, and once inflated
};

// Gives NULL on failure. A figure beyond the engine's limits is brought within them, with a warning.
Rules *dat_load(const char *path, Warnings *warnings, Error *error);

// The same from the file's bytes; `name` is for messages.
Rules *dat_decode(const char *name, const uint8_t *bytes, size_t size, Warnings *warnings, Error *error);

// Whether the bytes begin as a data file of any edition does.
bool dat_recognise(const uint8_t *bytes, size_t size);
