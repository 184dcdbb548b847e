#include "sim/state/spawn.h"

#include "sim/map/placement.h"
#include "sim/systems/vision.h"
#include "sim/workspace.h"

#include "sim/systems/economy.h"
#include <string.h>

enum {
    GENERATION_MASK = (1 << GENERATION_BITS) - 1
};

// Ids are used again in the order that they were freed, so that a generation takes as long as possible to come round.
static Entity take_handle(World *world, Row row)
{
    Handles *handles = &world->handles;
    uint32_t id = world->free_id;
    if (id == 0) {
        id = table_add(&handles->table);
    } else {
        world->free_id = handles->row[id];
    }
    handles->entity[id] |= id << GENERATION_BITS;
    handles->row[id] = row;
    return handles->entity[id];
}

static void free_handle(World *world, Entity entity)
{
    Handles *handles = &world->handles;
    uint32_t id = entity_id(entity);
    handles->entity[id] = (entity + 1) & GENERATION_MASK;
    handles->row[id] = 0;
    if (world->free_id == 0) {
        world->free_id = id;
    } else {
        handles->row[world->last_free_id] = id;
    }
    world->last_free_id = id;
}

// `gate` is what the tiles between the two ends become, for a finished gate; else 0.
static void occupy_tiles(World *world, const UnitStats *stats, Point centre, PlayerMask gate, int32_t sign)
{
    Caches *caches = &world->caches;
    TileRect rect = placement_tiles(stats, centre);
    for (int32_t y = max_i32(rect.y0, 0); y <= min_i32(rect.y1, world->side - 1); y++) {
        for (int32_t x = max_i32(rect.x0, 0); x <= min_i32(rect.x1, world->side - 1); x++) {
            Tile tile = tile_make(x, y);
            uint32_t index = world_tile_index(world, tile);
            if (!placement_covers(stats, rect, tile)) {
                continue;
            }
            caches->cover[index] = (uint8_t)(caches->cover[index] + sign);
            if (gate != 0 && !((x == rect.x0 || x == rect.x1) && (y == rect.y0 || y == rect.y1))) {
                caches->gates[index] = sign > 0 ? gate : 0;
            } else if ((stats->traits & TRAIT_BLOCKS) != 0) {
                caches->blockers[index] = (uint8_t)(caches->blockers[index] + sign);
            }
            if (caches->blockers[index] == 0 && caches->gates[index] != 0) {
                path_map_set_gate(caches->paths, tile, caches->gates[index]);
            } else {
                path_map_set_blocked(caches->paths, tile, caches->blockers[index] != 0);
            }
        }
    }
}

static PlayerMask gate_of(const World *world, Row row)
{
    if (!unit_has(world, row, TRAIT_GATE) || world->units.status[row] != STATUS_ACTIVE) {
        return 0;
    }
    bool locked = world->workshops.rows[world->units.workshop[row]].locked;
    return GATE_PRESENT | (locked ? 0 : world->players[world->units.owner[row]].allies);
}

static void list_building(EntityList *list, Entity building, int32_t sign)
{
    uint32_t place = list->count;
    while (place > 0 && list->items[place - 1] >= building) {
        place--;
    }
    if (sign > 0) {
        LIST_PUSH(list, building);
        memmove(&list->items[place + 1], &list->items[place], (list->count - 1 - place) * sizeof(Entity));
        list->items[place] = building;
    } else {
        ASSERT(list->items[place] == building);
        list->count--;
        memmove(&list->items[place], &list->items[place + 1], (list->count - place) * sizeof(Entity));
    }
}

