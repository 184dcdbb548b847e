// The ground on the screen: chunks baked by background jobs into slots of shared textures, the least recently used
// giving way, and a coarse picture of the whole map wherever one is missing. Main thread only.
#pragma once

#include "gfx/art/ground.h"
#include "gfx/render/batch.h"
#include "gfx/render/camera.h"
#include "jobs/jobs.h"

typedef struct Chunks Chunks;

// It borrows all that it is given. The map's arrays may change between frames.
Chunks *chunks_create(const Display *display, Jobs *jobs, const GroundTextures *textures, const GroundMap *map);
void chunks_destroy(Chunks *chunks);

// What shows these tiles is baked again, and stays on the screen meanwhile.
void chunks_touch(Chunks *chunks, TileRect tiles);

// Draws the ground in view and starts baking what it lacks. Gives the number of chunks in view that are not up to date.
uint32_t chunks_draw(Chunks *chunks, const Camera *camera, Rgba tint, Batch *batch);
