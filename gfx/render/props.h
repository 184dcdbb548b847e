// The sprites of one frame, in drawing order, and what a click on them hits. Any thread, on its own objects.
#pragma once

#include "gfx/render/box.h"
#include "gfx/render/frames.h"
#include "sim/setup.h"
#include "sim/state/entity.h"

// What lies on the ground is drawn before the shadows, and what stands after them.
typedef enum Tier {
    TIER_GROUND, // farms and rubble
    TIER_LYING,  // corpses
    TIER_STANDING
} Tier;

// A click takes the highest that it touches, so that a unit behind a tree can still be had.
typedef enum Grip {
    GRIP_NONE,
    GRIP_GROUND,
    GRIP_FIXED,
    GRIP_UNIT
} Grip;

typedef struct Prop {
    Frame *frame;
    PixelPoint foot;  // in the picture
    float lift;       // of the body over its shadow, in pixels
    float scale;      // of a puff; 0 for a sprite, which is never scaled
    int16_t strip[2]; // only the columns between these are drawn, counted from the foot; both 0 for all
    Entity entity;
    Rgba tint;
    PlayerId owner;
    uint8_t tier;
    uint8_t grip;
    uint8_t lamp;         // how brightly its windows and flames are lit
    uint8_t shadow;       // how strong that is; 0 for none
    uint8_t footprint[2]; // a click on these tiles hits it too; 0 for none
} Prop;

typedef struct PropOrder {
    uint64_t key;
    uint32_t index;
} PropOrder;

// Zeroed, it is empty.
typedef struct Props {
    LIST(Prop) list;
    LIST(PropOrder) order, spare;
} Props;

void props_clear(Props *props);
void props_free(Props *props);

// `at` is its place on the map.
void props_add(Props *props, const Prop *prop, Point at);

// By tier, then exact depth, then grip, then id.
void props_sort(Props *props);

// After sorting: the nth to be drawn.
static inline const Prop *props_at(const Props *props, uint32_t n)
{
    return &props->list.items[props->order.items[n].index];
}

// After sorting: the x + y of the nth's place on the map.
Coord props_depth(const Props *props, uint32_t n);

// After sorting: what is drawn at that point of the picture, or within `slack` of it for a unit; else NULL.
const Prop *props_pick(const Props *props, PixelPoint point, float slack);

// Where its body is in the picture.
Box prop_box(const Prop *prop);
