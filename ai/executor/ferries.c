#include "ai/executor/ferries.h"

#include "ai/executor/army.h"
#include "ai/executor/search.h"
#include "ai/executor/targets.h"
#include "sim/systems/economy.h"

enum {
    BOOKING_TICKS = SECONDS(240),
    BOARDING_TICKS = SECONDS(75), // a transport with anyone aboard waits no longer
    SAILING_TICKS = SECONDS(240),
    GOAL_TRIES = 4,
    VOYAGE_COST = TILES(30), // what land abroad must promise more than the group's own
    QUAY_RADIUS = TILES(9),
    CONVOY_RADIUS = TILES(20), // the others wait for a transport that is this close
    LANDING_GAP = TILES(14),   // from the goal, out of range of its arrows
    BERTH_SPREAD = TILES(5)
};

uint32_t ferries_aboard(const World *world, const Member *ferry)
{
    const Workshop *hold = unit_workshop(world, ferry->row);
    return hold != NULL ? hold->occupants : 0;
}

// Each transport aims a little apart from the others, and elsewhere each time.
static Point berth_near(Thought *thought, Point at)
{
    return point_add(at, angle_vector((Angle)random_below(&thought->random, 256), BERTH_SPREAD));
}

static bool book_for(Thought *thought, const Force *force, Turf abroad)
{
    const Members *ferries = &thought->census.ferries;
    const Member *ferry = &ferries->items[random_below(&thought->random, ferries->count)];
    Turf sea = turf_of(thought, ferry);
    Point goal = tile_centre(abroad.tile);
    Point aim = point_add(force->centre, point_with_length(point_subtract(goal, force->centre), LANDING_GAP));
    Shore landing;
    Shore quay;
    if (!turf_find_shore(thought, abroad, sea, goal, &landing) ||
        !(turf_find_shore(thought, force->turf, sea, aim, &quay) ||
          turf_find_shore(thought, force->turf, sea, ferry->at, &quay))) {
        return false;
    }
    Group *group = thought_group(thought, force->group);
    group->phase = GROUP_SHIPPING;
    group->target_at = goal;
    group->stage = quay.land;
    group->deadline = thought->world->tick + BOOKING_TICKS;
    return true;
}

// The closest may stand where no ship can land, such as inside a wall; the others are then drawn by lot.
static bool book_for_enemy(Thought *thought, const Force *force)
{
    const KnownBuildings *buildings = intelligence_buildings(thought);
    for (uint32_t tries = 0; tries < GOAL_TRIES && buildings->count > 0; tries++) {
        const KnownBuilding *goal = tries == 0 ? intelligence_closest_building(thought, force->centre)
                                               : &buildings->items[random_below(&thought->random, buildings->count)];
        const UnitStats *stats = player_stats(thought->world, goal->maker, goal->type);
        bool worthwhile = (stats->traits & (TRAIT_KEEPS_IN_GAME | TRAIT_GATE)) != 0;
        if (worthwhile && book_for(thought, force,
                                   targets_far_side(thought, force->turf, goal, random_below(&thought->random, 64)))) {
            return true;
        }
    }
    return false;
}

void ferries_book(Thought *thought, const Force *force)
{
    if (thought_group(thought, force->group)->afloat || thought->census.ferries.count == 0 ||
        book_for_enemy(thought, force) || force->group == TOWN_GROUP) {
        return;
    }
    Lookout near;
    Lookout far;
    Coord within = search_within(thought, force->turf, force->centre, &near) ? near.cost - VOYAGE_COST : INT32_MAX;
    if (search_abroad(thought, force->turf, force->centre, within, &far)) {
        search_claim(thought, &far);
        (void)book_for(thought, force, turf_at(thought, force->turf.walker, point_tile(far.at)));
    }
}

bool ferries_serve(const Thought *thought, Group *group)
{
    if (group->phase == GROUP_SHIPPING &&
        (thought->census.ferries.count == 0 || thought->world->tick >= group->deadline)) {
        group->phase = GROUP_SEARCHING;
    }
    return group->phase == GROUP_SHIPPING;
}

void ferries_gather(Thought *thought, const Force *force)
{
    Point quay = thought_group(thought, force->group)->stage;
    uint32_t cursor = 0;
    for (Member *soldier; (soldier = force_next(force, &cursor)) != NULL;) {
        if (soldier->order != ORDER_GARRISON && span(soldier->at, quay) > QUAY_RADIUS) {
            army_engage(thought, soldier, NO_ENTITY, quay);
        }
    }
    thought_command(thought, (Command){.kind = COMMAND_ATTACK_MOVE, .at = quay});
}

static void steer(Thought *thought, Member *ferry, CommandKind kind, Point to)
{
    thought_enlist(thought, ferry, kind == COMMAND_MOVE ? ORDER_MOVE : ORDER_UNLOAD);
    thought_command(thought, (Command){.kind = (uint8_t)kind, .at = to});
}

static void sail_to_quay(Thought *thought, Member *ferry, const Group *group)
{
    Shore quay;
    Turf land = turf_at(thought, thought->census.walker, point_tile(group->stage));
    if (turf_find_shore(thought, land, turf_of(thought, ferry), berth_near(thought, group->stage), &quay)) {
        steer(thought, ferry, COMMAND_MOVE, quay.water);
    }
}

