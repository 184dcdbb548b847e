// The words over the field: notices, countdowns, scores, the pause and the subgroups.
#include "gfx/ui/keys.h"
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

void notices_draw(Game *game)
{
    const Layout *layout = &game->layout;
    const bool in_dialog = game->menu.dialog != DIALOG_NONE && game->menu.dialog != DIALOG_CHAT;
    const uint32_t count = game->notices.count;
    // Over a dialog there is room for only the newest, along the very bottom.
    Box room = in_dialog ? (Box){scaled(layout, MARGIN), layout->window.height - scaled(layout, ROW_HEIGHT),
                                 field_room(layout).width, 0}
                         : field_room(layout);
    room.width -= in_dialog ? 0 : scaled(layout, RIGHT_COLUMN_WIDTH);
    for (uint32_t i = in_dialog && count > 0 ? count - 1 : 0; i < count; i++) {
        const Notice *notice = &game->notices.lines[i];
        const Box row = box_cut_top(&room, scaled(layout, ROW_HEIGHT));
        if (in_dialog) {
            paint_fill(game->studio, (Box){0, row.y, layout->window.width, row.height},
                       colour_faded((Rgba){20, 14, 8, 255}, notice->left));
        }
        const Box strip =
            draw_line(game, coloured(lettering_light(game, 21, ALIGN_LEFT), colour_faded(notice->colour, notice->left)),
                      row, notice->text.message);
        if (!in_dialog && notice->has_place &&
            widget_hotspot(game, strip, control_of(CONTROL_ALERT, (int32_t)i), NULL)) {
            paint_outline(game->studio, strip, 1, BRASS);
        }
    }
}

static void draw_countdown(Game *game, Box *room, const char *key, PlayerId seat, int64_t deadline_ms)
{
    const int64_t seconds = (deadline_ms - tick_ms(game->snapshot->tick) + MILLI_ONE - 1) / MILLI_ONE;
    draw_line(game, coloured(lettering_light(game, 21, ALIGN_RIGHT), seat != GAIA ? player_light(game, seat) : CREAM),
              box_cut_top(room, scaled(&game->layout, ROW_HEIGHT)),
              GAME_TEXT(game, key, numeral_of_time(seconds).chars, game_player_name(game, seat).chars));
}

static void draw_countdowns(Game *game)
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
        draw_countdowns(game);
    }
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
