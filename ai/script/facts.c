#include "ai/script/facts.h"

#include "ai/executor/army.h"
#include "ai/executor/queries.h"
#include "ai/script/names.h"
#include "sim/systems/economy.h"

static int64_t seconds(Tick ticks)
{
    return tick_ms(ticks) / 1000;
}

static int64_t about_match(const Thought *thought, Keyword keyword, const int32_t *arguments)
{
    const MatchSetup *setup = &thought->world->setup;
    switch (keyword) {
    case FACT_TRUE:
        return 1;
    case FACT_GAME_TIME:
        return seconds(thought->world->tick);
    case FACT_DEATH_MATCH_GAME:
        return setup->mode == MODE_DEATH_MATCH;
    case FACT_REGICIDE_GAME:
        return setup->mode == MODE_REGICIDE;
    case FACT_GAME_TYPE:
        return terms_game_type(&thought->terms);
    case FACT_DIFFICULTY:
        return setup->difficulty[thought->seat];
    case FACT_MAP_SIZE:
        return terms_map_size(&thought->terms) == arguments[0];
    case FACT_MAP_TYPE:
        return thought->terms.map_type == arguments[0];
    case FACT_STARTING_AGE:
        return setup->age[thought->seat];
    case FACT_STARTING_RESOURCES:
        return terms_starting_resources(&thought->terms);
    case FACT_VICTORY_CONDITION:
        return terms_victory(&thought->terms) == arguments[0];
    case FACT_POPULATION_CAP:
        return setup->population_limit;
    case FACT_CIV_SELECTED:
        return setup->civ[thought->seat] == arguments[0];
    default: // false, cheats-enabled, and hold-koh-ruin, whose mode there is not
        return 0;
    }
}

// An acknowledgement reaches the world in the next tick, but the rules after it must not see the event again.
static bool event_is_raised(const Thought *thought, int32_t number)
{
    const Plot *plot = &thought->world->plot;
    bool raised = plot->head.table.count > 0 && signals_hold(&plot->head.rows->events[thought->seat], number);
    for (uint32_t i = 0; raised && i < thought->commands->commands.count; i++) {
        const Command *command = &thought->commands->commands.items[i];
        raised = command->kind != COMMAND_SIGNAL || command->amount == 0 || command->subject != number;
    }
    return raised;
}

static int64_t about_memory(const Thought *thought, Keyword keyword, const int32_t *arguments, PlayerId player)
{
    const Mind *mind = thought->mind;
    switch (keyword) {
    case FACT_GOAL:
        return mind->goals[arguments[0]] == arguments[1];
    case FACT_SHARED_GOAL:
        return (uint32_t)arguments[0] < SHARED_GOAL_LIMIT &&
               thought->state->common.rows->shared_goals[arguments[0]] == arguments[1];
    case FACT_DOCTRINE:
        return mind->doctrine == arguments[0];
    case FACT_STRATEGIC_NUMBER:
        return mind->numbers[arguments[0]];
    case FACT_RANDOM_NUMBER:
        return mind->random_number;
    case FACT_TIMER_TRIGGERED:
        return thought->world->tick >= mind->timers[arguments[0]];
    case FACT_EVENT_DETECTED:
        return event_is_raised(thought, arguments[1]);
    default: // taunt-detected
        return (uint32_t)arguments[1] < TAUNT_LIMIT && (mind->taunts[arguments[1]] & player_bit(player)) != 0;
    }
}

static const Tally *exact_tally(Thought *thought, PlayerId player)
{
    return player == thought->seat ? &thought->census.have : intelligence_exact(thought, player);
}

