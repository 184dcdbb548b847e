// Rules that no sensible mod has, but that one may, and with which the fuzzer once ended a match.
#include "tests/support/scene.h"

#include <criterion/criterion.h>

Test(odd_rules, a_worker_that_cannot_move_looks_for_more_work)
{
    TestMatch *match = scene_start_with("size 16\nput 1 forager 5.5 4.8 as=worker\nput 0 forage-bush 5.5 5.5 as=bush\n"
                                        "put 0 forage-bush 6.5 5.5\nat 0 gather worker bush\n",
                                        (SceneOptions){.rule_changes = "change unit forager speed=0\n"
                                                                       "change unit forage-bush holds=food:1\n"});
    scene_run(match, 5);
    cr_assert(scene_count(match, "bush") == 0 && match->world->units.load[scene_row(match, "worker")] == MILLI_ONE);
}
