#include "gfx/render/paint.h"

#include "core/hash.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    MIN_TEXT_SIZE = 6,
    MAX_LINE_BYTES = 600,
    SOLID_SIDE = 4
};

#define SMALL_CAP_RATIO 0.8F
#define SMALL_CAP_TRACKING 0.04F // of the em
#define CAP_HEIGHT 0.66F         // likewise

typedef enum StampKind {
    STAMP_SOLID,
    STAMP_SHAPE,
    STAMP_PANEL,
    STAMP_GLYPH
} StampKind;

typedef struct StampKey {
    int32_t kind, variant, width, height, bevel, scale;
} StampKey;

typedef struct Stamp {
    Decal decal;
    float advance; // of a glyph
} Stamp;

// Gives false when the caller has to make it.
static bool find_stamp(Studio *studio, StampKey key, Stamp **stamp)
{
    *stamp = key_table_get(&studio->stamps, hash_bytes(&key, sizeof key, 0) | 1U, sizeof(Stamp));
    return atlas_holds(&studio->interface, &(*stamp)->decal);
}

// Frees the image.
static void keep_stamp(Studio *studio, Stamp *stamp, Image *image, Edge edge)
{
    stamp->decal = atlas_add(&studio->interface, image, (Box){0, 0, (float)image->width, (float)image->height}, edge);
    image_free(image);
}

void paint_fill(Studio *studio, Box box, Rgba colour)
{
    Patch patch = {0};
    // A white patch keeps the batch going, but the software renderer has no batches and fills faster than it scales.
    if (!studio->display.software) {
        Stamp *stamp = NULL;
        if (!find_stamp(studio, (StampKey){.kind = STAMP_SOLID}, &stamp)) {
            Image image = image_create(SOLID_SIDE, SOLID_SIDE);
            memset(image.pixels, UINT8_MAX, sizeof(Rgba) * SOLID_SIDE * SOLID_SIDE);
            keep_stamp(studio, stamp, &image, EDGE_REPEATED);
        }
        patch = stamp->decal.patch;
    }
    batch_add(&studio->batch, patch, (Box){whole(box.x), whole(box.y), whole(box.width), whole(box.height)}, colour);
}

void paint_outline(Studio *studio, Box box, float thickness, Rgba colour)
{
    box = (Box){whole(box.x), whole(box.y), whole(box.width), whole(box.height)};
    const float edge = fmaxf(whole(thickness), 1);
    paint_fill(studio, (Box){box.x, box.y, box.width, edge}, colour);
    paint_fill(studio, (Box){box.x, box_bottom(box) - edge, box.width, edge}, colour);
    paint_fill(studio, (Box){box.x, box.y + edge, edge, box.height - 2 * edge}, colour);
    paint_fill(studio, (Box){box_right(box) - edge, box.y + edge, edge, box.height - 2 * edge}, colour);
}

// (x, y) is in pixels from the centre, and (a, b) the shape's half size.
static float shape_coverage(Shape shape, float x, float y, float a, float b)
{
    const bool diamond = shape == SHAPE_DIAMOND || shape == SHAPE_DIAMOND_EDGE;
    const float reach = diamond ? fabsf(x) / a + fabsf(y) / b : hypotf(x / a, y / b);
    const float slope = diamond ? hypotf(1 / a, 1 / b) : hypotf(x / (a * a), y / (b * b)) / fmaxf(reach, 0.01F);
    const float inside = (1 - reach) / fmaxf(slope, 1e-6F); // pixels from the edge
    switch (shape) {
    case SHAPE_RING:
    case SHAPE_DIAMOND_EDGE:
        return 1.2F - fabsf(inside - 1);
    case SHAPE_GLOW:
        return reach < 1 ? (1 - reach * reach) * (1 - reach * reach) : 0;
    default:
        return inside + 0.5F;
    }
}

void paint_shape(Studio *studio, Shape shape, Box box, Rgba colour)
{
    const StampKey key = {STAMP_SHAPE, (int32_t)shape, (int32_t)box.width, (int32_t)box.height, 0, 0};
    if (key.width <= 0 || key.height <= 0) {
        return;
    }
    Stamp *stamp = NULL;
    if (!find_stamp(studio, key, &stamp)) {
        Image image = image_create(key.width, key.height);
        const float a = box.width / 2;
        const float b = box.height / 2;
        for (int32_t y = 0; y < image.height; y++) {
            for (int32_t x = 0; x < image.width; x++) {
                const float coverage = shape_coverage(shape, (float)x + 0.5F - a, (float)y + 0.5F - b, a, b);
                image.pixels[y * image.width + x] = colour_faded(WHITE, coverage);
            }
        }
        keep_stamp(studio, stamp, &image, EDGE_CLEAR);
    }
    batch_add(&studio->batch, stamp->decal.patch, box, colour);
}

