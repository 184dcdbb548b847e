#include "sim/map/placement.h"

#include "sim/map/bodies.h"
#include "sim/systems/vision.h"

enum {
    HILL_FLAT_ONLY = 2,
    HILL_ONE_LEVEL = 3
};

static Coord snap(Coord centre, int32_t tiles)
{
    Coord half = tiles * COORD_HALF;
    return coord_tile(centre - half + COORD_HALF) * COORD_ONE + half;
}

Point placement_snap(const UnitStats *stats, Point at)
{
    // A slanting gate goes to a corner of the tile, such that the tile is one of its middle two.
    Point middle = tile_centre(point_tile(at));
    if (stats->slant != 0 && (at.x % COORD_ONE != 0 || at.y % COORD_ONE != 0)) {
        Coord half = (at.x - middle.x) + stats->slant * (at.y - middle.y) >= 0 ? COORD_HALF : -COORD_HALF;
        return (Point){middle.x + half, middle.y + stats->slant * half};
    }
    // An odd footprint centred on a whole number sits on the tile that the number names.
    return (Point){snap(at.x, stats->footprint[0]), snap(at.y, stats->footprint[1])};
}

TileRect placement_tiles(const UnitStats *stats, Point centre)
{
    int32_t x = coord_tile(centre.x - (stats->footprint[0] - 1) * COORD_HALF);
    int32_t y = coord_tile(centre.y - (stats->footprint[1] - 1) * COORD_HALF);
    return (TileRect){(int16_t)x, (int16_t)y, (int16_t)(x + stats->footprint[0] - 1),
                      (int16_t)(y + stats->footprint[1] - 1)};
}

bool placement_overlaps(const World *world, const UnitStats *stats, Point centre, Row building)
{
    TileRect rect = placement_tiles(stats, centre);
    TileRect other = placement_tiles(unit_stats(world, building), world->units.at[building]);
    for (int32_t y = max_i32(rect.y0, other.y0); y <= min_i32(rect.y1, other.y1); y++) {
        for (int32_t x = max_i32(rect.x0, other.x0); x <= min_i32(rect.x1, other.x1); x++) {
            Tile tile = tile_make(x, y);
            if (placement_covers(stats, rect, tile) && placement_covers(unit_stats(world, building), other, tile)) {
                return true;
            }
        }
    }
    return false;
}

Row placement_wall_on(const World *world, PlayerId player, Tile tile)
{
    BodyWalk walk = bodies_around(world, tile, 0);
    for (Row row; bodies_next(&walk, &row);) {
        if (world->units.owner[row] == player && unit_stats(world, row)->unit_class == CLASS_WALL) {
            return row;
        }
    }
    return NO_ROW;
}

bool placement_tile_is_free(const World *world, PlayerId player, const UnitStats *stats, Tile tile)
{
    uint8_t cover = world->caches.cover[world_tile_index(world, tile)];
    return cover == 0 ||
           (cover == 1 && (stats->traits & TRAIT_GATE) != 0 && placement_wall_on(world, player, tile) != NO_ROW);
}

static bool terrain_among(const World *world, Tile tile, const int16_t wanted[2])
{
    if (!world_has_tile(world, tile)) {
        return false;
    }
    int16_t terrain = world->ground.terrain[world_tile_index(world, tile)];
    return terrain == wanted[0] || terrain == wanted[1];
}

// A dock needs water under its centre and a beach beside it.
static bool shore_fits(const World *world, const UnitType *type, Point centre, TileRect rect)
{
    Tile middle = point_tile(centre);
    if (type->centre_terrain[0] != NO_ID && !terrain_among(world, middle, type->centre_terrain)) {
        return false;
    }
    bool beside = type->side_terrain[0] == NO_ID;
    for (int32_t x = rect.x0 - 1; !beside && x <= rect.x1 + 1; x++) {
        beside = terrain_among(world, tile_make(x, middle.y), type->side_terrain);
    }
    for (int32_t y = rect.y0 - 1; !beside && y <= rect.y1 + 1; y++) {
        beside = terrain_among(world, tile_make(middle.x, y), type->side_terrain);
    }
    return beside;
}

