// Who is where, as of the start of the tick: bodies filed by tile for their neighbours, and targets by square and
// owner for their enemies. The map is cut into bands of tile rows, each with its own arrays and its own job.
// Any thread may read it once the tick's first phase is over.
#pragma once

#include "core/fixed.h"
#include "core/sort.h"
#include "jobs/jobs.h"
#include "sim/setup.h"
#include "sim/state/entity.h"

typedef struct World World;
struct Lane;

enum {
    SQUARE_SHIFT = 3,
    SQUARE_TILES = 1 << SQUARE_SHIFT, // the side of a square, and the height of a band
    CELL_COUNT_BITS = 12,
    CELL_COUNT_MASK = (1 << CELL_COUNT_BITS) - 1,
    BODY_RADIUS_SHIFT = COORD_SHIFT - 8,
    TARGET_HALF_SHIFT = COORD_SHIFT - 5
};

typedef enum Posture {
    POSTURE_IDLE, // gives way
    POSTURE_WALKING,
    POSTURE_BUSY // fighting or working on the spot
} Posture;

typedef struct Body {
    Point at;
    Entity entity;
    int8_t heading[2]; // a walker's direction; only the signs and the ratio count
    uint8_t radius;    // in 256ths of a tile; 0 for what others walk through
    uint8_t posture;
} Body;

typedef struct Target {
    Point at;
    Entity entity;
    uint8_t half[2]; // of its box, in 32nds of a tile, rounded up
    uint8_t unit_class;
    uint8_t combat_level;
} Target;

typedef struct SurveyBand {
    KeyList keys; // of its bodies, in order: the cell above the entity
    KeyList spare_keys;
    LIST(Body) bodies; // by tile, then id
    LIST(Target) unsorted_targets;
    LIST(uint16_t) target_buckets; // where each of those belongs
    LIST(Target) targets;          // by square, then owner
    uint32_t *bucket_starts;       // into the targets, MAX_PLAYERS for each square and one more
    PlayerMask *owners;            // by square
    uint32_t first_arrival;
    uint32_t arrival_count;
} SurveyBand;

typedef struct Survey {
    int32_t stride;  // cells in a row of the map, with a margin of one on each side
    int32_t squares; // along a side, and so the number of bands
    uint32_t *cells; // a tile's first body in its band, above CELL_COUNT_BITS for their number; 0 when empty
    SurveyBand *bands;
    KeyList arrivals; // the keys of those who have changed tile
} Survey;

void survey_init(Survey *survey, int32_t side);
void survey_free(Survey *survey);

// Notes that the unit may have changed tile, or come onto the map or left it. Serial, or from the job that owns the
// row.
void survey_note(const World *world, Row row, struct Lane *lane);

// The tick's first phase: refiles those who changed tile, copies every body afresh, and sorts the targets.
void survey_update(World *world, Worker *worker);

// Never 0 for a tile of the map.
static inline uint32_t survey_cell(const Survey *survey, int32_t x, int32_t y)
{
    return (uint32_t)(y * survey->stride + x + 1);
}

typedef struct BodyRun {
    const Body *bodies;
    uint32_t count;
} BodyRun;

// The bodies on tiles x0 to x1 of row y. The row must be on the map; the tiles may be one beyond it.
static inline BodyRun survey_run(const Survey *survey, int32_t x0, int32_t x1, int32_t y)
{
    const uint32_t *cells = survey->cells + survey_cell(survey, 0, y);
    uint32_t first = 0;
    uint32_t count = 0;
    for (int32_t x = x1; x >= x0; x--) {
        first = cells[x] != 0 ? cells[x] : first;
        count += cells[x] & CELL_COUNT_MASK;
    }
    return (BodyRun){survey->bands[y >> SQUARE_SHIFT].bodies.items + (first >> CELL_COUNT_BITS), count};
}

typedef struct TargetRun {
    const Target *targets;
    uint32_t count;
} TargetRun;

// One player's units and begun buildings (for Gaia, carcasses too) whose centres lie in a square.
static inline TargetRun survey_targets(const Survey *survey, int32_t square_x, int32_t square_y, PlayerId owner)
{
    const SurveyBand *band = &survey->bands[square_y];
    const uint32_t *starts = &band->bucket_starts[square_x * MAX_PLAYERS + owner];
    return (TargetRun){band->targets.items + starts[0], starts[1] - starts[0]};
}
