// Scripts and triggers, talking to each other.
#include "tests/ai/script/per_trial.h"

#include <criterion/criterion.h>

Test(per_signals, an_event_is_answered_once_for_each_time_that_it_is_raised)
{
    TestMatch *match =
        per_start(TOWN "trigger ask\nif timer seconds=2\nthen goal player=1 number=9\n"
                       "trigger answer\nif signal number=4\nthen tribute player=0 to=2 resource=gold amount=1\n",
                  "(defrule (event-detected trigger 9) => (acknowledge-event trigger 9) (set-signal 4) "
                  "(cc-add-resource stone 1))\n"
                  "(defrule (event-detected trigger 9) => (cc-add-resource stone 50))");
    scene_run(match, 1.9);
    cr_expect_eq(scene_stock(match, 1, RESOURCE_STONE), 200);
    scene_run(match, 4);
    cr_expect(scene_stock(match, 1, RESOURCE_STONE) == 201 && scene_stock(match, 2, RESOURCE_GOLD) == 101);
}
