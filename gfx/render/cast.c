// The part of gfx/render/stage.h that turns a snapshot into props.
#include "gfx/render/effects.h"

enum {
    // How far outside the view something's foot may be, in pixels of the picture, and still show in it.
    FIXED_REACH = 420,
    UNIT_REACH = 170,
    GATE_TILES = 4,
    COLLAPSE_MS = 700,
    GREYING_MS = 18000,
    FADE_MS = 4000,
    PLANNED_ALPHA = 190,
    MISSILE_SHADOW = 90,
    SHOT_HEIGHT = 22, // where a missile leaves and meets a unit, in pixels
    TOWER_SHOT_HEIGHT = 90,
    MIN_ARC_MILLI = 60,
    MAX_ARC_MILLI = 700
};

#define LAMP_POOL ((Rgba){255, 150, 60, 84})

// Where the foot of something in view can be. Sprites rise from their foot, so there is more room below.
static Box reach_of_view(const Stage *stage, float reach)
{
    const Box view = camera_view(&stage->camera);
    return (Box){view.x - reach, view.y - reach / 2, view.width + 2 * reach, view.height + reach * 3 / 2};
}

static Frame *choose_frame(Stage *stage, const Prop *prop, LookId look, Pose pose)
{
    if (prop->grip == GRIP_NONE || entity_is_thing(prop->entity)) {
        return frames_pose(&stage->studio->frames, look, pose, NULL);
    }
    while (stage->likenesses.count <= entity_id(prop->entity)) {
        LIST_PUSH(&stage->likenesses, (Likeness){NO_ENTITY, NULL});
    }
    Likeness *last = &stage->likenesses.items[entity_id(prop->entity)];
    Frame *frame = frames_pose(&stage->studio->frames, look, pose, last->entity == prop->entity ? last->frame : NULL);
    *last = (Likeness){prop->entity, frame};
    return frame;
}

// Gives the prop its frame and its light. False when it is in the dark, out of view or has no frame yet.
static bool complete_prop(Stage *stage, Prop *prop, Point at, LookId look, Pose pose)
{
    const uint8_t light = fog_light(&stage->fog, map_point(at));
    pose = studio_dress(stage->studio, pose, prop->owner);
    prop->frame = light > 0 ? choose_frame(stage, prop, look, pose) : NULL;
    if (prop->frame == NULL) {
        return false;
    }
    const bool stands = prop->tier == TIER_STANDING;
    // A volley's shadows lie on one another, and at full strength would add up to a blot.
    prop->shadow = !stands ? 0 : prop->lift > 0 ? MISSILE_SHADOW : prop->tint.a;
    // What lies flat is drawn under the fog's veil, and needs no dimming of its own.
    const uint8_t veiled = stands ? light : UINT8_MAX;
    prop->tint = colour_times(prop->tint, colour_times(stage->daylight.tint, colour_grey(veiled)));
    if (prop->frame->sprite.lamp != NULL && stands && pose.animation < ANIMATION_DIE) {
        prop->lamp = (uint8_t)(stage->daylight.night * (float)channel_times(light, prop->tint.a));
    }
    const SpriteBox shadow = prop->frame->sprite.shadow_box;
    const Box shadow_box = {prop->foot.x + (float)shadow.left, prop->foot.y + (float)shadow.top, (float)shadow.width,
                            (float)shadow.height};
    return box_overlaps(stage->view, prop_box(prop)) || box_overlaps(stage->view, shadow_box);
}

