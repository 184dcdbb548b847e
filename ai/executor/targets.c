#include "ai/executor/targets.h"

#include "ai/purposes.h"
#include "sim/map/placement.h"
#include "sim/systems/damage.h"

enum {
    RATE_SLOTS = 64,
    // In seconds:
    LONGEST_SIEGE = 3600,
    DANGER_FACTOR = 4,
    TOWN_CENTER_BIAS = -30,
    HOUSE_BIAS = 10,
    WORTHLESS_BIAS = 900, // farms and walls
    WINNING_BIAS = -900,  // what wins the match if it stands much longer
    TAKEN_BIAS = 15,
    COVERED_BIAS = 150,    // under the arrows of a fort, which is better razed first
    LARGEST_WEIGHT = 1000, // of a strategic number
    USUAL_DISTANCE_WEIGHT = 50,
    USUAL_KILL_WEIGHT = 20
};

int64_t targets_damage_rate(const World *world, PlayerId maker, UnitTypeId type, const KnownBuilding *building)
{
    if ((player_stats(world, maker, type)->traits & TRAIT_UNPACKS) != 0) {
        type = player_type(world, maker, type)->transform_unit;
    }
    const UnitStats *stats = player_stats(world, maker, type);
    if ((stats->traits & TRAIT_ARMED) == 0) {
        return 0;
    }
    int64_t blow = damage_between(player_type(world, maker, type), player_type(world, building->maker, building->type));
    return blow * MILLI_ONE * 1000 / tick_ms(stats->reload);
}

static bool is_taken(const Thought *thought, const Force *force, Point at)
{
    for (uint32_t i = 0; i < MAX_GROUPS; i++) {
        const Group *group = thought_group(thought, i);
        if (i != force->group && group->phase == GROUP_ASSAULTING && span(group->target_at, at) == 0) {
            return true;
        }
    }
    return false;
}

static int64_t weight(const Thought *thought, StrategicNumber number)
{
    return thought_number(thought, number, -LARGEST_WEIGHT, LARGEST_WEIGHT);
}

static int64_t walk_cost(const Thought *thought, const Force *force, Point to)
{
    int64_t seconds = tick_ms((Tick)(span(force->centre, to) / max_i32(force->speed, 1))) / 1000;
    return seconds * max_i64(weight(thought, SN_TARGET_EVALUATION_DISTANCE), 1) / USUAL_DISTANCE_WEIGHT;
}

// Among several enemies.
static bool is_leading(Thought *thought, PlayerId player)
{
    PlayerMask rivals = (PlayerMask)(thought->enemies & ~player_bit(player));
    bool leads = rivals != 0;
    for (; leads && rivals != 0; rivals &= (PlayerMask)(rivals - 1)) {
        leads = intelligence_score(thought, player) > intelligence_score(thought, (PlayerId)__builtin_ctz(rivals));
    }
    return leads;
}

// What the script asks for.
static int64_t liking(Thought *thought, const Force *force, const KnownBuilding *building, uint32_t traits,
                      UnitTypeId form)
{
    const int32_t *numbers = thought->mind->numbers;
    const UnitType *rules = player_type(thought->world, building->maker, building->type);
    int64_t liking = -weight(thought, SN_TARGET_EVALUATION_HITPOINTS) * rules->hp / 10000;
    liking += (traits & TRAIT_ARMED) != 0 ? weight(thought, SN_TARGET_EVALUATION_DAMAGE_CAPABILITY) : 0;
    liking += form == MONASTERY_ID && numbers[SN_SPECIAL_ATTACK_TYPE1] == 1
                  ? weight(thought, SN_SPECIAL_ATTACK_INFLUENCE1)
                  : 0;
    liking += (traits & TRAIT_WONDER) != 0 && numbers[SN_SPECIAL_ATTACK_TYPE3] == 1
                  ? weight(thought, SN_SPECIAL_ATTACK_INFLUENCE3)
                  : 0;
    if (span(thought_group(thought, force->group)->target_at, building->at) == 0) {
        liking += weight(thought, SN_TARGET_EVALUATION_IN_PROGRESS) / 10;
    }
    if (numbers[SN_ATTACK_WINNING_PLAYER] == 1 && is_leading(thought, building->owner)) {
        liking += weight(thought, SN_ATTACK_WINNING_PLAYER_FACTOR);
    }
    int32_t randomness = thought_number(thought, SN_TARGET_EVALUATION_RANDOMNESS, 0, LARGEST_WEIGHT);
    if (randomness > 0) {
        Random random = world_random(thought->world, world_tile_index(thought->world, point_tile(building->at)),
                                     AI_PURPOSE_THOUGHT);
        liking += random_between(&random, 0, randomness);
    }
    return liking;
}

// The part of the cost that does not depend on the force's weapons. The other part is never negative.
static int64_t base_cost(Thought *thought, const Force *force, const KnownBuilding *building)
{
    const World *world = thought->world;
    uint32_t traits = player_stats(world, building->maker, building->type)->traits;
    UnitTypeId form = census_form(world, building->maker, building->type);
    bool holds_relics =
        form == MONASTERY_ID && world->relics_tick != 0 && (world->relics_side & player_bit(building->owner)) != 0;
    bool counts_down = (traits & TRAIT_WONDER) != 0 && world->players[building->owner].wonder_tick != 0;
    int64_t cost = walk_cost(thought, force, building->at) - liking(thought, force, building, traits, form);
    cost += form == TOWN_CENTER_ID ? TOWN_CENTER_BIAS : form == HOUSE_ID ? HOUSE_BIAS : 0;
    cost += (traits & TRAIT_ARMED) == 0 || form == TOWN_CENTER_ID
                ? (intelligence_fort_over(thought, building->at) != NULL) * COVERED_BIAS
                : 0;
    cost += holds_relics || counts_down ? WINNING_BIAS : 0;
    return cost + ((traits & TRAIT_KEEPS_IN_GAME) == 0 ? WORTHLESS_BIAS : 0);
}

