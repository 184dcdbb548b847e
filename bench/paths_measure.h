// Times the game's long-route search, and its peer, on one map. Times are CPU time.
#pragma once

#include "bench/paths_files.h"

typedef struct Course {
    PathMap *map;
    PathScratch *scratch;
    Walker walker;
    double build_ms; // bits, regions and landmarks
} Course;

Course course_create(const GridMap *grid, Worker *worker);
void course_destroy(Course *course);

// Sums, so that several runs can add to them. Queries with a blocked end are left out.
typedef struct PathTotals {
    uint32_t queries;
    uint64_t expansions;
    double search_us;
    // Over the queries that the peer ran too:
    uint32_t shared_queries;
    uint32_t disagreements; // on the cost
    double shared_search_us, boost_us;
} PathTotals;

// `grid` shows the course as it now is. The peer, if it is built in, takes one query in `boost_every`, or none for 0.
void course_measure(const Course *course, const GridMap *grid, const GridQueries *queries, uint32_t boost_every,
                    PathTotals *totals);

// Routes across a dense forest with walled towns, between bouts of felling.
typedef struct ForestResult {
    int32_t side;
    double blocked_share; // at the start
    double build_ms;
    uint32_t felled;
    double fell_mean_us, fell_max_us; // to take one tree off the map and refresh it
    PathTotals totals;
} ForestResult;

ForestResult forest_measure(int32_t side, uint32_t boost_every, Worker *worker);
