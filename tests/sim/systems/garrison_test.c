#include "tests/support/scene.h"

#include "sim/systems/missiles.h"
#include "tests/support/near.h"
#include <criterion/criterion.h>

TEST_ON_BOTH_RULES(garrison, occupants_add_arrows_by_what_they_would_deal)
{
    const struct {
        const char *building, *unit;
        int32_t count;
        double building_dps, unit_dps;
        int32_t own, most;
    } cases[] = {
        {"town-center", "villager", 4, 5 / 2.0, 2.5, 0, 10},   {"town-center", "villager", 15, 5 / 2.0, 2.5, 0, 10},
        {"town-center", "archer", 6, 5 / 2.0, 4 / 2.0, 0, 10}, {"town-center", "militiaman", 6, 5 / 2.0, 0, 0, 10},
        {"watch-tower", "villager", 3, 5 / 2.0, 2.5, 1, 5},    {"castle", "crossbowman", 10, 11 / 2.0, 5 / 2.0, 5, 20}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        TestMatch *match = scene_start_checked(rules,
                                               "size 24\n"
                                               "put 1 %s 10 10 as=host\n"
                                               "put 1 %s 15 10 count=%d as=crew\n"
                                               "at 0 garrison crew host\n",
                                               cases[i].building, cases[i].unit, cases[i].count);
        scene_run(match, 15);
        const UnitType *host = scene_rules_of(match, 1, cases[i].building);
        const int32_t extra = (int32_t)(cases[i].count * cases[i].unit_dps / cases[i].building_dps);
        const int32_t most = min_i32(cases[i].most, host->max_projectiles);
        const int32_t own = min_i32(cases[i].own, host->projectiles / MILLI_ONE);
        cr_expect_eq((int32_t)missiles_in_volley(match->world, scene_row(match, "host")), min_i32(own + extra, most),
                     "case %zu: %u", i, missiles_in_volley(match->world, scene_row(match, "host")));
        scene_end(match);
    }
}

static uint32_t count_inside(const TestMatch *match)
{
    uint32_t count = 0;
    for (Row row = 0; row < match->world->units.table.count; row++) {
        count += match->world->units.status[row] == STATUS_INSIDE;
    }
    return count;
}

TEST_ON_BOTH_RULES(garrison, the_bell_shelters_the_closest_and_the_all_clear_restores_their_jobs)
{
    TestMatch *match = scene_start_checked(rules, "put 1 town-center 10 10 as=hall\n"
                                                  "put 1 watch-tower 20.5 10.5\n"
                                                  "put 0 tree 15 16 to=25,16 as=woods\n"
                                                  "put 1 villager 16 13 count=22 as=crew\n"
                                                  "put 1 villager 60 60\n"
                                                  "at 0 gather crew woods\n"
                                                  "at 10 bell hall\n"
                                                  "at 40 bell hall off\n");
    scene_run(match, 39);
    cr_assert_eq(count_inside(match), 15 + 5);
    scene_run(match, 3);
    cr_assert_eq(count_inside(match), 0);
    for (uint32_t i = 0; i < 22; i++) {
        cr_expect_eq(match->world->units.order[world_row(match->world, scene_member(match, "crew", i))], ORDER_GATHER);
    }
}

#define STRAIT                                                                                                        \
    "size 48\nterrain water 15 0 32 47\nterrain beach 14 0 14 47\nterrain beach 33 0 33 47\nput 1 transport-ship 24 " \
    "30 as=ship\nput 1 knight 6 10 count=6 as=army\nat 0 garrison army ship\n"

Test(garrison, a_transport_that_is_aground_is_called_to_the_water_closest_to_its_passenger)
{
    TestMatch *match = scene_start("size 48\nterrain water 15 0 32 47\nput 1 transport-ship 24 30 as=ship\n"
                                   "put 1 knight 6.5 10.5 as=rider\nat 0 garrison rider ship\n");
    match->world->units.at[scene_row(match, "ship")] = tile_centre(tile_make(12, 30));
    world_rebuild_caches(match->world, match->worker);
    scene_run_ticks(match, 2);
    cr_assert(tile_equal(point_tile(match->world->units.order_at[scene_row(match, "ship")]), tile_make(15, 10)));
}

TEST_ON_BOTH_RULES(garrison, a_transport_fetches_five_and_lands_them_at_the_closest_shore)
{
    TestMatch *match = scene_start_checked(rules, STRAIT "at 40 unload ship 44 20\n");
    scene_run(match, 39);
    cr_assert_eq(count_inside(match), 5);
    scene_run(match, 25);
    uint32_t across = 0;
    for (uint32_t i = 0; i < 6; i++) {
        const Point at = match->world->units.at[world_row(match->world, scene_member(match, "army", i))];
        across += at.x >= 33 * COORD_ONE && abs_i32(at.y - 20 * COORD_ONE) < 3 * COORD_ONE;
    }
    cr_assert_eq(across, 5);
    cr_assert_eq(count_inside(match), 0);
}

Test(garrison, passengers_drown_with_their_ship)
{
    TestMatch *match = scene_start_checked((SceneOptions){0}, STRAIT "at 40 delete ship\n");
    scene_run(match, 41);
    cr_assert_eq(scene_count(match, "army"), 1);
    cr_assert_eq(match->world->players[1].losses, 6);
}

Test(garrison, those_inside_heal_and_come_out_when_the_building_falls)
{
    TestMatch *match = scene_start_checked((SceneOptions){0}, "put 1 castle 10 10 as=host\n"
                                                              "put 1 knight 12.6 10 as=rider\n"
                                                              "at 0 garrison rider host\n"
                                                              "at 100 delete host\n");
    match->world->units.hp[scene_row(match, "rider")] = 10 * MILLI_ONE;
    const double rate = scene_rules_of(match, 1, "castle")->garrison_heal_rate / 1000.0;
    scene_run(match, 101);
    cr_assert_eq(count_inside(match), 0);
    expect_near(scene_hp(match, "rider"), 10 + 100 * rate, 0.5);
}
