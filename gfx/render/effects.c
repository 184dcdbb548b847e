#include "gfx/render/effects.h"

#define DUST ((Rgba){214, 190, 146, 255})
#define SOOT ((Rgba){74, 68, 64, 255})
#define SPRAY ((Rgba){236, 248, 255, 255})
#define FIRELIGHT ((Rgba){255, 132, 44, 255})

enum {
    EFFECT_REACH = 260, // how far outside the view an effect's source may be, in pixels
    FLAME_MS = 900,
    ORIGINAL_FLAME_MS = 1000,
    ORIGINAL_COLLAPSE_MS = 1000,
    SMOKE_MS = 3400,
    SMOKE_PUFFS = 5,
    BURNING_HEALTH = SHARE_FULL * 3 / 4,
    ANCHOR_TRIES = 6,
    FIREBALL_MS = 750,
    BLAST_MS = BLAST_TICKS * TICK_MS,
    COLLAPSE_MS = 3000,
    WAKE_MS = 1500,
    WAKE_RIPPLES = 4,
    HOOF_DUST_MS = 700,
    GALLOP_STEP = COORD_ONE * TICK_MS * 13 / 10000 // 1.3 tiles a second
};

// Where the puffs of one effect start from.
typedef struct Source {
    Stage *stage;
    uint32_t most_props;
    Point at;
    PixelPoint foot;
    Rgba light;
    Tier tier;
    uint32_t seed;
} Source;

// False when it is out of view or in the dark, or the budget is spent.
static bool place_source(Source *source, Point at, uint32_t seed)
{
    Stage *stage = source->stage;
    // A hair in front of what it belongs to.
    source->at = (Point){at.x + 1, at.y};
    source->foot = stage_project(stage, at);
    source->tier = TIER_STANDING;
    source->seed = seed;
    if (stage->props.list.count >= source->most_props ||
        !box_contains(box_inset(stage->view, -EFFECT_REACH), source->foot)) {
        return false;
    }
    const uint8_t light = fog_light(&stage->fog, map_point(at));
    source->light = colour_times(stage->daylight.tint, colour_grey(light));
    return light > 0;
}

static void add_puff(const Source *source, Puff puff, uint32_t index, PixelPoint offset, float scale, Rgba tint)
{
    Stage *stage = source->stage;
    const bool shines = puff == PUFF_FLAME || puff == PUFF_FIREBALL || puff == PUFF_SPARK;
    if (stage->props.list.count < source->most_props && tint.a > 0) {
        const Prop prop = {.frame = frames_puff(&stage->studio->frames, puff, index),
                           .foot = {source->foot.x + offset.x, source->foot.y + offset.y},
                           .scale = scale,
                           .tint = shines ? tint : colour_times(tint, source->light),
                           .tier = (uint8_t)source->tier};
        props_add(&stage->props, &prop, source->at);
    }
}

// Faint by day, and strong by night.
static void add_firelight(const Source *source, PixelPoint offset, float radius, float strength)
{
    Stage *stage = source->stage;
    const PixelPoint centre = {source->foot.x + offset.x, source->foot.y + offset.y};
    const Rgba colour = colour_faded(FIRELIGHT, strength * (0.22F + 0.5F * stage->daylight.night));
    LIST_PUSH(&stage->flares, (Glow){box_around(centre, 2 * radius, 2 * radius), colour});
}

static void add_fire(const Source *source, PixelPoint offset, float scale, uint32_t seed)
{
    const Moment moment = source->stage->moment;
    for (uint32_t i = 0; i < SMOKE_PUFFS; i++) {
        const float risen = fmodf(moment_cycle(moment, SMOKE_MS, seed) + (float)i / SMOKE_PUFFS, 1);
        const float drift = risen * (risen * 34 + (effect_chance(seed, i) - 0.5F) * 26);
        const PixelPoint at = {offset.x + drift * scale, offset.y - (30 + 110 * risen) * scale};
        add_puff(source, PUFF_SMOKE, i, at, (0.55F + 1.1F * risen) * scale,
                 colour_faded(SOOT, effect_swell(sqrtf(risen)) * 0.85F));
    }
    const float flicker = moment_cycle(moment, FLAME_MS, seed);
    add_puff(source, PUFF_FLAME, (uint32_t)(flicker * (float)puff_frames(PUFF_FLAME)), offset, scale, WHITE);
    add_firelight(source, (PixelPoint){offset.x, offset.y - 16 * scale}, 66 * scale,
                  0.85F + 0.15F * sinf(flicker * 2 * FULL_TURN));
}

