// The statements of a scene that shape its map: terrain, hill and put.
#include "sim/scenario/scene_parser.h"

#include <string.h>

#define BLOCK_GAP COORD_RATIO(7, 10)

typedef struct Put {
    Placement placement;
    int32_t count; // 0 unless given
    Coord gap;     // likewise
    bool fills;    // the rectangle of tiles between the placement and `to`
    Point to;
} Put;

static bool paint_rectangle(SceneParser *parser, uint8_t *layer, int32_t value)
{
    static const char *const NAMES[] = {"X0", "Y0", "X1", "Y1"};
    int32_t ends[COUNT_OF(NAMES)];
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        if (!scene_take_integer(parser, NAMES[i], 0, parser->side - 1, &ends[i])) {
            return false;
        }
    }
    TileRect rect = rect_between(tile_make(ends[0], ends[1]), tile_make(ends[2], ends[3]));
    for (int32_t y = rect.y0; y <= rect.y1; y++) {
        memset(&layer[y * parser->side + rect.x0], value, (size_t)(rect.x1 - rect.x0) + 1);
    }
    return true;
}

bool scene_read_terrain(SceneParser *parser)
{
    int16_t terrain = 0;
    return scene_take_terrain(parser, &terrain) && paint_rectangle(parser, parser->scene->layout.terrain, terrain);
}

bool scene_read_hill(SceneParser *parser)
{
    int32_t height = 0;
    return scene_take_integer(parser, "the height", 0, MAX_ELEVATION, &height) &&
           paint_rectangle(parser, parser->scene->layout.elevation, height);
}

// Several statements may share one label.
static bool add_label(SceneParser *parser, Word name, uint16_t *number)
{
    return scene_add_label(parser->scene, name, number, parser->file, parser->line, parser->error);
}

bool scene_read_label(SceneParser *parser)
{
    Word name;
    uint16_t number = 0;
    return scene_take(parser, "the label", &name) && add_label(parser, name, &number);
}

static bool read_property(SceneParser *parser, Put *put)
{
    enum {
        KEY_AS,
        KEY_COUNT,
        KEY_GAP,
        KEY_TO,
        KEY_VARIANT,
        KEY_INSIDE
    };
    static const char *const KEYS[] = {"as", "count", "gap", "to", "variant", "inside"};
    int32_t variant = 0;
    int32_t key = 0;
    Word value;
    if (!scene_take_property(parser, KEYS, COUNT_OF(KEYS), &key, &value)) {
        return false;
    }
    switch (key) {
    case KEY_AS:
        return add_label(parser, value, &put->placement.label);
    case KEY_INSIDE:
        return add_label(parser, value, &put->placement.inside);
    case KEY_VARIANT: {
        const bool valid = scene_parse_integer(parser, "variant", value, 0, UINT8_MAX, &variant);
        put->placement.variant = (uint8_t)variant;
        return valid;
    }
    case KEY_COUNT:
        return scene_parse_integer(parser, "count", value, 1, MAX_UNITS, &put->count);
    case KEY_GAP:
        return scene_parse_coord(parser, "gap", value, &put->gap) &&
               (put->gap > 0 || scene_error(parser, "gap must be above 0"));
    default:
        put->fills = true;
        return scene_parse_coord(parser, "the X of to=X,Y", word_take_until(&value, ','), &put->to.x) &&
               scene_parse_coord(parser, "the Y of to=X,Y", value, &put->to.y);
    }
}

static bool has_room(SceneParser *parser, int32_t count)
{
    return parser->scene->layout.placements.count + (uint32_t)count <= MAX_SCENE_PLACEMENTS ||
           scene_error(parser, "a scene has at most %d objects", MAX_SCENE_PLACEMENTS);
}

