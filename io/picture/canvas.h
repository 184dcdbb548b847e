// Simple shapes and digits drawn into memory, for pictures that are made with no window. Any thread, on its own
// objects.
#pragma once

#include <stdint.h>

// As 0xRRGGBB.
typedef uint32_t Paint;

// Four bytes a pixel, red first, in rows from the top. Alpha is not premultiplied. What falls outside is cut off.
typedef struct Canvas {
    int32_t width, height;
    uint8_t *rgba;
} Canvas;

// Transparent all over.
Canvas canvas_create(int32_t width, int32_t height);
void canvas_free(Canvas *canvas);

// Darker for a `light` below 1, brighter above.
Paint paint_lit(Paint paint, float light);
Paint paint_between(Paint from, Paint to, float share);

// `cover` runs from 0 to 1.
void canvas_blend(Canvas *canvas, int32_t x, int32_t y, Paint paint, float cover);
void canvas_fill(Canvas *canvas, int32_t x, int32_t y, int32_t width, int32_t height, Paint paint);

// With a smooth edge. `relief` is how much brighter its upper left is, and darker its lower right: 0 for a flat one.
void canvas_disc(Canvas *canvas, float x, float y, float radius, Paint paint, float relief);

void canvas_overlay(Canvas *canvas, int32_t x, int32_t y, const Canvas *top);

enum {
    DIGIT_WIDTH = 6, // with the gap after it
    DIGIT_HEIGHT = 7
};

// Each dot of a digit is `scale` pixels square.
int32_t canvas_number_width(uint64_t number, int32_t scale);
void canvas_number(Canvas *canvas, int32_t left, int32_t top, uint64_t number, int32_t scale, Paint paint);
