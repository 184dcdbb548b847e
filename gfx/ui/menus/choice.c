// Widgets that choose one of several values, and the list that drops from them.
#include "gfx/ui/menus/form.h"

enum {
    LIST_COLUMNS = 4,
    ITEM_HEIGHT = 29,
    LEAST_ITEM_WIDTH = 130,
    WIDEST_COLUMN = 290,
    ARROW_WIDTH = 12
};

static Phrase listed_label(const Strings *strings, const void *key, uint32_t index)
{
    return strings_item(strings, key, index);
}

Choices choices_listed(const Game *game, const char *key)
{
    return (Choices){strings_item_count(&game->shell->strings, key), listed_label, key};
}

Phrase title_from_file_name(const char *name)
{
    Phrase label = phrase_format("%s", name);
    text_make_printable(label.chars);
    for (char *letter = label.chars; *letter != '\0'; letter++) {
        *letter = *letter == '_' || *letter == '-' ? ' ' : *letter;
    }
    label.chars[0] =
        label.chars[0] >= 'a' && label.chars[0] <= 'z' ? (char)(label.chars[0] - 'a' + 'A') : label.chars[0];
    return label;
}

static Phrase name_label(const Strings *strings, const void *context, uint32_t index)
{
    (void)strings;
    const NameList *names = context;
    return title_from_file_name(names->items[index]);
}

Choices choices_named(const NameList *names)
{
    return (Choices){names->count, name_label, names};
}

static Phrase civ_label(const Strings *strings, const void *context, uint32_t index)
{
    (void)strings;
    const Game *game = context;
    return phrase_format("%s", shell_civ_name(game->shell, game->options.rules, (int32_t)index + 1));
}

static Phrase civ_or_random_label(const Strings *strings, const void *game, uint32_t index)
{
    return index == GAIA ? phrase_format("%s", strings_get(strings, "random")) : civ_label(strings, game, index - 1);
}

Choices choices_of_civs(const Game *game, bool with_random)
{
    const Rules *rules = game->options.rules;
    return (Choices){rules->civ_count - !with_random, with_random ? civ_or_random_label : civ_label, game};
}

static void draw_face(Game *game, Box box, const char *label, bool focused)
{
    const Layout *layout = &game->layout;
    paint_fill(game->studio, box, focused ? colour_faded(GOLD, 0.55F) : colour_faded(WHITE, 0.3F));
    paint_outline(game->studio, box, layout->scale, FADED_INK);
    Box rest = box_inset(box, scaled(layout, 7));
    const float arrow = scaled(layout, ARROW_WIDTH);
    paint_text(game->studio, lettering_ink(game, 20), box_cut_left(&rest, rest.width - arrow - 2), label);
    for (int32_t line = 0; (float)(2 * line) < arrow; line++) {
        paint_fill(game->studio,
                   (Box){rest.x + 2 + (float)line, box_centre(box).y - whole(arrow / 4) + (float)line,
                         arrow - (float)(2 * line), 1},
                   FADED_INK);
    }
}

// `shown` is the label of the value, which may lie between two of the choices.
static bool choose(Game *game, Box box, const char *name, Choices choices, int32_t *value, const char *shown)
{
    DropList *list = &game->menu.list;
    const int32_t count = max_i32((int32_t)choices.count, 1);
    bool focused = false;
    const Gesture gesture = form_spot(game, box, name, &focused);
    draw_face(game, box, shown, focused);
    if (focused) {
        list->choices = choices;
        list->owner = box;
    }
    if (gesture == GESTURE_PRESS) {
        list->open = true;
        list->focus = (uint32_t)*value;
    } else if (gesture == GESTURE_PICK) {
        *value = (int32_t)list->focus;
    } else if (gesture == GESTURE_LESS || gesture == GESTURE_MORE || gesture == GESTURE_BACK) {
        *value = (*value + (gesture == GESTURE_MORE ? 1 : count - 1)) % count;
    }
    return gesture != GESTURE_NONE && gesture != GESTURE_PRESS;
}

bool form_choice(Game *game, Box box, const char *name, Choices choices, int32_t *value)
{
    *value = clamp_i32(*value, 0, (int32_t)choices.count - 1);
    return choose(game, box, name, choices, value,
                  choices.label(&game->shell->strings, choices.context, (uint32_t)*value).chars);
}

