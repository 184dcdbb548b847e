#include "ai/executor/colony.h"

#include "ai/executor/builders.h"
#include "ai/executor/caution.h"
#include "ai/executor/ferries.h"
#include "ai/executor/gatherers.h"
#include "ai/executor/turf.h"

#include <string.h>

enum {
    WORK_SECONDS = 4, // between looks at the colony
    PLAN_SECONDS = 20,
    HOME_WOODS_TILES = 64,
    FEW_TREES = 16, // on the edges of the woods
    SHORT_WALK_TILES = 7,
    FEW_COLONISTS = 5,
    LAND_TRIES = 4,
    ENEMY_BERTH = TILES(20),
    QUAY_RADIUS = TILES(9),
    BOARDING_TICKS = SECONDS(90), // from when the transport is sent for, if anyone is aboard by then
    FETCHING_TICKS = SECONDS(240)
};

static bool is_due(const Thought *thought, int32_t seconds)
{
    return tick_ms(thought->world->tick) / 1000 % seconds == 0;
}

static Turf colony_turf(const Thought *thought)
{
    return turf_at(thought, thought->census.walker, thought->mind->colony);
}

// All that tells the executor where home is.
typedef struct Base {
    Point home;
    Region region;
    Tile region_tile;
    Tick siting_rests[SITING_COUNT];
} Base;

// So that the usual code serves the colony. A second call swaps back.
static void swap_bases(Thought *thought, Base *other)
{
    Mind *mind = thought->mind;
    Census *census = &thought->census;
    Base present = {mind->home, census->region, census->region_tile, {0}};
    memcpy(present.siting_rests, mind->siting_rests, sizeof present.siting_rests);
    mind->home = other->home;
    census->region = other->region;
    census->region_tile = other->region_tile;
    memcpy(mind->siting_rests, other->siting_rests, sizeof present.siting_rests);
    *other = present;
    BuildingList sites = census->drop_sites;
    census->drop_sites = census->far_drop_sites;
    census->far_drop_sites = sites;
    supplies_forget(&thought->supplies);
}

static bool lacks_camp(Thought *thought, Resource stock)
{
    int32_t tiles = supplies_least_distance(thought, stock);
    return tiles < 0 || tiles > SHORT_WALK_TILES;
}

void colony_work(Thought *thought)
{
    if (!thought->mind->has_colony || !is_due(thought, WORK_SECONDS)) {
        return;
    }
    Turf colony = colony_turf(thought);
    if (colony.region == 0 || colony.region == thought->census.region) {
        return;
    }
    Base base = {tile_centre(colony.tile), colony.region, colony.tile, {0}};
    swap_bases(thought, &base);
    if (lacks_camp(thought, RESOURCE_WOOD)) {
        builders_start(thought, LUMBER_CAMP_ID, false);
    } else if (lacks_camp(thought, RESOURCE_GOLD)) {
        builders_start(thought, MINING_CAMP_ID, false);
    }
    builders_staff(thought);
    gatherers_direct(thought);
    swap_bases(thought, &base);
}

static bool woods_run_low(Thought *thought)
{
    TileRect window = thought_window(thought, point_tile(thought->mind->home), HOME_WOODS_TILES);
    return deposits_within(thought, RESOURCE_WOOD, window)->count < FEW_TREES;
}

// NULL if the seat has none that is empty and can be spared.
static Member *spare_ferry(Thought *thought)
{
    for (uint32_t i = 0; i < thought->census.ferries.count; i++) {
        Member *ferry = &thought->census.ferries.items[i];
        if (ferry->duty.role != ROLE_SAIL && ferries_aboard(thought->world, ferry) == 0) {
            return ferry;
        }
    }
    return NULL;
}

static bool is_safe(Thought *thought, Point at)
{
    const KnownBuilding *enemy = intelligence_closest_building(thought, at);
    return (enemy == NULL || span(enemy->at, at) > ENEMY_BERTH) && !caution_fears(thought, at);
}

// The closest safe forest may be in a clearing that no ship can get to; the others are then drawn by lot.
static bool choose_land(Thought *thought, Turf sea)
{
    const DepositList *trees = deposits_abroad(thought, RESOURCE_WOOD);
    Point home = thought->mind->home;
    const Deposit *tree = NULL;
    for (uint32_t i = 0; i < trees->count; i++) {
        Point at = tile_centre(trees->items[i].tile);
        if (!trees->items[i].lone && (tree == NULL || span(at, home) < span(tile_centre(tree->tile), home)) &&
            is_safe(thought, at)) {
            tree = &trees->items[i];
        }
    }
    for (uint32_t try = 0; tree != NULL && try < LAND_TRIES; try++) {
        Point at = tile_centre(tree->tile);
        Turf land = turf_beside(thought, thought->census.walker, tree->tile);
        Shore landing;
        if (!tree->lone && land.region != thought->census.region && is_safe(thought, at) &&
            turf_find_shore(thought, land, sea, at, &landing)) {
            thought->mind->colony = point_tile(landing.land);
            return true;
        }
        tree = &trees->items[random_below(&thought->random, trees->count)];
    }
    return false;
}

