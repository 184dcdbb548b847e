#include "ai/executor/ledger.h"

#include "ai/script/names.h"

enum {
    LOT = 100,
    MOST_CONJURED = 100000
};

void ledger_open(Thought *thought)
{
    Mind *mind = thought->mind;
    const Player *player = &thought->world->players[thought->seat];
    for (uint32_t stock = 0; stock < STOCK_COUNT; stock++) {
        int64_t share = (player->gathered[stock] - mind->income[stock]) / 100 * mind->escrow_percent[stock];
        mind->escrow[stock] = max_i64(0, min_i64(mind->escrow[stock] + share, player->resources[stock]));
        mind->income[stock] = player->gathered[stock];
        thought->stocks[stock] = economy_stock(thought->world, thought->seat, (Resource)stock);
        thought->traded[stock] = false;
    }
}

bool ledger_affords(const Thought *thought, Price price, Funds funds)
{
    for (uint32_t stock = 0; stock < STOCK_COUNT; stock++) {
        int64_t reserved = funds == FUNDS_FREE ? thought->mind->escrow[stock] / MILLI_ONE : 0;
        if (price.amounts[stock] > 0 && price.amounts[stock] > thought->stocks[stock] - reserved) {
            return false;
        }
    }
    return true;
}

void ledger_pay(Thought *thought, Price price)
{
    for (uint32_t stock = 0; stock < STOCK_COUNT; stock++) {
        thought->stocks[stock] -= price.amounts[stock];
    }
}

UnitTypeId ledger_type(const Thought *thought, int32_t subject)
{
    const World *world = thought->world;
    const Line *line = subject < 0 ? line_find(subject) : NULL;
    subject = line != NULL ? line->members[0] : subject;
    if ((uint32_t)subject >= world->rules->unit_count) {
        return NO_ID;
    }
    line = player_type(world, thought->seat, (UnitTypeId)subject)->enabled ? NULL : line_of(subject);
    bool upgraded = line != NULL && (uint32_t)line->members[0] < world->rules->unit_count &&
                    player_type(world, thought->seat, line->members[0])->shown_as == subject;
    return (UnitTypeId)(upgraded ? line->members[0] : subject);
}

bool ledger_available(const Thought *thought, UnitTypeId type)
{
    return economy_unit_available(thought->world, thought->seat, type);
}

bool ledger_tech_available(const Thought *thought, TechId tech)
{
    for (uint32_t i = 0; i < thought->researching.count; i++) {
        if (thought->researching.items[i] == tech) {
            return false;
        }
    }
    return economy_tech_available(thought->world, thought->seat, tech);
}

static bool can_order(const Thought *thought, UnitTypeId type, Funds funds, bool building)
{
    return ((player_stats(thought->world, thought->seat, type)->traits & TRAIT_BUILDING) != 0) == building &&
           ledger_available(thought, type) &&
           ledger_affords(thought, economy_unit_price(thought->world, thought->seat, type), funds);
}

bool ledger_can_build(const Thought *thought, UnitTypeId type, Funds funds)
{
    return can_order(thought, type, funds, true);
}

static Building *idle_building(Thought *thought, UnitTypeId location)
{
    const World *world = thought->world;
    for (uint32_t i = 0; i < thought->census.buildings.count; i++) {
        Building *building = &thought->census.buildings.items[i];
        if (building->finished && !building->busy && building->form != HOUSE_ID && building->form != FARM_ID &&
            economy_made_at(world, thought->seat, world->units.type[building->row], location)) {
            return building;
        }
    }
    return NULL;
}

Building *ledger_trainer(Thought *thought, UnitTypeId type, Funds funds)
{
    int32_t population = player_stats(thought->world, thought->seat, type)->population;
    bool possible = (population == 0 || population <= thought->census.room) && can_order(thought, type, funds, false);
    return possible ? idle_building(thought, player_type(thought->world, thought->seat, type)->train_at) : NULL;
}

Building *ledger_researcher(Thought *thought, TechId tech, Funds funds)
{
    const World *world = thought->world;
    bool possible = ledger_tech_available(thought, tech) &&
                    ledger_affords(thought, economy_tech_price(world, thought->seat, tech), funds);
    return possible ? idle_building(thought, world->caches.players[thought->seat].rules.techs[tech].location) : NULL;
}

void ledger_train(Thought *thought, UnitTypeId type)
{
    const World *world = thought->world;
    Building *trainer = type != NO_ID ? ledger_trainer(thought, type, FUNDS_FREE) : NULL;
    if (trainer != NULL) {
        trainer->busy = true;
        ledger_pay(thought, economy_unit_price(world, thought->seat, type));
        tally_add(&thought->census.coming, world, thought->seat, type, 1);
        thought->census.room -= player_stats(world, thought->seat, type)->population;
        thought_command_one(thought, trainer->entity, (Command){.kind = COMMAND_TRAIN, .subject = type});
    }
}

