// Finding others by place, through the survey's squares. Everything here only reads.
#pragma once

#include "sim/state/world.h"

// Walks the runs of targets of some owners in the squares that a box touches.
typedef struct TargetSweep {
    const Survey *survey;
    PlayerMask owners;
    int32_t first_x, last_x, last_y;
    int32_t x, y;
    uint32_t owners_left; // in the square at x, y
} TargetSweep;

static inline Point target_half(const Target *target)
{
    return (Point){target->half[0] << TARGET_HALF_SHIFT, target->half[1] << TARGET_HALF_SHIFT};
}

// Meets every target whose box comes within `radius` of `centre`, and some that do not.
TargetSweep sweep_begin(const World *world, Point centre, Coord radius, PlayerMask owners);

static inline bool sweep_next(TargetSweep *sweep, TargetRun *run)
{
    while (sweep->owners_left == 0) {
        if (++sweep->x > sweep->last_x) {
            sweep->x = sweep->first_x;
            sweep->y++;
        }
        if (sweep->y > sweep->last_y) {
            return false;
        }
        sweep->owners_left = sweep->survey->bands[sweep->y].owners[sweep->x] & sweep->owners;
    }
    *run = survey_targets(sweep->survey, sweep->x, sweep->y, (PlayerId)__builtin_ctz(sweep->owners_left));
    sweep->owners_left &= sweep->owners_left - 1;
    return true;
}

// Whom to look for. Of those that qualify, the choice is the highest combat level (if `by_level`), then the closest,
// then the lowest id.
typedef struct Scan {
    Point at;
    Point half;   // of the seeker's box
    Coord radius; // edge to edge
    PlayerMask owners;
    uint64_t classes; // a bit for each UnitClass
    uint8_t min_level, max_level;
    bool by_level;
    // Asked only about a target that would be the best so far. May be NULL.
    bool (*accept)(const void *context, Row row);
    const void *context;
} Scan;

// NO_ENTITY if nobody qualifies.
Entity targeting_scan(const World *world, const Scan *scan);
