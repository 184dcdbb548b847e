// Each condition, seen to fail until what it asks for has come about.
#include "tests/support/scene.h"

#include <criterion/criterion.h>
#include <stdio.h>

// The trigger's objective is announced when it fires.
static TestMatch *watch(const char *scene, const char *condition)
{
    return scene_start_checked((SceneOptions){0}, "size 32\nreveal normal\n%s\ntrigger t objective=x\nif %s\n", scene,
                               condition);
}

static void expect_between(double early, double late, const char *scene, const char *condition)
{
    TestMatch *match = watch(scene, condition);
    scene_run(match, early);
    cr_expect_not(match->world->plot.states.rows[match->world->plot.states.table.count - 1].fired, "early: %s",
                  condition);
    scene_run(match, late - early);
    cr_expect_eq(scene_count_events(match, EVENT_OBJECTIVE), 1, "late: %s", condition);
    scene_end(match);
}

static bool holds_at_once(const char *scene, const char *condition)
{
    TestMatch *match = watch(scene, condition);
    scene_run_ticks(match, 1);
    const bool held = scene_count_events(match, EVENT_OBJECTIVE) == 1;
    scene_end(match);
    return held;
}

#define RIDE "put 1 knight 2.5 5.5 as=a\nput 2 house 20 5 as=b\nplayer 1 neutral=2\nat 0 move a 17 5.5"

Test(conditions, in_area)
{
    expect_between(3, 5.5, RIDE, "in-area objects=a area=8,0,12,9");
    cr_expect(holds_at_once("put 1 knight 5 5 count=4 as=a", "in-area objects=a area=0,0,9,9 amount=4"));
    cr_expect_not(holds_at_once("put 1 knight 5 5 count=4 as=a", "in-area objects=a,a area=0,0,9,9 amount=5"));
}

Test(conditions, near)
{
    expect_between(10, 12.5, RIDE "\nat 9 move a 18 5.5", "near objects=a target=b");
}

Test(conditions, owns_counts_the_living_and_the_finished_by_type_class_and_kind)
{
    const char *town =
        "put 1 villager 5 5 count=2 as=v\nput 1 knight 9 9\nput 1 house 20 20\nput 1 flag 3 3\nput 2 archer 29 29\n"
        "put 0 349 6.5 3.5 as=tree\nat 0 gather v tree\ntrigger f\nthen foundation player=1 unit=house at=12,20";
    const char *const held[] = {"amount=4",
                                "amount=2 unit=villager",
                                "amount=2 kind=civilian",
                                "amount=1 kind=military",
                                "amount=1 kind=building",
                                "amount=1 class=cavalry",
                                "amount=1 unit=flag"};
    for (size_t i = 0; i < COUNT_OF(held); i++) {
        char condition[80];
        (void)snprintf(condition, sizeof condition, "owns player=1 %s", held[i]);
        cr_expect(holds_at_once(town, condition), "%s", condition);
        condition[sizeof "owns player=1 amount"]++;
        cr_expect_not(holds_at_once(town, condition), "%s", condition);
    }
}

Test(conditions, owns_at_most)
{
    expect_between(1.5, 2.5, "put 1 knight 5 5 as=a\nput 1 knight 7 7\nat 2 delete a",
                   "owns-at-most player=1 amount=1");
}

Test(conditions, count_in_area)
{
    expect_between(3, 5.5, RIDE, "count-in-area player=1 amount=1 area=8,0,12,9");
    cr_expect(holds_at_once("put 0 349 1 1 to=3,1", "count-in-area amount=2 class=tree area=2,0,9,9"));
    cr_expect_not(holds_at_once("put 0 349 1 1 to=3,1", "count-in-area amount=3 class=tree area=2,0,9,9"));
}

Test(conditions, destroyed_waits_for_the_last)
{
    expect_between(1.5, 2.5, "put 1 house 5 5 as=a\nput 1 house 9 9 as=b\nat 1 delete a\nat 2 delete b",
                   "destroyed objects=a,b");
}

