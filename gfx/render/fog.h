// The fog as it is shown: the viewer's sight, blurred over neighbouring tiles and eased over time. It veils the
// ground as one small stretched texture, and what stands on the ground is tinted by the light at its foot.
// Main thread only.
#pragma once

#include "gfx/render/batch.h"
#include "gfx/render/camera.h"
#include "sim/snapshot/snapshot.h"

typedef struct Fog {
    TileLayer sight;
    uint8_t *light;   // by tile, from 0 for black to 255
    bool *unsettled;  // by row: its light may differ from what the sight calls for
    bool changed;     // since the veil was painted
    Camera veiled_by; // the camera that it was painted for
    Image veil;
    Box veil_box; // on the screen; empty when all is clear
    Patch veil_patch;
    Texture texture;
} Fog;

void fog_init(Fog *fog, const Snapshot *snapshot);
void fog_free(Fog *fog);

// `seconds` of real time have passed since the last call. Gives false while the light is still easing.
bool fog_update(Fog *fog, const Snapshot *snapshot, float seconds);

uint8_t fog_light(const Fog *fog, MapPoint at);

void fog_draw(Fog *fog, const Display *display, const GroundMap *ground, const Camera *camera, Batch *batch);
