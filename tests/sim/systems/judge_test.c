#include "tests/support/scene.h"

#include "sim/report.h"
#include "tests/support/near.h"
#include <criterion/criterion.h>

static bool is_over(const TestMatch *match)
{
    return match->world->over;
}

static uint32_t winners(const TestMatch *match)
{
    uint32_t seats = 0;
    for (PlayerId seat = 1; seat <= MAX_SEATS; seat++) {
        seats = match->world->players[seat].winner ? seats * 10 + seat : seats;
    }
    return seats;
}

#define TWO_HOUSES "size 32\nput 1 house 5 5 as=a\nput 2 house 25 25 as=b\n"
#define THREE_HOUSES TWO_HOUSES "put 3 house 5 25 as=c\nplayer 1 team=1\nplayer 2 team=1\n"

Test(judge, every_ending_comes_on_time_and_has_a_result)
{
    const struct {
        const char *scene;
        double seconds;
        uint32_t winners; // as digits
        Victory ending;
    } cases[] = {
        {TWO_HOUSES "victory conquest\nput 2 stone-wall 9 9\nput 2 trade-cart 20 9\nat 5 delete b", 5, 1,
         VICTORY_CONQUEST},
        {TWO_HOUSES "victory conquest\nat 5 delete a\nat 5 delete b", 5, 0, VICTORY_CONQUEST},
        {TWO_HOUSES "at 5 resign 1", 5, 2, VICTORY_CONQUEST},
        {THREE_HOUSES "victory conquest\nat 2 delete a\nat 5 delete c", 5, 12, VICTORY_CONQUEST},
        {THREE_HOUSES "victory conquest\nat 0 allied-victory 1 off\nat 2 delete c\nat 5 allied-victory 1 on", 5, 12,
         VICTORY_CONQUEST},
        {THREE_HOUSES "victory conquest\nat 0 diplomacy 2 1 neutral\nat 2 delete c\nat 5 delete a", 5, 2,
         VICTORY_CONQUEST},
        {TWO_HOUSES "victory standard\nput 2 wonder 15.5 15.5", 600, 2, VICTORY_WONDER},
        {TWO_HOUSES "victory standard\nput 2 wonder 15.5 15.5 as=w\nat 10 delete w\nat 20 spawn 2 wonder 15.5 15.5",
         620, 2, VICTORY_WONDER},
        {TWO_HOUSES "victory wonder\nput 1 wonder 15.5 5.5\nput 2 wonder 15.5 15.5", 600, 0, VICTORY_WONDER},
        {TWO_HOUSES "victory score=2000\nat 7 add-resource 2 gold 20000", 7, 2, VICTORY_SCORE},
        {TWO_HOUSES "victory time=30\nplayer 1 gold=500", 30, 1, VICTORY_TIME},
        {TWO_HOUSES "victory time=30", 30, 0, VICTORY_TIME},
        {TWO_HOUSES "reveal normal\nvictory explored=20\nat 3 spawn 2 castle 15 15", 3, 2, VICTORY_EXPLORING},
        {TWO_HOUSES "victory conquest+score=2000\nat 2 delete a\nat 7 add-resource 2 gold 20000", 7, 2,
         VICTORY_CONQUEST},
        {TWO_HOUSES "mode regicide\nput 1 king 9 9 as=k\nat 5 delete k", 5, 2, VICTORY_CONQUEST},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        TestMatch *match = scene_start(cases[i].scene);
        scene_run(match, cases[i].seconds - 0.1);
        cr_expect(!is_over(match), "case %zu", i);
        scene_run(match, 0.2);
        cr_expect(is_over(match) && winners(match) == cases[i].winners && match->world->ending == cases[i].ending,
                  "case %zu", i);
        scene_end(match);
    }
}

Test(judge, a_side_wins_ten_minutes_after_housing_the_last_relic)
{
    TestMatch *match = scene_start(THREE_HOUSES "victory standard\n"
                                                "put 1 monastery 10.5 10.5 as=m1\n"
                                                "put 2 monastery 20.5 10.5 as=m2\n"
                                                "put 1 monk 10 14 as=p1\n"
                                                "put 2 monk 20 14 as=p2\n"
                                                "put 0 relic 10 15 as=r1\n"
                                                "put 0 relic 20 22 as=r2\n"
                                                "at 0 interact p1 r1\n"
                                                "at 0 interact p1 m1 queued\n"
                                                "at 0 interact p2 r2\n"
                                                "at 0 interact p2 m2 queued\n");
    scene_run_to_event(match, EVENT_RELIC_HOUSED);
    scene_run_to_event(match, EVENT_RELIC_HOUSED);
    scene_run(match, 1);
    expect_near(scene_run_until(match, is_over), 599, 0.05);
    cr_assert(winners(match) == 12 && match->world->ending == VICTORY_ALL_RELICS);
}

Test(judge, a_dead_king_takes_his_people_with_him)
{
    TestMatch *match = scene_start_checked((SceneOptions){0}, THREE_HOUSES "mode regicide\n"
                                                                           "put 1 king 9 9 as=k\n"
                                                                           "at 1 delete k\n");
    scene_run(match, 2);
    cr_assert(!is_over(match) && scene_count(match, "a") == 0 && scene_count_type(match, 2, "king") == 1);
}

Test(judge, locked_teams_refuse_diplomacy)
{
    TestMatch *match = scene_start_checked((SceneOptions){0}, THREE_HOUSES "teams locked\n"
                                                                           "at 0 diplomacy 1 3 ally\n");
    scene_run_ticks(match, 1);
    cr_assert_eq(scene_last_refusal(match), REFUSED_TEAMS_LOCKED);
    cr_assert_eq(player_regard(match->world, 1, 3), REGARD_ENEMY);
}

Test(judge, the_score_has_four_parts_and_a_timeline)
{
    TestMatch *match =
        scene_start_checked((SceneOptions){0}, "player 1 civ=byzantines food=100 wood=0 gold=50 stone=0\n"
                                               "put 1 castle 10 10\n"
                                               "put 1 town-center 30 10 as=hall\n"
                                               "put 1 knight 30 50 as=k\n"
                                               "put 2 archer 31 50\n"
                                               "at 0 research hall ri-loom\n");
    scene_run(match, 60);
    const Score score = world_report(match->world).players[1].score;
    cr_assert_eq(score.military, (25 + 45) / 5);
    cr_assert_eq(score.economy, 100 / 10 + (275 + 60 + 75) / 5);
    cr_assert_eq(score.technology, 50 / 5 + 100 * 10);
    cr_assert_eq(score.society, 650 / 5);
    cr_assert_eq(match->world->timeline.table.count, 3);
    cr_assert(match->world->timeline.rows[0].soldiers[2] == 1 && match->world->timeline.rows[2].soldiers[2] == 0);
}