// The closest group that waits.
static void take_booking(Thought *thought, Member *ferry)
{
    const Group *best = NULL;
    for (uint32_t index = 0; index < MAX_GROUPS; index++) {
        const Group *group = thought_group(thought, index);
        if (group->phase == GROUP_SHIPPING &&
            (best == NULL || span(group->stage, ferry->at) < span(best->stage, ferry->at))) {
            best = group;
            ferry->duty.group = (uint8_t)index;
        }
    }
    if (best != NULL) {
        thought_assign(thought, ferry, ROLE_LOAD, NO_ENTITY, best->target_at);
        sail_to_quay(thought, ferry, best);
    }
}

// Calls members from the quay until all its room is spoken for. False while it has anyone to wait for.
static bool board(Thought *thought, Member *ferry)
{
    const World *world = thought->world;
    const Group *group = thought_group(thought, ferry->duty.group);
    const Force force = {.group = ferry->duty.group, .among = &thought->census.soldiers};
    uint32_t capacity = unit_type(world, ferry->row)->garrison_capacity;
    uint32_t taken = ferries_aboard(world, ferry);
    uint32_t waiting = 0;
    uint32_t cursor = 0;
    for (const Member *soldier; (soldier = force_next(&force, &cursor)) != NULL;) {
        taken += soldier->order == ORDER_GARRISON && !soldier->commanded &&
                 world->units.order_target[soldier->row] == ferry->duty.unit;
        waiting += soldier->order != ORDER_GARRISON;
    }
    bool moored = ferry->order == ORDER_NONE && span(ferry->at, group->stage) <= QUAY_RADIUS;
    cursor = 0;
    for (Member *soldier; moored && taken < capacity && (soldier = force_next(&force, &cursor)) != NULL;) {
        if (soldier->order != ORDER_GARRISON && !soldier->commanded &&
            span(soldier->at, group->stage) <= CONVOY_RADIUS) {
            thought_enlist(thought, soldier, ORDER_GARRISON);
            taken++;
        }
    }
    thought_command(thought, (Command){.kind = COMMAND_GARRISON, .target = ferry->duty.unit, .at = ferry->at});
    if (!moored && ferry->order == ORDER_NONE) {
        sail_to_quay(thought, ferry, group);
    }
    return taken == ferries_aboard(world, ferry) && (taken >= capacity || waiting == 0);
}

// Gives whether its convoy must wait for it.
static bool load(Thought *thought, Member *ferry)
{
    const Group *group = thought_group(thought, ferry->duty.group);
    bool empty = ferries_aboard(thought->world, ferry) == 0;
    if (group->phase != GROUP_SHIPPING) {
        ferry->duty.role = empty ? ROLE_NONE : ROLE_LOAD;
        return false;
    }
    ferry->duty.since = empty ? thought->world->tick : ferry->duty.since;
    ferry->duty.at = point_tile(group->target_at);
    return !board(thought, ferry) && span(ferry->at, group->stage) < CONVOY_RADIUS;
}

// With no landing near its goal, it puts its passengers down on whatever shore is closest to that.
static void land(Thought *thought, Member *ferry)
{
    Point goal = tile_centre(ferry->duty.at);
    Point way = point_subtract(ferry->at, goal);
    Point aim = span(ferry->at, goal) > LANDING_GAP ? point_add(goal, point_with_length(way, LANDING_GAP)) : ferry->at;
    Turf abroad = turf_at(thought, thought->census.walker, ferry->duty.at);
    Shore landing;
    bool found = turf_find_shore(thought, abroad, turf_of(thought, ferry), berth_near(thought, aim), &landing);
    thought_assign(thought, ferry, ROLE_SAIL, NO_ENTITY, goal);
    steer(thought, ferry, COMMAND_UNLOAD, found ? landing.land : berth_near(thought, goal));
    thought->mind->has_landed = true;
}

void ferries_direct(Thought *thought)
{
    const World *world = thought->world;
    Members *ferries = &thought->census.ferries;
    bool waits[MAX_GROUPS] = {false};
    for (uint32_t i = 0; i < ferries->count; i++) {
        Member *ferry = &ferries->items[i];
        if (ferry->duty.role == ROLE_LOAD) {
            waits[ferry->duty.group] |= load(thought, ferry);
        } else if (ferry->duty.role != ROLE_SETTLE && ferries_aboard(world, ferry) == 0 &&
                   (ferry->duty.role == ROLE_SAIL || ferry->order == ORDER_NONE)) {
            ferry->duty.role = ROLE_NONE;
            take_booking(thought, ferry);
        }
    }
    for (uint32_t i = 0; i < ferries->count; i++) {
        Member *ferry = &ferries->items[i];
        Tick spent = world->tick - ferry->duty.since;
        bool leaves = ferry->duty.role == ROLE_LOAD && (!waits[ferry->duty.group] || spent > BOARDING_TICKS);
        bool retries = ferry->duty.role == ROLE_SAIL && (ferry->order == ORDER_NONE || spent > SAILING_TICKS);
        if ((leaves || retries) && ferries_aboard(world, ferry) > 0 && thought->census.walker.player != GAIA) {
            land(thought, ferry);
        }
    }
}
