// muster-bench paths: the long-route search on one Moving AI map, on a folder of them, or in a forest being felled.
#include "bench/figure.h"
#include "bench/paths_measure.h"
#include "bench/subcommands.h"
#include "io/file.h"

#include <dirent.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    FOREST_SIDE = 452, // that of --stress 20000
    FOLDER_BOOST_EVERY = 4,
    MAX_PATH_BYTES = 4096
};

typedef struct PathsRun {
    Cli *cli;
    const char *routes_path;
    uint32_t boost_every;
    uint32_t wrong; // routes, on all maps so far
} PathsRun;

static json_t *ratio_or_null(double sum, double count)
{
    return count > 0 ? json_real(sum / count) : json_null();
}

static json_t *totals_json(const PathTotals *totals)
{
    return json_pack("{sI so so sI so so}", "measured", (json_int_t)totals->queries, "mean_us",
                     ratio_or_null(totals->search_us, totals->queries), "mean_expansions",
                     ratio_or_null((double)totals->expansions, totals->queries), "boost_queries",
                     (json_int_t)totals->shared_queries, "boost_mean_us",
                     ratio_or_null(totals->boost_us, totals->shared_queries), "speed_up",
                     ratio_or_null(totals->boost_us, totals->shared_search_us));
}

static void print_heading(void)
{
    (void)printf("%-24s %7s %6s %9s %8s %10s %9s %9s\n", "map", "queries", "wrong", "build ms", "mean us", "expansions",
                 "Boost us", "speed-up");
}

static void print_row(const json_t *row)
{
    (void)printf("%-24s %7.0f %6.0f %9.1f %8.2f %10.1f", json_string_value(json_object_get(row, "map")),
                 figure(row, "queries"), figure(row, "wrong"), figure(row, "build_ms"), figure(row, "mean_us"),
                 figure(row, "mean_expansions"));
    if (figure(row, "boost_queries") > 0) {
        (void)printf(" %9.0f %8.0fx", figure(row, "boost_mean_us"), figure(row, "speed_up"));
    }
    (void)putchar('\n');
    (void)fflush(stdout);
}

static json_t *row_json(PathsRun *run, const char *path, uint32_t queries, uint32_t wrong, double build_ms,
                        const PathTotals *totals)
{
    const char *slash = strrchr(path, '/');
    Error name;
    error_format(&name, NULL, 0, "%s", slash != NULL ? slash + 1 : path);
    run->wrong += wrong + totals->disagreements;
    json_t *row = json_pack("{so sI sI sf}", "map", cli_json_text(name.message), "queries", (json_int_t)queries,
                            "wrong", (json_int_t)wrong + totals->disagreements, "build_ms", build_ms);
    json_object_update_new(row, totals_json(totals));
    return row;
}

static void write_route(FILE *out, GridRoute route)
{
    for (uint32_t i = 0; i < route.count; i++) {
        (void)fprintf(out, "%s%d,%d", i > 0 ? " " : "", route.tiles[i].x, route.tiles[i].y);
    }
    (void)fputc('\n', out);
}

typedef struct Benchmark {
    const char *map_path, *scenario_path;
    GridMap grid;
    GridQueries queries;
    Course course;
} Benchmark;

// Counts the routes whose length is not the file's. `out` may be NULL.
static uint32_t check_routes(const Benchmark *benchmark, FILE *out, Warnings *warnings)
{
    const Course *course = &benchmark->course;
    uint32_t wrong = 0;
    for (uint32_t i = 0; i < benchmark->queries.count; i++) {
        const GridQuery *query = &benchmark->queries.items[i];
        const GridRoute route =
            route_find_on_grid(course->map, course->scratch, course->walker, query->from, query->to);
        if (out != NULL) {
            write_route(out, route);
        }
        const double length = grid_route_length(&benchmark->grid, route);
        if (query_is_valid(&benchmark->grid, query) && !grid_length_matches(query, length) && wrong++ == 0) {
            warn_at(warnings, benchmark->scenario_path, query->line, "the route found is %.3f tiles long, not %.3f",
                    length, (double)query->length / MILLI_ONE);
        }
    }
    return wrong;
}

static json_t *run_benchmark(PathsRun *run, const Benchmark *benchmark)
{
    FileOutput routes = {0};
    if (run->routes_path != NULL && !file_create(&routes, run->routes_path, &run->cli->error)) {
        return NULL;
    }
    const uint32_t wrong = check_routes(benchmark, routes.stream, &run->cli->warnings);
    if (run->routes_path != NULL && !file_commit(&routes, &run->cli->error)) {
        return NULL;
    }
    PathTotals totals = {0};
    course_measure(&benchmark->course, &benchmark->grid, &benchmark->queries, run->boost_every, &totals);
    return row_json(run, benchmark->map_path, benchmark->queries.count, wrong, benchmark->course.build_ms, &totals);
}

// Each of these gives its figures, or NULL with an error.
static json_t *measure_map(PathsRun *run, const char *map_path, const char *scenario_path)
{
    Benchmark benchmark = {.map_path = map_path, .scenario_path = scenario_path};
    json_t *row = NULL;
    if (grid_map_read(map_path, &benchmark.grid, &run->cli->error) &&
        grid_queries_read(scenario_path, &benchmark.grid, &benchmark.queries, &run->cli->error)) {
        benchmark.course = course_create(&benchmark.grid, run->cli->worker);
        row = run_benchmark(run, &benchmark);
        course_destroy(&benchmark.course);
    }
    memory_free(benchmark.grid.terrain);
    LIST_FREE(&benchmark.queries);
    return row;
}

