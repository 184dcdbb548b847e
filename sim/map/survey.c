#include "sim/map/survey.h"

#include "sim/workspace.h"

#include "jobs/platform.h"
#include <string.h>

enum {
    CELL_Y_SHIFT = 16,
    IN_TRANSIT = 1 << 30, // the `filed` cell of a unit that has left one tile's list and not yet joined the next
    FEW_CROSSINGS = 12,   // too little work to share
    TARGET_HALF_ROUNDING = (1 << TARGET_HALF_SHIFT) - 1
};

void survey_init(Survey *survey, int32_t side)
{
    *survey = (Survey){.stride = side + 2, .squares = (side + SQUARE_TILES - 1) / SQUARE_TILES};
    size_t squares = (size_t)survey->squares;
    survey->heads = memory_alloc((size_t)survey->stride * (size_t)side, sizeof *survey->heads);
    platform_prefer_large_pages(survey->heads, (size_t)survey->stride * (size_t)side * sizeof *survey->heads);
    survey->bands = memory_alloc(squares, sizeof *survey->bands);
    for (size_t i = 0; i < squares; i++) {
        SurveyBand *band = &survey->bands[i];
        band->bucket_starts = memory_alloc(squares * MAX_PLAYERS + 1, sizeof *band->bucket_starts);
        band->owners = memory_alloc(squares, sizeof *band->owners);
        LIST_RESERVE(&band->targets, 1);
    }
}

void survey_free(Survey *survey)
{
    for (int32_t i = 0; i < survey->squares; i++) {
        LIST_FREE(&survey->bands[i].targets);
        memory_free(survey->bands[i].bucket_starts);
        memory_free(survey->bands[i].owners);
    }
    memory_free(survey->heads);
    memory_free(survey->bands);
}

static Cell cell_at(Point at)
{
    return ((uint32_t)coord_tile(at.y) << CELL_Y_SHIFT | (uint32_t)coord_tile(at.x)) + 1;
}

static uint32_t cell_x(Cell cell)
{
    return (cell - 1) & UINT16_MAX;
}

static uint32_t cell_band(Cell cell)
{
    return cell >> (CELL_Y_SHIFT + SQUARE_SHIFT);
}

static Link *cell_head(const World *world, Cell cell)
{
    return survey_heads(&world->caches.survey, (int32_t)(cell >> CELL_Y_SHIFT)) + cell_x(cell);
}

// The link of the cell's list that leads to the unit, or would.
static Link *find_link(const World *world, Cell cell, Row row)
{
    const Units *units = &world->units;
    Link *link = cell_head(world, cell);
    while (*link != 0 && *link != row + 1 && units->id[*link - 1] > units->id[row]) {
        link = &units->next_body[*link - 1];
    }
    return link;
}

static void join_list(const World *world, Cell cell, Row row)
{
    Link *link = find_link(world, cell, row);
    world->units.next_body[row] = *link;
    *link = row + 1;
    world->units.filed[row] = cell;
}

static void leave_list(const World *world, Row row)
{
    *find_link(world, world->units.filed[row], row) = world->units.next_body[row];
}

typedef struct BucketPlace {
    SurveyBand *band;
    uint32_t square, bucket;
    uint32_t index; // of the unit's target, or where it would go
} BucketPlace;

static BucketPlace find_place(const World *world, Cell cell, Row row)
{
    const Units *units = &world->units;
    BucketPlace place = {.band = &world->caches.survey.bands[cell_band(cell)], .square = cell_x(cell) >> SQUARE_SHIFT};
    place.bucket = place.square * MAX_PLAYERS + units->owner[row];
    place.index = place.band->bucket_starts[place.bucket];
    for (uint32_t end = place.band->bucket_starts[place.bucket + 1]; place.index < end;) {
        uint32_t middle = (place.index + end) / 2;
        if (units->id[place.band->targets.items[middle].row] < units->id[row]) {
            place.index = middle + 1;
        } else {
            end = middle;
        }
    }
    return place;
}

