// The case that the Moving AI maps lack: the obstacles are trees and walls, which landmarks know nothing of, and they
// change between searches.
#include "bench/paths_measure.h"

#include "core/random.h"

enum {
    TILES_PER_WOOD = 330,
    WOOD_RADIUS = 11,    // at most
    STRAGGLER_ODDS = 50, // one open tile in this many has a tree
    TILES_PER_TOWN = 12000,
    TOWN_RADIUS = 16,
    ROUNDS = 10,
    QUERIES_PER_ROUND = 100,
    TILES_PER_FELLING = 500 // in each round
};

enum {
    CLEAR,
    TREE,
    WALL
};

typedef struct Forest {
    GridMap grid; // what stands on each tile
    Course course;
    Random random;
} Forest;

static Tile random_tile(Forest *forest)
{
    const int32_t side = forest->grid.width;
    const int32_t index = (int32_t)random_below(&forest->random, (uint32_t)(side * side));
    return tile_make(index % side, index / side);
}

static void put(Forest *forest, int32_t x, int32_t y, uint8_t what)
{
    if (x >= 0 && y >= 0 && x < forest->grid.width && y < forest->grid.height) {
        forest->grid.terrain[y * forest->grid.width + x] = what;
        path_map_set_blocked(forest->course.map, tile_make(x, y), what != CLEAR);
    }
}

// Solid inside, and ragged at the edge.
static void plant_wood(Forest *forest)
{
    const Tile centre = random_tile(forest);
    const int32_t radius = random_between(&forest->random, 3, WOOD_RADIUS);
    for (int32_t dy = -radius; dy <= radius; dy++) {
        for (int32_t dx = -radius; dx <= radius; dx++) {
            if (dx * dx + dy * dy < radius * radius - random_between(&forest->random, 0, 2 * radius)) {
                put(forest, centre.x + dx, centre.y + dy, TREE);
            }
        }
    }
}

// A cleared square inside a wall, with a way in at the middle of each side.
static void build_town(Forest *forest)
{
    const Tile centre = random_tile(forest);
    for (int32_t dy = -TOWN_RADIUS; dy <= TOWN_RADIUS; dy++) {
        for (int32_t dx = -TOWN_RADIUS; dx <= TOWN_RADIUS; dx++) {
            const bool wall = max_i32(abs_i32(dx), abs_i32(dy)) == TOWN_RADIUS && dx != 0 && dy != 0;
            put(forest, centre.x + dx, centre.y + dy, wall ? WALL : CLEAR);
        }
    }
}

static void plant(Forest *forest)
{
    const int32_t tiles = forest->grid.width * forest->grid.height;
    for (int32_t i = 0; i < tiles / TILES_PER_WOOD; i++) {
        plant_wood(forest);
    }
    for (int32_t i = 0; i < tiles / STRAGGLER_ODDS; i++) {
        const Tile tile = random_tile(forest);
        put(forest, tile.x, tile.y, TREE);
    }
    for (int32_t i = 0; i < tiles / TILES_PER_TOWN; i++) {
        build_town(forest);
    }
}

static bool can_be_felled(const GridMap *grid, Tile tile)
{
    return grid->terrain[tile.y * grid->width + tile.x] == TREE &&
           (grid_map_passable(grid, tile.x - 1, tile.y) || grid_map_passable(grid, tile.x + 1, tile.y) ||
            grid_map_passable(grid, tile.x, tile.y - 1) || grid_map_passable(grid, tile.x, tile.y + 1));
}

// Gives the microseconds that it took.
static double fell_one(Forest *forest, Worker *worker)
{
    Tile tree = random_tile(forest);
    while (!can_be_felled(&forest->grid, tree)) {
        tree = random_tile(forest);
    }
    const uint64_t start_ns = jobs_now_ns();
    put(forest, tree.x, tree.y, CLEAR);
    path_map_refresh(forest->course.map, worker);
    return (double)(jobs_now_ns() - start_ns) / 1e3;
}

// Only pairs with a route, since the others cost us no search and the peer a whole one.
static void draw_queries(Forest *forest, GridQueries *queries)
{
    const Course *course = &forest->course;
    queries->count = 0;
    while (queries->count < QUERIES_PER_ROUND) {
        const Tile from = random_tile(forest);
        const Tile to = random_tile(forest);
        const Region region = path_map_region(course->map, course->walker, from);
        if (region != 0 && region == path_map_region(course->map, course->walker, to)) {
            LIST_PUSH(queries, (GridQuery){.from = from, .to = to});
        }
    }
}

ForestResult forest_measure(int32_t side, uint32_t boost_every, Worker *worker)
{
    const int32_t tiles = side * side;
    Forest forest = {.grid = {side, side, memory_alloc((size_t)tiles, 1)}, .random = random_stream(1, 0, 0, 0)};
    forest.course = course_create(&forest.grid, worker);
    plant(&forest);
    path_map_refresh(forest.course.map, worker);
    ForestResult result = {.side = side, .build_ms = forest.course.build_ms};
    for (int32_t i = 0; i < tiles; i++) {
        result.blocked_share += forest.grid.terrain[i] != CLEAR ? 1.0 / tiles : 0;
    }

    GridQueries queries = {0};
    for (uint32_t round = 0; round < ROUNDS; round++) {
        for (int32_t i = 0; i < tiles / TILES_PER_FELLING; i++) {
            const double us = fell_one(&forest, worker);
            result.fell_mean_us += (us - result.fell_mean_us) / ++result.felled;
            result.fell_max_us = us > result.fell_max_us ? us : result.fell_max_us;
        }
        draw_queries(&forest, &queries);
        course_measure(&forest.course, &forest.grid, &queries, boost_every, &result.totals);
    }
    LIST_FREE(&queries);
    course_destroy(&forest.course);
    memory_free(forest.grid.terrain);
    return result;
}
