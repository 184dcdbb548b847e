// The buffers of a tick. They hold no state: between ticks they are empty, or hold only notes for the caches.
#pragma once

#include "sim/state/world.h"

// What a unit's decision asks of the world. For one unit, they are applied in this order.
typedef enum IntentKind {
    INTENT_BLOW,       // target
    INTENT_SHOT,       // target
    INTENT_TAKE,       // target: the source; amount
    INTENT_LOAD_CARGO, // target: the trader's home
    INTENT_DELIVER,    // target: the drop site
    INTENT_BUILD,      // target
    INTENT_REPAIR,     // target
    INTENT_HEAL,       // target, amount
    INTENT_DECAY,      // amount
    INTENT_CONVERT,    // target
    INTENT_DEFECT,     // amount: the new owner
    INTENT_TRANSFORM,  //
    INTENT_ENTER,      // target
    INTENT_UNLOAD,     //
    INTENT_HAND_OVER,  // target: a relic, or a monastery for it
    INTENT_SWITCH,     // amount: the OrderKind that replaces its order; target
    INTENT_FINISH,     // its order is done
    INTENT_GIVE_UP     // its order cannot be done
} IntentKind;

typedef struct Intent {
    Entity actor;
    Entity target;
    int32_t amount;
    IntentKind kind;
} Intent;

typedef struct SightChange {
    SightStamp before, after;
} SightChange;

// What one worker appends to. Which lane something lands in depends on the scheduling, so whoever reads the lanes
// sorts what they hold, or does something whose order cannot matter.
typedef struct Lane {
    LIST(Intent) intents;
    KeyList requests; // for routes: the tick of asking above the entity
    LIST(Crossing) crossings;
    KeyList landings; // missiles, by row
    LIST(SightChange) sight_changes[MAX_PLAYERS];
    PathScratch *path_scratch;
    ByteWriter bytes;
    uint32_t scans;
    uint8_t padding[2 * CACHE_LINE_BYTES]; // so that no two workers write one cache line
} Lane;

typedef struct RouteRequest {
    Row row;
    uint32_t search; // whose route it takes
} RouteRequest;

typedef struct RouteSearch {
    Row row;
    RouteQuery query;
    Route route;
} RouteSearch;

// A place in a formation, and the speed to go there at; 0 is the unit's own.
typedef struct Slot {
    Point at;
    uint16_t pace;
} Slot;

typedef struct HashBlock {
    const Table *table;
    uint32_t begin, end;
} HashBlock;

typedef struct Workspace {
    Lane lanes[MAX_WORKERS];
    uint32_t lane_count; // the most workers that have ever run this world
    KeyList keys, spare_keys;
    KeyList keys_in_hand;      // for a function that runs while `keys` is being gone through
    KeyList labelled, objects; // during a pass over the triggers
    CommandList commands;
    LIST(Row) rows, new_rows;
    LIST(Slot) slots;
    LIST(Intent) intents;
    EntityList dying;
    LIST(RouteRequest) followers;
    LIST(RouteSearch) searches;
    LIST(HashBlock) hash_blocks;
    int32_t *old_hp;    // by unit type, while a technology takes effect
    PlayerMask alerted; // who has had an EVENT_ATTACKED in this tick
} Workspace;

enum {
    ROWS_PER_BLOCK = 256
};

Workspace *workspace_create(const Rules *rules);
void workspace_destroy(Workspace *workspace);

// Before handing the world to a worker's scheduler.
void workspace_admit(Workspace *workspace, const Worker *driver);

static inline Lane *world_lane(const World *world, const Worker *worker)
{
    return &world->workspace->lanes[worker_index(worker)];
}

// Serial code runs on worker 0.
static inline Lane *world_serial_lane(const World *world)
{
    return &world->workspace->lanes[0];
}

// Moves the key list at `offset` of every lane into `keys`, and sorts it.
void workspace_collect(Workspace *workspace, size_t offset, KeyList *keys);

static inline void world_emit(World *world, Event event)
{
    LIST_PUSH(&world->events, event);
}

static inline void unit_emit(World *world, Row row, EventKind kind, int32_t subject, int32_t detail)
{
    const Units *units = &world->units;
    world_emit(world, (Event){kind, units->owner[row], units->id[row], subject, detail, units->at[row]});
}
