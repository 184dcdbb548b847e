// Textures, and the parts of them that quads show. Main thread only.
#pragma once

#include "gfx/render/display.h"

// Its sides are powers of two, so that a texel's coordinates are exact and the software renderer can copy
// unscaled quads as they are. Zeroed, it is empty.
typedef struct Texture {
    SDL_Texture *handle;
    int32_t width, height;
    bool opaque;
} Texture;

typedef struct Patch {
    SDL_Texture *texture; // NULL for plain colour
    float u0, v0, u1, v1;
} Patch;

// Makes it at least that large. What it held is lost if it has to grow.
void texture_reserve(Texture *texture, const Display *display, int32_t width, int32_t height, bool opaque);
void texture_free(Texture *texture);

enum {
    GUTTER = 1 // texels round every image, so that filtering never reads a neighbour
};

typedef enum Edge {
    EDGE_CLEAR,
    EDGE_REPEATED
} Edge;

// Writes the image with its gutter, whose top left corner is at (x, y), and gives the image's own patch.
Patch texture_write(const Texture *texture, int32_t x, int32_t y, const Image *image, Edge edge);

// A part of a patch that shows an image of that size, in the image's pixels.
Patch patch_part(Patch patch, const Image *image, Box part);
