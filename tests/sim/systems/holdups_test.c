// Ways in which a unit could be stuck with an order that it can carry out, and the watch that looks for more.
#include "tests/sim/systems/march.h"
#include "tests/support/feasible.h"
#include "tests/support/stalls.h"

#include "sim/state/spawn.h"
#include <criterion/criterion.h>

#define WOODS_WITH_A_GAP "size 48\nput 0 tree 24 0 to=24,23\nput 0 tree 24 25 to=24,47\n"

Test(holdups, the_back_ranks_of_archers_find_room_to_shoot)
{
    TestMatch *match = scene_start("size 48\n"
                                   "put 2 wonder 36.5 24.5 as=target\n"
                                   "put 1 archer 20 24.5 count=64 as=archers\n"
                                   "at 0 attack archers target\n");
    scene_run(match, 35);
    const Units *units = &match->world->units;
    uint32_t silent = 0;
    uint32_t buried = 0;
    for (Row row = 0; row < units->table.count; row++) {
        silent += units->owner[row] == 1 && units->ready_tick[row] == 0;
        for (Row other = 0; other < row; other++) {
            buried += tiles_between(units->at[row], units->at[other]) < 0.15;
        }
    }
    cr_expect(silent == 0 && buried == 0, "%u have not shot, and %u stand inside another", silent, buried);
}

static bool is_through_the_gap(const TestMatch *match)
{
    return scene_x(match, "walker") > 27;
}

Test(holdups, friends_who_hold_a_gap_let_a_walker_through_whatever_its_errand)
{
    const char *const errands[] = {"move walker 44 24", "gather walker gold", "attack walker house"};
    for (size_t i = 0; i < COUNT_OF(errands); i++) {
        TestMatch *match =
            scene_start_checked((SceneOptions){0},
                                WOODS_WITH_A_GAP "put 1 militiaman 24.5 24.5 count=9 gap=0.33 as=guards\n"
                                                 "put 0 66 44.5 20.5 as=gold\n"
                                                 "put 2 house 44 30 as=house\n"
                                                 "put 1 villager 20 24.5 as=walker\n"
                                                 "at 0 stance guards stand-ground\n"
                                                 "at 0 %s\n",
                                errands[i]);
        scene_run(match, 30);
        cr_expect(is_through_the_gap(match), "%s", errands[i]);
        scene_end(match);
    }
}

Test(holdups, a_slow_engine_is_not_kept_from_a_gap_by_the_quick)
{
    TestMatch *match = scene_start(WOODS_WITH_A_GAP "put 1 knight 34 24.5 count=150 as=riders\n"
                                                    "put 1 battering-ram 19 24.5 as=walker\n"
                                                    "at 0 move riders 8 24\n"
                                                    "at 0 move walker 44 24\n");
    double seconds = scene_run_until(match, is_through_the_gap);
    cr_expect_lt(seconds, 38, "%.1f s", seconds);
}

// Those on the beach cannot step aside, as the water is behind them.
Test(holdups, a_ship_leaves_a_beach_that_is_full_of_idle_friends)
{
    TestMatch *match = scene_start("size 48\n"
                                   "terrain water 0 0 47 47\n"
                                   "terrain beach 10 20 12 20\n"
                                   "terrain grass 10 19 13 19\n"
                                   "terrain grass 9 19 9 21\n"
                                   "terrain grass 10 21 13 21\n"
                                   "put 0 tree 10 19 to=13,19\n"
                                   "put 0 tree 10 21 to=13,21\n"
                                   "put 1 transport-ship 10.5 20.5 as=walker\n"
                                   "put 1 knight 12.3 20.5 count=9 gap=0.3\n"
                                   "at 0 move walker 40 20.5\n");
    scene_run(match, 30);
    cr_expect(is_through_the_gap(match));
}

