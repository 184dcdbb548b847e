#include "sim/systems/gates.h"

#include "sim/map/bodies.h"
#include "sim/map/placement.h"
#include "sim/state/spawn.h"
#include "sim/systems/construction.h"
#include "sim/systems/production.h"

enum {
    GATE_REACH_TILES = 2, // from a gate's centre to its furthest tile
    OPENING_DISTANCE = COORD_RATIO(3, 2)
};

UnitTypeId gates_standing_form(const World *world, PlayerId player, UnitTypeId type)
{
    const UnitType *rules = player_type(world, player, type);
    if (rules->unit_class != CLASS_GATE) {
        return type;
    }
    if (rules->stack_unit != NO_ID) {
        type = rules->stack_unit;
    } else if (!rules->obstructs && rules->transform_unit != NO_ID) {
        type = rules->transform_unit;
    }
    return (player_stats(world, player, type)->traits & TRAIT_GATE) != 0 ? type : NO_ID;
}

static const Tile DIRECTIONS[GATE_DIRECTIONS] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

static int32_t direction_of(const UnitStats *stats)
{
    if (stats->slant != 0) {
        return stats->slant > 0 ? 2 : 3;
    }
    return stats->footprint[0] >= stats->footprint[1] ? 0 : 1;
}

static int32_t direction_of_walls(const World *world, PlayerId player, Tile centre)
{
    int32_t best = 0;
    int32_t most = 0;
    for (int32_t direction = 0; direction < GATE_DIRECTIONS; direction++) {
        int32_t walls = 0;
        for (int32_t i = -GATE_REACH_TILES - 1; i <= GATE_REACH_TILES + 1; i++) {
            Tile tile = tile_make(centre.x + i * DIRECTIONS[direction].x, centre.y + i * DIRECTIONS[direction].y);
            walls += i != 0 && placement_wall_on(world, player, tile) != NO_ROW;
        }
        best = walls > most ? direction : best;
        most = max_i32(most, walls);
    }
    return best;
}

UnitTypeId gates_turn(const World *world, PlayerId player, UnitTypeId gate, int32_t direction, Point at)
{
    direction = direction > 0 ? (direction - 1) % GATE_DIRECTIONS : direction_of_walls(world, player, point_tile(at));
    // The turns of one gate have nothing to link them in the rules but their figures before any upgrade.
    const UnitType *originals = world->rules->civs[world->setup.civ[player]].units;
    for (UnitTypeId id = 0; id < (int32_t)world->rules->unit_count; id++) {
        const UnitStats *stats = player_stats(world, player, id);
        if ((stats->traits & TRAIT_GATE) != 0 && originals[id].obstructs && originals[id].hp == originals[gate].hp &&
            direction_of(stats) == direction) {
            return id;
        }
    }
    return gate;
}

bool gates_stand_on(const World *world, Tile tile)
{
    BodyWalk walk = bodies_around(world, tile, GATE_REACH_TILES);
    for (Row row; bodies_next(&walk, &row);) {
        const UnitStats *stats = unit_stats(world, row);
        if ((stats->traits & TRAIT_GATE) != 0 &&
            placement_covers(stats, placement_tiles(stats, world->units.at[row]), tile)) {
            return true;
        }
    }
    return false;
}

bool gates_overlap_another(const World *world, const UnitStats *stats, Point centre)
{
    BodyWalk walk = bodies_around(world, point_tile(centre), 2 * GATE_REACH_TILES);
    for (Row row; bodies_next(&walk, &row);) {
        if (unit_has(world, row, TRAIT_GATE) && placement_overlaps(world, stats, centre, row)) {
            return true;
        }
    }
    return false;
}

bool gates_look_open(const World *world, Row gate)
{
    const Units *units = &world->units;
    PlayerMask admitted = world->caches.gates[world_tile_index(world, point_tile(units->at[gate]))] |
                          world->caches.gates[world_tile_index(
                              world, point_tile(world_clamp(world, point_subtract(units->at[gate], (Point){1, 0}))))];
    BodyWalk walk = bodies_around(world, point_tile(units->at[gate]), GATE_REACH_TILES);
    for (Row row; bodies_next(&walk, &row);) {
        if ((admitted & player_bit(units->owner[row])) != 0 && unit_has(world, row, TRAIT_MOBILE) &&
            point_distance_squared(units->at[row], units->at[gate]) < square(OPENING_DISTANCE)) {
            return true;
        }
    }
    return false;
}

void gates_lock(World *world, Row gate, bool locked)
{
    unit_withdraw(world, gate);
    production_open(world, gate)->locked = locked;
    unit_enter(world, gate);
    construction_clear_ground(world, gate);
}

void gates_follow_diplomacy(World *world, PlayerId owner)
{
    const EntityList *buildings = &world->caches.players[owner].buildings;
    for (uint32_t i = 0; i < buildings->count; i++) {
        Row row = world_row(world, buildings->items[i]);
        if (unit_has(world, row, TRAIT_GATE)) {
            gates_lock(world, row, world->workshops.rows[world->units.workshop[row]].locked);
        }
    }
}
