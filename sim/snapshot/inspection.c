#include "sim/snapshot/inspection.h"

#include "sim/map/placement.h"
#include "sim/snapshot/ratings.h"
#include "sim/systems/bell.h"
#include "sim/systems/economy.h"
#include "sim/systems/gates.h"
#include "sim/systems/tasks.h"

#include <string.h>

enum {
    INTERFACE_MILITARY_BUILDING = 10 // the UnitType.interface_kind of the second page of buildings
};

static Ratings rate(const World *world, PlayerId maker, UnitTypeId id)
{
    const UnitType *type = player_type(world, maker, id);
    Ratings ratings = ratings_of_type(type);
    const UnitType *original = &world->rules->civs[world->setup.civ[maker]].units[type->shown_as];
    if (original->kind != UNIT_KIND_ABSENT) {
        const Ratings base = ratings_of_type(original);
        ratings.attack.bonus = ratings.attack.total - base.attack.total;
        ratings.melee_armour.bonus = ratings.melee_armour.total - base.melee_armour.total;
        ratings.pierce_armour.bonus = ratings.pierce_armour.total - base.pierce_armour.total;
        ratings.range.bonus = ratings.range.total - base.range.total;
    }
    return ratings;
}

static Offer unit_offer(const World *world, PlayerId player, UnitTypeId id)
{
    const UnitType *type = player_type(world, player, id);
    Offer offer = {.kind = OFFER_UNIT,
                   .subject = id,
                   .button = type->button,
                   .figure = figure_of(world, player, id),
                   .ratings = rate(world, player, id),
                   .time = economy_build_time(world, player, id)};
    if (type->kind == UNIT_KIND_BUILDING) {
        offer.kind =
            type->interface_kind == INTERFACE_MILITARY_BUILDING ? OFFER_MILITARY_BUILDING : OFFER_ECONOMIC_BUILDING;
    }
    const Price price = economy_unit_price(world, player, id);
    memcpy(offer.price, price.amounts, sizeof offer.price);
    return offer;
}

static Offer tech_offer(const World *world, PlayerId player, TechId id)
{
    const Tech *tech = &world->caches.players[player].rules.techs[id];
    Offer offer = {.kind = OFFER_TECH, .subject = id, .button = tech->button, .time = tech->time};
    const Price price = economy_tech_price(world, player, id);
    memcpy(offer.price, price.amounts, sizeof offer.price);
    return offer;
}

// Buildings name the builder as their maker, whom any worker of that task group can become.
static bool is_made_by(const World *world, PlayerId player, UnitTypeId maker, UnitTypeId train_at)
{
    const uint8_t group = player_type(world, player, maker)->task_group;
    return group != 0 ? player_type(world, player, train_at)->task_group == group
                      : economy_made_at(world, player, maker, train_at);
}

static void list_offers(const World *world, Row row, Inspection *out)
{
    const PlayerId player = world->units.owner[row];
    const UnitTypeId maker = world->units.type[row];
    const bool builds = unit_has(world, row, TRAIT_BUILDER);
    if (world->units.status[row] != STATUS_ACTIVE || (!builds && !unit_has(world, row, TRAIT_BUILDING))) {
        return;
    }
    for (UnitTypeId id = 0; id < (int32_t)world->rules->unit_count && out->offer_count < MAX_OFFERS; id++) {
        const UnitType *type = player_type(world, player, id);
        if (type->enabled && type->button != 0 && type->train_at != NO_ID &&
            (type->kind == UNIT_KIND_BUILDING) == builds && is_made_by(world, player, maker, type->train_at) &&
            economy_unit_available(world, player, id)) {
            out->offers[out->offer_count++] = unit_offer(world, player, id);
        }
    }
    for (TechId id = 0; !builds && id < (int32_t)world->rules->tech_count && out->offer_count < MAX_OFFERS; id++) {
        const UnitTypeId location = world->caches.players[player].rules.techs[id].location;
        if (location != NO_ID && economy_made_at(world, player, maker, location) &&
            economy_tech_available(world, player, id)) {
            out->offers[out->offer_count++] = tech_offer(world, player, id);
        }
    }
}

static void inspect_workshop(const World *world, PlayerId player, const Workshop *workshop, Inspection *out)
{
    out->queue_length = workshop->length;
    for (uint32_t i = 0; i < workshop->length; i++) {
        out->queue[i] = workshop->is_tech[i] ? tech_offer(world, player, workshop->subject[i])
                                             : unit_offer(world, player, workshop->subject[i]);
    }
    out->queue_progress = workshop->length > 0 ? economy_queue_progress(world, workshop) : 0;
    out->housed = workshop->housed;
    out->has_rally = workshop->has_rally;
    out->rally_at = workshop->rally_at;
    out->occupants = workshop->occupants;
    out->locked = workshop->locked;
    out->ringing = workshop->ringing;
}

