// Flat things on the screen: text, shapes, panels and icons. Each is rasterised once, at its exact size, into the
// interface's atlas, so that all of them go in one draw call. Main thread only.
#pragma once

#include "gfx/art/panel.h"
#include "gfx/render/studio.h"

void paint_fill(Studio *studio, Box box, Rgba colour);

// Inside the box's edge.
void paint_outline(Studio *studio, Box box, float thickness, Rgba colour);

// Each touches the sides of its box.
typedef enum Shape {
    SHAPE_RING,
    SHAPE_DISC,
    SHAPE_GLOW, // a disc that fades to nothing at its edge
    SHAPE_DIAMOND_EDGE,
    SHAPE_DIAMOND
} Shape;

void paint_shape(Studio *studio, Shape shape, Box box, Rgba colour);

typedef struct Material {
    PanelKind kind;
    float bevel; // in pixels
    float scale;
    bool diamond; // with the minimap's frame on it
} Material;

void paint_panel(Studio *studio, Material material, Box box, Rgba tint);

// Nothing, until it has been made.
void paint_icon(Studio *studio, FrameKey key, PixelPoint corner, PlayerId owner, Rgba tint);

typedef enum Align {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT
} Align;

typedef struct Lettering {
    float size; // the em in pixels
    Rgba colour;
    Align align;
    bool small_caps;
    bool shadowed;
} Lettering;

float text_width(Studio *studio, Lettering lettering, const char *text);

// One line of UTF-8, centred on the box's height, and made smaller if that is what it takes to fit the box's width.
// Gives the width that it took.
float paint_text(Studio *studio, Lettering lettering, Box box, const char *text);
float paint_format(Studio *studio, Lettering lettering, Box box, const char *format, ...) PRINTF_LIKE(4, 5);
