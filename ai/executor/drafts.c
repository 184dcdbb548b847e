#include "ai/executor/drafts.h"

#include "ai/executor/turf.h"
#include "sim/map/placement.h"

enum {
    DELAY_BY_TIME = 2,
    DELAY_UNTIL_HIT = 3,
    WIDEST_DRAFT = 30, // tiles
    BEACHHEAD = TILES(25),
    FRESH_BLOW_TICKS = SECONDS(5),
    ALLY_TOWN = TILES(10), // a blow this close to an ally's building is an attack on its town
    WIDEST_BUILDING = 3,   // tiles from its centre to the ground beside it
    SMALLEST_RELIEF = 5,
    RELIEF_TICKS = SECONDS(150)
};

// The strategic numbers of the army, or of the fleet.
typedef struct Service {
    bool afloat;
    StrategicNumber groups, least, most, percent;
} Service;

static const Service ARMY = {false, SN_NUMBER_ATTACK_GROUPS, SN_MINIMUM_ATTACK_GROUP_SIZE, SN_MAXIMUM_ATTACK_GROUP_SIZE,
                             SN_PERCENT_ATTACK_SOLDIERS};
static const Service FLEET = {true, SN_NUMBER_BOAT_ATTACK_GROUPS, SN_MINIMUM_BOAT_ATTACK_GROUP_SIZE,
                              SN_MAXIMUM_BOAT_ATTACK_GROUP_SIZE, SN_PERCENT_ATTACK_BOATS};

// Who may be called up.
typedef struct Levy {
    bool afloat;
    Point centre;
    Coord radius;
} Levy;

static const Levy ALL_SOLDIERS = {false, {0, 0}, INT32_MAX};

static Members *members_of(Thought *thought, bool afloat)
{
    return afloat ? &thought->census.warships : &thought->census.soldiers;
}

// One that has an order from elsewhere is left alone, and so is one that is fighting at home.
static bool is_free(const Thought *thought, const Member *member, Levy levy)
{
    const Duty *duty = &member->duty;
    bool free =
        duty->role == ROLE_NONE ? member->order == ORDER_NONE : duty->role == ROLE_DEFEND && duty->target == NO_ENTITY;
    bool gentle = thought->world->setup.difficulty[thought->seat] >= DIFFICULTY_EASY;
    return free && span(member->at, levy.centre) <= levy.radius &&
           unit_has(thought->world, member->row, gentle ? TRAIT_ARMED : TRAIT_ARMED | TRAIT_CONVERTS);
}

static uint32_t free_count(Thought *thought, Levy levy)
{
    const Members *members = members_of(thought, levy.afloat);
    uint32_t count = 0;
    for (uint32_t i = 0; i < members->count; i++) {
        count += is_free(thought, &members->items[i], levy);
    }
    return count;
}

static void enrol(Thought *thought, Member *member, uint32_t index, bool afloat)
{
    Group *group = thought_group(thought, index);
    if (group->phase == GROUP_UNUSED) {
        *group = (Group){.phase = GROUP_SEARCHING, .afloat = afloat, .centre = member->at};
    }
    member->duty.role = ROLE_GROUP;
    member->duty.group = (uint8_t)index;
}

static void draft(Thought *thought, uint32_t index, Levy levy, uint32_t count)
{
    Members *members = members_of(thought, levy.afloat);
    for (uint32_t i = 0; index < MAX_GROUPS && i < members->count && count > 0; i++) {
        if (is_free(thought, &members->items[i], levy)) {
            enrol(thought, &members->items[i], index, levy.afloat);
            count--;
        }
    }
}

// With every group in use, the last of that service is reinforced. MAX_GROUPS if it has none.
static uint32_t spare_group(const Thought *thought, bool afloat)
{
    uint32_t last = MAX_GROUPS;
    for (uint32_t index = TOWN_GROUP + 1; index < MAX_GROUPS; index++) {
        if (thought_group(thought, index)->phase == GROUP_UNUSED) {
            return index;
        }
        last = thought_group(thought, index)->afloat == afloat ? index : last;
    }
    return last;
}

