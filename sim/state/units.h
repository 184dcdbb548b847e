// The table of things that act: units, buildings and the carcasses of animals. Enumerations here are stored in
// saves, so new values go at the end.
#pragma once

#include "core/measures.h"
#include "sim/rules/ids.h"
#include "sim/state/entity.h"
#include "sim/state/motion.h"
#include "sim/state/table.h"

typedef enum Status {
    STATUS_ACTIVE,  // a unit on the map, or a finished building
    STATUS_PLANNED, // a foundation before the first blow: walkable, and hidden from other sides
    STATUS_RISING,  // a building under construction
    STATUS_INSIDE,  // garrisoned in its `host`
    STATUS_CARCASS, // dead, and holding food
    STATUS_COUNT
} Status;

// What a unit was told to do.
typedef enum OrderKind {
    ORDER_NONE,
    ORDER_MOVE,
    ORDER_ATTACK_MOVE,
    ORDER_PATROL,
    ORDER_ATTACK,
    ORDER_GATHER,
    ORDER_DELIVER,
    ORDER_BUILD,
    ORDER_REPAIR,
    ORDER_GARRISON,
    ORDER_CONVERT,
    ORDER_HEAL,
    ORDER_GUARD,
    ORDER_FOLLOW,
    ORDER_ATTACK_GROUND,
    ORDER_TRADE,   // with that market or dock
    ORDER_PICK_UP, // a relic
    ORDER_DEPOSIT, // the relic, in that monastery
    ORDER_UNLOAD,
    ORDER_PACK,
    ORDER_UNPACK,
    ORDER_COUNT
} OrderKind;

// What it is doing about it just now.
typedef enum Action {
    ACTION_IDLE,
    ACTION_WALK,
    ACTION_CHASE,
    ACTION_ATTACK, // from the start of a swing until it has reloaded
    ACTION_GATHER,
    ACTION_CARRY,
    ACTION_BUILD,
    ACTION_REPAIR,
    ACTION_FLEE,
    ACTION_CONVERT,
    ACTION_HEAL,
    ACTION_PACK, // packing or unpacking
    ACTION_COUNT
} Action;

typedef enum Stance {
    STANCE_AGGRESSIVE,
    STANCE_DEFENSIVE,
    STANCE_STAND_GROUND,
    STANCE_NO_ATTACK,
    STANCE_COUNT
} Stance;

typedef enum Formation {
    FORMATION_LINE,
    FORMATION_STAGGERED,
    FORMATION_BOX,
    FORMATION_FLANK,
    FORMATION_COUNT
} Formation;

// Nobody writes these during the decide phase, so every job of that phase may read them, computer players included.
#define UNIT_SHARED_COLUMNS(X)                                                                    \
    X(Entity, id, U32)                                                                            \
    X(UnitTypeId, type, I16) /* a slot of the maker's rules; a villager's changes with its job */ \
    X(PlayerId, owner, U8)                                                                        \
    X(PlayerId, maker, U8) /* whose rules it goes by: its owner, unless it was converted */       \
    X(uint8_t, status, U8)                                                                        \
    X(Point, at, I32)                                                                             \
    X(Step, step, I16) /* how far it moved in the last tick */                                    \
    X(Milli, hp, I32)                                                                             \
    X(Milli, load, I32) /* what a worker carries, or a farm or animal holds */                    \
    X(uint8_t, load_resource, U8)                                                                 \
    X(int32_t, progress, I32) /* of construction, up to PROGRESS_DONE */                          \
    X(uint8_t, order, U8)                                                                         \
    X(Entity, order_target, U32)                                                                  \
    X(Point, order_at, I32)      /* the destination, or where the target was */                   \
    X(uint32_t, next_order, U32) /* the first of its queued orders, or 0 */                       \
    X(uint16_t, pace, U16)       /* the speed that its formation holds it to, or 0 */             \
    X(uint8_t, formation, U8)                                                                     \
    X(uint8_t, stance, U8)                                                                        \
    X(uint8_t, posture, U8)    /* as of its last turn to steer */                                 \
    X(Entity, host, U32)       /* what it is inside; for a farm, its farmer */                    \
    X(uint32_t, workshop, U32) /* its row of the workshops, or 0 */                               \
    X(Milli, incoming, I32)    /* the damage of the missiles that are flying at it */             \
    X(Entity, hit_by, U32)                                                                        \
    X(Tick, hit_tick, U32)                                                                        \
    X(Tick, worked_tick, U32)   /* when a builder or repairer last worked on it */                \
    X(PlayerMask, seen_by, U16) /* the players who have ever seen this building */                \
    X(uint16_t, label, U16)

