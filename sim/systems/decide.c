#include "sim/systems/decide.h"

#include "sim/systems/animals.h"
#include "sim/systems/combat.h"
#include "sim/systems/construction.h"
#include "sim/systems/escort.h"
#include "sim/systems/garrison.h"
#include "sim/systems/gathering.h"
#include "sim/systems/monks.h"
#include "sim/systems/paths.h"
#include "sim/systems/relics.h"
#include "sim/systems/skirmish.h"
#include "sim/systems/trade.h"
#include "sim/systems/travel.h"

#include "core/prefetch.h"
#include "sim/state/row_list.h"
#include <string.h>

enum {
    SCAN_PERIOD = 32,
    SEAT_STAGGER_MS = 125,
    ARRIVAL_REACH = COORD_RATIO(1, 10),
    SETTLING_RADIUS = COORD_ONE, // held up this close to where it was sent, it stops; more, each time that it is
    HOPELESS_HOLDUPS = 3,        // by then it has tried pushing through
    FLIGHT_TICKS = TICKS_FROM_MS(2000),
    POST_REACH = COORD_HALF
};

typedef enum March {
    MARCH_GOES_ON,
    MARCH_ARRIVED,
    MARCH_BLOCKED
} March;

static March march_to(const Actor *actor, Point destination, Coord reach)
{
    const Units *units = actor->units;
    Row row = actor->row;
    int64_t gap = point_distance_squared(units->at[row], destination);
    Travel travel = units->action[row] == ACTION_WALK ? units->travel[row] : TRAVEL_STILL;
    if (travel == TRAVEL_STUCK && gap <= square(SETTLING_RADIUS * (units->failures[row] / 2 + 4))) {
        units->failures[row] = (uint8_t)min_i32(units->failures[row] + 1, UINT8_MAX);
    }
    if (travel == TRAVEL_STUCK && units->holdups[row] >= HOPELESS_HOLDUPS &&
        travel_goal_is_cut_off(actor->world, row)) {
        travel = TRAVEL_FAILED; // the crowd at the closest spot is as far as it gets
    }
    bool settles = travel == TRAVEL_STUCK && gap <= square(SETTLING_RADIUS * (units->failures[row] + 2) / 4);
    if (gap <= square(reach) || settles || travel == TRAVEL_FAILED) {
        units->failures[row] = 0;
        actor_rest(actor);
        return travel == TRAVEL_FAILED && gap > square(2 * SETTLING_RADIUS) ? MARCH_BLOCKED : MARCH_ARRIVED;
    }
    if (actor_has(actor, TRAIT_PACKS)) {
        actor_transform(actor);
        return MARCH_GOES_ON;
    }
    if (!actor_has(actor, TRAIT_MOBILE)) {
        return MARCH_BLOCKED;
    }
    actor_show(actor, ACTION_WALK);
    if (travel == TRAVEL_STUCK) {
        travel_detour(actor->world, row, (Goal){.centre = destination, .reach = reach});
    } else if (travel < TRAVEL_WAITING) {
        travel_to(actor->world, row, (Goal){.centre = destination, .reach = reach});
    }
    if (units->order[row] == ORDER_MOVE) {
        actor_sleep_for_good(actor);
    } else {
        actor_sleep_to_turn(actor, SCAN_PERIOD);
    }
    return MARCH_GOES_ON;
}

static void decide_march(const Actor *actor)
{
    const Units *units = actor->units;
    OrderKind order = units->order[actor->row];
    if (order != ORDER_MOVE && order != ORDER_UNLOAD && skirmish_decide(actor)) {
        return;
    }
    March march = march_to(actor, units->order_at[actor->row], ARRIVAL_REACH);
    if (march != MARCH_GOES_ON && order == ORDER_UNLOAD) {
        actor_intend(actor, INTENT_UNLOAD, NO_ENTITY, 0);
    } else if (march != MARCH_GOES_ON) {
        actor_intend(actor, march == MARCH_ARRIVED ? INTENT_FINISH : INTENT_GIVE_UP, NO_ENTITY, 0);
    }
}

static void decide_attack(const Actor *actor)
{
    const Units *units = actor->units;
    Fight fight = units->order[actor->row] == ORDER_ATTACK ? combat_fight(actor, units->order_target[actor->row])
                                                           : combat_bombard(actor, units->order_at[actor->row]);
    if (fight != FIGHT_GOES_ON) {
        actor_intend(actor, fight == FIGHT_OVER ? INTENT_FINISH : INTENT_GIVE_UP, NO_ENTITY, 0);
    }
}

