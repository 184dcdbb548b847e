#include "ai/ai.h"
#include "io/match/feed.h"
#include "io/match/match.h"
#include "io/replay/playback.h"
#include "io/replay/recording.h"
#include "sim/state/schema.h"
#include "tests/support/program.h"
#include "tests/support/scene.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <inttypes.h>
#include <sched.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>

#define SETUP "--size 48 --seed 3 --threads 1"

static const char *hash_of(json_t *report)
{
    return json_text_at(report, "hash");
}

Test(replay, it_verifies_and_seeks_to_where_the_match_was)
{
    json_t *match = muster_json("sim " SETUP " --seconds 130 --record a.replay");
    json_t *verified = muster_json("replay a.replay --verify --threads 3");
    cr_expect_str_eq(hash_of(verified), hash_of(match));
    cr_expect(json_is_true(json_at(verified, "verified")));
    json_t *sought = muster_json("replay a.replay --headless --seek 65 --seconds 6");
    cr_expect_str_eq(hash_of(sought), hash_of(muster_json("sim " SETUP " --seconds 71")));
    cr_expect_eq(json_number_at(sought, "cost.ticks"), 375);
    cr_expect_eq(json_number_at(muster_json("check a.replay"), "keyframes"), 3);
}

Test(replay, a_file_cut_short_plays_with_a_warning_and_an_altered_one_is_refused)
{
    muster_json("sim " SETUP " --seconds 50 --record a.replay");
    ByteWriter file = scratch_read("a.replay");
    scratch_write_bytes("cut.replay", file.bytes, file.size - 100);
    json_t *cut = muster_json("replay cut.replay --verify");
    cr_expect(json_number_at(cut, "seconds") >= 49 && strstr(json_text_at(cut, "warnings.0"), "cut short") != NULL);
    scratch_write_bytes("head.replay", file.bytes, 200);
    muster_refuses("head.replay: truncated", "replay head.replay --headless");
    for (size_t place = 14; place < file.size; place += file.size / 5) {
        file.bytes[place] ^= 1U;
        scratch_write_bytes("bad.replay", file.bytes, file.size);
        file.bytes[place] ^= 1U;
        muster_refuses("bad.replay: damaged or altered: the record at byte", "replay bad.replay --headless");
    }
    scratch_write("text.replay", "hello");
    muster_refuses("text.replay: not a Muster replay", "replay text.replay --verify");
}

#define DUEL "size 32\nvictory conquest\nput 1 knight 5 5 as=a\nput 2 house 25 25 as=b\n"

static TestMatch *start_duel(void)
{
    TestMatch *match = scene_start(DUEL);
    ai_attach(match->world, NULL); // as every launch does
    return match;
}

// At `meddle_tick` the recording engine does something that this one will not.
static uint64_t record_duel(const char *path, Tick order_tick, Tick meddle_tick)
{
    scratch_enter();
    TestMatch *match = start_duel();
    Error error;
    Recording *recording = recording_begin(path, "duel", match->world, match->worker, &error);
    while (!match->world->over) {
        if (match->world->tick == order_tick) {
            scene_command(match, "a", (Command){.kind = COMMAND_ATTACK, .target = scene_entity(match, "b")});
        }
        if (match->world->tick == meddle_tick) {
            match->world->units.hp[scene_row(match, "b")] -= 100 * MILLI_ONE;
        }
        recording_note_tick(recording, match->world, &match->commands);
        scene_run_ticks(match, 1);
    }
    cr_assert(recording_end(recording, match->world, &error));
    return scene_hash(match);
}

Test(replay, one_from_another_engine_reaches_its_true_ending_by_keyframes)
{
    char hash[20];
    (void)snprintf(hash, sizeof hash, "%016" PRIx64, record_duel("other.replay", 3, 100));
    json_t *report = muster_json("replay other.replay --headless");
    cr_expect_str_eq(hash_of(report), hash);
    cr_expect(json_number_at(report, "winners.0") == 1 &&
              strstr(json_text_at(report, "warnings.0"), "following keyframes") != NULL);
    const Outcome verdict = muster_run("replay other.replay --verify");
    cr_expect(verdict.status == 1 && strstr(verdict.err, "from tick 104") != NULL, "%s", verdict.err);
}

Test(replay, diff_finds_where_two_part)
{
    record_duel("a.replay", 16, TICK_NEVER);
    record_duel("b.replay", 24, TICK_NEVER);
    record_duel("c.replay", 16, 100);
    cr_expect_eq(muster_run("diff a.replay a.replay").status, 0);
    json_t *orders = json_from(muster_run("diff a.replay b.replay --json").out);
    cr_expect(json_number_at(orders, "tick") == 16 && strcmp(json_text_at(orders, "table"), "units") == 0);
    json_t *engines = json_from(muster_run("diff a.replay c.replay --json").out);
    cr_expect(json_number_at(engines, "tick") == 104 && strcmp(json_text_at(engines, "field"), "hp") == 0);
}

