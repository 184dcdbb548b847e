#include "sim/systems/skirmish.h"

#include "sim/map/placement.h"
#include "sim/systems/combat.h"
#include "sim/systems/missiles.h"
#include "sim/systems/targeting.h"
#include "sim/systems/vision.h"

enum {
    RESCAN_TICKS = 32,
    AID_RADIUS = 3 * COORD_ONE
};

static bool holds_position(const Actor *actor)
{
    return !actor_has(actor, TRAIT_MOBILE) || actor->units->stance[actor->row] == STANCE_STAND_GROUND;
}

static bool can_get_at(const Actor *actor, const Subject *target)
{
    const PathMap *paths = actor->world->caches.paths;
    Walker walker = unit_walker(actor->world, actor->row);
    const Tile own = point_tile(actor_at(actor));
    if ((target->stats->traits & TRAIT_BUILDING) != 0) {
        return path_map_touches(paths, walker, path_map_region(paths, walker, own),
                                placement_tiles(target->stats, target->at));
    }
    return path_map_same_region(paths, walker, own, point_tile(target->at));
}

// Whether the actor would go for this one of its own accord.
static bool worth_fighting(const Actor *actor, const Subject *target)
{
    const Units *units = actor->units;
    if (!combat_may_fight(actor, target)) {
        return false;
    }
    if (actor_has(actor, TRAIT_SHOOTS) && units->incoming[target->row] >= units->hp[target->row]) {
        return false;
    }
    if (combat_in_reach(actor, target)) {
        return true;
    }
    bool leashed = units->stance[actor->row] == STANCE_DEFENSIVE && units->order[actor->row] == ORDER_NONE;
    if (leashed && point_distance_squared(target->at, units->post[actor->row]) > square(2 * actor->stats->search)) {
        return false;
    }
    return !holds_position(actor) && can_get_at(actor, target);
}

static bool accept_enemy(const void *context, Row row)
{
    const Actor *actor = context;
    Subject target = subject_of_row(actor->world, row);
    return worth_fighting(actor, &target);
}

static Entity scan_for_enemy(const Actor *actor)
{
    bool razes = actor_has(actor, TRAIT_RAZES);
    Scan scan = {
        .at = actor_at(actor),
        .half = actor->stats->half,
        .radius = holds_position(actor) ? actor->stats->reach : actor->stats->search,
        .owners = actor->world->players[actor->units->owner[actor->row]].enemies & ~player_bit(GAIA),
        .classes = razes ? ~(CLASS_BIT(FARM)) : ~(CLASS_BIT(WALL) | CLASS_BIT(GATE)),
        .min_level = COMBAT_BUILDING,
        .max_level = razes ? COMBAT_BUILDING : COMBAT_SOLDIER,
        .by_level = true,
        .accept = accept_enemy,
        .context = actor,
    };
    actor->lane->scans++;
    actor->units->scan_tick[actor->row] = actor->world->tick + RESCAN_TICKS;
    return targeting_scan(actor->world, &scan);
}

static bool accept_friend_in_need(const void *context, Row friend)
{
    const Actor *actor = context;
    Row assailant = combat_assailant_of(actor->world, friend, FRESH_HIT_TICKS);
    return assailant != NO_ROW && accept_enemy(actor, assailant);
}

// Whoever has just hit the actor, or else a friend beside it if it has nothing better to do.
static Row find_assailant(const Actor *actor)
{
    const World *world = actor->world;
    const Player *owner = &world->players[actor->units->owner[actor->row]];
    if (accept_friend_in_need(actor, actor->row)) {
        return combat_assailant(actor);
    }
    if (actor->units->order[actor->row] != ORDER_NONE || actor_has(actor, TRAIT_BUILDING)) {
        return NO_ROW;
    }
    Scan scan = {.at = actor_at(actor),
                 .radius = AID_RADIUS,
                 .classes = UINT64_MAX,
                 .max_level = COMBAT_SOLDIER,
                 .accept = accept_friend_in_need,
                 .context = actor};
    for (uint32_t allies = owner->allies; allies != 0; allies &= allies - 1) {
        PlayerId ally = (PlayerId)__builtin_ctz(allies);
        scan.owners |= world->tick - world->players[ally].attacked_tick <= FRESH_HIT_TICKS ? player_bit(ally) : 0;
    }
    Row friend = scan.owners != 0 ? world_row(world, targeting_scan(world, &scan)) : NO_ROW;
    return friend != NO_ROW ? combat_assailant_of(world, friend, FRESH_HIT_TICKS) : NO_ROW;
}

