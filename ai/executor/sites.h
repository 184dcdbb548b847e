// Chooses where a building goes. Every search is local and bounded; one that fails is not tried again for a while.
#pragma once

#include "ai/thought.h"

typedef struct Site {
    Point at;      // the building's centre
    int32_t stock; // what it is built to gather, or NO_ID
} Site;

bool sites_choose(Thought *thought, UnitTypeId type, bool forward, Site *site);
