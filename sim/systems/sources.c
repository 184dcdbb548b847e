#include "sim/systems/sources.h"

#include "sim/map/bodies.h"
#include "sim/map/placement.h"
#include "sim/systems/travel.h"
#include "sim/systems/vision.h"

enum {
    // Wider than the original's, so that the far side of a felled clump is still found.
    MIN_SEARCH_TILES = 8,
    MAX_SEARCH_TILES = 16,
    CROWDING_COST = COORD_RATIO(3, 4), // for each worker at the source
    LIVE_ANIMAL_COST = 6 * COORD_ONE,  // finish a carcass before making another
    FOUNDATION_RADIUS = COORD_RATIO(95, 10)
};

typedef struct Seeker {
    const World *world;
    Row row;
    Walker walker;
    Region region;
    UnitTypeId type;
    Point around;
    Entity except;
    SourceTest test;
    uint64_t best; // its cost above the entity
} Seeker;

static Seeker seeker_for(const World *world, Row worker)
{
    Walker walker = unit_walker(world, worker);
    Region region = path_map_region(world->caches.paths, walker, point_tile(world->units.at[worker]));
    return (Seeker){.world = world, .row = worker, .walker = walker, .region = region, .best = UINT64_MAX};
}

static uint64_t seeker_key(Coord cost, Entity entity)
{
    return (uint64_t)cost << 32U | entity;
}

static Entity seeker_result(const Seeker *seeker)
{
    return seeker->best != UINT64_MAX ? (Entity)seeker->best : NO_ENTITY;
}

static bool can_reach(const Seeker *seeker, const Subject *subject)
{
    const PathMap *paths = seeker->world->caches.paths;
    TileRect rect = placement_tiles(subject->stats, subject->at);
    return path_map_touches(paths, seeker->walker, seeker->region, rect);
}

static Coord crowding_cost(const World *world, Point at)
{
    Coord cost = 0;
    BodyWalk walk = bodies_around(world, point_tile(at), 1);
    for (Row row; bodies_next(&walk, &row);) {
        bool at_it = world->units.posture[row] == POSTURE_BUSY &&
                     point_distance_squared(world->units.at[row], at) < square(COORD_ONE);
        cost += at_it ? CROWDING_COST : 0;
    }
    return cost;
}

bool sources_farm_taken(const World *world, Row farm, Row worker)
{
    const Units *units = &world->units;
    Row farmer = world_row(world, units->host[farm]);
    return farmer != NO_ROW && farmer != worker && units->order[farmer] == ORDER_GATHER &&
           units->order_target[farmer] == units->id[farm];
}

// Nobody takes on a boar, or another player's sheep, unasked.
static bool free_for_taking(const Seeker *seeker, const Subject *source)
{
    const World *world = seeker->world;
    if ((source->stats->traits & TRAIT_FARM) != 0) {
        return !sources_farm_taken(world, source->row, seeker->row);
    }
    return source->row == NO_ROW || world->units.status[source->row] == STATUS_CARCASS ||
           ((source->stats->traits & TRAIT_ARMED) == 0 &&
            (source->owner == GAIA || source->owner == seeker->walker.player));
}

static void consider_source(Seeker *seeker, Entity entity)
{
    const World *world = seeker->world;
    Subject source = subject_find(world, entity);
    if (entity == seeker->except || tasks_gather_task(world, seeker->row, seeker->type, &source) == NULL) {
        return;
    }
    Coord cost =
        (point_distance(source.at, seeker->around) + point_distance(source.at, world->units.at[seeker->row])) / 2;
    if (seeker_key(cost, entity) >= seeker->best || !free_for_taking(seeker, &source) ||
        !vision_explored(world, seeker->walker.player, point_tile(source.at)) || !can_reach(seeker, &source)) {
        return;
    }
    if (seeker->test.accepts != NULL && !seeker->test.accepts(seeker->test.context, &source)) {
        return;
    }
    if (source.row == NO_ROW) {
        cost += crowding_cost(world, source.at);
    } else if ((source.stats->traits & TRAIT_ANIMAL) != 0 && world->units.status[source.row] != STATUS_CARCASS) {
        cost += LIVE_ANIMAL_COST;
    }
    seeker->best = seeker_key(cost, entity) < seeker->best ? seeker_key(cost, entity) : seeker->best;
}

static Entity seek_source(const World *world, Row worker, UnitTypeId type, Point around, Entity except, SourceTest test)
{
    Seeker seeker = seeker_for(world, worker);
    seeker.type = type;
    seeker.around = around;
    seeker.except = except;
    seeker.test = test;
    int32_t radius = clamp_i32(coord_tile(unit_stats(world, worker)->search), MIN_SEARCH_TILES, MAX_SEARCH_TILES);
    Tile centre = point_tile(around);
    int32_t x0 = max_i32(centre.x - radius, 0);
    int32_t x1 = min_i32(centre.x + radius, world->side - 1);
    // Rows go from the middle outwards, so that a good source is found early and the rest are soon ruled out.
    for (int32_t i = 0; i <= 2 * radius; i++) {
        int32_t y = centre.y + (i % 2 == 0 ? i / 2 : -(i + 1) / 2);
        if (y < 0 || y >= world->side) {
            continue;
        }
        const Entity *resources = &world->caches.resource_at[y * world->side];
        for (int32_t x = x0; x <= x1; x++) {
            if (resources[x] != NO_ENTITY) {
                consider_source(&seeker, resources[x]);
            }
        }
        BodyWalk walk = bodies_on(world, (TileRect){(int16_t)x0, (int16_t)y, (int16_t)x1, (int16_t)y});
        for (Row body; bodies_next(&walk, &body);) {
            consider_source(&seeker, world->units.id[body]);
        }
    }
    return seeker_result(&seeker);
}

Entity sources_find(const World *world, Row worker, UnitTypeId type, Point around, Entity except)
{
    return seek_source(world, worker, type, around, except, (SourceTest){0});
}

Entity sources_find_another(const World *world, Row worker, const Subject *source, SourceTest test)
{
    return seek_source(world, worker, world->units.type[worker], source->at, source->entity, test);
}

static void consider_building(Seeker *seeker, Row row)
{
    Subject building = subject_of_row(seeker->world, row);
    Goal box = {building.at, building.stats->half, 0};
    Coord gap = (Coord)square_root((uint64_t)goal_gap_squared(&box, seeker->world->units.at[seeker->row]));
    if (seeker_key(gap, building.entity) < seeker->best && can_reach(seeker, &building)) {
        seeker->best = seeker_key(gap, building.entity);
    }
}

Entity sources_drop_site(const World *world, Row worker)
{
    Seeker seeker = seeker_for(world, worker);
    const EntityList *buildings = &world->caches.players[world->units.owner[worker]].buildings;
    for (uint32_t i = 0; i < buildings->count; i++) {
        Row row = world_row(world, buildings->items[i]);
        if (tasks_delivers_to(world, worker, row)) {
            consider_building(&seeker, row);
        }
    }
    return seeker_result(&seeker);
}

Entity sources_foundation(const World *world, Row worker, Entity except)
{
    const Units *units = &world->units;
    Seeker seeker = seeker_for(world, worker);
    const EntityList *buildings = &world->caches.players[units->owner[worker]].buildings;
    for (uint32_t i = 0; i < buildings->count; i++) {
        Row row = world_row(world, buildings->items[i]);
        if (units->status[row] != STATUS_ACTIVE && units->id[row] != except &&
            point_distance_squared(units->at[row], units->at[worker]) < square(FOUNDATION_RADIUS)) {
            consider_building(&seeker, row);
        }
    }
    return seeker_result(&seeker);
}
