#include "gfx/art/panel.h"

#include "core/fixed.h"
#include "gfx/art/noise.h"

#define COURSE_HEIGHT 26.0F
#define BLOCK_WIDTH 62.0F
#define BOARD_HEIGHT 31.0F

// One pixel of a panel. The pattern follows the image, so that panels side by side match.
typedef struct Place {
    const Noise *noise;
    float x, y;    // in the pattern's units
    float inset;   // from the nearest edge, likewise
    float down;    // from 0 at the panel's top to 1
    float speckle; // from 0 to 1, different at every pixel
} Place;

static Vec stone(const Place *at)
{
    const int32_t course = floor_i(at->y / COURSE_HEIGHT);
    const float blocks =
        at->x / BLOCK_WIDTH + noise_hash(course, 1) * 3 + noise_at(at->noise, at->y * 0.2F, at->x * 0.02F) * 0.04F;
    const float x = fraction(blocks) * BLOCK_WIDTH;
    const float y = at->y - (float)course * COURSE_HEIGHT;
    const float relief =
        noise_at(at->noise, at->x * 0.2F, at->y * 0.2F) - noise_at(at->noise, at->x * 0.2F + 0.3F, at->y * 0.2F - 0.3F);
    const float face =
        0.7F + 0.5F * noise_rough(at->noise, at->x * 0.06F, at->y * 0.06F) + 0.14F * at->speckle + 0.3F * relief;
    const float lit = y < 4 || x > BLOCK_WIDTH - 2 ? 1.25F : y > COURSE_HEIGHT - 3 || x < 4 ? 0.75F : 1;
    return vec_scale(colour_hex(0x767064),
                     (0.7F + 0.3F * noise_hash(floor_i(blocks), course)) * face * (x < 2 || y < 2 ? 0.42F : lit));
}

static Vec wood(const Place *at)
{
    const float bend = 5 * noise_at(at->noise, at->x * 0.01F, at->y * 0.05F);
    const float grain = 0.66F + 0.4F * noise_at(at->noise, at->x * 0.015F, at->y * 0.6F + bend) +
                        0.2F * noise_at(at->noise, at->x * 0.1F, at->y);
    return vec_scale(colour_hex(0x4E321C), grain * (fraction(at->y / BOARD_HEIGHT) > 1 - 1 / BOARD_HEIGHT ? 0.6F : 1));
}

static Rgba parchment(const Place *at)
{
    const float scorch = at->inset < 32 ? (noise_rough(at->noise, at->x * 0.05F, at->y * 0.05F) - 0.5F) * 24 : 0;
    const Vec colour = vec_mix(colour_hex(0x9C7440), colour_hex(0xE6D2A0), smooth(-8, 20, at->inset + scorch));
    const float stain = 0.88F + 0.17F * noise_rough(at->noise, at->x * 0.02F, at->y * 0.03F) + 0.04F * at->speckle;
    const float tear = at->inset < 5 ? 4 * noise_at(at->noise, at->x * 0.15F, at->y * 0.15F) : 0;
    return colour_rgba(vec_scale(colour, stain), at->inset - tear + 0.5F);
}

static Rgba surface(PanelKind kind, const Place *at)
{
    switch (kind) {
    case PANEL_STONE:
        return colour_rgba(stone(at), 1);
    case PANEL_WOOD:
        return colour_rgba(wood(at), 1);
    case PANEL_PARCHMENT:
        return parchment(at);
    default:
        return colour_rgba(vec_mix(colour_hex(0x3C4450), colour_hex(0x16161A), at->down), 1);
    }
}

// `inset` is in pixels from the frame's outer edge.
static Vec brass(const Place *at, float inset, float bevel, bool faces_light)
{
    const float value = (faces_light ? 1.15F : 0.72F) * (bevel > 2 ? mix_f(1, 0.6F, saturate(inset - bevel + 2)) : 1) *
                        (0.85F + 0.3F * noise_at(at->noise, at->x * 0.2F, at->y * 0.2F));
    return vec_mix(colour_hex(0x140E08), vec_scale(colour_hex(0xB89048), value), bevel > 1 ? saturate(inset) : 1);
}

static Rgba rectangle_pixel(const Panel *panel, int32_t x, int32_t y, Place *at)
{
    const int32_t lit_inset = min_i32(y, panel->width - 1 - x);
    const int32_t inset = min_i32(lit_inset, min_i32(x, panel->height - 1 - y));
    at->inset = (float)inset / panel->scale;
    return inset < panel->bevel ? colour_rgba(brass(at, (float)inset, (float)panel->bevel, inset == lit_inset), 1)
                                : surface(panel->kind, at);
}

static Rgba diamond_pixel(const Panel *panel, int32_t x, int32_t y, Place *at)
{
    const float half_width = (float)panel->width / 2;
    const float half_height = (float)panel->height / 2;
    const float out =
        fabsf((float)x + 0.5F - half_width) / half_width + fabsf((float)y + 0.5F - half_height) / half_height;
    const float inset =
        (1 - out) * half_width * half_height / sqrtf(half_width * half_width + half_height * half_height);
    const float bevel = (float)panel->bevel;
    return colour_rgba(vec_scale(brass(at, inset, bevel, at->down < 0.5F), saturate(bevel - inset + 0.5F)), inset + 1);
}

static void paint(Image *image, Panel panel, Rgba (*pixel)(const Panel *, int32_t, int32_t, Place *))
{
    Noise noise;
    noise_init(&noise);
    panel.scale = panel.scale > 0 ? panel.scale : 1;
    for (int32_t y = max_i32(panel.y, 0); y < min_i32(panel.y + panel.height, image->height); y++) {
        for (int32_t x = max_i32(panel.x, 0); x < min_i32(panel.x + panel.width, image->width); x++) {
            Place at = {.noise = &noise,
                        .x = (float)x / panel.scale,
                        .y = (float)y / panel.scale,
                        .down = (float)(y - panel.y) / (float)panel.height,
                        .speckle = noise_hash(x, y)};
            image_blend(image, x, y, pixel(&panel, x - panel.x, y - panel.y, &at));
        }
    }
}

void panel_paint(Image *image, Panel panel)
{
    paint(image, panel, rectangle_pixel);
}

void panel_paint_diamond(Image *image, Panel panel)
{
    paint(image, panel, diamond_pixel);
}
