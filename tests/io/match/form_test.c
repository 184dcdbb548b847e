#include "io/match/preview.h"
#include "tests/support/scene.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(form, .init = scratch_enter);

Test(form, its_answers_reach_the_setup)
{
    const Rules *rules = scene_start("size 8\n")->rules;
    const LaunchOptions flags = launch_defaults();
    MatchForm form = match_form_defaults();
    form.side = 72;
    form.seat_count = 3;
    form.mode = MODE_DEATH_MATCH;
    form.victory = FORM_TIME;
    form.sandbox = form.free_diplomacy = 1;
    form.seats[3] = (FormSeat){.ai = "none", .civ = 5, .team = 2, .difficulty = DIFFICULTY_HARD};
    memcpy(form.seed, "42", sizeof "42");
    const LaunchOptions options = match_form_options(&form, &flags, rules);
    Launch launch = {0};
    Error error;
    cr_assert(launch_map(&launch, &options, NULL, &error), "%s", error.message);
    const MatchSetup *setup = &launch.setup;
    cr_assert(setup->seed == 42 && setup->seat_count == 3 && launch.layout.side == 72 && setup->sandbox &&
              setup->free_diplomacy);
    cr_assert(setup->victory == VICTORY_TIME && setup->goals.seconds == 3600 && setup->mode == MODE_DEATH_MATCH);
    cr_assert(setup->civ[3] == 5 && setup->team[3] == 2 && setup->difficulty[3] == DIFFICULTY_HARD);
    launch_close(&launch);
}

Test(form, the_giant_battle_gives_the_player_ten_thousand_units)
{
    const LaunchOptions flags = launch_defaults();
    MatchForm form = match_form_defaults();
    form.is_scene = 1;
    memcpy(form.scene, GIANT_BATTLE_SCENE, sizeof GIANT_BATTLE_SCENE);
    const LaunchOptions options = match_form_options(&form, &flags, NULL);
    Launch launch = {0};
    Error error;
    cr_assert(launch_map(&launch, &options, NULL, &error), "%s", error.message);
    uint32_t own = 0;
    for (uint32_t i = 0; i < launch.layout.placements.count; i++) {
        own += launch.layout.placements.items[i].owner == options.human_seat;
    }
    cr_assert_eq(own, 10000);
    launch_close(&launch);
}

Test(form, a_preview_is_a_picture_or_says_why_not)
{
    const LaunchOptions flags = launch_defaults();
    MatchForm form = match_form_defaults();
    Outlook outlook;
    Error error;
    form.is_scene = 1;
    form.scene_difficulty = 1 + DIFFICULTY_HARD;
    memcpy(form.scene, "harrowmere:2", sizeof "harrowmere:2");
    cr_assert(preview_finish(preview_start(&form, &flags, NULL, 64), &outlook, &error), "%s", error.message);
    cr_assert(outlook.picture.width == 64 && outlook.picture.height == 32);
    cr_assert_eq(outlook.setup.difficulty[2], DIFFICULTY_HARD);
    cr_assert_str_eq(text_pool_get(&outlook.story.texts, outlook.story.briefing.title), "A Roof Before Winter");
    outlook_free(&outlook);
    memcpy(form.scene, "nowhere", sizeof "nowhere");
    cr_assert_not(preview_finish(preview_start(&form, &flags, NULL, 64), &outlook, &error));
    cr_assert_not_null(strstr(error.message, "nowhere"));
    outlook_free(&outlook);
}
