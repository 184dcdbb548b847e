// What the player has selected, and the control groups. There is no limit to either. Any thread, on its own objects.
#pragma once

#include "sim/snapshot/snapshot.h"

enum {
    CONTROL_GROUPS = 10
};

typedef LIST(Entity) Members;

// Zeroed, it is empty.
typedef struct Selection {
    Members members; // by id
    Entity leader;   // whose commands and details the panel shows
    uint32_t traits; // all that any member has
    Members groups[CONTROL_GROUPS];
} Selection;

void selection_free(Selection *selection);

void selection_clear(Selection *selection);

// Changes are complete once selection_settle has been called.
void selection_add(Selection *selection, Entity entity);
void selection_toggle(Selection *selection, Entity entity);

// Drops repeats and the units that are gone or hidden, and chooses the leader. What the viewer owns is never mixed
// with what it does not.
void selection_settle(Selection *selection, const Snapshot *snapshot);

void selection_keep_as_group(Selection *selection, uint32_t group);
void selection_add_group(Selection *selection, uint32_t group);

// Villagers are of one kind whatever their jobs.
int32_t figure_kind(Figure figure);

// Whether a double click on one takes the other too.
bool figures_alike(Figure a, Figure b);