static void resize_bucket(const World *world, const BucketPlace *place, int32_t change)
{
    uint32_t *starts = place->band->bucket_starts;
    uint32_t last = (uint32_t)world->caches.survey.squares * MAX_PLAYERS;
    for (uint32_t i = place->bucket + 1; i <= last; i++) {
        starts[i] += (uint32_t)change;
    }
    place->band->targets.count = starts[last];
    PlayerMask owner = player_bit((PlayerId)(place->bucket % MAX_PLAYERS));
    PlayerMask *owners = &place->band->owners[place->square];
    *owners = (PlayerMask)(starts[place->bucket + 1] > starts[place->bucket] ? *owners | owner : *owners & ~owner);
}

static void join_bucket(const World *world, Cell cell, Row row)
{
    const UnitStats *stats = unit_stats(world, row);
    BucketPlace place = find_place(world, cell, row);
    LIST_RESERVE(&place.band->targets, place.band->targets.count + 1);
    Target *target = &place.band->targets.items[place.index];
    memmove(target + 1, target, (place.band->targets.count - place.index) * sizeof *target);
    *target = (Target){
        .row = row,
        .half = {(uint8_t)((stats->half.x + TARGET_HALF_ROUNDING) >> TARGET_HALF_SHIFT),
                 (uint8_t)((stats->half.y + TARGET_HALF_ROUNDING) >> TARGET_HALF_SHIFT)},
        .unit_class = stats->unit_class,
        .combat_level = (stats->traits & TRAIT_ANIMAL) != 0 ? COMBAT_NONE : stats->combat_level,
    };
    resize_bucket(world, &place, 1);
}

static void leave_bucket(const World *world, Row row)
{
    BucketPlace place = find_place(world, world->units.filed[row], row);
    Target *target = &place.band->targets.items[place.index];
    ASSERT(target->row == row);
    memmove(target, target + 1, (place.band->targets.count - place.index - 1) * sizeof *target);
    resize_bucket(world, &place, -1);
}

void survey_file(World *world, Row row)
{
    const Units *units = &world->units;
    Status status = units->status[row];
    ASSERT(units->filed[row] == 0);
    if (status != STATUS_INSIDE && status != STATUS_PLANNED) {
        units->radius[row] = status != STATUS_CARCASS ? unit_stats(world, row)->body_radius : 0;
        join_list(world, cell_at(units->at[row]), row);
        join_bucket(world, units->filed[row], row);
    }
}

void survey_unfile(World *world, Row row)
{
    if (world->units.filed[row] != 0) {
        leave_list(world, row);
        leave_bucket(world, row);
        world->units.filed[row] = 0;
    }
}

void survey_renumber(World *world, Row from, Row to)
{
    Cell cell = world->units.filed[from];
    if (cell != 0) {
        BucketPlace place = find_place(world, cell, from);
        place.band->targets.items[place.index].row = to;
        *find_link(world, cell, from) = to + 1;
    }
}

typedef struct Renumbering {
    const World *world;
    const Row *new_rows;
} Renumbering;

static void renumber_bands(void *context, uint32_t begin, uint32_t end, Worker *worker)
{
    (void)worker;
    const Renumbering *renumbering = context;
    const World *world = renumbering->world;
    for (const SurveyBand *band = &world->caches.survey.bands[begin]; begin < end; begin++, band++) {
        for (uint32_t i = 0; i < band->targets.count; i++) {
            Row row = band->targets.items[i].row = renumbering->new_rows[band->targets.items[i].row];
            *cell_head(world, world->units.filed[row]) = 0;
        }
        for (uint32_t i = 0; i < band->targets.count; i++) {
            Row row = band->targets.items[i].row;
            join_list(world, world->units.filed[row], row);
        }
    }
}

void survey_follow_rows(World *world, const Row *new_rows, Worker *worker)
{
    Renumbering renumbering = {world, new_rows};
    jobs_for(worker, "survey", (uint32_t)world->caches.survey.squares, 1, renumber_bands, &renumbering);
}

void survey_note_step(const World *world, Row row, Lane *lane)
{
    Crossing crossing = {world->units.id[row], world->units.filed[row], cell_at(world->units.at[row])};
    if (crossing.from != crossing.to && crossing.from != 0) {
        LIST_PUSH(&lane->crossings, crossing);
    }
}

