// The shapes of the original's fog along the edge of sight (TileEdge.Dat) and of the unexplored (BlkEdge.Dat).
// Any thread; once decoded they never change.
#pragma once

#include "io/genie/blends.h"

enum {
    EDGE_SHAPES = 47, // the sets of hidden neighbours that differ
    EDGE_SLOPES = 17, // the first is flat
    MAX_EDGE_BYTES = 16 << 20,
    MAX_MASK_SPANS = 1024
};

// The two files have one layout, and do not say which they are.
typedef enum EdgeKind {
    EDGES_OF_FOG,  // for each shape, the part of the tile that stays clear and then the part under fog
    EDGES_OF_BLACK // for each shape, the part that is black
} EdgeKind;

// Pixels of one row of a tile's box, both ends included.
typedef struct EdgeSpan {
    uint8_t y, x0, x1;
} EdgeSpan;

// Zeroed, there are none.
typedef struct Edges {
    EdgeKind kind;
    uint32_t mask_count; // of each slope
    LIST(EdgeSpan) spans;
    LIST(uint32_t) starts; // into the spans, by slope and mask, and then their end
} Edges;

bool edges_decode(Edges *edges, EdgeKind kind, const char *name, const uint8_t *bytes, size_t size, Error *error);
void edges_free(Edges *edges);

// The shape for a tile with those neighbours hidden.
uint32_t edges_shape(uint8_t beside);

// Marks the pixels of a flat tile that the shape hides.
void edges_cover(const Edges *edges, uint32_t shape, bool hidden[DIAMOND_HEIGHT][DIAMOND_WIDTH]);
