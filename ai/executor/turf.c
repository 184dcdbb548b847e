#include "ai/executor/turf.h"

#include "ai/thought.h"

enum {
    SHORE_STEPS = 3,
    GANGWAY = TILES(2)
};

Turf turf_at(const Thought *thought, Walker walker, Tile tile)
{
    const World *world = thought->world;
    return (Turf){walker, world_has_tile(world, tile) ? path_map_region(world->caches.paths, walker, tile) : 0, tile};
}

Turf turf_beside(const Thought *thought, Walker walker, Tile tile)
{
    Turf turf = turf_at(thought, walker, tile);
    for (int32_t i = 0; turf.region == 0 && i < ring_length(1); i++) {
        turf = turf_at(thought, walker, ring_tile(tile, 1, i));
    }
    return turf;
}

Turf turf_of(const Thought *thought, const Member *member)
{
    return turf_beside(thought, unit_walker(thought->world, member->row), point_tile(member->at));
}

Turf turf_of_home(const Thought *thought)
{
    return (Turf){thought->census.walker, thought->census.region, thought->census.region_tile};
}

bool turf_holds(const Thought *thought, Turf turf, Tile tile)
{
    return turf.region != 0 && turf_at(thought, turf.walker, tile).region == turf.region;
}

bool turf_nears(const Thought *thought, Turf turf, TileRect rect, int32_t gap)
{
    Tile low = tile_make(rect.x0, rect.y0);
    Tile high = tile_make(rect.x1, rect.y1);
    TileRect from = thought_window(thought, low, max_i32(gap - 1, 0));
    TileRect to = thought_window(thought, high, max_i32(gap - 1, 0));
    return turf.region != 0 && path_map_touches(thought->world->caches.paths, turf.walker, turf.region,
                                                (TileRect){from.x0, from.y0, to.x1, to.y1});
}

Tile turf_closest(const Thought *thought, Turf turf, Point to)
{
    return path_map_closest(thought->world->caches.paths, turf.walker, turf.tile,
                            thought_window(thought, point_tile(world_clamp(thought->world, to)), 0));
}

// Each side in turn moves to its tile that is closest to the other's, so the gap between them never grows.
bool turf_find_shore(const Thought *thought, Turf land, Turf sea, Point aim, Shore *shore)
{
    shore->water = aim;
    for (int32_t step = 0; step < SHORE_STEPS && land.region != 0 && sea.region != 0; step++) {
        shore->land = tile_centre(turf_closest(thought, land, shore->water));
        shore->water = tile_centre(turf_closest(thought, sea, shore->land));
        if (span(shore->land, shore->water) <= GANGWAY) {
            return true;
        }
    }
    return false;
}
