#include "gfx/ui/game.h"

#include "gfx/ui/controls.h"
#include "gfx/ui/keeping.h"
#include "gfx/ui/menus/menu.h"
#include "gfx/ui/news.h"
#include "gfx/ui/placing.h"
#include "gfx/ui/tutor.h"

#include <string.h>

enum {
    HOST_POPULATION = 2000,
    LARGE_WINDOW_HEIGHT = 1350,
    END_DELAY_TICKS = TICKS_FROM_MS(1500), // time to see the last blow before the verdict covers it
    LONGEST_AFTERMATH_TICKS = TICKS_FROM_MS(10000)
};

// Where a scenario puts the view, or the seat's largest building, or else one of its units.
static Point find_home(const Snapshot *snapshot, PlayerId seat)
{
    if (snapshot->story.has_view && snapshot->tick == 0) {
        return snapshot->story.view;
    }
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

static float suitable_zoom(const Game *game)
{
    const bool leads_a_host = game->snapshot->players[game->snapshot->viewer].population >= HOST_POPULATION;
    const bool large_window = game->layout.window.height >= LARGE_WINDOW_HEIGHT;
    return leads_a_host ? (large_window ? 0.5F : MIN_ZOOM) : large_window ? 1.5F : 1;
}

static void lay_out(Game *game)
{
    game->layout = shell_layout(game->shell);
    game->stage.camera.viewport = game->options.backdrop ? game->layout.window : game->layout.field;
}

void game_init(Game *game, Shell *shell, Match *match, const FrameMeter *meter, GameOptions options)
{
    const Showing *showing = match_showing(match);
    *game = (Game){.shell = shell,
                   .studio = &shell->studio,
                   .match = match,
                   .options = options,
                   .meter = meter,
                   .showing = showing,
                   .snapshot = &showing->snapshot,
                   .speed = options.speed,
                   .loading = true,
                   .shows_scores = showing->snapshot.viewer == GAIA,
                   .spawn = {.other = showing->snapshot.viewer, .amount = 1},
                   .handover = {.tick = TICK_NEVER, .seat = showing->snapshot.viewer},
                   .autosaved_tick = showing->snapshot.tick,
                   .saved_tick = showing->snapshot.tick};
    game->menu = (Menu){.dialog = menu_root(game), .awaited_hotkey = NO_HOTKEY};
    studio_adopt_rules(game->studio, options.rules);
    audio_set_match(shell->audio, options.rules);
    stage_init(&game->stage, game->studio, game->snapshot);
    notices_init(&game->notices, game->snapshot, options.log);
    lay_out(game);
    tutor_begin(game);
    game->stage.camera.zoom = options.zoom > 0 ? options.zoom : suitable_zoom(game);
    game_look_at(game, options.has_look ? world_point(options.look) : find_home(game->snapshot, game_shown_seat(game)));
    if (options.handover.given) {
        game->stage.camera = options.handover.camera;
        game->speed = options.handover.speed;
        game->paused = options.handover.paused;
    }
    narrator_begin(game);
    if (shell->complaint.message[0] != '\0') {
        notices_say(&game->notices, ALARM, shell->complaint.message)->left = COMPLAINT_SECONDS;
        shell->complaint = (Error){""};
    }
}

void game_free(Game *game)
{
    if (game->shows_overlay) {
        trace_stop(jobs_trace(game->studio->jobs));
    }
    audio_set_match(game->shell->audio, NULL);
    stage_free(&game->stage);
    minimap_free(&game->minimap);
    selection_free(&game->selection);
    subgroups_free(&game->subgroups);
    menu_free(&game->menu);
    narrator_free(&game->narrator);
    LIST_FREE(&game->ranges);
    LIST_FREE(&game->hotspots);
}

static void watch_for_end(Game *game, float seconds)
{
    const Snapshot *snapshot = game->snapshot;
    const PlayerView *own = &snapshot->players[snapshot->viewer];
    if (!(snapshot->over || own->defeated) || game->options.backdrop) {
        return;
    }
    if (snapshot->over && !game->outcome_noted) {
        game->outcome_noted = true;
        narrator_finish(game);
    }
    game->over_ticks = fminf(game->over_ticks + seconds * MILLI_ONE / TICK_MS, LONGEST_AFTERMATH_TICKS);
    if (!game->end_shown && (game->over_ticks >= END_DELAY_TICKS || game->loading)) {
        game->end_shown = true;
        notices_log(&game->notices, "end: %s", verdict_name(snapshot));
        audio_cue(game->shell->audio, own->winner || snapshot->viewer == GAIA ? AUDIO_VICTORY : AUDIO_DEFEAT);
        menu_close_all(game);
        menu_open(game, DIALOG_END);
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
    const bool needs_units = game->aim.kind != CONTROL_AIM || command_names_units(game->aim.command);
    if (selection->leader == NO_ENTITY && needs_units) {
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
    notices_age(&game->notices, seconds);
    if (!game->options.backdrop) {
        news_tell(game);
        narrator_update(game, seconds);
    }
    audio_update(game->shell->audio, game->snapshot, camera_view(&game->stage.camera));
    drop_the_gone(game);
    keeping_update(game);
    company_update(game);
    if (match_has_jumped(game->match) && game->exit == EXIT_NOT_YET) {
        game->exit = EXIT_TO_SAME;
    }
}

void game_send_focus(Game *game)
{
    Focus focus = {.serial = game->focus.serial, .inspected = game->selection.leader, .placing = NO_ID};
    if (game_is_placing(game)) {
        focus.placing = game->placing.subject;
        focus.direction = game->direction;
        focus.site_count = placing_sites(game, focus.sites);
    }
    if (focus.inspected != game->focus.inspected || focus.placing != game->focus.placing ||
        focus.direction != game->focus.direction || focus.site_count != game->focus.site_count ||
        memcmp(focus.sites, game->focus.sites, sizeof focus.sites) != 0) {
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
    const bool in_dialog = menu_pauses(game) && !game->options.backdrop && game->options.liaison == NULL;
    match_set_pace(game->match, game->speed, game->loading || game->paused || game->frozen || in_dialog);
}

void game_selected(Game *game)
{
    Selection *selection = &game->selection;
    selection_settle(selection, game->snapshot);
    subgroups_clear(&game->subgroups);
    controls_cancel(game);
    const UnitView *leader = snapshot_find(game->snapshot, selection->leader);
    if (leader != NULL) {
        audio_cue_unit(game->shell->audio, AUDIO_SELECT, leader->figure);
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

bool game_is_playing(const Game *game)
{
    const Snapshot *snapshot = game->snapshot;
    return snapshot->viewer != GAIA && !game->options.replay.watched && !snapshot->over &&
           !snapshot->players[snapshot->viewer].defeated;
}

bool game_commands_selection(const Game *game)
{
    const UnitView *leader = snapshot_find(game->snapshot, game->selection.leader);
    return game_is_playing(game) && leader != NULL && leader->owner == game->snapshot->viewer &&
           leader->status != STATUS_CARCASS;
}

const char *game_figure_name(const Game *game, Figure figure)
{
    return shell_unit_name(game->shell, game->options.rules, figure.shown_as);
}

const char *game_offer_name(const Game *game, const Offer *offer)
{
    return offer->kind == OFFER_TECH ? shell_tech_name(game->shell, game->options.rules, offer->subject)
                                     : game_figure_name(game, offer->figure);
}

const char *game_seat_title(const Game *game, PlayerId seat)
{
    const StoryView *story = &game->snapshot->story;
    const char *name = story_text(story, story->briefing.seat_names[seat]);
    return name[0] != '\0' ? name : shell_civ_name(game->shell, game->options.rules, game->snapshot->players[seat].civ);
}

Phrase game_player_name(const Game *game, PlayerId seat)
{
    const char *title = game_seat_title(game, seat);
    const Guest *guest = seat != GAIA ? company_guest_at(&game->company, seat) : NULL;
    return phrase_format("%s", guest != NULL ? GAME_TEXT(game, "player.guest", NUMBER(seat), guest->name, title)
                                             : GAME_TEXT(game, "player.name", NUMBER(seat), title));
}
