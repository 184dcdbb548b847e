#include "gfx/editor/controls.h"

#include "gfx/ui/tooltip.h"

#include <string.h>

enum {
    BAR_WIDTH = 14,
    PICKER_WIDTH = 58,
    LEAST_THUMB = 28,
    WHEEL_SHARE = 5 // of the rows in view, for each notch
};

Box control_row(const Editor *editor, Box *room)
{
    Box row = box_cut_top(room, editor_scaled(editor, CONTROL_PITCH));
    row.height = editor_scaled(editor, CONTROL_HEIGHT);
    return row;
}

Box control_last_row(const Editor *editor, Box *room)
{
    const float height = editor_scaled(editor, CONTROL_HEIGHT);
    const Box row = {room->x, box_bottom(*room) - height, room->width, height};
    room->height -= editor_scaled(editor, CONTROL_PITCH);
    return row;
}

Box control_labelled(Editor *editor, Box *room, const char *key)
{
    const Box row = control_row(editor, room);
    control_hint(editor, (Box){row.x, row.y, editor_scaled(editor, LABEL_WIDTH), row.height}, key);
    return form_label(&editor->game, row, key, LABEL_WIDTH);
}

void control_heading(Editor *editor, Box *room, const char *key)
{
    const Box row = control_row(editor, room);
    form_heading(&editor->game, row, game_text(&editor->game, key), ALIGN_LEFT);
    paint_fill(editor->game.studio, (Box){row.x, box_bottom(row) - 2, row.width, 1}, colour_faded(FADED_INK, 0.5F));
}

void control_note(Editor *editor, Box *room, const char *text)
{
    const Lettering lettering = coloured(lettering_ink(&editor->game, 19), FADED_INK);
    box_cut_top(room, editor_scaled(editor, CONTROL_GAP));
    widget_paragraph(&editor->game, lettering, *room, text);
    box_cut_top(room, paragraph_height(&editor->game, lettering, room->width, text) + editor_scaled(editor, FORM_GAP));
}

Box control_column(const Editor *editor, Box row, uint32_t index, uint32_t count)
{
    return box_column(row, index, count, editor_scaled(editor, CONTROL_GAP));
}

Box control_cut_right(const Editor *editor, Box *row, float width)
{
    const Box cut = {box_right(*row) - editor_scaled(editor, width), row->y, editor_scaled(editor, width), row->height};
    row->width -= cut.width + editor_scaled(editor, CONTROL_GAP);
    return cut;
}

void control_text(Editor *editor, Lettering lettering, Box box, const char *text)
{
    Studio *studio = editor->game.studio;
    Phrase line = phrase_format("%s", text);
    for (char *end = strchr(line.chars, '\n'); end != NULL; end = strchr(end, '\n')) {
        *end = ' ';
    }
    Phrase shown = line;
    size_t length = strlen(line.chars);
    float width = 0;
    while (length > 0 && (width = text_width(studio, lettering, shown.chars)) > box.width) {
        length = (size_t)fmaxf(fminf((float)length * box.width / width, (float)length - 1), 0);
        while (length > 0 && ((unsigned char)line.chars[length] & 0xC0U) == 0x80U) {
            length--;
        }
        shown = phrase_format("%.*s…", (int)length, line.chars);
    }
    paint_text(studio, lettering, box, shown.chars);
}

void control_hint(Editor *editor, Box box, const char *key)
{
    Game *game = &editor->game;
    const char *hint =
        widget_is_hovered(game, box) ? strings_find(&game->shell->strings, phrase_format("%s.hint", key).chars) : NULL;
    if (hint != NULL) {
        const char *title = strings_find(&game->shell->strings, phrase_format("%s.title", key).chars);
        tooltip_show(game, box, title != NULL ? title : game_text(game, key), hint);
    }
}

// A label of one character is a sign, which needs more size than a word.
static void draw_button(Editor *editor, Box box, const char *label, bool lit, bool enabled)
{
    uint32_t code = 0;
    const bool is_sign = utf8_decode(label, strlen(label), &code) == strlen(label);
    const Lettering lettering = titled(lettering_light(&editor->game, is_sign ? 23 : 20, ALIGN_CENTRE));
    widget_button_face(&editor->game, box, "", lit);
    paint_text(editor->game.studio, coloured(lettering, colour_faded(lit ? WHITE : CREAM, enabled ? 1 : 0.35F)),
               box_inset(box, editor_scaled(editor, is_sign ? 2 : 6)), label);
}

bool control_button(Editor *editor, Box box, const char *key, bool enabled)
{
    bool focused = false;
    const bool pressed = form_spot(&editor->game, box, key, &focused) == GESTURE_PRESS;
    draw_button(editor, box, game_text(&editor->game, key), focused && enabled, enabled);
    control_hint(editor, box, key);
    return pressed && enabled;
}

