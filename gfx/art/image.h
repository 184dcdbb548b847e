// Pictures in memory, as everything in gfx/art/ hands them over. Any thread, on its own objects.
#pragma once

#include <stdint.h>

// Bytes in this order in memory (SDL_PIXELFORMAT_RGBA32). Alpha is not premultiplied.
typedef struct Rgba {
    uint8_t r, g, b, a;
} Rgba;

// Rows from the top, with no padding. A zeroed image is empty.
typedef struct Image {
    int32_t width, height;
    Rgba *pixels;
} Image;

// Transparent all over.
Image image_create(int32_t width, int32_t height);
void image_free(Image *image);

// Lays `colour` over a pixel by its alpha. Places outside the image are ignored.
void image_blend(Image *image, int32_t x, int32_t y, Rgba colour);
