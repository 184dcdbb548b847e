#include "gfx/ui/game.h"

#include "gfx/ui/controls.h"
#include "gfx/ui/placing.h"

#include <string.h>

enum {
    END_DELAY_TICKS = TICKS_FROM_MS(1500), // time to see the last blow before the verdict covers it
    LONGEST_AFTERMATH_TICKS = TICKS_FROM_MS(10000)
};

// The seat's largest building, or else one of its units.
static Point find_home(const Snapshot *snapshot, PlayerId seat)
{
    const Coord middle = snapshot->terrain.side * COORD_HALF;
    Point home = {middle, middle};
    int32_t best = 0;
    for (uint32_t i = 0; i < snapshot->units.count; i++) {
        const UnitView *unit = &snapshot->units.items[i];
        if (unit->id != NO_ENTITY && unit->owner == seat) {
            const int32_t worth = 1 + unit->figure.footprint[0] * (figure_has(unit->figure, TRAIT_DROP_SITE) ? 2 : 1);
            home = worth > best ? unit->at : home;
            best = max_i32(best, worth);
        }
    }
    return home;
}

static void lay_out(Game *game)
{
    game->layout = layout_for_window(game->studio->display.width, game->studio->display.height);
    game->stage.camera.viewport = game->options.backdrop ? game->layout.window : game->layout.field;
}

void game_init(Game *game, Studio *studio, Match *match, const FrameMeter *meter, GameOptions options)
{
    const Showing *showing = match_showing(match);
    *game = (Game){.studio = studio,
                   .match = match,
                   .options = options,
                   .meter = meter,
                   .showing = showing,
                   .snapshot = &showing->snapshot,
                   .speed = options.speed,
                   .loading = true,
                   .shows_scores = showing->snapshot.viewer == GAIA,
                   .dialog = options.backdrop ? DIALOG_TITLE : DIALOG_NONE};
    stage_init(&game->stage, studio, game->snapshot);
    notices_init(&game->notices, game->snapshot, options.backdrop ? NULL : options.log);
    lay_out(game);
    const float suitable_zoom = game->layout.scale >= 1.5F ? 1.5F : 1;
    game->stage.camera.zoom = options.zoom > 0 ? options.zoom : suitable_zoom;
    game_look_at(game, options.has_look ? world_point(options.look) : find_home(game->snapshot, game_shown_seat(game)));
    if (options.complaint != NULL) {
        notices_say(&game->notices, ALARM, "%s", options.complaint);
    }
}

void game_free(Game *game)
{
    if (game->shows_overlay) {
        trace_stop(jobs_trace(game->studio->jobs));
    }
    stage_free(&game->stage);
    minimap_free(&game->minimap);
    selection_free(&game->selection);
    save_list_free(&game->saves);
    LIST_FREE(&game->hotspots);
}

static void finish_saving(Game *game)
{
    ByteWriter contents;
    if (!game->saving || !match_poll_save(game->match, &contents)) {
        return;
    }
    Error error;
    char *path = save_folder_write(game->options.title, &contents, &error);
    if (path != NULL) {
        notices_say(&game->notices, CREAM, "Saved as %s", path);
    } else {
        notices_say(&game->notices, ALARM, "Not saved: %s", error.message);
    }
    memory_free(path);
    writer_free(&contents);
    game->saving = false;
}

static void watch_for_end(Game *game, float seconds)
{
    const Snapshot *snapshot = game->snapshot;
    const PlayerView *own = &snapshot->players[snapshot->viewer];
    if (!(snapshot->over || own->defeated) || game->options.backdrop) {
        return;
    }
    game->over_ticks = fminf(game->over_ticks + seconds * MILLI_ONE / TICK_MS, LONGEST_AFTERMATH_TICKS);
    if (!game->end_shown && (game->over_ticks >= END_DELAY_TICKS || game->loading)) {
        game->end_shown = true;
        notices_log(&game->notices, "end: %s", snapshot->viewer == GAIA ? "over" : own->winner ? "victory" : "defeat");
        controls_perform(game, (Control){.kind = CONTROL_DIALOG, .subject = DIALOG_END});
    }
}

static void drop_the_gone(Game *game)
{
    Selection *selection = &game->selection;
    const Entity leader = selection->leader;
    if (entity_is_thing(leader) && game->stage.scenery.things.items[thing_index(leader)].view.exhausted) {
        selection_clear(selection);
    }
    selection_settle(selection, game->snapshot);
    if (selection->leader == NO_ENTITY) {
        controls_cancel(game);
    }
}

void game_update(Game *game, float seconds)
{
    game->clock += seconds;
    game->flash.left -= seconds;
    game->showing = match_showing(game->match);
    game->snapshot = &game->showing->snapshot;
    lay_out(game);
    watch_for_end(game, seconds);
    const float blend = game->snapshot->over ? 1 + game->over_ticks : showing_blend(game->showing, jobs_now_ns());
    stage_update(&game->stage, game->snapshot, blend, seconds);
    notices_update(&game->notices, game->snapshot, game->options.rules, seconds);
    drop_the_gone(game);
    finish_saving(game);
}

void game_send_focus(Game *game)
{
    Focus focus = {.serial = game->focus.serial, .inspected = game->selection.leader, .placing = NO_ID};
    if (game->aim.kind == CONTROL_PLACE) {
        focus.placing = game->placing.subject;
        focus.site_count = placing_sites(game, focus.sites);
    }
    if (focus.inspected != game->focus.inspected || focus.placing != game->focus.placing ||
        focus.site_count != game->focus.site_count || memcmp(focus.sites, game->focus.sites, sizeof focus.sites) != 0) {
        focus.serial++;
        game->focus = focus;
        match_set_focus(game->match, &focus);
    }
}

bool game_knows_leader(const Game *game)
{
    return game->snapshot->focus.inspected == game->selection.leader;
}

void game_send_pace(Game *game)
{
    const bool in_dialog = game->dialog != DIALOG_NONE && !game->options.backdrop;
    match_set_pace(game->match, game->speed, game->loading || game->paused || game->frozen || in_dialog);
}

void game_selected(Game *game)
{
    Selection *selection = &game->selection;
    selection_settle(selection, game->snapshot);
    controls_cancel(game);
    const UnitView *leader = snapshot_find(game->snapshot, selection->leader);
    if (leader != NULL) {
        notices_log(&game->notices, "selected: %u %s", selection->members.count,
                    game_figure_name(game, leader->figure));
    }
}

void game_look_at(Game *game, Point at)
{
    game->stage.camera.centre = stage_project(&game->stage, at);
}

PlayerId game_shown_seat(const Game *game)
{
    const PlayerId owner = game->snapshot->inspection.owner;
    return game->snapshot->viewer != GAIA ? game->snapshot->viewer : owner != GAIA ? owner : 1;
}

bool game_commands_selection(const Game *game)
{
    const Snapshot *snapshot = game->snapshot;
    const UnitView *leader = snapshot_find(snapshot, game->selection.leader);
    return leader != NULL && leader->owner == snapshot->viewer && snapshot->viewer != GAIA && !snapshot->over &&
           leader->status != STATUS_CARCASS && !snapshot->players[snapshot->viewer].defeated;
}

const char *game_figure_name(const Game *game, Figure figure)
{
    return game->options.rules->unit_names[figure.shown_as].shown;
}
