#include "ai/executor/supplies.h"

#include "ai/thought.h"
#include "sim/systems/vision.h"

enum {
    NEAR_TILES = 8, // the first look round each drop site, which doubles until it finds something
    FAR_TILES = 64,
    ANIMAL_TILES = 24,
    FIRST_FIND_TILES = 100
};

void supplies_forget(Supplies *supplies)
{
    for (uint32_t stock = 0; stock < STOCK_COUNT; stock++) {
        supplies->listed[stock] = false;
    }
}

void supplies_free(Supplies *supplies)
{
    for (uint32_t stock = 0; stock < STOCK_COUNT; stock++) {
        LIST_FREE(&supplies->lists[stock]);
    }
}

bool building_takes(const Building *building, Resource stock)
{
    static const UnitTypeId CAMPS[STOCK_COUNT] = {MILL_ID, LUMBER_CAMP_ID, MINING_CAMP_ID, MINING_CAMP_ID};
    return building->form == TOWN_CENTER_ID || building->form == CAMPS[stock];
}

static Coord walk_to(const World *world, const Building *site, Point from)
{
    Point half = unit_stats(world, site->row)->half;
    Point gap = {max_i32(abs_i32(from.x - site->at.x) - half.x, 0), max_i32(abs_i32(from.y - site->at.y) - half.y, 0)};
    return span(gap, (Point){0, 0});
}

Coord supplies_walk(const Thought *thought, Resource stock, Point from, bool planned)
{
    Coord least = INT32_MAX;
    for (uint32_t i = 0; i < thought->census.drop_sites.count; i++) {
        const Building *site = &thought->census.drop_sites.items[i];
        if ((site->finished || planned) && building_takes(site, stock)) {
            least = min_i32(least, walk_to(thought->world, site, from));
        }
    }
    return least;
}

bool supplies_knows_animal(const Thought *thought, Row row)
{
    const World *world = thought->world;
    return world->units.owner[row] == thought->seat ||
           vision_explored(world, thought->seat, point_tile(world->units.at[row]));
}

static SourceKind kind_of(const Deposit *deposit)
{
    if (deposit->unit_class == CLASS_TREE) {
        return deposit->lone ? SOURCE_LONE_TREE : SOURCE_FOREST;
    }
    return deposit->unit_class == CLASS_BUSH         ? SOURCE_BUSH
           : deposit->unit_class == CLASS_SHORE_FISH ? SOURCE_FISH
                                                     : SOURCE_MINE;
}

static void add(Thought *thought, Resource stock, Source source)
{
    Supplies *supplies = &thought->supplies;
    LIST_PUSH(&supplies->lists[stock], source);
    if (source.kind != SOURCE_LONE_TREE && source.kind != SOURCE_FARM) {
        supplies->least[stock] = min_i32(supplies->least[stock], coord_tile(source.walk) + 1);
    }
    supplies->easy_food |=
        (source.kind == SOURCE_SHEEP || source.kind == SOURCE_BUSH) && source.walk <= TILES(NEAR_TILES);
}

// False when the seat has no drop site for the stock.
static bool add_deposits(Thought *thought, Resource stock, int32_t tiles)
{
    bool has_site = false;
    for (uint32_t i = 0; i < thought->census.drop_sites.count; i++) {
        const Building *site = &thought->census.drop_sites.items[i];
        if (!site->finished || !building_takes(site, stock)) {
            continue;
        }
        has_site = true;
        int32_t radius = tiles + coord_tile(unit_stats(thought->world, site->row)->half.x);
        const DepositList *found =
            deposits_within(thought, stock, thought_window(thought, point_tile(site->at), radius));
        for (uint32_t j = 0; j < found->count; j++) {
            Point at = tile_centre(found->items[j].tile);
            Coord walk = walk_to(thought->world, site, at);
            if (walk <= TILES(tiles)) {
                add(thought, stock, (Source){found->items[j].thing, at, walk, (uint8_t)kind_of(&found->items[j])});
            }
        }
    }
    return has_site;
}

