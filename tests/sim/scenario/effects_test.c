// Each effect of a trigger, and the order in which triggers run.
#include "sim/snapshot/observer.h"
#include "sim/systems/damage.h"
#include "sim/systems/economy.h"
#include "sim/systems/vision.h"
#include "tests/support/near.h"
#include "tests/support/scene.h"

#include <criterion/criterion.h>

// Runs the tick in which the trigger fires.
static TestMatch *fire(const char *scene, const char *effects)
{
    TestMatch *match =
        scene_start_checked((SceneOptions){0}, "size 32\nreveal normal\n%s\ntrigger t\nthen %s\n", scene, effects);
    scene_run_ticks(match, 1);
    return match;
}

static const Event *last_event(const TestMatch *match, EventKind kind)
{
    for (uint32_t i = match->events.count; i-- > 0;) {
        if (match->events.items[i].kind == kind) {
            return &match->events.items[i];
        }
    }
    cr_assert_fail("no such event");
    return NULL;
}

static const char *text_of(const TestMatch *match, int64_t id)
{
    return &match->world->plot.texts.rows[id];
}

// What the first seat is shown. It lasts until the next call.
static const Snapshot *look(TestMatch *match, Entity inspected)
{
    static Snapshot snapshot;
    snapshot_free(&snapshot);
    snapshot = (Snapshot){0};
    Observer *observer = observer_create(match->world, 1, true);
    observer_fill(observer, match->world, &(Focus){.inspected = inspected, .placing = NO_ID}, &snapshot, match->worker);
    observer_destroy(observer);
    return &snapshot;
}

Test(trigger_effects, diplomacy_goes_one_way_even_with_teams_locked)
{
    TestMatch *match = fire("teams locked", "diplomacy player=1 to=2 stance=ally");
    cr_expect(player_regard(match->world, 1, 2) == REGARD_ALLY && player_regard(match->world, 2, 1) == REGARD_ENEMY);
}

Test(trigger_effects, research_takes_effect_once_and_refunds_what_was_queued)
{
    TestMatch *match = fire("put 1 town-center 9 9 as=tc\nput 1 villager 3 3 as=v\nat 0 research tc ri-loom",
                            "research player=1 tech=ri-loom");
    scene_run(match, 27);
    cr_expect(scene_hp(match, "v") == 40 && scene_stock(match, 1, RESOURCE_GOLD) == 100);
}

Test(trigger_effects, chat_sound_and_view_reach_their_player)
{
    TestMatch *match = fire(
        "", "chat player=2 text=\"Say \"\"no\"\" # now\\nplease\"\nthen sound sound=horn\nthen view player=1 at=4,7.5");
    cr_expect_str_eq(text_of(match, last_event(match, EVENT_SAID)->subject), "Say \"no\" # now\nplease");
    cr_expect_eq(last_event(match, EVENT_SAID)->player, 2);
    cr_expect_str_eq(text_of(match, last_event(match, EVENT_SOUNDED)->subject), "horn");
    cr_expect(last_event(match, EVENT_LOOK)->player == 1 && last_event(match, EVENT_LOOK)->at.y == COORD_RATIO(15, 2));
}

Test(trigger_effects, tribute_has_no_fee_and_is_capped_but_for_gaias)
{
    TestMatch *match = fire(
        "", "tribute player=1 to=2 resource=gold amount=500\nthen tribute player=0 to=1 resource=wood amount=5000\n"
            "then tribute player=2 to=0 resource=food amount=-7\nthen tribute player=0 to=1 resource=room amount=9");
    cr_expect(scene_stock(match, 1, RESOURCE_GOLD) == 0 && scene_stock(match, 2, RESOURCE_GOLD) == 200);
    cr_expect(scene_stock(match, 1, RESOURCE_WOOD) == 5200 && scene_stock(match, 2, RESOURCE_FOOD) == 207);
    cr_expect(scene_count_events(match, EVENT_TRIBUTE) == 1 && economy_population_cap(match->world, 1) == 9);
}

