// The part of gfx/render/stage.h that turns a snapshot into props.
#include "gfx/render/stage.h"

enum {
    // How far outside the view something's foot may be, in pixels of the picture, and still show in it.
    FIXED_REACH = 320,
    UNIT_REACH = 110,
    FADE_MS = 4000,
    PLANNED_ALPHA = 190,
    SHOT_HEIGHT = 22, // where a missile leaves and meets a unit, in pixels
    TOWER_SHOT_HEIGHT = 90,
    MIN_ARC_MILLI = 60,
    MAX_ARC_MILLI = 700
};

// Where the foot of something in view can be. Sprites rise from their foot, so there is more room below.
static Box reach_of_view(const Stage *stage, float reach)
{
    const Box view = camera_view(&stage->camera);
    return (Box){view.x - reach, view.y - reach / 2, view.width + 2 * reach, view.height + reach * 3 / 2};
}

// Completes and adds the prop, unless it is in the dark or has no frame yet.
static void add_prop(Stage *stage, Prop prop, Point at, LookId look, Pose pose)
{
    const uint8_t light = fog_light(&stage->fog, map_point(at));
    if (light == 0) {
        return;
    }
    prop.frame = frames_pose(&stage->studio->frames, look, pose);
    if (prop.frame == NULL) {
        return;
    }
    if (prop.tier == TIER_STANDING) {
        prop.tint = colour_times(prop.tint, colour_grey(light));
    }
    const SpriteBox shadow = prop.frame->sprite.shadow_box;
    const Box shadow_box = {prop.foot.x + (float)shadow.left, prop.foot.y + (float)shadow.top, (float)shadow.width,
                            (float)shadow.height};
    if (box_overlaps(stage->view, prop_box(&prop)) || box_overlaps(stage->view, shadow_box)) {
        props_add(&stage->props, &prop, at);
    }
}

static Sight sight_at(const Stage *stage, Point at)
{
    const int32_t last = stage->fog.sight.side - 1;
    return tile_layer_row(&stage->fog.sight,
                          clamp_i32(coord_tile(at.y), 0, last))[clamp_i32(coord_tile(at.x), 0, last)];
}

static void cast_things(Stage *stage)
{
    const Box reach = reach_of_view(stage, FIXED_REACH);
    for (uint32_t i = 0; i < stage->scenery.things.count; i++) {
        const Thing *thing = &stage->scenery.things.items[i];
        const ThingView *view = &thing->view;
        if (!box_contains(reach, thing->foot) || (view->exhausted && view->figure.unit_class != CLASS_TREE) ||
            sight_at(stage, view->at) == SIGHT_UNEXPLORED) {
            continue;
        }
        const LookId look = scenery_look(&stage->scenery, view->figure);
        const LookInfo *info = art_look(stage->studio->art, look);
        const uint8_t unit_class = view->figure.unit_class;
        const bool useful = !view->exhausted && unit_class != CLASS_SCENERY && unit_class != CLASS_CLIFF;
        const Prop prop = {.foot = thing->foot,
                           .entity = thing_entity(i),
                           .tint = WHITE,
                           .tier = info->flat || view->exhausted ? TIER_GROUND : TIER_STANDING,
                           .grip = useful ? GRIP_FIXED : GRIP_NONE,
                           .footprint = {1, 1}};
        add_prop(stage, prop, view->at, look, pose_of_thing(view, info, stage->moment));
    }
}

static bool is_wall(Figure figure)
{
    return figure.unit_class == CLASS_WALL || figure.unit_class == CLASS_GATE;
}

static void stamp_wall(Stage *stage, Figure figure, Point at)
{
    const int32_t side = stage->scenery.ground.side;
    const TileRect tiles = figure_tiles(figure, at);
    for (int32_t y = max_i32(tiles.y0, 0); y <= min_i32(tiles.y1, side - 1); y++) {
        for (int32_t x = max_i32(tiles.x0, 0); x <= min_i32(tiles.x1, side - 1); x++) {
            stage->wall_stamps[y * side + x] = stage->cast_count;
        }
    }
}

