// Sheets, buttons, tabs and fields. The choices are in choice.c.
#include "gfx/ui/menus/form.h"

#include <string.h>

enum {
    BORDER = 12,
    PADDING = 26,
    HEADING_HEIGHT = 52,
    FOOT_BUTTON_WIDTH = 210,
    PAGER_WIDTH = 56,
    MAX_TABS = 16,
    SMALLEST_TYPING = 15,
    TAIL_STEP = 4 // bytes
};

Box form_sheet(Game *game, const char *heading, Rgba colour, float width, float height)
{
    const Layout *layout = &game->layout;
    const float edge = BORDER + PADDING;
    const float top = edge - BORDER;
    const Box outer = box_around(box_centre(layout->window), scaled(layout, width + 2 * edge),
                                 scaled(layout, height + HEADING_HEIGHT + top + edge));
    widget_panel(game, PANEL_STONE, outer, 4);
    widget_panel(game, PANEL_PARCHMENT, box_inset(outer, scaled(layout, BORDER)), 0);
    paint_text(game->studio, aligned(coloured(titled(lettering_ink(game, 40)), colour), ALIGN_CENTRE),
               layout_within(layout, outer, edge, top, width, HEADING_HEIGHT - FORM_GAP), heading);
    return layout_within(layout, outer, edge, top + HEADING_HEIGHT, width, height);
}

Box form_row(const Game *game, Box *room, float height)
{
    const Box row = box_cut_top(room, scaled(&game->layout, height));
    box_cut_top(room, scaled(&game->layout, FORM_GAP));
    return row;
}

Box form_foot(const Game *game, Box *room)
{
    const float height = scaled(&game->layout, FORM_BUTTON_HEIGHT);
    const Box foot = {room->x, box_bottom(*room) - height, room->width, height};
    room->height -= height + scaled(&game->layout, FORM_GAP);
    return foot;
}

Box form_foot_button(const Game *game, Box foot, uint32_t index, uint32_t count)
{
    const float width = fminf(foot.width, scaled(&game->layout, FOOT_BUTTON_WIDTH) * (float)count);
    return box_column(box_around(box_centre(foot), width, foot.height), index, count, scaled(&game->layout, FORM_GAP));
}

Gesture form_spot(Game *game, Box box, const char *name, bool *focused)
{
    Menu *menu = &game->menu;
    *focused = menu->focus == game->hotspots.count;
    widget_hotspot(game, box, (Control){0}, name);
    const Gesture gesture = *focused ? menu->gesture : GESTURE_NONE;
    menu->gesture = *focused ? GESTURE_NONE : menu->gesture;
    return gesture;
}

bool form_pressed(Game *game, Box box, const char *name, bool *focused)
{
    const Gesture gesture = form_spot(game, box, name, focused);
    game->menu.focus += gesture == GESTURE_MORE;
    game->menu.focus -= gesture == GESTURE_LESS && game->menu.focus > 0;
    return gesture == GESTURE_PRESS;
}

bool form_button(Game *game, Box box, const char *key)
{
    bool focused = false;
    const bool pressed = form_pressed(game, box, key, &focused);
    widget_button_face(game, box, game_text(game, key), focused);
    return pressed;
}

bool form_entry(Game *game, Box box, const char *name, bool chosen)
{
    bool focused = false;
    const bool pressed = form_pressed(game, box, name, &focused);
    paint_fill(game->studio, box, chosen ? colour_faded(AMBER, 0.6F) : colour_faded(FADED_INK, 0.12F));
    if (focused) {
        paint_outline(game->studio, box, 2 * game->layout.scale, FADED_INK);
    }
    return pressed;
}

void form_tab(Game *game, Box box, const char *name, const char *label, int32_t tab)
{
    if (form_entry(game, box, name, game->menu.tab == tab)) {
        game->menu.tab = tab;
        game->menu.page = game->menu.first_line = 0;
    }
    paint_text(game->studio, aligned(titled(lettering_ink(game, 21)), ALIGN_CENTRE),
               box_inset(box, scaled(&game->layout, 4)), label);
}

