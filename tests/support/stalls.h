// Watches a match for stuck units. A unit is stuck when for a minute it has had an order that was feasible
// (feasible.h) each time that was tried, and has neither reached new ground, nor worked, nor struck a blow.
//
// Nothing that the engine decides stops the clock: not a new route, nor another tree, nor the order given again. An
// order that the unit has given up is held against it until it gets another. Pacing to and fro reaches no new ground.
#pragma once

#include "sim/state/world.h"

enum {
    STALL_SECONDS = 60
};

typedef struct Stall {
    Entity unit;
    Tick tick; // when the minute was up
    Order order;
    bool given_up;
    char description[200];
} Stall;

typedef struct StallWatch {
    LIST(Stall) stalls;
    uint32_t trials, excused;  // of feasibility, and how many found the order impossible
    LIST(struct Trail) trails; // by id
    // The orders of the tick before, by its rows.
    LIST(Entity) ids;
    LIST(Entity) targets;
    LIST(Point) places;
} StallWatch;

// After every tick. A zeroed watch is ready.
void stalls_watch(StallWatch *watch, const World *world);
void stalls_free(StallWatch *watch);