static Refusal check_ground(const World *world, PlayerId player, const UnitType *type, const UnitStats *stats,
                            TileRect rect)
{
    const bool *buildable = world->rules->restrictions[type->restriction].buildable;
    Refusal refusal = ACCEPTED;
    int32_t lowest = UINT8_MAX;
    int32_t highest = 0;
    for (int32_t y = rect.y0; y <= rect.y1; y++) {
        for (int32_t x = rect.x0; x <= rect.x1; x++) {
            if (!placement_covers(stats, rect, tile_make(x, y))) {
                continue;
            }
            uint32_t index = world_tile_index(world, tile_make(x, y));
            lowest = min_i32(lowest, world->ground.elevation[index]);
            highest = max_i32(highest, world->ground.elevation[index]);
            if (!buildable[world->ground.terrain[index]]) {
                refusal = REFUSED_GROUND;
            } else if (!placement_tile_is_free(world, player, stats, tile_make(x, y))) {
                refusal = REFUSED_OCCUPIED;
            }
        }
    }
    if (refusal != ACCEPTED) {
        return refusal;
    }
    bool steep = (type->hill_mode == HILL_FLAT_ONLY && highest > lowest) ||
                 (type->hill_mode == HILL_ONE_LEVEL && highest > lowest + 1);
    return steep ? REFUSED_SLOPE : ACCEPTED;
}

static bool friendly_plan_within(const World *world, PlayerId player, const UnitStats *stats, Point centre)
{
    for (PlayerId ally = 0; ally <= world->setup.seat_count; ally++) {
        const EntityList *buildings = &world->caches.players[ally].buildings;
        for (uint32_t i = 0; players_allied(world, player, ally) && i < buildings->count; i++) {
            Row row = world_row(world, buildings->items[i]);
            if (world->units.status[row] == STATUS_PLANNED && placement_overlaps(world, stats, centre, row) &&
                !((stats->traits & TRAIT_GATE) != 0 && ally == player &&
                  unit_stats(world, row)->unit_class == CLASS_WALL)) {
                return true;
            }
        }
    }
    return false;
}

static bool stranger_within(const World *world, PlayerId player, TileRect rect)
{
    BodyWalk walk = bodies_on(world, rect);
    for (Row row; bodies_next(&walk, &row);) {
        if (!players_allied(world, player, world->units.owner[row]) &&
            !unit_has(world, row, TRAIT_ANIMAL | TRAIT_RELIC | TRAIT_BUILDING)) {
            return true;
        }
    }
    return false;
}

Refusal placement_check_ground(const World *world, PlayerId player, UnitTypeId type, Point centre)
{
    const UnitType *rules = player_type(world, player, type);
    const UnitStats *stats = player_stats(world, player, type);
    TileRect rect = placement_tiles(stats, centre);
    if (!world_has_tile(world, tile_make(rect.x0, rect.y0)) || !world_has_tile(world, tile_make(rect.x1, rect.y1))) {
        return REFUSED_GROUND;
    }
    Refusal refusal = check_ground(world, player, rules, stats, rect);
    return refusal == ACCEPTED && !shore_fits(world, rules, centre, rect) ? REFUSED_GROUND : refusal;
}

static bool any_explored(const World *world, PlayerId player, TileRect rect)
{
    for (int32_t y = rect.y0; y <= rect.y1; y++) {
        for (int32_t x = rect.x0; x <= rect.x1; x++) {
            if (vision_explored(world, player, tile_make(x, y))) {
                return true;
            }
        }
    }
    return false;
}

Refusal placement_check(const World *world, PlayerId player, UnitTypeId type, Point centre)
{
    const UnitStats *stats = player_stats(world, player, type);
    TileRect rect = placement_tiles(stats, centre);
    // Unexplored comes first, so that a refusal never tells what is there.
    Refusal refusal =
        any_explored(world, player, rect) ? placement_check_ground(world, player, type, centre) : REFUSED_UNEXPLORED;
    if (refusal != ACCEPTED) {
        return refusal;
    }
    bool blocks = (stats->traits & TRAIT_BLOCKS) != 0;
    bool occupied =
        friendly_plan_within(world, player, stats, centre) || (blocks && stranger_within(world, player, rect));
    return occupied ? REFUSED_OCCUPIED : ACCEPTED;
}
