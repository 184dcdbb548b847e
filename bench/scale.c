// muster-bench scale: the game's own tick, by players, units and threads.
#include "bench/figure.h"
#include "bench/scale_trial.h"
#include "bench/subcommands.h"

enum {
    DEFAULT_SEED = 1,
    DEFAULT_WARMUP_SECONDS = 30, // by when the armies have met
    DEFAULT_SECONDS = 90,
    MAX_SECONDS = 86400,
    CROWDING = 4 // threads per core
};

// Each series goes up in size, so that the process's peak memory is always the latest load's.
static const int32_t RAMP_UNITS[] = {400, 800, 1600};
static const int32_t RAMP_PLAYERS[] = {2, 4, 8};
static const int32_t LARGE_UNITS[] = {2000, 5000, 10000, 20000, 50000, 100000};

typedef struct ScaleRun {
    Cli *cli;
    LaunchOptions setup;
    TrialPlan plan;
    json_t *loads;
} ScaleRun;

static void add_condition(TrialPlan *plan, uint32_t threads, Hindrance hindrance)
{
    CHECK(plan->condition_count < MAX_CONDITIONS);
    plan->conditions[plan->condition_count++] = (Condition){threads, hindrance};
}

static void plan_conditions(TrialPlan *plan, uint32_t most_threads, bool hindered)
{
    for (uint32_t threads = 1; threads < most_threads; threads *= 2) {
        add_condition(plan, threads, HINDRANCE_NONE);
    }
    add_condition(plan, most_threads, HINDRANCE_NONE);
    if (hindered) {
        add_condition(plan, most_threads, HINDRANCE_TRACED);
        add_condition(plan, most_threads, HINDRANCE_CORE_TAKEN);
    }
    if (hindered && most_threads < MAX_WORKERS) {
        add_condition(plan, min_u32(most_threads * CROWDING, MAX_WORKERS), HINDRANCE_NONE);
    }
}

static void print_load(const json_t *load, bool first)
{
    if (first) {
        (void)printf("%7s %7s %7s %-10s %9s %9s %9s %9s %12s %9s\n", "players", "units", "threads", "hindrance",
                     "mean ms", "p50 ms", "p99 ms", "speed-up", "CPU ns/unit", "peak MB");
    }
    const json_t *runs = json_object_get(load, "runs");
    for (size_t i = 0; i < json_array_size(runs); i++) {
        const json_t *run = json_array_get(runs, i);
        (void)printf("%7.0f %7.0f %7.0f %-10s %9.3f %9.3f %9.3f %9.2f %12.1f %9.0f\n", figure(load, "players"),
                     figure(load, "units"), figure(run, "threads"),
                     json_string_value(json_object_get(run, "hindrance")), figure(run, "mean_ms"),
                     figure(run, "p50_ms"), figure(run, "p99_ms"), figure(run, "speed_up"),
                     figure(run, "cpu_ns_per_unit_tick"), figure(load, "memory_mb"));
    }
    (void)fflush(stdout);
}

static bool measure(ScaleRun *run, const LaunchOptions *setup)
{
    json_t *load = trial_run(run->cli, setup, &run->plan);
    if (load != NULL && !run->cli->json) {
        print_load(load, json_array_size(run->loads) == 0);
    }
    return json_array_append_new(run->loads, load) == 0;
}

static bool measure_series(ScaleRun *run, bool ramp, bool large)
{
    bool measured = true;
    for (size_t i = 0; ramp && measured && i < COUNT_OF(RAMP_UNITS) * COUNT_OF(RAMP_PLAYERS); i++) {
        LaunchOptions setup = run->setup;
        setup.stress = RAMP_UNITS[i / COUNT_OF(RAMP_PLAYERS)];
        setup.seat_count = RAMP_PLAYERS[i % COUNT_OF(RAMP_PLAYERS)];
        measured = measure(run, &setup);
    }
    for (size_t i = 0; large && measured && i < COUNT_OF(LARGE_UNITS); i++) {
        LaunchOptions setup = run->setup;
        setup.stress = LARGE_UNITS[i];
        measured = measure(run, &setup);
    }
    return measured;
}

ExitStatus scale_main(Cli *cli)
{
    ScaleRun run = {.cli = cli};
    int32_t warmup = DEFAULT_WARMUP_SECONDS;
    int32_t seconds = DEFAULT_SECONDS;
    bool ramp = false;
    bool large = false;
    bool hindered = false;
    const Option options[] = {
        option_switch("--ramp", "only 2, 4 and 8 players by 400, 800 and 1,600 units", &ramp),
        option_switch("--large", "only 2,000 to 100,000 units", &large),
        option_switch("--hindered", "also traced, with a core taken, and with four threads a core", &hindered),
        option_integer("--warmup", "S", "game seconds before the timing starts; 30 by default", &warmup, 0,
                       MAX_SECONDS),
        option_integer("--seconds", "S", "game seconds in all; 90 by default", &seconds, 1, MAX_SECONDS),
    };
    if (!cli_start(cli, &(Usage){USAGE_OPTIONS(options), .setup = &run.setup})) {
        return cli->status;
    }
    const LaunchOptions *setup = &run.setup;
    const bool one_match = setup->stress != NOT_GIVEN || setup->map || setup->scenario || setup->load;
    if (seconds <= warmup || (one_match && (ramp || large))) {
        error_format(&cli->error, seconds <= warmup ? "--seconds" : "scale", 0, "%s",
                     seconds <= warmup ? "must be more than --warmup" : "--ramp and --large choose their own matches");
        return EXIT_BAD_INPUT;
    }
    run.setup.seed = setup->seed == NOT_GIVEN && setup->load == NULL ? DEFAULT_SEED : setup->seed;
    run.plan.warmup_ticks = TICKS_FROM_MS(warmup * 1000);
    run.plan.timed_ticks = TICKS_FROM_MS((seconds - warmup) * 1000);
    plan_conditions(&run.plan, jobs_thread_count(cli->jobs), hindered);
    run.loads = json_array();
    const bool measured = one_match ? measure(&run, setup) : measure_series(&run, ramp || !large, large || !ramp);
    if (measured && cli->json) {
        cli_print_json(json_pack("{s:O}", "loads", run.loads));
    }
    json_decref(run.loads);
    return measured ? EXIT_DONE : cli->status;
}
