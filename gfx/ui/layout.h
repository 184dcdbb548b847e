// Where the parts of the interface go in a window of any size, and their colours. Any thread.
#pragma once

#include "gfx/render/box.h"

#define CREAM ((Rgba){244, 230, 192, 255})
#define INK ((Rgba){46, 28, 14, 255})
#define FADED_INK ((Rgba){104, 74, 42, 255})
#define BRASS ((Rgba){190, 150, 76, 255})
#define GOLD ((Rgba){255, 214, 110, 255})
#define ALARM ((Rgba){255, 112, 88, 255})
#define GOOD ((Rgba){84, 190, 60, 255})
#define BAD ((Rgba){150, 30, 24, 255})
#define SMOKE ((Rgba){20, 14, 8, 230})

enum {
    CARD_COLUMNS = 5,
    CARD_ROWS = 3,
    CARD_BUTTONS = CARD_COLUMNS * CARD_ROWS
};

typedef struct Layout {
    float scale; // 1 at 1600 x 900, for which every size in gfx/ui/ is given
    Box window;
    Box top_bar, field, bottom_bar;
    Box card, details, minimap_frame;
    Box minimap; // the diamond touches the middle of each side
} Layout;

Layout layout_for_window(int32_t width, int32_t height);

Box layout_card_button(const Layout *layout, uint32_t place);

// In whole pixels.
static inline float scaled(const Layout *layout, float size)
{
    return whole(size * layout->scale);
}

// A box at that offset from another's corner, scaled.
static inline Box layout_within(const Layout *layout, Box outer, float x, float y, float width, float height)
{
    return (Box){outer.x + scaled(layout, x), outer.y + scaled(layout, y), scaled(layout, width),
                 scaled(layout, height)};
}
