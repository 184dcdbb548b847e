// Lays the original's tiles over one chunk of ground. They are flat, and are stretched over our hills and lit by their
// slope. One thread at a time on each. For gfx/art/ alone.
#pragma once

#include "gfx/art/original/tiles.h"
#include "gfx/art/terrain/survey.h"

typedef struct Paving Paving;

// Copies the terrain of the survey's tiles, and borrows the survey. NULL if the installation has none of them.
Paving *paving_create(Tiles *tiles, const Survey *survey, const GroundMap *map, Chunk chunk);
void paving_destroy(Paving *paving);

// Finds the pixels of some of the tiles, and gives true when it has them all.
bool paving_prepare(Paving *paving);

// Once prepared: whether some terrain has no tiles, so that our own ground must be in the image beforehand.
bool paving_has_gaps(const Paving *paving);

// Paints about half a millisecond's worth of rows, and gives true after the last.
bool paving_paint(Paving *paving, Image *image);
