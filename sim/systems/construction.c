#include "sim/systems/construction.h"

#include "sim/map/bodies.h"
#include "sim/map/placement.h"
#include "sim/state/spawn.h"
#include "sim/systems/death.h"
#include "sim/systems/economy.h"
#include "sim/systems/orders.h"
#include "sim/systems/research.h"
#include "sim/systems/sources.h"
#include "sim/systems/vision.h"

enum {
    BUILD_REACH = COORD_RATIO(15, 100),
    BUILD_TOLERANCE = COORD_RATIO(3, 10),
    // All workers strike in the same ticks, so that the first on a building can be told from the rest.
    STROKE_TICKS = 4,
    STROKE_MS = STROKE_TICKS * TICK_MS,
    STEP_OFF_TILES = 8,
    MACHINE_REPAIR_DIVISOR = 4
};

// What is there to gather for a camp that has just been finished: never animals, which somebody may be saving.
static Entity source_beside(const Actor *actor, const Subject *camp)
{
    const World *world = actor->world;
    PlayerId maker = actor->units->maker[actor->row];
    UnitTypeId own_type = actor->units->type[actor->row];
    Subject best = NO_SUBJECT;
    for (UnitTypeId type = actor->stats->next_in_group; type != own_type;
         type = player_stats(world, maker, type)->next_in_group) {
        if (!tasks_type_delivers_to(world, maker, type, camp->type)) {
            continue;
        }
        Subject source = subject_find(world, sources_find(world, actor->row, type, camp->at, NO_ENTITY));
        if (entity_is_thing(source.entity) &&
            (best.entity == NO_ENTITY ||
             point_distance_squared(source.at, camp->at) < point_distance_squared(best.at, camp->at))) {
            best = source;
        }
    }
    return best.entity;
}

static void carry_on_after(const Actor *actor, const Subject *building)
{
    const World *world = actor->world;
    Row row = actor->row;
    bool own = building->row != NO_ROW && building->owner == actor->units->owner[row];
    Entity source = NO_ENTITY;
    if (own && (building->stats->traits & TRAIT_FARM) != 0 && !sources_farm_taken(world, building->row, row)) {
        source = building->entity;
    } else if (own && (building->stats->traits & (TRAIT_DROP_SITE | TRAIT_ARMED)) == TRAIT_DROP_SITE) {
        source = source_beside(actor, building);
    }
    Entity foundation = sources_foundation(world, row, building->entity);
    if (actor->units->next_order[row] != 0 || (source == NO_ENTITY && foundation == NO_ENTITY)) {
        actor_intend(actor, INTENT_FINISH, NO_ENTITY, 0);
    } else if (source != NO_ENTITY) {
        actor_intend(actor, INTENT_SWITCH, source, ORDER_GATHER);
    } else {
        actor_intend(actor, INTENT_SWITCH, foundation, ORDER_BUILD);
    }
}

void construction_decide(const Actor *actor)
{
    const World *world = actor->world;
    OrderKind order = actor->units->order[actor->row];
    Action action = order == ORDER_BUILD ? ACTION_BUILD : ACTION_REPAIR;
    Subject target = subject_find(world, actor->units->order_target[actor->row]);
    if (!tasks_allow(world, actor->row, order, &target)) {
        if (order == ORDER_BUILD) {
            carry_on_after(actor, &target);
        } else {
            actor_intend(actor, INTENT_FINISH, NO_ENTITY, 0);
        }
        return;
    }
    bool at_work = actor->units->action[actor->row] == action;
    Goal goal = actor_goal(actor, &target, BUILD_REACH + (at_work ? BUILD_TOLERANCE : 0));
    Approach approach = actor_approach(actor, goal, ACTION_WALK);
    if (approach == APPROACH_FAILED) {
        actor_intend(actor, INTENT_GIVE_UP, NO_ENTITY, 0);
    } else if (approach == APPROACH_THERE) {
        actor_stand(actor, action, target.at);
        if (world->tick % STROKE_TICKS == 0) {
            actor_intend(actor, order == ORDER_BUILD ? INTENT_BUILD : INTENT_REPAIR, target.entity, 0);
        }
        actor_sleep(actor, STROKE_TICKS - world->tick % STROKE_TICKS);
    }
}

static bool ground_is_free(const World *world, Row building)
{
    const UnitStats *stats = unit_stats(world, building);
    TileRect rect = placement_tiles(stats, world->units.at[building]);
    for (int32_t y = rect.y0; y <= rect.y1; y++) {
        for (int32_t x = rect.x0; x <= rect.x1; x++) {
            Tile tile = tile_make(x, y);
            if (placement_covers(stats, rect, tile) &&
                (!world_has_tile(world, tile) ||
                 !placement_tile_is_free(world, world->units.owner[building], stats, tile))) {
                return false;
            }
        }
    }
    return true;
}

void construction_step_off(World *world, Row row)
{
    Point at;
    if (!spawn_find_ground(world, unit_walker(world, row), world->units.at[row], STEP_OFF_TILES, &at)) {
        death_mark(world, row);
    } else if (!tile_equal(point_tile(at), point_tile(world->units.at[row]))) {
        unit_move_to(world, row, at);
    }
}

