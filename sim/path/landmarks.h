// Distances from eight far-flung tiles, which give a search a much closer estimate than the crow's flight: no route
// is shorter than the difference between its ends' distances from a landmark. They are taken over terrain alone, so
// building and felling leave them valid. For sim/path/ only.
#pragma once

#include "sim/path/bit_rows.h"

enum {
    LANDMARKS = 8,
    // Smaller step costs than a search's, in nearly the same ratio, so that 2,259 tiles fit in 16 bits.
    LANDMARK_STRAIGHT = 29,
    LANDMARK_DIAGONAL = 41
};

// One vector. Anything further than 16 bits can hold reads as the most that they can, which only weakens the estimate.
typedef struct LandmarkDistances {
    uint16_t from[LANDMARKS];
} LandmarkDistances;

// By tile, for the caller to free. Every island has eight landmarks of its own, unless it is small or so open that
// they would not help. Gives NULL if none has any.
LandmarkDistances *landmarks_make(const BitRows *ground, Worker *worker);

// The least and the greatest distances among the tiles of a goal.
typedef struct LandmarkRange {
    LandmarkDistances low, high;
} LandmarkRange;

static inline void landmark_range_add(LandmarkRange *range, const LandmarkDistances *tile)
{
    for (uint32_t i = 0; i < LANDMARKS; i++) {
        range->low.from[i] = tile->from[i] < range->low.from[i] ? tile->from[i] : range->low.from[i];
        range->high.from[i] = tile->from[i] > range->high.from[i] ? tile->from[i] : range->high.from[i];
    }
}

// In a search's costs. It never overestimates, and a step never lowers it by more than the step's cost.
static inline uint32_t landmark_estimate(const LandmarkDistances *tile, const LandmarkRange *goal)
{
    uint16_t widest = 0;
    for (uint32_t i = 0; i < LANDMARKS; i++) {
        uint16_t distance = tile->from[i];
        uint16_t above = (uint16_t)(distance > goal->high.from[i] ? distance - goal->high.from[i] : 0);
        uint16_t below = (uint16_t)(goal->low.from[i] > distance ? goal->low.from[i] - distance : 0);
        uint16_t gap = above | below;
        widest = gap > widest ? gap : widest;
    }
    _Static_assert(LANDMARK_DIAGONAL * COST_STRAIGHT <= COST_DIAGONAL * LANDMARK_STRAIGHT, "diagonals scale down");
    return (uint32_t)widest * COST_STRAIGHT / LANDMARK_STRAIGHT;
}
