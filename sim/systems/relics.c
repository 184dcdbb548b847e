#include "sim/systems/relics.h"

#include "sim/systems/garrison.h"
#include "sim/systems/orders.h"
#include "sim/systems/unit_change.h"

enum {
    HANDLING_REACH = COORD_RATIO(3, 10),
    GOLD_A_MINUTE = 30 * MILLI_ONE // unless the rules say otherwise
};

void relics_decide(const Actor *actor)
{
    Subject target = subject_find(actor->world, actor->units->order_target[actor->row]);
    Approach approach = tasks_allow(actor->world, actor->row, actor->units->order[actor->row], &target)
                            ? actor_approach(actor, actor_goal(actor, &target, HANDLING_REACH), ACTION_WALK)
                            : APPROACH_FAILED;
    if (approach == APPROACH_THERE || approach == APPROACH_FAILED) {
        actor_intend(actor, approach == APPROACH_THERE ? INTENT_HAND_OVER : INTENT_GIVE_UP, target.entity, 0);
    }
}

void relics_hand_over(World *world, Row monk, Row target)
{
    const Units *units = &world->units;
    OrderKind order = units->order[monk];
    Subject subject = subject_find(world, units->id[target]);
    if (units->hp[monk] == 0 || units->hp[target] == 0 || !tasks_allow(world, monk, order, &subject)) {
        return;
    }
    uint32_t id = 0;
    Row relic = order == ORDER_PICK_UP ? target : garrison_next_inside(world, monk, &id);
    if (order == ORDER_PICK_UP) {
        garrison_put(world, relic, monk);
    } else if (relic != NO_ROW) {
        garrison_forget(world, relic);
        garrison_put(world, relic, target);
        unit_emit(world, target, EVENT_RELIC_HOUSED, units->type[relic], 0);
    }
    unit_change_type(world, monk, unit_stats(world, monk)->other_form);
    orders_next(world, monk);
}

void relics_yield_gold(World *world)
{
    for (PlayerId seat = 1; seat <= world->setup.seat_count; seat++) {
        Player *player = &world->players[seat];
        int64_t rate =
            player->resources[RESOURCE_RELIC_GOLD] > 0 ? player->resources[RESOURCE_RELIC_GOLD] : GOLD_A_MINUTE;
        int64_t gold = world->caches.players[seat].relics * min_i64(rate, INT32_MAX) * TICK_MS / 60000;
        player->resources[RESOURCE_GOLD] += gold;
        player->relic_gold += gold;
    }
}