// A point of the roofs or the upper walls, from the foot; or the foot, if it has next to none.
static PixelPoint find_anchor(const Sprite *sprite, uint32_t seed)
{
    const SpriteBox box = sprite->box;
    for (uint32_t i = 0; i < ANCHOR_TRIES; i++) {
        const int32_t x = (int32_t)((float)box.width * (0.18F + 0.64F * effect_chance(seed, 2 * i)));
        const int32_t y = (int32_t)((float)box.height * (0.34F + 0.36F * effect_chance(seed, 2 * i + 1)));
        if (sprite_is_solid(sprite, x, y) && sprite_is_solid(sprite, x, y - box.height / 8)) {
            return (PixelPoint){(float)(box.left + x), (float)(box.top + y)};
        }
    }
    return (PixelPoint){0, 0};
}

// The original game's own flames or dust. False if it has none.
static bool add_overlay(const Source *source, Figure figure, PlayerId owner, Pose pose)
{
    Stage *stage = source->stage;
    Studio *studio = stage->studio;
    const LookId look = scenery_look(&stage->scenery, figure);
    pose = studio_dress(studio, pose, owner);
    const FrameKey key = art_overlay(studio->art, look, pose);
    const Prop prop = {.frame = key != 0 && pose.phase < 1 ? frames_get(&studio->frames, key, NEED_SOON) : NULL,
                       .foot = source->foot,
                       .tint = pose.animation == ANIMATION_DIE ? source->light : WHITE,
                       .tier = TIER_STANDING};
    if (prop.frame != NULL) {
        props_add(&stage->props, &prop, source->at);
    }
    if (key != 0) { // so that the next is there when it is due
        pose.phase = fmodf(pose.phase + 0.1F, 1);
        frames_get(&studio->frames, art_overlay(studio->art, look, pose), NEED_LATER);
    }
    return key != 0;
}

// The fires grow in size and number with each quarter of the hit points that is lost.
static void burn_building(const Source *source, const UnitView *unit)
{
    Stage *stage = source->stage;
    const Pose burning = {.phase = moment_cycle(stage->moment, ORIGINAL_FLAME_MS, source->seed),
                          .damage = (uint8_t)((SHARE_FULL - unit->health) * 100 / SHARE_FULL)};
    if (add_overlay(source, unit->figure, unit->owner, burning)) {
        return;
    }
    // Its first frame, so that the fires do not move with a mill's sails.
    const Pose still = studio_dress(stage->studio, (Pose){.variant = stage_variant_at(unit->at)}, unit->owner);
    const FrameKey key = art_frame(stage->studio->art, scenery_look(&stage->scenery, unit->figure), still);
    const Frame *frame = frames_get(&stage->studio->frames, key, NEED_SOON);
    const uint32_t severity = 1 + (uint32_t)(BURNING_HEALTH - unit->health) * 3 / (BURNING_HEALTH + 1);
    const uint32_t count = (severity * (unit->figure.footprint[0] + 1U) + 1) / 2;
    for (uint32_t i = 0; frame != NULL && i < count; i++) {
        const uint32_t seed = source->seed * 16 + i;
        add_fire(source, find_anchor(&frame->sprite, seed),
                 0.35F + 0.2F * (float)severity + 0.3F * effect_chance(seed, 99), seed);
    }
}

static bool is_on_water(const Stage *stage, Point at)
{
    return ground_is_water(&stage->scenery.ground, coord_tile(at.x), coord_tile(at.y));
}

static bool is_ship(Figure figure)
{
    return figure.unit_class == CLASS_WARSHIP || figure.unit_class == CLASS_TRANSPORT ||
           figure.unit_class == CLASS_FISHING_SHIP || figure.unit_class == CLASS_TRADE_SHIP;
}

static void cast_fire(Source *source, const UnitView *unit)
{
    const uint8_t unit_class = unit->figure.unit_class;
    if (unit->health > BURNING_HEALTH || unit->status != STATUS_ACTIVE || unit->fogged) {
        return;
    }
    if (unit_class == CLASS_BUILDING || unit_class == CLASS_TOWER) {
        if (place_source(source, unit->at, entity_id(unit->id))) {
            burn_building(source, unit);
        }
    } else if (is_ship(unit->figure) && unit->health < SHARE_FULL / 2 &&
               place_source(source, stage_unit_place(source->stage, unit), entity_id(unit->id))) {
        add_fire(source, (PixelPoint){effect_chance(source->seed, 0) * 20 - 10, -10}, 0.6F, source->seed);
    }
}

