#include "sim/systems/combat.h"

#include "sim/map/placement.h"
#include "sim/systems/missiles.h"
#include "sim/systems/targeting.h"
#include "sim/systems/travel.h"
#include "sim/systems/vision.h"

enum {
    REACH_TOLERANCE = COORD_RATIO(3, 10), // for a fight that has begun
    RESCAN_TICKS = 32,
    RELOAD_CHECK_TICKS = 48,
    WAIT_IN_LINE_TICKS = 64,
    FRESH_HIT_TICKS = 40,
    BACK_OFF = COORD_HALF,
    RETREAT_BEARINGS = 16,
    AID_RADIUS = 3 * COORD_ONE,
    EIGHTH_TURN = 32
};

static bool within_reach(const Actor *actor, const Subject *target, Coord tolerance)
{
    Goal goal = actor_goal(actor, target, 0);
    int64_t gap = goal_gap_squared(&goal, actor_at(actor));
    return gap <= square(actor->stats->reach + tolerance) && gap >= square(actor->stats->min_reach);
}

static void sleep_while_reloading(const Actor *actor)
{
    Tick now = actor->world->tick;
    Tick ready = actor->units->ready_tick[actor->row];
    actor_sleep(actor, ready > now ? min_u32(ready - now, RELOAD_CHECK_TICKS) : 1);
}

bool combat_finish_swing(const Actor *actor)
{
    const Units *units = actor->units;
    Row row = actor->row;
    if (units->blow_tick[row] == 0) {
        return true;
    }
    if (actor->world->tick < units->blow_tick[row]) {
        units->wake_tick[row] = units->blow_tick[row];
        return false;
    }
    units->blow_tick[row] = 0;
    actor_intend(actor, actor_has(actor, TRAIT_SHOOTS) ? INTENT_SHOT : INTENT_BLOW, units->target[row], 0);
    sleep_while_reloading(actor);
    return false;
}

// Ships and trebuchets come about an eighth of a turn at a time.
static bool has_turned_to(const Actor *actor, Point target)
{
    Angle *facing = &actor->units->facing[actor->row];
    int32_t turn =
        (Angle)(vector_angle(point_subtract(target, actor_at(actor))) - *facing + 4 * EIGHTH_TURN) - 4 * EIGHTH_TURN;
    if (actor->stats->turn_ticks == 0 || abs_i32(turn) <= EIGHTH_TURN) {
        return true;
    }
    travel_stop(actor->units, actor->row);
    *facing = (Angle)(*facing + (turn > 0 ? EIGHTH_TURN : -EIGHTH_TURN));
    actor->units->ready_tick[actor->row] = actor->world->tick + actor->stats->turn_ticks;
    actor_sleep(actor, actor->stats->turn_ticks);
    return false;
}

static void swing(const Actor *actor, const Subject *target)
{
    const Units *units = actor->units;
    Row row = actor->row;
    Tick now = actor->world->tick;
    if (now < units->ready_tick[row]) {
        if (actor->stats->turn_ticks != 0) {
            travel_stop(units, row);
        } else if (units->action[row] != ACTION_ATTACK) {
            actor_stand(actor, ACTION_ATTACK, target->at);
        }
        sleep_while_reloading(actor);
        return;
    }
    if (!has_turned_to(actor, target->at)) {
        return;
    }
    actor_stand(actor, ACTION_ATTACK, target->at);
    units->action_tick[row] = now;
    units->ready_tick[row] = now + actor->stats->reload;
    units->blow_tick[row] = units->wake_tick[row] = now + max_u32(actor->stats->attack_delay, 1);
}

