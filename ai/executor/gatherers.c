#include "ai/executor/gatherers.h"

#include "ai/executor/caution.h"
#include "sim/systems/tasks.h"

enum {
    MOST_PLACED = 24, // idle workers in one thought
    MOST_MOVED = 2,
    IMBALANCE = 1300,           // thousandths of a worker, between two stocks, that are worth a walk
    LIGHT_LOAD = 2 * MILLI_ONE, // a worker with more finishes its trip first
    WALK_WEIGHT = 3,            // the way to the drop site is walked over and over
    LONG_WALK = TILES(6),
    SHORTER_BY = TILES(4),
    REVIEW_SECONDS = 16,       // between looks at each worker's walk
    WATCH_TICKS = SECONDS(90), // a worker that stops within this, with its source still there, has given up
    NEVER_GATHER = -2
};

// In tiles of walking.
typedef struct SourceTerms {
    int8_t bias;
    int8_t crowding; // for each worker that is there already
    uint8_t room;
    bool hunted;
} SourceTerms;

static const SourceTerms TERMS[SOURCE_KIND_COUNT] = {
    [SOURCE_FOREST] = {0, 5, 3, false},   [SOURCE_LONE_TREE] = {4, 4, 3, false}, [SOURCE_MINE] = {0, 3, 5, false},
    [SOURCE_BUSH] = {0, 3, 3, false},     [SOURCE_FISH] = {0, 6, 2, false},      [SOURCE_FARM] = {-20, 0, 1, false},
    [SOURCE_CARCASS] = {-14, 1, 8, true}, [SOURCE_SHEEP] = {2, 1, 7, false},     [SOURCE_DEER] = {16, 1, 4, true},
};

static const StrategicNumber PERCENTAGES[STOCK_COUNT] = {SN_FOOD_GATHERER_PERCENTAGE, SN_WOOD_GATHERER_PERCENTAGE,
                                                         SN_STONE_GATHERER_PERCENTAGE, SN_GOLD_GATHERER_PERCENTAGE};

static int32_t share_of(const Thought *thought, uint32_t stock)
{
    return thought_number(thought, PERCENTAGES[stock], 0, 100);
}

static uint32_t gatherer_count(const Census *census)
{
    return census->labour[RESOURCE_FOOD] + census->labour[RESOURCE_WOOD] + census->labour[RESOURCE_STONE] +
           census->labour[RESOURCE_GOLD];
}

static int32_t share_total(const Thought *thought)
{
    return share_of(thought, 0) + share_of(thought, 1) + share_of(thought, 2) + share_of(thought, 3);
}

void gatherers_shortfalls(const Thought *thought, int32_t shortfalls[STOCK_COUNT])
{
    const Census *census = &thought->census;
    int64_t workers = gatherer_count(census) + census->labour[LABOUR_IDLE];
    for (uint32_t stock = 0; stock < STOCK_COUNT; stock++) {
        int64_t wanted = workers * MILLI_ONE * share_of(thought, stock) / max_i32(share_total(thought), 1);
        shortfalls[stock] = (int32_t)(wanted - (int64_t)census->labour[stock] * MILLI_ONE);
    }
}

// Negative for a kind that the script has ruled out.
static Coord longest_walk(const Thought *thought, Resource stock, bool hunted)
{
    static const StrategicNumber LIMITS[STOCK_COUNT] = {SN_MAXIMUM_FOOD_DROP_DISTANCE, SN_MAXIMUM_WOOD_DROP_DISTANCE,
                                                        SN_MAXIMUM_STONE_DROP_DISTANCE, SN_MAXIMUM_GOLD_DROP_DISTANCE};
    int32_t tiles =
        thought_number(thought, hunted ? SN_MAXIMUM_HUNT_DROP_DISTANCE : LIMITS[stock], NEVER_GATHER, MAX_MAP_SIDE);
    return tiles == -1 ? INT32_MAX : TILES(tiles);
}

static const Source *best_source(Thought *thought, Point from, Resource stock)
{
    const Coord longest[] = {longest_walk(thought, stock, false), longest_walk(thought, stock, true)};
    const SourceList *sources = supplies_list(thought, stock);
    const Source *best = NULL;
    Coord least = INT32_MAX;
    for (uint32_t i = 0; i < sources->count; i++) {
        const Source *source = &sources->items[i];
        const SourceTerms *terms = &TERMS[source->kind];
        Coord cost = WALK_WEIGHT * source->walk + span(from, source->at) + TILES(terms->bias);
        bool alive = source->kind == SOURCE_SHEEP || source->kind == SOURCE_DEER;
        if ((cost >= least && !alive) || source->walk > longest[terms->hunted]) {
            continue;
        }
        int32_t crowd = (int32_t)thought_crowd(thought, source->entity);
        // Meat rots, so everyone goes for the animal that is about to be killed anyway.
        cost += TILES(terms->crowding * min_i32(crowd, terms->room)) +
                (alive && crowd > 0 ? TILES(TERMS[SOURCE_CARCASS].bias) : 0);
        if (cost < least && crowd < terms->room && !caution_shuns(thought, source->entity) &&
            !caution_fears(thought, source->at)) {
            least = cost;
            best = source;
        }
    }
    return best;
}

void gatherers_enlist(Thought *thought, Member *worker, Resource stock, Entity target, Point at)
{
    thought_join_crowd(thought, worker, target);
    census_set_labour(&thought->census, worker, (uint8_t)stock);
    thought_assign(thought, worker, ROLE_GATHER, target, at);
    thought_enlist(thought, worker, ORDER_GATHER);
}

static bool send(Thought *thought, Member *worker, Resource stock, const Source *source)
{
    if (source != NULL) {
        gatherers_enlist(thought, worker, stock, source->entity, source->at);
        thought_command(thought, (Command){.kind = COMMAND_GATHER, .target = source->entity, .at = source->at});
    }
    return source != NULL;
}

