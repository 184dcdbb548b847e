// The bar of a replay: its timeline, and the choice of whose eyes to watch through.
#include "gfx/ui/screen.h"
#include "gfx/ui/widgets.h"

enum {
    WIDTH = 860,
    HEIGHT = 46,
    GAP = 6,
    STEP_TICKS = TICKS_FROM_MS(60000)
};

static void draw_button(Game *game, Box *row, float width, const char *key, const char *label, Control control)
{
    const Box box = box_cut_left(row, scaled(&game->layout, width));
    box_cut_left(row, scaled(&game->layout, GAP));
    widget_button_face(game, box, label != NULL ? label : game_text(game, key),
                       widget_hotspot(game, box, control, key));
}

static Control seek_to(const ReplaySpan *replay, int64_t tick)
{
    return control_of(CONTROL_SEEK, (int32_t)min_i64(max_i64(tick, replay->first_tick), replay->last_tick));
}

static float length_of(const ReplaySpan *replay)
{
    return (float)max_u32(replay->last_tick - replay->first_tick, 1);
}

Tick timeline_pointed_tick(const Game *game)
{
    const ReplaySpan *replay = &game->options.replay;
    const float share = (game->pointer.at.x - game->track.x) / game->track.width;
    return (Tick)seek_to(replay, replay->first_tick + (int64_t)(share * length_of(replay))).subject;
}

static void draw_track(Game *game, Box track)
{
    const ReplaySpan *replay = &game->options.replay;
    const Tick now = game->snapshot->tick;
    const bool hovered = widget_hotspot(game, track, control_of(CONTROL_SEEK, -1), "replay.track");
    game->track = track;
    widget_gauge(game, track, (float)(now - replay->first_tick) / length_of(replay), FADED_INK, INK);
    paint_format(game->studio, coloured(lettering_light(game, 20, ALIGN_CENTRE), hovered ? GOLD : CREAM), track,
                 "%s / %s", numeral_of_time(tick_ms(hovered ? timeline_pointed_tick(game) : now) / MILLI_ONE).chars,
                 numeral_of_time(tick_ms(replay->last_tick) / MILLI_ONE).chars);
}

void timeline_draw(Game *game)
{
    const Layout *layout = &game->layout;
    const Snapshot *snapshot = game->snapshot;
    const ReplaySpan *replay = &game->options.replay;
    const Box bar =
        box_around((PixelPoint){box_centre(layout->field).x, box_bottom(layout->field) - scaled(layout, 32)},
                   scaled(layout, WIDTH), scaled(layout, HEIGHT));
    Box row = box_inset(bar, scaled(layout, GAP));
    widget_smoke(game, bar);
    draw_button(game, &row, 70, "replay.back", NULL, seek_to(replay, (int64_t)snapshot->tick - STEP_TICKS));
    draw_button(game, &row, 70, game->paused ? "replay.play" : "replay.pause", NULL,
                control_of(CONTROL_SWITCH, SWITCH_PAUSE));
    draw_button(game, &row, 70, "replay.forth", NULL, seek_to(replay, (int64_t)snapshot->tick + STEP_TICKS));
    const Phrase viewer = snapshot->viewer != GAIA ? game_player_name(game, snapshot->viewer)
                                                   : phrase_format("%s", game_text(game, "replay.observer"));
    draw_button(game, &row, 150, "replay.observer", viewer.chars,
                control_of(CONTROL_VIEWPOINT, (int32_t)((snapshot->viewer + 1U) % (snapshot->seat_count + 1U))));
    if (snapshot->viewer != GAIA && !snapshot->over && !snapshot->players[snapshot->viewer].defeated) {
        draw_button(game, &row, 120, "replay.take-over", NULL, control_of(CONTROL_TAKE_OVER, snapshot->viewer));
    }
    draw_track(game, row);
}
