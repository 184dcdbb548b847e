#include "gfx/render/texture.h"

#include <stdio.h>
#include <stdlib.h>

static int32_t power_of_two(int32_t at_least)
{
    int32_t power = 1;
    while (power < at_least) {
        power *= 2;
    }
    return power;
}

void texture_reserve(Texture *texture, const Display *display, int32_t width, int32_t height, bool opaque)
{
    if (width <= texture->width && height <= texture->height) {
        return;
    }
    texture_free(texture);
    *texture = (Texture){.width = power_of_two(width), .height = power_of_two(height), .opaque = opaque};
    texture->handle = SDL_CreateTexture(display->renderer, opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888,
                                        SDL_TEXTUREACCESS_STATIC, texture->width, texture->height);
    if (texture->handle == NULL) {
        // Like any other memory that runs out (core/memory.h).
        (void)fprintf(stderr, "muster: cannot make a texture of %d x %d: %s\n", texture->width, texture->height,
                      SDL_GetError());
        _Exit(1);
    }
    SDL_SetTextureBlendMode(texture->handle, opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(texture->handle, SDL_ScaleModeLinear);
}

void texture_free(Texture *texture)
{
    if (texture->handle != NULL) {
        SDL_DestroyTexture(texture->handle);
    }
    *texture = (Texture){0};
}

static uint32_t texel(Rgba pixel)
{
    return (uint32_t)pixel.a << 24U | (uint32_t)pixel.r << 16U | (uint32_t)pixel.g << 8U | pixel.b;
}

Patch texture_write(const Texture *texture, int32_t x, int32_t y, const Image *image, Edge edge)
{
    const SDL_Rect area = {x, y, image->width + 2 * GUTTER, image->height + 2 * GUTTER};
    CHECK(image->width > 0 && image->height > 0 && x + area.w <= texture->width && y + area.h <= texture->height);
    const uint32_t gutter_mask = edge == EDGE_CLEAR ? 0x00FFFFFFU : UINT32_MAX;
    uint32_t *texels = memory_alloc((size_t)area.w * (size_t)area.h, sizeof *texels);
    uint32_t *out = texels;
    for (int32_t row = -GUTTER; row < image->height + GUTTER; row++) {
        const int32_t inside = clamp_i32(row, 0, image->height - 1);
        const uint32_t mask = inside == row ? UINT32_MAX : gutter_mask;
        const Rgba *pixels = &image->pixels[(ptrdiff_t)inside * image->width];
        *out++ = texel(pixels[0]) & gutter_mask;
        for (int32_t column = 0; column < image->width; column++) {
            *out++ = texel(pixels[column]) & mask;
        }
        *out++ = texel(pixels[image->width - 1]) & gutter_mask;
    }
    SDL_UpdateTexture(texture->handle, &area, texels, area.w * (int)sizeof *texels);
    memory_free(texels);
    const float across = 1.0F / (float)texture->width;
    const float down = 1.0F / (float)texture->height;
    return (Patch){texture->handle, (float)(x + GUTTER) * across, (float)(y + GUTTER) * down,
                   (float)(x + GUTTER + image->width) * across, (float)(y + GUTTER + image->height) * down};
}

Patch patch_part(Patch patch, const Image *image, Box part)
{
    const float across = (patch.u1 - patch.u0) / (float)image->width;
    const float down = (patch.v1 - patch.v0) / (float)image->height;
    return (Patch){patch.texture, patch.u0 + part.x * across, patch.v0 + part.y * down,
                   patch.u0 + box_right(part) * across, patch.v0 + box_bottom(part) * down};
}