void construction_clear_ground(World *world, Row building)
{
    // Some who have just stepped onto the ground are still filed beside it.
    TileRect rect = placement_tiles(unit_stats(world, building), world->units.at[building]);
    BodyWalk walk = bodies_on(world, rect_grown(rect, 1));
    KeyList *found = &world->workspace->keys_in_hand;
    found->count = 0;
    for (Row row; bodies_next(&walk, &row);) {
        LIST_PUSH(found, row);
    }
    for (uint32_t i = 0; i < found->count; i++) {
        Row row = (Row)found->items[i];
        if (!unit_has(world, row, TRAIT_BUILDING)) {
            construction_step_off(world, row);
        }
    }
}

// At the first blow the ground is taken: rival plans for it are dropped, the walls under a gate come down, and whoever
// stands there steps off.
static void break_ground(World *world, Row building)
{
    Units *units = &world->units;
    unit_withdraw(world, building);
    units->status[building] = STATUS_RISING;
    unit_enter(world, building);
    for (PlayerId player = 0; player <= world->setup.seat_count; player++) {
        const EntityList *buildings = &world->caches.players[player].buildings;
        for (uint32_t i = 0; i < buildings->count; i++) {
            Row row = world_row(world, buildings->items[i]);
            if (row != building && placement_overlaps(world, unit_stats(world, building), units->at[building], row)) {
                death_cancel(world, row);
            }
        }
    }
    construction_clear_ground(world, building);
    if (unit_has(world, building, TRAIT_WONDER)) {
        vision_reveal_to_all(world, building);
        unit_emit(world, building, EVENT_WONDER_BEGUN, units->type[building], 0);
    }
}

static void finish(World *world, Row building)
{
    unit_withdraw(world, building);
    world->units.status[building] = STATUS_ACTIVE;
    world->units.wake_tick[building] = 0;
    unit_enter(world, building);
    unit_emit(world, building, EVENT_BUILT, world->units.type[building], 0);
    research_grant_for(world, building);
}

// True for the first worker on the target in this tick.
static bool claim_stroke(World *world, Row target)
{
    bool first = world->units.worked_tick[target] != world->tick + 1;
    world->units.worked_tick[target] = world->tick + 1;
    return first;
}

void construction_build(World *world, Row builder, Row building)
{
    Units *units = &world->units;
    if (units->hp[building] == 0 || units->status[building] == STATUS_ACTIVE) {
        return;
    }
    if (units->status[building] == STATUS_PLANNED) {
        if (!ground_is_free(world, building)) {
            death_cancel(world, building);
            return;
        }
        break_ground(world, building);
    }
    // n builders take 3T / (n + 2): the first does three shares of the work, and each other one.
    int64_t shares = claim_stroke(world, building) ? 3 : 1;
    int64_t whole_us =
        3 * (int64_t)max_i32(economy_build_time(world, units->owner[building], units->type[building]).ms, 1) * 1000;
    int64_t done_us = shares * STROKE_MS * max_i32(unit_type(world, builder)->work_rate, 0);
    int32_t before = units->progress[building];
    int32_t after = (int32_t)min_i64(before + (min_i64(done_us, whole_us) * PROGRESS_DONE + whole_us - 1) / whole_us,
                                     PROGRESS_DONE);
    int64_t full = unit_full_hp(world, building);
    int64_t grown = (full - MILLI_ONE) * after / PROGRESS_DONE - (full - MILLI_ONE) * before / PROGRESS_DONE;
    units->hp[building] = (Milli)min_i64(units->hp[building] + grown, full);
    units->progress[building] = after;
    if (after == PROGRESS_DONE) {
        finish(world, building);
    }
}

void construction_repair(World *world, Row repairer, Row target)
{
    Units *units = &world->units;
    int64_t full = unit_full_hp(world, target);
    if (units->hp[target] == 0) {
        return;
    }
    // n repairers mend (n + 1) / 2 times as fast as one.
    int64_t mended = (int64_t)max_i32(unit_type(world, repairer)->work_rate, 0) * STROKE_MS / 1000;
    mended /= claim_stroke(world, target) ? 1 : 2;
    mended /= unit_has(world, target, TRAIT_BUILDING) ? 1 : MACHINE_REPAIR_DIVISOR;
    mended = min_i64(mended, full - units->hp[target]);

    // Mending it from nothing would cost half its price.
    Price price = economy_unit_price(world, units->maker[target], units->type[target]);
    int64_t *stocks = world->players[units->owner[repairer]].resources;
    int64_t due[STOCK_COUNT];
    for (uint32_t i = 0; i < STOCK_COUNT; i++) {
        due[i] = (price.amounts[i] * mended * MILLI_ONE + full) / (2 * full);
        if (due[i] > stocks[i]) {
            unit_emit(world, repairer, EVENT_REFUSED, COMMAND_REPAIR, (int32_t)(REFUSED_FOOD + i));
            orders_next(world, repairer);
            return;
        }
    }
    for (uint32_t i = 0; i < STOCK_COUNT; i++) {
        stocks[i] -= due[i];
    }
    units->hp[target] += (Milli)mended;
}