static void decide_packing(const Actor *actor)
{
    if (actor_has(actor, actor->units->order[actor->row] == ORDER_PACK ? TRAIT_PACKS : TRAIT_UNPACKS)) {
        actor_transform(actor);
    } else {
        actor_intend(actor, INTENT_FINISH, NO_ENTITY, 0);
    }
}

// A hit point every so many seconds, whatever else it is doing.
static void regenerate(const Actor *actor)
{
    const World *world = actor->world;
    int64_t period_ms = world->players[actor->units->maker[actor->row]].resources[RESOURCE_BERSERK_HEAL_TIME];
    Tick period = max_u32(TICKS_FROM_MS(clamp_i32(saturate_i32(period_ms), 0, INT16_MAX)), 1);
    Tick *wake = &actor->units->wake_tick[actor->row];
    if (period_ms > 0 && actor->units->hp[actor->row] < unit_full_hp(world, actor->row)) {
        if (world->tick % period == 0) {
            actor_intend(actor, INTENT_HEAL, actor->id, MILLI_ONE);
        }
        *wake = min_u32(*wake, world->tick + period - world->tick % period);
    }
}

// A worker fights an animal that attacks it and runs from anything else; then it goes back to what it was doing.
static bool defend_worker(const Actor *actor)
{
    const Units *units = actor->units;
    Row row = actor->row;
    if (units->action[row] == ACTION_FLEE) {
        if (units->travel[row] >= TRAVEL_WAITING && actor->world->tick - units->action_tick[row] < FLIGHT_TICKS) {
            actor_sleep(actor, SCAN_PERIOD);
            return true;
        }
        actor_rest(actor);
    }
    if (units->target[row] != NO_ENTITY && units->target[row] != units->order_target[row]) {
        return combat_fight(actor, units->target[row]) == FIGHT_GOES_ON;
    }
    Row assailant = combat_assailant(actor);
    if (assailant == NO_ROW || units->id[assailant] == units->order_target[row] ||
        players_allied(actor->world, units->owner[row], units->owner[assailant])) {
        return false;
    }
    if (unit_has(actor->world, assailant, TRAIT_ANIMAL) && actor_has(actor, TRAIT_ARMED)) {
        return combat_fight(actor, units->id[assailant]) == FIGHT_GOES_ON;
    }
    combat_flee(actor, assailant, actor->stats->speed * (Coord)FLIGHT_TICKS + COORD_HALF);
    return true;
}

static void decide_idle(const Actor *actor)
{
    const Units *units = actor->units;
    if (actor_has(actor, TRAIT_ANIMAL)) {
        animals_decide(actor);
        return;
    }
    if (actor_has(actor, TRAIT_WORKER) ? defend_worker(actor) : skirmish_decide(actor)) {
        return;
    }
    if (actor_has(actor, TRAIT_HEALS) && monks_find_patient(actor)) {
        return;
    }
    if (units->stance[actor->row] == STANCE_DEFENSIVE && actor_has(actor, TRAIT_MOBILE)) {
        if (march_to(actor, units->post[actor->row], POST_REACH) == MARCH_GOES_ON) {
            return;
        }
        units->post[actor->row] = actor_at(actor);
    }
    actor_rest(actor);
    if (actor_has(actor, TRAIT_PICKS_FIGHTS | TRAIT_HEALS)) {
        actor_sleep_to_turn(actor, SCAN_PERIOD);
    } else {
        actor_sleep_for_good(actor);
    }
}

static void follow_order(const Actor *actor)
{
    switch ((OrderKind)actor->units->order[actor->row]) {
    case ORDER_MOVE:
    case ORDER_ATTACK_MOVE:
    case ORDER_PATROL:
    case ORDER_UNLOAD:
        decide_march(actor);
        break;
    case ORDER_GUARD:
    case ORDER_FOLLOW:
        escort_decide(actor);
        break;
    case ORDER_TRADE:
        trade_decide(actor);
        break;
    case ORDER_PICK_UP:
    case ORDER_DEPOSIT:
        relics_decide(actor);
        break;
    case ORDER_PACK:
    case ORDER_UNPACK:
        decide_packing(actor);
        break;
    case ORDER_ATTACK_GROUND:
    case ORDER_ATTACK:
        decide_attack(actor);
        break;
    case ORDER_GATHER:
        if (!defend_worker(actor)) {
            gathering_decide(actor);
        }
        break;
    case ORDER_DELIVER:
        gathering_decide_delivery(actor);
        break;
    case ORDER_BUILD:
    case ORDER_REPAIR:
        construction_decide(actor);
        break;
    case ORDER_GARRISON:
        garrison_approach(actor);
        break;
    case ORDER_CONVERT:
        monks_convert(actor);
        break;
    case ORDER_HEAL:
        monks_heal(actor);
        break;
    default:
        decide_idle(actor);
    }
}