static bool accept_wolf(const void *context, Row row)
{
    const Actor *actor = context;
    return unit_has(actor->world, row, TRAIT_PROWLS) && accept_enemy(actor, row);
}

// A person's soldiers leave wolves alone until they bite.
static Row find_wolf(const Actor *actor)
{
    const World *world = actor->world;
    bool hunts = actor_has(actor, TRAIT_BUILDING) || world->players[actor->units->owner[actor->row]].computer;
    if (!hunts || world->caches.players[GAIA].predators == 0 || actor->stats->unit_class == CLASS_SCOUT) {
        return NO_ROW;
    }
    Scan scan = {.at = actor_at(actor),
                 .half = actor->stats->half,
                 .radius = actor->stats->search,
                 .owners = player_bit(GAIA),
                 .classes = CLASS_BIT(PREDATOR),
                 .accept = accept_wolf,
                 .context = actor};
    return world_row(world, targeting_scan(world, &scan));
}

// It stays with a soldier whom it is hitting. While it chases, or hits a building, it keeps an eye out for better.
static bool should_look_round(const Actor *actor, const Subject *target)
{
    if (actor->world->tick < actor->units->scan_tick[actor->row]) {
        return false;
    }
    bool settled = (target->stats->traits & TRAIT_BUILDING) == 0 || actor_has(actor, TRAIT_RAZES);
    return !(settled && combat_is_engaged(actor, target->entity)) && actor->units->action[actor->row] != ACTION_PACK;
}

static bool still_pursued(const Actor *actor, const Subject *target)
{
    return worth_fighting(actor, target) &&
           (point_distance_squared(target->at, actor_at(actor)) <= square(2 * actor->stats->search) ||
            vision_knows(actor->world, actor->units->owner[actor->row], target->row));
}

// Whether going for the closest enemy could make the present target the closest again, and so on for ever. That is so
// of someone behind a wall, of a building that may have to be walked round, and of whatever it must back away from.
static bool would_dither(const Actor *actor, const Subject *target, Entity enemy)
{
    const World *world = actor->world;
    Subject other = subject_find(world, enemy);
    if (combat_in_reach(actor, &other)) {
        return false;
    }
    bool on_building = (target->stats->traits & TRAIT_BUILDING) != 0;
    if ((other.stats->traits & TRAIT_BUILDING) != 0) {
        return on_building;
    }
    return (!on_building && combat_is_too_close(actor, &other)) ||
           !path_map_line_clear(world->caches.paths, unit_walker(world, actor->row), actor_at(actor), other.at);
}

static Subject choose_enemy(const Actor *actor)
{
    const World *world = actor->world;
    Subject target = subject_find(world, actor->units->target[actor->row]);
    bool keep = target.row != NO_ROW && still_pursued(actor, &target);
    if (keep && !should_look_round(actor, &target)) {
        return target;
    }
    Entity found = scan_for_enemy(actor);
    if (found != NO_ENTITY && !(keep && found != target.entity && would_dither(actor, &target, found))) {
        return subject_find(world, found);
    }
    if (keep) {
        return target;
    }
    if (actor_has(actor, TRAIT_RAZES)) {
        return NO_SUBJECT;
    }
    Row other = find_assailant(actor);
    other = other != NO_ROW ? other : find_wolf(actor);
    return other != NO_ROW ? subject_of_row(world, other) : NO_SUBJECT;
}

bool skirmish_decide(const Actor *actor)
{
    const Units *units = actor->units;
    bool willing = actor_has(actor, TRAIT_PICKS_FIGHTS) && units->stance[actor->row] != STANCE_NO_ATTACK &&
                   (!actor_has(actor, TRAIT_BUILDING) || missiles_in_volley(actor->world, actor->row) > 0);
    Subject target = willing ? choose_enemy(actor) : NO_SUBJECT;
    if (target.row != NO_ROW && combat_fight_subject(actor, &target) == FIGHT_GOES_ON) {
        return true;
    }
    if (units->target[actor->row] != NO_ENTITY) {
        units->target[actor->row] = NO_ENTITY;
        actor_rest(actor);
    }
    return false;
}