static WallJoins wall_joins(const Stage *stage, Point at)
{
    static const Tile NEIGHBOURS[] = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    const int32_t side = stage->scenery.ground.side;
    uint32_t joins = 0;
    for (uint32_t i = 0; i < COUNT_OF(NEIGHBOURS); i++) {
        const int32_t x = coord_tile(at.x) + NEIGHBOURS[i].x;
        const int32_t y = coord_tile(at.y) + NEIGHBOURS[i].y;
        if (x >= 0 && y >= 0 && x < side && y < side && stage->wall_stamps[y * side + x] == stage->cast_count) {
            joins |= 1U << i;
        }
    }
    return (WallJoins)joins;
}

// The rough cull: it ignores hills, but for leaving room for the highest.
static void gather_near_units(Stage *stage)
{
    Box reach = reach_of_view(stage, FIXED_REACH);
    reach.height += GROUND_MAX_ELEVATION * ELEVATION_PIXELS;
    stage->near.count = 0;
    for (uint32_t i = 0; i < stage->snapshot->units.count; i++) {
        const UnitView *unit = &stage->snapshot->units.items[i];
        if (unit->id != NO_ENTITY && unit->status != STATUS_INSIDE &&
            box_contains(reach, project(map_point(unit->at), 0))) {
            LIST_PUSH(&stage->near, unit);
            if (is_wall(unit->figure)) {
                stamp_wall(stage, unit->figure, unit->at);
            }
        }
    }
}

static void cast_building(Stage *stage, const UnitView *unit, Rgba tint)
{
    const LookId look = scenery_look(&stage->scenery, unit->figure);
    const LookInfo *info = art_look(stage->studio->art, look);
    Pose pose = pose_of_unit(unit, info, stage->moment);
    pose.joins = info->joins ? wall_joins(stage, unit->at) : 0;
    // By place, so that a preview, the building and its ghost all agree.
    pose.variant = (uint32_t)(coord_tile(unit->at.x) * 7 + coord_tile(unit->at.y) * 3 + coord_tile(unit->at.x) / 2);
    const bool real = unit->id != NO_ENTITY;
    if (real && info->treads && unit->status != STATUS_PLANNED) {
        scenery_tread(&stage->scenery, unit->at, unit->figure);
    }
    const bool flat = info->flat || unit->status == STATUS_PLANNED;
    const Grip grip = flat ? GRIP_GROUND : GRIP_FIXED;
    const Prop prop = {.foot = stage_project(stage, unit->at),
                       .entity = unit->id,
                       .tint = tint,
                       .owner = unit->owner,
                       .tier = flat ? TIER_GROUND : TIER_STANDING,
                       .grip = (uint8_t)(real ? grip : GRIP_NONE),
                       .footprint = {unit->figure.footprint[0], unit->figure.footprint[1]}};
    add_prop(stage, prop, unit->at, look, pose);
}

static void cast_units(Stage *stage)
{
    const Box reach = reach_of_view(stage, UNIT_REACH);
    for (uint32_t i = 0; i < stage->near.count; i++) {
        const UnitView *unit = stage->near.items[i];
        if (figure_is_fixed(unit->figure)) {
            const uint8_t alpha = unit->status == STATUS_PLANNED ? PLANNED_ALPHA : UINT8_MAX;
            cast_building(stage, unit, (Rgba){UINT8_MAX, UINT8_MAX, UINT8_MAX, alpha});
            continue;
        }
        const Point at = stage_unit_place(stage, unit);
        const Prop prop = {.foot = stage_project(stage, at),
                           .entity = unit->id,
                           .tint = WHITE,
                           .owner = unit->owner,
                           .tier = TIER_STANDING,
                           .grip = GRIP_UNIT};
        if (box_contains(reach, prop.foot)) {
            const LookId look = scenery_look(&stage->scenery, unit->figure);
            add_prop(stage, prop, at, look, pose_of_unit(unit, art_look(stage->studio->art, look), stage->moment));
        }
    }
}

static void cast_ghosts(Stage *stage)
{
    const Box reach = reach_of_view(stage, FIXED_REACH);
    for (uint32_t i = 0; i < stage->snapshot->ghosts.count; i++) {
        const GhostView *ghost = &stage->snapshot->ghosts.items[i];
        const UnitView remembered = {.at = ghost->at,
                                     .figure = ghost->figure,
                                     .owner = ghost->owner,
                                     .status = ghost->built < SHARE_FULL ? STATUS_RISING : STATUS_ACTIVE,
                                     .built = ghost->built,
                                     .fogged = true};
        if (box_contains(reach, stage_project(stage, ghost->at))) {
            cast_building(stage, &remembered, WHITE);
        }
    }
}

