// The land is a grid of battlefields, and the sea a row of them. Each has two seats that face each other along x.
// From its back, a side has a forest and mines with their camps, a town centre, the ground where replacements appear,
// a tower and some copses, and then the front.
#include "sim/scenario/stress.h"

#include "sim/state/spawn.h"
#include "sim/systems/orders.h"
#include "sim/systems/sources.h"
#include "sim/systems/vision.h"

enum {
    MIN_SIDE = 120,
    FIELD_LENGTH = 56, // roughly, in tiles
    FIELD_BREADTH = 48,
    SEA_SHARE = 8, // one row of tiles in this many
    VILLAGER_PERCENT = 15,
    SHIP_PERCENT = 5,
    // In tiles from a side's back edge:
    FOREST_DEPTH = 2,
    CAMP_DEPTH = 5,
    MINE_DEPTH = 2,
    // In tiles from the front:
    HOME_NEAR = 11,
    HOME_FAR = 14,
    TOWER_DISTANCE = 13,
    COPSE_DISTANCE = 8,
    COPSE_SPACING = 12,
    FLANK_MARGIN = 6,
    SPAWN_SEARCH_TILES = 8
};

typedef enum Piece {
    PIECE_VILLAGER,
    PIECE_SHIP,
    PIECE_SWORDSMAN,
    PIECE_SPEARMAN,
    PIECE_ARCHER,
    PIECE_SKIRMISHER,
    PIECE_KNIGHT,
    PIECE_MANGONEL,
    PIECE_TOWN_CENTRE,
    PIECE_LUMBER_CAMP,
    PIECE_MINING_CAMP,
    PIECE_TOWER,
    PIECE_TREE,
    PIECE_GOLD,
    PIECE_COUNT
} Piece;

static const struct {
    const char *name;
    uint32_t percent; // of the soldiers
} PIECES[PIECE_COUNT] = {
    {"villager", 0},    {"galley", 0},      {"militiaman", 32}, {"spearman", 20},   {"archer", 20},
    {"skirmisher", 8},  {"knight", 18},     {"mangonel", 2},    {"town-center", 0}, {"lumber-camp", 0},
    {"mining-camp", 0}, {"watch-tower", 0}, {"tree", 0},        {"gold-mine", 0},
};

typedef enum Soil {
    SOIL_WATER,
    SOIL_BEACH,
    SOIL_FOREST,
    SOIL_COUNT
} Soil;

static const char *const SOIL_NAMES[SOIL_COUNT] = {"water", "beach", "forest"};

typedef struct Plan {
    MapLayout layout;
    UnitTypeId types[PIECE_COUNT];
    uint8_t soils[SOIL_COUNT];
    LIST(Reinforcement) reinforcements;
    Random random;
} Plan;

// One seat's half of a battlefield.
typedef struct Side {
    PlayerId seat;
    int32_t back, front; // x, in tiles
    int32_t forward;     // 1 or -1
    int32_t top, bottom; // y
} Side;

// The centre of a tile, counting from the side's back edge.
static Point from_back(const Side *side, int32_t depth, int32_t y)
{
    return (Point){(side->back + side->forward * depth) * COORD_ONE + side->forward * COORD_HALF,
                   y * COORD_ONE + COORD_HALF};
}

static Point from_front(const Side *side, int32_t distance, int32_t y)
{
    return from_back(side, abs_i32(side->front - side->back) - distance, y);
}

static void put(Plan *plan, Piece piece, PlayerId owner, Point at)
{
    uint8_t variant = (uint8_t)random_next(&plan->random);
    LIST_PUSH(&plan->layout.placements,
              (Placement){.type = plan->types[piece], .owner = owner, .variant = variant, .at = at});
    if (piece == PIECE_TREE) {
        plan->layout.terrain[coord_tile(at.y) * plan->layout.side + coord_tile(at.x)] = plan->soils[SOIL_FOREST];
    }
}

static void lay_out_home(Plan *plan, const Side *side)
{
    int32_t middle = (side->top + side->bottom) / 2;
    for (int32_t y = side->top; y < side->bottom; y++) {
        bool mine = y > middle + 2 && y < side->bottom - 4 && y % 3 == 0;
        for (int32_t depth = 0; depth < FOREST_DEPTH; depth++) {
            put(plan, PIECE_TREE, GAIA, from_back(side, depth, y));
        }
        if (mine) {
            put(plan, PIECE_GOLD, GAIA, from_back(side, MINE_DEPTH, y));
        }
    }
    int32_t quarter = (side->bottom - side->top) / 4;
    put(plan, PIECE_LUMBER_CAMP, side->seat, from_back(side, CAMP_DEPTH, middle - quarter));
    put(plan, PIECE_TOWN_CENTRE, side->seat, from_back(side, CAMP_DEPTH + 1, middle));
    put(plan, PIECE_MINING_CAMP, side->seat, from_back(side, CAMP_DEPTH, middle + quarter));
    put(plan, PIECE_TOWER, side->seat, from_front(side, TOWER_DISTANCE, middle - quarter / 2));
    put(plan, PIECE_TOWER, side->seat, from_front(side, TOWER_DISTANCE, middle + quarter / 2));
    for (int32_t y = side->top + FLANK_MARGIN + 3; y + 2 < side->bottom - FLANK_MARGIN; y += COPSE_SPACING) {
        for (int32_t tile = 0; tile < 6; tile++) {
            put(plan, PIECE_TREE, GAIA, from_front(side, COPSE_DISTANCE + tile % 2, y + tile / 2));
        }
    }
}

