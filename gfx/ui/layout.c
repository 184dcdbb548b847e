#include "gfx/ui/layout.h"

enum {
    DESIGN_HEIGHT = 900,
    DESIGN_WIDTH = 1440,
    LEAST_WIDTH = 1280, // at which everything still fits at scale 1
    LEAST_HEIGHT = 720,
    TOP_BAR_HEIGHT = 35,
    BUTTON_SIDE = 48,
    BUTTON_GAP = 2,
    CARD_BORDER = 6,
    BAR_MARGIN = 8,
    PANEL_GAP = 14,
    MINIMAP_WIDTH = 330
};

Layout layout_for_window(int32_t width, int32_t height, float scale)
{
    Layout layout = {.window = {0, 0, (float)width, (float)height}};
    const float suitable = fminf((float)height / DESIGN_HEIGHT, (float)width / DESIGN_WIDTH);
    const float largest = fminf((float)height / LEAST_HEIGHT, (float)width / LEAST_WIDTH);
    // In steps, so that dragging the window's edge does not make new icons and letters at every size.
    layout.scale = floorf(fminf(scale > 0 ? scale : suitable, largest) * 20 + 0.01F) / 20;

    const float pitch = scaled(&layout, BUTTON_SIDE) + scaled(&layout, BUTTON_GAP);
    const float frame = 2 * scaled(&layout, CARD_BORDER) - scaled(&layout, BUTTON_GAP);
    const float margin = scaled(&layout, BAR_MARGIN);
    const float gap = scaled(&layout, PANEL_GAP);
    const float inner = CARD_ROWS * pitch + frame;
    const float top = (float)height - inner - scaled(&layout, BAR_MARGIN / 2.0F);

    layout.top_bar = (Box){0, 0, (float)width, scaled(&layout, TOP_BAR_HEIGHT)};
    layout.bottom_bar = (Box){0, top - margin, (float)width, (float)height - top + margin};
    layout.field = (Box){0, layout.top_bar.height, (float)width, layout.bottom_bar.y - layout.top_bar.height};
    layout.card = (Box){gap, top, CARD_COLUMNS * pitch + frame, inner};
    const float minimap_width = scaled(&layout, MINIMAP_WIDTH);
    layout.minimap_frame = (Box){(float)width - gap - minimap_width, top, minimap_width, inner};
    layout.minimap = box_around(box_centre(layout.minimap_frame), 2 * inner - 2 * gap, inner - gap);
    const float left = box_right(layout.card) + gap;
    layout.details = (Box){left, top, layout.minimap_frame.x - gap - left, inner};
    return layout;
}

Box layout_card_button(const Layout *layout, uint32_t place)
{
    const float side = scaled(layout, BUTTON_SIDE);
    const float pitch = side + scaled(layout, BUTTON_GAP);
    const Box inside = box_inset(layout->card, scaled(layout, CARD_BORDER));
    const uint32_t row = place / CARD_COLUMNS;
    return (Box){inside.x + (float)(place % CARD_COLUMNS) * pitch, inside.y + (float)row * pitch, side, side};
}
