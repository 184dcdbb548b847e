// Where a worker finds its next work. Everything here only reads.
#pragma once

#include "sim/systems/tasks.h"

// The best source near `around` for a worker of that type, other than `except`: explored, within the worker's reach
// on foot, close, and not crowded. NO_ENTITY if there is none.
Entity sources_find(const World *world, Row worker, UnitTypeId type, Point around, Entity except);

typedef struct SourceTest {
    bool (*accepts)(const void *context, const Subject *source);
    const void *context;
} SourceTest;

// The same round the worker's present source, among those that pass a test.
Entity sources_find_another(const World *world, Row worker, const Subject *source, SourceTest test);

// The closest finished drop site that the worker can walk to, or NO_ENTITY.
Entity sources_drop_site(const World *world, Row worker);

// The closest unfinished building of its owner's nearby, or NO_ENTITY.
Entity sources_foundation(const World *world, Row worker, Entity except);

// Whether another worker has the farm.
bool sources_farm_taken(const World *world, Row farm, Row worker);
