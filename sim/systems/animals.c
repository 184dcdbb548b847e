#include "sim/systems/animals.h"

#include "sim/systems/combat.h"
#include "sim/systems/targeting.h"
#include "sim/systems/travel.h"

enum {
    DECAY_TICKS = 64,
    GRAZING_STEP = COORD_RATIO(3, 4),
    GRAZING_RANGE = 2 * COORD_ONE,
    MIN_GRAZING_PAUSE = TICKS_FROM_MS(4000),
    MAX_GRAZING_PAUSE = TICKS_FROM_MS(12000),
    MIN_PROWLING_PAUSE = TICKS_FROM_MS(4500),
    MAX_PROWLING_PAUSE = TICKS_FROM_MS(7500),
    FLIGHT_SIGHTS = 3
};

#define ALL_SEATS ((PlayerMask)(((1U << MAX_PLAYERS) - 1) & ~1U))

void animals_decay(const Actor *actor)
{
    int64_t decay = (int64_t)unit_type(actor->world, actor->row)->resource_decay * DECAY_TICKS * TICK_MS / 1000;
    actor_intend(actor, INTENT_DECAY, actor->id, max_i32(saturate_i32(decay), 0));
    actor_sleep(actor, DECAY_TICKS);
}

static Entity closest_person(const Actor *actor, PlayerMask owners, uint64_t classes, Coord radius)
{
    Scan scan = {
        .at = actor_at(actor),
        .radius = radius,
        .owners = owners,
        .classes = classes,
        .min_level = COMBAT_CIVILIAN,
        .max_level = COMBAT_SOLDIER,
    };
    return targeting_scan(actor->world, &scan);
}

void animals_check_herder(const Actor *actor)
{
    const World *world = actor->world;
    PlayerId owner = actor->units->owner[actor->row];
    Coord sight = actor->stats->sight * COORD_ONE;
    PlayerMask friends = world->players[owner].allies & ALL_SEATS;
    Row herder = world_row(world, closest_person(actor, ALL_SEATS & ~friends, UINT64_MAX, sight));
    if (herder == NO_ROW) {
        return;
    }
    // Some peoples take a flock from under its guards' noses.
    bool steals = world->players[actor->units->owner[herder]].resources[RESOURCE_KEEPS_SHEEP] > 0 &&
                  world->players[owner].resources[RESOURCE_KEEPS_SHEEP] <= 0;
    if (steals || closest_person(actor, friends, UINT64_MAX, sight) == NO_ENTITY) {
        actor_intend(actor, INTENT_DEFECT, NO_ENTITY, actor->units->owner[herder]);
    }
}

// The seats whose villagers a wolf senses within that part of its sight: all of it, a half on easy, a third on easiest.
static PlayerMask seats_sensed_within(const World *world, int32_t part)
{
    PlayerMask seats = 0;
    for (PlayerId seat = 1; seat <= world->setup.seat_count; seat++) {
        seats |= max_i32(world->setup.difficulty[seat] - DIFFICULTY_MODERATE, 0) + 1 == part ? player_bit(seat) : 0;
    }
    return seats;
}

// A wolf goes for villagers from afar, and for other people only close by.
static Entity find_victim(const Actor *actor)
{
    const uint64_t spared = CLASS_BIT(SIEGE) | CLASS_BIT(SCORPION) | CLASS_BIT(PACKED_SIEGE) |
                            CLASS_BIT(UNPACKED_SIEGE) | CLASS_BIT(MONK) | CLASS_BIT(TRADE_CART) | CLASS_BIT(KING) |
                            CLASS_BIT(SCOUT) | CLASS_BIT(WARSHIP) | CLASS_BIT(FISHING_SHIP);
    Coord sight = actor->stats->sight * COORD_ONE;
    for (int32_t part = 1; part <= 3; part++) {
        Entity villager =
            closest_person(actor, seats_sensed_within(actor->world, part), CLASS_BIT(VILLAGER), sight / part);
        if (villager != NO_ENTITY) {
            return villager;
        }
    }
    return closest_person(actor, ALL_SEATS, ~spared, sight / 3);
}

static bool keep_fighting(const Actor *actor)
{
    const Units *units = actor->units;
    Row victim = world_row(actor->world, units->target[actor->row]);
    victim = victim != NO_ROW ? victim : combat_assailant(actor);
    if (victim == NO_ROW) {
        units->target[actor->row] = NO_ENTITY;
        return false;
    }
    Coord patience = max_i32(actor->stats->sight, 8) * COORD_ONE;
    if (point_distance_squared(units->at[victim], actor_at(actor)) > square(patience) ||
        unit_has(actor->world, victim, TRAIT_BUILDING)) {
        units->target[actor->row] = NO_ENTITY;
        return false;
    }
    return combat_fight(actor, units->id[victim]) == FIGHT_GOES_ON;
}

static void take_a_step(const Actor *actor, Random *random)
{
    Point home = actor->units->post[actor->row];
    Point spot = point_add(actor_at(actor), angle_vector((Angle)random_next(random), GRAZING_STEP));
    spot = world_clamp(actor->world, point_distance_squared(spot, home) <= square(GRAZING_RANGE) ? spot : home);
    if (path_map_line_clear(actor->world->caches.paths, unit_walker(actor->world, actor->row), actor_at(actor), spot)) {
        actor_show(actor, ACTION_WALK);
        travel_to(actor->world, actor->row, (Goal){.centre = spot, .reach = COORD_ONE / 10});
    }
}

// Now and then it takes a step, and a predator looks round.
static void pass_the_time(const Actor *actor)
{
    const Units *units = actor->units;
    Tick now = actor->world->tick;
    Tick *next = &units->scan_tick[actor->row];
    if (now >= *next) {
        bool prowls = actor_has(actor, TRAIT_PROWLS) && actor_has(actor, TRAIT_ARMED);
        Random random = world_random(actor->world, actor->id, PURPOSE_WANDER);
        *next = now + (Tick)(prowls ? random_between(&random, MIN_PROWLING_PAUSE, MAX_PROWLING_PAUSE)
                                    : random_between(&random, MIN_GRAZING_PAUSE, MAX_GRAZING_PAUSE));
        units->target[actor->row] = prowls ? find_victim(actor) : NO_ENTITY;
        if (units->target[actor->row] != NO_ENTITY) {
            return;
        }
        if (now > 0 && actor_has(actor, TRAIT_GRAZES) && !actor_has(actor, TRAIT_HERDABLE)) {
            take_a_step(actor, &random);
        }
    }
    units->wake_tick[actor->row] = *next;
}

void animals_decide(const Actor *actor)
{
    const Units *units = actor->units;
    Row row = actor->row;
    if (actor_has(actor, TRAIT_ARMED) && keep_fighting(actor)) {
        return;
    }
    Row assailant = combat_assailant(actor);
    if (assailant != NO_ROW && units->action[row] != ACTION_FLEE && !actor_has(actor, TRAIT_ARMED | TRAIT_HERDABLE)) {
        combat_flee(actor, assailant, FLIGHT_SIGHTS * actor->stats->sight * COORD_ONE);
        return;
    }
    if (units->travel[row] < TRAVEL_WAITING || units->action[row] == ACTION_CHASE) {
        units->post[row] = units->action[row] == ACTION_FLEE ? units->at[row] : units->post[row];
        actor_rest(actor);
    }
    pass_the_time(actor);
}