static void decide_unit(const Actor *actor)
{
    const Units *units = actor->units;
    Status status = units->status[actor->row];
    if (status == STATUS_ACTIVE) {
        if (combat_finish_swing(actor)) {
            follow_order(actor);
        }
        if (actor_has(actor, TRAIT_REGENERATES)) {
            regenerate(actor);
        }
        if (actor_has(actor, TRAIT_HERDABLE)) {
            animals_check_herder(actor);
            units->wake_tick[actor->row] = min_u32(units->wake_tick[actor->row], actor->world->tick + HERD_CHECK_TICKS);
        }
    } else if (status == STATUS_CARCASS) {
        animals_decay(actor);
    } else if (status == STATUS_INSIDE) {
        garrison_rest(actor);
    } else {
        actor_sleep_for_good(actor);
    }
}

// Few are awake, so each is a miss in every column that it reads, and then again for its target. Asked for together,
// and a step ahead, those misses overlap.
static void prefetch_actors(const World *world, const Row *awake, uint32_t count)
{
    const Units *units = &world->units;
    for (uint32_t i = 0; i < count; i++) {
        const Row row = awake[i];
        const void *const wanted[] = {&units->target[row],    &units->order_target[row], &units->at[row],
                                      &units->id[row],        &units->type[row],         &units->blow_tick[row],
                                      &units->scan_tick[row], &units->ready_tick[row],   &units->goal[row],
                                      &units->order_at[row],  &units->action_tick[row],  &units->hit_by[row]};
        for (size_t k = 0; k < COUNT_OF(wanted); k++) {
            prefetch(wanted[k]);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        world_prefetch_handle(world, units->target[awake[i]]);
    }
}

static void decide_rows(void *context, uint32_t begin, uint32_t end, Worker *worker)
{
    const World *world = context;
    const Units *units = &world->units;
    Lane *lane = world_lane(world, worker);
    const Tick *wake_ticks = &units->wake_tick[begin];
    uint8_t flags[ROWS_PER_BLOCK] = {0};
    for (size_t i = 0; i < end - begin; i++) {
        flags[i] = wake_ticks[i] <= world->tick;
    }
    Row awake[ROWS_PER_BLOCK + 1] = {0};
    const uint32_t count = rows_flagged(flags, end - begin, begin, awake);
    prefetch_actors(world, awake, count);
    for (uint32_t i = 0; i < count; i++) {
        Row row = awake[i];
        Actor actor = {world, units, lane, row, units->id[row], unit_stats(world, row)};
        decide_unit(&actor);
    }
    paths_note_requests(world, begin, end, lane);
}

typedef struct Thinker {
    World *world;
    PlayerId seat;
} Thinker;

static void think(void *context, Worker *worker)
{
    const Thinker *thinker = context;
    World *world = thinker->world;
    uint64_t started = jobs_now_ns();
    worker_span_note(worker, "seat", thinker->seat);
    world->controller.think(world->controller.context, world, thinker->seat, &world->workspace->commands, worker);
    world->cost.thought_ns = jobs_now_ns() - started;
}

// GAIA when it is nobody's turn.
static PlayerId seat_to_think(const World *world)
{
    for (PlayerId seat = 1; world->controller.think != NULL && seat <= world->setup.seat_count; seat++) {
        const Player *player = &world->players[seat];
        if (player->computer && !player->defeated && tick_starts_second(world->tick, (seat - 1) * SEAT_STAGGER_MS)) {
            return seat;
        }
    }
    return GAIA;
}

// The thought's commands become part of the state, for the next tick.
static void keep_commands(World *world, PlayerId seat)
{
    const CommandList *list = &world->workspace->commands;
    table_resize(&world->pending_commands.table, list->commands.count);
    table_resize(&world->pending_units.table, list->units.count);
    for (uint32_t i = 0; i < list->commands.count; i++) {
        world->pending_commands.rows[i] = list->commands.items[i];
        world->pending_commands.rows[i].player = seat;
    }
    if (list->units.count > 0) {
        memcpy(world->pending_units.rows, list->units.items, list->units.count * sizeof(Entity));
    }
}

void decide_all(World *world, Worker *worker)
{
    Thinker thinker = {world, seat_to_think(world)};
    Fork fork = {.name = "think", .run = think, .context = &thinker};
    if (thinker.seat != GAIA) {
        command_list_clear(&world->workspace->commands);
        jobs_fork(worker, &fork);
    }
    jobs_for(worker, "decide", world->units.table.count, ROWS_PER_BLOCK, decide_rows, world);
    if (thinker.seat != GAIA) {
        jobs_join(worker, &fork);
        keep_commands(world, thinker.seat);
    }
}
