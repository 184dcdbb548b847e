#include "gfx/render/scenery.h"

#include "core/random.h"
#include <string.h>

#define TREE_STRAY 0.2F // in tiles

enum {
    TRODDEN_FULLY = UINT8_MAX,
    TRODDEN_AROUND = 110,
    CLIFF_TURN = 64 // between the directions of a random map's cliffs
};

void scenery_init(Scenery *scenery, const Art *art, const Snapshot *snapshot)
{
    const int32_t side = snapshot->terrain.side;
    *scenery = (Scenery){.art = art, .trodden = memory_alloc((size_t)side, (size_t)side)};
    tile_layer_catch_up(&scenery->terrain, &snapshot->terrain);
    tile_layer_catch_up(&scenery->elevation, &snapshot->elevation);
    scenery->ground = (GroundMap){side, scenery->terrain.tiles, scenery->elevation.tiles, scenery->trodden};
    scenery_update(scenery, snapshot);
}

void scenery_free(Scenery *scenery)
{
    tile_layer_free(&scenery->terrain);
    tile_layer_free(&scenery->elevation);
    memory_free(scenery->trodden);
    LIST_FREE(&scenery->changes);
    LIST_FREE(&scenery->things);
    LIST_FREE(&scenery->remains);
    LIST_FREE(&scenery->blasts);
    LIST_FREE(&scenery->looks);
}

static void update_layer(Scenery *scenery, TileLayer *known, const TileLayer *told)
{
    for (int32_t y = 0; known->revision != told->revision && y < told->side; y++) {
        for (int32_t x = 0; told->row_revisions[y] > known->revision && x < told->side; x++) {
            if (tile_layer_row(known, y)[x] != tile_layer_row(told, y)[x]) {
                LIST_PUSH(&scenery->changes, (TileRect){(int16_t)x, (int16_t)y, (int16_t)x, (int16_t)y});
            }
        }
    }
    tile_layer_catch_up(known, told);
}

// Trees stand a little off the middle of their tiles, so that a wood does not look like an orchard.
static MapPoint shown_place(const ThingView *view)
{
    const MapPoint at = map_point(view->at);
    const uint64_t bits = random_mix(view->index);
    const float stray = view->figure.unit_class == CLASS_TREE ? TREE_STRAY / INT8_MAX : 0;
    return (MapPoint){at.x + (float)((int32_t)(bits >> 32U & UINT8_MAX) - INT8_MAX) * stray,
                      at.y + (float)((int32_t)(bits >> 40U & UINT8_MAX) - INT8_MAX) * stray};
}

static void update_things(Scenery *scenery, const Snapshot *snapshot)
{
    const ThingView *view = NULL;
    while ((view = change_log_next(&snapshot->things, &scenery->things_read)) != NULL) {
        CHECK(view->index <= scenery->things.count);
        const Thing thing = {ground_project(&scenery->ground, shown_place(view)), *view};
        scenery->shaped_cliffs |= view->figure.unit_class == CLASS_CLIFF && view->variant % CLIFF_TURN != 0;
        if (view->index == scenery->things.count) {
            LIST_PUSH(&scenery->things, thing);
        } else {
            scenery->things.items[view->index] = thing;
        }
    }
}

static void forget_old(RemainsList *list, Tick now, Tick lifetime)
{
    uint32_t gone = list->count > MAX_REMAINS ? list->count - MAX_REMAINS : 0;
    while (gone < list->count && now - list->items[gone].tick > lifetime) {
        gone++;
    }
    if (gone > 0) {
        list->count -= gone;
        memmove(list->items, list->items + gone, list->count * sizeof(Remains));
    }
}

