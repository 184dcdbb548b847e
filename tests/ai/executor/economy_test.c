// Villagers, fishing ships, traders and monks at work.
#include "tests/ai/executor/trial.h"

#include "ai/executor/ledger.h"
#include "sim/systems/trade.h"

#define VILLAGE "size 48\nput 1 town-center 12 12\n"
#define COAST VILLAGE "terrain beach 21 0 21 47\nterrain water 22 0 47 47\n"
#define ALL_ON_FOOD SETTING(NUMBER("food-gatherer-percentage", 100))

static double gathered(const TestMatch *match, Resource stock)
{
    return (double)match->world->players[1].gathered[stock] / MILLI_ONE;
}

Test(gatherers, are_shared_by_the_percentages_and_follow_a_change)
{
    TestMatch *match = per_start(
        VILLAGE "put 1 villager 16 16 count=10\nput 0 forage-bush 6 10 to=6,14\n"
                "put 0 oak-tree 8 18 to=16,19\nput 0 gold-mine 18 10 to=18,12\n",
        SETTING(NUMBER("food-gatherer-percentage", 50) NUMBER("wood-gatherer-percentage", 30) NUMBER(
            "gold-gatherer-percentage", 20)) "(defrule (game-time > 10) => " NUMBER("food-gatherer-percentage", 0)
            NUMBER("wood-gatherer-percentage", 80) ")");
    scene_run(match, 3);
    const uint32_t *labour = trial_think(match)->census.labour;
    cr_expect(labour[RESOURCE_FOOD] == 5 && labour[RESOURCE_WOOD] == 3 && labour[RESOURCE_GOLD] == 2);
    scene_run(match, 70);
    labour = trial_think(match)->census.labour;
    cr_expect(labour[RESOURCE_FOOD] == 0 && labour[RESOURCE_WOOD] == 8 && labour[RESOURCE_GOLD] == 2);
}

Test(gatherers, leave_alone_what_lies_beyond_the_drop_distance)
{
    TestMatch *match = per_start(VILLAGE "put 1 villager 16 16\nput 0 gold-mine 26.5 12.5\n",
                                 SETTING(NUMBER("gold-gatherer-percentage", 100) NUMBER(
                                     "maximum-gold-drop-distance",
                                     11)) "(defrule (game-time > 5) => " NUMBER("maximum-gold-drop-distance", 13) ")");
    scene_run(match, 4);
    cr_expect_eq(trial_think(match)->census.labour[RESOURCE_GOLD], 0, "the mine is 12.5 from the Town Center's edge");
    scene_run(match, 4);
    cr_expect_eq(trial_think(match)->census.labour[RESOURCE_GOLD], 1);
}

Test(hunting, sheep_are_walked_home_and_a_boar_is_lured_there)
{
    TestMatch *match =
        per_start(VILLAGE "put 1 villager 16 16 count=10 as=folk\nput 1 sheep 12 30 as=stray\n"
                          "put 0 forage-bush 6 10 to=6,14\nput 0 boar 30 12 as=boar\nplayer 1 age=feudal\n",
                  ALL_ON_FOOD);
    scene_run(match, 15);
    cr_expect_lt(trial_distance(match, "stray", 12, 12), 12);
    Entity boar = scene_entity(match, "boar");
    (void)trial_run_until_gone(match, "boar");
    cr_expect_lt(span(match->world->units.at[world_row(match->world, boar)], per_mind(match, 1)->home), TILES(7));
}

Test(builders, a_camp_goes_beside_its_resource_and_farms_against_the_town_center)
{
    TestMatch *match = per_start(
        VILLAGE "player 1 wood=1000\nput 1 villager 16 16 count=3\nput 1 mill 30 40\nput 0 oak-tree 28 8 to=31,16\n",
        SETTING("(build lumber-camp) (build farm)"));
    scene_run(match, 2);
    const Point *at = match->world->units.at;
    Point camp = at[scene_find_type(match, 1, "lumber-camp")];
    Point farm = at[scene_find_type(match, 1, "farm")];
    cr_expect_geq(camp.x, TILES(26), "at most a tile from the trees");
    cr_expect_eq(max_i32(abs_i32(farm.x - TILES(12)), abs_i32(farm.y - TILES(12))), TILES(2) + 3 * COORD_HALF);
}

Test(builders, a_damaged_tower_is_mended)
{
    TestMatch *match =
        per_start(VILLAGE "put 1 villager 16 16 count=3\nput 1 watch-tower 20.5 20.5 as=tower\n", SETTING(""));
    double whole = scene_hp(match, "tower");
    match->world->units.hp[scene_row(match, "tower")] /= 2;
    scene_run(match, 60);
    cr_expect_eq(scene_hp(match, "tower"), whole);
}

Test(known_faults, headroom_never_goes_negative)
{
    TestMatch *match = scene_start(VILLAGE "pop 25\nput 1 villager 20 20 count=30\nput 1 house 30 6 count=9 gap=3\n");
    expect_holds(match, "(housing-headroom == 0) (population-headroom == 0)");
}

