// muster sim: runs a match with no window, as fast as it goes.
#include "tools/sim.h"

#include "io/file.h"
#include "io/save.h"
#include "sim/report.h"
#include "sim/tick.h"
#include "tools/subcommands.h"

#include "io/replay/recording.h"
#include "tools/interrupts.h"
#include <inttypes.h>
#include <unistd.h>

enum {
    STRESS_WARMUP_MS = 30000,
    STRESS_LENGTH_MS = 90000,
    PROGRESS_EVERY_NS = 250000000,
    PROGRESS_CHECK_TICKS = 16
};

typedef struct SimOptions {
    Milli length_ms, warmup_ms; // these and the counts are NOT_GIVEN unless they were
    int32_t ticks, dump_every, check_every;
    const char *save;
    const char *dump;
    const char *record;
} SimOptions;

typedef struct Run {
    Cli *cli;
    const SimOptions *options;
    World *world;
    Tick first_tick, warm_tick, end_tick;
    Meter meter;
    FileOutput dump;
    Recording *recording;
    bool has_dumped;
    uint64_t next_progress_ns; // 0 when standard error is not a terminal
} Run;

static bool check_options(SimOptions *options, const LaunchOptions *setup, Error *error)
{
    if (options->length_ms != NOT_GIVEN && options->ticks != NOT_GIVEN) {
        return error_at(error, "--ticks", 0, "cannot go with --seconds: give the length one way");
    }
    if (options->dump_every != NOT_GIVEN && options->dump == NULL) {
        return error_at(error, "--dump-every", 0, "needs --dump FILE");
    }
    if (setup->stress != NOT_GIVEN && options->length_ms == NOT_GIVEN && options->ticks == NOT_GIVEN) {
        options->length_ms = STRESS_LENGTH_MS;
        options->warmup_ms = options->warmup_ms != NOT_GIVEN ? options->warmup_ms : STRESS_WARMUP_MS;
    }
    return options->save == NULL || file_check_writable(options->save, error);
}

static bool never_ends(const World *world)
{
    return !world->over && (world->setup.victory == VICTORY_NONE || world->reinforcements.table.count > 0);
}

static bool plan_run(Run *run, Error *error)
{
    const SimOptions *options = run->options;
    run->first_tick = run->world->tick;
    run->warm_tick = tick_after(run->first_tick, max_i32(options->warmup_ms, 0));
    run->end_tick = TICK_NEVER;
    if (options->ticks != NOT_GIVEN) {
        run->end_tick = (Tick)min_i64((int64_t)run->first_tick + options->ticks, TICK_NEVER);
    } else if (options->length_ms != NOT_GIVEN) {
        run->end_tick = tick_after(run->first_tick, options->length_ms);
    } else if (never_ends(run->world)) {
        return error_at(error, "--seconds", 0, "is needed (or --ticks): this match never ends by itself");
    }
    if (run->warm_tick > run->end_tick) {
        return error_at(error, "--warmup", 0, "is longer than the run, of which it is part");
    }
    run->next_progress_ns = isatty(STDERR_FILENO) ? jobs_now_ns() + PROGRESS_EVERY_NS : 0;
    return options->dump == NULL || file_create(&run->dump, options->dump, error);
}

static void show_progress(Run *run)
{
    const World *world = run->world;
    if (run->next_progress_ns == 0 || world->tick % PROGRESS_CHECK_TICKS != 0 ||
        jobs_now_ns() < run->next_progress_ns) {
        return;
    }
    meter_stop(&run->meter);
    run->next_progress_ns = jobs_now_ns() + PROGRESS_EVERY_NS;
    int64_t seconds = tick_ms(world->tick) / MILLI_ONE;
    char share[16] = "";
    if (run->end_tick != TICK_NEVER) {
        (void)snprintf(share, sizeof share, " (%.0f%%)",
                       100.0 * (world->tick - run->first_tick) / (run->end_tick - run->first_tick));
    }
    (void)fprintf(stderr, "\r%" PRId64 ":%02" PRId64 "%s, %u units; Ctrl+C stops here and reports\033[K", seconds / 60,
                  seconds % 60, share, world_unit_count(world));
}

static bool is_due(const Run *run, int32_t every_ticks)
{
    return every_ticks != NOT_GIVEN && run->world->tick % (Tick)every_ticks == 0;
}

