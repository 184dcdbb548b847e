#include "io/editor/objects.h"

#include <stdio.h>
#include <string.h>

enum {
    ELBOW_ROOM = COORD_RATIO(45, 100), // between two that do not take whole tiles
    FARTHEST_OVERLAP = 8 * COORD_ONE,  // between the centres of the largest
    LABEL_STEM_BYTES = 24
};

static Placement *nth(const Scene *scene, const ObjectSet *chosen, uint32_t n)
{
    return &scene->layout.placements.items[chosen->items[n]];
}

static Figure figure_of_placed(const Kit *kit, const Placement *placement)
{
    return kit_figure(kit, placement->owner, placement->type);
}

static bool share_a_tile(const Kit *kit, const Placement *a, const Placement *b)
{
    const TileRect tiles = kit_tiles(kit, a);
    for (int32_t y = tiles.y0; y <= tiles.y1; y++) {
        for (int32_t x = tiles.x0; x <= tiles.x1; x++) {
            if (kit_covers(kit, a, tile_make(x, y)) && kit_covers(kit, b, tile_make(x, y))) {
                return true;
            }
        }
    }
    return false;
}

static bool is_near(const Placement *a, const Placement *b)
{
    return max_i32(abs_i32(a->at.x - b->at.x), abs_i32(a->at.y - b->at.y)) <= FARTHEST_OVERLAP;
}

static bool gives_way(Figure old, Figure added)
{
    return old.unit_class == CLASS_WALL && figure_has(added, TRAIT_GATE);
}

static bool collides(const Kit *kit, const Placement *added, const Placement *old)
{
    const Figure ours = figure_of_placed(kit, added);
    const Figure theirs = figure_of_placed(kit, old);
    if (old->inside != 0 || theirs.footprint[0] == 0 || gives_way(theirs, ours)) {
        return false;
    }
    if (figure_takes_ground(ours) && figure_takes_ground(theirs)) {
        return share_a_tile(kit, added, old);
    }
    if (figure_takes_ground(ours) || figure_takes_ground(theirs)) {
        const bool ours_fixed = figure_takes_ground(ours);
        return figure_has(ours_fixed ? ours : theirs, TRAIT_BLOCKS) &&
               !figure_has(ours_fixed ? theirs : ours, TRAIT_THING) &&
               kit_covers(kit, ours_fixed ? added : old, point_tile(ours_fixed ? old->at : added->at));
    }
    return figure_has(ours, TRAIT_THING) == figure_has(theirs, TRAIT_THING) &&
           point_distance_squared(added->at, old->at) < square(ELBOW_ROOM);
}

static bool suits_ground(const MapLayout *layout, const Kit *kit, const Placement *placement, TileRect tiles)
{
    for (int32_t y = tiles.y0; y <= tiles.y1; y++) {
        for (int32_t x = tiles.x0; x <= tiles.x1; x++) {
            if (kit_covers(kit, placement, tile_make(x, y)) &&
                !kit_stands_on(kit, placement, layout->terrain[y * layout->side + x])) {
                return false;
            }
        }
    }
    return true;
}

Objection objects_site(const Scene *scene, const Kit *kit, Placement *placement)
{
    const MapLayout *layout = &scene->layout;
    const Figure figure = figure_of_placed(kit, placement);
    // Fish are gathered by the tile, though they do not block it.
    const bool fish = figure.unit_class == CLASS_SEA_FISH || figure.unit_class == CLASS_SHORE_FISH ||
                      figure.unit_class == CLASS_DEEP_FISH;
    placement->at = fish ? tile_centre(point_tile(placement->at)) : kit_snap(kit, placement);
    const Tile tile = point_tile(placement->at);
    const TileRect tiles =
        figure_takes_ground(figure) ? kit_tiles(kit, placement) : (TileRect){tile.x, tile.y, tile.x, tile.y};
    if (layout->placements.count >= MAX_SCENE_PLACEMENTS) {
        return OBJECTION_FULL;
    }
    if (min_i32(tiles.x0, tiles.y0) < 0 || max_i32(tiles.x1, tiles.y1) >= layout->side) {
        return OBJECTION_EDGE;
    }
    for (uint32_t i = 0; i < layout->placements.count; i++) {
        if (is_near(placement, &layout->placements.items[i]) &&
            collides(kit, placement, &layout->placements.items[i])) {
            return OBJECTION_TAKEN;
        }
    }
    return suits_ground(layout, kit, placement, tiles) ? OBJECTION_NONE : OBJECTION_GROUND;
}

