// The tables of what only stands (trees, mines, bushes, scenery), which a tick never visits; of missiles; and of
// the ground.
#pragma once

#include "core/measures.h"
#include "sim/rules/ids.h"
#include "sim/setup.h"
#include "sim/state/entity.h"
#include "sim/state/table.h"

typedef enum ThingStatus {
    THING_STANDING,
    THING_FELLED,   // a tree that is being cut up
    THING_EXHAUSTED // walkable: a stump, or nothing
} ThingStatus;

// All are Gaia's, and go by Gaia's rules.
#define THING_COLUMNS(X)     \
    X(UnitTypeId, type, I16) \
    X(uint8_t, status, U8)   \
    X(uint8_t, variant, U8)  \
    X(Point, at, I32)        \
    X(Milli, amount, I32)    \
    X(uint16_t, label, U16)

typedef struct Things {
    Table table;
    THING_COLUMNS(COLUMN_POINTER)
} Things;

// A missile flies straight from `from` to `to`, where it is at `land_tick`.
#define MISSILE_COLUMNS(X)                                                             \
    X(UnitTypeId, type, I16)                                                           \
    X(Entity, shooter, U32)                                                            \
    X(UnitTypeId, attack_type, I16) /* whose attacks it deals, in the maker's rules */ \
    X(PlayerId, owner, U8)                                                             \
    X(PlayerId, maker, U8)                                                             \
    X(Entity, target, U32)                                                             \
    X(Milli, promised, I32) /* what it added to the target's `incoming` */             \
    X(Point, from, I32)                                                                \
    X(Point, to, I32)                                                                  \
    X(Tick, launch_tick, U32)                                                          \
    X(Tick, watch_tick, U32) /* it can neither meet its target nor land before this */ \
    X(Tick, land_tick, U32)

typedef struct Missiles {
    Table table;
    MISSILE_COLUMNS(COLUMN_POINTER)
} Missiles;

// One row a tile, row by row of the map.
#define GROUND_COLUMNS(X)   \
    X(uint8_t, terrain, U8) \
    X(uint8_t, elevation, U8)

typedef struct Ground {
    Table table;
    GROUND_COLUMNS(COLUMN_POINTER)
} Ground;

// A building that is gone, as remembered by the players who have not seen its ground since.
typedef struct Ghost {
    UnitTypeId type;
    PlayerId owner;
    PlayerMask haunts;
    Point at;
    int32_t progress;
} Ghost;