// More go for as long as those who are there have work, and home is short of wood or gold.
static bool wants_colonists(Thought *thought)
{
    uint32_t colonists = 0;
    uint32_t idle = 0;
    Turf colony = colony_turf(thought);
    for (uint32_t i = 0; thought->mind->has_colony && i < thought->census.workers.count; i++) {
        const Member *worker = &thought->census.workers.items[i];
        bool there = turf_holds(thought, colony, point_tile(worker->at));
        colonists += there;
        idle += there && worker->labour == LABOUR_IDLE;
    }
    thought->mind->has_colony = colonists > 0; // one that is wiped out may be founded elsewhere
    int32_t shortfalls[STOCK_COUNT];
    gatherers_shortfalls(thought, shortfalls);
    int32_t lacking = max_i32(shortfalls[RESOURCE_WOOD], 0) + max_i32(shortfalls[RESOURCE_GOLD], 0);
    return 2 * colonists + FEW_COLONISTS < thought->census.workers.count && idle < FEW_COLONISTS &&
           (colonists < FEW_COLONISTS || lacking > FEW_COLONISTS * MILLI_ONE / 2) && woods_run_low(thought);
}

static void send_for_colonists(Thought *thought)
{
    Member *ferry = spare_ferry(thought);
    if (ferry == NULL || thought->census.region == 0 || !wants_colonists(thought)) {
        return;
    }
    Turf sea = turf_of(thought, ferry);
    Shore quay;
    if (turf_find_shore(thought, turf_of_home(thought), sea, thought->mind->home, &quay) &&
        (thought->mind->has_colony || choose_land(thought, sea))) {
        thought->mind->has_colony = true;
        thought_assign(thought, ferry, ROLE_SETTLE, NO_ENTITY, quay.land);
        thought_enlist(thought, ferry, ORDER_MOVE);
        thought_command(thought, (Command){.kind = COMMAND_MOVE, .at = quay.water});
    }
}

// Idlers go first, then woodcutters, then any who gather.
static void call_aboard(Thought *thought, const Member *ferry)
{
    static const uint32_t LABOURS[] = {1U << LABOUR_IDLE, 1U << RESOURCE_WOOD, (1U << STOCK_COUNT) - 1};
    uint32_t room = unit_type(thought->world, ferry->row)->garrison_capacity;
    for (size_t choice = 0; choice < COUNT_OF(LABOURS); choice++) {
        for (uint32_t i = 0; i < thought->census.workers.count && room > 0; i++) {
            Member *worker = &thought->census.workers.items[i];
            if ((LABOURS[choice] >> worker->labour & 1U) != 0 && !worker->commanded &&
                thought_is_free_to_walk(thought, worker)) {
                thought_join_crowd(thought, worker, NO_ENTITY);
                census_set_labour(&thought->census, worker, LABOUR_OTHER);
                thought_enlist(thought, worker, ORDER_GARRISON);
                room--;
            }
        }
    }
    thought_command(thought, (Command){.kind = COMMAND_GARRISON, .target = ferry->duty.unit, .at = ferry->at});
}

static bool is_boarding(const Thought *thought, const Member *worker, const Member *ferry)
{
    return worker->order == ORDER_GARRISON && thought->world->units.order_target[worker->row] == ferry->duty.unit;
}

static bool is_awaited(const Thought *thought, const Member *ferry)
{
    for (uint32_t i = 0; i < thought->census.workers.count; i++) {
        if (is_boarding(thought, &thought->census.workers.items[i], ferry)) {
            return true;
        }
    }
    return false;
}

// Or they would follow it along the coast.
static void dismiss_latecomers(Thought *thought, const Member *ferry)
{
    for (uint32_t i = 0; i < thought->census.workers.count; i++) {
        if (is_boarding(thought, &thought->census.workers.items[i], ferry)) {
            thought_enlist(thought, &thought->census.workers.items[i], ORDER_NONE);
        }
    }
    thought_command(thought, (Command){.kind = COMMAND_STOP});
}

// Once it has left, ferries_direct sees to it that it lands.
static void load(Thought *thought, Member *ferry)
{
    Tick spent = thought->world->tick - ferry->duty.since;
    bool awaits = is_awaited(thought, ferry);
    bool empty = ferries_aboard(thought->world, ferry) == 0;
    if (!empty && (!awaits || spent > BOARDING_TICKS)) {
        Point shore = tile_centre(thought->mind->colony);
        dismiss_latecomers(thought, ferry);
        thought_assign(thought, ferry, ROLE_SAIL, NO_ENTITY, shore);
        thought_enlist(thought, ferry, ORDER_UNLOAD);
        thought_command(thought, (Command){.kind = COMMAND_UNLOAD, .at = shore});
    } else if (empty && spent > FETCHING_TICKS) {
        ferry->duty.role = ROLE_NONE;
    } else if (empty && !awaits && ferry->order == ORDER_NONE &&
               span(ferry->at, tile_centre(ferry->duty.at)) <= QUAY_RADIUS) {
        call_aboard(thought, ferry);
    }
}

void colony_supply(Thought *thought)
{
    bool under_way = false;
    for (uint32_t i = 0; i < thought->census.ferries.count; i++) {
        Member *ferry = &thought->census.ferries.items[i];
        under_way |= ferry->duty.role == ROLE_SETTLE ||
                     (ferry->duty.role == ROLE_SAIL && tile_equal(ferry->duty.at, thought->mind->colony));
        if (ferry->duty.role == ROLE_SETTLE) {
            load(thought, ferry);
        }
    }
    if (!under_way && is_due(thought, PLAN_SECONDS)) {
        send_for_colonists(thought);
    }
}