static void cast_remains(Stage *stage)
{
    const Box reach = reach_of_view(stage, FIXED_REACH);
    for (uint32_t i = 0; i < stage->scenery.remains.count; i++) {
        const Remains *remains = &stage->scenery.remains.items[i];
        const bool rubble = figure_is_fixed(remains->figure);
        const float age_ms = moment_since(stage->moment, remains->tick);
        const float left_ms = (float)(rubble ? RUBBLE_TICKS : CORPSE_TICKS) * TICK_MS - age_ms;
        if (left_ms <= 0) {
            continue;
        }
        const PixelPoint foot = stage_project(stage, remains->at);
        // An animal's carcass is still a unit, and is drawn as one.
        if (!box_contains(reach, foot) || snapshot_find(stage->snapshot, remains->entity) != NULL) {
            continue;
        }
        const LookId look = scenery_look(&stage->scenery, remains->figure);
        const Pose pose = pose_of_remains(remains->entity, remains->facing, art_look(stage->studio->art, look), age_ms);
        const Tier fallen = rubble ? TIER_GROUND : TIER_LYING;
        const Prop prop = {.foot = foot,
                           .entity = remains->entity,
                           .tint = colour_faded(WHITE, left_ms / FADE_MS),
                           .owner = remains->owner,
                           .tier = (uint8_t)(pose.animation == ANIMATION_DIE ? TIER_STANDING : fallen)};
        add_prop(stage, prop, remains->at, look, pose);
    }
}

static void cast_missile(Stage *stage, const MissileView *missile, Box reach)
{
    const float flight_ms = (float)max_u32(missile->land_tick - missile->launch_tick, 1) * TICK_MS;
    const float flown = clamp_float(moment_since(stage->moment, missile->launch_tick) / flight_ms, 0, 1);
    const Point path = point_subtract(missile->to, missile->from);
    const Point at = point_add(missile->from, (Point){(Coord)((float)path.x * flown), (Coord)((float)path.y * flown)});
    const PixelPoint foot = stage_project(stage, at);
    if (!box_contains(reach, foot) || sight_at(stage, at) != SIGHT_VISIBLE) {
        return;
    }
    const float arc = (float)clamp_i32(abs_i32(missile->arc), MIN_ARC_MILLI, MAX_ARC_MILLI) / MILLI_ONE;
    const float peak = arc * hypotf(map_point(path).x, map_point(path).y) * TILE_PIXELS_HIGH * 2 / 3;
    const float start = missile->from_building ? TOWER_SHOT_HEIGHT : SHOT_HEIGHT;
    const Prop prop = {.foot = foot,
                       .lift = start + (SHOT_HEIGHT / 2.0F - start) * flown + 4 * peak * flown * (1 - flown),
                       .tint = WHITE,
                       .owner = missile->owner,
                       .tier = TIER_STANDING};
    const Pose pose = {.animation = ANIMATION_WALK, .phase = flown * 0.999F, .facing = vector_angle(path)};
    add_prop(stage, prop, at, scenery_look(&stage->scenery, missile->figure), pose);
}

void stage_cast(Stage *stage)
{
    stage->cast_count++;
    stage->view = camera_view(&stage->camera);
    props_clear(&stage->props);
    gather_near_units(stage);
    cast_units(stage);
    cast_things(stage);
    cast_ghosts(stage);
    cast_remains(stage);
    const Box reach = reach_of_view(stage, FIXED_REACH);
    for (uint32_t i = 0; i < stage->snapshot->missiles.count; i++) {
        cast_missile(stage, &stage->snapshot->missiles.items[i], reach);
    }
}

void stage_add_previews(Stage *stage, Figure figure, const Point *sites, const Rgba *tints, uint32_t count)
{
    for (uint32_t i = 0; is_wall(figure) && i < count; i++) {
        stamp_wall(stage, figure, sites[i]);
    }
    for (uint32_t i = 0; i < count; i++) {
        const UnitView preview = {.at = sites[i], .figure = figure, .owner = stage->snapshot->viewer, .fogged = true};
        cast_building(stage, &preview, tints[i]);
    }
}
