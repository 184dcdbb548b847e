#include "bench/report_tables.h"

#include "bench/figure.h"
#include "core/check.h"
#include "core/measures.h"

#include <math.h>
#include <string.h>

typedef struct TableColumn {
    const char *heading;
    const char *key;
    int decimals; // TEXT for a string
} TableColumn;

enum {
    TEXT = -1
};

#define COLUMNS(array) (array), COUNT_OF(array)

// With commas between the thousands.
static void format_number(char text[static 32], double value, int decimals)
{
    char plain[24];
    (void)snprintf(plain, sizeof plain, "%.*f", decimals, value);
    const size_t whole = strcspn(plain, ".");
    for (size_t i = 0; plain[i] != '\0'; i++) {
        if (i > 0 && i < whole && (whole - i) % 3 == 0 && plain[i - 1] != '-') {
            *text++ = ',';
        }
        *text++ = plain[i];
    }
    *text = '\0';
}

static void print_table(const json_t *rows, const TableColumn *columns, size_t count, FILE *out)
{
    for (size_t i = 0; i < count; i++) {
        (void)fprintf(out, "| %s ", columns[i].heading);
    }
    (void)fputs("|\n", out);
    for (size_t i = 0; i < count; i++) {
        (void)fputs(columns[i].decimals == TEXT ? "|---" : "|--:", out);
    }
    (void)fputs("|\n", out);
    for (size_t row = 0; row < json_array_size(rows); row++) {
        for (size_t i = 0; i < count; i++) {
            const json_t *cell = json_object_get(json_array_get(rows, row), columns[i].key);
            char text[32] = "";
            if (json_is_number(cell)) {
                format_number(text, json_number_value(cell), columns[i].decimals);
            }
            (void)fprintf(out, "| %s ", json_is_string(cell) ? json_string_value(cell) : text);
        }
        (void)fputs("|\n", out);
    }
}

// A row for each run; the first of each load has the load's own figures too.
void table_of_loads(const json_t *result, FILE *out)
{
    static const TableColumn columns[] = {
        {"Players", "players", 0},       {"Units", "units", 0},
        {"Threads", "threads", 0},       {"Mean ms", "mean_ms", 3},
        {"p50 ms", "p50_ms", 3},         {"p99 ms", "p99_ms", 3},
        {"Speed-up", "speed_up", 2},     {"CPU ns per unit per tick", "cpu_ns_per_unit_tick", 0},
        {"Thought ms", "thought_ms", 3}, {"Peak MB", "memory_mb", 0}};
    const json_t *loads = json_object_get(result, "loads");
    json_t *rows = json_array();
    for (size_t load = 0; load < json_array_size(loads); load++) {
        const json_t *runs = json_object_get(json_array_get(loads, load), "runs");
        for (size_t run = 0; run < json_array_size(runs); run++) {
            json_t *row = json_copy(json_array_get(runs, run));
            if (run == 0) {
                json_object_update(row, json_array_get(loads, load));
            }
            if (figure(row, "thought_ms") == 0) {
                json_object_del(row, "thought_ms");
            }
            json_array_append_new(rows, row);
        }
    }
    print_table(rows, COLUMNS(columns), out);
    json_decref(rows);
}

static void table_of_phases(const json_t *one, const json_t *many, FILE *out)
{
    char heading[48];
    (void)snprintf(heading, sizeof heading, "Mean ms on %.0f", figure(many, "threads"));
    const TableColumn columns[] = {{"Phase", "phase", TEXT},
                                   {"Mean ms on 1 thread", "one", 3},
                                   {"Share, %", "share", 1},
                                   {heading, "many", 3},
                                   {"Speed-up", "speed_up", 2}};
    json_t *rows = json_array();
    const char *phase = NULL;
    const json_t *cost = NULL;
    json_object_foreach(json_object_get(one, "phases_ms"), phase, cost)
    {
        const double one_ms = json_number_value(cost);
        const double many_ms = figure(json_object_get(many, "phases_ms"), phase);
        json_array_append_new(rows, json_pack("{s:s, s:f, s:f, s:f, s:o*}", "phase", phase, "one", one_ms, "share",
                                              100 * one_ms / figure(one, "mean_ms"), "many", many_ms, "speed_up",
                                              json_real(one_ms / many_ms)));
    }
    print_table(rows, COLUMNS(columns), out);
    json_decref(rows);
}

void table_of_conditions(const json_t *result, FILE *out)
{
    static const TableColumn columns[] = {{"Threads", "threads", 0},
                                          {"Hindrance", "hindrance", TEXT},
                                          {"Mean ms", "mean_ms", 3},
                                          {"p50 ms", "p50_ms", 3},
                                          {"p99 ms", "p99_ms", 3},
                                          {"Speed-up", "speed_up", 2},
                                          {"Untimed, %", "untimed_percent", 2}};
    const json_t *runs = json_object_get(json_array_get(json_object_get(result, "loads"), 0), "runs");
    print_table(runs, COLUMNS(columns), out);
    size_t on_all_cores = 0;
    while (figure(json_array_get(runs, on_all_cores + 1), "threads") >
           figure(json_array_get(runs, on_all_cores), "threads")) {
        on_all_cores++;
    }
    (void)fputs("\n", out);
    table_of_phases(json_array_get(runs, 0), json_array_get(runs, on_all_cores), out);
}