// The facts that are asked both of the seat itself and of other players.
static int64_t about_standing(Thought *thought, Keyword keyword, PlayerId player)
{
    const World *world = thought->world;
    const PlayerCache *cache = &world->caches.players[player];
    switch (keyword) {
    case FACT_CURRENT_AGE:
    case FACT_PLAYERS_CURRENT_AGE:
        return economy_age(world, player);
    case FACT_CURRENT_AGE_TIME:
    case FACT_PLAYERS_CURRENT_AGE_TIME:
        return seconds(world->tick - world->players[player].age_tick[economy_age(world, player)]);
    case FACT_CURRENT_SCORE:
    case FACT_PLAYERS_SCORE:
        return intelligence_score(thought, player);
    case FACT_CIVILIAN_POPULATION:
    case FACT_PLAYERS_CIVILIAN_POPULATION:
        return exact_tally(thought, player)->civilians;
    case FACT_MILITARY_POPULATION:
    case FACT_PLAYERS_MILITARY_POPULATION:
        return exact_tally(thought, player)->soldiers;
    case FACT_HOUSING_HEADROOM:
        return max_i32(0, economy_population_cap(world, player) - cache->population - cache->reserved);
    case FACT_POPULATION_HEADROOM:
        return max_i32(0, (int32_t)world->setup.population_limit - economy_housing(world, player));
    default: // population, players-population
        return cache->population;
    }
}

static int64_t about_economy(Thought *thought, Keyword keyword, Resource stock)
{
    switch (keyword) {
    case FACT_FOOD_AMOUNT:
        return thought->stocks[RESOURCE_FOOD];
    case FACT_WOOD_AMOUNT:
        return thought->stocks[RESOURCE_WOOD];
    case FACT_GOLD_AMOUNT:
        return thought->stocks[RESOURCE_GOLD];
    case FACT_STONE_AMOUNT:
        return thought->stocks[RESOURCE_STONE];
    case FACT_ESCROW_AMOUNT:
        return thought->mind->escrow[stock] / MILLI_ONE;
    case FACT_IDLE_FARM_COUNT:
        return thought->census.idle_farms;
    case FACT_RESOURCE_FOUND:
        return bit_test(&thought->mind->found, stock);
    case FACT_DROPSITE_MIN_DISTANCE:
        return supplies_least_distance(thought, stock);
    case FACT_SHEEP_AND_FORAGE_TOO_FAR:
        return !supplies_easy_food(thought);
    case FACT_COMMODITY_BUYING_PRICE:
        return stock != RESOURCE_GOLD ? economy_buy_price(thought->world, thought->seat, stock) : 0;
    case FACT_COMMODITY_SELLING_PRICE:
        return stock != RESOURCE_GOLD ? economy_sell_price(thought->world, thought->seat, stock) : 0;
    default: // can-buy-commodity, can-sell-commodity
        return ledger_can_trade(thought, stock, keyword == FACT_CAN_BUY_COMMODITY);
    }
}

static int64_t about_own(const Thought *thought, Keyword keyword, int32_t subject)
{
    const Census *census = &thought->census;
    const Rules *rules = thought->world->rules;
    switch (keyword) {
    case FACT_UNIT_COUNT:
        return census->have.units;
    case FACT_UNIT_COUNT_TOTAL:
        return census->have.units + census->coming.units;
    case FACT_BUILDING_COUNT:
        return census->have.buildings;
    case FACT_BUILDING_COUNT_TOTAL:
        return census->have.buildings + census->coming.buildings;
    case FACT_UNIT_TYPE_COUNT:
    case FACT_BUILDING_TYPE_COUNT:
        return tally_count(&census->have, rules, subject);
    case FACT_SOLDIER_COUNT:
        return census->soldiers.count;
    case FACT_ATTACK_SOLDIER_COUNT:
        return army_attacker_count(thought);
    case FACT_DEFEND_SOLDIER_COUNT:
        return census->soldiers.count - army_attacker_count(thought);
    case FACT_WARBOAT_COUNT:
        return query_warboat_count(thought);
    case FACT_ATTACK_WARBOAT_COUNT:
        return query_attack_warboat_count(thought);
    case FACT_DEFEND_WARBOAT_COUNT:
        return query_warboat_count(thought) - query_attack_warboat_count(thought);
    default: // unit-type-count-total, building-type-count-total
        return tally_count(&census->have, rules, subject) + tally_count(&census->coming, rules, subject);
    }
}

