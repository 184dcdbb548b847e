// muster replay: watches a recorded match, or runs it with no window and reports as `sim` does.
#include "io/replay/playback.h"
#include "io/save.h"
#include "tools/play.h"
#include "tools/setup_flags.h"
#include "tools/sim.h"
#include "tools/subcommands.h"

typedef struct ReplayOptions {
    Milli seek_ms, length_ms; // NOT_GIVEN unless they were
    bool headless, verifies;
    const char *save;
} ReplayOptions;

static bool play_to(Cli *cli, Playback *playback, Tick end, Meter *meter)
{
    meter_start(meter);
    bool sound = true;
    while (sound && playback->world->tick < end && !playback_has_ended(playback)) {
        sound = playback_tick(playback, NULL, cli->worker, &cli->error);
        meter_add_tick(meter, playback->world);
    }
    meter_stop(meter);
    return sound;
}

static bool run(Cli *cli, const ReplayOptions *options, Playback *playback, Meter *meter)
{
    const Tick start = options->seek_ms != NOT_GIVEN ? tick_after(0, options->seek_ms) : playback->replay.first_tick;
    const Tick end = options->length_ms != NOT_GIVEN
                         ? tick_after(max_u32(start, playback->replay.first_tick), options->length_ms)
                     : options->seek_ms != NOT_GIVEN ? start
                                                     : TICK_NEVER;
    return (options->verifies || playback_seek(playback, start, cli->worker, &cli->error)) &&
           play_to(cli, playback, end, meter);
}

static ExitStatus report(Cli *cli, const ReplayOptions *options, const Playback *playback, const Meter *meter)
{
    const bool diverged = playback->diverged_tick != TICK_NEVER;
    Error divergence;
    error_format(&divergence, playback->replay.path, 0,
                 "from tick %u this engine (%s) computes another match than the one that recorded it (%s)",
                 playback->diverged_tick, ENGINE_REVISION, playback->replay.revision);
    if (diverged) {
        warn_at(&cli->warnings, NULL, 0, "%s, so it is following keyframes", divergence.message);
    }
    const JsonMember members[] = {{"recorded_by", cli_json_text(playback->replay.revision)},
                                  {"last_tick", json_integer(playback->replay.last_tick)},
                                  {"whole", json_boolean(playback->replay.whole)},
                                  {"verified", json_boolean(options->verifies && !diverged)},
                                  {"following_keyframes", json_boolean(diverged)}};
    sim_report(cli, playback->replay.title, playback->world, meter, cli_json_object(members, COUNT_OF(members)));
    if (diverged && options->verifies) {
        cli->error = divergence;
        return EXIT_FAILED;
    }
    if (options->verifies && !cli->json) {
        (void)puts("\nEvery hash is as recorded.");
    }
    return EXIT_DONE;
}

static ExitStatus run_headless(Cli *cli, const ReplayOptions *options, Playback *playback)
{
    Meter meter = {0};
    ExitStatus status = run(cli, options, playback, &meter) ? report(cli, options, playback, &meter) : EXIT_BAD_INPUT;
    meter_free(&meter);
    if (status == EXIT_DONE && options->save != NULL) {
        ByteWriter contents = save_capture(playback->world);
        status = save_write(options->save, &contents, &cli->error) ? status : EXIT_FAILED;
        writer_free(&contents);
    }
    return status;
}

ExitStatus replay_main(Cli *cli)
{
    ReplayOptions chosen = {.seek_ms = NOT_GIVEN, .length_ms = NOT_GIVEN};
    LaunchOptions flags = launch_defaults();
    const Milli longest_ms = INT32_MAX / MILLI_ONE * MILLI_ONE;
    const Option options[] = {
        option_decimal("--seek", "S", "start at that game second", &chosen.seek_ms, 0, longest_ms),
        option_decimal("--seconds", "S", "stop so many game seconds on", &chosen.length_ms, 0, longest_ms),
        option_switch("--headless", "no window: go to the seek point, or the end, and report", &chosen.headless),
        option_switch("--verify", "the same, computing every hash from the start; exit 1 if one differs",
                      &chosen.verifies),
        option_text("--save", "FILE", "no window, and save the match where it stops", &chosen.save),
        setup_flag_game_dir(&flags),
        setup_flag_mod(&flags),
    };
    Playback playback;
    if (!cli_start(cli, &(Usage){USAGE_OPTIONS(options), .min_operands = 1, .max_operands = 1})) {
        return cli->status;
    }
#ifdef MUSTER_GFX
    if (!chosen.headless && !chosen.verifies && chosen.save == NULL) {
        return play_replay(cli, cli->operands.items[0], &flags, chosen.seek_ms, chosen.length_ms);
    }
#endif
    if (!playback_open(&playback, cli->operands.items[0], cli->worker, &cli->warnings, &cli->error)) {
        return EXIT_BAD_INPUT;
    }
    const ExitStatus status = run_headless(cli, &chosen, &playback);
    playback_close(&playback);
    return status;
}