static PlayerId rightful_owner(const Kit *kit, const Placement *placement, PlayerId owner)
{
    return figure_has(figure_of_placed(kit, placement), TRAIT_THING | TRAIT_RELIC) ? GAIA : owner;
}

void objects_add(Scene *scene, const Kit *kit, Placement placement)
{
    const Figure figure = figure_of_placed(kit, &placement);
    ObjectSet walls = {0};
    for (uint32_t i = 0; figure_has(figure, TRAIT_GATE) && i < scene->layout.placements.count; i++) {
        const Placement *old = &scene->layout.placements.items[i];
        if (is_near(&placement, old) && gives_way(figure_of_placed(kit, old), figure) &&
            share_a_tile(kit, old, &placement)) {
            LIST_PUSH(&walls, i);
        }
    }
    objects_remove(scene, &walls);
    LIST_FREE(&walls);
    placement.owner = rightful_owner(kit, &placement, placement.owner);
    LIST_PUSH(&scene->layout.placements, placement);
}

// By label: whether one of them bears it. The caller frees it.
static bool *labels_among(const Scene *scene, const ObjectSet *chosen)
{
    bool *borne = memory_alloc(scene->labels.count + 1, sizeof *borne);
    for (uint32_t i = 0; i < chosen->count; i++) {
        borne[nth(scene, chosen, i)->label] = true;
    }
    borne[0] = false;
    return borne;
}

bool *objects_labels_borne(const Scene *scene)
{
    bool *borne = memory_alloc(scene->labels.count + 1, sizeof *borne);
    for (uint32_t i = 0; i < scene->layout.placements.count; i++) {
        borne[scene->layout.placements.items[i].label] = true;
    }
    return borne;
}

static void let_the_homeless_out(Scene *scene)
{
    MapLayout *layout = &scene->layout;
    bool *borne = objects_labels_borne(scene);
    for (uint32_t i = 0; i < layout->placements.count; i++) {
        Placement *placement = &layout->placements.items[i];
        placement->inside = borne[placement->inside] ? placement->inside : 0;
    }
    memory_free(borne);
}

void objects_remove(Scene *scene, ObjectSet *chosen)
{
    MapLayout *layout = &scene->layout;
    uint32_t gone = 0;
    for (uint32_t i = 0; i < layout->placements.count; i++) {
        if (gone < chosen->count && chosen->items[gone] == i) {
            gone++;
        } else {
            layout->placements.items[i - gone] = layout->placements.items[i];
        }
    }
    layout->placements.count -= gone;
    chosen->count = 0;
    let_the_homeless_out(scene);
}

static Coord reachable(Coord by, Coord lowest, Coord highest, Coord last, bool by_tiles)
{
    const Coord wanted = by_tiles ? coord_tile(by + COORD_HALF) * COORD_ONE : by;
    const Coord allowed = clamp_i32(wanted, -lowest, last - highest);
    return by_tiles ? allowed / COORD_ONE * COORD_ONE : allowed;
}

Point objects_move(Scene *scene, const Kit *kit, const ObjectSet *chosen, Point by)
{
    const Coord last = scene->layout.side * COORD_ONE - 1;
    Point low = {last, last};
    Point high = {0, 0};
    bool by_tiles = false;
    for (uint32_t i = 0; i < chosen->count; i++) {
        const Point at = nth(scene, chosen, i)->at;
        low = (Point){min_i32(low.x, at.x), min_i32(low.y, at.y)};
        high = (Point){max_i32(high.x, at.x), max_i32(high.y, at.y)};
        by_tiles = by_tiles || figure_takes_ground(figure_of_placed(kit, nth(scene, chosen, i)));
    }
    by = (Point){reachable(by.x, low.x, high.x, last, by_tiles), reachable(by.y, low.y, high.y, last, by_tiles)};
    for (uint32_t i = 0; i < chosen->count; i++) {
        nth(scene, chosen, i)->at = point_add(nth(scene, chosen, i)->at, by);
    }
    return by;
}