void unit_count(World *world, Row row, int32_t sign)
{
    const UnitStats *stats = unit_stats(world, row);
    PlayerCache *owner = &world->caches.players[world->units.owner[row]];
    Status status = world->units.status[row];
    if (status == STATUS_CARCASS || status == STATUS_PLANNED) {
        return;
    }
    owner->population += sign * stats->population;
    owner->housing += status == STATUS_ACTIVE ? sign * stats->housing : 0;
    owner->stakes += (stats->traits & TRAIT_KEEPS_IN_GAME) != 0 ? sign : 0;
    owner->unit_count += (stats->traits & (TRAIT_BUILDING | TRAIT_ANIMAL | TRAIT_RELIC)) == 0 ? sign : 0;
    owner->villagers += stats->unit_class == CLASS_VILLAGER ? sign : 0;
    owner->kings += stats->unit_class == CLASS_KING && world->units.maker[row] == world->units.owner[row] ? sign : 0;
    owner->wonders += (stats->traits & TRAIT_WONDER) != 0 && status == STATUS_ACTIVE ? sign : 0;
    owner->predators += (stats->traits & TRAIT_PROWLS) != 0 ? sign : 0;
    owner->relics += (stats->traits & TRAIT_RELIC) != 0 ? sign : 0;
}

static void account(World *world, Row row, int32_t sign)
{
    const Units *units = &world->units;
    unit_count(world, row, sign);
    if (unit_has(world, row, TRAIT_BUILDING)) {
        list_building(&world->caches.players[units->owner[row]].buildings, units->id[row], sign);
        if (units->status[row] != STATUS_PLANNED) {
            occupy_tiles(world, unit_stats(world, row), units->at[row], gate_of(world, row), sign);
        }
    }
}

void unit_withdraw(World *world, Row row)
{
    account(world, row, -1);
    survey_unfile(world, row);
}

void unit_enter(World *world, Row row)
{
    account(world, row, 1);
    if (stats_seek_paths(unit_stats(world, row))) {
        path_map_use_layer(world->caches.paths, unit_stats(world, row)->layer);
    }
    survey_file(world, row);
    vision_note(world, row, world_serial_lane(world));
}

Row spawn_unit(World *world, PlayerId owner, UnitTypeId type, Point at, Status status)
{
    Units *units = &world->units;
    if (units->table.count >= MAX_UNITS) {
        return NO_ROW;
    }
    Row row = table_add(&units->table);
    units->id[row] = take_handle(world, row);
    units->type[row] = type;
    units->owner[row] = units->maker[row] = owner;
    units->status[row] = (uint8_t)status;
    units->at[row] = units->post[row] = world_clamp(world, at);
    units->action_tick[row] = world->tick;
    units->seen_by[row] = player_bit(owner);

    const UnitType *rules = unit_type(world, row);
    bool planned = status == STATUS_PLANNED;
    units->hp[row] = planned ? MILLI_ONE : unit_full_hp(world, row);
    units->progress[row] = planned ? 0 : PROGRESS_DONE;
    if (unit_has(world, row, TRAIT_FARM)) {
        units->load[row] = economy_farm_food(world, owner, type);
    } else if (unit_has(world, row, TRAIT_ANIMAL) && type_held_storage(rules) != NULL) {
        units->load[row] = type_held_storage(rules)->amount;
    }
    unit_enter(world, row);
    return row;
}

void unit_remove(World *world, Row row)
{
    Units *units = &world->units;
    unit_withdraw(world, row);
    vision_note_gone(world, row, world_serial_lane(world));
    Entity entity = units->id[row];
    Row last = units->table.count - 1;
    survey_renumber(world, last, row);
    table_copy_row(&units->table, row, last);
    world->handles.row[entity_id(units->id[row])] = row;
    units->table.count = last;
    free_handle(world, entity);
}

void unit_move_to(World *world, Row row, Point at)
{
    unit_withdraw(world, row);
    world->units.at[row] = at;
    world->units.step[row] = (Step){0, 0};
    unit_enter(world, row);
}

