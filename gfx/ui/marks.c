#include "gfx/ui/placing.h"
#include "gfx/ui/screen.h"
#include "gfx/ui/sites.h"
#include "gfx/ui/widgets.h"

enum {
    DOT_SPACING = 14, // along a line of orders, in pixels
    MAX_DOTS = 300,
    MOST_FULL_BARS = 100,
    RING_MARGIN = 12, // pixels of the picture, on top of the body's width
    UNIT_BAR_WIDTH = 30,
    BUILDING_BAR_WIDTH = 22 // for each tile
};

static PixelPoint on_screen(const Game *game, Point at)
{
    return camera_to_screen(&game->stage.camera, stage_project(&game->stage, at));
}

static Rgba pulsing_red(const Game *game)
{
    const float pulse = 0.5F + 0.5F * sinf((float)fmod(game->clock, 1) * 6.2832F);
    const uint8_t rest = (uint8_t)(50 + 60 * pulse);
    return (Rgba){255, rest, rest, 200};
}

void marks_add_previews(Game *game)
{
    const Figure figure = placing_figure(game);
    Point sites[MAX_SITES];
    Rgba tints[MAX_SITES];
    for (uint32_t i = 0; i < game->focus.site_count; i++) {
        const bool fits = placing_verdict(game, game->focus.sites[i]) == ACCEPTED;
        sites[i] = sites_snap(figure, game->focus.sites[i]);
        tints[i] = fits ? colour_faded(WHITE, 0.8F) : pulsing_red(game);
    }
    stage_add_previews(&game->stage, figure, sites, tints, game->focus.site_count);
}

static void draw_footprint(Game *game, Shape shape, Figure figure, Point at, Rgba colour)
{
    const float zoom = game->stage.camera.zoom;
    // A long gate is shown as a row of squares.
    const int32_t side = max_i32(min_i32(figure.footprint[0], figure.footprint[1]), 1);
    const TileRect tiles = figure_tiles(figure, at);
    for (int32_t y = tiles.y0; y <= tiles.y1; y += side) {
        for (int32_t x = tiles.x0; x <= tiles.x1; x += side) {
            const Point centre = {x * COORD_ONE + side * COORD_HALF, y * COORD_ONE + side * COORD_HALF};
            const float width = (float)side * TILE_PIXELS_WIDE * zoom;
            paint_shape(game->studio, shape, box_around(on_screen(game, centre), width, width / 2), colour);
        }
    }
}

static void draw_outline(Game *game, Entity entity, Rgba colour)
{
    const Stage *stage = &game->stage;
    const UnitView *unit = snapshot_find(game->snapshot, entity);
    if (entity_is_thing(entity)) {
        const ThingView *thing = &stage->scenery.things.items[thing_index(entity)].view;
        draw_footprint(game, SHAPE_DIAMOND_EDGE, thing->figure, thing->at, colour);
    } else if (unit != NULL && figure_is_building(unit->figure)) {
        draw_footprint(game, SHAPE_DIAMOND_EDGE, unit->figure, unit->at, colour);
    } else if (unit != NULL) {
        const float width = ((float)max_i32(unit->figure.radius, 6) * 4 + RING_MARGIN) * stage->camera.zoom;
        const Box box = box_around(on_screen(game, stage_unit_place(stage, unit)), width, width / 2);
        if (box_overlaps(box, stage->camera.viewport)) {
            paint_shape(game->studio, SHAPE_RING, box, colour);
        }
    }
}

static void draw_dotted_line(Game *game, Point from, Point to, Rgba colour)
{
    const PixelPoint a = on_screen(game, from);
    const PixelPoint b = on_screen(game, to);
    const float dot = fmaxf(scaled(&game->layout, 4), 3);
    const int32_t count = min_i32((int32_t)(hypotf(b.x - a.x, b.y - a.y) / DOT_SPACING), MAX_DOTS);
    for (int32_t i = 1; i < count; i++) {
        const float along = (float)i / (float)count;
        const PixelPoint at = {a.x + (b.x - a.x) * along, a.y + (b.y - a.y) * along};
        paint_shape(game->studio, SHAPE_DISC, box_around(at, dot, dot), colour_faded(colour, 0.75F));
    }
    paint_shape(game->studio, SHAPE_RING, box_around(b, 5 * dot, 2.5F * dot), colour);
}

