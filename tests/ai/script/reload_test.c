// Scripts as files: the log, and reloading in a running match.
#include "ai/players.h"
#include "io/launch.h"
#include "io/match/match.h"
#include "io/save.h"
#include "sim/tick.h"
#include "tests/support/scratch.h"

#include "io/match/feed.h"
#include <criterion/criterion.h>
#include <sched.h>
#include <string.h>

typedef struct Sitting {
    Jobs *jobs;
    Launch launch;
} Sitting;

static void sit_down(Sitting *sitting, const char *script)
{
    scratch_write("duel.scene", "size 32\nput 1 town-center 8 8\nput 2 town-center 24 24\n");
    scratch_write("mine.per", script);
    LaunchOptions options = launch_defaults();
    options.scenario = "duel.scene";
    options.ai[1] = "mine.per";
    options.ai_log = "log.jsonl";
    Error error;
    sitting->jobs = jobs_create((JobsOptions){.threads = 2});
    cr_assert(launch_match(&sitting->launch, &options, jobs_driver(sitting->jobs), NULL, &error), "%s", error.message);
}

static void run_second(Sitting *sitting)
{
    for (Tick tick = 0; tick < 1000 / TICK_MS; tick++) {
        world_tick(sitting->launch.world, NULL, NULL, jobs_driver(sitting->jobs));
    }
}

static void get_up(Sitting *sitting)
{
    launch_close(&sitting->launch);
    jobs_destroy(sitting->jobs);
}

static const int32_t *goals_of(const World *world)
{
    return ai_of(world)->state.minds.rows[1].goals;
}

Test(per_log, tells_of_rules_chat_and_each_change_of_a_goal_or_number)
{
    Sitting sitting;
    scratch_write("parts/talk.per",
                  "\n(defrule (true) => (chat-to-enemies \"Caf\xE9\") (taunt 3) (log \"up\") (disable-self))");
    sit_down(&sitting, "(defconst plan 7)\n(load \"parts\\talk\")\n"
                       "(defrule (true) => (set-goal plan 2) (set-strategic-number sn-maximum-town-size 33))");
    run_second(&sitting);
    run_second(&sitting);
    get_up(&sitting);
#define TALK "{\"second\":0,\"seat\":1,\"file\":\"parts/talk.per\",\"line\":2,\"kind\":"
#define MINE "\"seat\":1,\"file\":\"mine.per\",\"line\":3,\"kind\":"
    cr_expect_str_eq((const char *)scratch_read("log.jsonl").bytes,
                     TALK "\"rule\"}\n"                                     //
                     TALK "\"chat\",\"to\":[2],\"text\":\"Caf\xC3\xA9\"}\n" //
                     TALK "\"chat\",\"to\":[],\"text\":\"taunt 3\"}\n"      //
                     TALK "\"log\",\"to\":[1],\"text\":\"up\"}\n"
                          "{\"second\":0," MINE "\"rule\"}\n"
                          "{\"second\":0," MINE "\"goal\",\"id\":7,\"name\":\"plan\",\"was\":-1,\"value\":2}\n"
                          "{\"second\":0," MINE
                          "\"number\",\"id\":74,\"name\":\"sn-maximum-town-size\",\"was\":20,\"value\":33}\n"
                          "{\"second\":1," MINE "\"rule\"}\n");
}

Test(per_reload, a_faulty_script_changes_nothing_and_a_sound_one_starts_afresh_and_is_saved)
{
    Sitting sitting;
    sit_down(&sitting, "(defrule (true) => (set-goal 1 1) (disable-self))");
    const World *world = sitting.launch.world;
    uint32_t count = 0;
    Error error;
    scratch_write("mine.per", "\n(defrule (tru) => (resign))");
    cr_assert_not(launch_reload_scripts(&sitting.launch, &count, NULL, &error));
    cr_expect_not_null(strstr(error.message, "mine.per:2: unknown fact 'tru'"));
    run_second(&sitting);
    cr_expect_eq(goals_of(world)[1], 1);

    scratch_write("mine.per", "(defrule (true) => (set-goal 2 2))");
    cr_assert(launch_reload_scripts(&sitting.launch, &count, NULL, &error) && count == 1);
    run_second(&sitting);
    cr_expect(goals_of(world)[1] == -1 && goals_of(world)[2] == 2);

    ByteWriter contents = save_capture(world);
    cr_assert(save_write("a.save", &contents, &error));
    writer_free(&contents);
    Rules *rules = NULL;
    World *loaded = save_load("a.save", &rules, jobs_driver(sitting.jobs), &error);
    cr_assert_not_null(loaded, "%s", error.message);
    cr_expect_eq(ai_of(loaded)->evaluators[1].program.nodes.count, 2);
    world_destroy(loaded);
    rules_destroy(rules);
    get_up(&sitting);
}

Test(per_reload, works_from_another_thread_while_the_match_runs, .timeout = 60)
{
    Sitting sitting;
    sit_down(&sitting, "(defrule (false) => (resign))");
    Solo solo = {sitting.launch.world, NULL};
    const Feed feed = feed_from_solo(&solo);
    Match *match = match_start(solo.world, &feed, sitting.jobs, (MatchOptions){.speed = MAX_SPEED});
    match_set_pace(match, MAX_SPEED, false);
    scratch_write("mine.per", "(defrule (true) => (resign))");
    uint32_t count = 0;
    Error error;
    cr_assert(launch_reload_scripts(&sitting.launch, &count, NULL, &error));
    while (!match_showing(match)->snapshot.players[1].defeated) {
        (void)sched_yield();
    }
    match_stop(match);
    get_up(&sitting);
    cr_expect_not_null(strstr((const char *)scratch_read("log.jsonl").bytes, "\"kind\":\"reload\""));
}
