// A scene as a snapshot, for the game's own renderer to draw. Any thread, on its own objects.
#pragma once

#include "io/editor/kit.h"

#define NO_PLACEMENT UINT32_MAX

// A thing keeps its slot for as long as it stays where it is, because the slot decides which of its looks it shows.
typedef struct ThingSlot {
    ThingView view;
    uint32_t placement; // or NO_PLACEMENT when it is vacant
} ThingSlot;

// Zeroed, it is empty. It serves one size of map.
typedef struct Mirror {
    Snapshot snapshot;
    LIST(ThingSlot) slots;
} Mirror;

// The snapshot of the call before must have been read, as its log of things is dropped.
void mirror_update(Mirror *mirror, const Scene *scene, const Kit *kit);
void mirror_free(Mirror *mirror);

// Takes any entity, and gives NO_PLACEMENT for one that shows nothing of the scene.
uint32_t mirror_placement(const Mirror *mirror, Entity entity);

// As the snapshot has it, but with no id.
UnitView mirror_view(const Kit *kit, const Placement *placement);
