// One match gives one hash: at any thread count, under any scheduling, and across saves into new processes.
#include "core/random.h"
#include "io/save.h"
#include "sim/state/world.h"
#include "tests/support/data.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <stdio.h>

// Enough units for every phase to be split, and orders of every kind.
#define BATTLE "--stress 1500 --ai 1=random"

static const uint32_t THREAD_COUNTS[] = {1, 2, 3, 8};

static const char *hash_of(json_t *report)
{
    return json_text_at(report, "hash");
}

// Gives the report of the run on one thread.
static json_t *expect_one_hash(const char *arguments)
{
    json_t *first = muster_json("sim %s --threads 1", arguments);
    for (size_t i = 1; i < COUNT_OF(THREAD_COUNTS); i++) {
        cr_expect_str_eq(hash_of(muster_json("sim %s --threads %u", arguments, THREAD_COUNTS[i])), hash_of(first));
    }
    return first;
}

Test(determinism, a_battle_has_one_hash_at_any_thread_count_in_chaos_and_under_tracing)
{
    json_t *report = expect_one_hash(BATTLE " --ticks 800");
    cr_assert_gt(json_number_at(report, "deaths"), 0);
    cr_expect_str_eq(hash_of(muster_json("sim " BATTLE " --ticks 800 --threads 3 --chaos 1 --trace t")),
                     hash_of(report));
}

static uint32_t count_pending_routes(const char *path)
{
    Save save;
    Error error;
    cr_assert(save_open(&save, path, &error), "%s", error.message);
    const ArchiveColumn *travel = archive_find(&save.archive, "units", "travel");
    uint32_t pending = 0;
    for (uint32_t row = 0; row < travel->rows; row++) {
        pending += travel->bytes[row] == TRAVEL_WAITING;
    }
    save_close(&save);
    return pending;
}

// Plays in legs of the given lengths, each in a new process at another thread count.
static json_t *play_in_legs(const char *setup, const uint32_t *legs, size_t count, uint32_t *pending_routes)
{
    json_t *report = NULL;
    for (size_t i = 0; i < count; i++) {
        report = muster_json("sim %s --ticks %u --save s --threads %u", i == 0 ? setup : "--load s", legs[i],
                             THREAD_COUNTS[i % COUNT_OF(THREAD_COUNTS)]);
        *pending_routes += i + 1 < count ? count_pending_routes("s") : 0;
    }
    return report;
}

static uint32_t expect_legs_agree(const char *setup, const uint32_t *legs, size_t count)
{
    uint32_t pending_routes = 0;
    json_t *broken = play_in_legs(setup, legs, count, &pending_routes);
    json_t *whole = muster_json("sim %s --ticks %.0f --save whole --threads 1", setup, json_number_at(broken, "ticks"));
    Outcome difference = muster_run("diff whole s");
    cr_assert_eq(difference.status, 0, "%s", difference.out);
    cr_assert_str_eq(hash_of(broken), hash_of(whole));
    return pending_routes;
}

Test(determinism, a_crowd_saved_with_routes_pending_ends_as_the_unbroken_run)
{
    // More lone walkers round a winding forest than one tick has the budget for.
    ByteWriter scene = {0};
    for (int i = 0; i < 400; i++) {
        char line[200];
        int length = i < 20 ? snprintf(line, sizeof line, "put 0 349 %d %d to=%d,%d\n", 24 + i * 4, i % 2 * 2,
                                       24 + i * 4, 125 + i % 2 * 2)
                            : snprintf(line, sizeof line, "put 1 knight %d %d as=k%d\nat 0 move k%d %d %d\n",
                                       1 + i % 4 * 6, 4 + i / 4, i, i, 106 + i % 5 * 5, 2 + i * 37 % 124);
        write_bytes(&scene, line, (size_t)length);
    }
    write_bytes(&scene, "size 128\n", sizeof "size 128\n");
    scratch_write("maze.scene", (const char *)scene.bytes);
    writer_free(&scene);
    const uint32_t legs[] = {1, 1, 3, 1000};
    cr_assert_gt(expect_legs_agree("--scenario maze.scene", legs, COUNT_OF(legs)), 0, "no route was pending");
}

Test(determinism, computer_players_saved_at_odd_ticks_end_as_the_unbroken_run)
{
    const uint32_t legs[] = {0, 1, 1008, 63, 2001, 1000};
    (void)expect_legs_agree("--seed 5 --players 3 --size 100 --ai 3=random", legs, COUNT_OF(legs));
}

Test(determinism, seconds_add_up_across_a_save)
{
    scratch_write("idle.scene", "");
    (void)muster_json("sim --scenario idle.scene --seconds 1 --save s");
    cr_assert_eq(json_number_at(muster_json("sim --load s --seconds 1"), "ticks"), 125);
}

static void expect_whole_match(const char *setup)
{
    char arguments[3000];
    (void)snprintf(arguments, sizeof arguments, "%s --players 8 --seed 1 --seconds 1800", setup);
    json_t *report = expect_one_hash(arguments);
    cr_expect_gt(json_number_at(report, "deaths"), 0);
    double kills = 0;
    for (size_t seat = 0; seat < MAX_SEATS; seat++) {
        json_t *player = json_array_get(json_at(report, "players"), seat);
        cr_expect_gt(json_number_at(player, "age"), 0, "seat %zu is still in the Dark Age", seat + 1);
        cr_expect(json_number_at(player, "gathered.food") > 1000 && json_number_at(player, "gathered.wood") > 1000 &&
                      json_number_at(player, "gathered.gold") > 0,
                  "seat %zu gathered too little", seat + 1);
        kills += json_number_at(player, "kills");
    }
    cr_expect_gt(kills, 0);
}

Test(long_determinism, eight_players_for_half_an_hour_on_the_pack)
{
    expect_whole_match("--map arabia");
}

Test(long_determinism, eight_players_for_half_an_hour_on_the_original_rules_and_a_tournament_map)
{
    char setup[2200];
    (void)snprintf(setup, sizeof setup, "--dat \"%s\" --map \"%s\"", test_data("genie/dat/aok.dat").text,
                   test_data("scripts/rms/tournaments/HC_Arabia.rms").text);
    expect_whole_match(setup);
}

static void expect_random_legs_agree(const char *setup, uint32_t longest)
{
    Random random = random_stream(1, 0, 0, 0);
    uint32_t legs[24];
    for (size_t i = 0; i < COUNT_OF(legs); i++) {
        legs[i] = random_below(&random, longest);
    }
    (void)expect_legs_agree(setup, legs, COUNT_OF(legs));
}

Test(long_determinism, a_whole_match_saved_at_random_ticks)
{
    expect_random_legs_agree("--seed 2 --players 4 --ai 4=random", 10000);
}

Test(long_determinism, a_great_battle_saved_at_random_ticks)
{
    expect_random_legs_agree("--stress 10000", 300);
}