// Puffs that roll outwards along the ground, and thin away as `share` nears 1.
static void add_cloud(const Source *source, uint32_t count, float radius, float share, Rgba colour)
{
    const float spread = radius * (0.4F + 0.6F * sqrtf(share));
    for (uint32_t i = 0; share < 1 && i < count; i++) {
        const float angle = FULL_TURN * 0.382F * (float)i + effect_chance(source->seed, 0) * FULL_TURN;
        const float out = spread * sqrtf(((float)i + 0.5F) / (float)count);
        const float rise = (6 + radius * 0.7F * share) * (0.3F + effect_chance(source->seed, i));
        add_puff(source, PUFF_SMOKE, i, (PixelPoint){cosf(angle) * out, sinf(angle) * out / 2 - rise},
                 (0.5F + radius / 70) * (0.6F + share), colour_faded(colour, fminf(share * 14, 1) * (1 - share)));
    }
}

// Bits that are thrown up, and have fallen when `share` is 1.
static void add_shower(const Source *source, Puff puff, float radius, float share, Rgba colour)
{
    enum {
        BITS = 9
    };
    for (uint32_t i = 0; share < 1 && i < BITS; i++) {
        const float angle = FULL_TURN * (float)i / BITS;
        const float out = radius * share * (0.3F + effect_chance(source->seed, i));
        const float rise = radius * effect_swell(share) * (0.4F + effect_chance(source->seed, BITS + i));
        add_puff(source, puff, i, (PixelPoint){cosf(angle) * out, sinf(angle) * out / 2 - rise},
                 puff == PUFF_SPARK ? 0.6F : 0.17F, colour_faded(colour, 3 - 3 * share));
    }
}

static void add_splash(Source *source, float radius, float share)
{
    add_shower(source, PUFF_SMOKE, radius, share * 2.4F, SPRAY);
    add_cloud(source, 3, radius / 3, share * 2, SPRAY);
    source->tier = TIER_LYING;
    add_puff(source, PUFF_RIPPLE, source->seed, (PixelPoint){0, 0}, radius / 30 * (0.3F + 1.4F * share),
             colour_faded(SPRAY, 1 - share));
}

static void cast_blast(Source *source, const Remains *blast)
{
    Stage *stage = source->stage;
    const float age_ms = moment_since(stage->moment, blast->tick);
    const float share = age_ms / BLAST_MS;
    if (share >= 1 || !place_source(source, blast->at, blast->tick + (uint32_t)blast->at.x)) {
        return;
    }
    // Not through the scenery, which would remember this part of a figure for the whole type.
    const Art *art = stage->studio->art;
    const LookInfo *look = art_look(art, art_find_look(art, (ArtSubject){blast->figure.shown_as, CLASS_OTHER, 1}));
    const bool fiery = look->explosive || look->fiery;
    const bool wet = is_on_water(stage, blast->at);
    const float radius = look->explosive ? 64 : 34;
    if (fiery || !wet) {
        add_cloud(source, 6, radius, share, fiery ? SOOT : DUST);
        add_shower(source, fiery ? PUFF_SPARK : PUFF_SMOKE, radius, share * 2.6F, fiery ? WHITE : SOOT);
    }
    if (fiery && age_ms < FIREBALL_MS) {
        const float burnt = age_ms / FIREBALL_MS;
        const PixelPoint centre = {0, -radius * (0.3F + 0.4F * burnt)};
        add_puff(source, PUFF_FIREBALL, (uint32_t)(burnt * (float)puff_frames(PUFF_FIREBALL)), centre, radius / 48,
                 WHITE);
        add_firelight(source, centre, radius * 2.4F, 1.4F * (1 - burnt));
    }
    if (wet) {
        add_splash(source, radius, share);
    }
}

static void cast_collapse(Source *source, const Remains *remains)
{
    const float share = moment_since(source->stage->moment, remains->tick) / COLLAPSE_MS;
    const bool falls = figure_is_fixed(remains->figure) && !figure_has(remains->figure, TRAIT_FARM);
    if (share >= 1 || !(falls || is_ship(remains->figure)) ||
        !place_source(source, remains->at, entity_id(remains->entity))) {
        return;
    }
    const uint32_t side = max_u32(remains->figure.footprint[0], 1);
    const Pose falling = {.animation = ANIMATION_DIE, .phase = share * COLLAPSE_MS / ORIGINAL_COLLAPSE_MS};
    if (falls && add_overlay(source, remains->figure, remains->owner, falling)) {
        return;
    }
    if (falls) {
        add_cloud(source, 4 + 4 * side, (float)side * TILE_PIXELS_WIDE / 2, share, DUST);
        add_shower(source, PUFF_SMOKE, 30 + 20 * (float)side, share * 3, SOOT);
    } else {
        add_splash(source, 50, share);
    }
}