static void update_remains(Scenery *scenery, const Snapshot *snapshot)
{
    const EventView *entry = NULL;
    while ((entry = change_log_next(&snapshot->events, &scenery->events_read)) != NULL) {
        const Event *event = &entry->event;
        if (event->kind == EVENT_DIED || event->kind == EVENT_IMPACT) {
            RemainsList *list = event->kind == EVENT_DIED ? &scenery->remains : &scenery->blasts;
            // An impact comes with its missile's type, and no figure.
            const Figure missile = {.shown_as = (UnitTypeId)event->subject};
            LIST_PUSH(list, (Remains){.entity = event->entity,
                                      .at = event->at,
                                      .figure = event->kind == EVENT_DIED ? entry->figure : missile,
                                      .tick = entry->tick,
                                      .owner = event->player,
                                      .facing = (Angle)event->detail});
        }
    }
    forget_old(&scenery->remains, snapshot->tick, RUBBLE_TICKS);
    forget_old(&scenery->blasts, snapshot->tick, BLAST_TICKS);
}

void scenery_update(Scenery *scenery, const Snapshot *snapshot)
{
    update_layer(scenery, &scenery->terrain, &snapshot->terrain);
    update_layer(scenery, &scenery->elevation, &snapshot->elevation);
    update_things(scenery, snapshot);
    update_remains(scenery, snapshot);
}

TileRect figure_tiles(Figure figure, Point centre)
{
    const int32_t x = coord_tile(centre.x - (figure.footprint[0] - 1) * COORD_HALF);
    const int32_t y = coord_tile(centre.y - (figure.footprint[1] - 1) * COORD_HALF);
    return (TileRect){(int16_t)x, (int16_t)y, (int16_t)(x + figure.footprint[0] - 1),
                      (int16_t)(y + figure.footprint[1] - 1)};
}

void scenery_tread(Scenery *scenery, Point centre, Figure figure)
{
    const int32_t side = scenery->ground.side;
    const Tile middle = point_tile(centre);
    if (scenery->trodden[middle.y * side + middle.x] == TRODDEN_FULLY) {
        return;
    }
    const TileRect under = figure_tiles(figure, centre);
    const TileRect worn = {(int16_t)max_i32(under.x0 - 1, 0), (int16_t)max_i32(under.y0 - 1, 0),
                           (int16_t)min_i32(under.x1 + 1, side - 1), (int16_t)min_i32(under.y1 + 1, side - 1)};
    for (int32_t y = worn.y0; y <= worn.y1; y++) {
        for (int32_t x = worn.x0; x <= worn.x1; x++) {
            const bool inside = x >= under.x0 && x <= under.x1 && y >= under.y0 && y <= under.y1;
            uint8_t *wear = &scenery->trodden[y * side + x];
            *wear = (uint8_t)max_i32(*wear, inside ? TRODDEN_FULLY : TRODDEN_AROUND);
        }
    }
    scenery->trodden[middle.y * side + middle.x] = TRODDEN_FULLY;
    LIST_PUSH(&scenery->changes, worn);
}

LookId scenery_look(Scenery *scenery, Figure figure)
{
    const uint32_t type = (uint32_t)max_i32(figure.shown_as, 0);
    while (scenery->looks.count <= type) {
        LIST_PUSH(&scenery->looks, 0);
    }
    if (scenery->looks.items[type] == 0) {
        const int32_t footprint = max_i32(max_i32(figure.footprint[0], figure.footprint[1]), 1);
        const ArtSubject subject = {figure.shown_as, figure.unit_class, footprint};
        scenery->looks.items[type] = (LookId)(art_find_look(scenery->art, subject) + 1);
    }
    return (LookId)(scenery->looks.items[type] - 1);
}

// The original's cliffs fit together only as their map's maker chose them. Ours fit in any order.
LookId scenery_thing_look(Scenery *scenery, const ThingView *thing)
{
    const LookId look = scenery_look(scenery, thing->figure);
    return thing->figure.unit_class == CLASS_CLIFF && !scenery->shaped_cliffs ? art_built_in_look(scenery->art, look)
                                                                              : look;
}
