// Painting a scene's terrain and hills, and changing its size. Any thread, on its own scene.
#pragma once

#include "io/editor/kit.h"

enum {
    MAX_BRUSH_WIDTH = 21
};

typedef struct GroundBrush {
    int32_t width; // in tiles; odd
    bool square;
} GroundBrush;

typedef struct Coat {
    uint8_t terrain;
    bool plants; // a forest gets its trees, and loses them again under other ground
    bool shores; // land that meets water becomes beach
} Coat;

bool ground_brush_covers(GroundBrush brush, Tile centre, Tile tile);

// A stroke is the brush at every tile of the line between its ends.
void ground_paint(Scene *scene, const Kit *kit, GroundBrush brush, Tile from, Tile to, Coat coat);

// Paints all that is of one terrain with that tile, and joined to it.
void ground_flood(Scene *scene, const Kit *kit, Tile tile, Coat coat);

// The ground around follows, so that it slopes by no more than a level a tile.
void ground_shape(Scene *scene, GroundBrush brush, Tile from, Tile to, uint8_t height);

// From the top corner. New ground continues the old edge; what no longer fits is removed or moved in.
void ground_resize(Scene *scene, int32_t side);

// The tree that painting it plants, or NO_ID.
UnitTypeId ground_tree(const Kit *kit, uint8_t terrain);
