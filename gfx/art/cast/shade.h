// Lights what the depth maps of a figure show, a row of pixels at a time. For gfx/art/ alone.
#pragma once

#include "gfx/art/cast/depth.h"

enum {
    LOW_SKY_VIEWS = 6,
    STEEP_SKY_VIEWS = 4,
    SKY_VIEWS = LOW_SKY_VIEWS + STEEP_SKY_VIEWS,
    MAX_SAMPLES_ACROSS = 3
};

typedef enum StageView {
    VIEW_EYE,
    VIEW_SUN,
    VIEW_SKY, // the first of SKY_VIEWS; the steep ones come last
    VIEW_COUNT = VIEW_SKY + SKY_VIEWS
} StageView;

typedef struct Stage {
    const Solids *solids;
    const Noise *noise;
    bool small;      // a unit or the like: gets more fill light, and darker rims that round its limbs
    bool floats;     // an icon: no ground hides what lies below it
    int32_t samples; // across one pixel of the eye's view
    float scale;     // pixels to a unit
    DepthMap maps[VIEW_COUNT];
} Stage;

View stage_view(const Stage *stage, StageView which);

// `a` is the share of the pixel that is covered.
typedef struct ShadedPixel {
    Rgba colour;
    uint8_t player, lamp;
} ShadedPixel;

// Each fills pixels `x0` up to `x1` of row `y`, counted from the model's origin, and gives the work done in
// nanoseconds or so. The body's pixels must lie within the eye's map.
int64_t shade_body_row(const Stage *stage, int32_t x0, int32_t x1, int32_t y, ShadedPixel *out);
int64_t shade_shadow_row(const Stage *stage, int32_t x0, int32_t x1, int32_t y, uint8_t *out);
