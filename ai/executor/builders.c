#include "ai/executor/builders.h"

#include "ai/executor/caution.h"
#include "ai/executor/fishing.h"
#include "ai/executor/gatherers.h"
#include "ai/executor/ledger.h"
#include "ai/executor/sites.h"
#include "sim/map/placement.h"
#include "sim/systems/vision.h"

enum {
    SECONDS_A_BUILDER = 35, // of build time, for each builder after the first
    WORKERS_A_BUILDER = 12,
    WORKERS_A_SITE = 25, // for each further building of one kind that may go up at once
    MOST_STARTS = 6,     // in one thought
    MOST_STAFFED = 4,
    WALL_CREW = 2, // who go from piece to piece by themselves
    // In tiles of walking:
    IDLE_BONUS = 12,
    SAME_STOCK_BONUS = 6,
    FARMER_PENALTY = 14
};

// The free worker who loses least by going. `stock` is whose gatherers suit best, or NO_ID.
static Member *choose_builder(Thought *thought, Point at, int32_t stock)
{
    const World *world = thought->world;
    Member *best = NULL;
    Coord least = INT32_MAX;
    for (uint32_t i = 0; i < thought->census.workers.count; i++) {
        Member *worker = &thought->census.workers.items[i];
        bool idle = worker->labour == LABOUR_IDLE;
        if (worker->commanded || !(idle || (worker->labour < STOCK_COUNT && worker->order == ORDER_GATHER))) {
            continue;
        }
        Row source = idle ? NO_ROW : world_row(world, world->units.order_target[worker->row]);
        int32_t extra = idle ? -IDLE_BONUS : world->units.load[worker->row] / (2 * MILLI_ONE);
        extra += (source != NO_ROW && unit_has(world, source, TRAIT_FARM) ? FARMER_PENALTY : 0) -
                 (worker->labour == stock ? SAME_STOCK_BONUS : 0);
        Coord cost = span(worker->at, at) + TILES(min_i32(extra, MAX_MAP_SIDE));
        if (cost < least && unit_has(world, worker->row, TRAIT_BUILDER) && thought_is_free_to_walk(thought, worker)) {
            least = cost;
            best = worker;
        }
    }
    return best;
}

static void enlist_builder(Thought *thought, Member *worker, bool farm, Entity foundation, Point at)
{
    thought_join_crowd(thought, worker, foundation);
    census_set_labour(&thought->census, worker, farm ? RESOURCE_FOOD : LABOUR_BUILD);
    thought_assign(thought, worker, ROLE_BUILD, foundation, at);
    thought_enlist(thought, worker, ORDER_BUILD);
}

bool builders_send(Thought *thought, Command command, int32_t stock)
{
    Member *builder = choose_builder(thought, command.at, stock);
    if (builder != NULL) {
        enlist_builder(thought, builder, command.subject == FARM_ID, NO_ENTITY, command.at);
        thought_command(thought, command);
    }
    return builder != NULL;
}

static uint32_t most_at_once(const Thought *thought, UnitTypeId form)
{
    uint32_t classic = form == FARM_ID ? 2 : 1;
    bool many = thought->mind->numbers[SN_ENABLE_NEW_BUILDING_SYSTEM] == 1 && (form == FARM_ID || form == HOUSE_ID);
    return many ? classic * (1 + thought->census.workers.count / WORKERS_A_SITE) : classic;
}

// Counts a row of the map in eight.
static bool has_explored_enough(const Thought *thought)
{
    const World *world = thought->world;
    int64_t percent = thought_number(thought, SN_INITIAL_EXPLORATION_REQUIRED, 0, 100);
    int64_t lacking = percent * world->side * ((world->side + 7) / 8) / 100;
    for (int32_t y = 0; y < world->side && lacking > 0; y += 8) {
        for (int32_t word = 0; word < vision_words_in_row(world); word++) {
            lacking -= __builtin_popcountll(vision_explored_row(world, thought->seat, y)[word].bits);
        }
    }
    return lacking <= 0;
}

static int32_t most_overstaffed(const Thought *thought)
{
    int32_t shortfalls[STOCK_COUNT];
    gatherers_shortfalls(thought, shortfalls);
    int32_t most = 0;
    for (int32_t stock = 1; stock < STOCK_COUNT; stock++) {
        most = shortfalls[stock] < shortfalls[most] ? stock : most;
    }
    return most;
}

