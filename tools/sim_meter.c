#include "sim/report.h"
#include "tools/sim.h"

#include "io/file.h"
#include <stdlib.h>
#include <sys/resource.h>

static const double NS_PER_MS = 1e6;

void meter_start(Meter *meter)
{
    if (!meter->running) {
        meter->running = true;
        meter->cpu_mark_ns = jobs_cpu_ns();
        meter->mark_ns = jobs_now_ns();
    }
}

void meter_stop(Meter *meter)
{
    if (meter->running) {
        meter->running = false;
        meter->cpu_ns += jobs_cpu_ns() - meter->cpu_mark_ns;
    }
}

void meter_add_tick(Meter *meter, const World *world)
{
    uint64_t now_ns = jobs_now_ns();
    uint64_t took_ns = now_ns - meter->mark_ns;
    meter->mark_ns = now_ns;
    meter->wall_ns += took_ns;
    LIST_PUSH(&meter->tick_ns, took_ns < UINT32_MAX ? (uint32_t)took_ns : UINT32_MAX);

    const TickCost *cost = &world->cost;
    for (uint32_t phase = 0; phase < PHASE_COUNT; phase++) {
        meter->phase_ns[phase] += cost->phase_ns[phase];
    }
    meter->unit_ticks += world_unit_count(world);
    meter->thoughts += cost->thought_ns > 0;
    meter->thought_ns += cost->thought_ns;
    meter->worst_thought_ns = cost->thought_ns > meter->worst_thought_ns ? cost->thought_ns : meter->worst_thought_ns;
    meter->searches += cost->searches;
    meter->path_expansions += cost->path_expansions;
    meter->path_expansions_worst_tick = max_u32(meter->path_expansions_worst_tick, cost->path_expansions);
}

static int compare_times(const void *a, const void *b)
{
    return (*(const uint32_t *)a > *(const uint32_t *)b) - (*(const uint32_t *)a < *(const uint32_t *)b);
}

// By the nearest rank, so that it is always a time that some tick took.
static double percentile_ms(const uint32_t *sorted_ns, uint32_t count, uint32_t percent)
{
    uint64_t rank = ((uint64_t)count * percent + 99) / 100;
    return sorted_ns[rank - 1] / NS_PER_MS;
}

Timings meter_timings(const Meter *meter)
{
    Timings timings = {.wall = (double)meter->wall_ns / NS_PER_MS,
                       .cpu = (double)meter->cpu_ns / NS_PER_MS,
                       .thought_max = (double)meter->worst_thought_ns / NS_PER_MS};
    timings.unaccounted = timings.wall;
    for (uint32_t phase = 0; phase < PHASE_COUNT; phase++) {
        timings.phases[phase] = (double)meter->phase_ns[phase] / NS_PER_MS;
        timings.unaccounted -= timings.phases[phase];
    }
    if (meter->thoughts > 0) {
        timings.thought_mean = (double)meter->thought_ns / (double)meter->thoughts / NS_PER_MS;
    }
    uint32_t count = meter->tick_ns.count;
    if (count > 0) {
        uint32_t *sorted_ns = memory_duplicate(meter->tick_ns.items, count, sizeof *sorted_ns);
        qsort(sorted_ns, count, sizeof *sorted_ns, compare_times);
        timings.tick_mean = timings.wall / count;
        timings.tick_p50 = percentile_ms(sorted_ns, count, 50);
        timings.tick_p99 = percentile_ms(sorted_ns, count, 99);
        timings.tick_max = percentile_ms(sorted_ns, count, 100);
        memory_free(sorted_ns);
    }
    return timings;
}

void meter_free(Meter *meter)
{
    LIST_FREE(&meter->tick_ns);
}

// Linux's own figure comes first, as getrusage there also counts the process that started this one.
double peak_memory_mb(void)
{
    struct rusage usage = {0};
    (void)getrusage(RUSAGE_SELF, &usage);
    int64_t kilobytes = usage.ru_maxrss;
    Text status;
    Error error;
    if (file_read_text("/proc/self/status", &status, &error)) {
        Word rest = {status.chars, status.length};
        while (rest.length > 0 && !word_is(word_take(&rest), "VmHWM:")) {
        }
        (void)word_to_integer(word_take(&rest), &kilobytes);
        text_free(&status);
    }
    return (double)kilobytes / 1024;
}