Test(trigger_effects, lock_and_unlock)
{
    TestMatch *match =
        fire("put 1 gate 10 10.5 as=g\ntrigger later\nif timer seconds=1\nthen unlock player=1", "lock objects=g");
    cr_expect(unit_workshop(match->world, scene_row(match, "g"))->locked);
    scene_run(match, 1.1);
    cr_expect_not(unit_workshop(match->world, scene_row(match, "g"))->locked);
}

#define PAY(amount) "then tribute player=0 to=1 resource=gold amount=" #amount "\n"

Test(trigger_effects, activating_a_later_trigger_acts_in_this_pass_and_an_earlier_one_in_the_next)
{
    TestMatch *match = fire("trigger early start=off\n" PAY(1),
                            "activate trigger=early\nthen activate trigger=late\ntrigger late start=off\n" PAY(10));
    cr_expect_eq(scene_stock(match, 1, RESOURCE_GOLD), 110);
    scene_run(match, 3);
    cr_expect_eq(scene_stock(match, 1, RESOURCE_GOLD), 111);
}

Test(trigger_effects, a_loop_times_itself_afresh_from_its_activation_until_it_is_deactivated)
{
    TestMatch *match = scene_start("size 16\ntrigger on\nif timer seconds=3\nthen activate trigger=pay\n"
                                   "trigger pay start=off loop=on\nif timer seconds=2\n" PAY(
                                       1) "trigger off\nif timer seconds=8\nthen deactivate trigger=pay\n");
    scene_run(match, 4.9);
    cr_expect_eq(scene_stock(match, 1, RESOURCE_GOLD), 100);
    scene_run(match, 7);
    cr_expect_eq(scene_stock(match, 1, RESOURCE_GOLD), 102);
}

Test(trigger_effects, goal_raises_one_seats_event)
{
    const PlotHead *head = fire("", "goal player=2 number=70")->world->plot.head.rows;
    cr_expect(signals_hold(&head->events[2], 70) && !signals_hold(&head->events[1], 70) &&
              !signals_hold(&head->events[2], 6));
}

Test(trigger_effects, create_needs_a_free_spot_unless_it_is_given_an_amount)
{
    TestMatch *match =
        fire("put 1 archer 20 20 as=a",
             "create player=1 unit=knight at=5.5,5.5\nthen create player=1 unit=knight at=5.5,5.5\n"
             "then create player=1 unit=militiaman at=5.5,5.5 amount=6\nthen create player=1 unit=house at=20,20\n"
             "then create player=1 unit=barracks at=20,20\nthen create player=0 unit=349 at=9.5,9.5\nthen create "
             "player=0 unit=349 at=9.5,9.5");
    cr_expect(scene_count_type(match, 1, "knight") == 1 && scene_count_type(match, 1, "militiaman") == 6);
    cr_expect(scene_count_type(match, 1, "house") == 1 && scene_count_type(match, 1, "barracks") == 0);
    cr_expect(match->world->things.table.count == 1 && scene_count(match, "a") == 1);
}

Test(trigger_effects, task_is_a_right_click)
{
    TestMatch *match = fire("put 1 knight 2 2 as=a\nput 1 villager 2 9 as=v\nput 1 archer 9 2 as=b\nput 2 house 28 28 "
                            "as=h\nput 0 gold-mine 9.5 9.5",
                            "task objects=a target=h\nthen task player=1 unit=villager at=9.5,9.5\nthen task player=1 "
                            "area=8,0,12,4 at=15,2");
    const uint8_t *orders = match->world->units.order;
    cr_expect(orders[scene_row(match, "a")] == ORDER_ATTACK && orders[scene_row(match, "v")] == ORDER_GATHER);
    scene_run(match, 8);
    expect_near(scene_x(match, "b"), 15, 0.3);
}

