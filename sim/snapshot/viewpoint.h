// Whose eyes a snapshot is taken through, and how the world's entities look through them. For sim/snapshot/ only;
// everything here only reads.
#pragma once

#include "sim/snapshot/snapshot.h"
#include "sim/state/world.h"
#include "sim/systems/vision.h"

typedef struct Viewpoint {
    const World *world;
    PlayerId seat;
    bool sees_all;
} Viewpoint;

static inline bool viewpoint_sees(const Viewpoint *view, Point at)
{
    return view->sees_all || vision_sees(view->world, view->seat, point_tile(at));
}

static inline bool viewpoint_knows(const Viewpoint *view, Row row)
{
    return view->sees_all || view->world->units.owner[row] == view->seat || vision_knows(view->world, view->seat, row);
}

static inline uint8_t share_of(int64_t part, int64_t whole)
{
    return (uint8_t)(whole <= 0 || part >= whole ? SHARE_FULL : max_i64(part, 0) * SHARE_FULL / whole);
}

// Berries, meat and fish are resources of their own in the rules, and all end as food.
static inline Resource stock_of(int32_t resource)
{
    return resource >= 0 && resource < STOCK_COUNT ? (Resource)resource : RESOURCE_FOOD;
}

static inline Figure figure_of(const World *world, PlayerId maker, UnitTypeId type)
{
    enum {
        RADIUS_SHIFT = COORD_SHIFT - 5
    };
    const UnitStats *stats = player_stats(world, maker, type);
    return (Figure){.traits = stats->traits,
                    .shown_as = player_type(world, maker, type)->shown_as,
                    .unit_class = stats->unit_class,
                    .radius = (uint8_t)min_i32(stats->half.x >> RADIUS_SHIFT, UINT8_MAX),
                    .footprint = {stats->footprint[0], stats->footprint[1]}};
}
