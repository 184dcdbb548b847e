// Finds room for the groups that one create_object command asks for, round one land or anywhere. For sim/mapgen/.
#pragma once

#include "sim/mapgen/pieces.h"

enum {
    ANY_TERRAIN = -1
};

typedef struct GroupRule {
    Piece piece;
    UnitTypeId twin; // placed instead of the piece half of the time, or NO_ID
    int32_t groups, members, variance, radius;
    int32_t nearest, furthest; // from the origin
    int32_t terrain;           // or ANY_TERRAIN
    int32_t zone_margin, edge_margin, forest_margin;
    int32_t spacing, own_spacing;
    const Land
        *claimant;   // a fair group is nearer to this land's origin than to another seat's; NULL for the land in hand
    uint16_t number; // of the command, from 1
    bool tight;
    bool circular; // true distances, from the players' origins alone
    bool fair;     // whole groups that can be reached and that shut nothing in
    bool needed;   // the limits give way, little by little, until the groups fit
} GroupRule;

// What placing objects keeps from one command to the next. Each array has an entry for each tile.
typedef struct Site {
    Draft *draft;
    uint16_t *reserved; // the number of the command whose groups must keep off, or UINT16_MAX for all
    uint16_t *to_origins;
    uint16_t *to_forest;
    uint32_t *open_regions;              // for walkers, with trees and cliffs in the way
    uint32_t *regions[MAX_RESTRICTIONS]; // by terrain alone, made on first use
    uint32_t *visited;
    uint32_t visit;
    Frontier frontier;
    bool walkable[TERRAIN_IDS];
} Site;

void site_init(Site *site, Draft *draft);
void site_free(Site *site);

// `land` is NULL for the whole map. Gives the number of groups placed.
int32_t groups_place(Site *site, const GroupRule *rule, const Land *land);
