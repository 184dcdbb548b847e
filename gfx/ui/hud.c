#include "gfx/ui/screen.h"
#include "gfx/ui/tutor.h"
#include "gfx/ui/widgets.h"

float hud_trim_height(const Layout *layout)
{
    return fmaxf(scaled(layout, 3), 3);
}

void hud_draw_trim(Game *game, float y)
{
    const float width = game->layout.window.width;
    const float height = hud_trim_height(&game->layout);
    paint_fill(game->studio, (Box){0, y, width, height}, BRASS);
    paint_fill(game->studio, (Box){0, y, width, 1}, (Rgba){232, 198, 120, 255});
    paint_fill(game->studio, (Box){0, y + height - 1, width, 1}, (Rgba){52, 36, 16, 255});
}

static void draw_beacon(Game *game, Point at, Rgba colour)
{
    const Layout *layout = &game->layout;
    const float width = 2 * scaled(layout, 4 + 10 * (float)fmod(game->clock, 1));
    const PixelPoint centre = minimap_to_screen(layout->minimap, game->stage.scenery.ground.side, map_point(at));
    paint_shape(game->studio, SHAPE_RING, box_around(centre, width, width), colour);
}

void hud_draw_minimap(Game *game)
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
    for (uint32_t i = 0; i < MAX_BEACONS; i++) {
        if (game->notices.alarms[i].left > ALARM_QUIET_SECONDS / 2.0F) {
            draw_beacon(game, game->notices.alarms[i].at, ALARM);
        }
        if (game->notices.flares[i].left > 0) {
            draw_beacon(game, game->notices.flares[i].at, player_light(game, game->notices.flares[i].owner));
        }
    }
}

void hud_draw(Game *game)
{
    queues_draw(game);
    banners_draw(game);
    company_draw(game);
    if (game->options.replay.watched) {
        timeline_draw(game);
    }
    tutor_draw(game);
    tool_row_draw(game);
    top_bar_draw(game);
    widget_panel(game, PANEL_STONE, game->layout.bottom_bar, 0);
    hud_draw_trim(game, game->layout.bottom_bar.y);
    details_draw(game);
    hud_draw_minimap(game);
    card_draw(game);
}
