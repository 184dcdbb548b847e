#include "bench/scale_trial.h"

#include "bench/rival.h"
#include "bench/samples.h"
#include "sim/tick.h"
#include "tools/sim.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    TURN_TICKS = 64,  // long enough to hold each periodic job of the tick once
    SETTLE_TICKS = 2, // before a turn, untimed: they wake its workers and warm their caches
};

static const char *const HINDRANCE_NAMES[] = {"none", "core taken", "traced"};

typedef struct Entrant {
    Condition condition;
    Jobs *jobs;
    Meter meter;
    Samples turn_ns;
} Entrant;

typedef struct Trial {
    Cli *cli;
    World *world;
    Entrant entrants[MAX_CONDITIONS];
    uint32_t entrant_count;
} Trial;

static void run_untimed(World *world, Jobs *jobs, Tick ticks)
{
    for (Tick i = 0; i < ticks && !world->over; i++) {
        world_tick(world, NULL, NULL, jobs_driver(jobs));
    }
}

static void time_turn(World *world, Entrant *entrant)
{
    run_untimed(world, entrant->jobs, SETTLE_TICKS);
    const uint64_t before_ns = entrant->meter.wall_ns;
    meter_start(&entrant->meter);
    for (Tick i = 0; i < TURN_TICKS && !world->over; i++) {
        world_tick(world, NULL, NULL, jobs_driver(entrant->jobs));
        meter_add_tick(&entrant->meter, world);
    }
    meter_stop(&entrant->meter);
    if (!world->over) {
        LIST_PUSH(&entrant->turn_ns, (double)(entrant->meter.wall_ns - before_ns));
    }
}

static bool time_traced_turn(World *world, Entrant *entrant, Error *error)
{
    const char *folder = getenv("TMPDIR");
    char path[1024];
    (void)snprintf(path, sizeof path, "%s/muster-trace-XXXXXX", folder != NULL && *folder != '\0' ? folder : "/tmp");
    const int descriptor = mkstemp(path);
    if (descriptor < 0) {
        return error_at(error, path, 0, "cannot make a temporary file: %s", strerror(errno));
    }
    close(descriptor);
    TraceRecorder *recorder = NULL;
    const bool opened = trace_recorder_open(&recorder, entrant->jobs, (TraceOptions){.path = path}, error);
    unlink(path);
    if (opened) {
        time_turn(world, entrant);
    }
    return opened && trace_recorder_close(recorder, error);
}

static bool take_turn(World *world, Entrant *entrant, Error *error)
{
    if (entrant->condition.hindrance == HINDRANCE_TRACED) {
        return time_traced_turn(world, entrant, error);
    }
    const pid_t rival = entrant->condition.hindrance == HINDRANCE_CORE_TAKEN ? rival_start() : 0;
    if (rival < 0) {
        return error_at(error, NULL, 0, "cannot start a second process: %s", strerror(errno));
    }
    time_turn(world, entrant);
    rival_stop(rival);
    return true;
}

// Every other round goes backwards, so that a load which grows or shrinks favours nobody.
static bool take_turns(Trial *trial, Tick timed_ticks)
{
    const uint32_t count = trial->entrant_count;
    CHECK(count > 0);
    const uint32_t rounds = max_u32(timed_ticks / ((TURN_TICKS + SETTLE_TICKS) * count), 1);
    for (uint32_t turn = 0; turn < rounds * count && !trial->world->over; turn++) {
        const uint32_t place = turn / count % 2 == 0 ? turn % count : count - 1 - turn % count;
        if (!take_turn(trial->world, &trial->entrants[place], &trial->cli->error)) {
            return false;
        }
    }
    return true;
}

// The median over the rounds.
static double speed_up(const Entrant *entrant, const Entrant *base)
{
    Samples ratios = {0};
    for (uint32_t i = 0; i < min_u32(entrant->turn_ns.count, base->turn_ns.count); i++) {
        LIST_PUSH(&ratios, base->turn_ns.items[i] / entrant->turn_ns.items[i]);
    }
    const double median = samples_median(&ratios);
    LIST_FREE(&ratios);
    return median;
}