Test(trigger_effects, victory_goes_to_the_side_after_the_pass)
{
    const World *world = fire("players 4\nplayer 1 team=1\nplayer 3 team=1",
                              "victory player=3\ntrigger next\nthen victory player=4\n" PAY(1))
                             ->world;
    cr_expect(world->over && world->ending == VICTORY_TRIGGER && economy_stock(world, 1, RESOURCE_GOLD) == 101);
    cr_expect(world->players[1].winner && !world->players[2].winner && world->players[3].winner &&
              world->players[4].winner);
}

Test(trigger_effects, defeat_puts_a_seat_out_and_leaves_the_rest_to_play_on)
{
    TestMatch *match =
        fire("victory conquest\nput 1 house 3 3 as=a\nput 2 house 9 9\nput 3 house 15 15", "defeat player=1");
    cr_expect(match->world->players[1].defeated && !match->world->over && scene_count(match, "a") == 1);
}

Test(triggers, a_narrow_cliff_bars_only_its_own_tiles)
{
    const World *world = scene_start("size 16\nput 0 cliff-2 8.5 8.5")->world;
    const uint8_t *centre = &world->caches.blockers[world_tile_index(world, tile_make(8, 8))];
    cr_expect(centre[-16] == 1 && centre[0] == 1 && centre[16] == 1 && centre[-1] == 0 && centre[1] == 0);
}

#define GARRISON "put 1 watch-tower 9.5 9.5 as=t\nput 1 archer 1 1 count=2 inside=t as=a\nput 0 349 3.5 3.5 as=tree"

Test(trigger_effects, kill_is_a_death)
{
    TestMatch *match = fire(GARRISON, "kill objects=t,tree");
    cr_expect(scene_count(match, "t") == 0 && scene_count(match, "a") == 2 && scene_count(match, "tree") == 0);
    cr_expect_eq(scene_count_events(match, EVENT_DIED), 1);
}

Test(trigger_effects, remove_leaves_no_trace_and_takes_those_inside)
{
    TestMatch *match = fire(GARRISON, "remove player=1\nthen remove player=0 class=tree");
    cr_expect(match->world->units.table.count == 0 && scene_count(match, "tree") == 0);
    cr_expect(scene_count_events(match, EVENT_DIED) == 0 && match->world->players[1].losses == 0);
}

Test(trigger_effects, unload_empties_a_building_at_once_and_a_ship_at_the_shore)
{
    TestMatch *match =
        fire(GARRISON "\nterrain water 20 0 31 31\nput 1 transport-ship 26 20 as=s\nput 1 knight 26 20 inside=s as=k",
             "unload objects=t,s at=18,20");
    const uint8_t *status = match->world->units.status;
    cr_expect(status[scene_row(match, "a")] == STATUS_ACTIVE && status[scene_row(match, "k")] == STATUS_INSIDE);
    scene_run(match, 9);
    cr_expect(status[scene_row(match, "k")] == STATUS_ACTIVE && scene_x(match, "k") < 20);
}

Test(trigger_effects, give)
{
    TestMatch *match = fire("put 2 knight 3 3 as=a\nput 2 house 9 9 as=b\nput 2 knight 25 25 as=c",
                            "give player=2 area=0,0,12,12 to=1");
    const PlayerId *owners = match->world->units.owner;
    cr_expect(owners[scene_row(match, "a")] == 1 && owners[scene_row(match, "b")] == 1 &&
              owners[scene_row(match, "c")] == 2);
    cr_expect_eq(economy_population_cap(match->world, 1), 5);
}

Test(trigger_effects, patrol_comes_back)
{
    TestMatch *match = fire("put 1 knight 3 3 as=a", "patrol objects=a at=7,3");
    scene_run(match, 3);
    cr_expect_gt(scene_x(match, "a"), 6.5);
    scene_run(match, 3);
    cr_expect_lt(scene_x(match, "a"), 4);
}