static bool about_making(Thought *thought, Keyword keyword, int32_t subject)
{
    UnitTypeId type = ledger_type(thought, subject);
    if (type == NO_ID) {
        return false;
    }
    switch (keyword) {
    case FACT_UNIT_AVAILABLE:
    case FACT_BUILDING_AVAILABLE:
        return ledger_available(thought, type);
    case FACT_CAN_AFFORD_UNIT:
    case FACT_CAN_AFFORD_BUILDING:
        return ledger_affords(thought, economy_unit_price(thought->world, thought->seat, type), FUNDS_FREE);
    case FACT_CAN_TRAIN:
    case FACT_CAN_TRAIN_WITH_ESCROW:
        return ledger_trainer(thought, type, keyword == FACT_CAN_TRAIN ? FUNDS_FREE : FUNDS_ALL) != NULL;
    default: // can-build, can-build-with-escrow
        return ledger_can_build(thought, type, keyword == FACT_CAN_BUILD ? FUNDS_FREE : FUNDS_ALL);
    }
}

static bool about_research(Thought *thought, Keyword keyword, int32_t subject)
{
    const World *world = thought->world;
    if ((uint32_t)subject >= world->rules->tech_count) {
        return false;
    }
    TechId tech = (TechId)subject;
    switch (keyword) {
    case FACT_RESEARCH_COMPLETED:
        return world->research.rows[tech].status[thought->seat] == TECH_DONE;
    case FACT_RESEARCH_AVAILABLE:
        return ledger_tech_available(thought, tech);
    case FACT_CAN_AFFORD_RESEARCH:
        return ledger_tech_available(thought, tech) &&
               ledger_affords(thought, economy_tech_price(world, thought->seat, tech), FUNDS_FREE);
    default: // can-research, can-research-with-escrow
        return ledger_researcher(thought, tech, keyword == FACT_CAN_RESEARCH ? FUNDS_FREE : FUNDS_ALL) != NULL;
    }
}

static int64_t about_walls(Thought *thought, Keyword keyword, int32_t perimeter, int32_t wall)
{
    switch (keyword) {
    case FACT_CAN_BUILD_WALL:
    case FACT_CAN_BUILD_WALL_WITH_ESCROW:
        return query_can_build_wall(thought, perimeter, wall, keyword == FACT_CAN_BUILD_WALL ? FUNDS_FREE : FUNDS_ALL);
    case FACT_CAN_AFFORD_COMPLETE_WALL:
        return query_can_afford_complete_wall(thought, perimeter, wall);
    case FACT_CAN_BUILD_GATE:
    case FACT_CAN_BUILD_GATE_WITH_ESCROW:
        return query_can_build_gate(thought, perimeter, keyword == FACT_CAN_BUILD_GATE ? FUNDS_FREE : FUNDS_ALL);
    case FACT_GATE_COUNT:
        return query_gate_count(thought, perimeter);
    case FACT_WALL_COMPLETED_PERCENTAGE:
        return query_wall_completed_percent(thought, perimeter);
    default: // wall-invisible-percentage
        return query_wall_invisible_percent(thought, perimeter);
    }
}

// Whether there are relics, and the player and its friends have them all in their monasteries.
static bool holds_every_relic(const World *world, PlayerId holder)
{
    PlayerMask friends = player_friends(world, holder);
    int32_t held = 0;
    int32_t all = 0;
    for (PlayerId player = GAIA; player <= world->setup.seat_count; player++) {
        all += world->caches.players[player].relics;
        held += (friends & player_bit(player)) != 0 ? world->caches.players[player].relics : 0;
    }
    return held > 0 && held == all;
}

static bool enemy_holds_every_relic(const Thought *thought)
{
    bool holds = false;
    for (PlayerId player = 1; player <= thought->world->setup.seat_count; player++) {
        holds |= thought_is_enemy(thought, player) && holds_every_relic(thought->world, player);
    }
    return holds;
}

static bool is_in_town(const Thought *thought, Point at)
{
    return span(at, thought->mind->home) <= TILES(thought_town_radius(thought));
}