static Phrase step_text(const Strings *strings, const Steps *steps, int32_t value)
{
    const char *special = value == 0 ? strings_find(strings, phrase_format("%s.zero", steps->key).chars) : NULL;
    return phrase_format(
        "%s", special != NULL ? special
                              : FILLED(strings, steps->key, phrase_format("%g", (double)value / steps->divisor).chars));
}

static Phrase step_label(const Strings *strings, const void *context, uint32_t index)
{
    const Steps *steps = context;
    return step_text(strings, steps, steps->steps[index]);
}

bool form_steps(Game *game, Box box, const char *name, const Steps *steps, int32_t *value)
{
    uint32_t count = 0;
    int32_t nearest = 0;
    for (; steps->steps[count] >= 0; count++) {
        nearest =
            abs_i32(steps->steps[count] - *value) < abs_i32(steps->steps[nearest] - *value) ? (int32_t)count : nearest;
    }
    const bool changed = choose(game, box, name, (Choices){count, step_label, steps}, &nearest,
                                step_text(&game->shell->strings, steps, *value).chars);
    *value = changed ? steps->steps[nearest] : *value;
    return changed;
}

void form_draw_mark(Game *game, Box square, bool on, bool focused)
{
    const Box mark = box_inset(square, scaled(&game->layout, 4));
    paint_fill(game->studio, mark, focused ? colour_faded(GOLD, 0.55F) : colour_faded(WHITE, 0.3F));
    paint_outline(game->studio, mark, game->layout.scale, FADED_INK);
    if (on) {
        paint_shape(game->studio, SHAPE_DIAMOND, box_inset(mark, scaled(&game->layout, 4)), BAD);
    }
}

bool form_switch(Game *game, Box box, const char *name, int32_t *value)
{
    const Layout *layout = &game->layout;
    bool focused = false;
    const bool flipped = form_spot(game, box, name, &focused) != GESTURE_NONE;
    *value = flipped ? !*value : *value;
    form_draw_mark(game, box_cut_left(&box, box.height), *value != 0, focused);
    box_cut_left(&box, scaled(layout, 4));
    paint_text(game->studio, lettering_ink(game, 20), box, game_item(game, "off-on", *value != 0).chars);
    return flipped;
}

void form_draw_list(Game *game)
{
    const Layout *layout = &game->layout;
    const DropList *list = &game->menu.list;
    const uint32_t count = list->choices.count;
    const uint32_t per_page = LIST_ROWS * LIST_COLUMNS;
    const uint32_t columns = min_u32((count + LIST_ROWS - 1) / LIST_ROWS, LIST_COLUMNS);
    const float width = clamp_float(list->owner.width, scaled(layout, LEAST_ITEM_WIDTH), scaled(layout, WIDEST_COLUMN));
    const float height = scaled(layout, ITEM_HEIGHT);
    Box sheet = {0, 0, width * (float)columns, height * (float)min_u32(count, LIST_ROWS)};
    sheet.x = fminf(list->owner.x, layout->window.width - sheet.width - height);
    sheet.y = fminf(box_bottom(list->owner) + 2, layout->window.height - sheet.height - height);
    paint_fill(game->studio, sheet, (Rgba){36, 26, 16, 255});
    paint_outline(game->studio, box_inset(sheet, -scaled(layout, 2)), scaled(layout, 2), BRASS);
    game->hotspots.count = 0;
    game->tooltip.subject = (Box){0};
    // The page with the focus shows; the items of the others have no size.
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t column = i % per_page / LIST_ROWS;
        const bool shown = i / per_page == list->focus / per_page;
        const Box box = {sheet.x + (float)column * width, sheet.y + (float)(i % LIST_ROWS) * height, shown ? width : 0,
                         height};
        const Phrase label = list->choices.label(&game->shell->strings, list->choices.context, i);
        widget_hotspot(game, box, (Control){0}, shown ? label.chars : NULL);
        if (i == list->focus) {
            paint_fill(game->studio, box, colour_faded(GOLD, 0.3F));
        }
        if (shown) {
            paint_text(game->studio, lettering_light(game, 20, ALIGN_LEFT), box_inset(box, scaled(layout, 7)),
                       label.chars);
        }
    }
}
