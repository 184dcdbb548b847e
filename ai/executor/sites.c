#include "ai/executor/sites.h"

#include "ai/executor/caution.h"
#include "ai/executor/plots.h"
#include "sim/map/placement.h"

enum {
    REST_TICKS = SECONDS(4),
    DOCK_REST_TICKS = SECONDS(20),
    FIRST_CAMP_TICKS = SECONDS(300),
    TOWN_RINGS = 7,
    INNER_TOWN = 9, // tiles from home; the fields lie within
    WIDEST_TOWN = 48,
    FIELD_RINGS = 10,
    CAMP_RINGS = 4,
    CAMP_TRIES = 3,
    CAMP_REACH = TILES(4), // what lies this close to a camp is its harvest
    SERVED = TILES(4),     // and what lies this close to a drop site needs no other
    ENEMY_BERTH = TILES(14),
    FARTHEST_CAMP = 128,
    NEAREST_TOWN_CENTER = 15,
    FOREST_TREES = 5 // fewer on its edge are not worth a camp
};

static Point bearing_from(Thought *thought, Point from, int32_t nearest, int32_t farthest)
{
    Angle angle = (Angle)random_below(&thought->random, 256);
    Coord distance = TILES(random_between(&thought->random, nearest, max_i32(nearest, farthest)));
    return point_add(from, angle_vector(angle, distance));
}

// The town grows outwards as it fills.
static bool site_in_town(Thought *thought, UnitTypeId type, Site *site)
{
    int32_t grown = INNER_TOWN + 2 + (int32_t)(thought->census.have.buildings / 5);
    int32_t radius = min_i32(min_i32(thought_town_radius(thought), WIDEST_TOWN), grown);
    return plot_near(thought, type, bearing_from(thought, thought->mind->home, INNER_TOWN, radius), TOWN_RINGS,
                     &site->at);
}

// Plots whose edges are `gap` tiles from the drop site's, taken in turn round it so that they pack tightly.
static bool field_round(Thought *thought, UnitTypeId type, const Building *drop_site, int32_t gap, Site *site)
{
    TileRect inner = placement_tiles(unit_stats(thought->world, drop_site->row), drop_site->at);
    int32_t size = player_stats(thought->world, thought->seat, type)->footprint[0];
    int32_t x0 = inner.x0 - gap - size;
    int32_t y0 = inner.y0 - gap - size;
    int32_t length = inner.x1 + gap + 1 - x0;
    for (int32_t side = 0; side < 4; side++) {
        for (int32_t step = size; step < length; step++) {
            const Tile corners[] = {tile_make(x0 + step, y0), tile_make(x0 + length, y0 + step),
                                    tile_make(x0 + length - step, y0 + length), tile_make(x0, y0 + length - step)};
            if (plot_fits(thought, type, corners[side], &site->at)) {
                return true;
            }
        }
    }
    return false;
}

static bool site_farm(Thought *thought, UnitTypeId type, Site *site)
{
    site->stock = RESOURCE_FOOD;
    for (int32_t gap = 0; gap < FIELD_RINGS; gap++) {
        for (uint32_t i = 0; i < thought->census.drop_sites.count; i++) {
            const Building *drop_site = &thought->census.drop_sites.items[i];
            if (drop_site->finished && building_takes(drop_site, RESOURCE_FOOD) &&
                field_round(thought, type, drop_site, gap, site)) {
                return true;
            }
        }
    }
    return false;
}

// More for each deposit that is closer.
static int64_t harvest(const DepositList *deposits, Point at)
{
    int64_t total = 0;
    for (uint32_t i = 0; i < deposits->count; i++) {
        total += max_i32(0, CAMP_REACH + COORD_ONE - span(tile_centre(deposits->items[i].tile), at));
    }
    return total;
}

static bool best_plot_beside(Thought *thought, UnitTypeId type, Resource stock, Tile anchor, Site *site)
{
    const DepositList *near = deposits_within(thought, stock, thought_window(thought, anchor, 2 * CAMP_RINGS));
    int32_t size = player_stats(thought->world, thought->seat, type)->footprint[0];
    int64_t most = INT64_MIN;
    for (int32_t ring = 1; ring <= CAMP_RINGS && (stock != RESOURCE_WOOD || near->count >= FOREST_TREES); ring++) {
        for (int32_t i = 0; i < ring_length(ring); i++) {
            Point at;
            if (!plot_fits(thought, type, ring_tile(tile_make(anchor.x - size / 2, anchor.y - size / 2), ring, i),
                           &at)) {
                continue;
            }
            int64_t worth = harvest(near, at) - span(at, thought->mind->home) / 4;
            site->at = worth > most ? at : site->at;
            most = max_i64(most, worth);
        }
    }
    return most > INT64_MIN;
}

