// The images that a sprite is drawn as, at full or reduced size. Any thread.
#pragma once

#include "gfx/art/sprite.h"
#include <stdbool.h>

enum {
    SOLID_ALPHA = 96 // a body's pixel this opaque takes a click, and hides what is behind it
};

typedef enum Layer {
    LAYER_BODY,
    LAYER_PLAYER, // drawn over the body, tinted
    LAYER_SHADOW,
    LAYER_LAMP,    // drawn over the body at night, with a halo
    LAYER_OUTLINE, // white, for a unit behind cover
    LAYER_COUNT
} Layer;

typedef struct LayerImage {
    Image image;   // trimmed, and empty if the layer has nothing in it
    SpriteBox box; // what it covers, in the sprite's full-size pixels
} LayerImage;

// Halved `shrink` times. The caller frees the image.
LayerImage layer_image(const Sprite *sprite, Layer layer, uint32_t shrink);

// At a pixel of the body's box; false outside it.
static inline bool sprite_is_solid(const Sprite *sprite, int32_t x, int32_t y)
{
    return x >= 0 && y >= 0 && x < sprite->box.width && y < sprite->box.height &&
           sprite->body[y * sprite->box.width + x].a >= SOLID_ALPHA;
}
