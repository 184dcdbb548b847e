#include "tools/profile_report.h"

static double number(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

static const char *text(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static void print_jobs(json_t *jobs)
{
    (void)printf("%-24s %10s %12s %12s %10s %10s\n", "Job", "count", "total ms", "self ms", "worst ms", "stolen");
    const char *name = NULL;
    const json_t *job = NULL;
    json_object_foreach(jobs, name, job)
    {
        (void)printf("%-24s %10.0f %12.3f %12.3f %10.3f %10.0f\n", name, number(job, "count"), number(job, "total_ms"),
                     number(job, "self_ms"), number(job, "worst_ms"), number(job, "stolen"));
    }
}

static void print_workers(const json_t *workers)
{
    (void)printf("\n%-24s %10s %12s %12s %10s %10s\n", "Thread", "use", "busy ms", "idle ms", "parked ms", "stolen");
    for (size_t i = 0; i < json_array_size(workers); i++) {
        const json_t *worker = json_array_get(workers, i);
        (void)printf("%-24s %9.1f%% %12.3f %12.3f %10.1f %10.0f\n", text(worker, "name"), 100 * number(worker, "use"),
                     number(worker, "busy_ms"), number(worker, "idle_ms"), number(worker, "parked_ms"),
                     number(worker, "stolen"));
    }
}

static void print_counters(json_t *counters)
{
    if (json_object_size(counters) > 0) {
        (void)printf("\n%-24s %10s %12s %12s %10s\n", "Counter", "count", "least", "mean", "most");
    }
    const char *name = NULL;
    const json_t *counter = NULL;
    json_object_foreach(counters, name, counter)
    {
        (void)printf("%-24s %10.0f %12.10g %12.1f %10.10g\n", name, number(counter, "count"), number(counter, "min"),
                     number(counter, "mean"), number(counter, "max"));
    }
}

static void print_parallelism(const json_t *report)
{
    (void)printf("\nWork %.3f ms, critical path %.3f ms, serial share %.1f%%\n", number(report, "work_ms"),
                 number(report, "span_ms"), 100 * number(report, "serial_share"));
    if (!json_is_true(json_object_get(report, "structured"))) {
        (void)puts("The trace does not mark its loops and forks, so these follow from when its threads were busy.");
    }
    (void)printf("Speed-up over one core (a projection from work and critical path, not a measurement):\n");
    const char *cores = NULL;
    const json_t *speed_up = NULL;
    json_object_foreach(json_object_get(report, "projected_speed_up"), cores, speed_up)
    {
        (void)printf("  %s cores %.1fx", cores, json_number_value(speed_up));
    }
    (void)putchar('\n');
}

static void print_slow_period(const json_t *period, const char *noun)
{
    (void)printf("  %s %-8.0f %8.3f ms:", noun, number(period, "number"), number(period, "ms"));
    const char *separator = " ";
    const char *name = NULL;
    const json_t *ms = NULL;
    json_object_foreach(json_object_get(period, "filled_by_ms"), name, ms)
    {
        (void)printf("%s%s %.3f", separator, name, json_number_value(ms));
        separator = ", ";
    }
    const json_t *noted = json_object_get(period, "longest_noted");
    if (json_is_object(noted)) {
        (void)printf("; %s of %s %.0f took %.3f", text(noted, "name"), text(noted, "note"), number(noted, "value"),
                     number(noted, "ms"));
    }
    (void)putchar('\n');
}

static void print_periods(const json_t *periods, const char *heading, const char *noun)
{
    if (!json_is_object(periods)) {
        return;
    }
    (void)printf("\n%s: %.0f; mean %.3f ms, p50 %.3f, p99 %.3f, max %.3f; %.1f%% untimed\n", heading,
                 number(periods, "count"), number(periods, "mean_ms"), number(periods, "p50_ms"),
                 number(periods, "p99_ms"), number(periods, "max_ms"), 100 * number(periods, "untimed_share"));
    const json_t *slowest = json_object_get(periods, "slowest");
    if (json_array_size(slowest) > 0) {
        (void)puts("The slowest, and the ms that jobs spent in them on all threads:");
    }
    for (size_t i = 0; i < json_array_size(slowest); i++) {
        print_slow_period(json_array_get(slowest, i), noun);
    }
}

void profile_print(const json_t *report)
{
    if (json_object_size(json_object_get(report, "jobs")) == 0) {
        (void)puts("The trace holds no spans.");
        return;
    }
    print_jobs(json_object_get(report, "jobs"));
    print_workers(json_object_get(report, "workers"));
    print_counters(json_object_get(report, "counters"));
    print_parallelism(report);
    print_periods(json_object_get(report, "ticks"), "Ticks", "tick");
    print_periods(json_object_get(report, "frames"), "Frames", "frame");
}

static void print_changes(json_t *changes, const char *heading)
{
    (void)printf("%-28s %12s %12s %9s\n", heading, "before", "after", "change");
    const char *name = NULL;
    const json_t *change = NULL;
    json_object_foreach(changes, name, change)
    {
        (void)printf("%-28s %12.4f %12.4f ", name, number(change, "before"), number(change, "after"));
        if (json_is_real(json_object_get(change, "ratio"))) {
            (void)printf("%+8.1f%%\n", 100 * (number(change, "ratio") - 1));
        } else {
            (void)printf("%9s\n", "new");
        }
    }
}

void profile_print_comparison(const json_t *comparison)
{
    const bool per_tick = json_is_true(json_object_get(comparison, "per_tick"));
    print_changes(json_object_get(comparison, "overall"), per_tick ? "Overall, per tick" : "Overall");
    (void)putchar('\n');
    print_changes(json_object_get(comparison, "jobs_ms"), per_tick ? "Job, ms per tick" : "Job, total ms");
}
