// Sites for Docks and fish traps. A Dock goes only on water that the seat has seen to be large enough. For sites.c.
#pragma once

#include "ai/census.h"

// Scratch for sizing up water.
typedef struct Waters {
    uint8_t *visited; // a bit for each tile
    LIST(Tile) queue;
} Waters;

void waters_free(Waters *waters);

bool docks_find_site(Thought *thought, UnitTypeId dock, Point *centre);
bool docks_find_trap_site(Thought *thought, UnitTypeId trap, Point *centre);