Test(trigger_effects, instructions_last_their_time_or_until_cleared)
{
    TestMatch *match = fire("trigger later\nif timer seconds=3\nthen clear line=3",
                            "instruct text=one seconds=2\nthen instruct text=three line=3");
    const StoryView *story = &look(match, NO_ENTITY)->story;
    cr_expect_str_eq(text_pool_get(&story->texts, story->instructions[0]), "one");
    scene_run(match, 2.5);
    story = &look(match, NO_ENTITY)->story;
    cr_expect(story->instructions[0] == 0 && story->instructions[2] != 0);
    scene_run(match, 1);
    cr_expect_eq(look(match, NO_ENTITY)->story.instructions[2], 0);
}

Test(trigger_effects, freeze_keeps_the_peace_and_stop_does_not)
{
    const char *scene = "put 1 knight 3 3 as=a\nput 2 house 6 3 as=h\nat 0 move a 3 30";
    TestMatch *frozen = fire(scene, "freeze objects=a");
    TestMatch *stopped = fire(scene, "stop objects=a");
    scene_run(frozen, 5);
    scene_run(stopped, 5);
    cr_expect(scene_y(frozen, "a") < 3.2 && frozen->world->units.stance[scene_row(frozen, "a")] == STANCE_NO_ATTACK);
    cr_expect(scene_y(stopped, "a") < 4.5 &&
              stopped->world->units.stance[scene_row(stopped, "a")] == STANCE_AGGRESSIVE);
}

Test(trigger_effects, advanced_buttons_change_nothing_as_all_are_always_shown)
{
    cr_expect_eq(scene_hash(fire("put 1 knight 3 3", "advanced-buttons")),
                 scene_hash(fire("put 1 knight 3 3", "stop player=2")));
}

Test(trigger_effects, damage_hurts_kills_and_heals_past_the_full_figure)
{
    TestMatch *match =
        fire("put 1 knight 3 3 as=a\nput 1 knight 5 5 as=b\nput 1 knight 7 7 as=c",
             "damage objects=a amount=30\nthen damage objects=b amount=100\nthen damage objects=c amount=-1000000000");
    cr_expect(scene_hp(match, "a") == 70 && scene_count(match, "b") == 0 && scene_hp(match, "c") == 100 + MAX_EXTRA_HP);
}

Test(trigger_effects, a_foundation_is_free_and_can_be_built)
{
    TestMatch *match = fire("put 1 villager 7 9 count=3 as=v", "foundation player=1 unit=house at=9,9");
    const Row house = scene_find_type(match, 1, "house");
    cr_assert(match->world->units.status[house] == STATUS_PLANNED && scene_stock(match, 1, RESOURCE_WOOD) == 200);
    scene_command(match, "v", (Command){.kind = COMMAND_REPAIR, .target = match->world->units.id[house]});
    cr_expect_lt(scene_run_to_event(match, EVENT_BUILT), 20);
}

Test(trigger_effects, rename_add_hp_and_add_attack_mark_one_object_for_its_life)
{
    TestMatch *match =
        fire("put 1 villager 3 3 as=a\nput 1 villager 5 5 as=b\nput 2 knight 29 29 as=k\nat 2 delete a",
             "rename objects=a text=Wat\nthen add-hp objects=a amount=100\nthen add-attack objects=a amount=7\n"
             "then research player=1 tech=ri-loom");
    const Snapshot *seen = look(match, scene_entity(match, "a"));
    cr_expect_str_eq(text_pool_get(&seen->story.texts, seen->inspection.name), "Wat");
    cr_expect(seen->inspection.hp == 140 && seen->inspection.ratings.hp == 140 &&
              seen->inspection.ratings.attack.total == 10);
    Attack blow = {scene_entity(match, "a"), 1, unit_type(match->world, scene_row(match, "a")), {0, 0}};
    cr_expect_eq(damage_of(match->world, &blow, scene_row(match, "k")), 8 * MILLI_ONE);
    blow.attacker = scene_entity(match, "b");
    cr_expect(damage_of(match->world, &blow, scene_row(match, "k")) == MILLI_ONE && scene_hp(match, "b") == 40);
    scene_run(match, 2.5);
    cr_expect_eq(match->world->plot.marks.table.count, 0);
}

