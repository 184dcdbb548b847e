// The players in a snapshot: their stocks, scores, deeds and work in hand. For sim/snapshot/ only; it only reads.
#pragma once

#include "sim/snapshot/viewpoint.h"

// What takes a sweep of the units to learn, and so is kept for a while. Zeroed, it is out of date.
typedef struct Standings {
    bool known;
    Tick tick;
    Score scores[MAX_PLAYERS];
    Deeds deeds[MAX_PLAYERS];
} Standings;

void standings_fill(Standings *standings, const Viewpoint *view, Snapshot *snapshot);