void ledger_research(Thought *thought, int32_t subject)
{
    TechId tech = (TechId)subject;
    bool exists = (uint32_t)subject < thought->world->rules->tech_count;
    Building *researcher = exists ? ledger_researcher(thought, tech, FUNDS_FREE) : NULL;
    if (researcher != NULL) {
        researcher->busy = true;
        ledger_pay(thought, economy_tech_price(thought->world, thought->seat, tech));
        LIST_PUSH(&thought->researching, tech);
        thought_command_one(thought, researcher->entity, (Command){.kind = COMMAND_RESEARCH, .subject = tech});
    }
}

TechId ledger_treason(const Thought *thought)
{
    const World *world = thought->world;
    for (uint32_t tech = 0; world->setup.mode == MODE_REGICIDE && tech < world->rules->tech_count; tech++) {
        if (economy_tech_is_treason(world, (TechId)tech)) {
            return (TechId)tech;
        }
    }
    return NO_ID;
}

// What the trade brings in is a negative amount.
static Price trade_price(const Thought *thought, Resource stock, bool buying)
{
    Price price = {{0}};
    price.amounts[stock] = buying ? -LOT : LOT;
    price.amounts[RESOURCE_GOLD] = buying ? economy_buy_price(thought->world, thought->seat, stock)
                                          : -economy_sell_price(thought->world, thought->seat, stock);
    return price;
}

bool ledger_can_trade(const Thought *thought, Resource stock, bool buying)
{
    return thought->census.has_market && stock != RESOURCE_GOLD && !thought->traded[stock] &&
           ledger_affords(thought, trade_price(thought, stock, buying), FUNDS_FREE);
}

void ledger_trade(Thought *thought, Resource stock, bool buying)
{
    if (ledger_can_trade(thought, stock, buying)) {
        ledger_pay(thought, trade_price(thought, stock, buying));
        thought->traded[stock] = true;
        Command command = {.kind = buying ? COMMAND_BUY : COMMAND_SELL, .subject = (int32_t)stock};
        thought_command_one(thought, NO_ENTITY, command);
    }
}

void ledger_tribute(Thought *thought, PlayerId receiver, Resource stock, int32_t amount)
{
    const World *world = thought->world;
    int64_t fee = world->players[thought->seat].resources[RESOURCE_TRIBUTE_FEE];
    int64_t unit_cost = MILLI_ONE + min_i64(max_i64(fee, 0), INT16_MAX);
    int64_t spare = thought->stocks[stock] - thought->mind->escrow[stock] / MILLI_ONE;
    amount = (int32_t)min_i64(amount, min_i64(spare, INT32_MAX) * MILLI_ONE / unit_cost);
    if (amount > 0 && thought->census.has_market &&
        (world->setup.free_diplomacy || players_allied(world, thought->seat, receiver))) {
        thought->stocks[stock] -= (amount * unit_cost + MILLI_ONE - 1) / MILLI_ONE;
        Command command = {.kind = COMMAND_TRIBUTE, .other = receiver, .subject = (int32_t)stock, .amount = amount};
        thought_command_one(thought, NO_ENTITY, command);
    }
}

static bool is_named(const World *world, Row row, int32_t subject)
{
    int32_t form = census_form(world, world->units.maker[row], world->units.type[row]);
    int32_t unit_class = unit_stats(world, row)->unit_class;
    if (subject < 0) {
        return line_find(subject) != NULL && line_of(form) == line_find(subject);
    }
    return subject == form || subject == FIRST_CLASS_ID + unit_class ||
           (subject == VILLAGER_ID && unit_class == CLASS_VILLAGER);
}

void ledger_delete(Thought *thought, int32_t subject)
{
    const World *world = thought->world;
    const Census *census = &thought->census;
    if (tally_count(&census->have, world->rules, subject) + tally_count(&census->coming, world->rules, subject) == 0) {
        return;
    }
    for (uint32_t i = 0; i < census->rows.count; i++) {
        Row row = census->rows.items[i];
        if (world->units.owner[row] == thought->seat && world->units.status[row] != STATUS_CARCASS &&
            is_named(world, row, subject)) {
            thought_command_one(thought, world->units.id[row], (Command){.kind = COMMAND_DELETE});
            return;
        }
    }
}

void ledger_conjure(Thought *thought, Resource stock, int32_t amount)
{
    amount = (int32_t)max_i64(clamp_i32(amount, -MOST_CONJURED, MOST_CONJURED), -thought->stocks[stock]);
    thought->stocks[stock] += amount;
    Command command = {.kind = COMMAND_ADD_RESOURCE, .subject = (int32_t)stock, .amount = amount};
    thought_command_one(thought, NO_ENTITY, command);
}