void table_of_cases(const json_t *result, FILE *out)
{
    static const char *const groups[] = {"cases", "idle", "contended"};
    static const TableColumn columns[] = {{"Case", "name", TEXT},
                                          {"Serial us", "serial_us", 0},
                                          {"Muster us", "muster_us", 0},
                                          {"oneTBB us", "tbb_us", 0},
                                          {"OpenMP us", "openmp_us", 0},
                                          {"Muster / serial", "to_serial", 2},
                                          {"Muster / best peer", "to_peer", 2}};
    json_t *rows = json_array();
    for (size_t group = 0; group < COUNT_OF(groups); group++) {
        const char *name = NULL;
        json_t *figures = NULL;
        json_object_foreach(json_object_get(result, groups[group]), name, figures)
        {
            const double tbb_us = figure(figures, "tbb_us");
            const double openmp_us = figure(figures, "openmp_us");
            const double peer_us = tbb_us > 0 && openmp_us > 0 ? fmin(tbb_us, openmp_us) : fmax(tbb_us, openmp_us);
            const double muster_us = figure(figures, "muster_us");
            json_t *row = json_pack("{s:o, s:o*, s:o*}", "name", json_sprintf("`%s`", name), "to_serial",
                                    json_real(muster_us / figure(figures, "serial_us")), "to_peer",
                                    json_real(muster_us / peer_us)); // json_real gives NULL for what is not finite
            json_object_update(row, figures);
            json_array_append_new(rows, row);
        }
    }
    print_table(rows, COLUMNS(columns), out);
    json_decref(rows);
}

void table_of_routes(const json_t *result, FILE *out)
{
    static const TableColumn columns[] = {{"Map", "map", TEXT},
                                          {"Queries", "queries", 0},
                                          {"Wrong", "wrong", 0},
                                          {"Build ms", "build_ms", 0},
                                          {"Mean us", "mean_us", 1},
                                          {"Expansions", "mean_expansions", 0},
                                          {"Boost us", "boost_mean_us", 0},
                                          {"Speed-up", "speed_up", 0}};
    json_t *rows = json_copy(json_object_get(result, "maps"));
    json_t *means = json_deep_copy(result);
    json_object_set_new(means, "map", json_string("**Geometric mean**"));
    json_array_append_new(rows, means);
    print_table(rows, COLUMNS(columns), out);
    json_decref(rows);
}

void table_of_forest(const json_t *result, FILE *out)
{
    static const TableColumn columns[] = {{"Side", "side", 0},
                                          {"Queries", "queries", 0},
                                          {"Wrong", "wrong", 0},
                                          {"Mean us", "mean_us", 1},
                                          {"Boost us", "boost_mean_us", 0},
                                          {"Speed-up", "speed_up", 0},
                                          {"Trees felled", "felled", 0},
                                          {"Mean us per tree", "fell_mean_us", 1},
                                          {"Worst us per tree", "fell_max_us", 0}};
    json_t *rows = json_pack("[o]", json_deep_copy(result));
    print_table(rows, COLUMNS(columns), out);
    json_decref(rows);
}

void plot_of_loads(const json_t *result, FILE *out)
{
    Plot plot = {"The tick in a battle of eight players", "units", "mean ms per tick", .mark = TICK_MS,
                 .mark_name = "real time"};
    const json_t *loads = json_object_get(result, "loads");
    plot.point_count = min_u32((uint32_t)json_array_size(loads), MAX_PLOT_POINTS);
    for (uint32_t point = 0; point < plot.point_count; point++) {
        const json_t *runs = json_object_get(json_array_get(loads, point), "runs");
        plot.x[point] = figure(json_array_get(loads, point), "units");
        format_number(plot.point_names[point], plot.x[point], 0);
        plot.series_count = min_u32((uint32_t)json_array_size(runs), MAX_PLOT_SERIES);
        for (uint32_t series = 0; series < plot.series_count; series++) {
            const double threads = figure(json_array_get(runs, series), "threads");
            (void)snprintf(plot.series_names[series], sizeof plot.series_names[series], "%.0f thread%s", threads,
                           threads > 1 ? "s" : "");
            plot.y[series][point] = figure(json_array_get(runs, series), "mean_ms");
        }
    }
    plot_lines(&plot, out);
}

// Leaves out the recursive case, where the serial code has no tasks to make and so is no yardstick.
void plot_of_cases(const json_t *result, FILE *out)
{
    static const char *const keys[] = {"muster_us", "tbb_us", "openmp_us"};
    Plot plot = {"The scheduler beside its peers",
                 "",
                 "times as fast as serial code",
                 COUNT_OF(keys),
                 .series_names = {"Muster", "oneTBB", "OpenMP"},
                 .mark = figure(result, "threads"),
                 .mark_name = "ideal"};
    const char *name = NULL;
    const json_t *figures = NULL;
    json_object_foreach(json_object_get(result, "cases"), name, figures)
    {
        if (strcmp(name, "recursive") == 0 || plot.point_count == MAX_PLOT_POINTS) {
            continue;
        }
        for (size_t series = 0; series < COUNT_OF(keys); series++) {
            const double took_us = figure(figures, keys[series]);
            plot.y[series][plot.point_count] = took_us > 0 ? figure(figures, "serial_us") / took_us : 0;
        }
        (void)snprintf(plot.point_names[plot.point_count++], sizeof plot.point_names[0], "%s", name);
    }
    plot_bars(&plot, out);
}
