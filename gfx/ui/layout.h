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
#define GOOD_NEWS ((Rgba){160, 236, 130, 255})
#define BAD ((Rgba){150, 30, 24, 255})
#define LEAF ((Rgba){36, 92, 28, 255})
#define AMBER ((Rgba){222, 168, 50, 255})
#define SMOKE ((Rgba){20, 14, 8, 230})

enum {
    GRID_COLUMNS = 5,                // those that the rules place their buttons in
    CARD_COLUMNS = GRID_COLUMNS + 1, // and one for the orders that nearly everything takes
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

// A `scale` of 0 is one that suits the window. Any other is cut down to what leaves the room of 1280 x 720.
Layout layout_for_window(int32_t width, int32_t height, float scale);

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

// Takes a strip of that many pixels off the left, or the top, of `rest`.
static inline Box box_cut_left(Box *rest, float width)
{
    const Box cut = {rest->x, rest->y, width, rest->height};
    rest->x += width;
    rest->width -= width;
    return cut;
}

static inline Box box_cut_top(Box *rest, float height)
{
    const Box cut = {rest->x, rest->y, rest->width, height};
    rest->y += height;
    rest->height -= height;
    return cut;
}

// One of `count` equal boxes side by side, with a gap between them.
static inline Box box_column(Box box, uint32_t index, uint32_t count, float gap)
{
    const float pitch = floorf((box.width + gap) / (float)count);
    return (Box){box.x + (float)index * pitch, box.y, pitch - gap, box.height};
}
