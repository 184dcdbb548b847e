#include "bench/paths_measure.h"

#include "bench/paths_boost.h"
#include "jobs/jobs.h"

Course course_create(const GridMap *grid, Worker *worker)
{
    const bool walkable[] = {true, false};
    const uint64_t start_ns = jobs_cpu_ns();
    Course course = {.map = path_map_create(grid->width, grid->height, grid->terrain)};
    course.scratch = path_scratch_create(course.map);
    course.walker = (Walker){.layer = path_map_layer(course.map, walkable), .player = 1};
    path_map_use_layer(course.map, course.walker.layer);
    jobs_begin_burst(worker);
    path_map_refresh(course.map, worker);
    jobs_end_burst(worker);
    course.build_ms = (double)(jobs_cpu_ns() - start_ns) / 1e6;
    return course;
}

void course_destroy(Course *course)
{
    path_scratch_destroy(course->scratch);
    path_map_destroy(course->map);
}

static GridRoute search(const Course *course, const GridQuery *query)
{
    return route_find_on_grid(course->map, course->scratch, course->walker, query->from, query->to);
}

// One pass, in microseconds.
static double time_searches(const Course *course, const GridQueries *queries, uint32_t every)
{
    const uint64_t start_ns = jobs_cpu_ns();
    for (uint32_t i = 0; i < queries->count; i += every) {
        search(course, &queries->items[i]);
    }
    return (double)(jobs_cpu_ns() - start_ns) / 1e3;
}

#ifdef MUSTER_HAVE_BOOST
static void race_boost(const Course *course, const GridMap *grid, const GridQueries *queries, uint32_t every,
                       PathTotals *totals)
{
    totals->shared_search_us += time_searches(course, queries, every);
    BoostGrid *peer = boost_grid_create(grid->width, grid->height, grid->terrain, COST_STRAIGHT, COST_DIAGONAL);
    int32_t *costs = memory_alloc(queries->count, sizeof *costs);
    const uint64_t start_ns = jobs_cpu_ns();
    for (uint32_t i = 0; i < queries->count; i += every) {
        const GridQuery *query = &queries->items[i];
        costs[i] = boost_grid_search(peer, query->from.y * grid->width + query->from.x,
                                     query->to.y * grid->width + query->to.x);
    }
    totals->boost_us += (double)(jobs_cpu_ns() - start_ns) / 1e3;
    for (uint32_t i = 0; i < queries->count; i += every) {
        const GridRoute route = search(course, &queries->items[i]);
        totals->disagreements += costs[i] != (route.count > 0 ? (int32_t)route.cost : -1);
        totals->shared_queries++;
    }
    memory_free(costs);
    boost_grid_destroy(peer);
}
#endif

void course_measure(const Course *course, const GridMap *grid, const GridQueries *queries, uint32_t boost_every,
                    PathTotals *totals)
{
    // This pass also brings in the scratch's pages, as a game's first minutes do.
    GridQueries valid = {0};
    for (uint32_t i = 0; i < queries->count; i++) {
        if (query_is_valid(grid, &queries->items[i])) {
            LIST_PUSH(&valid, queries->items[i]);
            totals->expansions += search(course, &queries->items[i]).expansions;
        }
    }
    totals->queries += valid.count;
    totals->search_us += time_searches(course, &valid, 1);
#ifdef MUSTER_HAVE_BOOST
    if (boost_every > 0) {
        race_boost(course, grid, &valid, boost_every, totals);
    }
#else
    (void)boost_every;
#endif
    LIST_FREE(&valid);
}
