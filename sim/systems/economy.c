#include "sim/systems/economy.h"
#include "sim/systems/gates.h"

enum {
    MAX_SPIED_VILLAGERS = 150,
    TREASON_GOLD = 400,
    TOWN_CENTER_FOUNDATION = 621
};

static Price price_of(const Cost *costs)
{
    Price price = {{0}};
    for (uint32_t i = 0; i < MAX_COSTS; i++) {
        if (costs[i].paid && costs[i].resource >= 0 && costs[i].resource < STOCK_COUNT) {
            price.amounts[costs[i].resource] += clamp_i32(costs[i].amount, 0, INT16_MAX);
        }
    }
    return price;
}

// A town centre's price, time and age are those of the foundation that is placed to get it.
static const UnitType *type_as_ordered(const World *world, PlayerId player, UnitTypeId type)
{
    const UnitType *rules = player_type(world, player, type);
    return rules->head_unit != NO_ID ? player_type(world, player, rules->head_unit) : rules;
}

Price economy_unit_price(const World *world, PlayerId player, UnitTypeId type)
{
    return price_of(type_as_ordered(world, player, type)->costs);
}

static bool is_spies(const Rules *rules, TechId tech)
{
    EffectId id = rules->techs[tech].effect;
    if (id == NO_ID || rules->effects[id].command_count == 0) {
        return false;
    }
    const EffectCommand *first = &rules->effect_commands[rules->effects[id].first_command];
    return first->type == EFFECT_CHANGE_RESOURCE && first->a == RESOURCE_SPIES;
}

bool economy_tech_is_treason(const World *world, TechId tech)
{
    return world->setup.mode == MODE_REGICIDE && is_spies(world->rules, tech);
}

static int32_t foreign_villagers(const World *world, PlayerId player)
{
    int32_t count = 0;
    for (PlayerId seat = 1; seat <= world->setup.seat_count; seat++) {
        count += players_allied(world, player, seat) ? 0 : world->caches.players[seat].villagers;
    }
    return count;
}

Price economy_tech_price(const World *world, PlayerId player, TechId tech)
{
    Price price = price_of(world->caches.players[player].rules.techs[tech].costs);
    if (economy_tech_is_treason(world, tech)) {
        return (Price){{[RESOURCE_GOLD] = TREASON_GOLD}};
    }
    if (is_spies(world->rules, tech)) {
        price.amounts[RESOURCE_GOLD] *= clamp_i32(foreign_villagers(world, player), 1, MAX_SPIED_VILLAGERS);
    }
    int64_t factor = min_i64(world->players[player].resources[RESOURCE_RESEARCH_COST], INT16_MAX);
    for (uint32_t i = 0; factor > 0 && i < STOCK_COUNT; i++) {
        price.amounts[i] = (int32_t)(price.amounts[i] * factor / MILLI_ONE);
    }
    return price;
}

Duration economy_build_time(const World *world, PlayerId player, UnitTypeId type)
{
    return type_as_ordered(world, player, type)->train_time;
}

Refusal economy_can_pay(const World *world, PlayerId player, Price price)
{
    for (uint32_t i = 0; i < STOCK_COUNT; i++) {
        if (economy_stock(world, player, (Resource)i) < price.amounts[i]) {
            return (Refusal)(REFUSED_FOOD + i);
        }
    }
    return ACCEPTED;
}

void economy_pay(World *world, PlayerId player, Price price)
{
    for (uint32_t i = 0; i < STOCK_COUNT; i++) {
        world->players[player].resources[i] -= (int64_t)price.amounts[i] * MILLI_ONE;
    }
}

void economy_refund(World *world, PlayerId player, Price price)
{
    for (uint32_t i = 0; i < STOCK_COUNT; i++) {
        world->players[player].resources[i] += (int64_t)price.amounts[i] * MILLI_ONE;
    }
}

int32_t economy_age(const World *world, PlayerId player)
{
    return clamp_i32(saturate_i32(economy_stock(world, player, RESOURCE_AGE)), 0, AGE_COUNT - 1);
}

int32_t economy_housing(const World *world, PlayerId player)
{
    const int64_t granted = max_i64(economy_stock(world, player, RESOURCE_POPULATION_ROOM), 0);
    return saturate_i32(world->caches.players[player].housing + granted);
}

int32_t economy_population_cap(const World *world, PlayerId player)
{
    int64_t limit = world->setup.population_limit + economy_stock(world, player, RESOURCE_EXTRA_POPULATION);
    return (int32_t)min_i64(max_i64(limit, 0), economy_housing(world, player));
}