// Each job of the update goes through all the crossings, and acts on the ends that lie in its own bands.
typedef struct Refiling {
    const World *world;
    void (*leave)(const World *world, const Crossing *crossing);
    void (*arrive)(const World *world, const Crossing *crossing);
} Refiling;

static void refile_bands(void *context, uint32_t begin, uint32_t end, Worker *worker)
{
    (void)worker;
    const Refiling *refiling = context;
    const Workspace *workspace = refiling->world->workspace;
    for (uint32_t i = 0; i < workspace->lane_count; i++) {
        const Lane *lane = &workspace->lanes[i];
        for (uint32_t k = 0; k < lane->crossings.count; k++) {
            const Crossing *crossing = &lane->crossings.items[k];
            if (refiling->leave != NULL && cell_band(crossing->from) - begin < end - begin) {
                refiling->leave(refiling->world, crossing);
            }
            if (refiling->arrive != NULL && cell_band(crossing->to) - begin < end - begin) {
                refiling->arrive(refiling->world, crossing);
            }
        }
    }
}

// NO_ROW if the unit has since been removed, or refiled by serial code.
static Row row_to_refile(const World *world, const Crossing *crossing)
{
    Row row = world_row(world, crossing->entity);
    bool due =
        row != NO_ROW && world->units.filed[row] == crossing->from && cell_at(world->units.at[row]) == crossing->to;
    return due ? row : NO_ROW;
}

static Row row_changing_square(const World *world, const Crossing *crossing)
{
    bool same = cell_band(crossing->from) == cell_band(crossing->to) &&
                cell_x(crossing->from) >> SQUARE_SHIFT == cell_x(crossing->to) >> SQUARE_SHIFT;
    return same ? NO_ROW : row_to_refile(world, crossing);
}

static void leave_square(const World *world, const Crossing *crossing)
{
    Row row = row_changing_square(world, crossing);
    if (row != NO_ROW) {
        leave_bucket(world, row);
    }
}

static void enter_square(const World *world, const Crossing *crossing)
{
    Row row = row_changing_square(world, crossing);
    if (row != NO_ROW) {
        join_bucket(world, crossing->to, row);
    }
}

// A unit that changes band has to be out of its old list before another job links it into the new one.
static void leave_tile(const World *world, const Crossing *crossing)
{
    Row row = row_to_refile(world, crossing);
    if (row == NO_ROW) {
        return;
    }
    leave_list(world, row);
    if (cell_band(crossing->from) == cell_band(crossing->to)) {
        join_list(world, crossing->to, row);
    } else {
        world->units.filed[row] = IN_TRANSIT;
    }
}

static void enter_band(const World *world, const Crossing *crossing)
{
    Row row = cell_band(crossing->from) != cell_band(crossing->to) ? world_row(world, crossing->entity) : NO_ROW;
    if (row != NO_ROW && world->units.filed[row] == IN_TRANSIT) {
        join_list(world, crossing->to, row);
    }
}

void survey_update(World *world, Worker *worker)
{
    Workspace *workspace = world->workspace;
    uint32_t crossings = 0;
    for (uint32_t i = 0; i < workspace->lane_count; i++) {
        crossings += workspace->lanes[i].crossings.count;
    }
    uint32_t bands = (uint32_t)world->caches.survey.squares;
    uint32_t blocks = crossings < FEW_CROSSINGS ? 1 : worker_count(worker);
    uint32_t grain = (bands + blocks - 1) / blocks;
    jobs_for(worker, "buckets", bands, grain, refile_bands, &(Refiling){world, leave_square, enter_square});
    jobs_for(worker, "survey", bands, grain, refile_bands, &(Refiling){world, leave_tile, NULL});
    refile_bands(&(Refiling){world, NULL, enter_band}, 0, bands, worker); // few, so not worth sharing
    for (uint32_t i = 0; i < workspace->lane_count; i++) {
        workspace->lanes[i].crossings.count = 0;
    }
}
