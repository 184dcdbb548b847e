// muster-bench jobs: the scheduler beside its peers. The contenders take turns, round after round, so that a change in
// the machine's speed falls on all alike, and each figure is a median.
#include "bench/jobs_load.h"
#include "bench/rival.h"
#include "bench/samples.h"
#include "bench/subcommands.h"
#include "jobs/platform.h"

#include <string.h>

enum {
    PHASES = 12,
    FIBONACCI_N = 22,
    REST_NS = 16000000,
    QUIET_LOOK_NS = 2000000,
    QUIET_LOOKS = 25,
    CROWDING = 4, // threads per core
    DEFAULT_ROUNDS = 9,
    MAX_ROUNDS = 1000
};

typedef enum CaseTrait {
    IRREGULAR = 1,
    RECURSIVE = 2,
    RESTS = 4,       // 16 ms between ticks
    IDLE = 8,        // the figure is the CPU time of a rest, with the next-to-empty tick that follows it
    CROWDED = 16,    // more threads than cores
    CORE_TAKEN = 32, // by another process
    CONTENDED = CROWDED | CORE_TAKEN // the figure is a turn's mean, as stalls are what is being measured
} CaseTrait;

typedef struct Case {
    const char *name;
    const char *group; // its place in the JSON
    uint32_t phases, items, grain;
    uint32_t ticks; // in a turn
    uint32_t traits;
} Case;

static const Case CASES[] = {
    {"tick_small", "cases", PHASES, 2000, 40, 60, 0},
    {"tick_small_after_sleep", "cases", PHASES, 2000, 40, 6, RESTS},
    {"tick_large", "cases", PHASES, 20000, 200, 8, 0},
    {"irregular", "cases", PHASES, 2000, 20, 16, IRREGULAR},
    {"recursive", "cases", 0, 0, 0, 8, RECURSIVE},
    {"cpu_per_idle_16_ms", "idle", 1, 200, 40, 4, RESTS | IDLE},
    {"four_threads_a_core", "contended", PHASES, 20000, 200, 12, CROWDED},
    {"core_taken", "contended", PHASES, 20000, 200, 12, CORE_TAKEN},
};

static const Contender *const CONTENDERS[] = {
    &SERIAL_CONTENDER,        &MUSTER_CONTENDER,
#ifdef MUSTER_HAVE_TBB
    &TBB_AUTO_CONTENDER,      &TBB_AFFINITY_CONTENDER,   &TBB_STATIC_CONTENDER,
#endif
#ifdef MUSTER_HAVE_OPENMP
    &OPENMP_STATIC_CONTENDER, &OPENMP_DYNAMIC_CONTENDER,
#endif
};

static const char *const FIGURE_KEYS[SCHEDULER_COUNT] = {"serial_us", "muster_us", "tbb_us", "openmp_us"};

typedef struct Heat {
    const Case *spec;
    uint32_t threads;
    Load load;
    uint64_t answer; // the serial code's
    Samples samples_us[COUNT_OF(CONTENDERS)];
} Heat;

// Lets the last contender's threads stop spinning.
static void wait_for_quiet(void)
{
    for (uint32_t look = 0, quiet = 0; look < QUIET_LOOKS && quiet < 3; look++) {
        const uint64_t before = jobs_cpu_ns();
        platform_sleep_ns(QUIET_LOOK_NS);
        quiet = jobs_cpu_ns() - before < QUIET_LOOK_NS / 10 ? quiet + 1 : 0;
    }
}

static void rest(const Contender *contender, void *state)
{
    if (contender->rest != NULL) {
        contender->rest(state, jobs_now_ns() + REST_NS);
    } else {
        platform_sleep_ns(REST_NS);
    }
}

static double time_tick_us(const Heat *heat, const Contender *contender, void *state, uint64_t *answer)
{
    const uint64_t begin = jobs_now_ns();
    if (heat->spec->traits & RECURSIVE) {
        *answer = contender->fibonacci(state, FIBONACCI_N);
    } else {
        contender->tick(state, &heat->load);
    }
    return (double)(jobs_now_ns() - begin) / 1e3;
}

// Gives the answer that the contender reached.
static uint64_t take_turn(Heat *heat, const Contender *contender, void *state, Samples *samples_us)
{
    const Case *spec = heat->spec;
    uint64_t answer = 0;
    load_reset(&heat->load);
    time_tick_us(heat, contender, state, &answer); // wakes its threads
    const uint64_t cpu_before = jobs_cpu_ns();
    double total_us = 0;
    for (uint32_t tick = 0; tick < spec->ticks; tick++) {
        if (spec->traits & RESTS) {
            rest(contender, state);
        }
        const double took_us = time_tick_us(heat, contender, state, &answer);
        total_us += took_us;
        if (!(spec->traits & (IDLE | CONTENDED))) {
            LIST_PUSH(samples_us, took_us);
        }
    }
    if (spec->traits & IDLE) {
        LIST_PUSH(samples_us, (double)(jobs_cpu_ns() - cpu_before) / 1e3 / spec->ticks);
    } else if (spec->traits & CONTENDED) {
        LIST_PUSH(samples_us, total_us / spec->ticks);
    }
    wait_for_quiet();
    return spec->traits & RECURSIVE ? answer : load_checksum(&heat->load);
}