// Straight away from the target, or else the nearest bearing from it that has ground to stand on.
static Point retreat_spot(const Actor *actor, const Subject *target)
{
    const World *world = actor->world;
    Walker walker = unit_walker(world, actor->row);
    Region region = path_map_region(world->caches.paths, walker, point_tile(actor_at(actor)));
    Angle away = vector_angle(point_subtract(actor_at(actor), target->at));
    Coord distance = (actor->stats->min_reach + target->stats->half.x + actor->stats->half.x + BACK_OFF) * 3 / 2;
    Point spot = {0};
    // The last try is the first again.
    for (int32_t try = 0; try <= RETREAT_BEARINGS; try++) {
        int32_t turns = (try % RETREAT_BEARINGS + 1) / 2 * (try % 2 == 0 ? -1 : 1);
        spot = point_add(target->at, angle_vector((Angle)(away + turns * EIGHTH_TURN / 2), distance));
        if (path_map_region(world->caches.paths, walker, point_tile(spot)) == region) {
            break;
        }
    }
    return world_clamp(world, spot);
}

// Too close to shoot.
static Fight back_off(const Actor *actor, const Subject *target)
{
    Goal goal = {.centre = retreat_spot(actor, target), .reach = BACK_OFF / 2};
    return actor_approach(actor, goal, ACTION_CHASE) == APPROACH_UNDER_WAY ? FIGHT_GOES_ON : FIGHT_HOPELESS;
}

static Fight close_in(const Actor *actor, const Subject *target)
{
    if (actor_has(actor, TRAIT_PACKS)) {
        actor_transform(actor);
        return FIGHT_GOES_ON;
    }
    switch (actor_approach(actor, actor_goal(actor, target, actor->stats->reach), ACTION_CHASE)) {
    case APPROACH_THERE:
        return back_off(actor, target);
    case APPROACH_CROWDED:
        actor_sleep(actor, WAIT_IN_LINE_TICKS);
        return FIGHT_GOES_ON;
    case APPROACH_FAILED:
        return FIGHT_HOPELESS;
    default:
        return FIGHT_GOES_ON;
    }
}

static bool can_be_fought(const Actor *actor, const Subject *target)
{
    if (target->row == NO_ROW || (target->stats->traits & TRAIT_RELIC) != 0) {
        return false;
    }
    Status status = actor->units->status[target->row];
    bool friendly = players_allied(actor->world, actor->units->owner[actor->row], target->owner);
    return (status == STATUS_ACTIVE || status == STATUS_RISING) &&
           (!friendly || (target->stats->traits & TRAIT_ANIMAL) != 0);
}

static bool fighting_already(const Actor *actor, Entity target)
{
    Action action = actor->units->action[actor->row];
    return (action == ACTION_ATTACK || action == ACTION_PACK) && actor->units->target[actor->row] == target;
}

// One who shoulders through a line of shooters is in range while still inside it, and goes on to the free spot.
static bool is_finding_room(const Actor *actor)
{
    const Units *units = actor->units;
    Row row = actor->row;
    return units->holdups[row] > 0 && units->travel[row] == TRAVEL_WALKING && units->action[row] == ACTION_CHASE &&
           units->goal[row].half.x == 0 && actor_has(actor, TRAIT_SHOOTS);
}

static Fight fight_subject(const Actor *actor, const Subject *target)
{
    const Units *units = actor->units;
    bool in_reach = within_reach(actor, target, fighting_already(actor, target->entity) ? REACH_TOLERANCE : 0);
    if (units->target[actor->row] != target->entity && units->travel[actor->row] != TRAVEL_STILL) {
        travel_stop(units, actor->row); // that journey was for something else
    }
    units->target[actor->row] = target->entity;
    if (!in_reach) {
        return close_in(actor, target);
    }
    if (is_finding_room(actor)) {
        actor_sleep(actor, RESCAN_TICKS);
    } else if (actor_has(actor, TRAIT_UNPACKS)) {
        actor_transform(actor);
    } else {
        swing(actor, target);
    }
    return FIGHT_GOES_ON;
}

Fight combat_fight(const Actor *actor, Entity target)
{
    Subject subject = subject_find(actor->world, target);
    Fight fight = can_be_fought(actor, &subject) ? fight_subject(actor, &subject) : FIGHT_OVER;
    if (fight != FIGHT_GOES_ON) {
        actor->units->target[actor->row] = NO_ENTITY;
        actor_rest(actor);
    }
    return fight;
}

Fight combat_bombard(const Actor *actor, Point at)
{
    static const UnitStats GROUND = {0};
    return fight_subject(actor, &(Subject){.row = NO_ROW, .stats = &GROUND, .at = at});
}

