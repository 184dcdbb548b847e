#include "sim/path/landmarks.h"

#include "core/list.h"
#include "sim/path/heading.h"

#include <string.h>

enum {
    MIN_ISLAND_TILES = 256,
    // An island is open unless one tile in DETOUR_SHARE lies this many steps further from a landmark than it looks.
    DETOUR_STEPS = 8,
    DETOUR_SHARE = 32,
    INTERLEAVE_GRAIN = 16384
};

typedef LIST(uint32_t) TileList;

typedef struct Island {
    uint32_t landmarks[LANDMARKS];
} Island;

// Tiles go by their index here.
typedef struct Chart {
    int32_t width;
    uint32_t tiles;
    uint8_t *steps; // legal_steps of each tile
    uint32_t offsets[HEADINGS];
    LIST(Island) islands;
    uint16_t *fields; // each landmark's distances, apart so that jobs share no cache lines
    LandmarkDistances *distances;
} Chart;

static void chart_init(Chart *chart, const BitRows *ground)
{
    *chart = (Chart){.width = ground->width, .tiles = (uint32_t)(ground->width * ground->height)};
    chart->steps = memory_alloc(chart->tiles, sizeof *chart->steps);
    for (Heading heading = 0; heading < HEADINGS; heading++) {
        chart->offsets[heading] = (uint32_t)(heading_dy(heading) * ground->width + heading_dx(heading));
    }
    for (int32_t y = 0; y < ground->height; y++) {
        for (int32_t x = 0; x < ground->width; x++) {
            if (bit_rows_test(ground, x, y)) {
                uint32_t open = open_neighbours(bit_rows_bits(ground), tile_make(x, y));
                chart->steps[y * ground->width + x] = (uint8_t)legal_steps(open);
            }
        }
    }
}

// Lowers `paces`, the straight steps to the nearest source so far, from one more source. Lists the tiles that it
// lowered, nearest first.
static void pace_out(const Chart *chart, uint32_t source, uint32_t *paces, TileList *reached)
{
    reached->count = 0;
    reached->items[reached->count++] = source;
    paces[source] = 0;
    for (uint32_t i = 0; i < reached->count; i++) {
        const uint32_t tile = reached->items[i];
        for (Heading heading = 0; heading < HEADINGS; heading += 2) {
            uint32_t next = tile + chart->offsets[heading];
            if (((uint32_t)chart->steps[tile] >> heading & 1U) != 0 && paces[next] > paces[tile] + 1) {
                paces[next] = paces[tile] + 1;
                reached->items[reached->count++] = next;
            }
        }
    }
}

static uint32_t count_detours(const Chart *chart, const uint32_t *paces, const TileList *reached)
{
    const int32_t source = (int32_t)reached->items[0];
    uint32_t detours = 0;
    for (uint32_t i = 0; i < reached->count; i++) {
        int32_t tile = (int32_t)reached->items[i];
        int32_t direct =
            abs_i32(tile % chart->width - source % chart->width) + abs_i32(tile / chart->width - source / chart->width);
        detours += paces[tile] >= (uint32_t)direct + DETOUR_STEPS;
    }
    return detours;
}

static uint32_t furthest(const uint32_t *paces, const TileList *tiles)
{
    uint32_t best = tiles->items[0];
    for (uint32_t i = 1; i < tiles->count; i++) {
        best = paces[tiles->items[i]] > paces[best] ? tiles->items[i] : best;
    }
    return best;
}

// Puts each landmark as far as can be from those before it. `tiles` has just been paced out from any tile of its own.
static void choose_on_island(Chart *chart, uint32_t *paces, const TileList *tiles, TileList *reached)
{
    Island island = {.landmarks = {furthest(paces, tiles)}};
    uint32_t detours = count_detours(chart, paces, tiles);
    for (uint32_t i = 0; i < tiles->count; i++) {
        paces[tiles->items[i]] = UINT32_MAX;
    }
    for (uint32_t i = 1; i < LANDMARKS; i++) {
        pace_out(chart, island.landmarks[i - 1], paces, reached);
        detours += count_detours(chart, paces, reached);
        island.landmarks[i] = furthest(paces, tiles);
    }
    if (detours >= tiles->count / DETOUR_SHARE) {
        LIST_PUSH(&chart->islands, island);
    }
}

