// What the viewer has been told of the ground and of what stands or lies on it, built up from the snapshots' logs.
// Main thread only.
#pragma once

#include "gfx/art/art.h"
#include "gfx/render/box.h"
#include "sim/snapshot/snapshot.h"

typedef struct Thing {
    PixelPoint foot; // in the picture
    ThingView view;
} Thing;

// A corpse, rubble, or where a blast has just been.
typedef struct Remains {
    Entity entity;
    Point at;
    Figure figure;
    Tick tick;
    PlayerId owner;
    Angle facing;
} Remains;

// Oldest first.
typedef LIST(Remains) RemainsList;

typedef struct Scenery {
    const Art *art;
    GroundMap ground; // a view of the next three
    TileLayer terrain, elevation;
    uint8_t *trodden;
    LIST(TileRect) changes; // to the ground, since the caller last emptied this
    LIST(Thing) things;
    RemainsList remains, blasts;
    LIST(LookId) looks; // by unit type: one more than its look, or 0 before it is needed
    bool shaped_cliffs; // the map says which piece each is, as a scenario does; a random map gives only a direction
    uint64_t things_read, events_read;
} Scenery;

enum {
    BLAST_TICKS = TICKS_FROM_MS(2000),
    CORPSE_TICKS = TICKS_FROM_MS(45000),
    RUBBLE_TICKS = TICKS_FROM_MS(60000),
    MAX_REMAINS = 4096
};

void scenery_init(Scenery *scenery, const Art *art, const Snapshot *snapshot);
void scenery_free(Scenery *scenery);

// Any snapshots may have been skipped, and the same one may come again.
void scenery_update(Scenery *scenery, const Snapshot *snapshot);

// Wears the ground bare under a building, if it is not yet.
void scenery_tread(Scenery *scenery, Point centre, Figure figure);

LookId scenery_look(Scenery *scenery, Figure figure);
LookId scenery_thing_look(Scenery *scenery, const ThingView *thing);

// The tiles under something with that centre. They may lie off the map.
TileRect figure_tiles(Figure figure, Point centre);

static inline bool figure_is_fixed(Figure figure)
{
    return figure_has(figure, TRAIT_BUILDING) && !figure_has(figure, TRAIT_MOBILE);
}
