#include "gfx/ui/placing.h"

#include "gfx/ui/controls.h"

static Coord snap(Coord centre, int32_t tiles)
{
    const Coord half = tiles * COORD_HALF;
    return coord_tile(centre - half + COORD_HALF) * COORD_ONE + half;
}

static int32_t sign(int32_t value)
{
    return (value > 0) - (value < 0);
}

uint32_t placing_wall_line(Tile from, Tile to, Point *sites)
{
    uint32_t count = 0;
    sites[count++] = tile_centre(from);
    while (!tile_equal(from, to) && count < MAX_SITES) {
        from = tile_make(from.x + sign(to.x - from.x), from.y + sign(to.y - from.y));
        sites[count++] = tile_centre(from);
    }
    return count;
}

uint32_t placing_sites(const Game *game, Point *sites)
{
    const Stage *stage = &game->stage;
    const Point at = stage_ground_at(stage, game->pointer.at);
    if (game->pointer.drag == DRAG_WALL) {
        const Point from = stage_ground_at(stage, camera_to_screen(&stage->camera, game->pointer.anchor));
        return placing_wall_line(point_tile(from), point_tile(at), sites);
    }
    const uint8_t *footprint = game->placing.figure.footprint;
    sites[0] = (Point){snap(at.x, footprint[0]), snap(at.y, footprint[1])};
    return box_contains(game->layout.field, game->pointer.at) ? 1 : 0;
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

static void place(Game *game)
{
    Point sites[MAX_SITES];
    const uint32_t count = placing_sites(game, sites);
    Command command = {.kind = COMMAND_BUILD, .subject = game->placing.subject, .queued = game_shift(game)};
    Refusal refusal = ACCEPTED;
    uint32_t placed = 0;
    for (uint32_t i = 0; i < count; i++) {
        // A site with no answer yet is left for the simulation to refuse.
        refusal = find_answer(game, sites[i]) >= 0 ? placing_verdict(game, sites[i]) : ACCEPTED;
        if (refusal == ACCEPTED) {
            command.at = sites[i];
            controls_command(game, command);
            command.queued = true;
            placed++;
        }
    }
    if (placed == 0 && refusal != ACCEPTED) {
        notices_say(&game->notices, ALARM, "%s", refusal_text(refusal));
    } else if (!game_shift(game)) {
        controls_cancel(game);
    }
}

void placing_press(Game *game)
{
    if (game->placing.figure.unit_class == CLASS_WALL) {
        game->pointer.drag = DRAG_WALL;
    } else {
        place(game);
    }
}

void placing_release(Game *game)
{
    if (game->aim.kind == CONTROL_PLACE) {
        place(game);
    }
}