bool control_tab(Editor *editor, Box box, const char *name, const char *label, bool chosen)
{
    const bool pressed = form_entry(&editor->game, box, name, chosen);
    paint_text(editor->game.studio, aligned(titled(lettering_ink(&editor->game, 19)), ALIGN_CENTRE),
               box_inset(box, editor_scaled(editor, 3)), label);
    return pressed;
}

bool control_tabs(Editor *editor, Box row, const char *key, int32_t *tab)
{
    const uint32_t count = strings_item_count(&editor->game.shell->strings, key);
    bool pressed = false;
    for (uint32_t i = 0; i < count; i++) {
        if (control_tab(editor, control_column(editor, row, i, count), phrase_format("%s-%u", key, i + 1).chars,
                        game_item(&editor->game, key, i).chars, *tab == (int32_t)i)) {
            *tab = (int32_t)i;
            pressed = true;
        }
    }
    return pressed;
}

bool control_opener(Editor *editor, Box box, const char *name, const char *text)
{
    Game *game = &editor->game;
    bool focused = false;
    const bool pressed = form_spot(game, box, name, &focused) == GESTURE_PRESS;
    paint_fill(game->studio, box, focused ? colour_faded(GOLD, 0.55F) : colour_faded(WHITE, 0.3F));
    paint_outline(game->studio, box, game->layout.scale, FADED_INK);
    box = box_inset(box, editor_scaled(editor, 7));
    paint_text(game->studio, coloured(lettering_ink(game, 20), FADED_INK), control_cut_right(editor, &box, 16), "…");
    control_text(editor, lettering_ink(game, 20), box, text);
    return pressed;
}

bool control_picker(Editor *editor, Box *row, const char *name, bool lit)
{
    Game *game = &editor->game;
    const Box box = control_cut_right(editor, row, PICKER_WIDTH);
    bool focused = false;
    const bool pressed = form_spot(game, box, name, &focused) == GESTURE_PRESS;
    draw_button(editor, box, game_text(game, "editor.pick"), focused || lit, true);
    if (lit) {
        paint_outline(game->studio, box, 2 * game->layout.scale, GOLD);
    }
    control_hint(editor, box, "editor.pick");
    return pressed;
}

bool control_check(Editor *editor, Box box, const char *key, bool *value)
{
    Game *game = &editor->game;
    bool focused = false;
    const bool flipped = form_spot(game, box, key, &focused) == GESTURE_PRESS;
    control_hint(editor, box, key);
    *value = *value != flipped;
    const Box mark = box_inset(box_cut_left(&box, box.height), editor_scaled(editor, 4));
    paint_fill(game->studio, mark, focused ? colour_faded(GOLD, 0.55F) : colour_faded(WHITE, 0.3F));
    paint_outline(game->studio, mark, game->layout.scale, FADED_INK);
    if (*value) {
        paint_shape(game->studio, SHAPE_DIAMOND, box_inset(mark, editor_scaled(editor, 4)), BAD);
    }
    box_cut_left(&box, editor_scaled(editor, CONTROL_GAP));
    paint_text(game->studio, lettering_ink(game, 20), box, game_text(game, key));
    return flipped;
}

bool control_listed(Editor *editor, Box box, const char *key, uint32_t count, uint8_t *value)
{
    Choices choices = choices_listed(&editor->game, key);
    int32_t chosen = *value;
    choices.count = count;
    const bool changed = form_choice(&editor->game, box, key, choices, &chosen);
    *value = changed ? (uint8_t)chosen : *value;
    return changed;
}

bool control_number(Editor *editor, Box box, const char *key, Range range, int32_t *value)
{
    const Numeral shown = *value == range.blank ? (Numeral){""} : numeral(*value);
    const Phrase blank = phrase_format("%s.blank", key);
    const TextField field = {key,   shown.chars, range.blank != NO_BLANK ? blank.chars : NULL, sizeof shown.chars,
                             false, false};
    const char *typed = control_field(editor, box, field);
    if (typed == NULL) {
        return false;
    }
    const Word word = word_trim(word_from(typed));
    int64_t number = range.blank;
    if (word.length == 0 ? range.blank == NO_BLANK
                         : !word_to_integer(word, &number) || number < range.low || number > range.high) {
        notices_say(&editor->game.notices, ALARM,
                    GAME_TEXT(&editor->game, "editor.bad-number", typed, NUMBER(range.low), NUMBER(range.high)));
        return false;
    }
    *value = (int32_t)number;
    return true;
}

Phrase control_seat_name(const Editor *editor, PlayerId seat)
{
    const Scene *scene = &editor->document.scene;
    const char *name = text_pool_get(&scene->story.texts, scene->story.briefing.seat_names[seat]);
    if (seat == GAIA) {
        return phrase_format("%s", game_text(&editor->game, "editor.gaia"));
    }
    return phrase_format(
        "%u %s", seat,
        name[0] != '\0' ? name : shell_civ_name(editor->game.shell, editor_kit(editor)->rules, scene->setup.civ[seat]));
}