static bool fill_rectangle(SceneParser *parser, const Put *put)
{
    TileRect rect = rect_between(point_tile(put->placement.at), point_tile(put->to));
    if (put->count != 0 || put->gap != 0) {
        return scene_error(parser, "to= puts one on every tile, so it goes with neither count= nor gap=");
    }
    if (!has_room(parser, (rect.x1 - rect.x0 + 1) * (rect.y1 - rect.y0 + 1))) {
        return false;
    }
    Placement placement = put->placement;
    for (int32_t y = rect.y0; y <= rect.y1; y++) {
        for (int32_t x = rect.x0; x <= rect.x1; x++) {
            placement.at = tile_centre(tile_make(x, y));
            LIST_PUSH(&parser->scene->layout.placements, placement);
        }
    }
    return true;
}

// What cannot step aside is spaced by its footprint.
static Coord default_gap(const UnitType *type)
{
    if (type->speed > 0) {
        return BLOCK_GAP;
    }
    Milli width = 2 * min_i32(max_i32(type->radius[0].tiles, type->radius[1].tiles), MAX_MAP_SIDE * MILLI_ONE);
    return max_i32((width + MILLI_ONE - 1) / MILLI_ONE, 1) * COORD_ONE;
}

static bool fill_block(SceneParser *parser, const Put *put, const UnitType *type)
{
    int32_t count = max_i32(put->count, 1);
    int32_t columns = (int32_t)square_root((uint64_t)count - 1) + 1;
    int32_t rows = (count + columns - 1) / columns;
    Coord gap = put->gap != 0 ? put->gap : default_gap(type);
    Coord last = parser->side * COORD_ONE - 1;
    if ((int64_t)(columns - 1) * gap > last) {
        return scene_error(parser, "a block of %d does not fit on a map of size %d", count, parser->side);
    }
    if (!has_room(parser, count)) {
        return false;
    }
    Point span = {(columns - 1) * gap, (rows - 1) * gap};
    Point centred = {put->placement.at.x - span.x / 2, put->placement.at.y - span.y / 2};
    Point corner = {clamp_i32(centred.x, 0, last - span.x), clamp_i32(centred.y, 0, last - span.y)};
    if (corner.x != centred.x || corner.y != centred.y) {
        warn_at(parser->warnings, parser->file, parser->line, "the block reaches over the map's edge, and is moved in");
    }
    Placement placement = put->placement;
    for (int32_t i = 0; i < count; i++) {
        placement.at = point_add(corner, (Point){i % columns * gap, i / columns * gap});
        LIST_PUSH(&parser->scene->layout.placements, placement);
    }
    return true;
}

// What a civilisation lacks is taken from Gaia's table.
static const UnitType *placed_type(const SceneParser *parser, const Placement *placement)
{
    const Civ *civs = parser->rules->civs;
    const UnitType *own = &civs[parser->scene->setup.civ[placement->owner]].units[placement->type];
    return own->kind != UNIT_KIND_ABSENT ? own : &civs[GAIA].units[placement->type];
}

bool scene_read_put(SceneParser *parser)
{
    Put put = {0};
    if (!scene_take_seat(parser, GAIA, &put.placement.owner) || !scene_take_unit(parser, &put.placement.type) ||
        !scene_take_point(parser, &put.placement.at)) {
        return false;
    }
    while (scene_peek(parser).length > 0) {
        if (!read_property(parser, &put)) {
            return false;
        }
    }
    const UnitType *type = placed_type(parser, &put.placement);
    if (type->kind == UNIT_KIND_ABSENT || type->kind == UNIT_KIND_PROJECTILE) {
        return scene_error(parser, "unit %d cannot be put on the map: %s", put.placement.type,
                           type->kind == UNIT_KIND_ABSENT ? "the rules lack it" : "it is a missile");
    }
    if (put.placement.inside != 0 && parser->inside_lines[put.placement.inside] == 0) {
        parser->inside_lines[put.placement.inside] = parser->line;
    }
    return put.fills ? fill_rectangle(parser, &put) : fill_block(parser, &put, type);
}