// SOURCE_KIND_COUNT for one that no lone worker should be sent at.
static SourceKind animal_kind(const World *world, Row row)
{
    if (world->units.status[row] == STATUS_CARCASS) {
        return SOURCE_CARCASS;
    }
    if (unit_has(world, row, TRAIT_HERDABLE)) {
        return world->units.owner[row] != GAIA ? SOURCE_SHEEP : SOURCE_KIND_COUNT;
    }
    return unit_stats(world, row)->unit_class == CLASS_PREY ? SOURCE_DEER : SOURCE_KIND_COUNT;
}

static void add_animals_and_farms(Thought *thought)
{
    const World *world = thought->world;
    const Census *census = &thought->census;
    for (uint32_t i = 0; i < census->animals.count; i++) {
        Row row = census->animals.items[i];
        Point at = world->units.at[row];
        SourceKind kind = animal_kind(world, row);
        if (kind == SOURCE_KIND_COUNT || !supplies_knows_animal(thought, row)) {
            continue;
        }
        Coord walk = supplies_walk(thought, RESOURCE_FOOD, at, false);
        if (walk <= TILES(ANIMAL_TILES) && thought_reaches(thought, point_tile(at))) {
            add(thought, RESOURCE_FOOD, (Source){world->units.id[row], at, walk, (uint8_t)kind});
        }
    }
    for (uint32_t i = 0; i < census->buildings.count; i++) {
        const Building *farm = &census->buildings.items[i];
        if (farm->idle) {
            Coord walk = supplies_walk(thought, RESOURCE_FOOD, farm->at, false);
            if (walk <= TILES(FAR_TILES)) {
                add(thought, RESOURCE_FOOD, (Source){farm->entity, farm->at, walk, SOURCE_FARM});
            }
        }
    }
}

// A list depends on nothing that the thought changes, so it is the same whether a fact asked for it early or not.
const SourceList *supplies_list(Thought *thought, Resource stock)
{
    Supplies *supplies = &thought->supplies;
    if (!supplies->listed[stock]) {
        supplies->listed[stock] = true;
        supplies->least[stock] = NO_SOURCE_IN_REACH;
        supplies->easy_food &= stock != RESOURCE_FOOD;
        // Food that is far away is never worth the walk: farms take its place.
        int32_t farthest = stock == RESOURCE_FOOD ? ANIMAL_TILES : FAR_TILES;
        bool looking = true;
        for (int32_t tiles = NEAR_TILES; looking; tiles = min_i32(2 * tiles, farthest)) {
            supplies->lists[stock].count = 0;
            looking =
                add_deposits(thought, stock, tiles) && supplies->least[stock] == NO_SOURCE_IN_REACH && tiles < farthest;
        }
        if (stock == RESOURCE_FOOD) {
            add_animals_and_farms(thought);
        }
    }
    return &supplies->lists[stock];
}

int32_t supplies_least_distance(Thought *thought, Resource stock)
{
    (void)supplies_list(thought, stock);
    int32_t least = thought->supplies.least[stock];
    return least == NO_SOURCE_IN_REACH && !bit_test(&thought->mind->found, stock) ? NO_SOURCE_KNOWN : least;
}

bool supplies_easy_food(Thought *thought)
{
    (void)supplies_list(thought, RESOURCE_FOOD);
    return thought->supplies.easy_food;
}

void supplies_note_found(Thought *thought)
{
    for (uint32_t stock = 0; stock < STOCK_COUNT; stock++) {
        if (bit_test(&thought->mind->found, stock)) {
            continue;
        }
        StrategicNumber limit = stock == RESOURCE_FOOD ? SN_MILL_MAX_DISTANCE : SN_CAMP_MAX_DISTANCE;
        int32_t radius = stock == RESOURCE_WOOD ? FAR_TILES : thought_number(thought, limit, 0, FIRST_FIND_TILES);
        const DepositList *found =
            deposits_within(thought, (Resource)stock, thought_window(thought, point_tile(thought->mind->home), radius));
        for (uint32_t i = 0; i < found->count; i++) {
            if (!found->items[i].lone && found->items[i].unit_class != CLASS_SHORE_FISH) {
                bit_set(&thought->mind->found, stock);
            }
        }
    }
}
