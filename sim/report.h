// Figures about a match, for reports and for the screen. Each one sweeps the units: never in a parallel phase.
#pragma once

#include "sim/score.h"
#include "sim/state/world.h"

typedef struct PlayerReport {
    uint32_t villagers;
    uint32_t soldiers;
    uint32_t buildings; // finished ones
    Score score;
} PlayerReport;

typedef struct WorldReport {
    uint32_t units;   // the players' living ones, without buildings and livestock
    uint32_t engaged; // those with a target
    PlayerReport players[MAX_PLAYERS];
} WorldReport;

WorldReport world_report(const World *world);

// The score, given the summed prices of the seat's castles and wonders, and of all else that it owns. It makes no
// sweep, so a computer player may ask.
Score player_score(const World *world, PlayerId seat, int64_t value_of_monuments, int64_t value_owned);

// In thousandths of the map.
int32_t player_explored_share(const World *world, PlayerId seat);

// WorldReport.units without the sweep.
uint32_t world_unit_count(const World *world);

// "idle", "walk" and so on.
const char *action_name(Action action);

// Checks what must always hold: no body in a wall, no negative stock, and caches equal to a recount.
bool world_check_invariants(const World *world, Error *error);
