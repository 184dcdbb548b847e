#include "gfx/art/original/collage.h"

#include "core/fixed.h"

enum {
    SHADOW_ALPHA = 120,
    DARKEST_GREY = 90, // of the player's eight shades
    GREY_STEP = 30
};

typedef struct Bounds {
    int32_t left, top, right, bottom; // the last two are just outside
} Bounds;

static int32_t column_of(const Scrap *scrap, int32_t x)
{
    return scrap->x + (scrap->flipped ? scrap->frame.hotspot_x - x : x - scrap->frame.hotspot_x);
}

static bool is_within_reach(int32_t x, int32_t y)
{
    return max_i32(abs_i32(x), abs_i32(y)) <= COLLAGE_REACH;
}

// Widens the bounds of the body, and those of the shadow. Gives a bit for each kind of pixel that it has.
static uint32_t measure(const Scrap *scrap, Bounds bounds[2])
{
    const SlpFrame *frame = &scrap->frame;
    uint32_t kinds = 0;
    for (int32_t row = 0; row < frame->height; row++) {
        const int32_t y = scrap->y + row - frame->hotspot_y;
        for (int32_t column = 0; column < frame->width; column++) {
            const uint8_t kind = frame->kinds[row * frame->width + column];
            const int32_t x = column_of(scrap, column);
            if (kind != SLP_CLEAR && is_within_reach(x, y)) {
                Bounds *grown = &bounds[kind == SLP_SHADOW];
                *grown = (Bounds){min_i32(grown->left, x), min_i32(grown->top, y), max_i32(grown->right, x + 1),
                                  max_i32(grown->bottom, y + 1)};
                kinds |= 1U << kind;
            }
        }
    }
    return scrap->colour_base == TINTED_BY_DRAWER ? kinds : kinds & ~(1U << SLP_PLAYER);
}

// With a clear border, which filtering needs.
static SpriteBox box_round(Bounds bounds)
{
    if (bounds.left >= bounds.right) {
        return (SpriteBox){0};
    }
    return (SpriteBox){bounds.left - 1, bounds.top - 1, bounds.right - bounds.left + 2, bounds.bottom - bounds.top + 2};
}

static void put_pixel(Sprite *sprite, const Scrap *scrap, int32_t at, int32_t x, int32_t y, const Palette *palette)
{
    const uint8_t kind = scrap->frame.kinds[at];
    const uint8_t value = scrap->frame.values[at];
    const SpriteBox box = kind == SLP_SHADOW ? sprite->shadow_box : sprite->box;
    const int32_t place = (y - box.top) * box.width + x - box.left;
    if (kind == SLP_SHADOW) {
        sprite->shadow[place] = SHADOW_ALPHA;
        return;
    }
    if (kind >= SLP_OUTLINE) {
        sprite->outline[place] = UINT8_MAX;
        return;
    }
    const bool tinted = kind == SLP_PLAYER && scrap->colour_base == TINTED_BY_DRAWER;
    const uint8_t grey = (uint8_t)min_i32(DARKEST_GREY + GREY_STEP * value, UINT8_MAX);
    const uint8_t *rgb = palette->rgb[(uint8_t)(kind == SLP_PLAYER ? value + scrap->colour_base : value)];
    sprite->body[place] = tinted ? (Rgba){grey, grey, grey, UINT8_MAX} : (Rgba){rgb[0], rgb[1], rgb[2], UINT8_MAX};
    if (sprite->player != NULL) {
        sprite->player[place] = tinted ? UINT8_MAX : 0;
    }
}

static void paste(Sprite *sprite, const Scrap *scrap, const Palette *palette)
{
    const SlpFrame *frame = &scrap->frame;
    for (int32_t row = 0; row < frame->height; row++) {
        const int32_t y = scrap->y + row - frame->hotspot_y;
        for (int32_t column = 0; column < frame->width; column++) {
            const int32_t at = row * frame->width + column;
            if (frame->kinds[at] != SLP_CLEAR && is_within_reach(column_of(scrap, column), y)) {
                put_pixel(sprite, scrap, at, column_of(scrap, column), y, palette);
            }
        }
    }
}

