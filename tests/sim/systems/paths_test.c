#include "tests/sim/systems/march.h"

#include <criterion/criterion.h>

Test(paths, a_hundred_soldiers_share_their_route)
{
    SceneText text = {0};
    scene_text_add(&text, "size 96\n"
                          "put 0 tree 30 0 to=33,70\n"
                          "put 0 tree 60 25 to=63,95\n"
                          "put 1 militiaman 12 12 count=100 as=army\n"
                          "at 0 move army 84 84\n");
    scene_text_scatter_trees(&text, (TileRect){36, 10, 57, 85}, 2, 1);
    const March march = march_scene(text.chars, 400);
    cr_assert_lt(march.seconds, 260);
    cr_assert_lt(march.miss, 1.5);
    cr_assert_leq(march.expansions, 1500, "%u in %u searches", march.expansions, march.searches);
}

Test(paths, chasers_never_search_much_in_one_tick)
{
    SceneText text = {0};
    scene_text_add(&text, "size 80\nreveal all\n"
                          "put 1 militiaman 10 40 count=160 as=pack\n"
                          "put 2 scout-cavalry 22 40 as=quarry\n"
                          "at 0 stance quarry no-attack\n"
                          "at 0 attack pack quarry\n"
                          "at 0 move quarry 74 74\n"
                          "at 0 move quarry 74 5 queued\n");
    scene_text_scatter_trees(&text, (TileRect){25, 8, 70, 70}, 8, 2);
    const March march = march_scene(text.chars, 90);
    cr_assert_gt(march.furthest, 60);
    cr_assert_leq(march.worst_tick_expansions, 4000);
    cr_assert_lt(march.searches, 160 * 10);
}

Test(paths, walking_into_a_crowd_13_wide_costs_little)
{
    const March march = march_scene("size 64\n"
                                    "put 1 militiaman 40 30 count=169 gap=1 as=crowd\n"
                                    "put 0 tree 29 27 to=29,33\n"
                                    "put 1 militiaman 26.5 30.5 as=late\n"
                                    "at 0 stance crowd stand-ground\n"
                                    "at 0 move late 40.5 30.5\n",
                                    60);
    cr_assert_lt(march.seconds, 25);
    cr_assert_lt(march.miss, 1);
    cr_assert_leq(march.expansions, 1000);
}

Test(paths, an_army_sent_to_a_sealed_island_stops_at_the_shore_and_searches_no_more)
{
    TestMatch *match = scene_start("size 80\n"
                                   "terrain water 45 0 79 79\n"
                                   "terrain grass 64 34 72 46\n"
                                   "put 1 militiaman 20 40 count=500 as=army\n"
                                   "at 0 move army 68 40\n");
    const March march = march_watch(match, 120);
    cr_assert_lt(march.seconds, 90, "%.0f s", march.seconds);
    const Units *units = &match->world->units;
    uint32_t at_the_shore = 0;
    for (Row row = 0; row < units->table.count; row++) {
        at_the_shore += units->at[row].x > 33 * COORD_ONE && units->at[row].x < 45 * COORD_ONE;
    }
    cr_assert_eq(at_the_shore, 500);
    cr_assert_eq(scene_count_events(match, EVENT_UNREACHABLE), 500);
    uint32_t searches = 0;
    for (uint32_t tick = 0; tick < 300; tick++) {
        scene_run_ticks(match, 1);
        searches += match->world->cost.searches;
    }
    cr_assert_eq(searches, 0);
}

static March cross_sparse_forest(uint64_t seed)
{
    SceneText text = {0};
    scene_text_add(&text, "size 48\n"
                          "put 1 militiaman 5 16 count=20 as=army\n"
                          "put 1 knight 5 21 count=15 as=army\n"
                          "put 1 villager 5 25 count=20 as=army\n"
                          "put 1 battering-ram 5 30 count=5 gap=1 as=army\n"
                          "at 0 move army 41 24\n");
    scene_text_scatter_trees(&text, (TileRect){11, 0, 33, 47}, 15, seed);
    return march_scene(text.chars, 200);
}

// The formation is ten tiles wide, so whoever stops within three of its place is inside it.
static void expect_all_to_cross_forests(uint64_t first_seed, uint64_t end_seed)
{
    for (uint64_t seed = first_seed; seed < end_seed; seed++) {
        const March march = cross_sparse_forest(seed);
        cr_expect(march.seconds < 120 && march.miss < 3, "seed %u: %.0f s, %.1f tiles short", (unsigned)seed,
                  march.seconds, march.miss);
    }
}

Test(paths, nobody_idles_in_a_sparse_forest)
{
    expect_all_to_cross_forests(0, 4);
}

Test(long_paths, nobody_idles_in_any_of_a_hundred_sparse_forests)
{
    expect_all_to_cross_forests(4, 100);
}

Test(paths, a_route_with_more_turns_than_waypoints_is_walked_to_its_end)
{
    SceneText text = {0};
    scene_text_add(&text, "size 48\nput 1 scout-cavalry 1.5 1.5 count=2 as=scouts\nat 0 move scouts 46 4\n"
                          "terrain water 0 8 47 47\n");
    for (int32_t x = 4; x < 44; x += 2) {
        scene_text_add(&text, "put 0 tree %d %d to=%d,%d\n", x, x / 2 % 2, x, x / 2 % 2 + 6);
    }
    const March march = march_scene(text.chars, 300);
    cr_assert_lt(march.miss, 0.5);
    cr_assert_lt(march.furthest, 190);
}

Test(paths, a_flood_of_requests_is_spread_over_ticks_and_all_are_served)
{
    SceneText text = {0};
    scene_text_add(&text, "size 200\nput 0 tree 100 1 to=100,199\n");
    for (int32_t i = 0; i < 300; i++) {
        scene_text_add(&text, "put 1 militiaman %d %d as=u%d\nat 0 move u%d %d %d\n", 5 + i % 20 * 4, 10 + i / 20 * 12,
                       i, i, 110 + i * 37 % 80, 10 + i * 53 % 180);
    }
    TestMatch *match = scene_start(text.chars);
    const Units *units = &match->world->units;
    scene_run_ticks(match, 1);
    cr_assert_lt(match->world->cost.searches, 100);
    scene_run(match, 0.5);
    uint32_t walking = 0;
    for (Row row = 0; row < units->table.count; row++) {
        walking += units->travel[row] == TRAVEL_WALKING;
    }
    cr_assert_eq(walking, 300, "%u", walking);
}
