// The edge of many circles taken together, as short straight strokes. Any thread, on its own objects.
//
// Each circle is stamped on a grid as its depth there, and the edge is traced where the greatest depth is zero. So the
// work grows with the number of circles, and not with the number of pairs.
#pragma once

#include "core/list.h"
#include "gfx/render/box.h"

// In tiles.
typedef struct Circle {
    MapPoint centre;
    float radius;
} Circle;

typedef struct Stroke {
    MapPoint from, to;
} Stroke;

// Zeroed, it is empty.
typedef struct Rings {
    LIST(Stroke) strokes;
    LIST(float) depths;
} Rings;

// Replaces the strokes with the part of the edge that lies in `within`, a box of the map.
void rings_merge(Rings *rings, const Circle *circles, uint32_t count, Box within);

void rings_free(Rings *rings);
