// The game's lettering: a serif from the system, with DejaVu behind it for the characters that it lacks.
// One thread at a time.
#pragma once

#include "core/error.h"
#include "gfx/art/image.h"

typedef struct Font Font;

typedef struct Glyph {
    Image image;       // white, with the coverage as alpha; empty for a space
    int32_t left, top; // of the image, from the pen on the baseline
    float advance;
} Glyph;

// NULL when no font is installed. The environment's MUSTER_FONT may name a file to use first.
Font *font_open(Error *error);
void font_close(Font *font);

// `size` is the em in pixels. The caller frees the image.
Glyph font_render(const Font *font, uint32_t code, uint32_t size);