void form_some_tabs(Game *game, Box row, const char *key, uint32_t shown)
{
    const uint32_t count = (uint32_t)__builtin_popcount(shown);
    for (uint32_t column = 0; column < count; column++, shown &= shown - 1) {
        const int32_t tab = __builtin_ctz(shown);
        form_tab(game, box_column(row, column, count, scaled(&game->layout, 4)),
                 phrase_format("%s-%d", key, tab + 1).chars, game_item(game, key, (uint32_t)tab).chars, tab);
    }
}

void form_tabs(Game *game, Box row, const char *key)
{
    form_some_tabs(game, row, key, (1U << min_u32(strings_item_count(&game->shell->strings, key), MAX_TABS)) - 1);
}

void form_pager(Game *game, Box foot, uint32_t item_count, uint32_t per_page)
{
    const int32_t pages = (int32_t)((item_count + per_page - 1) / per_page);
    const float width = scaled(&game->layout, PAGER_WIDTH);
    if (pages <= 1) {
        return;
    }
    const bool back = form_button(game, box_cut_left(&foot, width), "pager.back");
    paint_format(game->studio, aligned(lettering_ink(game, 20), ALIGN_CENTRE), box_cut_left(&foot, width), "%d/%d",
                 game->menu.page + 1, pages);
    const bool forth = form_button(game, box_cut_left(&foot, width), "pager.next");
    game->menu.page = (game->menu.page + pages + forth - back) % pages;
}

Box form_label(Game *game, Box row, const char *key, float width)
{
    Box label = box_cut_left(&row, scaled(&game->layout, width));
    label.width -= scaled(&game->layout, FORM_GAP);
    paint_text(game->studio, lettering_ink(game, 21), label, game_text(game, key));
    return row;
}

void form_heading(Game *game, Box box, const char *text, Align align)
{
    paint_text(game->studio, aligned(coloured(titled(lettering_ink(game, 19)), FADED_INK), align), box, text);
}

static void edit(Gesture gesture, const char *typed, char *text, size_t capacity, bool digits_only)
{
    size_t length = strlen(text);
    if (gesture == GESTURE_ERASE && length > 0) {
        do {
            length--;
        } while (length > 0 && ((unsigned char)text[length] & 0xC0U) == 0x80U); // the tail of a UTF-8 character
        text[length] = '\0';
    } else if (gesture == GESTURE_TYPE && (!digits_only || strspn(typed, "0123456789") == strlen(typed))) {
        (void)word_copy(word_from(typed), text + length, capacity - length);
    }
}

// A text that would have to shrink too far loses its beginning instead.
static const char *visible_tail(Game *game, const char *text, Box box)
{
    const char *tail = text + strlen(text);
    for (const char *start = tail; start-- > text;) {
        if (((unsigned char)*start & 0xC0U) != 0x80U && (start == text || (tail - start) >= TAIL_STEP)) {
            if (text_width(game->studio, lettering_ink(game, SMALLEST_TYPING), start) > box.width) {
                break;
            }
            tail = start;
        }
    }
    return tail;
}

Gesture form_field(Game *game, Box box, const char *name, char *text, size_t capacity, bool digits_only)
{
    bool focused = false;
    const Gesture gesture = form_spot(game, box, name, &focused);
    edit(gesture, game->menu.typed, text, capacity, digits_only);
    game->menu.takes_text |= focused;
    paint_fill(game->studio, box, colour_faded(WHITE, focused ? 0.55F : 0.3F));
    paint_outline(game->studio, box, (focused ? 2.0F : 1.0F) * game->layout.scale, FADED_INK);
    const Box inside = box_inset(box, scaled(&game->layout, 6));
    const float width = paint_text(game->studio, lettering_ink(game, 21), inside, visible_tail(game, text, inside));
    if (focused && fmod(game->clock, 1) < 0.6) {
        paint_fill(game->studio,
                   (Box){inside.x + width + 1, inside.y, fmaxf(scaled(&game->layout, 2), 1), inside.height}, INK);
    }
    return gesture;
}