static bool wants_camp(Thought *thought, Resource stock, const Deposit *deposit, Coord served)
{
    Point at = tile_centre(deposit->tile);
    if (deposit->lone || deposit->unit_class == CLASS_SHORE_FISH || supplies_walk(thought, stock, at, true) <= served ||
        caution_shuns(thought, deposit->thing) || caution_fears(thought, at)) {
        return false;
    }
    const KnownBuilding *enemy = intelligence_closest_building(thought, at);
    return enemy == NULL || span(enemy->at, at) > ENEMY_BERTH;
}

// The deposit closest to home that has no drop site within `served`.
static bool find_unserved(Thought *thought, Resource stock, int32_t limit, Coord served, Deposit *found)
{
    Point home = thought->mind->home;
    for (int32_t tiles = min_i32(16, limit);; tiles = min_i32(2 * tiles, limit)) {
        const DepositList *list = deposits_within(thought, stock, thought_window(thought, point_tile(home), tiles + 2));
        Coord least = TILES(tiles + 2); // measured from the Town Center's edge
        for (uint32_t i = 0; i < list->count; i++) {
            Coord distance = span(tile_centre(list->items[i].tile), home);
            if (distance < least && wants_camp(thought, stock, &list->items[i], served)) {
                least = distance;
                *found = list->items[i];
            }
        }
        if (least < TILES(tiles + 2) || tiles == limit) {
            return least < TILES(tiles + 2);
        }
    }
}

static bool site_camp(Thought *thought, UnitTypeId type, Resource stock, int32_t limit, Coord served, Site *site)
{
    Deposit deposit;
    for (uint32_t tries = 0; tries < CAMP_TRIES && find_unserved(thought, stock, limit, served, &deposit); tries++) {
        if (best_plot_beside(thought, type, stock, deposit.tile, site)) {
            site->stock = (int32_t)stock;
            return true;
        }
        caution_shun(thought, deposit.thing);
    }
    return false;
}

// How much farther than the script likes the stock's closest mine is.
static int32_t excess_walk(Thought *thought, Resource stock, StrategicNumber liked)
{
    int32_t distance = supplies_least_distance(thought, stock);
    return distance < 0 ? 0 : distance - thought_number(thought, liked, coord_tile(SERVED) + 1, MAX_MAP_SIDE);
}

// Gold comes first, unless it is served and stone is not.
static bool site_mining_camp(Thought *thought, UnitTypeId type, int32_t limit, Site *site)
{
    bool gold_served = supplies_least_distance(thought, RESOURCE_GOLD) <= coord_tile(SERVED) + 1;
    bool stone_far = supplies_least_distance(thought, RESOURCE_STONE) > coord_tile(SERVED) + 1;
    bool stone_first =
        stone_far && (gold_served || (excess_walk(thought, RESOURCE_STONE, SN_STONE_DROPSITE_DISTANCE) > 0 &&
                                      excess_walk(thought, RESOURCE_GOLD, SN_GOLD_DROPSITE_DISTANCE) <= 0));
    Resource first = stone_first ? RESOURCE_STONE : RESOURCE_GOLD;
    Resource second = stone_first ? RESOURCE_GOLD : RESOURCE_STONE;
    Coord served = 2 * SERVED; // the far side of a patch needs no second camp
    return site_camp(thought, type, first, limit, stone_first || !gold_served ? SERVED : served, site) ||
           ((stone_first || stone_far) && site_camp(thought, type, second, limit, stone_first ? served : SERVED, site));
}

// The first goes at home; later ones by gold or wood that has no drop site yet, or else anywhere with room for farms.
static bool site_town_center(Thought *thought, UnitTypeId type, Site *site)
{
    Point home = thought->mind->home;
    if (thought_closest_building(thought, TOWN_CENTER_ID, home) == NULL) {
        return plot_near(thought, type, home, 2 * TOWN_RINGS, &site->at) || site_in_town(thought, type, site);
    }
    int32_t limit = min_i32(thought_town_radius(thought), WIDEST_TOWN) + TOWN_RINGS;
    Resource stock = random_below(&thought->random, 2) == 0 ? RESOURCE_GOLD : RESOURCE_WOOD;
    Deposit deposit;
    Point anchor = bearing_from(thought, home, NEAREST_TOWN_CENTER, limit);
    if (random_below(&thought->random, 4) != 0 && find_unserved(thought, stock, limit, 2 * SERVED, &deposit)) {
        anchor = tile_centre(deposit.tile);
    }
    return plot_near(thought, type, anchor, TOWN_RINGS, &site->at) &&
           span(thought_closest_building(thought, TOWN_CENTER_ID, site->at)->at, site->at) >=
               TILES(NEAREST_TOWN_CENTER - 3);
}

