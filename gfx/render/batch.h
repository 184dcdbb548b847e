// A frame's quads, collected in drawing order and given to the renderer in one call for each run that shares a
// texture. Main thread only.
#pragma once

#include "gfx/render/texture.h"

typedef struct QuadRun {
    SDL_Texture *texture;
    uint32_t quad_count;
} QuadRun;

// Zeroed, it is empty.
typedef struct Batch {
    LIST(SDL_Vertex) vertices;
    LIST(int) indices; // the same two triangles for every quad
    LIST(QuadRun) runs;
    uint64_t submitted_ns; // when the renderer last finished with it, on the clock of jobs_now_ns
} Batch;

void batch_add(Batch *batch, Patch patch, Box box, Rgba tint);

// The diamond that fits the patch, stretched between a top, a right, a bottom and a left corner.
void batch_add_diamond(Batch *batch, Patch patch, const PixelPoint corners[4], Rgba tint);

// A plain line between two points of the screen.
void batch_add_line(Batch *batch, PixelPoint from, PixelPoint to, float width, Rgba colour);

// Draws and empties it. Gives the number of draw calls.
uint32_t batch_submit(Batch *batch, const Display *display);

void batch_clear(Batch *batch);
void batch_free(Batch *batch);
