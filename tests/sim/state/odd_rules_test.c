// Rules that no sensible mod has, but that one may, and with which the fuzzer once ended a match.
#include "tests/support/scene.h"

#include <criterion/criterion.h>

Test(odd_rules, a_worker_that_cannot_move_looks_for_more_work)
{
    TestMatch *match = scene_start_with("size 16\nput 1 villager 5.5 4.6 as=worker\nput 0 forage-bush 5.5 5.5 as=bush\n"
                                        "put 0 forage-bush 6.5 5.5\nat 0 gather worker bush\n",
                                        (SceneOptions){.rule_changes = "change unit villager speed=0\n"
                                                                       "change unit forage-bush holds=food:0\n"});
    scene_command(match, "worker",
                  (Command){.kind = COMMAND_BUILD,
                            .subject = scene_type(match, "house"),
                            .at = {12 * COORD_ONE, 12 * COORD_ONE}});
    scene_run(match, 2);
    cr_assert(scene_y(match, "worker") < 4.7);
}
