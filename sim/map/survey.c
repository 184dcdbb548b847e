#include "sim/map/survey.h"

#include "sim/workspace.h"

#include <string.h>

enum {
    BODIES_PER_BLOCK = 256, // roughly; bands are handed out so many bodies' worth at a time
    HEADING_SHIFT = 5,
    TARGET_HALF_ROUNDING = (1 << TARGET_HALF_SHIFT) - 1
};

void survey_init(Survey *survey, int32_t side)
{
    *survey = (Survey){.stride = side + 2, .squares = (side + SQUARE_TILES - 1) / SQUARE_TILES};
    size_t squares = (size_t)survey->squares;
    survey->cells = memory_alloc((size_t)survey->stride * (size_t)side, sizeof *survey->cells);
    survey->bands = memory_alloc(squares, sizeof *survey->bands);
    for (size_t i = 0; i < squares; i++) {
        SurveyBand *band = &survey->bands[i];
        band->bucket_starts = memory_alloc(squares * MAX_PLAYERS + 1, sizeof *band->bucket_starts);
        band->owners = memory_alloc(squares, sizeof *band->owners);
        LIST_RESERVE(&band->bodies, 1);
        LIST_RESERVE(&band->targets, 1);
    }
}

void survey_free(Survey *survey)
{
    for (int32_t i = 0; i < survey->squares; i++) {
        SurveyBand *band = &survey->bands[i];
        LIST_FREE(&band->keys);
        LIST_FREE(&band->spare_keys);
        LIST_FREE(&band->bodies);
        LIST_FREE(&band->unsorted_targets);
        LIST_FREE(&band->target_buckets);
        LIST_FREE(&band->targets);
        memory_free(band->bucket_starts);
        memory_free(band->owners);
    }
    memory_free(survey->cells);
    memory_free(survey->bands);
    LIST_FREE(&survey->arrivals);
}

void survey_note(const World *world, Row row, Lane *lane)
{
    const Units *units = &world->units;
    Tile tile = point_tile(units->at[row]);
    bool on_map = units->status[row] != STATUS_INSIDE && units->status[row] != STATUS_PLANNED;
    uint32_t cell = on_map ? survey_cell(&world->caches.survey, tile.x, tile.y) : 0;
    if (cell != units->filed_cell[row] && on_map) {
        LIST_PUSH(&lane->arrivals, (uint64_t)cell << 32U | units->id[row]);
    }
    units->filed_cell[row] = cell;
}

static int8_t coarse_heading(int16_t component)
{
    return (int8_t)clamp_i32(component >> HEADING_SHIFT, -INT8_MAX, INT8_MAX);
}

// Copies one unit into the band, whose lists have room.
static inline void file_unit(const World *world, SurveyBand *band, Row row, uint32_t index)
{
    const Units *units = &world->units;
    const UnitStats *stats = unit_stats(world, row);
    Point at = units->at[row];
    bool alive = units->status[row] != STATUS_CARCASS;
    band->bodies.items[index] = (Body){
        .at = at,
        .entity = units->id[row],
        .heading = {coarse_heading(units->heading[row].x), coarse_heading(units->heading[row].y)},
        .radius = alive ? stats->body_radius : 0,
        .posture = (uint8_t)unit_posture(units, row),
    };
    band->unsorted_targets.items[index] = (Target){
        .at = at,
        .entity = units->id[row],
        .half = {(uint8_t)((stats->half.x + TARGET_HALF_ROUNDING) >> TARGET_HALF_SHIFT),
                 (uint8_t)((stats->half.y + TARGET_HALF_ROUNDING) >> TARGET_HALF_SHIFT)},
        .unit_class = stats->unit_class,
        .combat_level = (stats->traits & TRAIT_ANIMAL) != 0 ? COMBAT_NONE : stats->combat_level,
    };
    band->target_buckets.items[index] =
        (uint16_t)((at.x >> (COORD_SHIFT + SQUARE_SHIFT)) * MAX_PLAYERS + units->owner[row]);
}

static void reserve_band(SurveyBand *band, uint32_t count)
{
    LIST_RESERVE(&band->spare_keys, count);
    LIST_RESERVE(&band->bodies, count);
    LIST_RESERVE(&band->unsorted_targets, count);
    LIST_RESERVE(&band->target_buckets, count);
    LIST_RESERVE(&band->targets, count);
}

