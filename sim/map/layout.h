// A map before the match starts: its ground and what stands on it. Random maps and scenes make one.
#pragma once

#include "core/fixed.h"
#include "core/list.h"
#include "sim/rules/ids.h"
#include "sim/setup.h"

enum {
    MAX_ELEVATION = 16
};

typedef struct Placement {
    UnitTypeId type;
    PlayerId owner;
    uint8_t variant; // which of its looks, or its facing
    uint16_t label;  // a scene's label, from 1; 0 for none
    uint16_t inside; // the label of what it starts garrisoned in; 0 for none
    Point at;        // its centre
} Placement;

typedef struct MapLayout {
    int32_t side;
    uint8_t *terrain;   // side x side, row by row
    uint8_t *elevation; // likewise
    LIST(Placement) placements;
    Tile starts[MAX_PLAYERS];
} MapLayout;

// Flat ground of terrain 0, with nothing on it.
void layout_init(MapLayout *layout, int32_t side);
void layout_free(MapLayout *layout);
