// The colour of a point on a solid before it is lit. Relief is painted in. For gfx/art/ alone.
#pragma once

#include "gfx/art/model/solids.h"

typedef struct Surface {
    const Solid *solid;
    Vec point;         // in the model's space
    Vec local, normal; // in the solid's own
    int32_t face;
    float edge; // the distance to the face's rim; large on a round surface
} Surface;

typedef struct Paint {
    Vec colour;
    float shine; // 0 for matt, 1 for polished metal
} Paint;

Surface surface_at(const Solids *solids, const Solid *solid, Vec point);

// Stains, from 0 to 1. They change so slowly that one value serves a whole pixel.
float material_weathering(const Noise *noise, Vec point);

Paint material_paint(const Noise *noise, const Surface *surface, float weathering);

static inline bool material_is_patterned(Material material)
{
    return material >= MATERIAL_STONE;
}
