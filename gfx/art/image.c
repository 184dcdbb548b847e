#include "gfx/art/image.h"

#include "core/memory.h"

Image image_create(int32_t width, int32_t height)
{
    return (Image){width, height, memory_alloc((size_t)width * (size_t)height, sizeof(Rgba))};
}

void image_free(Image *image)
{
    memory_free(image->pixels);
    *image = (Image){0};
}

void image_blend(Image *image, int32_t x, int32_t y, Rgba colour)
{
    if (x < 0 || y < 0 || x >= image->width || y >= image->height || colour.a == 0) {
        return;
    }
    Rgba *pixel = &image->pixels[y * image->width + x];
    if (colour.a == 255) {
        *pixel = colour;
        return;
    }
    const int32_t over = colour.a * 255;
    const int32_t under = pixel->a * (255 - colour.a);
    const int32_t total = over + under;
    *pixel = (Rgba){(uint8_t)((colour.r * over + pixel->r * under) / total),
                    (uint8_t)((colour.g * over + pixel->g * under) / total),
                    (uint8_t)((colour.b * over + pixel->b * under) / total), (uint8_t)(total / 255)};
}
