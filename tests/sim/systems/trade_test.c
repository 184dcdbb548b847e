#include "tests/support/scene.h"

#include "tests/support/near.h"
#include <criterion/criterion.h>
#include <math.h>

static double gold_by_the_book(double dx, double dy, double side)
{
    const double d = hypot(fmax(0, dx - 4), fmax(0, dy - 4));
    return 0.46 * d * (d / side + 0.3) + 0.5;
}

static bool is_paid(const TestMatch *match)
{
    return scene_stock(match, 1, RESOURCE_GOLD) > 0;
}

#define ROUTE                                                                                                       \
    "size 120\nplayer 1 gold=0\nput 1 market 10 10 as=home\nput 2 market 54 44 as=partner\nput 1 trade-cart 13 13 " \
    "as=cart\nat 0 trade cart partner\n"

TEST_ON_BOTH_RULES(trade, a_cart_earns_by_the_distance_between_the_markets)
{
    TestMatch *match = scene_start_checked(rules, ROUTE);
    scene_run_until(match, is_paid);
    expect_near(gold_by_the_book(44, 34, 120), 16.98, 0.01);
    expect_near(scene_stock(match, 1, RESOURCE_GOLD), gold_by_the_book(44, 34, 120), 0.01);
    scene_run(match, 105);
    expect_near(scene_stock(match, 1, RESOURCE_GOLD), 2 * gold_by_the_book(44, 34, 120), 0.02);
}

TEST_ON_BOTH_RULES(trade, a_cog_does_the_same_between_docks)
{
    TestMatch *match = scene_start_checked(rules, "size 80\n"
                                                  "player 1 gold=0\n"
                                                  "terrain water 0 10 79 79\n"
                                                  "put 1 dock 10.5 11.5\n"
                                                  "put 2 dock 70.5 11.5 as=partner\n"
                                                  "put 1 trade-cog 14 14 as=cog\n"
                                                  "at 0 interact cog partner\n");
    scene_run_until(match, is_paid);
    expect_near(scene_stock(match, 1, RESOURCE_GOLD), gold_by_the_book(60, 0, 80), 0.01);
}

Test(trade, the_cargo_outlives_the_partner_but_not_the_last_home)
{
    const struct {
        const char *mishap;
        double gold;
    } cases[] = {{"at 70 delete partner", gold_by_the_book(44, 34, 120)},
                 {"at 70 delete home", 0},
                 {"put 1 market 4 100\nat 70 delete home", gold_by_the_book(50, 56, 120)}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        TestMatch *match = scene_start_checked((SceneOptions){0}, ROUTE "%s\n", cases[i].mishap);
        scene_run(match, 200);
        expect_near_in(scene_stock(match, 1, RESOURCE_GOLD), cases[i].gold, 0.01, i);
        cr_expect_eq(match->world->units.order[scene_row(match, "cart")], i < 2 ? ORDER_NONE : ORDER_TRADE, "%zu", i);
        scene_end(match);
    }
}

TEST_ON_BOTH_RULES(trade, the_market_moves_three_for_each_lot)
{
    TestMatch *match = scene_start_checked(rules, "player 1 food=500 gold=0\n"
                                                  "put 1 market 10 10\n"
                                                  "at 0 sell 1 food 5\n"
                                                  "at 1 buy 1 stone\n");
    scene_run(match, 0.5);
    cr_assert_eq(scene_stock(match, 1, RESOURCE_GOLD), 70 + 68 + 66 + 64 + 62);
    scene_run(match, 1);
    cr_assert_eq(scene_stock(match, 1, RESOURCE_GOLD), 330 - 169);
    cr_assert_eq(match->world->market_prices[RESOURCE_STONE], 133);
}

TEST_ON_BOTH_RULES(trade, tribute_costs_three_tenths_more_and_needs_a_market)
{
    TestMatch *match = scene_start_checked(rules, "put 1 market 10 10\n"
                                                  "at 0 tribute 1 2 wood 100\n"
                                                  "at 0 tribute 2 1 food 100\n"
                                                  "at 1 tribute 1 2 wood 100\n");
    scene_run(match, 0.5);
    cr_assert(scene_stock(match, 1, RESOURCE_WOOD) == 70 && scene_stock(match, 2, RESOURCE_WOOD) == 300);
    cr_assert_eq(scene_last_refusal(match), REFUSED_NO_MARKET);
    scene_run(match, 1);
    cr_assert_eq(scene_stock(match, 2, RESOURCE_WOOD), 300 + floor(70 / 1.3));
}
