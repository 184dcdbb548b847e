#include "gfx/art/sprite.h"

#include "core/check.h"
#include "core/memory.h"

void sprite_free(Sprite *sprite)
{
    memory_free(sprite->body);
    memory_free(sprite->player);
    memory_free(sprite->lamp);
    memory_free(sprite->outline);
    memory_free(sprite->shadow);
    *sprite = (Sprite){0};
}

size_t sprite_bytes(const Sprite *sprite)
{
    const size_t masks =
        (sprite->player != NULL ? 1U : 0U) + (sprite->lamp != NULL ? 1U : 0U) + (sprite->outline != NULL ? 1U : 0U);
    return sprite_box_area(sprite->box) * (sizeof(Rgba) + masks) + sprite_box_area(sprite->shadow_box);
}

Rgba sprite_player_colour(uint32_t seat)
{
    // Gaia, then blue, red, green, yellow, cyan, purple, grey and orange.
    static const Rgba COLOURS[] = {{205, 190, 160, 255}, {58, 106, 255, 255},  {250, 46, 38, 255},
                                   {50, 205, 60, 255},   {255, 226, 40, 255},  {40, 220, 225, 255},
                                   {200, 64, 220, 255},  {135, 135, 140, 255}, {255, 135, 24, 255}};
    return COLOURS[seat == 0 ? 0 : 1 + (seat - 1) % (COUNT_OF(COLOURS) - 1)];
}

Rgba sprite_distinct_colour(uint32_t seat)
{
    // Gaia, then blue, vermilion, white, yellow, sky blue, pink, black and teal.
    static const Rgba COLOURS[] = {{205, 190, 160, 255}, {20, 80, 255, 255},  {235, 90, 0, 255},
                                   {255, 255, 255, 255}, {255, 235, 50, 255}, {110, 200, 255, 255},
                                   {235, 125, 190, 255}, {58, 56, 62, 255},   {0, 135, 105, 255}};
    return COLOURS[seat == 0 ? 0 : 1 + (seat - 1) % (COUNT_OF(COLOURS) - 1)];
}

void sprite_draw_shadow(const Sprite *sprite, Image *onto, int32_t x, int32_t y)
{
    const SpriteBox box = sprite->shadow_box;
    for (int32_t row = 0; row < box.height; row++) {
        for (int32_t column = 0; column < box.width; column++) {
            Rgba colour = SHADOW_COLOUR;
            colour.a = sprite->shadow[row * box.width + column];
            image_blend(onto, x + box.left + column, y + box.top + row, colour);
        }
    }
}

static uint8_t tinted(uint8_t value, uint8_t tint, uint8_t share)
{
    return (uint8_t)(value * (255 * 255 - (255 - tint) * share) / (255 * 255));
}

void sprite_draw_body(const Sprite *sprite, Image *onto, int32_t x, int32_t y, Rgba player_colour)
{
    const SpriteBox box = sprite->box;
    for (int32_t row = 0; row < box.height; row++) {
        for (int32_t column = 0; column < box.width; column++) {
            const Rgba body = sprite->body[row * box.width + column];
            const uint8_t share = sprite->player != NULL ? sprite->player[row * box.width + column] : 0;
            image_blend(onto, x + box.left + column, y + box.top + row,
                        (Rgba){tinted(body.r, player_colour.r, share), tinted(body.g, player_colour.g, share),
                               tinted(body.b, player_colour.b, share), body.a});
        }
    }
}
