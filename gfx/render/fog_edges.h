// The fog as the original game draws it, tile by tile through the masks of an installation. Main thread only.
#pragma once

#include "gfx/render/batch.h"
#include "gfx/render/camera.h"
#include "io/genie/assets.h"
#include "sim/snapshot/snapshot.h"

// Zeroed, there are none.
typedef struct FogEdges {
    Texture texture;
    Patch fog[EDGE_SHAPES], black[EDGE_SHAPES];
} FogEdges;

// Makes none unless the assets, which may be NULL, have both files.
void fog_edges_init(FogEdges *edges, const Display *display, const Assets *assets);
void fog_edges_free(FogEdges *edges);

static inline bool fog_edges_exist(const FogEdges *edges)
{
    return edges->texture.handle != NULL;
}

// `tiles` are those that may be in view.
void fog_edges_draw(const FogEdges *edges, const TileLayer *sight, const GroundMap *ground, const Camera *camera,
                    Box tiles, Batch *batch);