static json_t *entrant_json(const Entrant *entrant, const Entrant *base)
{
    const Timings timings = meter_timings(&entrant->meter);
    const double ticks = entrant->meter.tick_ns.count;
    json_t *phases = json_object();
    for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
        json_object_set_new(phases, phase_name(phase), json_real(timings.phases[phase] / ticks));
    }
    return json_pack("{s:i, s:s, s:f, s:f, s:f, s:f, s:f, s:f, s:f, s:f, s:o}", "threads",
                     (int)entrant->condition.threads, "hindrance", HINDRANCE_NAMES[entrant->condition.hindrance],
                     "mean_ms", timings.tick_mean, "p50_ms", timings.tick_p50, "p99_ms", timings.tick_p99, "max_ms",
                     timings.tick_max, "speed_up", speed_up(entrant, base), "cpu_ns_per_unit_tick",
                     (double)entrant->meter.cpu_ns / fmax((double)entrant->meter.unit_ticks, 1), "untimed_percent",
                     100 * timings.unaccounted / timings.wall, "thought_ms", timings.thought_mean, "phases_ms", phases);
}

static json_t *trial_json(const Trial *trial, const Launch *launch, const LaunchOptions *setup)
{
    json_t *runs = json_array();
    for (uint32_t i = 0; i < trial->entrant_count; i++) {
        if (trial->entrants[i].turn_ns.count == 0) {
            json_decref(runs);
            error_format(&trial->cli->error, launch->title, 0, "the match ended too soon to be timed; try --warmup 0");
            return NULL;
        }
        json_array_append_new(runs, entrant_json(&trial->entrants[i], &trial->entrants[0]));
    }
    const Meter *meter = &trial->entrants[0].meter;
    const double mean_units = (double)meter->unit_ticks / meter->tick_ns.count;
    return json_pack("{s:o, s:i, s:I, s:f, s:f, s:o}", "title", cli_json_text(launch->title), "players",
                     (int)trial->world->setup.seat_count, "units",
                     (json_int_t)(setup->stress != NOT_GIVEN ? setup->stress : llround(mean_units)), "mean_units",
                     mean_units, "memory_mb", peak_memory_mb(), "runs", runs);
}

// The program's own scheduler serves where it fits, so that --trace sees something.
static Entrant entrant_create(const Cli *cli, Condition condition)
{
    const bool own = condition.hindrance == HINDRANCE_NONE && condition.threads == jobs_thread_count(cli->jobs);
    return (Entrant){condition, .jobs = own ? cli->jobs : jobs_create((JobsOptions){.threads = condition.threads})};
}

static void entrant_free(const Cli *cli, Entrant *entrant)
{
    if (entrant->jobs != cli->jobs) {
        jobs_destroy(entrant->jobs);
    }
    meter_free(&entrant->meter);
    LIST_FREE(&entrant->turn_ns);
}

json_t *trial_run(Cli *cli, const LaunchOptions *setup, const TrialPlan *plan)
{
    Launch launch;
    cli->status = EXIT_BAD_INPUT;
    if (!launch_match(&launch, setup, cli->worker, &cli->warnings, &cli->error)) {
        return NULL;
    }
    cli->status = EXIT_FAILED;
    Trial trial = {.cli = cli, .world = launch.world, .entrant_count = plan->condition_count};
    for (uint32_t i = 0; i < trial.entrant_count; i++) {
        trial.entrants[i] = entrant_create(cli, plan->conditions[i]);
    }
    run_untimed(trial.world, cli->jobs, plan->warmup_ticks);
    json_t *figures = take_turns(&trial, plan->timed_ticks) ? trial_json(&trial, &launch, setup) : NULL;
    for (uint32_t i = 0; i < trial.entrant_count; i++) {
        entrant_free(cli, &trial.entrants[i]);
    }
    launch_close(&launch);
    return figures;
}
