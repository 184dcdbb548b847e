#include "sim/state/stats.h"

#include "sim/state/caches.h"

enum {
    MELEE_REACH = COORD_RATIO(15, 100), // bodies keep a little apart, so a reach of nothing would never connect
    MAX_SPEED = COORD_ONE / 4,          // a tick; a step must not skip a tile
    MAX_HALF = 4 * COORD_ONE,
    MAX_REACH = 64 * COORD_ONE,
    MAX_BODY_RADIUS = COORD_HALF,
    MAX_FOOTPRINT = 8,
    ARMOUR_BUILDINGS = 11,
    RAZING_ATTACK = 100 // a melee weapon with this much against buildings is good for little else
};

const Task *type_find_task(const Rules *rules, const UnitType *type, TaskAction action)
{
    for (uint32_t i = 0; i < type->task_count; i++) {
        if (rules->tasks[type->first_task + i].action == (int16_t)action) {
            return &rules->tasks[type->first_task + i];
        }
    }
    return NULL;
}

const Storage *type_held_storage(const UnitType *type)
{
    for (uint32_t i = 0; i < MAX_STORAGES; i++) {
        const Storage *storage = &type->storage[i];
        if (storage->resource != NO_ID && storage->mode == STORAGE_HELD && storage->amount > 0) {
            return storage;
        }
    }
    return NULL;
}

static uint32_t trait_if(bool condition, uint32_t traits)
{
    return condition ? traits : 0;
}

static bool class_in(const UnitType *type, uint64_t classes)
{
    return ((classes >> (uint32_t)type->unit_class) & 1U) != 0;
}

// What a type is, as far as the map is concerned. No technology may change this, or the map would be left holding
// the tiles of a building that no longer exists.
static uint32_t lasting_traits(const UnitType *type)
{
    if (type->kind < UNIT_KIND_TRAINABLE || type->kind == UNIT_KIND_TREE ||
        class_in(type, CLASS_BIT(OTHER) | CLASS_BIT(BIRD) | CLASS_BIT(SCENERY))) {
        const bool solid = type->obstructs && type->kind != UNIT_KIND_TRAINABLE && type->unit_class != CLASS_FLAG;
        return TRAIT_THING | trait_if(solid, TRAIT_BLOCKS);
    }
    if (type->unit_class == CLASS_RELIC) {
        return TRAIT_RELIC;
    }
    if (type->kind != UNIT_KIND_BUILDING || class_in(type, CLASS_BIT(PACKED_SIEGE) | CLASS_BIT(UNPACKED_SIEGE))) {
        return 0;
    }
    // A town centre does not obstruct by itself in the original's data: its annexes do.
    return TRAIT_BUILDING | (type->unit_class == CLASS_FARM ? TRAIT_FARM : TRAIT_BLOCKS) |
           trait_if(type->unit_class == CLASS_GATE && type->annexes[0].unit != NO_ID, TRAIT_GATE);
}

static bool razes(const UnitType *type)
{
    for (uint32_t i = 0; i < type->attack_count; i++) {
        if (type->attacks[i].armour_class == ARMOUR_BUILDINGS && type->attacks[i].amount >= RAZING_ATTACK) {
            return type->unit_class != CLASS_WARSHIP && type->unit_class != CLASS_TOWER &&
                   (type->max_range.tiles == 0 || type->unit_class == CLASS_UNPACKED_SIEGE);
        }
    }
    return false;
}

static uint32_t fighting_traits(const Rules *rules, const UnitType *type, uint32_t traits)
{
    bool animal = class_in(type, CLASS_BIT(PREY) | CLASS_BIT(PREDATOR) | CLASS_BIT(LIVESTOCK));
    bool soldier = type->combat_level >= COMBAT_SOLDIER && !animal &&
                   !class_in(type, CLASS_BIT(TRADE_SHIP) | CLASS_BIT(KING)) && (traits & TRAIT_BUILDING) == 0;
    bool shoots = type->projectile_unit != NO_ID || type->second_projectile != NO_ID;
    bool armed = type->attack_count > 0 && type->reload.ms > 0 && (shoots || (traits & TRAIT_BUILDING) == 0);
    bool transforms = type->transform_unit != NO_ID && (traits & TRAIT_BUILDING) == 0;
    bool unpacks = transforms && type_find_task(rules, type, TASK_UNPACK_AND_ATTACK) != NULL;
    bool blasts = armed && type->blast_radius.tiles > 0 && (traits & TRAIT_BUILDING) == 0;
    bool explodes = blasts && !shoots && class_in(type, CLASS_BIT(WARSHIP) | CLASS_BIT(PETARD));
    return trait_if(explodes, TRAIT_EXPLODES) |
           trait_if((blasts && shoots) || unpacks || (armed && transforms), TRAIT_BOMBARDS) |
           trait_if(animal, TRAIT_ANIMAL) | trait_if(soldier, TRAIT_SOLDIER) | trait_if(armed || unpacks, TRAIT_ARMED) |
           trait_if(armed && shoots, TRAIT_SHOOTS) | trait_if(armed && razes(type), TRAIT_RAZES) |
           trait_if(armed && (soldier || (traits & TRAIT_BUILDING) != 0), TRAIT_PICKS_FIGHTS) |
           trait_if(unpacks, TRAIT_UNPACKS) | trait_if(transforms && type->speed <= 0, TRAIT_PACKS);
}

