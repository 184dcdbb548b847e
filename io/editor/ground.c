#include "io/editor/ground.h"

#include "io/editor/objects.h"
#include "sim/mapgen/catalogue.h"

#include <string.h>

// What is to be done to a tile.
enum {
    MARK_PAINTED = 1 << 0,
    MARK_CLEARED = 1 << 1, // of its trees
    MARK_TAKEN = 1 << 2
};

typedef struct Painting {
    Scene *scene;
    const Kit *kit;
    Coat coat;
    uint8_t *marks; // by tile
    LIST(Tile) tiles;
} Painting;

bool ground_brush_covers(GroundBrush brush, Tile centre, Tile tile)
{
    const int32_t x = abs_i32(tile.x - centre.x);
    const int32_t y = abs_i32(tile.y - centre.y);
    return max_i32(x, y) <= brush.width / 2 &&
           (brush.square || 4 * (x * x + y * y) <= brush.width * brush.width - 2 || x + y == 0);
}

static int32_t stroke_length(Tile from, Tile to)
{
    return max_i32(max_i32(abs_i32(to.x - from.x), abs_i32(to.y - from.y)), 1);
}

static Tile stroke_tile(Tile from, Tile to, int32_t step)
{
    const int32_t length = stroke_length(from, to);
    return tile_make((2 * (from.x * (length - step) + to.x * step) + length) / (2 * length),
                     (2 * (from.y * (length - step) + to.y * step) + length) / (2 * length));
}

static TileRect on_map(TileRect rect, int32_t margin, int32_t side)
{
    return (TileRect){(int16_t)max_i32(rect.x0 - margin, 0), (int16_t)max_i32(rect.y0 - margin, 0),
                      (int16_t)min_i32(rect.x1 + margin, side - 1), (int16_t)min_i32(rect.y1 + margin, side - 1)};
}

static TileRect around(Tile tile, int32_t reach, int32_t side)
{
    return on_map((TileRect){tile.x, tile.y, tile.x, tile.y}, reach, side);
}

UnitTypeId ground_tree(const Kit *kit, uint8_t terrain)
{
    for (uint32_t i = 0; terrain < kit->rules->terrain_count && i < MAX_TERRAIN_SCATTERS; i++) {
        const UnitTypeId type = kit->rules->terrains[terrain].scatter_units[i];
        if (kit_figure(kit, GAIA, type).unit_class == CLASS_TREE) {
            return type;
        }
    }
    return NO_ID;
}

static Painting begin_painting(Scene *scene, const Kit *kit, Coat coat)
{
    return (Painting){scene, kit, coat, memory_alloc((size_t)scene->layout.side, (size_t)scene->layout.side), {0}};
}

static void paint_tile(Painting *painting, Tile tile)
{
    MapLayout *layout = &painting->scene->layout;
    const int32_t index = tile.y * layout->side + tile.x;
    const uint8_t old = layout->terrain[index];
    if (painting->marks[index] == 0) {
        const bool clears =
            painting->coat.plants && old != painting->coat.terrain &&
            (ground_tree(painting->kit, old) != NO_ID || ground_is_wet(catalogue_classic_kind(painting->coat.terrain)));
        painting->marks[index] = clears ? MARK_PAINTED | MARK_CLEARED : MARK_PAINTED;
        layout->terrain[index] = painting->coat.terrain;
        LIST_PUSH(&painting->tiles, tile);
    }
}

static bool meets_water(const MapLayout *layout, Tile tile)
{
    const TileRect near = around(tile, 1, layout->side);
    for (int32_t y = near.y0; y <= near.y1; y++) {
        for (int32_t x = near.x0; x <= near.x1; x++) {
            const GroundKind kind = catalogue_classic_kind(layout->terrain[y * layout->side + x]);
            if (kind == GROUND_WATER || kind == GROUND_SHALLOWS) {
                return true;
            }
        }
    }
    return false;
}