static void list_stops(const World *world, Row row, Inspection *out)
{
    if (world->units.order[row] != ORDER_NONE) {
        out->stop_orders[0] = world->units.order[row];
        out->stops[out->stop_count++] = world->units.order_at[row];
    }
    for (uint32_t link = world->units.next_order[row]; link != 0 && out->stop_count < COUNT_OF(out->stops);
         link = world->orders.rows[link].next) {
        out->stop_orders[out->stop_count] = world->orders.rows[link].order.kind;
        out->stops[out->stop_count++] = world->orders.rows[link].order.at;
    }
}

static void inspect_plans(const World *world, Row row, Inspection *out)
{
    const Workshop *workshop = unit_workshop(world, row);
    if (workshop != NULL) {
        inspect_workshop(world, out->owner, workshop, out);
    }
    list_stops(world, row, out);
    list_offers(world, row, out);
    out->stance = world->units.stance[row];
    out->formation = world->units.formation[row];
    out->has_bell = bell_hangs_in(world, row);
    out->capacity = unit_type(world, row)->garrison_capacity;
    for (Resource stock = 0; unit_has(world, row, TRAIT_MARKET) && stock < RESOURCE_GOLD; stock++) {
        out->buy_price[stock] = economy_buy_price(world, out->owner, stock);
        out->sell_price[stock] = economy_sell_price(world, out->owner, stock);
    }
}

static int32_t whole_units(Milli amount)
{
    return amount > 0 ? (amount - 1) / MILLI_ONE + 1 : 0;
}

static void inspect_unit(const Viewpoint *view, Row row, Inspection *out)
{
    const World *world = view->world;
    const Units *units = &world->units;
    out->entity = units->id[row];
    out->figure = figure_of(world, units->maker[row], units->type[row]);
    out->owner = units->owner[row];
    out->status = units->status[row];
    out->ratings = rate(world, units->maker[row], units->type[row]);
    const ObjectMark mark = plot_mark(&world->plot, out->entity);
    out->name = mark.name;
    out->ratings.hp += mark.extra_hp;
    out->ratings.attack.total += mark.extra_attack;
    out->ratings.attack.bonus += mark.extra_attack;
    out->hp = viewpoint_sees(view, units->at[row]) ? whole_units(units->hp[row]) : out->ratings.hp;
    out->built = share_of(units->progress[row], PROGRESS_DONE);
    if (unit_has(world, row, TRAIT_WORKER | TRAIT_FARM | TRAIT_ANIMAL | TRAIT_TRADES)) {
        out->load = whole_units(units->load[row]);
        out->load_stock = stock_of(units->load_resource[row]);
    }
    if (out->owner != GAIA && (view->seat == GAIA || view->seat == out->owner)) {
        inspect_plans(world, row, out);
    }
}

static void inspect_thing(const Viewpoint *view, Entity entity, Inspection *out)
{
    const World *world = view->world;
    const Subject thing = subject_find(world, entity);
    if (thing.entity == NO_ENTITY) {
        return;
    }
    out->entity = entity;
    out->name = plot_mark(&world->plot, entity).name;
    out->figure = figure_of(world, GAIA, thing.type);
    const Storage *held = type_held_storage(player_type(world, GAIA, thing.type));
    if (held != NULL) {
        out->load = whole_units(viewpoint_sees(view, thing.at) ? thing.amount : held->amount);
        out->load_stock = stock_of(held->resource);
    }
}

void inspection_answer(const Viewpoint *view, const Focus *focus, Snapshot *snapshot)
{
    const World *world = view->world;
    snapshot->focus = *focus;
    snapshot->inspection = (Inspection){0};
    const Row row = world_row(world, focus->inspected);
    if (entity_is_thing(focus->inspected)) {
        inspect_thing(view, focus->inspected, &snapshot->inspection);
    } else if (row != NO_ROW && viewpoint_knows(view, row)) {
        inspect_unit(view, row, &snapshot->inspection);
    }
    const bool exists = view->seat != GAIA && focus->placing >= 0 && focus->placing < (int32_t)world->rules->unit_count;
    UnitTypeId type = (UnitTypeId)(exists ? gates_standing_form(world, view->seat, focus->placing) : NO_ID);
    if (type != NO_ID && focus->site_count > 0 && (player_stats(world, view->seat, type)->traits & TRAIT_GATE) != 0) {
        type = gates_turn(world, view->seat, type, focus->direction, focus->sites[0]);
    }
    snapshot->placing = type != NO_ID ? figure_of(world, view->seat, type) : (Figure){0};
    for (uint32_t i = 0; i < focus->site_count; i++) {
        const Point centre =
            type != NO_ID ? placement_snap(player_stats(world, view->seat, type), focus->sites[i]) : focus->sites[i];
        snapshot->verdicts[i] =
            (uint8_t)(type != NO_ID ? placement_check(world, view->seat, type, centre) : REFUSED_UNABLE);
    }
}