Test(triggers, objectives_are_listed_in_order_while_active_and_once_met)
{
    TestMatch *match =
        fire("trigger c objective=third order=5\nif timer seconds=99\ntrigger a objective=first order=-1\n"
             "trigger x objective=never start=off\ntrigger b objective=second start=off",
             "activate trigger=b");
    const StoryView *story = &look(match, NO_ENTITY)->story;
    const ObjectiveView *listed = story->objectives.items;
    cr_assert_eq(story->objectives.count, 3);
    cr_expect_str_eq(text_pool_get(&story->texts, listed[1].text), "second");
    cr_expect(listed[0].met && !listed[1].met && !listed[2].met);
}

Test(triggers, strays_wait_in_peace_and_join_the_seat_that_finds_them)
{
    TestMatch *match = scene_start_checked(
        (SceneOptions){0},
        "size 32\nstrays 1\nput 1 scout-cavalry 2 2 as=s\nput 2 villager 21 3 as=v\n"
        "put 0 knight 20 2 as=k\nput 0 stone-wall 18.5 4.5 as=w\nplayer 1 neutral=2\nat 0 move s 17 2");
    scene_run(match, 5);
    cr_expect(match->world->units.owner[scene_row(match, "k")] == GAIA && scene_hp(match, "v") == 25);
    scene_run(match, 9);
    const Row knight = scene_row(match, "k");
    cr_expect(match->world->units.owner[knight] == 1 && match->world->units.maker[knight] == 1);
    cr_expect_eq(match->world->units.owner[scene_row(match, "w")], GAIA);
}

Test(triggers, a_map_revealer_gives_its_owner_sight_until_it_is_removed_and_bars_nobody)
{
    TestMatch *match = fire("trigger later\nif timer seconds=1\nthen remove player=1 unit=map-revealer",
                            "create player=1 unit=map-revealer at=20,20");
    world_rebuild_caches(match->world, match->worker);
    cr_expect(vision_sees(match->world, 1, tile_make(23, 20)) && !vision_sees(match->world, 2, tile_make(23, 20)));
    cr_expect_eq(match->world->caches.blockers[world_tile_index(match->world, tile_make(20, 20))], 0);
    scene_run(match, 1.1);
    cr_expect(!vision_sees(match->world, 1, tile_make(23, 20)) && vision_explored(match->world, 1, tile_make(23, 20)));
}

Test(triggers, bans_outlast_the_age_that_would_lift_them)
{
    TestMatch *match = fire("ban 1 unit archer\nban 1 tech ri-loom\nput 1 barracks 5 5\nput 2 barracks 25 25\nput 1 "
                            "town-center 15 5\nput 2 town-center 15 25",
                            "research player=1 tech=feudal-age\nthen research player=2 tech=feudal-age");
    for (PlayerId seat = 1; seat <= 2; seat++) {
        cr_expect_eq(economy_unit_available(match->world, seat, scene_type(match, "archer")), seat == 2);
        cr_expect_eq(economy_tech_available(match->world, seat, scene_tech(match, "ri-loom")), seat == 2);
    }
}

Test(triggers, a_seat_that_knows_all_has_its_ages_technologies_and_no_more)
{
    TestMatch *match = scene_start("size 16\nplayer 1 age=castle techs=all");
    const Research *research = match->world->research.rows;
    cr_expect(research[scene_tech(match, "ri-bodkin-arrow")].status[1] == TECH_DONE &&
              economy_age(match->world, 1) == 2);
    cr_expect_eq(research[scene_tech(match, "ri-bracer")].status[1], TECH_NOT_STARTED);
}
