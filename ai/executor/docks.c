#include "ai/executor/docks.h"

#include "ai/executor/caution.h"
#include "ai/executor/plots.h"
#include "ai/thought.h"
#include "sim/map/placement.h"
#include "sim/systems/vision.h"

#include <string.h>

enum {
    FISHING_SHIP_ID = 13,
    FARTHEST_DOCK = 48, // tiles from home
    LARGEST_SEA = 4000, // that a script can ask for
    TILES_BEYOND = 3,   // guessed to lie behind each tile at the edge of what is explored
    HARBOUR_RING = 3,
    DOCK_SPACING = TILES(7),
    TRAP_RINGS = 8
};

void waters_free(Waters *waters)
{
    memory_free(waters->visited);
    LIST_FREE(&waters->queue);
}

static bool is_open_water(const Thought *thought, Tile tile)
{
    const PathMap *paths = thought->world->caches.paths;
    PassBits sea = path_map_bits(paths, player_stats(thought->world, thought->seat, FISHING_SHIP_ID)->layer);
    return world_has_tile(thought->world, tile) && pass_bits_test(sea, tile.x, tile.y) &&
           !pass_bits_test(path_map_bits(paths, thought->census.walker.layer), tile.x, tile.y);
}

// Stops as soon as it has found enough. A pond is left marked as visited, so it is flooded only once.
static bool is_sea(Thought *thought, Tile start)
{
    const World *world = thought->world;
    Waters *waters = &thought->waters;
    int32_t lacking = thought_number(thought, SN_MINIMUM_WATER_BODY_SIZE_FOR_DOCK, 1, LARGEST_SEA);
    waters->queue.count = 0;
    LIST_PUSH(&waters->queue, start);
    bit_set(waters->visited, world_tile_index(world, start));
    for (uint32_t next = 0; next < waters->queue.count && lacking > 0; next++) {
        thought->work.flooded++;
        lacking--;
        for (int32_t side = 1; side < ring_length(1); side += 2) {
            Tile tile = ring_tile(waters->queue.items[next], 1, side);
            if (!world_has_tile(world, tile) || bit_test(waters->visited, world_tile_index(world, tile))) {
                continue;
            }
            bit_set(waters->visited, world_tile_index(world, tile));
            if (!vision_explored(world, thought->seat, tile)) {
                lacking -= TILES_BEYOND;
            } else if (is_open_water(thought, tile)) {
                LIST_PUSH(&waters->queue, tile);
            }
        }
    }
    return lacking <= 0;
}

// Ships need room to come out, and must not find the Dock across a channel.
static bool has_harbour(const Thought *thought, Tile middle)
{
    int32_t water = 0;
    int32_t changes = 0;
    for (int32_t i = 0, length = ring_length(HARBOUR_RING); i < length; i++) {
        bool here = is_open_water(thought, ring_tile(middle, HARBOUR_RING, i));
        water += here;
        changes += here != is_open_water(thought, ring_tile(middle, HARBOUR_RING, (i + 1) % length));
    }
    return changes <= 2 && 3 * water >= ring_length(HARBOUR_RING);
}

static bool dock_fits(Thought *thought, UnitTypeId dock, Tile tile)
{
    const World *world = thought->world;
    if (!is_open_water(thought, tile) || bit_test(thought->waters.visited, world_tile_index(world, tile)) ||
        !vision_explored(world, thought->seat, tile)) {
        return false;
    }
    thought->work.spots++;
    Point at = tile_centre(tile);
    TileRect plot = placement_tiles(player_stats(world, thought->seat, dock), at);
    if (placement_check(world, thought->seat, dock, at) != ACCEPTED || !has_harbour(thought, tile) ||
        !path_map_touches(world->caches.paths, thought->census.walker, thought->census.region, plot)) {
        return false;
    }
    const Building *other = thought_closest_building(thought, DOCK_ID, at);
    return (other == NULL || span(other->at, at) >= DOCK_SPACING) && !caution_fears(thought, at) &&
           is_sea(thought, tile);
}

bool docks_find_site(Thought *thought, UnitTypeId dock, Point *centre)
{
    Waters *waters = &thought->waters;
    size_t bytes = (size_t)thought->world->side * (size_t)thought->world->side / 8 + 1;
    waters->visited = waters->visited != NULL ? waters->visited : memory_alloc(bytes, 1);
    memset(waters->visited, 0, bytes);
    // From a different bearing each time, in case builders cannot get to the first site.
    uint32_t turn = random_below(&thought->random, 8);
    for (int32_t ring = 1; ring <= FARTHEST_DOCK && thought->census.region != 0; ring++) {
        for (int32_t i = 0; i < ring_length(ring); i++) {
            Tile tile =
                ring_tile(point_tile(thought->mind->home), ring, (i + (int32_t)turn * ring) % ring_length(ring));
            if (dock_fits(thought, dock, tile)) {
                *centre = tile_centre(tile);
                return true;
            }
        }
    }
    return false;
}

// Every other tile of every other ring, which leaves ships a way between the traps.
bool docks_find_trap_site(Thought *thought, UnitTypeId trap, Point *centre)
{
    const Building *dock = thought_closest_building(thought, DOCK_ID, thought->mind->home);
    for (int32_t ring = HARBOUR_RING + 1; dock != NULL && ring <= TRAP_RINGS; ring += 2) {
        for (int32_t i = 0; i < ring_length(ring); i += 2) {
            Tile tile = ring_tile(point_tile(dock->at), ring, i);
            *centre = tile_centre(tile);
            thought->work.spots++;
            if (is_open_water(thought, tile) && plot_is_unclaimed(thought, thought_window(thought, tile, 0)) &&
                placement_check(thought->world, thought->seat, trap, *centre) == ACCEPTED) {
                return true;
            }
        }
    }
    return false;
}