// Merges last tick's order with the arrivals, dropping every key whose unit is no longer in that cell.
static void refile_band(const World *world, SurveyBand *band)
{
    const Survey *survey = &world->caches.survey;
    uint32_t total = band->keys.count + band->arrival_count;
    if (total == 0) {
        return;
    }
    reserve_band(band, total);
    const uint64_t *old_keys = band->keys.items;
    for (uint32_t i = 0; i < band->keys.count; i++) {
        survey->cells[old_keys[i] >> 32U] = 0;
    }
    uint32_t old = 0;
    uint32_t arrival = band->first_arrival;
    uint32_t arrivals_end = arrival + band->arrival_count;
    uint32_t count = 0;
    uint64_t previous = 0;
    for (uint32_t i = 0; i < total; i++) {
        bool arrives =
            arrival < arrivals_end && (old == band->keys.count || survey->arrivals.items[arrival] < old_keys[old]);
        uint64_t key = arrives ? survey->arrivals.items[arrival++] : old_keys[old++];
        uint32_t cell = (uint32_t)(key >> 32U);
        Row row = world_row(world, (Entity)key);
        if (row == NO_ROW || world->units.filed_cell[row] != cell || key == previous) {
            continue;
        }
        uint32_t filed = survey->cells[cell];
        filed = filed != 0 ? filed : count << CELL_COUNT_BITS;
        survey->cells[cell] = filed + ((filed & CELL_COUNT_MASK) != CELL_COUNT_MASK);
        file_unit(world, band, row, count);
        band->spare_keys.items[count++] = previous = key;
    }
    KeyList merged = {band->spare_keys.items, count, band->spare_keys.capacity};
    band->spare_keys = band->keys;
    band->keys = merged;
    band->bodies.count = count;
}

static void refile_bands(void *context, uint32_t begin, uint32_t end, Worker *worker)
{
    (void)worker;
    const World *world = context;
    for (uint32_t i = begin; i < end; i++) {
        refile_band(world, &world->caches.survey.bands[i]);
    }
}

// A counting sort, which keeps the order of the bodies within each bucket.
static void bucket_band(SurveyBand *band, uint32_t squares)
{
    uint32_t count = band->bodies.count;
    if (count == 0 && band->targets.count == 0) {
        return;
    }
    uint32_t *starts = band->bucket_starts;
    const uint16_t *buckets = band->target_buckets.items;
    memset(starts, 0, (squares * MAX_PLAYERS + 1) * sizeof *starts);
    memset(band->owners, 0, squares * sizeof *band->owners);
    for (uint32_t i = 0; i < count; i++) {
        starts[buckets[i]]++;
    }
    uint32_t end = 0;
    for (uint32_t square = 0; square < squares; square++) {
        uint32_t owners = 0;
        for (uint32_t owner = 0; owner < MAX_PLAYERS; owner++) {
            uint32_t *start = &starts[square * MAX_PLAYERS + owner];
            owners |= (uint32_t)(*start != 0) << owner;
            end += *start;
            *start = end;
        }
        band->owners[square] = (PlayerMask)owners;
    }
    starts[squares * MAX_PLAYERS] = count;
    for (uint32_t i = count; i-- > 0;) {
        band->targets.items[--starts[buckets[i]]] = band->unsorted_targets.items[i];
    }
    band->targets.count = count;
}

static void bucket_bands(void *context, uint32_t begin, uint32_t end, Worker *worker)
{
    (void)worker;
    Survey *survey = context;
    for (uint32_t i = begin; i < end; i++) {
        bucket_band(&survey->bands[i], (uint32_t)survey->squares);
    }
}

static void share_out_arrivals(Survey *survey)
{
    uint32_t next = 0;
    for (int32_t i = 0; i < survey->squares; i++) {
        uint64_t limit = (uint64_t)((i + 1) * SQUARE_TILES * survey->stride) << 32U;
        survey->bands[i].first_arrival = next;
        while (next < survey->arrivals.count && survey->arrivals.items[next] < limit) {
            next++;
        }
        survey->bands[i].arrival_count = next - survey->bands[i].first_arrival;
    }
}

void survey_update(World *world, Worker *worker)
{
    Survey *survey = &world->caches.survey;
    workspace_collect(world->workspace, offsetof(Lane, arrivals), &survey->arrivals);
    share_out_arrivals(survey);
    uint32_t bands = (uint32_t)survey->squares;
    uint32_t grain = max_u32(1, bands * BODIES_PER_BLOCK / (world->units.table.count + 1));
    jobs_for(worker, "survey", bands, grain, refile_bands, world);
    jobs_for(worker, "buckets", bands, grain, bucket_bands, survey);
}
