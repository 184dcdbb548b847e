// The parts of `muster sim`: the meter of its ticks, the dump and the report.
#pragma once

#include "sim/state/world.h"
#include "tools/cli.h"

// What the ticks after the warm-up cost. Zeroed, it is stopped and has measured nothing.
typedef struct Meter {
    bool running;
    uint64_t mark_ns;     // when the last tick ended, or the meter started
    uint64_t cpu_mark_ns; // when the meter started

    LIST(uint32_t) tick_ns;
    uint64_t wall_ns, cpu_ns;
    uint64_t phase_ns[PHASE_COUNT];
    uint64_t unit_ticks;
    uint64_t thoughts, thought_ns, worst_thought_ns;
    uint64_t path_expansions, searches;
    uint32_t path_expansions_worst_tick;
} Meter;

// Each does nothing if the meter is already so. Stop it for what is no part of a tick.
void meter_start(Meter *meter);
void meter_stop(Meter *meter);

// Counts the tick that has just ended, with all the time since the one before.
void meter_add_tick(Meter *meter, const World *world);

// The figures of a meter, in milliseconds.
typedef struct Timings {
    double wall, cpu, unaccounted;
    double tick_mean, tick_p50, tick_p99, tick_max;
    double thought_mean, thought_max;
    double phases[PHASE_COUNT];
} Timings;

Timings meter_timings(const Meter *meter);
void meter_free(Meter *meter);

// The most that the process has held so far.
double peak_memory_mb(void);

// One line of JSON for each living unit and building, in the order of their ids.
void sim_dump(const World *world, FILE *out);

// Prints the match and its cost on standard output, as JSON or as a summary.
// It takes over `more`, which holds further members for the JSON, or is NULL.
void sim_report(Cli *cli, const char *title, const World *world, const Meter *meter, json_t *more);