static int32_t groups_out(const Thought *thought, bool afloat)
{
    int32_t count = 0;
    for (uint32_t index = TOWN_GROUP + 1; index < MAX_GROUPS; index++) {
        const Group *group = thought_group(thought, index);
        count += group->phase != GROUP_UNUSED && group->afloat == afloat ? 1 + group->merged : 0;
    }
    return count;
}

static bool truce_is_over(const Thought *thought)
{
    static const int32_t ADDED_SECONDS[] = {0, 0, 240, 900, 1260}; // by Difficulty
    const World *world = thought->world;
    bool scaled = thought->mind->numbers[SN_DO_NOT_SCALE_FOR_DIFFICULTY_LEVEL] != 1;
    int64_t delay = (int64_t)thought->mind->numbers[SN_INITIAL_ATTACK_DELAY] +
                    (scaled ? ADDED_SECONDS[world->setup.difficulty[thought->seat]] : 0);
    bool timed_out = tick_ms(world->tick) / 1000 >= delay;
    bool hit = world->players[thought->seat].attacked_tick != 0;
    int32_t type = thought->mind->numbers[SN_INITIAL_ATTACK_DELAY_TYPE];
    return type == DELAY_UNTIL_HIT ? hit : timed_out || (hit && type != DELAY_BY_TIME);
}

// Groups on land grow as the match goes on.
static uint32_t group_size(const Thought *thought, const Service *service, StrategicNumber size, StrategicNumber growth)
{
    int64_t steps = tick_ms(thought->world->tick) / 60000 / thought_number(thought, SN_SCALING_FREQUENCY, 1, INT16_MAX);
    return (uint32_t)(thought_number(thought, size, 1, MAX_POPULATION) +
                      (service->afloat ? 0 : steps) * thought_number(thought, growth, 0, MAX_POPULATION));
}

// Round a member drawn by lot, so that a straggler does not hold up the rest for long.
static void form_standing_group(Thought *thought, const Service *service)
{
    const Members *members = members_of(thought, service->afloat);
    Levy levy = {service->afloat, members->items[random_below(&thought->random, members->count)].at,
                 TILES(thought_number(thought, SN_GROUP_FORM_DISTANCE, 1, WIDEST_DRAFT))};
    uint32_t most = group_size(thought, service, service->most, SN_SCALE_MAXIMUM_ATTACK_GROUP_SIZE);
    uint32_t least = group_size(thought, service, service->least, SN_SCALE_MINIMUM_ATTACK_GROUP_SIZE);
    int32_t randomness = thought_number(thought, SN_ATTACK_GROUP_SIZE_RANDOMNESS, 0, MAX_POPULATION);
    least += service->afloat ? 0 : (uint32_t)random_between(&thought->random, 0, randomness);
    if (free_count(thought, levy) >= min_u32(least, most)) {
        draft(thought, spare_group(thought, service->afloat), levy, most);
    }
}

static void form_attacks(Thought *thought, const Service *service)
{
    if (thought->attack_now) {
        Levy levy = {.afloat = service->afloat, .radius = INT32_MAX};
        uint32_t percent = (uint32_t)thought_number(thought, service->percent, 0, 100);
        draft(thought, spare_group(thought, levy.afloat), levy, (free_count(thought, levy) * percent + 50) / 100);
    } else if (members_of(thought, service->afloat)->count > 0 &&
               groups_out(thought, service->afloat) < thought->mind->numbers[service->groups] &&
               truce_is_over(thought)) {
        form_standing_group(thought, service);
    }
}