static Point point_between(Random *random, Point from, Point to)
{
    Point at;
    at.x = random_between(random, min_i32(from.x, to.x), max_i32(from.x, to.x));
    at.y = random_between(random, min_i32(from.y, to.y), max_i32(from.y, to.y));
    return at;
}

// Soldiers start spread from home to near the front, as if they had been arriving for a while.
static void raise_units(Plan *plan, const Side *side, Piece piece, uint32_t count)
{
    int32_t margin = piece == PIECE_SHIP ? 0 : FLANK_MARGIN;
    Reinforcement home = {
        .owner = side->seat,
        .type = plan->types[piece],
        .from = from_front(side, HOME_FAR, side->top + margin),
        .to = from_front(side, HOME_NEAR, side->bottom - margin - 1),
        .march = {side->forward * 2 * HOME_NEAR * COORD_ONE, 0},
    };
    Point start_to = from_front(side, 4, side->bottom - margin - 1);
    if (piece == PIECE_VILLAGER) {
        home.from = from_back(side, FOREST_DEPTH + 1, side->top + 2);
        home.to = start_to = from_back(side, CAMP_DEPTH - 1, side->bottom - 3);
        home.march = (Point){0, 0};
    }
    LIST_PUSH(&plan->reinforcements, home);
    for (uint32_t i = 0; i < count; i++) {
        put(plan, piece, side->seat, point_between(&plan->random, home.from, start_to));
        plan->layout.placements.items[plan->layout.placements.count - 1].label = (uint16_t)plan->reinforcements.count;
    }
}

// The share of `total` that falls to part `index` of `parts`, such that the shares add up.
static uint32_t share(uint32_t total, uint32_t index, uint32_t parts)
{
    return (uint32_t)((uint64_t)total * (index + 1) / parts - (uint64_t)total * index / parts);
}

static void raise_army(Plan *plan, const Side *side, uint32_t soldiers)
{
    uint32_t percent = 0;
    uint32_t raised = 0;
    for (Piece piece = PIECE_SWORDSMAN; piece <= PIECE_MANGONEL; piece++) {
        percent += PIECES[piece].percent;
        raise_units(plan, side, piece, soldiers * percent / 100 - raised);
        raised = soldiers * percent / 100;
    }
}

// Half `index` of a row of `columns` battlefields, whose first is the `first` half of all.
static Side side_at(const Plan *plan, uint32_t index, uint32_t columns, uint32_t first, uint32_t seats)
{
    int32_t length = plan->layout.side;
    int32_t left = length * (int32_t)(index / 2) / (int32_t)columns;
    int32_t right = length * (int32_t)(index / 2 + 1) / (int32_t)columns;
    return (Side){
        .seat = (PlayerId)((first + index) % seats + 1),
        .back = index % 2 == 0 ? left : right,
        .front = (left + right) / 2,
        .forward = index % 2 == 0 ? 1 : -1,
    };
}

static void lay_out(Plan *plan, uint32_t unit_count, uint32_t seats)
{
    int32_t length = plan->layout.side;
    int32_t shore = length - length / SEA_SHARE;
    uint32_t columns = (uint32_t)(length / FIELD_LENGTH);
    uint32_t rows = (uint32_t)(shore / FIELD_BREADTH);
    uint32_t villagers = unit_count * VILLAGER_PERCENT / 100;
    uint32_t ships = unit_count * SHIP_PERCENT / 100;
    for (int32_t tile = shore * length; tile < length * length; tile++) {
        plan->layout.terrain[tile] = plan->soils[tile < (shore + 1) * length ? SOIL_BEACH : SOIL_WATER];
    }
    uint32_t halves = 2 * columns * rows;
    for (uint32_t half = 0; half < halves; half++) {
        uint32_t row = half / (2 * columns);
        Side side = side_at(plan, half % (2 * columns), columns, row * 2 * columns, seats);
        side.top = shore * (int32_t)row / (int32_t)rows;
        side.bottom = shore * (int32_t)(row + 1) / (int32_t)rows;
        if (half < seats) {
            plan->layout.starts[side.seat] = point_tile(from_back(&side, CAMP_DEPTH + 1, (side.top + side.bottom) / 2));
        }
        lay_out_home(plan, &side);
        raise_units(plan, &side, PIECE_VILLAGER, share(villagers, half, halves));
        raise_army(plan, &side, share(unit_count - villagers - ships, half, halves));
    }
    for (uint32_t half = 0; half < 2 * columns; half++) {
        Side side = side_at(plan, half, columns, halves, seats);
        side.top = shore + 2;
        side.bottom = length;
        raise_units(plan, &side, PIECE_SHIP, share(ships, half, 2 * columns));
    }
}