static void add_prop(Stage *stage, Prop prop, Point at, LookId look, Pose pose)
{
    if (complete_prop(stage, &prop, at, look, pose)) {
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
        const LookId look = scenery_thing_look(&stage->scenery, view);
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

// Walls run up to these.
static bool is_wall(Figure figure)
{
    return figure.unit_class == CLASS_WALL || figure.unit_class == CLASS_GATE || figure.unit_class == CLASS_TOWER;
}

// The middle of a gate's nth tile.
static Point gate_tile(Point centre, Tile span, int32_t n)
{
    const Coord along = (2 * n + 1 - GATE_TILES) * COORD_HALF;
    return (Point){centre.x + span.x * along, centre.y + span.y * along};
}

// Marks the tile of a wall, or those of a gate's two posts.
static void stamp_wall(Stage *stage, Figure figure, Point at)
{
    const int32_t side = stage->scenery.ground.side;
    const Tile span = art_look(stage->studio->art, scenery_look(&stage->scenery, figure))->span;
    for (int32_t n = 0; n < GATE_TILES; n += GATE_TILES - 1) {
        const Tile tile = point_tile(gate_tile(at, span, n));
        if (tile.x >= 0 && tile.y >= 0 && tile.x < side && tile.y < side) {
            stage->wall_stamps[tile.y * side + tile.x] = stage->cast_count;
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

uint32_t stage_variant_at(Point at)
{
    return (uint32_t)(effect_chance((uint32_t)coord_tile(at.x), (uint32_t)coord_tile(at.y)) * UINT16_MAX);
}

// A gate that slants across the screen has no one depth, so each of its tiles is drawn as a strip of its own.
static void add_gate_strips(Stage *stage, Prop prop, Point centre, Tile span)
{
    const int32_t step = (span.x - span.y) * TILE_PIXELS_WIDE / 2;
    for (int32_t n = GATE_TILES - 1; n >= 0; n--) {
        const int32_t from = step * (n == 0 ? -GATE_TILES : n - GATE_TILES / 2);
        const int32_t to = step * (n == GATE_TILES - 1 ? GATE_TILES : n + 1 - GATE_TILES / 2);
        prop.strip[0] = (int16_t)min_i32(from, to);
        prop.strip[1] = (int16_t)max_i32(from, to);
        props_add(&stage->props, &prop, gate_tile(centre, span, n));
        // The first stands for the whole gate in all but its picture.
        prop.entity = NO_ENTITY;
        prop.grip = GRIP_NONE;
        prop.shadow = 0;
    }
}

static void add_lamp_pool(Stage *stage, const Prop *prop)
{
    const float width = ((float)max_i32(prop->footprint[0], prop->footprint[1]) + 1.6F) * TILE_PIXELS_WIDE;
    const PixelPoint centre = {prop->foot.x, prop->foot.y + width / 16};
    LIST_PUSH(&stage->pools,
              (Glow){box_around(centre, width, width / 2), colour_faded(LAMP_POOL, (float)prop->lamp / UINT8_MAX)});
}

static void cast_building(Stage *stage, const UnitView *unit, Rgba tint)
{
    const LookId look = scenery_look(&stage->scenery, unit->figure);
    const LookInfo *info = art_look(stage->studio->art, look);
    Pose pose = pose_of_unit(unit, info, stage->moment);
    pose.joins = info->joins ? wall_joins(stage, unit->at) : 0;
    pose.variant = stage_variant_at(unit->at);
    const bool real = unit->id != NO_ENTITY;
    if (real && info->treads && unit->status != STATUS_PLANNED) {
        scenery_tread(&stage->scenery, unit->at, unit->figure);
    }
    const bool flat = info->flat || unit->status == STATUS_PLANNED;
    const Grip grip = flat ? GRIP_GROUND : GRIP_FIXED;
    Prop prop = {.foot = stage_project(stage, unit->at),
                 .entity = unit->id,
                 .tint = tint,
                 .owner = unit->owner,
                 .tier = flat ? TIER_GROUND : TIER_STANDING,
                 .grip = (uint8_t)(real ? grip : GRIP_NONE),
                 .footprint = {unit->figure.footprint[0], unit->figure.footprint[1]}};
    if (!complete_prop(stage, &prop, unit->at, look, pose)) {
        return;
    }
    if (prop.lamp > 0 && !is_wall(unit->figure)) {
        add_lamp_pool(stage, &prop);
    }
    if (abs_i32(info->span.x) + abs_i32(info->span.y) == 1 && !flat) {
        add_gate_strips(stage, prop, unit->at, info->span);
    } else {
        props_add(&stage->props, &prop, unit->at);
    }
}

// Stone does not burn, so a battered wall shows it by its grime.
static Rgba building_tint(const UnitView *unit)
{
    const bool battered = unit->status == STATUS_ACTIVE && !unit->fogged && !figure_has(unit->figure, TRAIT_FARM);
    Rgba tint = colour_grey((uint8_t)(UINT8_MAX - (battered ? (SHARE_FULL - unit->health) / 3 : 0)));
    tint.a = unit->status == STATUS_PLANNED ? PLANNED_ALPHA : UINT8_MAX;
    return tint;
}

static void cast_units(Stage *stage)
{
    const Box reach = reach_of_view(stage, UNIT_REACH);
    for (uint32_t i = 0; i < stage->near.count; i++) {
        const UnitView *unit = stage->near.items[i];
        if (figure_is_fixed(unit->figure)) {
            cast_building(stage, unit, building_tint(unit));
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

// It fades into the dust over its own rubble.
static void cast_falling_building(Stage *stage, const Remains *remains, float age_ms)
{
    const UnitView standing = {.at = remains->at, .figure = remains->figure, .owner = remains->owner, .fogged = true};
    cast_building(stage, &standing, colour_faded(colour_grey(170), 1 - age_ms / COLLAPSE_MS));
}

static void cast_remains(Stage *stage, const Remains *remains, Box reach)
{
    const bool rubble = figure_is_fixed(remains->figure);
    const float age_ms = moment_since(stage->moment, remains->tick);
    const float left_ms = (float)(rubble ? RUBBLE_TICKS : CORPSE_TICKS) * TICK_MS - age_ms;
    if (left_ms <= 0) {
        return;
    }
    const PixelPoint foot = stage_project(stage, remains->at);
    // An animal's carcass is still a unit, and is drawn as one.
    if (!box_contains(reach, foot) || snapshot_find(stage->snapshot, remains->entity) != NULL) {
        return;
    }
    if (rubble && age_ms < COLLAPSE_MS) {
        cast_falling_building(stage, remains, age_ms);
    }
    const LookId look = scenery_look(&stage->scenery, remains->figure);
    const Pose pose = pose_of_remains(remains->entity, remains->facing, art_look(stage->studio->art, look), age_ms);
    const Tier fallen = rubble ? TIER_GROUND : TIER_LYING;
    // The dead lose their colour, so that the living stand out among them.
    const Rgba grey = colour_grey((uint8_t)(UINT8_MAX - (rubble ? 0 : 90 * fminf(age_ms / GREYING_MS, 1))));
    const Prop prop = {.foot = foot,
                       .entity = remains->entity,
                       .tint = colour_faded(grey, left_ms / FADE_MS),
                       .owner = remains->owner,
                       .tier = (uint8_t)(pose.animation == ANIMATION_DIE ? TIER_STANDING : fallen)};
    add_prop(stage, prop, remains->at, look, pose);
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
    stage->pools.count = stage->flares.count = 0;
    gather_near_units(stage);
    cast_units(stage);
    cast_things(stage);
    cast_ghosts(stage);
    const Box reach = reach_of_view(stage, FIXED_REACH);
    for (uint32_t i = 0; i < stage->scenery.remains.count; i++) {
        cast_remains(stage, &stage->scenery.remains.items[i], reach);
    }
    for (uint32_t i = 0; i < stage->snapshot->missiles.count; i++) {
        cast_missile(stage, &stage->snapshot->missiles.items[i], reach);
    }
    effects_cast(stage);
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