static void choose_landmarks(Chart *chart)
{
    uint32_t *paces = memory_alloc(chart->tiles, sizeof *paces);
    memset(paces, UINT8_MAX, chart->tiles * sizeof *paces);
    TileList tiles = {0};
    TileList reached = {0};
    LIST_RESERVE(&tiles, chart->tiles);
    LIST_RESERVE(&reached, chart->tiles);
    for (uint32_t tile = 0; tile < chart->tiles; tile++) {
        if (chart->steps[tile] != 0 && paces[tile] == UINT32_MAX) {
            pace_out(chart, tile, paces, &tiles);
            if (tiles.count >= MIN_ISLAND_TILES) {
                choose_on_island(chart, paces, &tiles, &reached);
            }
        }
    }
    LIST_FREE(&tiles);
    LIST_FREE(&reached);
    memory_free(paces);
}

// Tiles wait in bands of distance as wide as the cheapest step, so none can improve another of its own band, and no
// band needs sorting. A step lands one or two bands on.
enum {
    BANDS = 3
};

static void spread(const Chart *chart, uint32_t tile, uint16_t *field, TileList *bands)
{
    for (uint32_t steps = chart->steps[tile]; steps != 0; steps &= steps - 1) {
        Heading heading = (Heading)lowest_bit(steps);
        uint32_t next = tile + chart->offsets[heading];
        uint32_t distance =
            (uint32_t)field[tile] + (heading_is_diagonal(heading) ? LANDMARK_DIAGONAL : LANDMARK_STRAIGHT);
        if (distance < field[next]) {
            uint32_t band = distance / LANDMARK_STRAIGHT;
            if (field[next] == UINT16_MAX || band != field[next] / (uint32_t)LANDMARK_STRAIGHT) {
                LIST_PUSH(&bands[band % BANDS], next);
            }
            field[next] = (uint16_t)distance;
        }
    }
}

static void measure_field(const Chart *chart, uint32_t landmark)
{
    uint16_t *field = chart->fields + (size_t)landmark * chart->tiles;
    memset(field, UINT8_MAX, chart->tiles * sizeof *field);
    TileList bands[BANDS] = {0};
    for (uint32_t i = 0; i < chart->islands.count; i++) {
        field[chart->islands.items[i].landmarks[landmark]] = 0;
        LIST_PUSH(&bands[0], chart->islands.items[i].landmarks[landmark]);
    }
    for (uint32_t band = 0; bands[0].count + bands[1].count + bands[2].count > 0; band++) {
        TileList *waiting = &bands[band % BANDS];
        for (uint32_t i = 0; i < waiting->count; i++) {
            spread(chart, waiting->items[i], field, bands);
        }
        waiting->count = 0;
    }
    for (uint32_t band = 0; band < BANDS; band++) {
        LIST_FREE(&bands[band]);
    }
}

static void measure_fields(void *context, uint32_t begin, uint32_t end, Worker *worker)
{
    (void)worker;
    for (uint32_t landmark = begin; landmark < end; landmark++) {
        measure_field(context, landmark);
    }
}

static void interleave_fields(void *context, uint32_t begin, uint32_t end, Worker *worker)
{
    (void)worker;
    const Chart *chart = context;
    for (uint32_t tile = begin; tile < end; tile++) {
        for (size_t landmark = 0; landmark < LANDMARKS; landmark++) {
            chart->distances[tile].from[landmark] = chart->fields[landmark * chart->tiles + tile];
        }
    }
}

static bool is_all_ground(const BitRows *ground)
{
    for (int32_t y = 0; y < ground->height; y++) {
        if (bit_rows_find(ground, 0, ground->width - 1, y, false) < ground->width) {
            return false;
        }
    }
    return true;
}

LandmarkDistances *landmarks_make(const BitRows *ground, Worker *worker)
{
    if (is_all_ground(ground)) {
        return NULL;
    }
    Chart chart;
    chart_init(&chart, ground);
    choose_landmarks(&chart);
    if (chart.islands.count > 0) {
        chart.fields = memory_alloc((size_t)chart.tiles * LANDMARKS, sizeof *chart.fields);
        chart.distances = memory_alloc(chart.tiles, sizeof *chart.distances);
        jobs_for(worker, "landmarks", LANDMARKS, 1, measure_fields, &chart);
        jobs_for(worker, "landmarks-merge", chart.tiles, INTERLEAVE_GRAIN, interleave_fields, &chart);
        memory_free(chart.fields);
    }
    memory_free(chart.steps);
    LIST_FREE(&chart.islands);
    return chart.distances;
}
