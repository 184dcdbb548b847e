#include "gfx/render/stage.h"
#include "gfx/render/effects.h"

enum {
    PICK_SLACK = 5, // pixels of the screen
    SLOW_SCREEN_MS = 30
};

#define NIGHT_SHADOW 0.55F // how much of a shadow the moon casts
#define OUTLINE_OPACITY 0.85F

void stage_init(Stage *stage, Studio *studio, const Snapshot *snapshot)
{
    const size_t side = (size_t)snapshot->terrain.side;
    *stage = (Stage){.studio = studio,
                     .camera.zoom = 1,
                     .snapshot = snapshot,
                     .moment = {snapshot->tick, 1},
                     .daylight = NOON,
                     .wall_stamps = memory_alloc(side * side, sizeof(uint32_t))};
    studio_set_liveries(studio, snapshot->story.briefing.colours);
    scenery_init(&stage->scenery, studio->art, snapshot);
    fog_init(&stage->fog, snapshot);
    stage->chunks = chunks_create(&studio->display, studio->jobs, studio->ground, &stage->scenery.ground);
}

void stage_free(Stage *stage)
{
    chunks_destroy(stage->chunks);
    fog_free(&stage->fog);
    scenery_free(&stage->scenery);
    props_free(&stage->props);
    hiding_free(&stage->hiding);
    LIST_FREE(&stage->pools);
    LIST_FREE(&stage->flares);
    rings_free(&stage->rings);
    LIST_FREE(&stage->near);
    LIST_FREE(&stage->likenesses);
    memory_free(stage->wall_stamps);
}

// A graphics card works after the frame has been handed over, so that its slowness shows only in the frame rate.
static void observe_pace(Studio *studio, float seconds)
{
    const float frame_ms = seconds * 1000;
    const bool screen_is_slow = !studio->display.software && frame_ms > SLOW_SCREEN_MS;
    ladder_observe(&studio->ladder, screen_is_slow ? frame_ms : studio->busy_ms, frame_ms);
}

void stage_update(Stage *stage, const Snapshot *snapshot, float blend, float seconds)
{
    Studio *studio = stage->studio;
    // Frames of a match that is loading or paused say nothing of how it plays.
    if (snapshot->tick != stage->moment.tick && studio->preferences.quality == QUALITY_AUTOMATIC) {
        observe_pace(studio, seconds);
    }
    stage->snapshot = snapshot;
    stage->moment = (Moment){snapshot->tick, blend};
    stage->trimmings = quality_trimmings(studio_quality(studio));
    stage->daylight = studio->preferences.day_and_night ? daylight_at((uint64_t)snapshot->tick * TICK_MS) : NOON;
    for (PlayerId player = 0; player < MAX_PLAYERS; player++) {
        studio->civs[player] = snapshot->players[player].civ % MAX_CIVS;
        studio->styles[player] = studio->civ_styles[studio->civs[player]];
    }
    scenery_update(&stage->scenery, snapshot);
    stage->unfinished = fog_update(&stage->fog, snapshot, seconds) ? 0 : 1;
}

// What every sprite of a frame is drawn with.
typedef struct Easel {
    Studio *studio;
    PixelPoint origin;
    float zoom;
    uint32_t shrink;
} Easel;

static Easel easel_for(const Stage *stage)
{
    return (Easel){stage->studio, camera_origin(&stage->camera), stage->camera.zoom, camera_shrink(&stage->camera)};
}

// Keeps the part of a quad that lies between two columns of the screen.
static void cut_to_strip(Patch *patch, Box *box, float from, float to)
{
    const float left = fmaxf(box->x, from);
    const float right = fminf(box_right(*box), to);
    const float across = (patch->u1 - patch->u0) / fmaxf(box->width, 1);
    patch->u1 = patch->u0 + (right - box->x) * across;
    patch->u0 += (left - box->x) * across;
    *box = (Box){left, box->y, right - left, box->height};
}