// False if an invariant broke.
static bool run_ticks(Run *run, Error *error)
{
    World *world = run->world;
    bool sound = true;
    while (sound && world->tick < run->end_tick && !world->over && !interrupts_pending()) {
        recording_note_tick(run->recording, world, NULL);
        bool measured = world->tick >= run->warm_tick;
        if (measured) {
            meter_start(&run->meter);
        }
        world_tick(world, NULL, NULL, run->cli->worker);
        if (measured) {
            meter_add_tick(&run->meter, world);
        }
        if (is_due(run, run->options->dump_every)) {
            meter_stop(&run->meter);
            sim_dump(world, run->dump.stream);
            run->has_dumped = true;
        }
        if (is_due(run, run->options->check_every)) {
            meter_stop(&run->meter);
            sound = world_check_invariants(world, error) ||
                    error_at(error, NULL, 0, "after tick %u: %s", world->tick, error->message);
        }
        show_progress(run);
    }
    meter_stop(&run->meter);
    if (run->next_progress_ns != 0) {
        (void)fputs("\r\033[K", stderr);
    }
    return sound;
}

// Each is tried whatever became of the other.
static bool write_files(Run *run, Error *error)
{
    bool written = recording_end(run->recording, run->world, error);
    if (run->dump.stream != NULL) {
        if (!run->has_dumped) {
            sim_dump(run->world, run->dump.stream);
        }
        written = file_commit(&run->dump, error) && written;
    }
    if (run->options->save != NULL) {
        ByteWriter contents = save_capture(run->world);
        written = save_write(run->options->save, &contents, error) && written;
        writer_free(&contents);
    }
    return written;
}

static ExitStatus simulate(Cli *cli, const SimOptions *options, Launch *launch)
{
    Run run = {.cli = cli, .options = options, .world = launch->world};
    if (!plan_run(&run, &cli->error)) {
        return EXIT_BAD_INPUT;
    }
    if (options->record != NULL && (run.recording = recording_begin(options->record, launch->title, run.world,
                                                                    cli->worker, &cli->error)) == NULL) {
        file_abandon(&run.dump);
        return EXIT_BAD_INPUT;
    }
    cli_show_warnings(cli);
    if (launch->seed_drawn) {
        (void)fprintf(stderr, "muster: the seed is %" PRIu64 "\n", launch->setup.seed);
    }
    interrupts_catch();
    bool done = run_ticks(&run, &cli->error);
    if (done && interrupts_pending()) {
        done = error_at(&cli->error, NULL, 0, "interrupted at tick %u", run.world->tick);
    }
    done = write_files(&run, &cli->error) && done;
    done = launch_finish_log(launch, &cli->error) && done;
    if (run.world->tick < run.warm_tick) {
        warn_at(&cli->warnings, "--warmup", 0, "the run ended within it, so nothing was measured");
    }
    sim_report(cli, launch->title, run.world, &run.meter, NULL);
    meter_free(&run.meter);
    return done ? EXIT_DONE : EXIT_FAILED;
}

ExitStatus sim_main(Cli *cli)
{
    SimOptions chosen = {NOT_GIVEN, NOT_GIVEN, NOT_GIVEN, NOT_GIVEN, NOT_GIVEN, NULL, NULL, NULL};
    const Milli longest_ms = INT32_MAX / MILLI_ONE * MILLI_ONE;
    const Option options[] = {
        option_decimal("--seconds", "S", "run so many game seconds more; by default, to the end", &chosen.length_ms, 0,
                       longest_ms),
        option_integer("--ticks", "N", "or so many ticks of 16 ms", &chosen.ticks, 0, INT32_MAX),
        option_decimal("--warmup", "S", "leave the run's first seconds out of the timings", &chosen.warmup_ms, 0,
                       longest_ms),
        option_text("--save", "FILE", "save the match at the end", &chosen.save),
        option_text("--dump", "FILE", "write a line of JSON for each unit and building at the end", &chosen.dump),
        option_integer("--dump-every", "TICKS", "dump every so many ticks instead", &chosen.dump_every, 1, INT32_MAX),
        option_integer("--check-every", "TICKS", "check the engine's invariants every so many ticks",
                       &chosen.check_every, 1, INT32_MAX),
        option_text("--record", "FILE", "write a replay", &chosen.record),
    };
    LaunchOptions setup;
    if (!cli_start(cli, &(Usage){USAGE_OPTIONS(options), .setup = &setup})) {
        return cli->status;
    }
    Launch launch;
    if (!check_options(&chosen, &setup, &cli->error) ||
        !launch_match(&launch, &setup, cli->worker, &cli->warnings, &cli->error)) {
        return EXIT_BAD_INPUT;
    }
    ExitStatus status = simulate(cli, &chosen, &launch);
    launch_close(&launch);
    return status;
}