static uint32_t task_traits(const Rules *rules, const UnitType *type)
{
    uint32_t traits = 0;
    for (uint32_t i = 0; i < type->task_count; i++) {
        int16_t action = rules->tasks[type->first_task + i].action;
        traits |= trait_if(action == TASK_GATHER || action == TASK_HUNT, TRAIT_WORKER) |
                  trait_if(action == TASK_BUILD, TRAIT_BUILDER) | trait_if(action == TASK_GRAZE, TRAIT_GRAZES) |
                  trait_if(action == TASK_PROWL, TRAIT_PROWLS) | trait_if(action == TASK_BE_CAPTURED, TRAIT_HERDABLE) |
                  trait_if(action == TASK_CONVERT, TRAIT_CONVERTS) | trait_if(action == TASK_HEAL, TRAIT_HEALS) |
                  trait_if(action == TASK_TRADE, TRAIT_TRADES) | trait_if(action == TASK_WONDER, TRAIT_WONDER);
    }
    return traits;
}

static uint32_t all_traits(const Rules *rules, const UnitType *type, const UnitType *base)
{
    uint32_t traits = lasting_traits(base);
    if ((traits & (TRAIT_THING | TRAIT_RELIC)) != 0) {
        return traits;
    }
    traits |=
        trait_if(type->regenerates, TRAIT_REGENERATES) | trait_if(type->unit_class == CLASS_TRANSPORT, TRAIT_FERRIES);
    traits |= trait_if(type->speed > 0 && (traits & TRAIT_BUILDING) == 0, TRAIT_MOBILE);
    traits |= fighting_traits(rules, type, traits) | task_traits(rules, type);
    uint64_t not_enough = CLASS_BIT(WALL) | CLASS_BIT(GATE) | CLASS_BIT(FARM) | CLASS_BIT(TRADE_CART) |
                          CLASS_BIT(TRADE_SHIP) | CLASS_BIT(TRANSPORT) | CLASS_BIT(FISHING_SHIP);
    return traits | trait_if(!class_in(type, not_enough) && (traits & TRAIT_ANIMAL) == 0, TRAIT_KEEPS_IN_GAME);
}

static Coord bounded(Distance distance, Coord limit)
{
    return clamp_i32(distance_coord(distance), 0, limit);
}

static void derive_population(UnitStats *stats, const UnitType *type)
{
    for (uint32_t i = 0; i < MAX_STORAGES; i++) {
        if (type->storage[i].resource == RESOURCE_POPULATION_ROOM) {
            int32_t room = clamp_i32(type->storage[i].amount / MILLI_ONE, -INT8_MAX, MAX_POPULATION);
            stats->housing = (int16_t)max_i32(room, 0);
            stats->population = (int16_t)max_i32(-room, 0);
        }
    }
}

static UnitStats derive_one(const Rules *rules, const UnitType *type, const UnitType *base, const uint8_t *layers)
{
    UnitStats stats = {
        .traits = all_traits(rules, type, base),
        .speed = (Coord)min_i64((int64_t)max_i32(type->speed, 0) * COORD_ONE * TICK_MS / 1000000, MAX_SPEED),
        .half = {bounded(base->radius[0], MAX_HALF), bounded(base->radius[1], MAX_HALF)},
        .reach = max_i32(bounded(type->max_range, MAX_REACH), MELEE_REACH),
        .min_reach = bounded(type->min_range, MAX_REACH),
        .reload = max_u32(duration_ticks(type->reload), 1),
        .sight = (uint8_t)clamp_i32(type->sight.tiles / MILLI_ONE, 0, MAX_SIGHT),
        .layer = layers[type->restriction],
        .combat_level = type->combat_level,
        .unit_class = (uint8_t)type->unit_class,
        .other_form = NO_ID,
        .turn_ticks = (uint8_t)min_u32(duration_ticks(type->turn_time), UINT8_MAX),
    };
    stats.attack_delay = min_u32(duration_ticks(type->attack_delay), stats.reload - 1);
    stats.search = max_i32(bounded(type->search_radius, MAX_REACH), stats.reach);
    if ((stats.traits & TRAIT_UNPACKS) != 0) {
        stats.reach = max_i32(stats.reach - COORD_ONE, MELEE_REACH); // so that a push does not make it pack again
    }
    for (uint32_t axis = 0; axis < 2; axis++) {
        // Cliffs and mountains need more room to be placed than they then take up.
        const bool rock = class_in(base, CLASS_BIT(CLIFF) | CLASS_BIT(SCENERY));
        int32_t tiles = (2 * bounded((rock ? base->radius : base->clearance)[axis], MAX_HALF) + COORD_HALF) / COORD_ONE;
        stats.footprint[axis] = (uint8_t)clamp_i32(tiles, 1, MAX_FOOTPRINT);
    }
    const Distance *end = base->annexes[0].offset;
    if ((stats.traits & TRAIT_GATE) != 0 && end[0].tiles != 0 && end[1].tiles != 0) {
        stats.slant = (end[0].tiles > 0) == (end[1].tiles > 0) ? 1 : -1;
    } else if ((stats.traits & (TRAIT_BUILDING | TRAIT_BLOCKS)) != 0) {
        // Workers stop at the edge of the blocked tiles, so the box must fill them.
        stats.half = (Point){stats.footprint[0] * COORD_HALF, stats.footprint[1] * COORD_HALF};
    } else if ((stats.traits & (TRAIT_THING | TRAIT_RELIC)) == 0) {
        stats.body_radius = (uint8_t)(min_i32(stats.half.x, MAX_BODY_RADIUS) >> BODY_RADIUS_SHIFT);
    }
    derive_population(&stats, type);
    return stats;
}