static void clear_town(Thought *thought)
{
    if (thought->mind->numbers[SN_PERCENT_ENEMY_SIGHTED_RESPONSE] <= 0 || free_count(thought, ALL_SOLDIERS) == 0) {
        return;
    }
    const KnownBuildings *buildings = intelligence_buildings(thought);
    for (uint32_t i = 0; i < buildings->count; i++) {
        const KnownBuilding *building = &buildings->items[i];
        TileRect tiles = placement_tiles(player_stats(thought->world, building->maker, building->type), building->at);
        if (span(building->at, thought->mind->home) <= TILES(thought_town_radius(thought)) &&
            (thought->census.ferries.count > 0 || turf_nears(thought, turf_of_home(thought), tiles, 1))) {
            draft(thought, TOWN_GROUP, ALL_SOLDIERS, UINT32_MAX);
            return;
        }
    }
}

static uint32_t beachhead_for(const Thought *thought, const Member *soldier)
{
    Turf turf = turf_of(thought, soldier);
    for (uint32_t index = TOWN_GROUP + 1; index < MAX_GROUPS; index++) {
        const Group *group = thought_group(thought, index);
        if (group->phase != GROUP_UNUSED && !group->afloat && span(group->centre, soldier->at) < BEACHHEAD &&
            turf_holds(thought, turf, point_tile(group->centre))) {
            return index;
        }
    }
    return spare_group(thought, false);
}

// A passenger has no duty, so it is known by where it stands.
static void rally_landed(Thought *thought)
{
    for (uint32_t i = 0; thought->mind->has_landed && i < thought->census.soldiers.count; i++) {
        Member *soldier = &thought->census.soldiers.items[i];
        if (soldier->duty.role != ROLE_GROUP && soldier->duty.role != ROLE_EXPLORE &&
            !thought_is_free_to_walk(thought, soldier)) {
            uint32_t index = beachhead_for(thought, soldier);
            if (index < MAX_GROUPS) {
                enrol(thought, soldier, index, false);
            }
        }
    }
}

static bool is_besieged(const Thought *thought, PlayerId ally)
{
    const World *world = thought->world;
    const Player *player = &world->players[ally];
    const EntityList *buildings = &world->caches.players[ally].buildings;
    bool hit = player->attacked_tick != 0 && world->tick - player->attacked_tick < FRESH_BLOW_TICKS &&
               turf_nears(thought, turf_of_home(thought), thought_window(thought, point_tile(player->attacked_at), 0),
                          WIDEST_BUILDING);
    for (uint32_t i = 0; hit && i < buildings->count; i++) {
        if (span(world->units.at[world_row(world, buildings->items[i])], player->attacked_at) < ALLY_TOWN) {
            return true;
        }
    }
    return false;
}

// Allies hear each other's alarms.
static void relieve_allies(Thought *thought)
{
    const World *world = thought->world;
    Mind *mind = thought->mind;
    uint32_t allies = player_friends(world, thought->seat) & ~(uint32_t)player_bit(thought->seat);
    for (; allies != 0 && mind->numbers[SN_COOP_SHARE_ATTACKING] == 1 && world->tick >= mind->relief_tick;
         allies &= allies - 1) {
        PlayerId ally = (PlayerId)__builtin_ctz(allies);
        uint32_t index = spare_group(thought, false);
        if (index < MAX_GROUPS && thought_group(thought, index)->phase == GROUP_UNUSED && is_besieged(thought, ally) &&
            free_count(thought, ALL_SOLDIERS) >= SMALLEST_RELIEF) {
            draft(thought, index, ALL_SOLDIERS, UINT32_MAX);
            Group *group = thought_group(thought, index);
            group->phase = GROUP_RELIEVING;
            group->target_at = world->players[ally].attacked_at;
            group->deadline = world->tick + RELIEF_TICKS;
            mind->relief_tick =
                world->tick +
                (Tick)thought_number(thought, SN_COOP_SHARE_ATTACKING_INTERVAL, 1, INT16_MAX) * SECONDS(1);
        }
    }
}

void drafts_form_groups(Thought *thought, bool calm)
{
    rally_landed(thought);
    form_attacks(thought, &ARMY);
    form_attacks(thought, &FLEET);
    clear_town(thought);
    if (calm) {
        relieve_allies(thought);
    }
}
