#include "gfx/art/terrain/textures.h"

#include "core/memory.h"
#include "gfx/art/lanes.h"
#include "gfx/art/terrain/brush.h"

enum {
    TEXTURE_MASK = TEXTURE_PIXELS - 1,
    TEXTURE_AREA = TEXTURE_PIXELS * TEXTURE_PIXELS,
    COBBLE_WIDTH = 8,
    COBBLE_HEIGHT = 4
};

// Things strewn over a cover, in colours between two.
typedef struct Strewing {
    int32_t count;
    uint32_t from, to;
} Strewing;

typedef struct Recipe {
    uint32_t dark, light;
    float relief;
    Strewing blades, pebbles;
} Recipe;

static const Recipe RECIPES[COVER_COUNT] = {
    [COVER_GRASS] = {0x56702C, 0x748C3A, 0.2F, {60000, 0x5C7A30, 0x94A84C}, {0}},
    [COVER_LUSH] = {0x466C28, 0x628A34, 0.2F, {60000, 0x4A782C, 0x80A844}, {0}},
    [COVER_DRY] = {0x727E38, 0x94904A, 0.2F, {45000, 0x788A38, 0xB0A856}, {150, 0x988860, 0xC0B088}},
    [COVER_DIRT] = {0x927044, 0xBC9A62, 0.2F, {500, 0x788A38, 0xA09850}, {1100, 0x938263, 0xD4BA8E}},
    [COVER_SAND] = {0xD2B87E, 0xE6D29C, 0.1F, {0}, {200, 0xB8AC8C, 0xE0D4B4}},
    [COVER_DESERT] = {0xBE9A5C, 0xDCBA78, 0.17F, {150, 0x8C8848, 0xB0A060}, {350, 0xA88C60, 0xDCC494}},
    [COVER_LEAVES] = {0x444A22, 0x6A5C30, 0.2F, {9000, 0x3A5220, 0x5C7030}, {7000, 0x54401E, 0x8C6C30}},
    [COVER_ROAD] = {0x988A6C, 0xB8A888, 0.2F, {250, 0x667838, 0x8C9050}, {0}},
    [COVER_SOIL] = {0x644A2C, 0x86683E, 0.35F, {300, 0x667838, 0x8C9050}, {2500, 0x5C4428, 0x94744A}},
    [COVER_SNOW] = {0xD0DAE8, 0xEEF2F6, 0.09F, {0}, {120, 0xD8E0EC, 0xFFFFFF}},
    [COVER_ICE] = {0x94BCD4, 0xC4DEEA, 0.08F, {0}, {200, 0xD0E4F0, 0xF4F8FC}},
};

// Noise that every cover uses, each from a different place.
typedef struct Fields {
    float mottle[TEXTURE_AREA];
    float relief[TEXTURE_AREA];
    float ragged[TEXTURE_AREA];
} Fields;

static uint32_t wrapped(int32_t x, int32_t y)
{
    return ((uint32_t)y & TEXTURE_MASK) * TEXTURE_PIXELS + ((uint32_t)x & TEXTURE_MASK);
}

// Noise with so many features across the texture, and `squash` times as many down it.
static float seamless(const Noise *noise, float x, float y, uint32_t features, float squash)
{
    const float factor = (float)features / TEXTURE_PIXELS;
    return noise_tiled(noise, x * factor, y * factor * squash, features);
}

static void fill_fields(Fields *fields, const Noise *noise)
{
    for (int32_t row = 0; row < TEXTURE_PIXELS; row++) {
        for (int32_t column = 0; column < TEXTURE_PIXELS; column++) {
            const float x = (float)column;
            const float y = (float)row;
            const float medium = seamless(noise, x, y, 32, 2);
            const float fine = seamless(noise, x, y, 128, 2);
            const uint32_t at = wrapped(column, row);
            fields->mottle[at] = smooth(0.15F, 0.85F, 0.3F * seamless(noise, x, y, 8, 2) + 0.35F * (medium + fine));
            fields->relief[at] = seamless(noise, x, y, 64, 2);
            fields->ragged[at] = 0.42F * medium + 0.38F * fine + 0.2F * noise_hash(column, row);
        }
    }
}