// Among those with a share that `exhausted` has no bit for; STOCK_COUNT if there is none.
static uint32_t neediest(const Thought *thought, const int32_t *shortfalls, uint32_t exhausted)
{
    uint32_t best = STOCK_COUNT;
    for (uint32_t stock = 0; stock < STOCK_COUNT; stock++) {
        if ((exhausted >> stock & 1U) == 0 && share_of(thought, stock) > 0 &&
            (best == STOCK_COUNT || shortfalls[stock] > shortfalls[best])) {
            best = stock;
        }
    }
    return best;
}

// Wood is the last resort, share or no share. False when nothing at all is left.
static bool place(Thought *thought, Member *worker, uint32_t *exhausted)
{
    int32_t shortfalls[STOCK_COUNT];
    gatherers_shortfalls(thought, shortfalls);
    for (;;) {
        uint32_t stock = neediest(thought, shortfalls, *exhausted);
        stock = stock < STOCK_COUNT ? stock : RESOURCE_WOOD;
        if ((*exhausted >> stock & 1U) != 0) {
            return false;
        }
        if (send(thought, worker, (Resource)stock, best_source(thought, worker->at, (Resource)stock))) {
            return true;
        }
        *exhausted |= 1U << stock;
    }
}

static void place_idle(Thought *thought, uint32_t *exhausted)
{
    Census *census = &thought->census;
    uint32_t cap = thought_cap(thought, SN_CAP_CIVILIAN_GATHERERS);
    for (uint32_t i = 0, placed = 0; i < census->workers.count && placed < MOST_PLACED; i++) {
        Member *worker = &census->workers.items[i];
        if (worker->labour != LABOUR_IDLE || !thought_is_free_to_walk(thought, worker)) {
            continue;
        }
        if (gatherer_count(census) >= cap || !place(thought, worker, exhausted)) {
            return;
        }
        placed++;
    }
}

static bool between_trips(const Thought *thought, const Member *worker)
{
    return worker->order == ORDER_GATHER && !worker->commanded &&
           thought->world->units.load[worker->row] <= LIGHT_LOAD && thought_is_free_to_walk(thought, worker);
}

// Farmers and hunters go last: their food is paid for, or rots.
static Member *spare_worker(Thought *thought, uint32_t stock)
{
    Member *spare = NULL;
    for (uint32_t i = 0; i < thought->census.workers.count; i++) {
        Member *worker = &thought->census.workers.items[i];
        if (worker->labour == stock && between_trips(thought, worker)) {
            if (entity_is_thing(thought->world->units.order_target[worker->row])) {
                return worker;
            }
            spare = worker;
        }
    }
    return spare;
}

static void rebalance(Thought *thought, uint32_t exhausted)
{
    for (uint32_t moved = 0; moved < MOST_MOVED;) {
        int32_t shortfalls[STOCK_COUNT];
        gatherers_shortfalls(thought, shortfalls);
        uint32_t to = neediest(thought, shortfalls, exhausted);
        uint32_t from = 0;
        for (uint32_t stock = 1; stock < STOCK_COUNT; stock++) {
            from = shortfalls[stock] < shortfalls[from] ? stock : from;
        }
        if (to == STOCK_COUNT || shortfalls[to] <= 0 || shortfalls[to] - shortfalls[from] < IMBALANCE) {
            return;
        }
        Member *worker = spare_worker(thought, from);
        if (worker == NULL) {
            return;
        }
        if (send(thought, worker, (Resource)to, best_source(thought, worker->at, (Resource)to))) {
            moved++;
        } else {
            exhausted |= 1U << to;
        }
    }
}

// Workers carry on from one tree to the next by themselves, however far from the camp that takes them.
static void shorten_walks(Thought *thought)
{
    const World *world = thought->world;
    uint32_t turn = (uint32_t)(tick_ms(world->tick) / 1000) % REVIEW_SECONDS;
    uint32_t reviewed = 0;
    for (uint32_t i = turn; i < thought->census.workers.count && reviewed < MOST_MOVED; i += REVIEW_SECONDS) {
        Member *worker = &thought->census.workers.items[i];
        Entity target = world->units.order_target[worker->row];
        if (worker->labour >= STOCK_COUNT || !between_trips(thought, worker) || !entity_is_thing(target)) {
            continue;
        }
        Resource stock = worker->labour;
        Coord walk = supplies_walk(thought, stock, world->things.at[thing_index(target)], true);
        if (walk > LONG_WALK) {
            const Source *source = best_source(thought, worker->at, stock);
            (void)send(thought, worker, stock, source != NULL && source->walk < walk - SHORTER_BY ? source : NULL);
            reviewed++;
        }
    }
}

static void notice_failures(Thought *thought)
{
    const World *world = thought->world;
    for (uint32_t i = 0; i < thought->census.workers.count; i++) {
        Member *worker = &thought->census.workers.items[i];
        Duty *duty = &worker->duty;
        if (duty->role != ROLE_GATHER || worker->commanded) {
            continue;
        }
        if (worker->order == ORDER_NONE && subject_find(world, duty->target).entity != NO_ENTITY) {
            caution_shun(thought, duty->target);
        }
        if (worker->order != ORDER_GATHER || world->units.order_target[worker->row] != duty->target ||
            world->tick - duty->since > WATCH_TICKS) {
            duty->role = ROLE_NONE;
        }
    }
}

void gatherers_direct(Thought *thought)
{
    notice_failures(thought);
    if (share_total(thought) > 0) {
        uint32_t exhausted = 0;
        place_idle(thought, &exhausted);
        rebalance(thought, exhausted);
        shorten_walks(thought);
    }
}