// Towers and Castles face the closest enemy, or the middle of the map.
static bool site_tower(Thought *thought, UnitTypeId type, Site *site)
{
    Point home = thought->mind->home;
    Angle facing = vector_angle(point_subtract(intelligence_front(thought), home));
    Angle angle = (Angle)(facing + random_between(&thought->random, -48, 48));
    Coord distance = TILES(thought_number(thought, SN_MINIMUM_TOWN_SIZE, INNER_TOWN, WIDEST_TOWN));
    return plot_near(thought, type, point_add(home, angle_vector(angle, distance)), TOWN_RINGS, &site->at);
}

static bool site_forward(Thought *thought, UnitTypeId type, Site *site)
{
    Point home = thought->mind->home;
    const KnownBuilding *enemy = intelligence_closest_building(thought, home);
    if (enemy == NULL) {
        return false;
    }
    Point way = point_subtract(enemy->at, home);
    Point anchor = bearing_from(thought, point_add(home, (Point){way.x / 3 * 2, way.y / 3 * 2}), 0, TOWN_RINGS);
    return plot_near(thought, type, anchor, TOWN_RINGS, &site->at);
}

static Siting siting_of(const Thought *thought, UnitTypeId type)
{
    switch (census_form(thought->world, thought->seat, type)) {
    case DOCK_ID:
    case FISH_TRAP_ID:
        return SITING_DOCK;
    case FARM_ID:
        return SITING_FARM;
    case MILL_ID:
        return SITING_MILL;
    case LUMBER_CAMP_ID:
        return SITING_LUMBER_CAMP;
    case MINING_CAMP_ID:
        return SITING_MINING_CAMP;
    case TOWN_CENTER_ID:
        return SITING_TOWN_CENTER;
    default:
        return (player_stats(thought->world, thought->seat, type)->traits & TRAIT_ARMED) != 0 ? SITING_TOWER
                                                                                              : SITING_TOWN;
    }
}

// What lies within the walk that the script calls good gets no drop site of its own.
static Coord good_walk(const Thought *thought, StrategicNumber number)
{
    return TILES(thought_number(thought, number, coord_tile(SERVED), 2 * coord_tile(SERVED)));
}

static bool find_site(Thought *thought, UnitTypeId type, Siting siting, Site *site)
{
    // Scripts guess the limit from how soon a forest was seen, and then make everything wait for the first camp.
    bool overdue = siting == SITING_LUMBER_CAMP && thought->world->tick > FIRST_CAMP_TICKS &&
                   tally_count(&thought->census.have, thought->world->rules, LUMBER_CAMP_ID) == 0;
    int32_t camp_limit = thought_number(thought, SN_CAMP_MAX_DISTANCE, overdue ? WIDEST_TOWN : 1, FARTHEST_CAMP);
    int32_t mill_limit = thought_number(thought, SN_MILL_MAX_DISTANCE, 1, FARTHEST_CAMP);
    switch (siting) {
    case SITING_FARM:
        return site_farm(thought, type, site);
    case SITING_MILL:
        return site_camp(thought, type, RESOURCE_FOOD, mill_limit, good_walk(thought, SN_FOOD_DROPSITE_DISTANCE),
                         site) ||
               site_in_town(thought, type, site);
    case SITING_LUMBER_CAMP:
        return site_camp(thought, type, RESOURCE_WOOD, camp_limit, good_walk(thought, SN_WOOD_DROPSITE_DISTANCE), site);
    case SITING_MINING_CAMP:
        return site_mining_camp(thought, type, camp_limit, site);
    case SITING_TOWN_CENTER:
        return site_town_center(thought, type, site);
    case SITING_TOWER:
        return site_tower(thought, type, site) || site_in_town(thought, type, site);
    case SITING_DOCK:
        return (player_stats(thought->world, thought->seat, type)->traits & TRAIT_FARM) != 0
                   ? docks_find_trap_site(thought, type, &site->at)
                   : docks_find_site(thought, type, &site->at);
    case SITING_FORWARD:
        return site_forward(thought, type, site);
    default:
        return site_in_town(thought, type, site);
    }
}

bool sites_choose(Thought *thought, UnitTypeId type, bool forward, Site *site)
{
    Siting siting = siting_of(thought, type);
    siting = forward && siting != SITING_DOCK ? SITING_FORWARD : siting;
    Tick *rest = &thought->mind->siting_rests[siting];
    *site = (Site){.stock = NO_ID};
    if (thought->world->tick < *rest) {
        return false;
    }
    if (find_site(thought, type, siting, site)) {
        return true;
    }
    // A site in town is a new draw each time, and a big building that finds none must not hold up the houses.
    *rest = siting != SITING_TOWN ? thought->world->tick + (siting == SITING_DOCK ? DOCK_REST_TICKS : REST_TICKS) : 0;
    return false;
}
