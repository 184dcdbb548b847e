// Who is where: every unit on the map is filed by its tile for its neighbours, and by its square and owner for its
// enemies. Only rows are filed, not positions, so a unit costs nothing here until it changes tile. The map is cut into
// bands of tile rows, and one job at a time changes a band.
//
// It is exact from the end of a tick's first phase until the move phase; after that, those who have just crossed an
// edge are still filed on the other side of it. Every order in it goes by id, so a rebuilt survey is the same.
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
    BODY_RADIUS_SHIFT = COORD_SHIFT - 8,
    TARGET_HALF_SHIFT = COORD_SHIFT - 5
};

// A row of the units plus one, or 0 at the end of a tile's list.
typedef uint32_t Link;

// A tile as y above x, plus one. 0 is off the map.
typedef uint32_t Cell;

typedef struct Target {
    Row row;
    uint8_t half[2]; // of its box, in 32nds of a tile, rounded up
    uint8_t unit_class;
    uint8_t combat_level;
} Target;

typedef struct SurveyBand {
    LIST(Target) targets;    // by square, then owner, then id
    uint32_t *bucket_starts; // into the targets, MAX_PLAYERS for each square and one more
    PlayerMask *owners;      // by square
    uint8_t padding[CACHE_LINE_BYTES - 2 * sizeof(void *)];
} SurveyBand;

typedef struct Survey {
    int32_t stride;  // tiles in a row of the map, with a margin of one on each side
    int32_t squares; // along a side, and so the number of bands
    Link *heads;     // by tile: its unit with the highest id. The units' `next_body` column leads on from there
    SurveyBand *bands;
} Survey;

typedef struct Crossing {
    Entity entity;
    Cell from, to;
} Crossing;

void survey_init(Survey *survey, int32_t side);
void survey_free(Survey *survey);

// Serial. A unit is taken out before its owner, type, status or place changes, and filed again afterwards. One that
// is inside something, or only planned, is not filed.
void survey_file(World *world, Row row);
void survey_unfile(World *world, Row row);

// Serial: the unit in row `from` is about to be copied to row `to`.
void survey_renumber(World *world, Row from, Row to);

// After the rows have been permuted; `new_rows` is indexed by the old ones.
void survey_follow_rows(World *world, const Row *new_rows, Worker *worker);

// From the job that owns the row, after a step that may have taken it to another tile.
void survey_note_step(const World *world, Row row, struct Lane *lane);

// The tick's first phase: refiles those who stepped onto another tile.
void survey_update(World *world, Worker *worker);

// The lists of row y, which must be on the map. They may be indexed from one tile before its start to one beyond its
// end.
static inline Link *survey_heads(const Survey *survey, int32_t y)
{
    return survey->heads + y * survey->stride + 1;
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