Test(known_faults, a_cancelled_foundation_is_not_counted)
{
    TestMatch *match = scene_start(VILLAGE "put 1 villager 2 2 as=hand\nat 0 build hand house 40 40\n");
    scene_run(match, 1);
    expect_holds(match, "(building-type-count-total house == 1) (building-type-count house == 0)");
    Entity house = match->world->units.id[scene_find_type(match, 1, "house")];
    command_list_add(&match->commands, (Command){.kind = COMMAND_DELETE, .player = 1}, &house, 1);
    scene_run(match, 1);
    expect_holds(match, "(building-type-count-total house == 0) (building-count-total == 1)");
}

Test(known_faults, can_build_checks_every_cost)
{
    TestMatch *match = scene_start(VILLAGE "player 1 age=castle\nput 1 villager 20 20\n");
    (void)per_seat(match, 1, SETTING(""));
    UnitTypeId tower = scene_type(match, "watch-tower");
    Price price = economy_unit_price(match->world, 1, tower);
    cr_assert(price.amounts[RESOURCE_WOOD] > 0 && price.amounts[RESOURCE_STONE] > 0);
    for (uint32_t short_of = 0; short_of <= STOCK_COUNT; short_of++) {
        for (uint32_t stock = 0; stock < STOCK_COUNT; stock++) {
            match->world->players[1].resources[stock] =
                (int64_t)max_i32(price.amounts[stock] - (stock == short_of), 0) * MILLI_ONE;
        }
        cr_expect_eq(ledger_can_build(trial_think(match), tower, FUNDS_FREE),
                     short_of == STOCK_COUNT || price.amounts[short_of] == 0);
    }
}

#define WANTS_A_DOCK SETTING("") "(defrule (building-type-count-total dock == 0) => (build dock))"

Test(known_faults, no_dock_goes_on_a_pond)
{
    TestMatch *match =
        per_start(VILLAGE "terrain beach 19 5 34 20\nterrain water 20 6 33 19\nput 1 villager 16 16\n", WANTS_A_DOCK);
    scene_run(match, 10);
    cr_expect_eq(scene_count_type(match, 1, "dock"), 0);
    cr_expect_eq(trial_work(match).flooded, 14 * 14, "the pond is sized up once, and then left for a while");
}

Test(docks, one_goes_on_the_sea_beyond_a_closer_pond)
{
    TestMatch *match =
        per_start("size 48\nput 1 town-center 12 12\nterrain beach 3 17 14 28\nterrain water 4 18 13 27\n"
                  "terrain beach 29 0 29 47\nterrain water 30 0 47 47\nput 1 villager 16 16\n",
                  WANTS_A_DOCK);
    scene_run(match, 2);
    cr_assert_eq(scene_count_type(match, 1, "dock"), 1);
    cr_expect_geq(match->world->units.at[scene_find_type(match, 1, "dock")].x, TILES(30));
}

Test(fishing, a_ship_takes_the_fish_and_then_lays_a_trap)
{
    TestMatch *match = per_start(
        COAST "player 1 age=feudal\nput 1 villager 16 16\nput 1 dock 22.5 12.5\nput 1 fishing-ship 26 12\n"
              "put 0 salmon 28.5 12.5 as=shoal\n",
        SETTING("") "(defrule (game-time > 5) (building-type-count-total fish-trap == 0) => (build fish-trap))");
    match->world->things.amount[thing_index(scene_entity(match, "shoal"))] = 15 * MILLI_ONE;
    (void)trial_run_until_gone(match, "shoal");
    scene_run(match, 200);
    cr_expect_eq(scene_count_type(match, 1, "fish-trap"), 1);
    cr_expect_gt(gathered(match, RESOURCE_FOOD), 15);
}

Test(trading, a_cart_prefers_a_friend_s_market_to_a_farther_enemy_s)
{
    TestMatch *match =
        per_start("size 64\nreveal all\nplayer 1 team=1\nplayer 2 team=1\nput 1 market 6 6\nput 2 market 36 6\n"
                  "put 3 market 58 58\nput 1 trade-cart 10 6\n",
                  SETTING(""));
    scene_run(match, 75);
    cr_expect_eq(match->world->players[1].trade_gold,
                 trade_gold(match->world, (Point){TILES(6), TILES(6)}, (Point){TILES(36), TILES(6)}));
}

Test(monks, each_fetches_a_different_relic)
{
    TestMatch *match = per_start(
        VILLAGE "put 1 monastery 20.5 20.5\nput 1 monk 23 23 count=2\nput 0 relic 32.5 20.5\nput 0 relic 20.5 34.5\n",
        SETTING(""));
    scene_run(match, 45);
    cr_expect_eq(match->world->caches.players[1].relics, 2, "one monk alone would need a minute");
}

Test(actions, tribute_is_paid_with_its_fee_and_stances_change)
{
    TestMatch *match =
        per_start(VILLAGE "player 1 gold=200\nplayer 2 gold=0\nput 1 market 20 20\nput 2 house 40 40\n",
                  SETTING("(set-stance 2 ally) (tribute-to-player 2 gold 100) (tribute-to-player 2 gold 100)"));
    scene_run(match, 2);
    cr_expect(players_allied(match->world, 1, 2));
    cr_expect_eq(scene_stock(match, 2, RESOURCE_GOLD), 100 + 53, "130 for the first hundred, and 70 buys 53 more");
    cr_expect_eq(scene_count_events(match, EVENT_REFUSED), 0);
}
