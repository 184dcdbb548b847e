#include "gfx/render/layers.h"

#include "gfx/render/box.h"

#define LAMPLIGHT ((Rgba){255, 196, 96, 0})

enum {
    HALO_REACH = 5,
    HALO_STRENGTH = 9, // the alpha that a lit pixel adds beside itself
    MOST_HALO = 110,
    FLAME_RED = 200, // a lamp's pixel that is this bright by day keeps its own colour
    OUTLINE_FILL = 50
};

static void add_halo(Image *image, int32_t x, int32_t y, int32_t strength)
{
    const int32_t reach = HALO_REACH * HALO_REACH;
    for (int32_t row = max_i32(y - HALO_REACH, 0); row <= min_i32(y + HALO_REACH, image->height - 1); row++) {
        for (int32_t column = max_i32(x - HALO_REACH, 0); column <= min_i32(x + HALO_REACH, image->width - 1);
             column++) {
            const int32_t nearness = max_i32(reach - (row - y) * (row - y) - (column - x) * (column - x), 0);
            uint8_t *alpha = &image->pixels[row * image->width + column].a;
            *alpha = (uint8_t)min_i32(*alpha + HALO_STRENGTH * strength * nearness / (reach * UINT8_MAX), MOST_HALO);
        }
    }
}

static void paint_lamps(const Sprite *sprite, Image *image)
{
    const int32_t area = image->width * image->height;
    for (int32_t i = 0; i < area; i++) {
        image->pixels[i] = LAMPLIGHT;
    }
    for (int32_t i = 0; i < area; i++) {
        if (sprite->lamp[i] > 0) {
            add_halo(image, i % image->width, i / image->width, sprite->lamp[i]);
        }
    }
    for (int32_t i = 0; i < area; i++) {
        const uint8_t alpha = (uint8_t)max_i32(image->pixels[i].a, channel_times(sprite->lamp[i], sprite->body[i].a));
        image->pixels[i] = sprite->lamp[i] > 0 && sprite->body[i].r >= FLAME_RED ? sprite->body[i] : LAMPLIGHT;
        image->pixels[i].a = alpha;
    }
}

static void paint_outline(const Sprite *sprite, Image *image)
{
    for (int32_t y = 0; y < image->height; y++) {
        for (int32_t x = 0; x < image->width; x++) {
            const bool inside = sprite_is_solid(sprite, x - 1, y) && sprite_is_solid(sprite, x + 1, y) &&
                                sprite_is_solid(sprite, x, y - 1) && sprite_is_solid(sprite, x, y + 1);
            const int32_t at = y * image->width + x;
            const uint8_t alpha = inside || sprite->outline != NULL ? OUTLINE_FILL : UINT8_MAX;
            const uint8_t ring = sprite->outline != NULL ? sprite->outline[at] : 0;
            image->pixels[at] = (Rgba){UINT8_MAX, UINT8_MAX, UINT8_MAX, sprite_is_solid(sprite, x, y) ? alpha : ring};
        }
    }
}

// Over the whole of the body's box, or the shadow's.
static LayerImage whole_layer(const Sprite *sprite, Layer layer)
{
    const SpriteBox box = layer == LAYER_SHADOW ? sprite->shadow_box : sprite->box;
    if (sprite_box_area(box) == 0 || (layer == LAYER_PLAYER && sprite->player == NULL) ||
        (layer == LAYER_LAMP && sprite->lamp == NULL)) {
        return (LayerImage){0};
    }
    Image image = image_create(box.width, box.height);
    if (layer == LAYER_LAMP || layer == LAYER_OUTLINE) {
        (layer == LAYER_LAMP ? paint_lamps : paint_outline)(sprite, &image);
        return (LayerImage){image, box};
    }
    const uint8_t *mask = layer == LAYER_SHADOW ? sprite->shadow : layer == LAYER_PLAYER ? sprite->player : NULL;
    for (int32_t i = 0; i < box.width * box.height; i++) {
        image.pixels[i] = layer == LAYER_SHADOW ? SHADOW_COLOUR : sprite->body[i];
        image.pixels[i].a = mask != NULL ? channel_times(image.pixels[i].a, mask[i]) : image.pixels[i].a;
    }
    return (LayerImage){image, box};
}

// The part that has anything in it, in the image's own pixels.
static SpriteBox find_extent(const Image *image)
{
    int32_t left = image->width;
    int32_t top = image->height;
    int32_t right = 0;
    int32_t bottom = 0;
    for (int32_t y = 0; y < image->height; y++) {
        for (int32_t x = 0; x < image->width; x++) {
            if (image->pixels[y * image->width + x].a != 0) {
                left = min_i32(left, x);
                top = min_i32(top, y);
                right = max_i32(right, x + 1);
                bottom = y + 1;
            }
        }
    }
    return (SpriteBox){left, top, max_i32(right - left, 0), max_i32(bottom - top, 0)};
}

// The mean of a square, whose colours count by their alpha. Outside the image, all is clear.
static Rgba square_mean(const Image *image, int32_t left, int32_t top, int32_t side)
{
    uint32_t sums[3] = {0};
    uint32_t weights = 0;
    uint32_t alpha = 0;
    for (int32_t y = max_i32(top, 0); y < min_i32(top + side, image->height); y++) {
        for (int32_t x = max_i32(left, 0); x < min_i32(left + side, image->width); x++) {
            const Rgba pixel = image->pixels[y * image->width + x];
            const uint32_t weight = pixel.a + 1U;
            sums[0] += pixel.r * weight;
            sums[1] += pixel.g * weight;
            sums[2] += pixel.b * weight;
            weights += weight;
            alpha += pixel.a;
        }
    }
    weights = max_u32(weights, 1);
    return (Rgba){(uint8_t)(sums[0] / weights), (uint8_t)(sums[1] / weights), (uint8_t)(sums[2] / weights),
                  (uint8_t)(alpha / (uint32_t)(side * side))};
}

static LayerImage reduce(const LayerImage *whole, SpriteBox extent, int32_t step)
{
    // Squares are counted from the hotspot, so that the layers stay in register.
    const SpriteBox box = whole->box;
    const int32_t left = (box.left + extent.left) & -step;
    const int32_t top = (box.top + extent.top) & -step;
    const Image image = image_create((box.left + extent.left + extent.width - left + step - 1) / step,
                                     (box.top + extent.top + extent.height - top + step - 1) / step);
    for (int32_t y = 0; y < image.height; y++) {
        for (int32_t x = 0; x < image.width; x++) {
            const int32_t column = left - box.left + x * step;
            const int32_t row = top - box.top + y * step;
            image.pixels[y * image.width + x] = step == 1 ? whole->image.pixels[row * box.width + column]
                                                          : square_mean(&whole->image, column, row, step);
        }
    }
    return (LayerImage){image, {left, top, image.width * step, image.height * step}};
}

LayerImage layer_image(const Sprite *sprite, Layer layer, uint32_t shrink)
{
    LayerImage whole = whole_layer(sprite, layer);
    // Bodies and shadows come trimmed, with a clear border that filtering needs.
    const bool trimmed = layer == LAYER_BODY || layer == LAYER_SHADOW;
    if (trimmed && shrink == 0) {
        return whole;
    }
    const SpriteBox extent = trimmed ? (SpriteBox){0, 0, whole.box.width, whole.box.height} : find_extent(&whole.image);
    const LayerImage reduced = sprite_box_area(extent) > 0 ? reduce(&whole, extent, 1 << shrink) : (LayerImage){0};
    image_free(&whole.image);
    return reduced;
}