// Two mines can be worked only from one passage, which is full. The third is further off.
Test(holdups, a_miner_passes_over_every_mine_that_has_no_room)
{
    TestMatch *match = scene_start("size 32\n"
                                   "terrain water 11 7 13 13\n"
                                   "terrain water 8 7 10 9\n"
                                   "terrain water 8 11 10 13\n"
                                   "terrain grass 11 10 11 10\n"
                                   "terrain grass 10 9 10 9\n"
                                   "put 0 66 11.5 10.5 as=first\n"
                                   "put 0 66 10.5 9.5\n"
                                   "put 0 66 4.5 16.5 as=spare\n"
                                   "put 1 militiaman 10.5 10.5 count=9 gap=0.33 as=crowd\n"
                                   "put 1 militiaman 9.5 10.5 count=9 gap=0.33 as=crowd\n"
                                   "put 1 villager 6 10.5 as=miner\n"
                                   "at 0 stance crowd stand-ground\n"
                                   "at 0 gather miner first\n");
    scene_run(match, 25);
    Row miner = scene_row(match, "miner");
    cr_expect_eq(match->world->units.order_target[miner], scene_entity(match, "spare"));
    cr_expect_gt(match->world->units.load[miner], 0);
}

Test(holdups, an_engine_with_its_back_to_the_water_goes_along_the_shore_to_shoot)
{
    TestMatch *match = scene_start("size 48\n"
                                   "terrain water 0 0 19 47\n"
                                   "put 2 house 23 24 as=house\n"
                                   "put 1 mangonel 20.6 24 as=engine\n"
                                   "at 0 attack engine house\n");
    double whole = scene_hp(match, "house");
    scene_run(match, 20);
    cr_expect_lt(scene_hp(match, "house"), whole);
}

Test(holdups, a_walker_backs_out_of_a_pocket_of_strangers_however_near_its_goal)
{
    const char *const errands[] = {"move walker 30 24.5", "gather walker gold"};
    for (size_t i = 0; i < COUNT_OF(errands); i++) {
        SceneText text = {0};
        scene_text_add(&text, "size 48\nput 1 villager 20.4 24.5 as=walker\n");
        scene_text_add(&text, "put 0 66 23.5 24.5 as=gold\n");
        for (int32_t angle = -80; angle <= 80; angle += 32) {
            Point place = angle_vector((Angle)angle, 600);
            scene_text_add(&text, "put 2 villager %.3f %.3f\n", 20.4 + place.x / 1000.0, 24.5 + place.y / 1000.0);
        }
        scene_text_add(&text, "at 0 %s\n", errands[i]);
        TestMatch *match = scene_start(text.chars);
        scene_run(match, 45);
        cr_expect_gt(scene_x(match, "walker"), 21.3, "%s", errands[i]);
        scene_end(match);
    }
}

Test(holdups, a_walker_takes_the_long_way_round_strangers_who_hold_a_gap)
{
    const char *const errands[] = {"move walker 44 24", "move walker 30 24", "attack walker house"};
    for (size_t i = 0; i < COUNT_OF(errands); i++) {
        TestMatch *match = scene_start_checked((SceneOptions){0},
                                               "size 48\nput 0 tree 24 4 to=25,23\nput 0 tree 24 25 to=25,47\n"
                                               "put 2 militiaman 24.5 24.5 count=4 gap=0.45 as=guards\n"
                                               "put 2 house 34 24 as=house\n"
                                               "put 1 battering-ram 21 24.5 as=walker\n"
                                               "at 0 stance guards no-attack\n"
                                               "at 0 %s\n",
                                               errands[i]);
        scene_run(match, 150);
        cr_expect(is_through_the_gap(match), "%s", errands[i]);
        scene_end(match);
    }
}

Test(holdups, a_shooter_between_two_enemies_that_are_too_close_backs_away_and_shoots)
{
    const char *const pairs[] = {"put 2 barracks 21.5 17.5\nput 2 archery-range 21.5 21.5\nput 2 mining-camp 17 20\n",
                                 "put 2 trade-cart 19.5 18.7\nput 2 trade-cart 19.5 20.7\n"
                                 "put 0 tree 18 15 to=18,25\nput 0 tree 20 15 to=20,25\n"};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        TestMatch *match =
            scene_start_checked((SceneOptions){0}, "size 48\n%sput 1 skirmisher 19.55 19.7 as=shooter\n", pairs[i]);
        scene_run(match, 15);
        cr_expect_neq(match->world->units.ready_tick[scene_row(match, "shooter")], 0, "%s", pairs[i]);
        scene_end(match);
    }
}