// Gives the clear pixels at the edge a neighbour's colour.
static void bleed(Sprite *sprite)
{
    const int32_t width = sprite->box.width;
    const int32_t steps[] = {-width, -1, 1, width};
    for (int32_t i = width; i < width * (sprite->box.height - 1); i++) {
        const Rgba pixel = sprite->body[i];
        for (size_t step = 0; pixel.a != 0 && step < COUNT_OF(steps); step++) {
            if (sprite->body[i + steps[step]].a == 0) {
                sprite->body[i + steps[step]] = (Rgba){pixel.r, pixel.g, pixel.b, 0};
            }
        }
    }
}

Sprite collage_make(const Scrap *scraps, uint32_t count, const Palette *palette)
{
    const Bounds nothing = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    Bounds bounds[] = {nothing, nothing};
    uint32_t kinds = 0;
    for (uint32_t i = 0; i < count; i++) {
        kinds |= measure(&scraps[i], bounds);
    }
    Sprite sprite = {.box = box_round(bounds[0]), .shadow_box = box_round(bounds[1])};
    const size_t area = sprite_box_area(sprite.box);
    sprite.body = memory_alloc(area, sizeof(Rgba));
    sprite.player = (kinds & 1U << SLP_PLAYER) != 0 ? memory_alloc(area, 1) : NULL;
    sprite.outline = kinds >= 1U << SLP_OUTLINE ? memory_alloc(area, 1) : NULL;
    sprite.shadow = memory_alloc(sprite_box_area(sprite.shadow_box), 1);
    for (uint32_t i = 0; i < count; i++) {
        paste(&sprite, &scraps[i], palette);
    }
    bleed(&sprite);
    return sprite;
}

// Between the four pixels round a point, which lies inside the box.
static void sample(const Sprite *whole, float x, float y, Rgba *colour, uint8_t *player)
{
    const int32_t column = (int32_t)x;
    const int32_t row = (int32_t)y;
    float sums[5] = {0};
    for (int32_t corner = 0; corner < 4; corner++) {
        const int32_t at = (row + corner / 2) * whole->box.width + column + corner % 2;
        const float weight = (corner % 2 == 1 ? x - (float)column : (float)column + 1 - x) *
                             (corner / 2 == 1 ? y - (float)row : (float)row + 1 - y);
        const Rgba pixel = whole->body[at];
        const uint8_t values[] = {pixel.r, pixel.g, pixel.b, pixel.a, whole->player != NULL ? whole->player[at] : 0};
        for (size_t i = 0; i < COUNT_OF(sums); i++) {
            sums[i] += weight * (float)values[i] + 0.125F;
        }
    }
    *colour = (Rgba){(uint8_t)sums[0], (uint8_t)sums[1], (uint8_t)sums[2], (uint8_t)sums[3]};
    *player = (uint8_t)sums[4];
}

Sprite collage_icon(Scrap scrap, int32_t side, const Palette *palette)
{
    scrap.frame.hotspot_x = scrap.frame.hotspot_y = 0;
    Sprite whole = collage_make(&scrap, 1, palette);
    Sprite icon = {.box = {0, 0, side, side}};
    icon.body = memory_alloc(sprite_box_area(icon.box), sizeof(Rgba));
    icon.player = memory_alloc(sprite_box_area(icon.box), 1);
    // From the first pixel inside the border to the last.
    const float across = (float)(whole.box.width - 3) / (float)(side - 1);
    const float down = (float)(whole.box.height - 3) / (float)(side - 1);
    for (int32_t y = 0; whole.box.width > 0 && y < side; y++) {
        for (int32_t x = 0; x < side; x++) {
            sample(&whole, 1 + (float)x * across, 1 + (float)y * down, &icon.body[y * side + x],
                   &icon.player[y * side + x]);
        }
    }
    sprite_free(&whole);
    return icon;
}
