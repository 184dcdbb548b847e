// Texture pages shared by many small images. Main thread only.
//
// It takes whatever a frame asks of it, adding pages if need be. Between frames, an atlas that has spilled over
// starts afresh, larger or with only what is still in use, so that what is in view soon lies on one page again.
// Whoever holds a Decal keeps the pixels too, and adds them again when atlas_holds says no.
#pragma once

#include "gfx/render/skyline.h"
#include "gfx/render/texture.h"

typedef struct AtlasPage {
    Texture texture;
    Skyline skyline;
} AtlasPage;

typedef struct Atlas {
    const Display *display;
    int32_t side, max_side;
    LIST(AtlasPage) pages;
    uint32_t generation;
    uint32_t frame;
    int64_t texels_used; // in this frame
} Atlas;

// An image in an atlas. Zeroed, it is in none.
typedef struct Decal {
    Patch patch;
    Box box; // where it goes, from its hotspot; empty for an image with no pixels
    uint32_t generation;
    uint32_t used_frame;
    int32_t texels;
} Decal;

void atlas_init(Atlas *atlas, const Display *display, int32_t side, int32_t max_side);
void atlas_free(Atlas *atlas);

// While no batch refers to its pages.
void atlas_begin_frame(Atlas *atlas);

Decal atlas_add(Atlas *atlas, const Image *image, Box box, Edge edge);

// Whether the decal is still there. If so, it counts as in use.
static inline bool atlas_holds(Atlas *atlas, Decal *decal)
{
    if (decal->generation != atlas->generation) {
        return false;
    }
    if (decal->used_frame != atlas->frame) {
        decal->used_frame = atlas->frame;
        atlas->texels_used += decal->texels;
    }
    return true;
}
