// Watches a scene's units walk, for the tests of routes, steering and formations.
#pragma once

#include "tests/support/scene.h"

typedef struct March {
    double seconds;  // until nobody had an order left
    double furthest; // the longest walk, in tiles
    double miss;     // the greatest distance between where a unit ended its last order and where that sent it
    uint32_t expansions, worst_tick_expansions, searches;
    uint32_t walking_ticks; // summed over the units
    uint32_t buried_ticks;  // those of them spent half inside another body
} March;

// Runs until no unit has an order, or for `patience` seconds.
March march_watch(TestMatch *match, double patience);

// Starts the scene, watches it and ends it.
March march_scene(const char *text, double patience);

// The text of a scene, built line by line.
typedef struct SceneText {
    char chars[32768];
    size_t length;
} SceneText;

void scene_text_add(SceneText *text, const char *format, ...) PRINTF_LIKE(2, 3);

// Single trees on about `percent` of the rectangle's tiles.
void scene_text_scatter_trees(SceneText *text, TileRect rect, uint32_t percent, uint64_t seed);

static inline double tiles_between(Point a, Point b)
{
    return (double)point_distance(a, b) / COORD_ONE;
}