static void draw_layer(const Easel *easel, const Prop *prop, Layer layer, Rgba tint)
{
    Studio *studio = easel->studio;
    Atlas *atlas = layer == LAYER_SHADOW    ? &studio->shadows
                   : layer == LAYER_OUTLINE ? &studio->outlines
                                            : &studio->bodies;
    const Decal *decal = frame_decal(prop->frame, layer, easel->shrink, atlas);
    const float scale = prop->scale > 0 ? easel->zoom * prop->scale : easel->zoom;
    const float x = easel->origin.x + whole(prop->foot.x * easel->zoom);
    const float y =
        easel->origin.y + whole((layer == LAYER_SHADOW ? prop->foot.y : prop->foot.y - prop->lift) * easel->zoom);
    const float left = whole(decal->box.x * scale);
    const float top = whole(decal->box.y * scale);
    Box box = {x + left, y + top, whole(box_right(decal->box) * scale) - left,
               whole(box_bottom(decal->box) * scale) - top};
    Patch patch = decal->patch;
    if (prop->strip[0] != prop->strip[1] && layer != LAYER_SHADOW) {
        cut_to_strip(&patch, &box, x + whole((float)prop->strip[0] * scale), x + whole((float)prop->strip[1] * scale));
    }
    batch_add(&studio->batch, patch, box, tint);
}

static void draw_body(const Easel *easel, const Prop *prop)
{
    draw_layer(easel, prop, LAYER_BODY, prop->tint);
    if (prop->frame->sprite.player != NULL) {
        draw_layer(easel, prop, LAYER_PLAYER, colour_times(easel->studio->colours[prop->owner], prop->tint));
    }
    if (prop->lamp > 0) {
        draw_layer(easel, prop, LAYER_LAMP, (Rgba){UINT8_MAX, UINT8_MAX, UINT8_MAX, prop->lamp});
    }
}

static void draw_glows(Stage *stage, const GlowList *glows)
{
    for (uint32_t i = 0; i < glows->count; i++) {
        const Glow glow = glows->items[i];
        const PixelPoint from = camera_to_screen(&stage->camera, (PixelPoint){glow.box.x, glow.box.y});
        const PixelPoint to = camera_to_screen(&stage->camera, (PixelPoint){box_right(glow.box), box_bottom(glow.box)});
        batch_add(&stage->studio->batch, stage->studio->glow_patch, box_between(from, to), glow.colour);
    }
}

// They have one colour, so their order does not matter.
static void draw_shadows(const Stage *stage, const Easel *easel)
{
    const uint8_t strength = colour_faded(WHITE, 1 - (1 - NIGHT_SHADOW) * stage->daylight.night).a;
    for (uint32_t i = 0; i < stage->props.list.count; i++) {
        const Prop *prop = &stage->props.list.items[i];
        if (prop->shadow > 0 && (prop->grip != GRIP_UNIT || stage->trimmings.unit_shadows)) {
            draw_layer(easel, prop, LAYER_SHADOW,
                       (Rgba){UINT8_MAX, UINT8_MAX, UINT8_MAX, channel_times(prop->shadow, strength)});
        }
    }
}

// The tiles that may show in the view.
static Box tiles_in_view(const Stage *stage)
{
    const Box view = stage->view;
    const float side = (float)stage->scenery.ground.side;
    const MapPoint low = {unproject((PixelPoint){view.x, view.y}, 0).x,
                          unproject((PixelPoint){box_right(view), view.y}, 0).y};
    const MapPoint high = {unproject((PixelPoint){box_right(view), box_bottom(view)}, GROUND_MAX_ELEVATION).x,
                           unproject((PixelPoint){view.x, box_bottom(view)}, GROUND_MAX_ELEVATION).y};
    return box_between((PixelPoint){clamp_float(low.x, 0, side), clamp_float(low.y, 0, side)},
                       (PixelPoint){clamp_float(high.x, 0, side), clamp_float(high.y, 0, side)});
}