static Rgba order_colour(OrderKind order)
{
    const uint32_t warlike = 1U << ORDER_ATTACK | 1U << ORDER_ATTACK_MOVE | 1U << ORDER_ATTACK_GROUND |
                             1U << ORDER_PATROL | 1U << ORDER_CONVERT;
    return order == ORDER_MOVE ? CREAM : ((warlike >> order) & 1U) != 0 ? ALARM : GOLD;
}

static void draw_ranges(Game *game)
{
    const Members *members = &game->selection.members;
    game->ranges.count = 0;
    for (uint32_t i = 0; game_prefers(game, PREFER_RANGE_RINGS) != 0 && i < members->count; i++) {
        const UnitView *unit = snapshot_find(game->snapshot, members->items[i]);
        if (unit != NULL && unit->reach > 0 && !figure_has(unit->figure, TRAIT_WORKER)) {
            LIST_PUSH(&game->ranges, (Circle){map_point(stage_unit_place(&game->stage, unit)), (float)unit->reach / 4});
        }
    }
    const Offer *offer = &game->placing;
    if (game->focus.site_count == 1 && offer->ratings.range.total > 0 && offer->ratings.attack.total > 0) {
        LIST_PUSH(&game->ranges, (Circle){map_point(game->focus.sites[0]),
                                          (float)offer->ratings.range.total + (float)offer->figure.footprint[0] / 2});
    }
    if (game->ranges.count > 0) {
        stage_draw_rings(&game->stage, game->ranges.items, game->ranges.count, colour_faded(WHITE, 0.45F));
    }
}

static void draw_flares(Game *game)
{
    for (const Beacon *flare = game->notices.flares; flare < game->notices.flares + MAX_BEACONS; flare++) {
        if (flare->left > 0) {
            const PixelPoint at = on_screen(game, flare->at);
            const float side = scaled(&game->layout, 48);
            const float width = 8 * whole(4 + 12 * (1 - fmodf(flare->left, 1)));
            paint_shape(game->studio, SHAPE_RING, box_around(at, width, width / 2),
                        colour_faded(player_light(game, flare->owner), 2 * fmodf(flare->left, 1)));
            widget_named_icon(game, "flare", (Box){at.x - whole(side / 2), at.y - side, side, side},
                              colour_faded(WHITE, flare->left));
        }
    }
}

static void draw_plans(Game *game)
{
    const Inspection *inspection = &game->snapshot->inspection;
    const UnitView *leader = snapshot_find(game->snapshot, inspection->entity);
    if (leader == NULL) {
        return;
    }
    Point from = stage_unit_place(&game->stage, leader);
    if (inspection->has_rally) {
        draw_dotted_line(game, from, inspection->rally_at, CREAM);
    }
    for (uint32_t i = 0; (inspection->stop_count > 1 || game_shift(game)) && i < inspection->stop_count; i++) {
        draw_dotted_line(game, from, inspection->stops[i], order_colour(inspection->stop_orders[i]));
        from = inspection->stops[i];
    }
}

static void draw_flash(Game *game)
{
    const Flash *flash = &game->flash;
    if (flash->left <= 0) {
        return;
    }
    if (flash->target != NO_ENTITY) {
        draw_outline(game, flash->target, colour_faded(flash->colour, fmodf(flash->left, 0.3F) > 0.1F ? 1 : 0.2F));
        return;
    }
    const float width = 4 * whole(2 + 11 * flash->left * game->layout.scale);
    const PixelPoint at = on_screen(game, flash->at);
    paint_shape(game->studio, SHAPE_RING, box_around(at, width, width / 2),
                colour_faded(flash->colour, 3 * flash->left));
    paint_shape(game->studio, SHAPE_GLOW, box_around(at, width, width / 2), colour_faded(flash->colour, flash->left));
}