Test(conditions, captured)
{
    expect_between(1, 6, RIDE "\nput 0 sheep 11 5.5 as=s", "captured objects=s player=1");
}

Test(conditions, resource)
{
    expect_between(1.5, 2.5, "player 1 gold=99\nat 2 add-resource 1 gold 1",
                   "resource player=1 resource=gold amount=100");
    expect_between(2, 9, "put 1 paladin 5 5\nput 2 villager 5.5 5", "resource player=1 resource=kills amount=1");
    cr_expect(holds_at_once("put 1 knight 5 5 count=3", "resource player=1 resource=11 amount=3"));
    cr_expect_not(holds_at_once("put 1 knight 5 5 count=3", "resource player=1 resource=civilians amount=1"));
}

#define LOOM "put 1 town-center 9 9 as=tc\nat 2 research tc ri-loom"

Test(conditions, researched)
{
    expect_between(26, 28.5, LOOM, "researched player=1 tech=ri-loom");
}

Test(conditions, researching)
{
    expect_between(1.5, 2.5, LOOM, "researching player=1 tech=ri-loom");
}

Test(conditions, timer)
{
    expect_between(2.9, 3.1, "", "timer seconds=3");
}

Test(conditions, selected)
{
    const char *scene = "put 2 house 5 5 as=a\nput 2 house 9 9 as=b\nat 1 select 1 b\nat 2 select 2 a\nat 3 select 1 a";
    expect_between(1.5, 2.5, scene, "selected objects=a");
    expect_between(2.5, 3.5, scene, "selected objects=a player=1");
    TestMatch *match = watch("put 2 house 5 5 as=a", "selected objects=a");
    scene_command(match, "a", (Command){.kind = COMMAND_SELECT, .player = 1});
    scene_run_ticks(match, 1);
    cr_expect_eq(scene_count_events(match, EVENT_OBJECTIVE), 1);
}

Test(conditions, signal_which_no_person_can_give)
{
    expect_between(1.5, 2.5, "at 1 signal 2 8\nat 2 signal 2 200", "signal number=200");
    TestMatch *match = watch("", "signal number=1");
    scene_command(match, NULL, (Command){.kind = COMMAND_SIGNAL, .player = 1, .subject = 1});
    scene_run(match, 1.5);
    cr_expect(scene_last_refusal(match) == REFUSED_MALFORMED && scene_count_events(match, EVENT_OBJECTIVE) == 0);
}

Test(conditions, defeated)
{
    expect_between(1.5, 2.5, "players 3\nat 1 resign 3\nat 2 resign 2", "defeated player=2");
}

Test(conditions, targets)
{
    const char *scene =
        "put 1 knight 2 2 as=a\nput 2 house 25 5 as=b\nput 2 house 5 25 as=c\nat 1 attack a c\nat 2 attack a b";
    expect_between(0.5, 1.5, scene, "targets objects=a");
    expect_between(1.5, 2.5, scene, "targets objects=a target=b");
}

Test(conditions, visible)
{
    expect_between(8, 11.5, RIDE, "visible objects=b");
}

Test(conditions, hidden)
{
    expect_between(1, 5.5, "put 1 knight 5 5 as=a\nput 0 gold-mine 5.5 7.5 as=b\nat 0 move a 30 5", "hidden objects=b");
}

Test(conditions, garrisoned_counts_relics_too)
{
    expect_between(
        1, 6, "put 1 watch-tower 9.5 9.5 as=t\nput 1 archer 6 9 as=a\nput 1 archer 1 1 inside=t\nat 0 garrison a t",
        "garrisoned objects=t amount=2");
    cr_expect(holds_at_once("put 1 monastery 9 9 as=m\nput 0 relic 1 1 inside=m", "garrisoned objects=m amount=1"));
}

Test(conditions, difficulty_holds_at_its_level_and_below)
{
    cr_expect(holds_at_once("player 1 difficulty=easy", "difficulty level=moderate"));
    cr_expect(holds_at_once("", "difficulty level=moderate"));
    cr_expect_not(holds_at_once("player 1 difficulty=hard", "difficulty level=moderate"));
}