static json_t *measure_forest(PathsRun *run)
{
    const ForestResult forest = forest_measure(FOREST_SIDE, run->boost_every, run->cli->worker);
    json_t *row = row_json(run, "forest", forest.totals.queries, 0, forest.build_ms, &forest.totals);
    json_object_update_new(row, json_pack("{si sf sI sf sf}", "side", forest.side, "blocked_share",
                                          forest.blocked_share, "felled", (json_int_t)forest.felled, "fell_mean_us",
                                          forest.fell_mean_us, "fell_max_us", forest.fell_max_us));
    return row;
}

static int is_map_name(const struct dirent *entry)
{
    const size_t length = strlen(entry->d_name);
    const size_t ending = strlen(".map");
    return length > ending && word_is(word_from(entry->d_name + length - ending), ".map");
}

static bool add_map(PathsRun *run, const char *folder, const char *name, json_t *rows)
{
    char map_path[MAX_PATH_BYTES];
    char scenario_path[MAX_PATH_BYTES + sizeof ".scen"];
    if (snprintf(map_path, sizeof map_path, "%s/%s", folder, name) >= MAX_PATH_BYTES) {
        return error_at(&run->cli->error, folder, 0, "the path is too long");
    }
    (void)snprintf(scenario_path, sizeof scenario_path, "%s.scen", map_path);
    return json_array_append_new(rows, measure_map(run, map_path, scenario_path)) == 0;
}

// Null unless every map has the figure.
static json_t *geometric_mean(const json_t *rows, const char *key)
{
    double logarithms = 0;
    for (size_t i = 0; i < json_array_size(rows); i++) {
        if (figure(json_array_get(rows, i), key) <= 0) {
            return json_null();
        }
        logarithms += log(figure(json_array_get(rows, i), key));
    }
    return json_real(exp(logarithms / (double)json_array_size(rows)));
}

static json_t *measure_folder(PathsRun *run, const char *folder)
{
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, is_map_name, alphasort);
    bool measured = count > 0 || error_at(&run->cli->error, folder, 0, "%s; give MAP SCEN, or a folder of them",
                                          count < 0 ? strerror(errno) : "it holds no .map file");
    json_t *rows = json_array();
    for (int i = 0; i < count; i++) {
        measured = measured && add_map(run, folder, entries[i]->d_name, rows);
        free(entries[i]);
    }
    free((void *)entries);
    if (!measured) {
        json_decref(rows);
        return NULL;
    }
    return json_pack("{so so so so sI}", "maps", rows, "mean_us", geometric_mean(rows, "mean_us"), "boost_mean_us",
                     geometric_mean(rows, "boost_mean_us"), "speed_up", geometric_mean(rows, "speed_up"), "wrong",
                     (json_int_t)run->wrong);
}

static void print_report(const json_t *report)
{
    const json_t *rows = json_object_get(report, "maps");
    print_heading();
    if (rows == NULL) {
        print_row(report);
    }
    for (size_t i = 0; i < json_array_size(rows); i++) {
        print_row(json_array_get(rows, i));
    }
    if (rows != NULL) {
        (void)printf("\nGeometric mean: %.2f us", figure(report, "mean_us"));
        if (figure(report, "speed_up") > 0) {
            (void)printf(", %.0f times as fast as Boost Graph's A*", figure(report, "speed_up"));
        }
        (void)puts(".");
    }
    if (figure(report, "felled") > 0) {
        (void)printf("\n%.0f%% of it blocked. Felling each of %.0f trees took %.2f us, and at worst %.1f.\n",
                     100 * figure(report, "blocked_share"), figure(report, "felled"), figure(report, "fell_mean_us"),
                     figure(report, "fell_max_us"));
    }
}

static json_t *measure(PathsRun *run, bool forest)
{
    const Operands *operands = &run->cli->operands;
    if (forest != (operands->count == 0)) {
        error_format(&run->cli->error, "paths", 0, "give one of MAP SCEN, a folder of them, or --forest");
        return NULL;
    }
    if (operands->count == 2) {
        return measure_map(run, operands->items[0], operands->items[1]);
    }
    if (run->routes_path != NULL) {
        error_format(&run->cli->error, "--routes", 0, "needs MAP SCEN");
        return NULL;
    }
    return forest ? measure_forest(run) : measure_folder(run, operands->items[0]);
}

ExitStatus paths_main(Cli *cli)
{
    PathsRun run = {.cli = cli};
    int32_t boost_every = -1;
    bool forest = false;
    bool verify = false;
    const Option options[] = {
        option_text("--routes", "FILE", "write each query's turning tiles, a line each", &run.routes_path),
        option_switch("--forest", "in place of files: a dense forest with walls, as its trees fall", &forest),
        option_integer("--boost-every", "N", "give Boost one query in N, or none for 0 (1; for a folder, 4)",
                       &boost_every, 0, INT32_MAX),
        option_switch("--verify", "exit 1 if a route's length is not the file's, or Boost's", &verify),
    };
    if (!cli_start(cli, &(Usage){USAGE_OPTIONS(options), .max_operands = 2})) {
        return cli->status;
    }
    const uint32_t usual_every = cli->operands.count == 1 ? FOLDER_BOOST_EVERY : 1;
    run.boost_every = boost_every >= 0 ? (uint32_t)boost_every : usual_every;
    json_t *report = measure(&run, forest);
    if (report == NULL) {
        return EXIT_BAD_INPUT;
    }
    if (cli->json) {
        cli_print_json(report);
    } else {
        print_report(report);
        json_decref(report);
    }
    if (verify && run.wrong > 0) {
        error_format(&cli->error, NULL, 0, "%u routes are not of the right length", run.wrong);
        return EXIT_FAILED;
    }
    return EXIT_DONE;
}