// Muster's turns are on the program's own scheduler, so that --trace sees them, unless they need more threads.
static bool run_heat(Heat *heat, uint32_t rounds, Jobs *own_jobs, Error *error)
{
    void *states[COUNT_OF(CONTENDERS)];
    for (size_t i = 0; i < COUNT_OF(CONTENDERS); i++) {
        const bool own = CONTENDERS[i] == &MUSTER_CONTENDER && heat->threads == jobs_thread_count(own_jobs);
        states[i] = own ? own_jobs : CONTENDERS[i]->open(heat->threads);
    }
    bool agreed = true;
    for (size_t turn = 0; agreed && turn < rounds * COUNT_OF(CONTENDERS); turn++) {
        const size_t i = turn % COUNT_OF(CONTENDERS);
        if (!(heat->spec->traits & RECURSIVE) || CONTENDERS[i]->fibonacci != NULL) {
            const uint64_t answer = take_turn(heat, CONTENDERS[i], states[i], &heat->samples_us[i]);
            heat->answer = turn == 0 ? answer : heat->answer;
            agreed = answer == heat->answer || error_at(error, heat->spec->name, 0, "a wrong answer came with %s",
                                                        FIGURE_KEYS[CONTENDERS[i]->scheduler]);
        }
    }
    for (size_t i = 0; i < COUNT_OF(CONTENDERS); i++) {
        if (states[i] != own_jobs) {
            CONTENDERS[i]->close(states[i]);
        }
    }
    return agreed;
}

// Null for a peer that was not built.
static json_t *best_figures(Heat *heat)
{
    json_t *figures = json_object();
    for (Scheduler scheduler = 0; scheduler < SCHEDULER_COUNT; scheduler++) {
        double best = 0;
        for (size_t i = 0; i < COUNT_OF(CONTENDERS); i++) {
            const double median = CONTENDERS[i]->scheduler == scheduler ? samples_median(&heat->samples_us[i]) : 0;
            best = median > 0 && (best == 0 || median < best) ? median : best;
        }
        json_object_set_new(figures, FIGURE_KEYS[scheduler], best > 0 ? json_real(best) : json_null());
    }
    return figures;
}

// NULL on failure.
static json_t *measure_case(Cli *cli, const Case *spec, uint32_t rounds, uint32_t item_rounds)
{
    const uint32_t threads = jobs_thread_count(cli->jobs);
    Heat heat = {.spec = spec, .threads = spec->traits & CROWDED ? min_u32(threads * CROWDING, MAX_WORKERS) : threads};
    heat.load = load_create(spec->phases, spec->items, spec->grain, item_rounds, spec->traits & IRREGULAR);
    const pid_t rival = spec->traits & CORE_TAKEN ? rival_start() : 0;
    const bool ran = rival >= 0 ? run_heat(&heat, rounds, cli->jobs, &cli->error)
                                : error_at(&cli->error, spec->name, 0, "cannot start a second process");
    rival_stop(rival);
    json_t *figures = ran ? best_figures(&heat) : NULL;
    for (size_t i = 0; i < COUNT_OF(CONTENDERS); i++) {
        LIST_FREE(&heat.samples_us[i]);
    }
    load_free(&heat.load);
    return figures;
}

static void print_case(const Case *spec, const json_t *figures)
{
    (void)printf("%-24s", spec->name);
    for (Scheduler scheduler = 0; scheduler < SCHEDULER_COUNT; scheduler++) {
        const json_t *figure = json_object_get(figures, FIGURE_KEYS[scheduler]);
        if (json_is_real(figure)) {
            (void)printf(" %10.1f", json_real_value(figure));
        } else {
            (void)printf(" %10s", "-");
        }
    }
    (void)putchar('\n');
    (void)fflush(stdout);
}

static bool read_case(const Option *option, const char *value, Error *error)
{
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        if (strcmp(value, CASES[i].name) == 0) {
            *(uint32_t *)option->target |= 1U << i;
            return true;
        }
    }
    return error_at(error, option->name, 0, "unknown case '%s'; a run without this flag shows them all", value);
}

static bool measure_cases(Cli *cli, uint32_t chosen, uint32_t rounds, json_t *report)
{
    const uint32_t item_rounds = load_calibrate();
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        if (chosen != 0 && (chosen >> i & 1U) == 0) {
            continue;
        }
        json_t *figures = measure_case(cli, &CASES[i], rounds, item_rounds);
        if (figures == NULL) {
            return false;
        }
        json_object_set_new(json_object_get(report, CASES[i].group), CASES[i].name, figures);
        if (!cli->json) {
            print_case(&CASES[i], figures);
        }
    }
    return true;
}

ExitStatus jobs_main(Cli *cli)
{
    int32_t rounds = DEFAULT_ROUNDS;
    uint32_t chosen = 0;
    const Option options[] = {
        option_integer("--rounds", "N", "how many turns each contender gets; 9 by default", &rounds, 1, MAX_ROUNDS),
        option_custom("--case", "NAME", "run only this case; may be repeated", read_case, &chosen),
    };
    if (!cli_start(cli, &(Usage){USAGE_OPTIONS(options)})) {
        return cli->status;
    }
    const uint32_t threads = jobs_thread_count(cli->jobs);
    if (!cli->json) {
        (void)printf("Median microseconds with --threads %u\n%-24s %10s %10s %10s %10s\n", threads, "", "serial",
                     "Muster", "oneTBB", "OpenMP");
    }
    json_t *report = json_pack("{s:i, s:{}, s:{}, s:{}}", "threads", (int)threads, "cases", "idle", "contended");
    const bool measured = measure_cases(cli, chosen, (uint32_t)rounds, report);
    if (measured && cli->json) {
        cli_print_json(json_incref(report));
    }
    json_decref(report);
    return measured ? EXIT_DONE : EXIT_FAILED;
}
