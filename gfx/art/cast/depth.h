// What is nearest along parallel rays through a figure's solids, cast a few rows at a time. The same serves the eye,
// the sun and the sky. For gfx/art/ alone.
#pragma once

#include "gfx/art/model/solids.h"

// Added to every stored nearness, so that fresh, zeroed memory means that nothing was hit.
#define NEARNESS_BASE 4096.0F

// `x1` and `y1` are just outside.
typedef struct SampleRect {
    int32_t x0, y0, x1, y1;
} SampleRect;

// A point falls on the sample (floor(point . right), floor(point . down)).
typedef struct View {
    Vec right, down; // with the scale as their length
    Vec towards;     // of length 1, to the viewer
    float scale;     // samples to a unit
} View;

View view_make(Vec towards, float scale);

// The point at a place in the view, `nearness` along `towards`.
static inline Vec view_point(const View *view, float x, float y, float nearness)
{
    const Vec across = vec_step(vec_scale(view->right, x), view->down, y);
    return vec_step(vec_scale(view->towards, nearness), across, 1 / (view->scale * view->scale));
}

// The samples whose rays may meet any of the solids.
SampleRect view_cover(const View *view, const Solids *solids);

typedef struct DepthMap {
    View view;
    SampleRect rect;
    int32_t stride;
    float *nearness; // plus NEARNESS_BASE
    int32_t *solid;  // whose surface that is; NULL unless asked for
    LIST(struct Target) cutters;
    uint32_t solids_left;
    int32_t rows_done; // of the solid in hand
} DepthMap;

void depth_begin(DepthMap *map, const Solids *solids, View view, SampleRect rect, bool names_solids);

// Takes its work, in nanoseconds or so, from `budget` and stops when that is spent. True when the map is complete.
bool depth_cast(DepthMap *map, const Solids *solids, int64_t *budget);

void depth_free(DepthMap *map);

// Whether nothing lies nearer than `nearness` at this place in the view.
static inline bool depth_is_clear(const DepthMap *map, float x, float y, float nearness)
{
    // Adding a whole number first makes the conversion round down.
    const uint32_t column = (uint32_t)((int32_t)(x + 32768) - 32768 - map->rect.x0);
    const uint32_t row = (uint32_t)((int32_t)(y + 32768) - 32768 - map->rect.y0);
    return column >= (uint32_t)(map->rect.x1 - map->rect.x0) || row >= (uint32_t)(map->rect.y1 - map->rect.y0) ||
           map->nearness[row * (uint32_t)map->stride + column] < nearness + NEARNESS_BASE;
}