// Links the types of each task group into a ring, and gives all of them the working traits of any.
static void link_task_groups(UnitStats *stats, const Rules *rules, const PlayerRules *player)
{
    UnitTypeId last[UINT8_MAX + 1] = {0}; // the id after it, so that 0 is none
    uint32_t shared[UINT8_MAX + 1] = {0};
    for (UnitTypeId id = 0; id < (int32_t)rules->unit_count; id++) {
        uint8_t group = player->units[id].task_group;
        stats[id].next_in_group = id;
        if (group == 0 || (stats[id].traits & TRAIT_MOBILE) == 0) {
            continue;
        }
        if (last[group] != 0) {
            stats[id].next_in_group = stats[last[group] - 1].next_in_group;
            stats[last[group] - 1].next_in_group = id;
        }
        last[group] = (UnitTypeId)(id + 1);
        shared[group] |= stats[id].traits & (TRAIT_WORKER | TRAIT_BUILDER);
    }
    for (uint32_t id = 0; id < rules->unit_count; id++) {
        stats[id].traits |= trait_if((stats[id].traits & TRAIT_MOBILE) != 0, shared[player->units[id].task_group]);
    }
}

// A building is a drop site, or a market, because of the units that name it.
static void mark_sites(UnitStats *stats, const Rules *rules, const PlayerRules *player)
{
    for (uint32_t id = 0; id < rules->unit_count; id++) {
        const UnitType *type = &player->units[id];
        for (uint32_t i = 0; (stats[id].traits & TRAIT_WORKER) != 0 && i < MAX_DROP_SITES; i++) {
            if (type->drop_sites[i] != NO_ID) {
                stats[type->drop_sites[i]].traits |= TRAIT_DROP_SITE;
            }
        }
        if (type->kind != UNIT_KIND_ABSENT && type->unit_class == CLASS_TRADE_CART && type->train_at != NO_ID) {
            stats[type->train_at].traits |= TRAIT_MARKET;
        }
    }
}

static UnitTypeId first_able_to(const Rules *rules, const PlayerRules *player, TaskAction action)
{
    for (UnitTypeId id = 0; id < (int32_t)rules->unit_count; id++) {
        if (player->units[id].speed > 0 && type_find_task(rules, &player->units[id], action) != NULL) {
            return id;
        }
    }
    return NO_ID;
}

static void link_relic_bearers(UnitStats *stats, const Rules *rules, const PlayerRules *player)
{
    UnitTypeId empty_handed = first_able_to(rules, player, TASK_PICK_UP);
    UnitTypeId laden = first_able_to(rules, player, TASK_DEPOSIT);
    if (empty_handed != NO_ID && laden != NO_ID) {
        stats[empty_handed].other_form = laden;
        stats[laden].other_form = empty_handed;
    }
}

void stats_derive(UnitStats *stats, const Rules *rules, uint32_t civ, const PlayerRules *player, const uint8_t *layers)
{
    for (uint32_t id = 0; id < rules->unit_count; id++) {
        const UnitType *own = &rules->civs[civ].units[id];
        const UnitType *base = own->kind != UNIT_KIND_ABSENT ? own : &rules->civs[0].units[id];
        bool absent = base->kind == UNIT_KIND_ABSENT;
        stats[id] = absent ? (UnitStats){.traits = TRAIT_THING} : derive_one(rules, &player->units[id], base, layers);
    }
    link_task_groups(stats, rules, player);
    link_relic_bearers(stats, rules, player);
    mark_sites(stats, rules, player);
}