static void lay_beach(const Painting *painting, Tile tile)
{
    MapLayout *layout = &painting->scene->layout;
    const TileRect near = around(tile, 1, layout->side);
    for (int32_t y = near.y0; y <= near.y1; y++) {
        for (int32_t x = near.x0; x <= near.x1; x++) {
            uint8_t *terrain = &layout->terrain[y * layout->side + x];
            const GroundKind kind = catalogue_classic_kind(*terrain);
            if (kind <= GROUND_SNOW && meets_water(layout, tile_make(x, y))) {
                const bool icy = kind == GROUND_SNOW && painting->kit->rules->terrain_count > TERRAIN_ICY_BEACH;
                *terrain = icy ? TERRAIN_ICY_BEACH : TERRAIN_BEACH;
            }
        }
    }
}

// A tree with a label stays, as a trigger may be waiting for it. What stays keeps new trees off its tiles.
static void clear_trees(Painting *painting)
{
    MapLayout *layout = &painting->scene->layout;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < layout->placements.count; i++) {
        const Placement placement = layout->placements.items[i];
        const TileRect tiles = on_map(kit_tiles(painting->kit, &placement), 0, layout->side);
        const Tile tile = point_tile(placement.at);
        if ((painting->marks[tile.y * layout->side + tile.x] & MARK_CLEARED) != 0 && placement.label == 0 &&
            kit_figure(painting->kit, placement.owner, placement.type).unit_class == CLASS_TREE) {
            continue;
        }
        layout->placements.items[kept++] = placement;
        for (int32_t y = tiles.y0; y <= tiles.y1; y++) {
            for (int32_t x = tiles.x0; x <= tiles.x1; x++) {
                painting->marks[y * layout->side + x] |= MARK_TAKEN;
            }
        }
    }
    layout->placements.count = kept;
}

static void finish_painting(Painting *painting)
{
    MapLayout *layout = &painting->scene->layout;
    const UnitTypeId tree = painting->coat.plants ? ground_tree(painting->kit, painting->coat.terrain) : NO_ID;
    clear_trees(painting);
    for (uint32_t i = 0; i < painting->tiles.count; i++) {
        const Tile tile = painting->tiles.items[i];
        const int32_t index = tile.y * layout->side + tile.x;
        if (painting->coat.shores) {
            lay_beach(painting, tile);
        }
        if (tree != NO_ID && (painting->marks[index] & MARK_TAKEN) == 0 &&
            layout->placements.count < MAX_SCENE_PLACEMENTS) {
            LIST_PUSH(&layout->placements, (Placement){.type = tree, .at = tile_centre(tile)});
        }
    }
    memory_free(painting->marks);
    LIST_FREE(&painting->tiles);
}

void ground_paint(Scene *scene, const Kit *kit, GroundBrush brush, Tile from, Tile to, Coat coat)
{
    Painting painting = begin_painting(scene, kit, coat);
    for (int32_t step = 0; step <= stroke_length(from, to); step++) {
        const Tile centre = stroke_tile(from, to, step);
        const TileRect reach = around(centre, brush.width / 2, scene->layout.side);
        for (int32_t y = reach.y0; y <= reach.y1; y++) {
            for (int32_t x = reach.x0; x <= reach.x1; x++) {
                if (ground_brush_covers(brush, centre, tile_make(x, y))) {
                    paint_tile(&painting, tile_make(x, y));
                }
            }
        }
    }
    finish_painting(&painting);
}

