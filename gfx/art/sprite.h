// One finished frame, in layers. Any thread, on its own objects.
//
// Draw every shadow first, in SHADOW_COLOUR. Then draw each body, in which the player's surfaces are a lit grey:
// a pixel's colour is body * lerp(white, player colour, player / 255). With vertex tints, that is the body and over
// it a second, tinted quad of the same colours whose alpha is body alpha * player / 255.
#pragma once

#include "gfx/art/image.h"
#include <stddef.h>

#define SHADOW_COLOUR ((Rgba){5, 10, 20, 255})

// A trimmed layer's size, and where its top left pixel lies from the hotspot: the point on the ground under the
// thing's centre. An empty layer has no width and no pixels.
typedef struct SpriteBox {
    int32_t left, top, width, height;
} SpriteBox;

typedef struct Sprite {
    SpriteBox box;
    Rgba *body;       // clear pixels at the edge have their neighbours' colour, so that filtering leaves no halo
    uint8_t *player;  // the same box; NULL when nothing has the player's colour
    uint8_t *lamp;    // likewise: the share of each pixel that is a flame, or a window that is lit at night
    uint8_t *outline; // likewise: the ring that shows it behind cover, where the art has one of its own
    SpriteBox shadow_box;
    uint8_t *shadow; // alpha
} Sprite;

void sprite_free(Sprite *sprite);

static inline size_t sprite_box_area(SpriteBox box)
{
    return (size_t)box.width * (size_t)box.height;
}

// What its pixels take in memory.
size_t sprite_bytes(const Sprite *sprite);

// The tint for a seat's surfaces; seat 0 is Gaia.
Rgba sprite_player_colour(uint32_t seat);

// Likewise, for those who confuse red with green.
Rgba sprite_distinct_colour(uint32_t seat);

// Drawing without a renderer, with the hotspot at (x, y).
void sprite_draw_shadow(const Sprite *sprite, Image *onto, int32_t x, int32_t y);
void sprite_draw_body(const Sprite *sprite, Image *onto, int32_t x, int32_t y, Rgba player_colour);
