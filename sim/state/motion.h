// The columns of the units' table that say how each is getting about, and where the caches have it filed.
#pragma once

#include "core/measures.h"
#include "sim/map/survey.h"
#include "sim/path/route.h"

typedef enum Travel {
    TRAVEL_STILL,
    TRAVEL_ARRIVED,
    TRAVEL_FAILED,  // as close as it can get
    TRAVEL_STUCK,   // other bodies have held it up for a while
    TRAVEL_WAITING, // for a route
    TRAVEL_WALKING,
    TRAVEL_COUNT
} Travel;

typedef enum Posture {
    POSTURE_IDLE, // gives way to friends
    POSTURE_WALKING,
    POSTURE_BUSY // fighting or working on the spot
} Posture;

// A movement in one tick, in the units of Coord.
typedef struct Step {
    int16_t x, y;
} Step;

// A box to come within `reach` of.
typedef struct Goal {
    Point centre;
    Point half;
    Coord reach;
} Goal;

typedef struct Waypoints {
    Tile tiles[MAX_WAYPOINTS];
} Waypoints;

// Among the private columns.
#define UNIT_MOTION_COLUMNS(X)                                                              \
    X(Angle, facing, U8)                                                                    \
    X(uint8_t, travel, U8)                                                                  \
    X(Goal, goal, I32)                                                                      \
    X(Tick, travel_tick, U32)   /* when it asked for its route, or last made headway */     \
    X(Point, aim, I32)          /* the point that it is walking at */                       \
    X(Coord, aim_distance, I32) /* the closest that it has come to that point */            \
    X(Step, heading, I16)       /* the step that it would take if nobody were in the way */ \
    X(Waypoints, route, I16)                                                                \
    X(uint8_t, route_length, U8)                                                            \
    X(uint8_t, route_next, U8)                                                              \
    X(uint8_t, route_setbacks, U8)                                                          \
    X(uint8_t, route_outcome, U8)                                                           \
    X(Tile, held_at, I16)   /* where it was last held up */                                 \
    X(uint8_t, holdups, U8) /* how often in a row, there */

// Where a unit's sight is counted.
typedef struct SightStamp {
    Tile tile;
    uint8_t radius; // 0: nowhere
    PlayerId player;
} SightStamp;

#define UNIT_CACHE_COLUMNS(X)                             \
    X(SightStamp, stamp, U8)                              \
    X(Cell, filed, U32)     /* where the survey has it */ \
    X(Link, next_body, U32) /* on that tile */            \
    X(uint8_t, radius, U8)  /* of its body, in 256ths of a tile; 0 for what others walk through */
