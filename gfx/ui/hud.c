#include "gfx/ui/screen.h"
#include "gfx/ui/widgets.h"

#include <inttypes.h>

enum {
    PLAQUE_WIDTH = 112,
    PLAQUE_HEIGHT = 29,
    PLAQUE_PITCH = 118,
    TRIM = 3
};

// A strip of brass.
static void draw_trim(Game *game, float y)
{
    const float width = game->layout.window.width;
    const float height = fmaxf(scaled(&game->layout, TRIM), 3);
    paint_fill(game->studio, (Box){0, y, width, height}, BRASS);
    paint_fill(game->studio, (Box){0, y, width, 1}, (Rgba){232, 198, 120, 255});
    paint_fill(game->studio, (Box){0, y + height - 1, width, 1}, (Rgba){52, 36, 16, 255});
}

static void draw_plaque(Game *game, Box box, const char *icon, Rgba colour, const char *text)
{
    widget_panel(game, PANEL_WOOD, box, 2);
    Box row = box_inset(box, scaled(&game->layout, 2));
    row.x += scaled(&game->layout, 4);
    row.width -= scaled(&game->layout, 8);
    widget_labelled_icon(game, &row, icon, coloured(lettering_light(game, 22, ALIGN_LEFT), colour), text);
}

static void draw_stocks(Game *game, PlayerId seat)
{
    static const char *const ICONS[STOCK_COUNT] = {"food", "wood", "stone", "gold"};
    const Layout *layout = &game->layout;
    const PlayerView *player = &game->snapshot->players[seat];
    Box box = layout_within(layout, layout->top_bar, 8, 2, PLAQUE_WIDTH, PLAQUE_HEIGHT);
    char text[32];
    for (uint32_t i = 0; i < STOCK_COUNT; i++) {
        (void)snprintf(text, sizeof text, "%" PRId64, player->stock[SHOWN_STOCKS[i]]);
        draw_plaque(game, box, ICONS[SHOWN_STOCKS[i]], CREAM, text);
        box.x += scaled(layout, PLAQUE_PITCH);
    }
    (void)snprintf(text, sizeof text, "%d/%d", player->population, player->population_cap);
    draw_plaque(game, box, "population", player->population >= player->population_cap ? GOLD : CREAM, text);

    uint32_t idle = 0;
    for (uint32_t i = 0; i < game->snapshot->units.count; i++) {
        idle += unit_is_idle_worker(&game->snapshot->units.items[i], seat) ? 1 : 0;
    }
    box = (Box){box.x + scaled(layout, PLAQUE_PITCH), box.y, scaled(layout, 72), box.height};
    (void)snprintf(text, sizeof text, "%u", idle);
    widget_hotspot(game, box, (Control){.kind = CONTROL_IDLE_WORKER});
    draw_plaque(game, box, "idle-villager", idle > 0 ? GOLD : colour_faded(CREAM, 0.5F), text);
}

static void draw_top_bar(Game *game)
{
    const Layout *layout = &game->layout;
    const PlayerId seat = game_shown_seat(game);
    widget_panel(game, PANEL_STONE, layout->top_bar, 0);
    draw_trim(game, box_bottom(layout->top_bar) - fmaxf(scaled(layout, TRIM), 3));
    draw_stocks(game, seat);

    Box age = layout_within(layout, layout->top_bar, 0, 2, 180, PLAQUE_HEIGHT);
    age.x = fmaxf(whole((layout->window.width - age.width) / 2), scaled(layout, 700));
    const Lettering lettering = titled(lettering_light(game, 21, ALIGN_CENTRE));
    widget_panel(game, PANEL_WOOD, age, 2);
    paint_text(game->studio, game->snapshot->viewer == GAIA ? coloured(lettering, player_light(game, seat)) : lettering,
               age, age_title(game->snapshot->players[seat].age));

    const float pitch = scaled(layout, 98);
    Box box = {layout->window.width - pitch, age.y, scaled(layout, 91), age.height};
    widget_button(game, box, "Menu", (Control){.kind = CONTROL_DIALOG, .subject = DIALOG_MENU});
    box.x -= pitch;
    widget_button(game, box, "Keys", (Control){.kind = CONTROL_DIALOG, .subject = DIALOG_KEYS});
    box.x -= pitch;
    widget_button(game, box, game->paused ? "Resume" : "Pause", (Control){.kind = CONTROL_PAUSE});
    box.x -= pitch;
    const int32_t seconds = (int32_t)(tick_ms(game->snapshot->tick) / MILLI_ONE);
    widget_panel(game, PANEL_WOOD, box, 2);
    paint_format(game->studio, lettering_light(game, 20, ALIGN_CENTRE), box, "%d:%02d:%02d", seconds / 3600,
                 seconds / 60 % 60, seconds % 60);
}

