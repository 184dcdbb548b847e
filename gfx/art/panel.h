// The materials that the interface is made of. Any thread, on its own image.
#pragma once

#include "gfx/art/image.h"

typedef enum PanelKind {
    PANEL_STONE,
    PANEL_WOOD,
    PANEL_PARCHMENT, // with torn edges, through which what is under it shows
    PANEL_SLATE      // the dark backing of an icon
} PanelKind;

typedef struct Panel {
    PanelKind kind;
    int32_t x, y, width, height;
    int32_t bevel; // the width of its brass frame in pixels: 3 suits a button, 0 leaves it out
    float scale;   // of the pattern: 1 suits a window 900 pixels high
} Panel;

// Paints over what is there, within the image; about 40 ns a pixel, so keep the result.
void panel_paint(Image *image, Panel panel);

// A diamond of brass that touches the middle of each side of the panel, with black inside: the minimap's frame.
void panel_paint_diamond(Image *image, Panel panel);
