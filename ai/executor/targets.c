#include "ai/executor/targets.h"

#include "sim/map/placement.h"
#include "sim/systems/damage.h"

enum {
    RATE_SLOTS = 64,
    // In seconds:
    LONGEST_SIEGE = 3600,
    SAFE_SIEGE = 40, // under arrows for longer, the group would not last
    DANGER_FACTOR = 4,
    TOWN_CENTER_BIAS = -30,
    HOUSE_BIAS = 10,
    WORTHLESS_BIAS = 900, // farms and walls, without which a player is conquered all the same
    TAKEN_BIAS = 15
};

void force_add(Force *force, const World *world, Row soldier)
{
    ForceKind kind = {world->units.maker[soldier], world->units.type[soldier], 1};
    Coord speed = unit_stats(world, soldier)->speed;
    force->speed = speed > 0 && (force->speed == 0 || speed < force->speed) ? speed : force->speed;
    force->size++;
    for (uint32_t i = 0; i < force->kind_count; i++) {
        if (force->kinds[i].maker == kind.maker && force->kinds[i].type == kind.type) {
            force->kinds[i].count++;
            return;
        }
    }
    if (force->kind_count < MAX_FORCE_KINDS) {
        force->kinds[force->kind_count++] = kind;
    }
}

int64_t targets_damage_rate(const World *world, PlayerId maker, UnitTypeId type, const Landmark *building)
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
    const Group *groups = &thought->state->groups.rows[thought->seat * MAX_GROUPS];
    for (uint32_t i = 0; i < MAX_GROUPS; i++) {
        if (i != force->group && groups[i].phase == GROUP_ASSAULTING && span(groups[i].target_at, at) == 0) {
            return true;
        }
    }
    return false;
}

static int64_t walk_seconds(const Force *force, Point to)
{
    return tick_ms((Tick)(span(force->centre, to) / max_i32(force->speed, 1))) / 1000;
}

int64_t targets_cost(const Thought *thought, const Force *force, const Landmark *building, int64_t rate)
{
    const World *world = thought->world;
    uint32_t traits = player_stats(world, building->maker, building->type)->traits;
    UnitTypeId form = census_form(world, building->maker, building->type);
    int64_t hp = (int64_t)player_type(world, building->maker, building->type)->hp * MILLI_ONE;
    int64_t siege = min_i64(hp / max_i64(rate, 1), LONGEST_SIEGE);
    int64_t cost = walk_seconds(force, building->at) + siege / 2;
    cost += (traits & TRAIT_ARMED) != 0 && siege > SAFE_SIEGE ? DANGER_FACTOR * (siege - SAFE_SIEGE) : 0;
    cost += form == TOWN_CENTER_ID ? TOWN_CENTER_BIAS : form == HOUSE_ID ? HOUSE_BIAS : 0;
    cost += (traits & TRAIT_KEEPS_IN_GAME) == 0 ? WORTHLESS_BIAS : 0;
    return cost + (siege < SAFE_SIEGE / 2 && is_taken(thought, force, building->at) ? TAKEN_BIAS : 0);
}

typedef struct RateSlot {
    uint32_t key; // 0 while empty
    int64_t rate;
} RateSlot;

static int64_t force_rate(Thought *thought, const Force *force, const Landmark *building, RateSlot *slots)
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

const Landmark *targets_choose(Thought *thought, const Force *force, Coord radius)
{
    const World *world = thought->world;
    const Landmarks *landmarks = intelligence_landmarks(thought);
    RateSlot slots[RATE_SLOTS] = {{0}};
    const Landmark *best = NULL;
    int64_t least = INT64_MAX;
    for (uint32_t i = 0; i < landmarks->count; i++) {
        const Landmark *building = &landmarks->items[i];
        if (walk_seconds(force, building->at) + TOWN_CENTER_BIAS >= least ||
            span(building->at, thought->mind->home) > radius) {
            continue;
        }
        int64_t cost = targets_cost(thought, force, building, force_rate(thought, force, building, slots));
        TileRect tiles = placement_tiles(player_stats(world, building->maker, building->type), building->at);
        if (cost < least &&
            path_map_touches(world->caches.paths, thought->census.walker, thought->census.region, tiles)) {
            least = cost;
            best = building;
        }
    }
    return best;
}