static void draw_minimap(Game *game)
{
    const Layout *layout = &game->layout;
    const int32_t side = game->stage.scenery.ground.side;
    const float rim = scaled(layout, 7);
    widget_panel(game, PANEL_WOOD, layout->minimap_frame, 3);
    paint_panel(
        game->studio, (Material){PANEL_WOOD, scaled(layout, 4), layout->scale, true},
        box_around(box_centre(layout->minimap), layout->minimap.width + 4 * rim, layout->minimap.height + 2 * rim),
        WHITE);
    minimap_draw(&game->minimap, &game->stage, layout->minimap, game->clock);

    const Box view = camera_view(&game->stage.camera);
    PixelPoint corners[2] = {{view.x, view.y}, {box_right(view), box_bottom(view)}};
    for (uint32_t i = 0; i < COUNT_OF(corners); i++) {
        const PixelPoint at = minimap_to_screen(layout->minimap, side, unproject(corners[i], 0));
        corners[i] = (PixelPoint){clamp_float(at.x, layout->minimap.x, box_right(layout->minimap)),
                                  clamp_float(at.y, layout->minimap.y, box_bottom(layout->minimap))};
    }
    paint_outline(game->studio, box_between(corners[0], corners[1]), layout->scale, WHITE);
    for (const Alarm *alarm = game->notices.alarms; alarm < game->notices.alarms + MAX_ALARMS; alarm++) {
        if (alarm->left > ALARM_QUIET_SECONDS / 2.0F) {
            const float width = 2 * scaled(layout, 4 + 10 * (float)fmod(game->clock, 1));
            const PixelPoint at = minimap_to_screen(layout->minimap, side, map_point(alarm->at));
            paint_shape(game->studio, SHAPE_RING, box_around(at, width, width), ALARM);
        }
    }
}

static void draw_scores(Game *game)
{
    const Layout *layout = &game->layout;
    const Snapshot *snapshot = game->snapshot;
    Box row = {0, box_bottom(layout->field) - scaled(layout, 6), layout->window.width - scaled(layout, 14),
               scaled(layout, 22)};
    for (PlayerId seat = (PlayerId)snapshot->seat_count; seat > 0; seat--) {
        const PlayerView *player = &snapshot->players[seat];
        const Rgba colour = colour_faded(player_light(game, seat), player->defeated ? 0.45F : 1);
        row.y -= row.height;
        paint_format(game->studio, coloured(lettering_light(game, 19, ALIGN_RIGHT), colour), row, "%u  %s: %" PRId64,
                     seat, game->options.rules->civs[player->civ].names.shown, player->score.total);
    }
}

void notices_draw(Game *game)
{
    const Layout *layout = &game->layout;
    Box row = layout_within(layout, layout->field, 12, 10, 0, 26);
    row.width = layout->window.width - 2 * row.x;
    for (const Notice *notice = game->notices.lines; notice < game->notices.lines + game->notices.count; notice++) {
        const Lettering lettering =
            coloured(lettering_light(game, 21, ALIGN_LEFT), colour_faded(notice->colour, notice->left));
        const float width = fminf(text_width(game->studio, lettering, notice->text.message), row.width);
        const float margin = scaled(layout, 6);
        paint_fill(game->studio, (Box){row.x - margin, row.y, width + 2 * margin, row.height},
                   colour_faded(SMOKE, fminf(notice->left, 1) / 2));
        paint_text(game->studio, lettering, row, notice->text.message);
        row.y += row.height;
    }
}

void hud_draw(Game *game)
{
    const Layout *layout = &game->layout;
    if (game->shows_scores) {
        draw_scores(game);
    }
    if (game->paused && game->dialog == DIALOG_NONE) {
        const Box banner = box_around((PixelPoint){box_centre(layout->field).x, scaled(layout, 130)},
                                      scaled(layout, 260), scaled(layout, 60));
        widget_panel(game, PANEL_WOOD, banner, 3);
        paint_text(game->studio, titled(lettering_light(game, 36, ALIGN_CENTRE)), banner, "Paused");
    }
    draw_top_bar(game);
    widget_panel(game, PANEL_STONE, layout->bottom_bar, 0);
    draw_trim(game, layout->bottom_bar.y);
    details_draw(game);
    draw_minimap(game);
    card_draw(game);
}