static bool about_war(Thought *thought, Keyword keyword)
{
    switch (keyword) {
    case FACT_TOWN_UNDER_ATTACK:
        return thought->census.alarmed && is_in_town(thought, thought->census.alarm);
    case FACT_ENEMY_BUILDINGS_IN_TOWN: {
        const KnownBuilding *closest = intelligence_closest_building(thought, thought->mind->home);
        return closest != NULL && is_in_town(thought, closest->at);
    }
    case FACT_HOLD_RELICS:
        return holds_every_relic(thought->world, thought->seat);
    case FACT_ENEMY_CAPTURED_RELICS:
        return enemy_holds_every_relic(thought);
    default: // can-spy, can-spy-with-escrow
        return query_can_spy(thought, keyword == FACT_CAN_SPY ? FUNDS_FREE : FUNDS_ALL);
    }
}

static int32_t stance(const World *world, PlayerId player, PlayerId towards)
{
    static const int32_t STANCES[REGARD_COUNT] = {SCRIPT_STANCE_ALLY, SCRIPT_STANCE_NEUTRAL, SCRIPT_STANCE_ENEMY};
    return STANCES[player_regard(world, player, towards)];
}

static int64_t about_player(Thought *thought, Keyword keyword, int32_t argument, PlayerId player)
{
    const World *world = thought->world;
    switch (keyword) {
    case FACT_PLAYER_NUMBER:
        return player == thought->seat;
    case FACT_PLAYER_VALID:
        return player != GAIA;
    case FACT_PLAYER_IN_GAME:
        return player != GAIA && !world->players[player].defeated;
    case FACT_PLAYER_RESIGNED:
        return world->players[player].resigned;
    case FACT_PLAYERS_TRIBUTE:
        return world->players[thought->seat].tribute_from[player][argument];
    case FACT_PLAYERS_TRIBUTE_MEMORY:
        return world->players[thought->seat].tribute_from[player][argument] -
               max_i64(thought->mind->tribute_forgotten[player][argument], 0);
    case FACT_PLAYER_HUMAN:
        return player != GAIA && !world->players[player].computer;
    case FACT_PLAYER_COMPUTER:
        return world->players[player].computer;
    case FACT_PLAYERS_CIV:
        return world->setup.civ[player] == argument;
    case FACT_PLAYERS_STANCE:
        return stance(world, player, thought->seat) == argument;
    case FACT_STANCE_TOWARD:
        return stance(world, thought->seat, player) == argument;
    default:
        return about_standing(thought, keyword, player);
    }
}

static int64_t about_counts(Thought *thought, Keyword keyword, int32_t subject, PlayerId player)
{
    bool exact = keyword >= FACT_CC_PLAYERS_UNIT_COUNT || players_allied(thought->world, thought->seat, player);
    const Tally *tally = exact ? intelligence_exact(thought, player) : &thought->intelligence.seen[player];
    switch (keyword) {
    case FACT_PLAYERS_UNIT_COUNT:
    case FACT_CC_PLAYERS_UNIT_COUNT:
        return tally->units;
    case FACT_PLAYERS_BUILDING_COUNT:
    case FACT_CC_PLAYERS_BUILDING_COUNT:
        return tally->buildings;
    default:
        return tally_count(tally, thought->world->rules, subject);
    }
}

int64_t fact_measure(Thought *thought, const Node *fact, PlayerId player)
{
    Keyword keyword = fact->keyword;
    const int32_t *arguments = fact->arguments;
    switch (KEYWORDS[keyword].topic) {
    case TOPIC_MATCH:
        return about_match(thought, keyword, arguments);
    case TOPIC_MEMORY:
        return about_memory(thought, keyword, arguments, player);
    case TOPIC_STANDING:
        return about_standing(thought, keyword, player);
    case TOPIC_ECONOMY:
        return about_economy(thought, keyword, (Resource)arguments[0]);
    case TOPIC_OWN:
        return about_own(thought, keyword, arguments[0]);
    case TOPIC_MAKING:
        return about_making(thought, keyword, arguments[0]);
    case TOPIC_RESEARCH:
        return about_research(thought, keyword, arguments[0]);
    case TOPIC_WALLS:
        return about_walls(thought, keyword, arguments[0], arguments[1]);
    case TOPIC_WAR:
        return about_war(thought, keyword);
    case TOPIC_PLAYERS:
        return about_player(thought, keyword, arguments[1], player);
    case TOPIC_COUNTS:
        return about_counts(thought, keyword, arguments[1], player);
    default:
        return 0;
    }
}
