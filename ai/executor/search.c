#include "ai/executor/search.h"

#include "ai/thought.h"
#include "sim/systems/vision.h"

enum {
    MOST_SEARCHES = 4, // in one thought
    HOME_RADIUS = TILES(27),
    HOME_TICKS = SECONDS(330),
    ARROW_RANGE = TILES(11),
    STAMP_TICKS = SECONDS(8),
    FORGOTTEN = 150, // stamps after which a point is as good as any other that was explored
    STAMP_COST = TILES(2),
    EXPLORED_COST = TILES(120),
    COAST_RINGS = 6 // how far inland of explored ground a point abroad may lie
};

typedef struct Search {
    Turf turf;
    bool abroad;
    Point from;
    Lookout best;
} Search;

static uint16_t stamp_now(const Thought *thought)
{
    return (uint16_t)min_u32(thought->world->tick / STAMP_TICKS + 1, UINT16_MAX);
}

static uint16_t *stamp_of(const Thought *thought, uint32_t cell)
{
    return &thought->state->lookouts.rows[cell].looked[thought->seat - 1];
}

bool search_is_guarded(Thought *thought, Point at)
{
    const KnownBuildings *buildings = intelligence_buildings(thought);
    for (uint32_t i = 0; i < buildings->count; i++) {
        const KnownBuilding *building = &buildings->items[i];
        if (span(building->at, at) < ARROW_RANGE &&
            (player_stats(thought->world, building->maker, building->type)->traits & TRAIT_ARMED) != 0) {
            return true;
        }
    }
    return false;
}

// Players start about as far from the middle of the map as each other.
static Coord detour(Thought *thought, Point at)
{
    Point home = thought->mind->home;
    if (thought->world->tick < HOME_TICKS) {
        return span(at, home) < HOME_RADIUS ? span(at, home) * 3 / 2 : 2 * HOME_RADIUS + span(at, home) / 2;
    }
    Point middle = thought_map_middle(thought);
    Coord off_circle = abs_i32(span(at, middle) - span(home, middle));
    return intelligence_buildings(thought)->count == 0 ? off_circle + max_i32(0, 2 * HOME_RADIUS - span(at, home)) : 0;
}

static Coord staleness_cost(const Thought *thought, uint16_t stamp)
{
    int32_t age = max_i32(stamp_now(thought) - stamp, 0);
    return stamp == 0 ? 0 : EXPLORED_COST + STAMP_COST * max_i32(FORGOTTEN - age, 0);
}

static bool is_footing(const Thought *thought, const Search *search, Tile tile)
{
    if (!search->abroad) {
        return turf_holds(thought, search->turf, tile);
    }
    Region region =
        vision_explored(thought->world, thought->seat, tile) ? turf_at(thought, search->turf.walker, tile).region : 0;
    return region != 0 && region != search->turf.region;
}

// A point that is blocked is looked at from a tile near it.
static bool find_footing(const Thought *thought, const Search *search, Point *at)
{
    for (int32_t ring = 0; ring <= (search->abroad ? COAST_RINGS : 2); ring += 2) {
        for (int32_t i = 0; i < ring_length(ring); i += max_i32(ring, 1)) {
            Tile tile = ring_tile(point_tile(*at), ring, i);
            if (is_footing(thought, search, tile)) {
                *at = tile_centre(tile);
                return true;
            }
        }
    }
    return false;
}

// What has been seen is noted only when the point would be chosen, so the grid is never swept.
static void weigh(Thought *thought, Search *search, Tile cell)
{
    const World *world = thought->world;
    int32_t side = search_grid_side(world);
    if (cell.x < 0 || cell.y < 0 || cell.x >= side || cell.y >= side) {
        return;
    }
    thought->work.spots++;
    uint32_t index = (uint32_t)(cell.y * side + cell.x);
    uint16_t *stamp = stamp_of(thought, index);
    Tile tile = tile_make(cell.x * SEARCH_SPACING + SEARCH_SPACING / 2, cell.y * SEARCH_SPACING + SEARCH_SPACING / 2);
    Point at = world_clamp(world, tile_centre(tile));
    Coord way = span(search->from, at);
    if (way + staleness_cost(thought, *stamp) >= search->best.cost) {
        return;
    }
    if (vision_sees(world, thought->seat, point_tile(at)) ||
        (*stamp == 0 && vision_explored(world, thought->seat, point_tile(at)))) {
        *stamp = stamp_now(thought);
    }
    Coord cost = way + detour(thought, at) + staleness_cost(thought, *stamp);
    if (cost >= search->best.cost || !find_footing(thought, search, &at)) {
        return;
    }
    if (search_is_guarded(thought, at)) {
        *stamp = stamp_now(thought);
    } else {
        search->best = (Lookout){at, cost, index, *stamp == 0};
    }
}

static bool run(Thought *thought, Search search, Lookout *lookout)
{
    if (thought->searches == MOST_SEARCHES || search.turf.region == 0) {
        return false;
    }
    thought->searches++;
    Coord within = search.best.cost;
    Tile start = tile_make(coord_tile(search.from.x) / SEARCH_SPACING, coord_tile(search.from.y) / SEARCH_SPACING);
    int32_t side = search_grid_side(thought->world);
    int32_t rings = max_i32(max_i32(start.x, side - 1 - start.x), max_i32(start.y, side - 1 - start.y));
    for (int32_t ring = 0; ring <= rings && TILES((ring - 1) * SEARCH_SPACING) < search.best.cost; ring++) {
        for (int32_t i = 0; i < ring_length(ring); i++) {
            weigh(thought, &search, ring_tile(start, ring, i));
        }
    }
    *lookout = search.best;
    return search.best.cost < within;
}

bool search_within(Thought *thought, Turf turf, Point from, Lookout *lookout)
{
    return run(thought, (Search){turf, false, from, {.cost = INT32_MAX}}, lookout);
}

bool search_abroad(Thought *thought, Turf turf, Point from, Coord within, Lookout *lookout)
{
    return run(thought, (Search){turf, true, from, {.cost = within}}, lookout);
}

void search_claim(Thought *thought, const Lookout *lookout)
{
    *stamp_of(thought, lookout->cell) = stamp_now(thought);
}