void thing_occupy(World *world, uint32_t index, int32_t sign)
{
    const Things *things = &world->things;
    const UnitStats *stats = player_stats(world, GAIA, things->type[index]);
    if ((stats->traits & TRAIT_BLOCKS) != 0) {
        occupy_tiles(world, stats, things->at[index], 0, sign);
    }
    Entity *resource = &world->caches.resource_at[world_tile_index(world, point_tile(things->at[index]))];
    if (sign < 0 ? *resource == thing_entity(index) : things->amount[index] > 0) {
        *resource = sign > 0 ? thing_entity(index) : NO_ENTITY;
    }
}

void spawn_thing(World *world, const Placement *placement)
{
    Things *things = &world->things;
    const UnitStats *stats = player_stats(world, GAIA, placement->type);
    const Storage *held = type_held_storage(player_type(world, GAIA, placement->type));
    Point at = (stats->traits & TRAIT_BLOCKS) != 0 ? placement_snap(stats, placement->at) : placement->at;
    at = world_clamp(world, at);
    bool taken = world->caches.resource_at[world_tile_index(world, point_tile(at))] != NO_ENTITY;
    // A type may only stand for its owner's civilisation, and yet act for Gaia's.
    if (things->table.count >= ID_LIMIT || (held != NULL && taken) || (stats->traits & TRAIT_THING) == 0) {
        return;
    }
    uint32_t index = table_add(&things->table);
    things->type[index] = placement->type;
    things->variant[index] = placement->variant;
    things->label[index] = placement->label;
    things->at[index] = at;
    things->amount[index] = held != NULL ? held->amount : 0;
    thing_occupy(world, index, 1);
}

// Looks at the tiles on the rim of `ring` for the passable one closest to `near`.
static bool closest_on_ring(const World *world, Walker walker, TileRect ring, Point near, Tile *found)
{
    int64_t best = INT64_MAX;
    for (int32_t y = ring.y0; y <= ring.y1; y++) {
        int32_t stride = y == ring.y0 || y == ring.y1 ? 1 : ring.x1 - ring.x0;
        for (int32_t x = ring.x0; x <= ring.x1; x += stride) {
            int64_t distance = point_distance_squared(tile_centre(tile_make(x, y)), near);
            if (distance < best && path_map_passable(world->caches.paths, walker, tile_make(x, y))) {
                best = distance;
                *found = tile_make(x, y);
            }
        }
    }
    return best != INT64_MAX;
}

// The point of the tile that is closest to `near`, but clear of the tile's edges.
static Point inside_tile(Tile tile, Point near)
{
    const Coord room = COORD_RATIO(3, 10);
    Point centre = tile_centre(tile);
    return (Point){clamp_i32(near.x, centre.x - room, centre.x + room),
                   clamp_i32(near.y, centre.y - room, centre.y + room)};
}

bool spawn_find_ground(const World *world, Walker walker, Point near, int32_t radius, Point *found)
{
    Tile tile = point_tile(near);
    *found = near;
    if (path_map_passable(world->caches.paths, walker, tile)) {
        return true;
    }
    TileRect centre = {tile.x, tile.y, tile.x, tile.y};
    for (int32_t ring = 1; ring <= radius; ring++) {
        if (closest_on_ring(world, walker, rect_grown(centre, ring), near, &tile)) {
            *found = inside_tile(tile, near);
            return true;
        }
    }
    return false;
}

bool spawn_find_exit(const World *world, Row building, Walker walker, Point towards, uint32_t turn, Point *found)
{
    TileRect rect = placement_tiles(unit_stats(world, building), world->units.at[building]);
    Tile tile;
    // A ship does not lie right against the shore.
    if (!closest_on_ring(world, walker, rect_grown(rect, 1), towards, &tile) &&
        !(unit_has(world, building, TRAIT_FERRIES) &&
          closest_on_ring(world, walker, rect_grown(rect, 2), towards, &tile))) {
        return false;
    }
    // A stride of about the golden angle keeps each next one away from those before.
    *found = point_add(tile_centre(tile), angle_vector((Angle)(turn * 98), COORD_RATIO(3, 10)));
    return true;
}
