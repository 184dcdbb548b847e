// Small things drawn onto the ground: blades, pebbles, flowers. For gfx/art/ alone.
#pragma once

#include "gfx/art/noise.h"

#include <stdbool.h>

// Paints colour and leaves alpha alone.
typedef struct Brush {
    Image *image;
    bool wraps; // round a texture whose sides are powers of two; otherwise what falls outside is lost
} Brush;

// Grows up from (x, y), leaning by so many pixels for each of its height.
void brush_blade(Brush brush, int32_t x, int32_t y, int32_t height, float lean, Vec colour);

// Lit from the right, with its shadow.
void brush_pebble(Brush brush, int32_t x, int32_t y, float radius, Vec colour);

void brush_dot(Brush brush, int32_t x, int32_t y, Vec colour, float cover);