// What the pointer is on, when it is free to choose.
static Entity hovered(const Game *game)
{
    const Pointer *pointer = &game->pointer;
    const bool free = pointer->inside && pointer->drag == DRAG_NONE && game->aim.kind != CONTROL_PLACE &&
                      game->menu.dialog == DIALOG_NONE && box_contains(game->layout.field, pointer->at);
    return free ? stage_entity_at(&game->stage, pointer->at) : NO_ENTITY;
}

void marks_draw_under(Game *game)
{
    game->hovered = hovered(game);
    draw_ranges(game);
    draw_outline(game, game->hovered, colour_faded(WHITE, 0.4F));
    for (uint32_t i = 0; i < game->subgroups.members.count; i++) {
        draw_outline(game, game->subgroups.members.items[i], colour_faded(GOLD, 0.5F));
    }
    for (uint32_t i = 0; i < game->selection.members.count; i++) {
        draw_outline(game, game->selection.members.items[i], WHITE);
    }
    for (uint32_t i = 0; i < game->focus.site_count; i++) {
        const Point site = game->focus.sites[i];
        const Rgba colour = placing_verdict(game, site) == ACCEPTED ? WHITE : pulsing_red(game);
        const Figure figure = placing_figure(game);
        draw_footprint(game, SHAPE_DIAMOND, figure, sites_snap(figure, site), colour_faded(colour, 0.25F));
        draw_footprint(game, SHAPE_DIAMOND_EDGE, figure, sites_snap(figure, site), colour);
    }
    draw_plans(game);
    draw_flash(game);
}

static void draw_health(Game *game, Entity entity)
{
    Stage *stage = &game->stage;
    const UnitView *unit = snapshot_find(game->snapshot, entity);
    if (unit == NULL || unit->status == STATUS_CARCASS || unit->status == STATUS_PLANNED || unit->fogged) {
        return;
    }
    const float zoom = stage->camera.zoom;
    const LookInfo *look = art_look(game->studio->art, scenery_look(&stage->scenery, unit->figure));
    const bool fixed = figure_is_fixed(unit->figure);
    const float width = fixed ? (float)(unit->figure.footprint[0] + 1) * BUILDING_BAR_WIDTH : UNIT_BAR_WIDTH;
    PixelPoint at = on_screen(game, stage_unit_place(stage, unit));
    at.y -= ((float)look->height * (unit->status == STATUS_RISING ? 0.6F : 1) + 8) * zoom;
    const Box box = box_around(at, width * zoom + 2, clamp_float(5 * zoom, 3, 8));
    if (box_overlaps(box, stage->camera.viewport)) {
        widget_gauge(game, box, (float)unit->health / SHARE_FULL, GOOD, BAD);
    }
}

void marks_draw_over(Game *game)
{
    draw_health(game, game->hovered);
    for (uint32_t i = 0; i < game->selection.members.count; i++) {
        // Full bars over a whole host would hide it.
        const UnitView *unit = snapshot_find(game->snapshot, game->selection.members.items[i]);
        if (unit != NULL && (unit->health < SHARE_FULL || game->selection.members.count <= MOST_FULL_BARS)) {
            draw_health(game, unit->id);
        }
    }
    const Inspection *inspection = &game->snapshot->inspection;
    const float side = scaled(&game->layout, 42);
    if (inspection->has_rally) {
        const PixelPoint foot = on_screen(game, inspection->rally_at);
        widget_named_icon(game, "rally", (Box){foot.x - whole(side / 3), foot.y - side, side, side}, WHITE);
    }
    draw_flares(game);
    const Pointer *pointer = &game->pointer;
    if (pointer->drag == DRAG_BOX) {
        const Box box = box_between(camera_to_screen(&game->stage.camera, pointer->anchor), pointer->at);
        paint_fill(game->studio, box, colour_faded(WHITE, 0.08F));
        paint_outline(game->studio, box, game->layout.scale, WHITE);
    }
}
