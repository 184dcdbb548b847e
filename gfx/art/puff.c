#include "gfx/art/puff.h"

#include "gfx/art/model/catalogue.h"

// A pixel's place, from -1 to 1 across and down the sprite, and the frame's share of the way through the frames.
typedef struct Speck {
    const Noise *noise;
    float x, y, time;
} Speck;

// From dull red at 0 to nearly white at 1.
static Vec fire_colour(float heat)
{
    const Vec ember = vec_mix(colour_hex(0xB02808), colour_hex(0xFF8814), smooth(0, 0.4F, heat));
    return vec_mix(vec_mix(ember, colour_hex(0xFFD850), smooth(0.35F, 0.75F, heat)), colour_hex(0xFFFAD8),
                   smooth(0.75F, 1.1F, heat));
}

static Rgba paint_flame(Speck at)
{
    // Each noise rises by its whole period in one loop.
    const float height = (1 - at.y) / 2;
    const float sway = noise_tiled(at.noise, at.x * 1.5F + 2, height * 4 - at.time * 4, 4) - 0.5F;
    const float x = at.x + sway * (0.15F + 0.7F * height);
    const float tongues = noise_tiled(at.noise, x * 4.6F, height * 3 - at.time * 8, 8) * 0.65F +
                          noise_tiled(at.noise, x * 9, height * 8 - at.time * 16, 16) * 0.35F;
    const float across = x / (0.9F - 0.35F * height);
    const float body = (1 - across * across) * smooth(-0.04F, 0.2F, height);
    const float heat = body * (0.25F + 1.35F * tongues) - 0.12F - 0.95F * height;
    return colour_rgba(fire_colour(heat * 1.25F), smooth(0, 0.2F, heat) * smooth(1, 0.85F, height));
}

static Rgba paint_fireball(Speck at)
{
    const float billows = noise_rough(at.noise, at.x * 3 + 20, at.y * 3 + at.time * 1.6F);
    const float reach = hypotf(at.x, at.y) / (0.45F + 0.5F * sqrtf(at.time)) + (0.5F - billows) * 0.8F;
    const float heat = (1.25F - reach) * (0.7F + billows) - at.time * 1.25F;
    const Vec soot = vec_scale(colour_hex(0x484038), 0.6F + billows);
    return colour_rgba(vec_mix(soot, fire_colour(heat), smooth(-0.15F, 0.1F, heat)),
                       smooth(0.95F, 0.7F, reach) * smooth(1, 0.85F, hypotf(at.x, at.y)) * (1 - at.time * at.time));
}

static Rgba paint_smoke(Speck at)
{
    const float billows = noise_rough(at.noise, at.x * 2.2F + at.time * 60, at.y * 2.2F);
    const float light = 0.6F + 0.4F * billows + 0.14F * (at.x - at.y);
    const float reach = hypotf(at.x, at.y);
    return colour_rgba(vec(light, light, light),
                       smooth(0.9F, 0.25F, reach + (0.5F - billows) * 0.8F) * smooth(1, 0.8F, reach));
}

static Rgba paint_spark(Speck at)
{
    const float reach = hypotf(at.x, at.y);
    const float rays = smooth(0.3F, 1, cosf(5 * atan2f(at.y, at.x) + at.time * 2 * ART_PI));
    const float heat = 1 - reach / (0.35F + 0.65F * rays);
    return colour_rgba(fire_colour(0.6F + heat), heat * 2.5F);
}

static Rgba paint_ripple(Speck at)
{
    const float froth = noise_rough(at.noise, at.x * 6 + at.time * 40, at.y * 4);
    const float rim = smooth(0.22F, 0, fabsf(hypotf(at.x, at.y) - 0.62F - 0.24F * froth));
    return colour_rgba(vec(1, 1, 1), rim * smooth(0.25F, 0.7F, froth));
}

// Bright along its top, and dark in the trough below.
static Rgba paint_crest(Speck at)
{
    const float line =
        at.y + 0.5F - 0.45F * at.x * at.x - 0.7F * (noise_at(at.noise, at.x * 2.6F + at.time * 40, 3) - 0.5F);
    const float taper = smooth(1, 0.2F, fabsf(at.x)) * smooth(1, 0.7F, fabsf(at.y));
    const float glint = smooth(0.3F, 0, fabsf(line)) * (0.4F + noise_at(at.noise, at.x * 7, at.time * 40));
    const float trough = 0.4F * smooth(0.6F, 0, fabsf(line - 0.65F));
    return colour_rgba(vec_mix(colour_hex(0x103860), colour_hex(0xE0F4FC), smooth(0, 0.35F, glint)),
                       max_f(glint, trough) * taper);
}

// Sharp in front, and trailing off behind.
static Rgba paint_breaker(Speck at)
{
    const float angle = at.time * 2 * ART_PI;
    const Vec on_map = vec((at.y + at.x) * 0.7071F, (at.y - at.x) * 0.7071F, 0);
    const float along = on_map.y * cosf(angle) - on_map.x * sinf(angle);
    const float froth = noise_rough(at.noise, on_map.x * 8 + 9, on_map.y * 8 + at.time * 50);
    const float ahead = on_map.x * cosf(angle) + on_map.y * sinf(angle) + 0.1F * along * along + (froth - 0.5F) * 0.16F;
    const float foam = smooth(0.06F, 0, ahead) *
                       (smooth(-0.09F, 0, ahead) + 0.5F * smooth(-0.45F, 0, ahead) * smooth(0.45F, 0.7F, froth));
    return colour_rgba(vec(0.96F, 0.98F, 0.96F), foam * smooth(0.95F, 0.35F, fabsf(along)));
}

typedef struct PuffKind {
    SpriteBox box;
    uint32_t frames;
    Rgba (*paint)(Speck at);
} PuffKind;

static const PuffKind KINDS[PUFF_COUNT] = {[PUFF_FLAME] = {{-24, -68, 48, 76}, 16, paint_flame},
                                           [PUFF_FIREBALL] = {{-48, -48, 96, 96}, 12, paint_fireball},
                                           [PUFF_SMOKE] = {{-24, -24, 48, 48}, 4, paint_smoke},
                                           [PUFF_SPARK] = {{-8, -8, 16, 16}, 4, paint_spark},
                                           [PUFF_RIPPLE] = {{-36, -18, 72, 36}, 4, paint_ripple},
                                           [PUFF_CREST] = {{-28, -7, 56, 14}, 8, paint_crest},
                                           [PUFF_BREAKER] = {{-64, -32, 128, 64}, 16, paint_breaker}};

uint32_t puff_frames(Puff puff)
{
    return KINDS[puff].frames;
}

Sprite puff_paint(const Art *art, Puff puff, uint32_t frame)
{
    const PuffKind *kind = &KINDS[puff];
    const SpriteBox box = kind->box;
    const Sprite sprite = {.box = box, .body = memory_alloc(sprite_box_area(box), sizeof(Rgba))};
    for (int32_t y = 0; y < box.height; y++) {
        for (int32_t x = 0; x < box.width; x++) {
            const Speck at = {&art->noise, (float)(2 * x + 1) / (float)box.width - 1,
                              (float)(2 * y + 1) / (float)box.height - 1, (float)frame / (float)kind->frames};
            sprite.body[y * box.width + x] = kind->paint(at);
        }
    }
    return sprite;
}