void builders_start(Thought *thought, UnitTypeId type, bool forward)
{
    const World *world = thought->world;
    Census *census = &thought->census;
    if (type == NO_ID || census->workers.count == 0 || thought->starts == MOST_STARTS ||
        !ledger_can_build(thought, type, FUNDS_FREE)) {
        return;
    }
    UnitTypeId form = census_form(world, thought->seat, type);
    uint8_t unit_class = player_stats(world, thought->seat, type)->unit_class;
    if (unit_class == CLASS_WALL || unit_class == CLASS_GATE ||
        census->coming.by_form[form] >= most_at_once(thought, form) || !has_explored_enough(thought)) {
        return;
    }
    thought->starts++;
    Site site;
    if (!sites_choose(thought, type, forward, &site)) {
        return;
    }
    Command command = {.kind = COMMAND_BUILD, .subject = type, .at = site.at};
    int32_t stock = form == FARM_ID ? most_overstaffed(thought) : site.stock;
    if (form == FISH_TRAP_ID ? fishing_send_builder(thought, command) : builders_send(thought, command, stock)) {
        ledger_pay(thought, economy_unit_price(world, thought->seat, type));
        tally_add(&census->coming, world, thought->seat, type, 1);
        LIST_PUSH(&census->foundations, placement_tiles(player_stats(world, thought->seat, type), site.at));
    }
}

// A foundation that a builder gave up on is cancelled, or left for a while if work on it has begun.
static void notice_failures(Thought *thought)
{
    const World *world = thought->world;
    for (uint32_t i = 0; i < thought->census.workers.count; i++) {
        Member *worker = &thought->census.workers.items[i];
        Duty *duty = &worker->duty;
        if (duty->role != ROLE_BUILD || worker->commanded) {
            continue;
        }
        if (worker->order == ORDER_BUILD) {
            duty->target = world->units.order_target[worker->row];
            continue;
        }
        Row site = world_row(world, duty->target);
        duty->role = ROLE_NONE;
        if (worker->order == ORDER_NONE && site != NO_ROW && world->units.status[site] != STATUS_ACTIVE &&
            thought_crowd(thought, duty->target) == 0) {
            caution_shun(thought, duty->target);
        }
    }
}

static uint32_t builders_wanted(const Thought *thought, const Building *foundation)
{
    const World *world = thought->world;
    const Census *census = &thought->census;
    if (foundation->form == FARM_ID || census->labour[LABOUR_BUILD] >= thought_cap(thought, SN_CAP_CIVILIAN_BUILDERS)) {
        return 1;
    }
    int64_t left_ms = (int64_t)economy_build_time(world, thought->seat, world->units.type[foundation->row]).ms *
                      (PROGRESS_DONE - world->units.progress[foundation->row]) / PROGRESS_DONE;
    bool housed = foundation->form == HOUSE_ID && census->room <= 0;
    uint32_t useful = (uint32_t)max_i64(left_ms / 1000 / (housed ? SECONDS_A_BUILDER / 2 : SECONDS_A_BUILDER), 0);
    uint32_t share =
        census->workers.count * (uint32_t)thought_number(thought, SN_PERCENT_CIVILIAN_BUILDERS, 0, 100) / 100;
    uint32_t wanted = 1 + min_u32(useful, max_u32(share, 1 + census->workers.count / WORKERS_A_BUILDER));
    bool forward = span(foundation->at, thought->mind->home) > TILES(thought_town_radius(thought));
    return max_u32(wanted,
                   forward ? (uint32_t)thought_number(thought, SN_NUMBER_FORWARD_BUILDERS, 0, MAX_POPULATION) : 0);
}

bool builders_add(Thought *thought, const Building *building)
{
    Member *builder = thought_is_overseas(thought, building) ? NULL : choose_builder(thought, building->at, NO_ID);
    if (builder != NULL) {
        enlist_builder(thought, builder, building->form == FARM_ID, building->entity, building->at);
        thought_command(thought, (Command){.kind = COMMAND_REPAIR, .target = building->entity, .at = building->at});
    }
    return builder != NULL;
}

static bool is_wall(const Thought *thought, const Building *building)
{
    return unit_stats(thought->world, building->row)->unit_class == CLASS_WALL;
}

static uint32_t wall_builders(Thought *thought)
{
    uint32_t count = 0;
    for (uint32_t i = 0; thought->census.coming.by_class[CLASS_WALL] > 0 && i < thought->census.buildings.count; i++) {
        const Building *piece = &thought->census.buildings.items[i];
        count += !piece->finished && is_wall(thought, piece) ? thought_crowd(thought, piece->entity) : 0;
    }
    return count;
}

void builders_staff(Thought *thought)
{
    notice_failures(thought);
    uint32_t on_walls = wall_builders(thought);
    for (uint32_t i = 0, staffed = 0; i < thought->census.buildings.count && staffed < MOST_STAFFED; i++) {
        const Building *site = &thought->census.buildings.items[i];
        if (site->finished || site->form == FISH_TRAP_ID) {
            continue;
        }
        uint32_t crew = thought_crowd(thought, site->entity);
        if (caution_shuns(thought, site->entity) || caution_fears(thought, site->at)) {
            if (crew == 0 && thought->world->units.status[site->row] == STATUS_PLANNED) {
                thought_command_one(thought, site->entity, (Command){.kind = COMMAND_DELETE});
            }
        } else if (is_wall(thought, site) ? crew == 0 && on_walls < WALL_CREW : crew < builders_wanted(thought, site)) {
            staffed += builders_add(thought, site);
            on_walls += is_wall(thought, site);
        }
    }
}
