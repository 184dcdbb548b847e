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

static inline uint64_t rank(const Scan *scan, const Target *target)
{
    int32_t x = abs_i32(target->at.x - scan->at.x) - scan->half.x - (target->half[0] << TARGET_HALF_SHIFT);
    int32_t y = abs_i32(target->at.y - scan->at.y) - scan->half.y - (target->half[1] << TARGET_HALF_SHIFT);
    uint64_t gap = (uint64_t)(square(max_i32(x, 0) >> GAP_SHIFT) + square(max_i32(y, 0) >> GAP_SHIFT));
    uint32_t level = min_u32(target->combat_level, COMBAT_SOLDIER);
    bool qualifies = (gap <= (uint64_t)square(scan->radius >> GAP_SHIFT)) & (level >= scan->min_level) &
                     (level <= scan->max_level) & ((scan->classes >> target->unit_class) & 1U);
    uint64_t key = (uint64_t)((COMBAT_SOLDIER - level) * scan->by_level) << LEVEL_SHIFT | gap << 32U | target->entity;
    return key | ((uint64_t)qualifies - 1);
}

uint64_t targeting_key(const Scan *scan, const Target *target)
{
    return rank(scan, target);
}

Entity targeting_scan(const World *world, const Scan *scan)
{
    const Scan own = *scan; // a copy that the callback cannot change, so it stays in registers
    uint64_t best = UINT64_MAX;
    TargetSweep sweep = sweep_begin(world, own.at, own.radius + max_i32(own.half.x, own.half.y), own.owners);
    for (TargetRun run; sweep_next(&sweep, &run);) {
        for (uint32_t i = 0; i < run.count; i++) {
            uint64_t key = rank(&own, &run.targets[i]);
            if (key >= best) {
                continue;
            }
            Row row = world_row(world, run.targets[i].entity);
            if (row != NO_ROW && (own.accept == NULL || own.accept(own.context, row))) {
                best = key;
            }
        }
    }
    return best != UINT64_MAX ? (Entity)best : NO_ENTITY;
}