static void send_to_work(World *world, Row row)
{
    Point at = world->units.at[row];
    UnitTypeId type = world->units.type[row];
    Subject best = NO_SUBJECT;
    do {
        Subject source = subject_find(world, sources_find(world, row, type, at, NO_ENTITY));
        if (source.entity != NO_ENTITY &&
            (best.entity == NO_ENTITY || point_distance_squared(source.at, at) < point_distance_squared(best.at, at))) {
            best = source;
        }
        type = player_stats(world, world->units.maker[row], type)->next_in_group;
    } while (type != world->units.type[row]);
    if (best.entity != NO_ENTITY) {
        orders_give(world, row, order_on(ORDER_GATHER, best.entity, best.at), false);
    }
}

// Workers that come later are left to their seat's script.
static void send_to_fight(World *world, Row row, Point march)
{
    if (march.x != 0 || march.y != 0) {
        orders_give(world, row, order_on(ORDER_PATROL, NO_ENTITY, point_add(world->units.at[row], march)), false);
    }
}

void stress_reinforce(World *world, uint16_t label)
{
    if (label == 0 || label > world->reinforcements.table.count) {
        return;
    }
    const Reinforcement *home = &world->reinforcements.rows[label - 1];
    Random random = world_random(world, world->deaths, PURPOSE_STRESS);
    Walker walker = {player_stats(world, home->owner, home->type)->layer, home->owner};
    Point at = point_between(&random, home->from, home->to);
    if (world->players[home->owner].defeated || !spawn_find_ground(world, walker, at, SPAWN_SEARCH_TILES, &at)) {
        return;
    }
    Row row = spawn_unit(world, home->owner, home->type, at, STATUS_ACTIVE);
    if (row != NO_ROW) {
        world->units.label[row] = label;
        send_to_fight(world, row, home->march);
    }
}

static bool look_up_names(Plan *plan, const Rules *rules, Error *error)
{
    for (uint32_t i = 0; i < PIECE_COUNT; i++) {
        plan->types[i] = rules_find_unit(rules, word_from(PIECES[i].name));
        if (plan->types[i] == NO_ID) {
            return error_at(error, "--stress", 0, "the rules have no unit called %s", PIECES[i].name);
        }
    }
    for (uint32_t i = 0; i < SOIL_COUNT; i++) {
        int16_t terrain = rules_find_terrain(rules, word_from(SOIL_NAMES[i]));
        if (terrain == NO_ID) {
            return error_at(error, "--stress", 0, "the rules have no terrain called %s", SOIL_NAMES[i]);
        }
        plan->soils[i] = (uint8_t)terrain;
    }
    return true;
}

World *stress_create(const Rules *rules, const MatchSetup *setup, uint32_t unit_count, Worker *worker, Error *error)
{
    CHECK(unit_count >= MIN_STRESS_UNITS && unit_count <= MAX_STRESS_UNITS && setup->seat_count >= 2);
    Plan plan = {.random = random_stream(setup->seed, 0, 0, PURPOSE_STRESS)};
    if (!look_up_names(&plan, rules, error)) {
        return NULL;
    }
    MatchSetup match = *setup;
    match.population_limit = MAX_POPULATION;
    match.victory = VICTORY_CONQUEST;
    for (PlayerId seat = 1; seat <= match.seat_count; seat++) {
        match.age[seat] = AGE_COUNT - 1;
        match.team[seat] = 0;
    }
    // 3.2 times the square root.
    layout_init(&plan.layout,
                clamp_i32((int32_t)square_root((uint64_t)unit_count * 1024 / 100), MIN_SIDE, MAX_MAP_SIDE));
    lay_out(&plan, unit_count, match.seat_count);
    World *world = world_create(rules, &match, &plan.layout, worker);
    table_resize(&world->reinforcements.table, plan.reinforcements.count);
    for (uint32_t i = 0; i < plan.reinforcements.count; i++) {
        world->reinforcements.rows[i] = plan.reinforcements.items[i];
    }
    for (Row row = 0; row < world->units.table.count; row++) {
        if (unit_has(world, row, TRAIT_WORKER)) {
            send_to_work(world, row);
        } else if (world->units.label[row] != 0) {
            send_to_fight(world, row, plan.reinforcements.items[world->units.label[row] - 1].march);
        }
    }
    vision_restamp(world, worker);
    LIST_FREE(&plan.reinforcements);
    layout_free(&plan.layout);
    return world;
}