void objects_turn(Scene *scene, const Kit *kit, const ObjectSet *chosen)
{
    for (uint32_t i = 0; i < chosen->count; i++) {
        kit_turn(kit, nth(scene, chosen, i));
    }
}

void objects_give(Scene *scene, const Kit *kit, const ObjectSet *chosen, PlayerId owner)
{
    for (uint32_t i = 0; i < chosen->count; i++) {
        nth(scene, chosen, i)->owner = rightful_owner(kit, nth(scene, chosen, i), owner);
    }
}

void objects_copy(const Scene *scene, const ObjectSet *chosen, Clipboard *clipboard)
{
    clipboard->count = 0;
    for (uint32_t i = 0; i < chosen->count; i++) {
        Placement copy = *nth(scene, chosen, i);
        copy.label = copy.inside = 0;
        LIST_PUSH(clipboard, copy);
    }
}

bool objects_paste(Scene *scene, const Kit *kit, const Clipboard *clipboard, Point at, ObjectSet *chosen)
{
    MapLayout *layout = &scene->layout;
    Point low = {INT32_MAX, INT32_MAX};
    Point high = {0, 0};
    for (uint32_t i = 0; i < clipboard->count; i++) {
        low = (Point){min_i32(low.x, clipboard->items[i].at.x), min_i32(low.y, clipboard->items[i].at.y)};
        high = (Point){max_i32(high.x, clipboard->items[i].at.x), max_i32(high.y, clipboard->items[i].at.y)};
    }
    // They come in at the top corner, as the map that they were copied from may have been larger.
    const Point corner = {coord_tile(low.x) * COORD_ONE, coord_tile(low.y) * COORD_ONE};
    if (clipboard->count == 0 || layout->placements.count + clipboard->count > MAX_SCENE_PLACEMENTS ||
        coord_tile(max_i32(high.x - corner.x, high.y - corner.y)) >= layout->side) {
        return false;
    }
    chosen->count = 0;
    for (uint32_t i = 0; i < clipboard->count; i++) {
        Placement copy = clipboard->items[i];
        copy.owner = copy.owner <= scene->setup.seat_count ? copy.owner : GAIA;
        copy.at = point_subtract(copy.at, corner);
        LIST_PUSH(chosen, layout->placements.count);
        LIST_PUSH(&layout->placements, copy);
    }
    const Point middle = {(low.x + high.x) / 2 - corner.x, (low.y + high.y) / 2 - corner.y};
    (void)objects_move(scene, kit, chosen, point_subtract(at, middle));
    return true;
}

uint16_t objects_shared_label(const Scene *scene, const ObjectSet *chosen)
{
    for (uint32_t i = 1; i < chosen->count; i++) {
        if (nth(scene, chosen, i)->label != nth(scene, chosen, 0)->label) {
            return 0;
        }
    }
    return chosen->count > 0 ? nth(scene, chosen, 0)->label : 0;
}

static uint32_t count_bearers(const Scene *scene, uint16_t label)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < scene->layout.placements.count; i++) {
        count += scene->layout.placements.items[i].label == label;
    }
    return count;
}

bool objects_label(Scene *scene, const ObjectSet *chosen, Word name, Error *error)
{
    const uint16_t old = objects_shared_label(scene, chosen);
    const uint32_t known = scene->labels.count;
    uint16_t label = 0;
    for (size_t i = 0; i < name.length; i++) {
        if (strchr(",\"#\\", name.chars[i]) != NULL) {
            return error_at(error, NULL, 0, "a label cannot hold %c, which has a meaning in a scene's text",
                            name.chars[i]);
        }
    }
    if (name.length > 0 && !scene_add_label(scene, name, &label, NULL, 0, error)) {
        return false;
    }
    if (label > known && old != 0 && count_bearers(scene, old) == chosen->count) {
        scene->labels.items[old - 1] = scene->labels.items[--scene->labels.count];
        return true;
    }
    for (uint32_t i = 0; i < chosen->count; i++) {
        nth(scene, chosen, i)->label = label;
    }
    let_the_homeless_out(scene);
    return true;
}