void paint_panel(Studio *studio, Material material, Box box, Rgba tint)
{
    const int32_t largest = studio->display.max_texture_side - 2 * GUTTER;
    const Panel panel = {.kind = material.kind,
                         .width = clamp_i32((int32_t)box.width, 1, largest),
                         .height = clamp_i32((int32_t)box.height, 1, largest),
                         .bevel = (int32_t)whole(material.bevel),
                         .scale = material.scale};
    const StampKey key = {STAMP_PANEL, (int32_t)panel.kind * 2 + material.diamond, panel.width, panel.height,
                          panel.bevel, (int32_t)(panel.scale * MILLI_ONE)};
    Stamp *stamp = NULL;
    if (!find_stamp(studio, key, &stamp)) {
        Image image = image_create(panel.width, panel.height);
        (material.diamond ? panel_paint_diamond : panel_paint)(&image, panel);
        keep_stamp(studio, stamp, &image, EDGE_REPEATED);
    }
    batch_add(&studio->batch, stamp->decal.patch, box, tint);
}

static void paint_decal(Studio *studio, const Decal *decal, PixelPoint at, Rgba tint)
{
    const Box box = {whole(at.x) + decal->box.x, whole(at.y) + decal->box.y, decal->box.width, decal->box.height};
    batch_add(&studio->batch, decal->patch, box, tint);
}

void paint_icon(Studio *studio, FrameKey key, PixelPoint corner, PlayerId owner, Rgba tint)
{
    Frame *frame = frames_get(&studio->frames, art_restyle(studio->art, key, studio->styles[owner]), NEED_NOW);
    if (frame != NULL) {
        paint_decal(studio, frame_decal(frame, LAYER_BODY, 0, &studio->interface), corner, tint);
        paint_decal(studio, frame_decal(frame, LAYER_PLAYER, 0, &studio->interface), corner,
                    colour_times(studio->colours[owner], tint));
    }
}

static const Stamp *find_glyph(Studio *studio, uint32_t code, float size)
{
    const StampKey key = {.kind = STAMP_GLYPH, .variant = (int32_t)code, .height = (int32_t)whole(size)};
    Stamp *stamp = NULL;
    if (!find_stamp(studio, key, &stamp)) {
        Glyph glyph = font_render(studio->font, code, (uint32_t)key.height);
        keep_stamp(studio, stamp, &glyph.image, EDGE_CLEAR);
        stamp->decal.box.x = (float)glyph.left;
        stamp->decal.box.y = (float)glyph.top;
        stamp->advance = glyph.advance;
    }
    return stamp;
}

// In ASCII and Latin-1, where each lies as far from its capital as 'a' does.
static bool is_lower_case(uint32_t code)
{
    return (code >= 'a' && code <= 'z') || (code >= 0xE0 && code <= 0xFE && code != 0xF7);
}

// Gives the text's width, and draws it from the pen if there is one.
static float run_text(Studio *studio, Lettering lettering, const char *text, const PixelPoint *pen)
{
    float x = 0;
    for (size_t left = strlen(text); left > 0;) {
        uint32_t code = '?';
        const size_t length = utf8_decode(text, left, &code);
        const bool shrunk = lettering.small_caps && is_lower_case(code);
        const Stamp *glyph = shrunk ? find_glyph(studio, code - 'a' + 'A', lettering.size * SMALL_CAP_RATIO)
                                    : find_glyph(studio, length > 0 ? code : '?', lettering.size);
        if (pen != NULL) {
            paint_decal(studio, &glyph->decal, (PixelPoint){pen->x + x, pen->y}, lettering.colour);
        }
        x += glyph->advance + (lettering.small_caps ? lettering.size * SMALL_CAP_TRACKING : 0);
        text += length > 0 ? length : 1;
        left -= length > 0 ? length : 1;
    }
    return x;
}

float text_width(Studio *studio, Lettering lettering, const char *text)
{
    return run_text(studio, lettering, text, NULL);
}

float paint_text(Studio *studio, Lettering lettering, Box box, const char *text)
{
    float width = text_width(studio, lettering, text);
    while (width > box.width + 1 && lettering.size > MIN_TEXT_SIZE) {
        lettering.size = fmaxf(fminf(lettering.size * box.width / width, lettering.size - 1), MIN_TEXT_SIZE);
        width = text_width(studio, lettering, text);
    }
    const PixelPoint pen = {whole(box.x + (box.width - width) * (float)lettering.align / 2),
                            whole(box_centre(box).y + lettering.size * CAP_HEIGHT / 2)};
    if (lettering.shadowed) {
        Lettering shadow = lettering;
        const float offset = fmaxf(whole(lettering.size / 22), 1);
        shadow.colour = (Rgba){0, 0, 0, lettering.colour.a};
        run_text(studio, shadow, text, &(PixelPoint){pen.x + offset, pen.y + offset});
    }
    return run_text(studio, lettering, text, &pen);
}

float paint_format(Studio *studio, Lettering lettering, Box box, const char *format, ...)
{
    char text[MAX_LINE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return paint_text(studio, lettering, box, text);
}
