#include "sim/systems/trade.h"

#include "sim/systems/gathering.h"
#include "sim/systems/sources.h"

enum {
    FREE_TILES = 4,      // along each axis, which earn nothing
    GOLD_PER_TILE = 460, // this and the next two are in thousandths
    BASE_SHARE = 300,
    GOLD_PER_TRIP = 500,
    LOADING_REACH = COORD_RATIO(2, 10)
};

Milli trade_gold(const World *world, Point home, Point partner)
{
    Point way = {max_i32(abs_i32(home.x - partner.x) - FREE_TILES * COORD_ONE, 0),
                 max_i32(abs_i32(home.y - partner.y) - FREE_TILES * COORD_ONE, 0)};
    int64_t distance = (int64_t)point_distance(way, (Point){0, 0}) * MILLI_ONE / COORD_ONE;
    int64_t share = distance * MILLI_ONE / world->side + BASE_SHARE * MILLI_ONE; // in millionths
    return (Milli)(GOLD_PER_TILE * distance * share / 1000000000 + GOLD_PER_TRIP);
}

static void carry_home(const Actor *actor)
{
    if (actor->units->action[actor->row] != ACTION_CARRY && sources_drop_site(actor->world, actor->row) == NO_ENTITY) {
        actor_intend(actor, INTENT_LOAD_CARGO, NO_ENTITY, 0);
    }
    gathering_deliver_load(actor);
}

void trade_decide(const Actor *actor)
{
    const World *world = actor->world;
    if (actor->units->load[actor->row] > 0) {
        carry_home(actor);
        return;
    }
    Subject partner = subject_find(world, actor->units->order_target[actor->row]);
    if (!tasks_allow(world, actor->row, ORDER_TRADE, &partner)) {
        actor_intend(actor, INTENT_FINISH, NO_ENTITY, 0);
        return;
    }
    Approach approach = actor_approach(actor, actor_goal(actor, &partner, LOADING_REACH), ACTION_WALK);
    Entity home = approach == APPROACH_THERE ? sources_drop_site(world, actor->row) : NO_ENTITY;
    if (home != NO_ENTITY) {
        actor_rest(actor);
        actor_intend(actor, INTENT_LOAD_CARGO, home, 0);
    } else if (approach == APPROACH_THERE || approach == APPROACH_FAILED) {
        actor_intend(actor, INTENT_GIVE_UP, NO_ENTITY, 0);
    }
}

void trade_price_cargo(World *world, Row trader, Row home)
{
    Units *units = &world->units;
    units->load_resource[trader] = RESOURCE_GOLD;
    units->load[trader] = home != NO_ROW ? trade_gold(world, units->at[home], units->order_at[trader]) : 0;
}