Test(replay, seeking_back_equals_playing_straight)
{
    record_duel("a.replay", 3, TICK_NEVER);
    TestMatch *straight = start_duel();
    scene_run_ticks(straight, 3);
    scene_command(straight, "a", (Command){.kind = COMMAND_ATTACK, .target = scene_entity(straight, "b")});
    scene_run_ticks(straight, 3998);
    Playback playback;
    Error error;
    cr_assert(playback_open(&playback, "a.replay", straight->worker, NULL, &error));
    const Tick stops[] = {TICK_NEVER, 10, 5000, 4001};
    for (size_t i = 0; i < COUNT_OF(stops); i++) {
        cr_assert(playback_seek(&playback, stops[i], straight->worker, &error));
    }
    cr_expect_eq(world_hash(playback.world, straight->worker), scene_hash(straight));
    cr_expect_eq(playback.diverged_tick, TICK_NEVER);
    playback_close(&playback);
}

Test(replay, each_player_and_an_observer_watch_the_match_that_runs_with_no_window, .timeout = 240)
{
    (void)muster_json("sim " SETUP " --ai random --seconds 20 --record a.replay");
    Jobs *jobs = jobs_create((JobsOptions){.threads = 2});
    for (PlayerId seat = GAIA; seat <= 2; seat++) {
        Rerun rerun = {.end = TICK_NEVER};
        Error error;
        cr_assert(playback_open(&rerun.playback, "a.replay", jobs_driver(jobs), NULL, &error));
        const Feed feed = feed_from_rerun(&rerun);
        Match *match = match_start(rerun.playback.world, &feed, jobs, (MatchOptions){seat, false, MAX_SPEED});
        match_command(match, (Command){.kind = COMMAND_RESIGN}, NULL, 0);
        match_set_pace(match, MAX_SPEED, false);
        while (match_showing(match)->snapshot.tick < TICKS_FROM_MS(20000)) {
            (void)sched_yield();
        }
        cr_expect(!match_has_jumped(match) && match_showing(match)->snapshot.viewer == seat);
        match_stop(match);
        cr_expect_eq(rerun.playback.diverged_tick, TICK_NEVER);
        playback_close(&rerun.playback);
    }
    jobs_destroy(jobs);
}

// Loading a save and rejoining a match both cost what the state weighs, and run no ticks.
Test(long_replay, the_state_after_two_hours_weighs_what_it_did_after_two_minutes)
{
    struct stat early;
    struct stat late;
    (void)muster_json("sim --stress 400 --threads 1 --seconds 120 --save early.save");
    (void)muster_json("sim --load early.save --threads 1 --seconds 7080 --save late.save");
    cr_assert(stat("early.save", &early) == 0 && stat("late.save", &late) == 0);
    cr_expect_lt(late.st_size, early.st_size * 3 / 2, "%ld against %ld", (long)late.st_size, (long)early.st_size);
}

Test(replay, killed_while_recording_it_plays_to_its_last_whole_record)
{
    const Process process = muster_start("sim " SETUP " --victory none --seconds 1000000 --record a.replay");
    for (double seconds = 0; seconds < 20;) {
        const Outcome outcome = muster_run("check a.replay --json");
        seconds = outcome.status == 0 ? json_number_at(json_from(outcome.out), "ticks") / 62.5 : 0;
    }
    muster_kill(process);
    json_t *report = muster_json("replay a.replay --headless --seek 1000000");
    cr_expect(json_number_at(report, "seconds") >= 20 && json_is_false(json_at(report, "whole")));
}

Test(replay, a_full_disk_is_reported_and_the_earlier_save_stays)
{
    json_t *first = muster_json("sim " SETUP " --seconds 1 --save a.save");
    cr_assert(signal(SIGXFSZ, SIG_IGN) != SIG_ERR && setrlimit(RLIMIT_FSIZE, &(struct rlimit){8000, 8000}) == 0);
    cr_expect_eq(muster_run("sim " SETUP " --seconds 2 --save a.save").status, 1);
    cr_expect(strstr(muster_run("sim " SETUP " --seconds 2 --record a.replay").err, "cannot be written to its end") !=
              NULL);
    cr_expect_str_eq(hash_of(muster_json("sim --load a.save --ticks 0")), hash_of(first));
}
