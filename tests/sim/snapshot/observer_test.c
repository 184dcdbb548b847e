#include "sim/snapshot/observer.h"
#include "tests/support/scene.h"

#include <criterion/criterion.h>

#define TWO_TOWNS                         \
    "size 40\n"                           \
    "put 1 town-center 8 8 as=home\n"     \
    "put 1 villager 12 12 as=cutter\n"    \
    "put 1 archer 12 14 as=archer\n"      \
    "put 0 tree 13.5 12.5 as=tree\n"      \
    "put 2 town-center 32 32 as=theirs\n" \
    "at 0 gather cutter tree\n"           \
    "at 0 train home villager 3\n"        \
    "at 0 train theirs villager 1\n"

static Snapshot look_at(const TestMatch *match, PlayerId seat, Entity inspected)
{
    Snapshot snapshot = {0};
    Observer *observer = observer_create(match->world, seat, false);
    jobs_begin_burst(match->worker);
    observer_fill(observer, match->world, &(Focus){.inspected = inspected, .placing = NO_ID}, &snapshot, match->worker);
    jobs_end_burst(match->worker);
    observer_destroy(observer);
    return snapshot;
}

static Snapshot look(const TestMatch *match, PlayerId seat)
{
    return look_at(match, seat, NO_ENTITY);
}

Test(observer, hit_points_are_rounded_up_however_many_they_are)
{
    static const int32_t CASES[][2] = {{1, 1}, {1000, 1}, {1001, 2}, {INT32_MAX, 2147484}};
    TestMatch *match = scene_start(TWO_TOWNS);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        match->world->units.hp[scene_row(match, "archer")] = CASES[i][0];
        Snapshot snapshot = look_at(match, 1, scene_entity(match, "archer"));
        cr_expect_eq(snapshot.inspection.hp, CASES[i][1]);
        snapshot_free(&snapshot);
    }
}

Test(observer, a_player_sees_its_own_work_and_nobody_elses)
{
    TestMatch *match = scene_start(TWO_TOWNS);
    scene_run(match, 5);
    Snapshot snapshot = look(match, 1);
    cr_assert_eq(snapshot_find(&snapshot, scene_entity(match, "cutter"))->gathers, RESOURCE_WOOD + 1);
    cr_assert_geq(snapshot_find(&snapshot, scene_entity(match, "archer"))->reach, 4 * 4);
    cr_assert_eq(snapshot.works.count, 1);
    cr_assert(snapshot.works.items[0].building == scene_entity(match, "home") && snapshot.works.items[0].length == 3);
    cr_assert(snapshot.players[1].deeds.buildings == 1 && snapshot.players[2].deeds.buildings == 0);
    cr_assert(snapshot.players[2].stock[RESOURCE_FOOD] == 0 && snapshot.timeline.count == 0);
    snapshot_free(&snapshot);
}

Test(observer, the_defeated_learn_everyones_deeds)
{
    TestMatch *match = scene_start(TWO_TOWNS "put 3 house 30 5\nat 1 resign 1\n");
    scene_run(match, 2);
    Snapshot snapshot = look(match, 1);
    cr_assert_not(snapshot.over);
    cr_assert(snapshot.players[2].deeds.buildings == 1 && snapshot.timeline.count == 1);
    snapshot_free(&snapshot);
}