static int64_t siege_cost(const Thought *thought, const Force *force, const KnownBuilding *building, int64_t rate)
{
    const World *world = thought->world;
    bool armed = (player_stats(world, building->maker, building->type)->traits & TRAIT_ARMED) != 0;
    int64_t hp = (int64_t)player_type(world, building->maker, building->type)->hp * MILLI_ONE;
    int64_t siege = min_i64(max_i64(hp, 0) / max_i64(rate, 1), LONGEST_SIEGE);
    int64_t cost = siege * max_i64(weight(thought, SN_TARGET_EVALUATION_TIME_KILL_RATIO), 0) / USUAL_KILL_WEIGHT / 2;
    cost += armed && force->engines == 0 && siege > SAFE_SIEGE
                ? min_i64(DANGER_FACTOR * (siege - SAFE_SIEGE), WORTHLESS_BIAS / 2)
                : 0;
    return cost + (siege < SAFE_SIEGE / 2 && is_taken(thought, force, building->at) ? TAKEN_BIAS : 0);
}

int64_t targets_cost(Thought *thought, const Force *force, const KnownBuilding *building, int64_t rate)
{
    return base_cost(thought, force, building) + siege_cost(thought, force, building, rate);
}

Turf targets_far_side(const Thought *thought, Turf turf, const KnownBuilding *building, uint32_t first)
{
    const UnitStats *stats = player_stats(thought->world, building->maker, building->type);
    int32_t ring = max_i32(stats->footprint[0], stats->footprint[1]) / 2 + 1;
    uint32_t length = (uint32_t)ring_length(ring);
    for (uint32_t i = 0; i < length; i++) {
        Turf beside =
            turf_at(thought, turf.walker, ring_tile(point_tile(building->at), ring, (int32_t)((first + i) % length)));
        if (beside.region != 0 && beside.region != turf.region) {
            return beside;
        }
    }
    return (Turf){0};
}

bool targets_is_open(const Thought *thought, const Force *force, const KnownBuilding *building)
{
    const UnitStats *stats = player_stats(thought->world, building->maker, building->type);
    bool afloat = thought_group(thought, force->group)->afloat;
    if (!turf_nears(thought, force->turf, placement_tiles(stats, building->at),
                    afloat ? coord_tile(force->reach) - 1 : 1)) {
        return false;
    }
    bool wall = stats->unit_class == CLASS_WALL || stats->unit_class == CLASS_GATE;
    return (stats->traits & TRAIT_KEEPS_IN_GAME) != 0 || force->group == TOWN_GROUP ||
           (wall && !afloat && targets_far_side(thought, force->turf, building, 0).region != 0);
}

typedef struct RateSlot {
    uint32_t key; // 0 while empty
    int64_t rate;
} RateSlot;

static int64_t force_rate(Thought *thought, const Force *force, const KnownBuilding *building, RateSlot *slots)
{
    uint32_t key = (uint32_t)building->type * MAX_PLAYERS + building->maker + 1;
    RateSlot *slot = &slots[random_mix(key) % RATE_SLOTS];
    if (slot->key != key) {
        *slot = (RateSlot){key, 0};
        for (uint32_t i = 0; i < force->kind_count; i++) {
            const ForceKind *kind = &force->kinds[i];
            slot->rate += kind->count * targets_damage_rate(thought->world, kind->maker, kind->type, building);
            thought->work.damages++;
        }
    }
    return slot->rate;
}

bool targets_can_storm(const Thought *thought, const Force *force, const KnownBuilding *fort, int32_t seconds)
{
    int64_t rate = 0;
    for (uint32_t i = 0; i < force->kind_count; i++) {
        const ForceKind *kind = &force->kinds[i];
        if (!stats_raze(player_stats(thought->world, kind->maker, kind->type))) {
            rate += kind->count * targets_damage_rate(thought->world, kind->maker, kind->type, fort);
        }
    }
    return rate * seconds >= (int64_t)player_type(thought->world, fort->maker, fort->type)->hp * MILLI_ONE;
}

const KnownBuilding *targets_choose(Thought *thought, const Force *force, Coord radius)
{
    const KnownBuildings *buildings = intelligence_buildings(thought);
    RateSlot slots[RATE_SLOTS] = {{0}};
    const KnownBuilding *best = NULL;
    int64_t least = INT64_MAX;
    for (uint32_t i = 0; i < buildings->count; i++) {
        const KnownBuilding *building = &buildings->items[i];
        int64_t cost =
            span(building->at, thought->mind->home) <= radius ? base_cost(thought, force, building) : INT64_MAX;
        if (cost < least) {
            cost += siege_cost(thought, force, building, force_rate(thought, force, building, slots));
        }
        if (cost < least && targets_is_open(thought, force, building)) {
            least = cost;
            best = building;
        }
    }
    return best;
}