// "knight-1", or the first after it that is free.
static bool invent_label(Scene *scene, const Kit *kit, const Placement *placement, uint16_t *label, Error *error)
{
    const char *stem = kit->rules->unit_names[placement->type].script;
    char name[NAME_BYTES];
    uint32_t number = 0;
    do {
        (void)snprintf(name, sizeof name, "%.*s-%u", LABEL_STEM_BYTES, stem[0] != '\0' ? stem : "object", ++number);
    } while (scene_find_label(scene, word_from(name)) != 0);
    return scene_add_label(scene, word_from(name), label, NULL, 0, error);
}

bool objects_name_all(Scene *scene, const Kit *kit, const ObjectSet *chosen, LabelNumbers *labels, Error *error)
{
    uint16_t invented = 0;
    for (uint32_t i = 0; i < chosen->count; i++) {
        Placement *placement = nth(scene, chosen, i);
        if (placement->label == 0 && invented == 0 && !invent_label(scene, kit, placement, &invented, error)) {
            return false;
        }
        placement->label = placement->label != 0 ? placement->label : invented;
    }
    bool *borne = labels_among(scene, chosen);
    for (uint32_t label = 1; label <= scene->labels.count; label++) {
        if (borne[label]) {
            LIST_PUSH(labels, (uint16_t)label);
        }
    }
    memory_free(borne);
    return true;
}

bool objects_garrison(Scene *scene, const Kit *kit, const ObjectSet *chosen, uint32_t host, Error *error)
{
    Placement *home = &scene->layout.placements.items[host];
    if (home->label == 0 && !invent_label(scene, kit, home, &home->label, error)) {
        return false;
    }
    for (uint32_t i = 0; i < chosen->count; i++) {
        Placement *guest = nth(scene, chosen, i);
        if (guest->label != home->label && figure_has(figure_of_placed(kit, guest), TRAIT_MOBILE | TRAIT_RELIC)) {
            guest->inside = home->label;
        }
    }
    return true;
}

uint32_t objects_count_inside(const Scene *scene, const ObjectSet *hosts)
{
    bool *borne = labels_among(scene, hosts);
    uint32_t count = 0;
    for (uint32_t i = 0; i < scene->layout.placements.count; i++) {
        count += borne[scene->layout.placements.items[i].inside];
    }
    memory_free(borne);
    return count;
}

void objects_let_out(Scene *scene, const ObjectSet *hosts)
{
    bool *borne = labels_among(scene, hosts);
    for (uint32_t i = 0; i < scene->layout.placements.count; i++) {
        Placement *placement = &scene->layout.placements.items[i];
        placement->inside = borne[placement->inside] ? 0 : placement->inside;
    }
    memory_free(borne);
}

static uint32_t place_among(const ObjectSet *chosen, uint32_t placement)
{
    uint32_t low = 0;
    for (uint32_t high = chosen->count; low < high;) {
        const uint32_t middle = (low + high) / 2;
        if (chosen->items[middle] < placement) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

bool object_set_has(const ObjectSet *chosen, uint32_t placement)
{
    const uint32_t place = place_among(chosen, placement);
    return place < chosen->count && chosen->items[place] == placement;
}

void object_set_toggle(ObjectSet *chosen, uint32_t placement)
{
    const uint32_t place = place_among(chosen, placement);
    if (object_set_has(chosen, placement)) {
        memmove(&chosen->items[place], &chosen->items[place + 1], (--chosen->count - place) * sizeof *chosen->items);
    } else {
        LIST_PUSH(chosen, 0);
        memmove(&chosen->items[place + 1], &chosen->items[place], (chosen->count - 1 - place) * sizeof *chosen->items);
        chosen->items[place] = placement;
    }
}