// The wall is open at its far end, so the bait could be reached.
Test(holdups, someone_behind_a_wall_does_not_draw_a_soldier_from_its_target)
{
    TestMatch *match = scene_start("size 64\n"
                                   "put 0 tree 0 10 to=55,10\n"
                                   "put 2 house 10 13 as=house\n"
                                   "put 1 knight 11.6 12.3 as=rider\n"
                                   "put 2 villager 30 4 as=bait\n"
                                   "at 0 move bait 12 9.5\n");
    scene_run(match, 30);
    double before = scene_hp(match, "house");
    scene_run(match, 20);
    cr_expect_geq(before - scene_hp(match, "house"), 10 * 8);
}

Test(holdups, a_change_of_target_does_not_start_the_unpacking_again)
{
    TestMatch *match = scene_start("size 48\n"
                                   "put 2 house 30 20 as=north\n"
                                   "put 2 house 30 26 as=south\n"
                                   "put 1 331 20 23 as=engine\n"
                                   "at 0 attack engine north\n"
                                   "at 8 attack engine south\n");
    scene_run(match, 12);
    cr_expect(unit_has(match->world, scene_row(match, "engine"), TRAIT_PACKS));
}

Test(holdups, a_passenger_who_set_out_for_the_wrong_shore_still_boards)
{
    TestMatch *match = scene_start("size 64\n"
                                   "terrain water 30 0 63 63\n"
                                   "terrain water 0 0 29 6\n"
                                   "put 0 tree 22 15 to=29,15\n"
                                   "put 1 transport-ship 40 30 as=ship\n"
                                   "put 1 monk 4 30 as=walker\n"
                                   "at 0 move ship 26 6.5\n"
                                   "at 0.1 garrison walker ship\n");
    scene_run(match, 90);
    cr_expect_eq(match->world->units.status[scene_row(match, "walker")], STATUS_INSIDE);
}

static bool walker_can_reach_the_east(const char *in_the_gap)
{
    TestMatch *match =
        scene_start_checked((SceneOptions){0}, WOODS_WITH_A_GAP "put 1 villager 10 24.5 as=walker\n%s", in_the_gap);
    Order order = {.kind = ORDER_MOVE, .at = {40 * COORD_ONE, 24 * COORD_ONE}};
    bool feasible = order_is_feasible(match->world, scene_row(match, "walker"), order);
    scene_end(match);
    return feasible;
}

Test(stall_watch, a_way_is_closed_by_what_need_not_make_room)
{
    cr_expect(walker_can_reach_the_east(""));
    cr_expect(walker_can_reach_the_east("put 1 villager 24.5 24.5 count=9 gap=0.33\n"));
    cr_expect_not(walker_can_reach_the_east("put 2 villager 24.5 24.5 count=9 gap=0.33\n"));
    cr_expect_not(walker_can_reach_the_east("put 2 stone-wall 24.5 24.5\n"));
}

// The walker is put back where it began every so often, as a fault might.
static uint32_t stalls_on_a_tether(const char *in_the_gap, Tick tether_ticks)
{
    SceneText text = {0};
    scene_text_add(&text, WOODS_WITH_A_GAP "put 1 villager 10.5 24.5 as=walker\n%sat 0 move walker 40 24.5\n",
                   in_the_gap);
    TestMatch *match = scene_start(text.chars);
    Point start = match->world->units.at[scene_row(match, "walker")];
    StallWatch watch = {0};
    while (scene_seconds(match) < STALL_SECONDS + 10) {
        scene_run_ticks(match, 1);
        stalls_watch(&watch, match->world);
        if (match->world->tick % tether_ticks == 0) {
            unit_move_to(match->world, scene_row(match, "walker"), start);
        }
    }
    uint32_t count = watch.stalls.count;
    stalls_free(&watch);
    scene_end(match);
    return count;
}

Test(stall_watch, it_reports_standing_and_pacing_but_no_arrival_and_no_hopeless_order)
{
    cr_expect_eq(stalls_on_a_tether("", 10), 1);
    cr_expect_eq(stalls_on_a_tether("", 400), 1);
    cr_expect_eq(stalls_on_a_tether("", TICK_NEVER), 0);
    cr_expect_eq(stalls_on_a_tether("put 2 stone-wall 24.5 24.5\n", 10), 0);
}
