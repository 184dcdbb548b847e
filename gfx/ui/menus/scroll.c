#include "gfx/ui/menus/scroll.h"

enum {
    BAR_WIDTH = 14,
    LEAST_THUMB_HEIGHT = 24
};

// A list or a text, in lines.
typedef struct Extent {
    int32_t count, room;
} Extent;

static Box cut_bar(const Game *game, Box *box)
{
    const float width = scaled(&game->layout, BAR_WIDTH);
    box->width -= width + scaled(&game->layout, FORM_GAP);
    return (Box){box_right(*box) + scaled(&game->layout, FORM_GAP), box->y, width, box->height};
}

static void take_turns(Menu *menu, Extent extent, int32_t *first)
{
    *first += menu->scrolled_lines + menu->scrolled_pages * max_i32(extent.room - 1, 1);
    menu->scrolled_lines = menu->scrolled_pages = 0;
}

static void run_bar(Game *game, Box bar, const char *name, Extent extent, int32_t *first)
{
    Menu *menu = &game->menu;
    const int32_t last = max_i32(extent.count - extent.room, 0);
    if (last == 0) {
        *first = 0;
        return;
    }
    bool focused = false;
    const Gesture gesture = form_spot(game, bar, name, &focused);
    const float thumb =
        fmaxf(whole(bar.height * (float)extent.room / (float)extent.count), scaled(&game->layout, LEAST_THUMB_HEIGHT));
    const float travel = fmaxf(bar.height - thumb, 1);
    if (focused && !menu->by_keys && (gesture == GESTURE_PRESS || menu->dragging)) {
        menu->dragging = true;
        *first = (int32_t)whole((game->pointer.at.y - bar.y - thumb / 2) / travel * (float)last);
    } else if (gesture == GESTURE_LESS || gesture == GESTURE_MORE) {
        *first += (gesture == GESTURE_MORE ? 1 : -1) * max_i32(extent.room - 1, 1);
    }
    *first = clamp_i32(*first, 0, last);
    paint_fill(game->studio, bar, colour_faded(FADED_INK, 0.15F));
    paint_fill(game->studio, (Box){bar.x, bar.y + travel * (float)*first / (float)last, bar.width, thumb},
               colour_faded(FADED_INK, focused ? 1 : 0.65F));
}

static int32_t rows_in(const Game *game, Box box)
{
    return (int32_t)(box.height / scaled(&game->layout, SCROLL_ROW_HEIGHT));
}

Rows scroll_list(Game *game, Box box, uint32_t count)
{
    Menu *menu = &game->menu;
    const Extent extent = {(int32_t)count, rows_in(game, box)};
    if (!menu->has_text || box_contains(box, game->pointer.at)) {
        take_turns(menu, extent, &menu->first_row);
    }
    run_bar(game, extent.count > extent.room ? cut_bar(game, &box) : (Box){0}, "list-bar", extent, &menu->first_row);
    return (Rows){(uint32_t)menu->first_row, min_u32(count, (uint32_t)(menu->first_row + extent.room)), box};
}

Box scroll_row(const Game *game, Rows *rows)
{
    Box row = box_cut_top(&rows->room, scaled(&game->layout, SCROLL_ROW_HEIGHT));
    row.height -= scaled(&game->layout, 2);
    return row;
}

void scroll_to_row(Game *game, Box box, uint32_t row)
{
    game->menu.first_row = clamp_i32(game->menu.first_row, (int32_t)row + 1 - rows_in(game, box), (int32_t)row);
}

void scroll_text(Game *game, Box box, float size, void (*write)(Prose *prose))
{
    Menu *menu = &game->menu;
    const Box bar = cut_bar(game, &box);
    Prose prose = prose_begin(game, box, lettering_ink(game, size));
    prose.first = menu->first_line;
    write(&prose);
    const Extent extent = {prose.count, prose_room(&prose)};
    menu->has_text = true;
    take_turns(menu, extent, &menu->first_line);
    run_bar(game, bar, "text-bar", extent, &menu->first_line);
    if (menu->first_line != prose.first) {
        notices_log(&game->notices, "scrolled: to line %d of %d", menu->first_line + 1, prose.count);
    }
}
