// The original's palettes, which are JASC-PAL text. Any thread.
#pragma once

#include "core/error.h"

enum {
    PALETTE_COLOURS = 256,
    MAX_PALETTE_BYTES = 64 << 10
};

typedef struct Palette {
    uint32_t count; // the rest are black
    uint8_t rgb[PALETTE_COLOURS][3];
} Palette;

bool palette_recognise(const uint8_t *bytes, size_t size);
bool palette_decode(Palette *palette, const char *name, const uint8_t *bytes, size_t size, Error *error);