static bool holds_position(const Actor *actor)
{
    return !actor_has(actor, TRAIT_MOBILE) || actor->units->stance[actor->row] == STANCE_STAND_GROUND;
}

static bool can_get_at(const Actor *actor, const Subject *target)
{
    const PathMap *paths = actor->world->caches.paths;
    Walker walker = unit_walker(actor->world, actor->row);
    Region region = path_map_region(paths, walker, point_tile(actor_at(actor)));
    if ((target->stats->traits & TRAIT_BUILDING) != 0) {
        return path_map_touches(paths, walker, region, placement_tiles(target->stats, target->at));
    }
    return path_map_region(paths, walker, point_tile(target->at)) == region;
}

// Whether the actor would go for this one of its own accord.
static bool worth_fighting(const Actor *actor, const Subject *target)
{
    const Units *units = actor->units;
    if (!can_be_fought(actor, target)) {
        return false;
    }
    if (actor_has(actor, TRAIT_SHOOTS) && units->incoming[target->row] >= units->hp[target->row]) {
        return false;
    }
    if (within_reach(actor, target, fighting_already(actor, target->entity) ? REACH_TOLERANCE : 0)) {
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

Row combat_assailant_of(const World *world, Row victim, Tick within)
{
    const Units *units = &world->units;
    if (units->hit_by[victim] == NO_ENTITY || world->tick - units->hit_tick[victim] > within) {
        return NO_ROW;
    }
    Row row = world_row(world, units->hit_by[victim]);
    return row != NO_ROW && units->status[row] == STATUS_ACTIVE ? row : NO_ROW;
}

Row combat_assailant(const Actor *actor)
{
    return combat_assailant_of(actor->world, actor->row, FRESH_HIT_TICKS);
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
    return !(settled && fighting_already(actor, target->entity)) && actor->units->action[actor->row] != ACTION_PACK;
}

static bool still_pursued(const Actor *actor, const Subject *target)
{
    return worth_fighting(actor, target) &&
           (point_distance_squared(target->at, actor_at(actor)) <= square(2 * actor->stats->search) ||
            vision_knows(actor->world, actor->units->owner[actor->row], target->row));
}

// Someone behind a wall is no reason to leave a target. On the way round he would be lost from sight, and the actor
// would come back, and see him again.
static bool is_out_of_the_way(const Actor *actor, Entity enemy)
{
    const World *world = actor->world;
    Subject subject = subject_find(world, enemy);
    return (subject.stats->traits & TRAIT_BUILDING) == 0 && !within_reach(actor, &subject, 0) &&
           !path_map_line_clear(world->caches.paths, unit_walker(world, actor->row), actor_at(actor), subject.at);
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
    if (found != NO_ENTITY && !(keep && found != target.entity && is_out_of_the_way(actor, found))) {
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

bool combat_skirmish(const Actor *actor)
{
    const Units *units = actor->units;
    bool willing = actor_has(actor, TRAIT_PICKS_FIGHTS) && units->stance[actor->row] != STANCE_NO_ATTACK &&
                   (!actor_has(actor, TRAIT_BUILDING) || missiles_in_volley(actor->world, actor->row) > 0);
    Subject target = willing ? choose_enemy(actor) : NO_SUBJECT;
    if (target.row != NO_ROW && fight_subject(actor, &target) == FIGHT_GOES_ON) {
        return true;
    }
    if (units->target[actor->row] != NO_ENTITY) {
        units->target[actor->row] = NO_ENTITY;
        actor_rest(actor);
    }
    return false;
}

void combat_flee(const Actor *actor, Row assailant, Coord distance)
{
    const World *world = actor->world;
    Point away = point_with_length(point_subtract(actor_at(actor), actor->units->at[assailant]), distance);
    Goal goal = {.centre = world_clamp(world, point_add(actor_at(actor), away)), .reach = COORD_HALF};
    actor->units->target[actor->row] = NO_ENTITY;
    actor_show(actor, ACTION_FLEE);
    travel_to(world, actor->row, goal);
    actor_sleep(actor, RESCAN_TICKS);
}
