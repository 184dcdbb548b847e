#include "gfx/ui/placing.h"

#include "gfx/ui/controls.h"
#include "gfx/ui/news.h"
#include "gfx/ui/sites.h"

enum {
    GATE_TURNS = 4
};

void placing_begin(Game *game, Control control)
{
    const Inspection *leader = &game->snapshot->inspection;
    const int64_t *stock = game->snapshot->players[game->snapshot->viewer].stock;
    for (const Offer *offer = leader->offers; offer < leader->offers + leader->offer_count; offer++) {
        if (offer->subject != control.subject) {
            continue;
        }
        for (uint32_t i = 0; i < STOCK_COUNT; i++) {
            if (stock[i] < offer->price[i]) {
                news_refuse(game, (Refusal)(REFUSED_FOOD + i));
                return;
            }
        }
        game->aim = control;
        game->placing = *offer;
        game->direction = 0;
    }
}

void placing_turn(Game *game)
{
    if (game_is_placing(game) && game->placing.figure.unit_class == CLASS_GATE) {
        game->direction = (game->direction + 1) % (GATE_TURNS + 1);
        notices_say(&game->notices, CREAM,
                    game_text(game, game->direction == 0 ? "notice.gate-follows" : "notice.gate-turned"));
    }
}

Figure placing_figure(const Game *game)
{
    const Snapshot *snapshot = game->snapshot;
    const bool answered = snapshot->focus.placing == game->placing.subject && snapshot->placing.traits != 0;
    return answered ? snapshot->placing : game->placing.figure;
}

// The viewer's building under the pointer, if what is being placed is to go round it.
static const UnitView *ring_centre(const Game *game)
{
    const UnitView *unit = snapshot_find(game->snapshot, stage_entity_at(&game->stage, game->pointer.at));
    if (game->aim.kind != CONTROL_RING || unit == NULL || unit->owner != game->snapshot->viewer) {
        return NULL;
    }
    const bool suits = game->placing.figure.unit_class == CLASS_WALL
                           ? !figure_has(unit->figure, TRAIT_FARM | TRAIT_GATE) && unit->figure.unit_class != CLASS_WALL
                           : figure_has(unit->figure, TRAIT_DROP_SITE);
    return suits && figure_is_building(unit->figure) ? unit : NULL;
}

// Where the drag began and where it is now.
static void wall_ends(const Game *game, Point *from, Point *to)
{
    const Stage *stage = &game->stage;
    *from = stage_ground_at(stage, camera_to_screen(&stage->camera, game->pointer.anchor));
    *to = stage_ground_at(stage, game->pointer.at);
}

uint32_t placing_sites(const Game *game, Point *sites)
{
    Point from;
    Point at;
    wall_ends(game, &from, &at);
    if (game->pointer.drag == DRAG_WALL) {
        return wall_line(point_tile(from), point_tile(at), sites);
    }
    if (!box_contains(game->layout.field, game->pointer.at)) {
        return 0;
    }
    if (game->aim.kind == CONTROL_RING) {
        const UnitView *centre = ring_centre(game);
        return centre != NULL ? sites_ring(figure_tiles(centre->figure, centre->at),
                                           max_i32(game->placing.figure.footprint[0], 1), sites)
                              : 0;
    }
    // A gate turns to suit the tile, and its snapping depends on how it is turned: so it is asked about by the tile.
    sites[0] = game->placing.figure.unit_class == CLASS_GATE ? tile_centre(point_tile(at))
                                                             : sites_snap(game->placing.figure, at);
    return 1;
}

// Where the snapshot answers for that site, or -1.
static int32_t find_answer(const Game *game, Point site)
{
    const Focus *asked = &game->snapshot->focus;
    for (uint32_t i = 0; asked->placing == game->placing.subject && i < asked->site_count; i++) {
        if (asked->sites[i].x == site.x && asked->sites[i].y == site.y) {
            return (int32_t)i;
        }
    }
    return -1;
}

Refusal placing_verdict(const Game *game, Point site)
{
    const Snapshot *snapshot = game->snapshot;
    const int32_t answer = find_answer(game, site);
    if (answer >= 0) {
        return (Refusal)snapshot->verdicts[answer];
    }
    return snapshot->focus.site_count > 0 ? (Refusal)snapshot->verdicts[snapshot->focus.site_count - 1] : ACCEPTED;
}

// Leaves out those that are known to be refused, and says why if that is all of them.
static uint32_t open_sites(Game *game, Point *sites)
{
    const uint32_t count = placing_sites(game, sites);
    Refusal refusal = ACCEPTED;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        // A site with no answer yet is left for the simulation to refuse.
        refusal = find_answer(game, sites[i]) >= 0 ? placing_verdict(game, sites[i]) : ACCEPTED;
        sites[kept] = sites[i];
        kept += refusal == ACCEPTED;
    }
    if (kept == 0 && refusal != ACCEPTED) {
        news_refuse(game, refusal);
    }
    return kept;
}

// A farm takes one farmer, so the builders are dealt out among the sites.
static void share_out(Game *game, Command command, const Point *sites, uint32_t count)
{
    const Members *members = &game->selection.members;
    Members crew = {0};
    for (uint32_t site = 0; site < count; site++) {
        crew.count = 0;
        for (uint32_t i = site % members->count; i < members->count; i += count) {
            LIST_PUSH(&crew, members->items[i]);
        }
        command.at = sites[site];
        command.queued |= site >= members->count;
        match_command(game->match, command, crew.items, crew.count);
        game->has_unsaved_orders = true;
    }
    LIST_FREE(&crew);
}

static void place(Game *game)
{
    Point sites[MAX_SITES] = {0};
    const uint32_t count = game_commands_selection(game) ? open_sites(game, sites) : 0;
    Command command = {
        .kind = COMMAND_BUILD, .subject = game->placing.subject, .amount = game->direction, .queued = game_shift(game)};
    if (count == 0) {
        return;
    }
    if (game->pointer.drag == DRAG_WALL) {
        command.kind = COMMAND_WALL;
        wall_ends(game, &command.at, &command.to);
        controls_command(game, command);
    } else if (count > 1 && figure_has(game->placing.figure, TRAIT_FARM)) {
        share_out(game, command, sites, count);
    } else {
        for (uint32_t i = 0; i < count; i++, command.queued = true) {
            command.at = sites[i];
            controls_command(game, command);
        }
    }
    audio_cue_unit(game->shell->audio, AUDIO_ORDER, game->snapshot->inspection.figure);
    controls_finish_aim(game);
}

void placing_press(Game *game)
{
    if (game->aim.kind == CONTROL_PLACE && game->placing.figure.unit_class == CLASS_WALL) {
        game->pointer.drag = DRAG_WALL;
    } else {
        place(game);
    }
}

void placing_release(Game *game)
{
    if (game_is_placing(game)) {
        place(game);
    }
}
