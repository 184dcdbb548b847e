#include "sim/systems/resolve.h"

#include "core/prefetch.h"
#include "sim/systems/construction.h"
#include "sim/systems/damage.h"
#include "sim/systems/death.h"
#include "sim/systems/economy.h"
#include "sim/systems/garrison.h"
#include "sim/systems/gathering.h"
#include "sim/systems/missiles.h"
#include "sim/systems/monks.h"
#include "sim/systems/orders.h"
#include "sim/systems/production.h"
#include "sim/systems/relics.h"
#include "sim/systems/trade.h"
#include "sim/systems/unit_change.h"

enum {
    KIND_SHIFT = 24, // an intent's key is its actor, its kind and its index
    INDEX_MASK = (1 << KIND_SHIFT) - 1
};

static void heal(World *world, Row patient, Milli amount)
{
    Milli *hp = &world->units.hp[patient];
    if (*hp > 0 && amount > 0) {
        *hp = (Milli)min_i64((int64_t)*hp + amount, unit_full_hp(world, patient));
    }
}

static void convert(World *world, Row monk, Row target)
{
    const Units *units = &world->units;
    Subject subject = subject_of_row(world, target);
    if (units->hp[target] == 0 || units->status[target] == STATUS_INSIDE ||
        !tasks_allow(world, monk, ORDER_CONVERT, &subject)) {
        return;
    }
    if (world->players[subject.owner].resources[RESOURCE_HERESY] > 0) {
        death_mark(world, target);
    } else {
        Player *player = &world->players[units->owner[monk]];
        player->conversions++;
        player->value_destroyed += price_total(economy_unit_price(world, units->maker[target], units->type[target]));
        unit_change_owner(world, target, units->owner[monk]);
    }
}

static void finish_order(World *world, Row row)
{
    const Units *units = &world->units;
    if (units->order[row] == ORDER_PATROL && units->next_order[row] == 0) {
        orders_switch(world, row, order_on(ORDER_PATROL, NO_ENTITY, units->post[row]));
    } else {
        orders_next(world, row);
    }
}

static void apply_to_unit(World *world, Row actor, Row target, const Intent *intent)
{
    switch (intent->kind) {
    case INTENT_BLOW:
        damage_strike(world, actor, target);
        break;
    case INTENT_HAND_OVER:
        relics_hand_over(world, actor, target);
        break;
    case INTENT_BUILD:
        construction_build(world, actor, target);
        break;
    case INTENT_REPAIR:
        construction_repair(world, actor, target);
        break;
    case INTENT_HEAL:
        heal(world, target, intent->amount);
        break;
    case INTENT_CONVERT:
        convert(world, actor, target);
        break;
    case INTENT_ENTER:
        garrison_enter(world, actor, target);
        break;
    default:
        CHECK(false);
    }
}

static void apply(World *world, const Intent *intent)
{
    Row actor = world_row(world, intent->actor);
    Row target = world_row(world, intent->target);
    switch (intent->kind) {
    case INTENT_TAKE:
        gathering_take(world, actor, intent->target);
        break;
    case INTENT_SHOT:
        if (target != NO_ROW || world->units.order[actor] == ORDER_ATTACK_GROUND) {
            missiles_launch(world, actor, target);
        }
        break;
    case INTENT_LOAD_CARGO:
        trade_price_cargo(world, actor, target);
        break;
    case INTENT_DELIVER:
        if (world->units.order[actor] == ORDER_TRADE) {
            trade_price_cargo(world, actor, target);
        }
        gathering_bank(world, actor);
        break;
    case INTENT_UNLOAD:
        if (garrison_eject(world, actor, false) == 0) {
            unit_emit(world, actor, EVENT_UNREACHABLE, ORDER_UNLOAD, 0);
        }
        orders_next(world, actor);
        break;
    case INTENT_DECAY: {
        Subject carcass = subject_of_row(world, actor);
        gathering_deplete(world, &carcass, intent->amount);
        break;
    }
    case INTENT_DEFECT:
        unit_change_owner(world, actor, (PlayerId)intent->amount);
        break;
    case INTENT_TRANSFORM:
        unit_change_type(world, actor, unit_type(world, actor)->transform_unit);
        break;
    case INTENT_SWITCH:
        orders_switch(world, actor, order_on((OrderKind)intent->amount, intent->target, world->units.at[actor]));
        break;
    case INTENT_FINISH:
        finish_order(world, actor);
        break;
    case INTENT_GIVE_UP:
        unit_emit(world, actor, EVENT_UNREACHABLE, world->units.order[actor], 0);
        orders_next(world, actor);
        break;
    default:
        if (target != NO_ROW) {
            apply_to_unit(world, actor, target, intent);
        }
    }
}

static void sort_intents(Workspace *workspace)
{
    workspace->intents.count = workspace->keys.count = 0;
    for (uint32_t i = 0; i < workspace->lane_count; i++) {
        Lane *lane = &workspace->lanes[i];
        for (uint32_t k = 0; k < lane->intents.count; k++) {
            Intent intent = lane->intents.items[k];
            LIST_PUSH(&workspace->keys,
                      (uint64_t)intent.actor << 32U | (uint32_t)intent.kind << KIND_SHIFT | workspace->intents.count);
            LIST_PUSH(&workspace->intents, intent);
        }
        lane->intents.count = 0;
    }
    sort_keys(&workspace->keys, &workspace->spare_keys);
}

// This phase is serial, and what it touches was last in other cores' caches, so it asks for all of that at once.
static void prefetch_parties(const World *world, const Intent *intent)
{
    const Units *units = &world->units;
    Row actor = world_row(world, intent->actor);
    Row target = world_row(world, intent->target);
    Row row = target != NO_ROW ? target : actor;
    const void *const wanted[] = {&units->at[actor],     &units->type[actor],   &units->load[actor], &units->hp[row],
                                  &units->hit_by[row],   &units->hit_tick[row], &units->target[row], &units->at[row],
                                  &units->incoming[row], &units->type[row]};
    for (size_t i = 0; i < COUNT_OF(wanted); i++) {
        prefetch(wanted[i]);
    }
}

void resolve_all(World *world)
{
    Workspace *workspace = world->workspace;
    workspace->alerted = 0;
    sort_intents(workspace);
    for (uint32_t i = 0; i < workspace->intents.count; i++) {
        prefetch_parties(world, &workspace->intents.items[i]);
    }
    for (uint32_t i = 0; i < workspace->keys.count; i++) {
        apply(world, &workspace->intents.items[workspace->keys.items[i] & INDEX_MASK]);
    }
    missiles_land(world);
    death_reap(world);
    production_advance(world);
    relics_yield_gold(world);
}