void stage_draw_ground(Stage *stage)
{
    Studio *studio = stage->studio;
    for (uint32_t i = 0; i < stage->scenery.changes.count; i++) {
        chunks_touch(stage->chunks, stage->scenery.changes.items[i]);
    }
    stage->scenery.changes.count = 0;
    stage->unfinished += chunks_draw(stage->chunks, &stage->camera, stage->daylight.tint, &studio->batch);
    if (stage->trimmings.waves && stage->camera.zoom >= LEAST_DETAILED_ZOOM) {
        waves_draw(stage, tiles_in_view(stage));
    }
    const Props *props = &stage->props;
    const Easel easel = easel_for(stage);
    props_sort(&stage->props);
    for (uint32_t n = 0; n < props->order.count && props_at(props, n)->tier != TIER_STANDING; n++) {
        draw_body(&easel, props_at(props, n));
    }
    draw_shadows(stage, &easel);
    draw_glows(stage, &stage->pools);
    const GroundMap *ground = &stage->scenery.ground;
    if (fog_edges_exist(&studio->fog_edges)) {
        fog_edges_draw(&studio->fog_edges, &stage->fog.sight, ground, &stage->camera, tiles_in_view(stage),
                       &studio->batch);
    } else {
        fog_draw(&stage->fog, &studio->display, ground, &stage->camera, &studio->batch);
    }
}

static void draw_outlines(Stage *stage, const Easel *easel)
{
    hiding_search(&stage->hiding, &stage->props, stage->view);
    for (uint32_t i = 0; i < stage->hiding.hidden.count; i++) {
        const Prop *prop = props_at(&stage->props, stage->hiding.hidden.items[i]);
        draw_layer(easel, prop, LAYER_OUTLINE, colour_faded(stage->studio->colours[prop->owner], OUTLINE_OPACITY));
    }
}

void stage_draw_standing(Stage *stage)
{
    const Easel easel = easel_for(stage);
    for (uint32_t n = 0; n < stage->props.order.count; n++) {
        if (props_at(&stage->props, n)->tier == TIER_STANDING) {
            draw_body(&easel, props_at(&stage->props, n));
        }
    }
    draw_glows(stage, &stage->flares);
    if (stage->trimmings.outlines) {
        draw_outlines(stage, &easel);
    }
}

void stage_draw_rings(Stage *stage, const Circle *circles, uint32_t count, Rgba colour)
{
    rings_merge(&stage->rings, circles, count, tiles_in_view(stage));
    const GroundMap *ground = &stage->scenery.ground;
    const float width = fmaxf(2 * stage->camera.zoom, 1.5F);
    for (uint32_t i = 0; i < stage->rings.strokes.count; i++) {
        const Stroke stroke = stage->rings.strokes.items[i];
        batch_add_line(&stage->studio->batch, camera_to_screen(&stage->camera, ground_project(ground, stroke.from)),
                       camera_to_screen(&stage->camera, ground_project(ground, stroke.to)), width, colour);
    }
}

PixelPoint stage_project(const Stage *stage, Point at)
{
    return ground_project(&stage->scenery.ground, map_point(at));
}

Point stage_unit_place(const Stage *stage, const UnitView *unit)
{
    const float left = stage->moment.blend < 1 ? 1 - stage->moment.blend : 0;
    return (Point){unit->at.x - (Coord)((float)unit->step.x * left), unit->at.y - (Coord)((float)unit->step.y * left)};
}

Point stage_ground_at(const Stage *stage, PixelPoint screen)
{
    const MapPoint at = ground_pick(&stage->scenery.ground, camera_to_picture(&stage->camera, screen));
    const float last = (float)stage->scenery.ground.side - 0.01F;
    return world_point((MapPoint){clamp_float(at.x, 0, last), clamp_float(at.y, 0, last)});
}

Entity stage_entity_at(const Stage *stage, PixelPoint screen)
{
    const PixelPoint point = camera_to_picture(&stage->camera, screen);
    const Prop *prop = props_pick(&stage->props, point, PICK_SLACK / stage->camera.zoom);
    return prop != NULL ? prop->entity : NO_ENTITY;
}
