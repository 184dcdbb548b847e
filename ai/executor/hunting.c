#include "ai/executor/hunting.h"

#include "ai/executor/caution.h"
#include "ai/executor/gatherers.h"

enum {
    PEN_RADIUS = TILES(5),
    PEN_GAP = TILES(3),
    LURE_RADIUS = TILES(26),
    KILL_RADIUS = TILES(6),
    PARTY_RADIUS = TILES(10),
    PARTY_SIZE = 7,
    LARGEST_PARTY = 8,           // a script that asks for more wants no boar
    SPARE_WORKERS = 4,           // beside the party
    MEAT_LEFT = 120 * MILLI_ONE, // the next boar is fetched when less than this is left at home
    HUNT_TICKS = SECONDS(100)
};

static void herd(Thought *thought)
{
    const World *world = thought->world;
    for (uint32_t i = 0; i < thought->census.animals.count; i++) {
        Row row = thought->census.animals.items[i];
        if (world->units.owner[row] != thought->seat || world->units.status[row] != STATUS_ACTIVE ||
            world->units.order[row] != ORDER_NONE) {
            continue;
        }
        Point at = world->units.at[row];
        const Building *centre = thought_closest_building(thought, TOWN_CENTER_ID, at);
        if (centre != NULL && span(at, centre->at) > PEN_RADIUS && thought_crowd(thought, world->units.id[row]) == 0 &&
            thought_reaches(thought, point_tile(at))) {
            Point pen = point_add(centre->at, point_with_length(point_subtract(at, centre->at), PEN_GAP));
            thought_command_one(thought, world->units.id[row], (Command){.kind = COMMAND_MOVE, .at = pen});
        }
    }
}

// The closest gatherer who is not at that target already and is no farmer, or NULL.
static Member *closest_hunter(Thought *thought, Point to, Entity boar, Coord within)
{
    const World *world = thought->world;
    Member *best = NULL;
    for (uint32_t i = 0; i < thought->census.workers.count; i++) {
        Member *worker = &thought->census.workers.items[i];
        Entity target = world->units.order_target[worker->row];
        Row source = world_row(world, target);
        bool free = worker->labour == LABOUR_IDLE ||
                    (worker->order == ORDER_GATHER && worker->labour < STOCK_COUNT && target != boar &&
                     (source == NO_ROW || !unit_has(world, source, TRAIT_FARM)));
        if (free && !worker->commanded && span(worker->at, to) < within) {
            within = span(worker->at, to);
            best = worker;
        }
    }
    return best;
}

static bool wants_boar(const Thought *thought)
{
    int32_t party = thought_number(thought, SN_MINIMUM_BOAR_HUNT_GROUP_SIZE, 1, LARGEST_PARTY + 1);
    return party <= LARGEST_PARTY && thought->mind->numbers[SN_MAXIMUM_HUNT_DROP_DISTANCE] >= -1 &&
           thought->census.labour[RESOURCE_FOOD] >= (uint32_t)party &&
           thought->census.workers.count >= (uint32_t)party + SPARE_WORKERS &&
           thought_closest_building(thought, TOWN_CENTER_ID, thought->mind->home) != NULL;
}

// NO_ROW while there is meat enough.
static Row next_boar(const Thought *thought)
{
    const World *world = thought->world;
    Row best = NO_ROW;
    Coord least = LURE_RADIUS;
    int64_t meat = 0;
    for (uint32_t i = 0; i < thought->census.animals.count; i++) {
        Row row = thought->census.animals.items[i];
        Point at = world->units.at[row];
        Coord distance = span(at, thought->mind->home);
        if (world->units.status[row] == STATUS_CARCASS) {
            meat += distance < PARTY_RADIUS ? world->units.load[row] : 0;
        } else if (distance < least && unit_stats(world, row)->unit_class == CLASS_PREDATOR &&
                   type_held_storage(unit_type(world, row)) != NULL && !unit_has(world, row, TRAIT_PROWLS) &&
                   supplies_knows_animal(thought, row) && !caution_shuns(thought, world->units.id[row]) &&
                   thought_reaches(thought, point_tile(at))) {
            least = distance;
            best = row;
        }
    }
    return meat < MEAT_LEFT ? best : NO_ROW;
}

static void send_lurer(Thought *thought, Row boar)
{
    Entity target = thought->world->units.id[boar];
    Point at = thought->world->units.at[boar];
    Member *lurer = closest_hunter(thought, at, target, 2 * LURE_RADIUS);
    if (lurer != NULL) {
        gatherers_enlist(thought, lurer, RESOURCE_FOOD, target, at);
        lurer->duty.role = ROLE_LURE;
        thought_command(thought, (Command){.kind = COMMAND_GATHER, .target = target, .at = at});
        thought->mind->boar = target;
        thought->mind->boar_tick = thought->world->tick;
    }
}

// The lurer shoots once and then runs past the Town Center, where the others are waiting.
static void lure(Thought *thought, Row boar, Member *lurer)
{
    const World *world = thought->world;
    Point home = thought->mind->home;
    Point at = world->units.at[boar];
    Entity target = thought->mind->boar;
    bool angry = world->units.hit_tick[boar] > thought->mind->boar_tick;
    if (lurer != NULL && angry && lurer->order == ORDER_GATHER && span(at, home) > KILL_RADIUS) {
        thought_enlist(thought, lurer, ORDER_MOVE);
        Point beyond = point_add(home, point_with_length(point_subtract(home, at), PEN_GAP));
        thought_command(thought, (Command){.kind = COMMAND_MOVE, .at = world_clamp(world, beyond)});
    } else if (lurer != NULL && lurer->order == ORDER_NONE) {
        thought_enlist(thought, lurer, ORDER_GATHER);
        thought_command(thought, (Command){.kind = COMMAND_GATHER, .target = target, .at = at});
    }
    for (uint32_t party = thought_crowd(thought, target); span(at, home) <= KILL_RADIUS && party < PARTY_SIZE;
         party++) {
        Member *hunter = closest_hunter(thought, at, target, PARTY_RADIUS);
        if (hunter != NULL) {
            gatherers_enlist(thought, hunter, RESOURCE_FOOD, target, at);
        }
    }
    thought_command(thought, (Command){.kind = COMMAND_GATHER, .target = target, .at = at});
}

static void hunt(Thought *thought)
{
    const World *world = thought->world;
    Mind *mind = thought->mind;
    Member *lurer = NULL;
    for (uint32_t i = 0; i < thought->census.workers.count; i++) {
        lurer = thought->census.workers.items[i].duty.role == ROLE_LURE ? &thought->census.workers.items[i] : lurer;
    }
    Row boar = world_row(world, mind->boar);
    bool alive = boar != NO_ROW && world->units.status[boar] == STATUS_ACTIVE;
    if (alive && world->tick - mind->boar_tick < HUNT_TICKS) {
        lure(thought, boar, lurer);
        return;
    }
    if (alive) {
        caution_shun(thought, mind->boar);
    }
    if (lurer != NULL) {
        lurer->duty.role = ROLE_NONE;
    }
    mind->boar = NO_ENTITY;
}

void hunting_direct(Thought *thought)
{
    if (thought->mind->numbers[SN_FOOD_GATHERER_PERCENTAGE] > 0) {
        herd(thought);
    }
    if (thought->mind->boar != NO_ENTITY) {
        hunt(thought);
    } else if (wants_boar(thought)) {
        Row boar = next_boar(thought);
        if (boar != NO_ROW) {
            send_lurer(thought, boar);
        }
    }
}
