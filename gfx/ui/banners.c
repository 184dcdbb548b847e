// The words over the field: notices, objectives, countdowns, scores, the pause and the subgroups.
#include "gfx/ui/keys.h"
#include "gfx/ui/objectives.h"
#include "gfx/ui/screen.h"
#include "gfx/ui/widgets.h"

enum {
    ROW_HEIGHT = 26,
    MARGIN = 12,
    TOOL_ROW_HEIGHT = 48,
    RIGHT_COLUMN_WIDTH = 420 // which notices keep out of
};

// On a strip of smoke as wide as the text. Gives the strip.
static Box draw_line(Game *game, Lettering lettering, Box row, const char *text)
{
    const float width = fminf(text_width(game->studio, lettering, text), row.width);
    const float margin = scaled(&game->layout, 6);
    const Box strip = {row.x + (row.width - width) * (float)lettering.align / 2 - margin, row.y, width + 2 * margin,
                       row.height};
    paint_fill(game->studio, strip, colour_faded(SMOKE, (float)lettering.colour.a / UINT8_MAX * 0.6F));
    paint_text(game->studio, lettering, row, text);
    return strip;
}

static Box field_room(const Layout *layout)
{
    return box_inset(layout->field, scaled(layout, MARGIN));
}

// Over a dialog there is room for only one line, along the very bottom.
static void draw_newest_notice(Game *game)
{
    const Layout *layout = &game->layout;
    const Notice *notice = &game->notices.lines[game->notices.count - 1];
    const Box row = {scaled(layout, MARGIN), layout->window.height - scaled(layout, ROW_HEIGHT),
                     field_room(layout).width, scaled(layout, ROW_HEIGHT)};
    paint_fill(game->studio, (Box){0, row.y, layout->window.width, row.height},
               colour_faded((Rgba){20, 14, 8, 255}, notice->left));
    draw_line(game, coloured(lettering_light(game, 21, ALIGN_LEFT), colour_faded(notice->colour, notice->left)), row,
              notice->text.message);
}

static void draw_notice(Game *game, Box *room, uint32_t index)
{
    const Notice *notice = &game->notices.lines[index];
    const Lettering lettering =
        coloured(lettering_light(game, 21, ALIGN_LEFT), colour_faded(notice->colour, notice->left));
    const float height = scaled(&game->layout, ROW_HEIGHT);
    for (Word rest = word_from(notice->text.message); rest.length > 0 && room->height >= height;) {
        const Phrase line = prose_take_line(game, lettering, room->width, &rest);
        const Box strip = draw_line(game, lettering, box_cut_top(room, height), line.chars);
        if (notice->has_place && widget_hotspot(game, strip, control_of(CONTROL_ALERT, (int32_t)index), NULL)) {
            paint_outline(game->studio, strip, 1, BRASS);
        }
    }
}

static Box left_room(const Layout *layout)
{
    Box room = field_room(layout);
    room.width -= scaled(layout, RIGHT_COLUMN_WIDTH);
    return room;
}

void notices_draw(Game *game)
{
    if (game->notices.count > 0 && game->menu.dialog != DIALOG_NONE && game->menu.dialog != DIALOG_CHAT) {
        draw_newest_notice(game);
        return;
    }
    Box room = left_room(&game->layout);
    box_cut_top(&room, game->narrator.instructions_height);
    for (uint32_t i = 0; i < game->notices.count; i++) {
        draw_notice(game, &room, i);
    }
}

static void draw_countdown(Game *game, Box *room, const char *key, PlayerId seat, int64_t deadline_ms)
{
    const int64_t seconds = (deadline_ms - tick_ms(game->snapshot->tick) + MILLI_ONE - 1) / MILLI_ONE;
    draw_line(game, coloured(lettering_light(game, 21, ALIGN_RIGHT), seat != GAIA ? player_light(game, seat) : CREAM),
              box_cut_top(room, scaled(&game->layout, ROW_HEIGHT)),
              GAME_TEXT(game, key, numeral_of_time(seconds).chars, game_player_name(game, seat).chars));
}

// Gives what is left of the field.
static Box draw_countdowns(Game *game)
{
    const Snapshot *snapshot = game->snapshot;
    Box room = field_room(&game->layout);
    if ((snapshot->setup.victory & VICTORY_TIME) != 0) {
        draw_countdown(game, &room, "countdown.time", GAIA, (int64_t)snapshot->setup.goals.seconds * MILLI_ONE);
    }
    if (snapshot->relics_tick != 0 && snapshot->relics_side != 0) {
        draw_countdown(game, &room, "countdown.relics", (PlayerId)__builtin_ctz(snapshot->relics_side),
                       tick_ms(snapshot->relics_tick));
    }
    for (PlayerId seat = 1; seat <= snapshot->seat_count; seat++) {
        if (snapshot->players[seat].wonder_tick != 0) {
            draw_countdown(game, &room, "countdown.wonder", seat, tick_ms(snapshot->players[seat].wonder_tick));
        }
    }
    return room;
}

static void draw_scores(Game *game)
{
    const Layout *layout = &game->layout;
    const Snapshot *snapshot = game->snapshot;
    Box row = field_room(layout);
    row.y = box_bottom(layout->field) -
            scaled(layout, game_is_playing(game) || game->options.replay.watched ? TOOL_ROW_HEIGHT + 8 : 6);
    row.height = scaled(layout, 22);
    for (PlayerId seat = (PlayerId)snapshot->seat_count; seat > 0; seat--) {
        const PlayerView *player = &snapshot->players[seat];
        const Rgba colour = colour_faded(player_light(game, seat), player->defeated ? 0.45F : 1);
        row.y -= row.height;
        draw_line(game, coloured(lettering_light(game, 19, ALIGN_RIGHT), colour), row,
                  phrase_format("%s: %s", game_player_name(game, seat).chars, NUMBER(player->score.total)).chars);
    }
}

static void draw_subgroup(Game *game)
{
    const Layout *layout = &game->layout;
    const Box row = {0, box_bottom(layout->field) - scaled(layout, TOOL_ROW_HEIGHT + ROW_HEIGHT + 8),
                     layout->window.width, scaled(layout, ROW_HEIGHT)};
    draw_line(game, coloured(lettering_light(game, 20, ALIGN_CENTRE), GOLD), row,
              GAME_TEXT(game, "split.status", NUMBER(game->subgroups.current + 1), NUMBER(game->subgroups.ends.count),
                        keys_label(game, keys_bound_to(game, "next-subgroup")).chars,
                        keys_label(game, keys_bound_to(game, "rejoin")).chars));
}

void banners_draw(Game *game)
{
    const Layout *layout = &game->layout;
    if (!game->snapshot->over) {
        objectives_draw(game, draw_countdowns(game));
    }
    game->narrator.instructions_height = instructions_draw(game, left_room(layout));
    if (game->shows_scores) {
        draw_scores(game);
    }
    if (subgroups_active(&game->subgroups)) {
        draw_subgroup(game);
    }
    if (game->paused && game->menu.dialog == DIALOG_NONE) {
        const Box banner = box_around((PixelPoint){box_centre(layout->field).x, scaled(layout, 270)},
                                      scaled(layout, 260), scaled(layout, 60));
        widget_panel(game, PANEL_WOOD, banner, 3);
        paint_text(game->studio, titled(lettering_light(game, 36, ALIGN_CENTRE)), banner, game_text(game, "paused"));
    }
}
