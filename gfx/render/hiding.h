// Finds the players' units that are hidden behind buildings, trees and cliffs, so that they can be outlined.
// Any thread, on its own objects.
//
// What can hide a unit is filed under each square of the view that it touches. A unit then tests three of its points
// against only what is filed there.
#pragma once

#include "gfx/render/props.h"

enum {
    LEAST_COVER_HEIGHT = 64,      // in pixels
    COVER_DEPTH = 12 * COORD_ONE, // how far in front of a unit its cover may stand, in x + y
    HIDING_PROBES = 3
};

typedef struct CoverLink {
    uint32_t place; // in the drawing order
    uint32_t next;  // one more than the link to the cover that is drawn before it in this square, or 0
} CoverLink;

// Zeroed, it is empty.
typedef struct Hiding {
    LIST(uint32_t) hidden;  // places in the drawing order
    uint32_t tests;         // of a point against a cover, in the last search
    LIST(uint32_t) squares; // one more than the last link of each, or 0
    LIST(CoverLink) links;
} Hiding;

// The props are sorted. A unit is hidden when most of its probes are covered, and in `view`.
void hiding_search(Hiding *hiding, const Props *props, Box view);

void hiding_free(Hiding *hiding);

// From the knees to the head, in the picture.
PixelPoint hiding_probe(const Prop *unit, uint32_t which);