void ground_flood(Scene *scene, const Kit *kit, Tile tile, Coat coat)
{
    static const Tile SIDES[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const MapLayout *layout = &scene->layout;
    const uint8_t old = layout->terrain[tile.y * layout->side + tile.x];
    const TileRect whole = around(tile, layout->side, layout->side);
    Painting painting = begin_painting(scene, kit, coat);
    paint_tile(&painting, tile);
    for (uint32_t next = 0; next < painting.tiles.count; next++) {
        const Tile from = painting.tiles.items[next];
        for (uint32_t i = 0; i < COUNT_OF(SIDES); i++) {
            const Tile beside = tile_make(from.x + SIDES[i].x, from.y + SIDES[i].y);
            if (rect_holds(whole, beside) && layout->terrain[beside.y * layout->side + beside.x] == old) {
                paint_tile(&painting, beside);
            }
        }
    }
    finish_painting(&painting);
}

// In steps to any of the eight neighbours. The brush is convex, so the way to it leads towards its centre.
static int32_t steps_to_brush(GroundBrush brush, Tile centre, Tile tile)
{
    int32_t steps = 0;
    for (; !ground_brush_covers(brush, centre, tile); steps++) {
        tile = tile_make(tile.x + clamp_i32(centre.x - tile.x, -1, 1), tile.y + clamp_i32(centre.y - tile.y, -1, 1));
    }
    return steps;
}

void ground_shape(Scene *scene, GroundBrush brush, Tile from, Tile to, uint8_t height)
{
    MapLayout *layout = &scene->layout;
    for (int32_t step = 0; step <= stroke_length(from, to); step++) {
        const Tile centre = stroke_tile(from, to, step);
        const TileRect reach = around(centre, brush.width / 2 + MAX_ELEVATION, layout->side);
        for (int32_t y = reach.y0; y <= reach.y1; y++) {
            for (int32_t x = reach.x0; x <= reach.x1; x++) {
                const int32_t away = steps_to_brush(brush, centre, tile_make(x, y));
                uint8_t *level = &layout->elevation[y * layout->side + x];
                *level = (uint8_t)clamp_i32(*level, height - away, height + away);
            }
        }
    }
}

static uint8_t *resize_layer(uint8_t *old, int32_t old_side, int32_t side)
{
    uint8_t *layer = memory_alloc((size_t)side, (size_t)side);
    for (int32_t y = 0; y < side; y++) {
        for (int32_t x = 0; x < side; x++) {
            layer[y * side + x] = old[min_i32(y, old_side - 1) * old_side + min_i32(x, old_side - 1)];
        }
    }
    memory_free(old);
    return layer;
}

static void move_in(Point *point, int32_t side)
{
    const Coord last = side * COORD_ONE - COORD_HALF;
    *point = (Point){point->x >= side * COORD_ONE ? last : point->x, point->y >= side * COORD_ONE ? last : point->y};
}

static int16_t tile_within(int16_t tile, int32_t side)
{
    return (int16_t)min_i32(tile, side - 1);
}

void ground_resize(Scene *scene, int32_t side)
{
    MapLayout *layout = &scene->layout;
    ObjectSet outside = {0};
    for (uint32_t i = 0; i < layout->placements.count; i++) {
        if (coord_tile(max_i32(layout->placements.items[i].at.x, layout->placements.items[i].at.y)) >= side) {
            LIST_PUSH(&outside, i);
        }
    }
    objects_remove(scene, &outside);
    LIST_FREE(&outside);
    layout->terrain = resize_layer(layout->terrain, layout->side, side);
    layout->elevation = resize_layer(layout->elevation, layout->side, side);
    layout->side = side;
    for (PlayerId seat = 0; seat < MAX_PLAYERS; seat++) {
        layout->starts[seat] =
            (Tile){tile_within(layout->starts[seat].x, side), tile_within(layout->starts[seat].y, side)};
    }
    for (uint32_t i = 0; i < scene->story.clauses.count; i++) {
        Clause *clause = &scene->story.clauses.items[i];
        move_in(&clause->at, side);
        clause->area = (TileRect){tile_within(clause->area.x0, side), tile_within(clause->area.y0, side),
                                  tile_within(clause->area.x1, side), tile_within(clause->area.y1, side)};
    }
    for (uint32_t i = 0; i < scene->cues.count; i++) {
        move_in(&scene->cues.items[i].command.at, side);
        move_in(&scene->cues.items[i].command.to, side);
    }
}
