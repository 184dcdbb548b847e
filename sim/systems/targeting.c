#include "sim/systems/targeting.h"

enum {
    GAP_SHIFT = 10,                // gaps are ranked in 64ths of a tile
    LARGEST_HALF = 5 * COORD_HALF, // a Wonder is the largest building
    LEVEL_SHIFT = 60
};

TargetSweep sweep_begin(const World *world, Point centre, Coord radius, PlayerMask owners)
{
    const Survey *survey = &world->caches.survey;
    const int32_t shift = COORD_SHIFT + SQUARE_SHIFT;
    Coord reach = radius + LARGEST_HALF;
    int32_t first_x = max_i32((centre.x - reach) >> shift, 0);
    return (TargetSweep){
        .survey = survey,
        .owners = owners,
        .first_x = first_x,
        .last_x = min_i32((centre.x + reach) >> shift, survey->squares - 1),
        .last_y = min_i32((centre.y + reach) >> shift, survey->squares - 1),
        .x = first_x - 1,
        .y = max_i32((centre.y - reach) >> shift, 0),
    };
}

// The best so far of a scan. The key that it minimises is the level, the squared gap and the id, from the top.
typedef struct Choice {
    const World *world;
    Scan scan;
    uint64_t best;
    uint64_t widest_gap; // squared, that could still win
} Choice;

static inline uint64_t gap_between(Point a, Point b, Point half)
{
    return (uint64_t)(square(max_i32(abs_i32(a.x - b.x) - half.x, 0) >> GAP_SHIFT) +
                      square(max_i32(abs_i32(a.y - b.y) - half.y, 0) >> GAP_SHIFT));
}

static inline void consider_run(Choice *choice, TargetRun run)
{
    const Scan *scan = &choice->scan;
    const Units *units = &choice->world->units;
    for (const Target *target = run.targets; target < run.targets + run.count; target++) {
        uint64_t gap = gap_between(units->at[target->row], scan->at, point_add(scan->half, target_half(target)));
        if (gap > choice->widest_gap) {
            continue;
        }
        uint32_t level = min_u32(target->combat_level, COMBAT_SOLDIER);
        if (level < scan->min_level || level > scan->max_level || ((scan->classes >> target->unit_class) & 1U) == 0) {
            continue;
        }
        uint32_t shortfall = scan->by_level ? scan->max_level - level : 0;
        uint64_t key = (uint64_t)shortfall << LEVEL_SHIFT | gap << 32U | units->id[target->row];
        if (key < choice->best && (scan->accept == NULL || scan->accept(scan->context, target->row))) {
            choice->best = key;
            choice->widest_gap = shortfall == 0 ? gap : choice->widest_gap;
        }
    }
}

static inline void consider_square(Choice *choice, int32_t x, int32_t y)
{
    const Survey *survey = &choice->world->caches.survey;
    uint32_t owners = survey->bands[y].owners[x] & choice->scan.owners;
    if (owners == 0) {
        return;
    }
    const Coord half_square = SQUARE_TILES * COORD_HALF;
    Point middle = {(2 * x + 1) * half_square, (2 * y + 1) * half_square};
    Point half = point_add(choice->scan.half, (Point){half_square + LARGEST_HALF, half_square + LARGEST_HALF});
    if (gap_between(middle, choice->scan.at, half) > choice->widest_gap) {
        return;
    }
    for (; owners != 0; owners &= owners - 1) {
        consider_run(choice, survey_targets(survey, x, y, (PlayerId)__builtin_ctz(owners)));
    }
}

// Its own square comes first: whoever is found there rules out most of the others.
Entity targeting_scan(const World *world, const Scan *scan)
{
    Choice choice = {world, *scan, UINT64_MAX, (uint64_t)square(scan->radius >> GAP_SHIFT)};
    TargetSweep sweep = sweep_begin(world, scan->at, scan->radius + max_i32(scan->half.x, scan->half.y), scan->owners);
    int32_t own_x = coord_tile(scan->at.x) >> SQUARE_SHIFT;
    int32_t own_y = coord_tile(scan->at.y) >> SQUARE_SHIFT;
    consider_square(&choice, own_x, own_y);
    for (int32_t y = sweep.y; y <= sweep.last_y; y++) {
        for (int32_t x = sweep.first_x; x <= sweep.last_x; x++) {
            if (x != own_x || y != own_y) {
                consider_square(&choice, x, y);
            }
        }
    }
    return choice.best != UINT64_MAX ? (Entity)choice.best : NO_ENTITY;
}