// During the decide phase, only the unit's own job may touch these.
#define UNIT_PRIVATE_COLUMNS(X)                                                                                 \
    X(Tick, wake_tick, U32) /* it has nothing to decide before this */                                          \
    X(uint8_t, action, U8)                                                                                      \
    X(Tick, action_tick, U32) /* when the action, or the latest swing, began */                                 \
    X(Entity, target, U32)    /* whom it is fighting, by order or by choice */                                  \
    X(Entity, drop_site, U32)                                                                                   \
    X(Tick, scan_tick, U32)   /* it does not look for a better target before this */                            \
    X(Tick, ready_tick, U32)  /* when it has reloaded */                                                        \
    X(Tick, blow_tick, U32)   /* when the swing lands, or 0 */                                                  \
    X(Tick, stroke_tick, U32) /* when it will have gathered its next unit, or 0 */                              \
    X(int32_t, effort, I32)   /* millionths of a resource gathered towards the next whole one */                \
    X(uint8_t, failures, U8)  /* journeys in a row that ended stuck */                                          \
    X(Point, post, I32)       /* where it returns to: a guard's spot, a patrol's other end, an animal's home */ \
    UNIT_MOTION_COLUMNS(X)

typedef struct Units {
    Table table;
    UNIT_SHARED_COLUMNS(COLUMN_POINTER)
    UNIT_PRIVATE_COLUMNS(COLUMN_POINTER)
    UNIT_CACHE_COLUMNS(COLUMN_POINTER)
} Units;

static inline Posture unit_posture(const Units *units, Row row)
{
    const uint32_t on_the_spot = 1U << ACTION_ATTACK | 1U << ACTION_GATHER | 1U << ACTION_BUILD | 1U << ACTION_REPAIR |
                                 1U << ACTION_CONVERT | 1U << ACTION_HEAL | 1U << ACTION_PACK;
    uint32_t busy = ((on_the_spot >> units->action[row]) & 1U) | (units->stance[row] == STANCE_STAND_GROUND);
    return units->travel[row] == TRAVEL_WALKING ? POSTURE_WALKING : (Posture)(busy * POSTURE_BUSY);
}

// Maps an id to a row. A free one's `row` is the next free id.
#define HANDLE_COLUMNS(X)                                                                          \
    X(Entity, entity, U32) /* the living entity; when free, its next generation with an id of 0 */ \
    X(Row, row, U32)

typedef struct Handles {
    Table table;
    HANDLE_COLUMNS(COLUMN_POINTER)
} Handles;

enum {
    PROGRESS_DONE = 1 << 24,
    MAX_UNITS = 250000, // with buildings, Gaia's and carcasses
    MAX_QUEUED_ORDERS = 32,
    MAX_PRODUCTION_QUEUE = 15
};

typedef struct Order {
    uint8_t kind; // an OrderKind
    Entity target;
    Point at;
    uint16_t pace;
} Order;

// A link in some unit's list of orders, or in the free list. Row 0 is never used.
typedef struct QueuedOrder {
    Order order;
    uint32_t next;
} QueuedOrder;

// What a building makes and where it sends it, and who is inside it; a ship or a monk has one for its load.
// Row 0 is never used.
typedef struct Workshop {
    Entity building; // NO_ENTITY for a free row
    uint8_t length;
    bool is_tech[MAX_PRODUCTION_QUEUE];
    int16_t subject[MAX_PRODUCTION_QUEUE]; // a unit type or a technology
    int32_t paid[MAX_PRODUCTION_QUEUE][STOCK_COUNT];
    bool started; // the first in the queue has its population room
    bool housed;  // it is waiting for that room, and the player has been told
    int64_t work_us;
    bool has_rally;
    Entity rally_target;
    Point rally_at;
    bool locked;  // a gate
    bool ringing; // a town centre's bell
    uint16_t occupants;
    Milli occupant_dps; // what they add to its arrows
} Workshop;
