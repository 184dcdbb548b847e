#include "sim/rules/player_rules.h"

#include "sim/rules/fields.h"
#include "tests/support/rules.h"

#include <criterion/criterion.h>
#include <stdio.h>

static Rules *rules;
static TestPlayer *player;

// A Briton who has researched a technology with these effects.
static void research(const char *effects)
{
    char text[1024];
    (void)snprintf(text, sizeof text, "tech trial at=town-center time=1\n%s\n", effects);
    rules = test_rules(text);
    player = test_player_start(rules, "britons");
    test_player_research(player, "trial");
}

static void finish(void)
{
    if (player != NULL) {
        test_player_end(player);
    }
    rules_destroy(rules);
}

TestSuite(player_rules, .fini = finish);

static const UnitType *unit(const char *name)
{
    return test_player_unit(player, name);
}

static int32_t attack(const char *name, ArmourClass armour_class)
{
    return test_class_amount(unit(name)->attacks, unit(name)->attack_count, armour_class, -99);
}

Test(player_rules, effects_run_in_order_and_whole_numbers_lose_their_fraction)
{
    research("add hp=5 for militia\n multiply hp=1.1 speed=1.1 for militia\n set reload=1.5 for class:infantry");
    cr_expect_eq(unit("militia")->hp, 49);
    cr_expect_eq(unit("militia")->speed, 990);
    cr_expect_eq(unit("pikeman")->reload.ms, 1500);
    cr_expect_eq(unit("knight")->reload.ms, 1800);
    cr_expect_eq(rules->civs[1].units[74].hp, 40, "the shared rules must not change");
}

Test(player_rules, attacks_change_only_in_classes_that_the_unit_has)
{
    research("add attack=melee:-1,ship:9 for militia\n multiply attack=building:1.2 for battering-ram\n"
             "set attack=melee:30 armour=melee:-2 for knight");
    cr_expect_eq(attack("militia", ARMOUR_MELEE), 3);
    cr_expect_eq(attack("militia", ARMOUR_SHIP), -99);
    cr_expect_eq(attack("battering-ram", ARMOUR_BUILDING), 150);
    cr_expect_eq(attack("knight", ARMOUR_MELEE), 30);
    cr_expect_eq(test_class_amount(unit("knight")->armours, unit("knight")->armour_count, ARMOUR_MELEE, 0), -2);
}

Test(player_rules, a_discount_leaves_population_alone)
{
    research("multiply cost=0.5 for knight\n add cost=gold:-100,stone:5 for archer\n set cost=stone:7 for outpost");
    cr_expect_eq(test_cost(unit("knight")->costs, RESOURCE_FOOD), 30);
    cr_expect_eq(test_cost(unit("knight")->costs, RESOURCE_GOLD), 37);
    cr_expect_eq(test_cost(unit("knight")->costs, RESOURCE_POPULATION_ROOM), 1);
    cr_expect_eq(test_cost(unit("archer")->costs, RESOURCE_GOLD), 0);
    cr_expect_eq(test_cost(unit("archer")->costs, RESOURCE_STONE), 0);
    cr_expect_eq(test_cost(unit("outpost")->costs, RESOURCE_STONE), 7);
}

Test(player_rules, an_upgrade_takes_figures_and_tasks_but_keeps_the_slots_place)
{
    research("add hp=1 for monk\n upgrade militia to monk\n upgrade house to castle\n upgrade archer to crossbowman");
    cr_expect_eq(unit("militia")->hp, 31);
    cr_expect_eq(unit("militia")->shown_as, 125);
    cr_expect_eq(unit("militia")->first_task, unit("monk")->first_task);
    cr_expect(unit("militia")->enabled && !unit("archer")->enabled);
    cr_expect_eq(unit("militia")->train_at, 12);
    cr_expect_eq(unit("house")->hp, 4800);
    cr_expect_eq(unit("house")->radius[0].tiles, 1000);
    cr_expect_eq(unit("house")->button, 1);
}

Test(player_rules, figures_stay_within_their_limits)
{
    research("multiply speed=1000000 hp=1000000 sight=1000000 for knight\n add range=-9 garrison=-9 for archer\n"
             "set food=1000000\n multiply food=1000000\n multiply food=1000000\n multiply food=1000000");
    cr_expect_eq(unit("knight")->speed, 32 * MILLI_ONE);
    cr_expect_eq(unit("knight")->hp, MAX_RULE_AMOUNT);
    cr_expect_eq(unit("knight")->sight.tiles, 64 * MILLI_ONE);
    cr_expect_eq(unit("archer")->max_range.tiles, 0);
    cr_expect_eq(unit("archer")->garrison_capacity, 0);
    cr_expect_eq(player->resources[RESOURCE_FOOD], INT64_C(1) << 41);
}

Test(player_rules, effects_change_resources_and_technologies)
{
    research("add farm-food=25\n multiply farm-food=1.5\n set market-fee=0.1\n disable tech:fletching militia\n"
             "add time=-5 cost=food:-100 for tech:wheelbarrow\n free loom");
    cr_expect_eq(player->resources[RESOURCE_FARM_FOOD], 300 * MILLI_ONE);
    cr_expect_eq(player->resources[RESOURCE_MARKET_FEE], 100);
    cr_expect(!player->own.techs[199].enabled && !unit("militia")->enabled);
    cr_expect_eq(player->own.techs[213].time.ms, 70000);
    cr_expect_eq(test_cost(player->own.techs[213].costs, RESOURCE_FOOD), 75);
    cr_expect_eq(unit("villager")->hp, 40, "a free technology completes by itself");
}

Test(player_rules, a_data_file_lends_gaias_units_and_hides_other_civilisations_technologies)
{
    rules = test_dat("aok");
    player = test_player_start(rules, "franks");
    cr_expect_eq(rules->civs[2].units[349].kind, UNIT_KIND_ABSENT);
    cr_expect(unit("oak-tree")->kind == UNIT_KIND_STATIC && !unit("oak-tree")->enabled);
    cr_expect(player->own.techs[363].enabled && !player->own.techs[360].enabled);
    cr_expect_eq(unit("knight")->hp, 120);
}