static void paint_base(Image *image, const Fields *fields, Cover cover)
{
    const Recipe *recipe = &RECIPES[cover];
    const Lanes dark = lanes_from_pixel(colour_rgba(colour_hex(recipe->dark), 0));
    const Lanes light = lanes_from_pixel(colour_rgba(colour_hex(recipe->light), 0));
    for (int32_t row = 0; row < TEXTURE_PIXELS; row++) {
        const int32_t y = row + 137 * (int32_t)cover;
        for (int32_t column = 0; column < TEXTURE_PIXELS; column++) {
            const int32_t x = column + 89 * (int32_t)cover;
            const float slope = fields->relief[wrapped(x, y)] - fields->relief[wrapped(x + 1, y - 1)];
            const float value = 1 + recipe->relief * (slope + 0.5F * (noise_hash(x, y) - 0.5F));
            const Lanes ragged = {0, 0, 0, 255 * fields->ragged[wrapped(x + 211, y + 97)]};
            image->pixels[wrapped(column, row)] =
                lanes_to_pixel(lanes_mix(dark, light, fields->mottle[wrapped(x, y)]) * value + ragged);
        }
    }
}

// Each stone is the ground nearest to one point of a shaken grid.
static void paint_cobble(Brush brush, int32_t x, int32_t y)
{
    float nearest = 9;
    float second = 9;
    float value = 1;
    for (int32_t i = 0; i < 9; i++) {
        const int32_t column = x / COBBLE_WIDTH + i % 3 - 1;
        const int32_t row = y / COBBLE_HEIGHT + i / 3 - 1;
        const float own = noise_hash((int32_t)wrapped(column * COBBLE_WIDTH, row * COBBLE_HEIGHT), 0);
        const float across = (float)column + 0.15F + 0.7F * own - (float)x / COBBLE_WIDTH;
        const float down = (float)row + 0.15F + 0.7F * fraction(own * 61) - (float)y / COBBLE_HEIGHT;
        const float distance = across * across + down * down;
        value = distance < nearest ? 0.92F + 0.25F * fraction(own * 977) + 0.14F * (down - across) : value;
        second = min_f(second, max_f(distance, nearest));
        nearest = min_f(nearest, distance);
    }
    const Vec stone = vec_scale(rgba_colour(brush.image->pixels[wrapped(x, y)]), value);
    brush_dot(brush, x, y, vec_mix(colour_hex(0x7C6646), stone, smooth(0.03F, 0.25F, sqrtf(second) - sqrtf(nearest))),
              1);
}

static void strew(Brush brush, const Fields *fields, const Strewing *strewing, bool blades, Random *random)
{
    for (int32_t i = 0; i < strewing->count; i++) {
        const uint32_t place = random_next(random);
        const int32_t x = (int32_t)(place & TEXTURE_MASK);
        const int32_t y = (int32_t)(place >> 16U & TEXTURE_MASK);
        const float tone = random_share(random);
        const float size = random_share(random);
        const float share = blades ? saturate(tone * 0.6F + fields->mottle[wrapped(x, y)] * 0.6F - 0.1F) : tone;
        const Vec colour = vec_mix(colour_hex(strewing->from), colour_hex(strewing->to), share);
        if (blades) {
            brush_blade(brush, x, y, 2 + (int32_t)(size * 3), 0.6F * random_signed(random),
                        vec_scale(colour, 0.88F + 0.24F * fraction(tone * 97)));
        } else {
            brush_pebble(brush, x, y, 0.7F + 1.6F * size * size * size, colour);
        }
    }
}

static void paint_cover(Image *image, const Fields *fields, Cover cover)
{
    const Brush brush = {image, true};
    Random random = random_stream(cover, 0, 0, 0);
    paint_base(image, fields, cover);
    for (int32_t i = 0; cover == COVER_ROAD && i < TEXTURE_AREA; i++) {
        paint_cobble(brush, i % TEXTURE_PIXELS, i / TEXTURE_PIXELS);
    }
    strew(brush, fields, &RECIPES[cover].blades, true, &random);
    strew(brush, fields, &RECIPES[cover].pebbles, false, &random);
}

