#include "tests/ai/executor/trial.h"

#include "ai/executor/queries.h"

// The inner ring runs from 0 to 28, and has water along its western side and trees across its northern one.
#define WALLED                                                                                         \
    "size 48\nplayer 1 age=feudal stone=1000\nput 1 town-center 14 14\nput 1 villager 20 20 count=4\n" \
    "terrain water 0 0 0 47\nput 0 oak-tree 1 0 to=28,0\nput 2 scout-cavalry 44 44 as=visitor\n"

#define WALLER                                                          \
    SETTING("(enable-wall-placement 1)")                                \
    "(defrule (gate-count 1 < 1) (can-build-gate 1) => (build-gate 1))" \
    "(defrule (can-build-wall 1 stone-wall-line) => (build-wall 1 stone-wall-line))"

Test(known_faults, a_finished_wall_reads_a_hundred_percent)
{
    TestMatch *match = per_start(WALLED, WALLER);
    scene_run(match, 0.5);
    const int32_t open = 2 * 28 - 1;
    cr_expect_eq(query_wall_completed_percent(trial_think(match), 1), 100 * (112 - open) / 112);
    while (query_wall_completed_percent(trial_think(match), 1) < 100 && scene_seconds(match) < 600) {
        scene_run(match, 5);
    }
    Thought *thought = trial_think(match);
    cr_expect_eq(query_wall_completed_percent(thought, 1), 100);
    cr_expect_eq(query_gate_count(thought, 1), 1);
    cr_expect_eq(scene_count_type(match, 1, "stone-wall"), open - 4);
    cr_expect(thought_reaches(thought, tile_make(44, 44)), "the gate lets its own people out");
    Walker visitor = unit_walker(match->world, scene_row(match, "visitor"));
    const PathMap *paths = match->world->caches.paths;
    cr_expect_neq(path_map_region(paths, visitor, tile_make(44, 44)),
                  path_map_region(paths, visitor, tile_make(20, 20)));
}

Test(perimeter, crosses_exactly_the_rectangles_that_hold_one_of_its_tiles)
{
    TestMatch *match = per_start("size 64\nput 1 town-center 30 30\n", SETTING("(enable-wall-placement 2)"));
    scene_run(match, 1);
    Thought *thought = trial_think(match);
    const Perimeter *ring = perimeter_survey(thought, 2);
    cr_assert_null(perimeter_survey(thought, 1));
    uint32_t wrong = 0;
    for (int16_t y = 0; y < 60; y++) {
        for (int16_t x = 0; x < 60; x++) {
            TileRect rect = {x, y, (int16_t)(x + x % 4), (int16_t)(y + y % 3)};
            bool holds = false;
            for (int32_t place = 0; place < ring->length; place++) {
                holds |= rect_holds(rect, perimeter_tile(thought, ring, place));
            }
            wrong += holds != perimeter_crosses(thought, rect);
        }
    }
    cr_expect_eq(wrong, 0);
}