void control_badge(Editor *editor, Box box, PlayerId seat)
{
    Game *game = &editor->game;
    paint_fill(game->studio, box, seat == GAIA ? LEAF : game->studio->colours[seat]);
    paint_outline(game->studio, box, game->layout.scale, INK);
    paint_text(game->studio, lettering_light(game, 21, ALIGN_CENTRE), box_inset(box, 2),
               seat == GAIA ? game_text(game, "editor.gaia.short") : NUMBER(seat));
}

bool control_seats(Editor *editor, Box row, PlayerId first, PlayerId *seat)
{
    Game *game = &editor->game;
    bool pressed = false;
    for (PlayerId each = first; each <= MAX_SEATS; each++) {
        const Box box = control_column(editor, row, (uint32_t)(each - first), (uint32_t)(MAX_PLAYERS - first));
        bool focused = false;
        if (each > editor_scene(editor)->setup.seat_count) {
            paint_fill(game->studio, box, colour_faded(FADED_INK, 0.08F));
            continue;
        }
        if (form_spot(game, box, phrase_format("editor.seat-%u", each).chars, &focused) == GESTURE_PRESS) {
            *seat = each;
            pressed = true;
        }
        if (*seat == each) {
            paint_fill(game->studio, box_inset(box, -editor_scaled(editor, 2)), INK);
            paint_fill(game->studio, box, GOLD);
        }
        control_badge(editor, box_inset(box, editor_scaled(editor, *seat == each || !focused ? 3 : 1)), each);
        if (focused) {
            tooltip_show(game, box, control_seat_name(editor, each).chars, NULL);
        }
    }
    return pressed;
}

void control_scroll(Editor *editor, Box *box, const char *name, Scroll *scroll, int32_t count, int32_t shown)
{
    Game *game = &editor->game;
    if (box_contains(*box, game->pointer.at) && editor->wheel != 0) {
        scroll->first -= editor->wheel * max_i32(shown / WHEEL_SHARE, 1);
        editor->wheel = 0;
    }
    const Box bar = control_cut_right(editor, box, BAR_WIDTH);
    const float thumb = fmaxf(whole(bar.height * (float)shown / (float)max_i32(count, shown)),
                              fminf(editor_scaled(editor, LEAST_THUMB), bar.height / 2));
    const int32_t last = max_i32(count - shown, 0);
    bool focused = false;
    if (form_spot(game, bar, NULL, &focused) == GESTURE_PRESS) {
        (void)word_copy(word_from(name), editor->held, sizeof editor->held);
    }
    if (last > 0 && strcmp(editor->held, name) == 0) {
        scroll->first =
            (int32_t)whole((game->pointer.at.y - bar.y - thumb / 2) / fmaxf(bar.height - thumb, 1) * (float)last);
    }
    scroll->first = clamp_i32(scroll->first, 0, last);
    paint_fill(game->studio, bar, colour_faded(FADED_INK, last > 0 ? 0.2F : 0.07F));
    if (last > 0) {
        const Box grip = {bar.x, bar.y + whole((bar.height - thumb) * (float)scroll->first / (float)last), bar.width,
                          thumb};
        paint_fill(game->studio, grip, focused ? GOLD : BRASS);
        paint_outline(game->studio, grip, game->layout.scale, FADED_INK);
    }
}

Grid control_grid(Editor *editor, Box box, const char *name, Scroll *scroll, uint32_t count, uint32_t columns,
                  float height)
{
    const float gap = editor_scaled(editor, 3);
    const float pitch = editor_scaled(editor, height) + gap;
    const int32_t shown = max_i32((int32_t)((box.height + gap) / pitch), 1);
    if (scroll->wants != 0) {
        const int32_t row = (int32_t)((scroll->wants - 1) / columns);
        scroll->first = clamp_i32(scroll->first, row - shown + 1, row);
        scroll->wants = 0;
    }
    box.height = (float)shown * pitch - gap;
    control_scroll(editor, &box, name, scroll, (int32_t)((count + columns - 1) / columns), shown);
    const uint32_t first = (uint32_t)scroll->first * columns;
    return (Grid){box, pitch, gap, columns, first, min_u32(first + (uint32_t)shown * columns, count)};
}

Box grid_cell(const Grid *grid, uint32_t item)
{
    const uint32_t row = (item - grid->first) / grid->columns;
    return box_column(
        (Box){grid->room.x, grid->room.y + (float)row * grid->pitch, grid->room.width, grid->pitch - grid->gap},
        item % grid->columns, grid->columns, grid->gap);
}
