#include "gfx/art/terrain/brush.h"

#include "gfx/art/lanes.h"

#define BLACK ((Vec){0, 0, 0})

void brush_dot(Brush brush, int32_t x, int32_t y, Vec colour, float cover)
{
    const Image *image = brush.image;
    const uint32_t column = brush.wraps ? (uint32_t)x & (uint32_t)(image->width - 1) : (uint32_t)x;
    const uint32_t row = brush.wraps ? (uint32_t)y & (uint32_t)(image->height - 1) : (uint32_t)y;
    if (column < (uint32_t)image->width && row < (uint32_t)image->height) {
        Rgba *pixel = &image->pixels[row * (uint32_t)image->width + column];
        const Lanes paint = {colour.x * 255, colour.y * 255, colour.z * 255, pixel->a};
        *pixel = lanes_to_pixel(lanes_mix(lanes_from_pixel(*pixel), paint, cover) + 0.5F);
    }
}

void brush_blade(Brush brush, int32_t x, int32_t y, int32_t height, float lean, Vec colour)
{
    brush_dot(brush, x, y + 1, BLACK, 0.16F);
    for (int32_t i = 0; i < height; i++) {
        brush_dot(brush, x + floor_i(lean * (float)i + 0.5F), y - i,
                  vec_scale(colour, 0.9F + 0.2F * (float)i / (float)height), 0.65F);
    }
}

static void dab(Brush brush, int32_t x, int32_t y, float radius, Vec colour, float strength)
{
    const int32_t reach = (int32_t)(radius + 0.3F);
    for (int32_t row = -reach; row <= reach; row++) {
        for (int32_t column = -reach; column <= reach; column++) {
            const float across = (float)column;
            const float down = (float)row * 1.5F;
            const float cover = saturate(radius + 0.3F - sqrtf(across * across + down * down));
            if (cover > 0) {
                brush_dot(brush, x + column, y + row, vec_scale(colour, 1 + (across - down) * 0.14F / radius),
                          cover * strength);
            }
        }
    }
}

void brush_pebble(Brush brush, int32_t x, int32_t y, float radius, Vec colour)
{
    dab(brush, x - 1, y + 1, radius, BLACK, 0.35F);
    dab(brush, x, y, radius, colour, 1);
}
