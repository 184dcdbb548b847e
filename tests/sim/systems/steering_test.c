#include "tests/sim/systems/march.h"

#include <criterion/criterion.h>

// The seed nudges where the two armies start.
static March meet_in_gap(uint32_t seed, uint32_t each_way)
{
    SceneText text = {0};
    scene_text_add(&text, "size 48\nput 0 tree 24 0 to=24,22\nput 0 tree 24 25 to=24,47\n");
    scene_text_add(&text, "put 1 militiaman 12.%u 2%u.%u count=%u as=west\n", seed % 10, 3 + seed % 2, seed / 10 % 10,
                   each_way);
    scene_text_add(&text, "put 1 militiaman 36.%u 24.%u count=%u as=east\n", seed * 3 % 10, seed * 7 % 10, each_way);
    scene_text_add(&text, "at 0 move west 36.5 24\nat 0 move east 12.5 24\n");
    return march_scene(text.chars, 200);
}

static void expect_gap_to_flow(uint32_t first_seed, uint32_t end_seed)
{
    const double free_walk = meet_in_gap(0, 1).seconds;
    for (uint32_t seed = first_seed; seed < end_seed; seed++) {
        const March march = meet_in_gap(seed, 40);
        cr_expect(march.seconds < 3 * free_walk && march.miss < 1.5 && march.buried_ticks * 100 < march.walking_ticks,
                  "seed %u: %.1f s against %.1f, %.1f tiles short, %u of %u ticks buried", seed, march.seconds,
                  free_walk, march.miss, march.buried_ticks, march.walking_ticks);
    }
}

Test(steering, forty_each_way_flow_through_a_gap_of_two_tiles)
{
    expect_gap_to_flow(0, 4);
}

Test(long_steering, forty_each_way_never_jam_in_a_gap)
{
    expect_gap_to_flow(4, 100);
}

// The house fills tiles 15 and 16 both ways, and the other unit stands against its east wall. Each walk is at one of
// eight angles and is aimed through that unit.
static March pass_the_house(Angle angle, const char *other)
{
    const Point way = angle_vector(angle, 6000);
    SceneText text = {0};
    scene_text_add(&text, "size 32\nput 1 house 16 16\n%s", other);
    scene_text_add(&text, "put 1 militiaman %.3f %.3f as=walker\n", 17.2 - way.x / 1000.0, 16 - way.y / 1000.0);
    scene_text_add(&text, "at 0 move walker %.3f %.3f\n", 17.2 + way.x / 1000.0, 16 + way.y / 1000.0);
    return march_scene(text.chars, 60);
}

Test(steering, a_unit_pinned_against_a_building_is_passed_from_every_side)
{
    const char *const pinned[] = {"put 1 militiaman 17.2 16\n",
                                  "put 1 militiaman 17.2 16 as=guard\nat 0 stance guard stand-ground\n"};
    for (uint32_t eighth = 0; eighth < 8; eighth++) {
        const double free_walk = pass_the_house((Angle)(eighth * 32), "").seconds;
        for (size_t i = 0; i < COUNT_OF(pinned); i++) {
            const March march = pass_the_house((Angle)(eighth * 32), pinned[i]);
            cr_expect(march.seconds < 2 * free_walk && march.miss < 0.2, "direction %u, case %zu", eighth, i);
        }
    }
}

Test(steering, queued_orders_inside_a_crowd_all_complete)
{
    TestMatch *match = scene_start("size 32\n"
                                   "put 1 militiaman 16 16 count=100 gap=0.45\n"
                                   "put 1 knight 10 16 as=rider\n"
                                   "at 0 move rider 15 15\n"
                                   "at 0 move rider 17.5 15 queued\n"
                                   "at 0 move rider 16 17.5 queued\n");
    const Point stops[] = {
        {15 * COORD_ONE, 15 * COORD_ONE}, {COORD_RATIO(35, 2), 15 * COORD_ONE}, {16 * COORD_ONE, COORD_RATIO(35, 2)}};
    size_t reached = 0;
    while (reached < COUNT_OF(stops) && scene_seconds(match) < 20) {
        scene_run_ticks(match, 1);
        reached += tiles_between(match->world->units.at[scene_row(match, "rider")], stops[reached]) < 0.2;
    }
    cr_assert_eq(reached, COUNT_OF(stops));
    cr_assert_lt(march_watch(match, 10).seconds, 1);
    cr_assert_eq(scene_count_events(match, EVENT_UNREACHABLE), 0);
}

Test(steering, nobody_is_squeezed_out_of_a_diagonal_ring)
{
    SceneText text = {0};
    scene_text_add(&text, "size 48\nput 1 militiaman 24.5 24.5 count=1000 gap=0.4 as=army\nat 0 move army 44 44\n");
    for (int32_t dx = -14; dx <= 14; dx++) {
        const int32_t dy = 14 - abs_i32(dx);
        scene_text_add(&text, "put 2 stone-wall %d.5 %d.5\n", 24 + dx, 24 + dy);
        if (dy != 0) {
            scene_text_add(&text, "put 2 stone-wall %d.5 %d.5\n", 24 + dx, 24 - dy);
        }
    }
    TestMatch *match = scene_start(text.chars);
    const Units *units = &match->world->units;
    uint32_t outside = 0;
    while (scene_seconds(match) < 30) {
        scene_run_ticks(match, 1);
        for (Row row = 0; row < units->table.count; row++) {
            const Tile tile = point_tile(units->at[row]);
            outside += units->owner[row] == 1 && abs_i32(tile.x - 24) + abs_i32(tile.y - 24) >= 14;
        }
    }
    cr_assert_eq(scene_count(match, "army"), 1000);
    cr_assert_eq(outside, 0);
}

// How far a walk straight through it moves an idle unit of that seat.
static double displacement_of_idler(int32_t seat)
{
    SceneText text = {0};
    scene_text_add(&text, "size 32\nput 1 villager 10 16 as=walker\nput %d villager 16 16 as=idler\n", seat);
    scene_text_add(&text, "at 0 move walker 22 16\n");
    TestMatch *match = scene_start(text.chars);
    const March march = march_watch(match, 60);
    cr_assert(march.seconds < 17 && march.miss < 0.2, "seat %d: %.1f s", seat, march.seconds);
    return tiles_between(match->world->units.at[scene_row(match, "idler")], (Point){16 * COORD_ONE, 16 * COORD_ONE});
}

Test(steering, a_friend_steps_aside_and_an_enemy_is_walked_round)
{
    cr_assert_gt(displacement_of_idler(1), 0.1);
    cr_assert_lt(displacement_of_idler(2), 0.01);
}

Test(steering, units_on_one_spot_spread_out_and_come_to_rest)
{
    TestMatch *match = scene_start("size 32\nput 1 militiaman 16 16 count=60 gap=0.001 as=heap\n");
    scene_run(match, 15);
    const Units *units = &match->world->units;
    uint32_t moving = 0;
    uint32_t overlapping = 0;
    for (Row row = 0; row < units->table.count; row++) {
        moving += units->step[row].x != 0 || units->step[row].y != 0;
        for (Row other = 0; other < row; other++) {
            overlapping += tiles_between(units->at[row], units->at[other]) < 0.3;
        }
    }
    cr_assert_eq(moving, 0, "%u", moving);
    cr_assert_eq(overlapping, 0);
}
