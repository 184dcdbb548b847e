// The benchmarks' Moving AI files: a map and, after a form feed, its queries.
// Reader: bench/paths_files.c
#include "bench/paths_files.h"
#include "tests/fuzz/texts.h"

#include <string.h>

static void sow(void)
{
    fuzz_seed_text("type octile\nheight 3\nwidth 4\nmap\n..@.\n.TG.\n....\n"
                   "\fversion 1\n0\ta b.map\t4\t3\t0\t0\t3\t0\t7\n1 a.map 4 3 0 2 3 2 3.000\n");
}

static void read_queries(const GridMap *map, Input input)
{
    GridQueries queries = {0};
    Error error = {""};
    if (fuzz_judge(grid_queries_read(fuzz_file("a.map.scen", input).chars, map, &queries, &error), &error)) {
        for (const GridQuery *query = queries.items; query < queries.items + queries.count; query++) {
            const Tile ends[] = {query->from, query->to};
            (void)grid_length_matches(query, grid_route_length(map, (GridRoute){.tiles = ends, .count = 2}));
        }
    }
    LIST_FREE(&queries);
}

static void run(Input input)
{
    const uint8_t *feed = input.size > 0 ? memchr(input.bytes, '\f', input.size) : NULL;
    const size_t size = feed != NULL ? (size_t)(feed - input.bytes) : input.size;
    GridMap map;
    Error error = {""};
    if (fuzz_judge(grid_map_read(fuzz_file("a.map", (Input){input.bytes, size}).chars, &map, &error), &error) &&
        feed != NULL) {
        read_queries(&map, (Input){feed + 1, input.size - size - 1});
    }
    memory_free(map.terrain);
}

const FuzzTarget FUZZ_TARGET = {sow, run, texts_mutate, 1024};
