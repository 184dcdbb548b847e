#include "gfx/render/stage.h"

enum {
    PICK_SLACK = 5 // pixels of the screen
};

void stage_init(Stage *stage, Studio *studio, const Snapshot *snapshot)
{
    const size_t side = (size_t)snapshot->terrain.side;
    *stage = (Stage){.studio = studio,
                     .camera.zoom = 1,
                     .snapshot = snapshot,
                     .moment = {snapshot->tick, 1},
                     .wall_stamps = memory_alloc(side * side, sizeof(uint32_t))};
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
    rings_free(&stage->rings);
    LIST_FREE(&stage->near);
    memory_free(stage->wall_stamps);
}

void stage_update(Stage *stage, const Snapshot *snapshot, float blend, float seconds)
{
    stage->snapshot = snapshot;
    stage->moment = (Moment){snapshot->tick, blend};
    scenery_update(&stage->scenery, snapshot);
    stage->unfinished = fog_update(&stage->fog, snapshot, seconds) ? 0 : 1;
}

static void draw_layer(Stage *stage, const Prop *prop, Layer layer, PixelPoint origin, Rgba tint)
{
    Studio *studio = stage->studio;
    const float zoom = stage->camera.zoom;
    Atlas *atlas = layer == LAYER_SHADOW ? &studio->shadows : &studio->bodies;
    const Decal *decal = frame_decal(prop->frame, layer, camera_shrink(&stage->camera), atlas);
    const float x = origin.x + whole(prop->foot.x * zoom);
    const float y = origin.y + whole((layer == LAYER_SHADOW ? prop->foot.y : prop->foot.y - prop->lift) * zoom);
    const float left = whole(decal->box.x * zoom);
    const float top = whole(decal->box.y * zoom);
    const Box box = {x + left, y + top, whole(box_right(decal->box) * zoom) - left,
                     whole(box_bottom(decal->box) * zoom) - top};
    batch_add(&studio->batch, decal->patch, box, tint);
}

static void draw_body(Stage *stage, const Prop *prop, PixelPoint origin)
{
    draw_layer(stage, prop, LAYER_BODY, origin, prop->tint);
    if (prop->frame->sprite.player != NULL) {
        draw_layer(stage, prop, LAYER_PLAYER, origin, colour_times(stage->studio->colours[prop->owner], prop->tint));
    }
}

void stage_draw_ground(Stage *stage)
{
    Studio *studio = stage->studio;
    for (uint32_t i = 0; i < stage->scenery.changes.count; i++) {
        chunks_touch(stage->chunks, stage->scenery.changes.items[i]);
    }
    stage->scenery.changes.count = 0;
    stage->unfinished += chunks_draw(stage->chunks, &stage->camera, &studio->batch);

    const Props *props = &stage->props;
    const PixelPoint origin = camera_origin(&stage->camera);
    props_sort(&stage->props);
    for (uint32_t n = 0; n < props->order.count && props_at(props, n)->tier != TIER_STANDING; n++) {
        draw_body(stage, props_at(props, n), origin);
    }
    // Shadows have one colour, so their order does not matter.
    for (uint32_t i = 0; i < props->list.count; i++) {
        const Prop *prop = &props->list.items[i];
        if (prop->tier == TIER_STANDING) {
            draw_layer(stage, prop, LAYER_SHADOW, origin, (Rgba){UINT8_MAX, UINT8_MAX, UINT8_MAX, prop->tint.a});
        }
    }
    fog_draw(&stage->fog, &studio->display, &stage->scenery.ground, &stage->camera, &studio->batch);
}

void stage_draw_standing(Stage *stage)
{
    const PixelPoint origin = camera_origin(&stage->camera);
    for (uint32_t n = 0; n < stage->props.order.count; n++) {
        if (props_at(&stage->props, n)->tier == TIER_STANDING) {
            draw_body(stage, props_at(&stage->props, n), origin);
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