static void paint_waves(Image *image, const Fields *fields, const Noise *noise)
{
    for (int32_t row = 0; row < TEXTURE_PIXELS; row++) {
        for (int32_t column = 0; column < TEXTURE_PIXELS; column++) {
            const float bend = seamless(noise, (float)column, (float)row, 16, 2);
            const float x = (float)column + bend * 20;
            const float y = (float)row + bend * 11;
            const float wave = 0.6F * seamless(noise, x, y, 32, 4) + 0.4F * seamless(noise, x, y, 64, 4);
            const float ripple = seamless(noise, x, y, 64, 6) - seamless(noise, x, y + 1, 64, 6);
            const float net = fields->relief[wrapped(column, row)] * 0.4F + 0.6F * seamless(noise, x, y, 32, 2);
            const Vec channels = vec(0.2F + 0.6F * wave + 0.3F * ripple, smooth(0.68F, 0.92F, wave),
                                     smooth(0.06F, 0, fabsf(net - 0.5F)));
            image->pixels[wrapped(column, row)] = colour_rgba(channels, fields->ragged[wrapped(column, row)]);
        }
    }
}

static Image halved(const Image *whole)
{
    Image half = image_create(whole->width / 2, whole->height / 2);
    for (int32_t y = 0; y < half.height; y++) {
        for (int32_t x = 0; x < half.width; x++) {
            const Rgba *top = &whole->pixels[2 * y * whole->width + 2 * x];
            const Rgba *bottom = top + whole->width;
            const Lanes sum = lanes_from_pixel(top[0]) + lanes_from_pixel(top[1]) + lanes_from_pixel(bottom[0]) +
                              lanes_from_pixel(bottom[1]);
            half.pixels[y * half.width + x] = lanes_to_pixel(sum * 0.25F + 0.5F);
        }
    }
    return half;
}

static WaterStep water_step(float depth)
{
    const Vec near_shore = vec_mix(colour_hex(0x4C9C98), colour_hex(0x2E7294), smooth(0.2F, 1.5F, depth));
    const Vec colour = vec_mix(near_shore, colour_hex(0x1E4A78), smooth(1.1F, 3.4F, depth));
    const float wet = 1 - 0.24F * smooth(-0.3F, -0.04F, depth);
    const float under = smooth(-0.02F, 0.03F, depth);
    const float murk = under * (0.25F + 0.75F * smooth(0, 0.95F, depth));
    const float foam = 0.9F * smooth(0.11F, 0.03F, depth) + 0.4F * smooth(0.05F, 0, fabsf(depth - 0.27F));
    return (WaterStep){.through = vec_scale(vec(1 - 0.2F * under, 1, 1), wet * (1 - murk)),
                       .body = vec_scale(colour, murk * 255),
                       .waves = under * (0.5F + 0.5F * smooth(0, 0.8F, depth)),
                       .net = under * smooth(1.2F, 0.2F, depth),
                       .foam = under * foam};
}

GroundTextures *ground_textures_create(void)
{
    GroundTextures *textures = memory_alloc(1, sizeof *textures);
    Fields *fields = memory_alloc(1, sizeof *fields);
    noise_init(&textures->noise);
    fill_fields(fields, &textures->noise);
    for (int32_t i = 0; i < TEXTURE_COUNT; i++) {
        Image *image = &textures->images[0][i];
        *image = image_create(TEXTURE_PIXELS, TEXTURE_PIXELS);
        if (i == TEXTURE_WAVES) {
            paint_waves(image, fields, &textures->noise);
        } else {
            paint_cover(image, fields, (Cover)i);
        }
        for (int32_t shrink = 1; shrink <= CHUNK_MAX_SHRINK; shrink++) {
            textures->images[shrink][i] = halved(&textures->images[shrink - 1][i]);
        }
    }
    for (int32_t i = 0; i < WATER_STEPS; i++) {
        textures->water[i] = water_step(WATER_FIRST_DEPTH + (float)i / WATER_STEPS_PER_TILE);
    }
    memory_free(fields);
    return textures;
}

void ground_textures_destroy(GroundTextures *textures)
{
    ground_use_original(textures, NULL);
    for (int32_t shrink = 0; textures != NULL && shrink <= CHUNK_MAX_SHRINK; shrink++) {
        for (int32_t i = 0; i < TEXTURE_COUNT; i++) {
            image_free(&textures->images[shrink][i]);
        }
    }
    memory_free(textures);
}