// Puffs that stay where the unit was, as it moves on.
static void add_trail(const Source *source, const UnitView *unit, Puff puff, uint32_t count, uint32_t life_ms)
{
    const PixelPoint tick_step = project(map_point((Point){unit->step.x, unit->step.y}), 0);
    const float cycle = moment_cycle(source->stage->moment, life_ms, source->seed);
    for (uint32_t i = 0; i < count; i++) {
        const float share = fmodf(cycle + (float)i / (float)count, 1);
        const float ticks = share * (float)life_ms / TICK_MS;
        const bool wake = puff == PUFF_RIPPLE;
        add_puff(source, puff, i, (PixelPoint){-tick_step.x * ticks, -tick_step.y * ticks - (wake ? 0 : 8 * share)},
                 wake ? 0.8F + 0.7F * share : 0.25F + 0.4F * share,
                 colour_faded(wake ? SPRAY : DUST, effect_swell(sqrtf(share)) * (wake ? 0.7F : 0.45F)));
    }
}

// A spark where a blade lands, or dust where a tool does.
static void add_blow(const Source *source, const UnitView *unit)
{
    Stage *stage = source->stage;
    const LookInfo *look = art_look(stage->studio->art, scenery_look(&stage->scenery, unit->figure));
    const Pose pose = pose_of_unit(unit, look, stage->moment);
    const float angle = FULL_TURN * (float)unit->facing / 256;
    const float reach = 0.22F + (float)unit->figure.radius / 32;
    const PixelPoint ahead = project((MapPoint){cosf(angle) * reach, sinf(angle) * reach}, 0);
    const float share = (pose.phase - 0.5F) / (pose.animation == ANIMATION_ATTACK ? 0.16F : 0.5F);
    if (share < 0 || share >= 1) {
        return;
    }
    if (pose.animation == ANIMATION_ATTACK) {
        add_puff(source, PUFF_SPARK, source->seed, (PixelPoint){ahead.x, ahead.y - 24}, 0.6F + 0.6F * share,
                 colour_faded(WHITE, 2 - 2 * share));
    } else if (pose.animation == ANIMATION_WORK) {
        add_puff(source, PUFF_SMOKE, source->seed, (PixelPoint){ahead.x, ahead.y - 6 - 10 * share},
                 0.2F + 0.35F * share, colour_faded(DUST, 0.7F * (1 - share)));
    }
}

static void cast_stir(Source *source, const UnitView *unit)
{
    const bool walking = unit_is_walking(unit);
    const bool sails = walking && is_ship(unit->figure);
    const bool gallops = walking && figure_has(unit->figure, TRAIT_SOLDIER) &&
                         square(unit->step.x) + square(unit->step.y) >= square(GALLOP_STEP);
    const bool strikes = unit->action == ACTION_BUILD || unit->action == ACTION_REPAIR ||
                         (unit->action == ACTION_ATTACK && figure_has(unit->figure, TRAIT_SOLDIER) &&
                          !figure_has(unit->figure, TRAIT_SHOOTS));
    if (!(sails || gallops || strikes) ||
        !place_source(source, stage_unit_place(source->stage, unit), entity_id(unit->id))) {
        return;
    }
    if (sails || gallops) {
        source->tier = TIER_LYING;
        add_trail(source, unit, sails ? PUFF_RIPPLE : PUFF_SMOKE, sails ? WAKE_RIPPLES : 2,
                  sails ? WAKE_MS : HOOF_DUST_MS);
    } else {
        add_blow(source, unit);
    }
}

void effects_cast(Stage *stage)
{
    Source source = {.stage = stage, .most_props = stage->props.list.count + stage->trimmings.most_particles};
    const Scenery *scenery = &stage->scenery;
    for (uint32_t i = 0; i < stage->near.count; i++) {
        cast_fire(&source, stage->near.items[i]);
    }
    for (uint32_t i = scenery->blasts.count; i-- > 0;) {
        cast_blast(&source, &scenery->blasts.items[i]);
    }
    for (uint32_t i = scenery->remains.count;
         i-- > 0 && moment_since(stage->moment, scenery->remains.items[i].tick) < COLLAPSE_MS;) {
        cast_collapse(&source, &scenery->remains.items[i]);
    }
    const bool detailed = stage->trimmings.stirrings && stage->camera.zoom >= LEAST_DETAILED_ZOOM;
    for (uint32_t i = 0; detailed && i < stage->near.count && stage->props.list.count < source.most_props; i++) {
        cast_stir(&source, stage->near.items[i]);
    }
}