static bool is_town_center(const World *world, PlayerId player, UnitTypeId type)
{
    return type == TOWN_CENTER_FOUNDATION || player_type(world, player, type)->head_unit == TOWN_CENTER_FOUNDATION;
}

static bool lacks_town_center(const World *world, PlayerId player)
{
    const EntityList *buildings = &world->caches.players[player].buildings;
    for (uint32_t i = 0; i < buildings->count; i++) {
        if (is_town_center(world, player, world->units.type[world_row(world, buildings->items[i])])) {
            return false;
        }
    }
    return true;
}

bool economy_unit_available(const World *world, PlayerId player, UnitTypeId type)
{
    if (type < 0 || type >= (int32_t)world->rules->unit_count) {
        return false;
    }
    const UnitType *rules = type_as_ordered(world, player, type);
    const UnitStats *stats = player_stats(world, player, type);
    bool post = stats->unit_class == CLASS_GATE && gates_standing_form(world, player, type) == NO_ID;
    const bool enabled = rules->enabled || (is_town_center(world, player, type) && lacks_town_center(world, player));
    return enabled && rules->train_at != NO_ID && (stats->traits & (TRAIT_THING | TRAIT_RELIC)) == 0 && !post;
}

bool economy_tech_open(const World *world, PlayerId player, TechId tech)
{
    const Tech *rules = &world->caches.players[player].rules.techs[tech];
    if (!rules->exists || !rules->enabled || world->research.rows[tech].status[player] != TECH_NOT_STARTED) {
        return false;
    }
    int32_t done = 0;
    for (uint32_t i = 0; i < MAX_TECH_REQUIREMENTS; i++) {
        done +=
            rules->requirements[i] != NO_ID && world->research.rows[rules->requirements[i]].status[player] == TECH_DONE;
    }
    return done >= rules->required_count;
}

bool economy_tech_available(const World *world, PlayerId player, TechId tech)
{
    return tech >= 0 && tech < (int32_t)world->rules->tech_count &&
           world->caches.players[player].rules.techs[tech].location != NO_ID &&
           economy_tech_open(world, player, tech) &&
           !(world->setup.mode == MODE_DEATH_MATCH && is_spies(world->rules, tech));
}

bool economy_made_at(const World *world, PlayerId player, UnitTypeId building, UnitTypeId location)
{
    // A scene may place a later age's type directly, which the slot of the location has become or will.
    return location != NO_ID && (building == location || building == player_type(world, player, location)->shown_as);
}

static int32_t price_with_fee(const World *world, PlayerId player, Resource resource, int32_t sign)
{
    int64_t fee = min_i64(max_i64(world->players[player].resources[RESOURCE_MARKET_FEE], 0), MILLI_ONE);
    return (int32_t)((world->market_prices[resource] * (MILLI_ONE + sign * fee) + MILLI_ONE - 1) / MILLI_ONE);
}

int32_t economy_buy_price(const World *world, PlayerId player, Resource resource)
{
    return price_with_fee(world, player, resource, 1);
}

int32_t economy_sell_price(const World *world, PlayerId player, Resource resource)
{
    return price_with_fee(world, player, resource, -1);
}

Milli economy_queue_progress(const World *world, const Workshop *workshop)
{
    if (workshop->length == 0) {
        return 0;
    }
    PlayerId owner = world->units.owner[world_row(world, workshop->building)];
    Duration time = workshop->is_tech[0] ? world->caches.players[owner].rules.techs[workshop->subject[0]].time
                                         : economy_build_time(world, owner, workshop->subject[0]);
    return time.ms > 0 ? (Milli)min_i64(max_i64(workshop->work_us, 0) / time.ms, MILLI_ONE) : MILLI_ONE;
}

Milli economy_farm_food(const World *world, PlayerId player, UnitTypeId farm)
{
    UnitTypeId builder = player_type(world, player, farm)->train_at;
    bool trap = builder != NO_ID && player_type(world, player, builder)->unit_class == CLASS_FISHING_SHIP;
    return max_i32(saturate_i32(world->players[player].resources[trap ? RESOURCE_FISH_TRAP_FOOD : RESOURCE_FARM_FOOD]),
                   0);
}

bool economy_has_market(const World *world, PlayerId player)
{
    const EntityList *buildings = &world->caches.players[player].buildings;
    for (uint32_t i = 0; i < buildings->count; i++) {
        Row row = world_row(world, buildings->items[i]);
        if (unit_has(world, row, TRAIT_MARKET) && world->units.status[row] == STATUS_ACTIVE) {
            return true;
        }
    }
    return false;
}
