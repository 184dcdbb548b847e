// What the parts of one pass over the triggers share. Private to sim/scenario/.
#pragma once

#include "sim/systems/tasks.h"
#include "sim/workspace.h"

typedef struct Pass {
    World *world;
    Worker *worker;
    uint32_t second;
    bool labels_listed; // in the workspace's `labelled`
    PlayerMask winners;
} Pass;

bool condition_holds(Pass *pass, const Clause *condition, const TriggerState *state);
void effect_run(Pass *pass, const Clause *effect);
void effect_run_on_objects(Pass *pass, const Clause *effect);
void trigger_switch(Pass *pass, uint32_t trigger, bool active);

void object_give(World *world, Row row, PlayerId owner);

// A living unit or building, or a thing that stands; unlike subject_find, also one that is inside another.
Subject object_find(const World *world, Entity entity);

static inline uint16_t object_label(const World *world, const Subject *object)
{
    return object->row != NO_ROW ? world->units.label[object->row] : world->things.label[thing_index(object->entity)];
}

// Leaves in the workspace's `objects`, by id, those that the clause lists; or with no list, those that pass its
// filters.
const KeyList *objects_named(Pass *pass, const Clause *clause);

// How many of them are finished, counting no further than `enough`.
int32_t objects_count(Pass *pass, const Clause *clause, int32_t enough);

// The living objects with that label, by id: `*place` starts at 0, and the last is followed by NO_SUBJECT.
Subject objects_next_labelled(Pass *pass, uint16_t label, uint32_t *place);

// In whole units. Besides stocks and the rules' own, the original numbers such figures as kills and population.
int64_t resource_read(const World *world, PlayerId player, int32_t resource);
void resource_add(World *world, PlayerId player, int32_t resource, int64_t amount);

// A seat that the match lacks has nothing and does nothing.
static inline bool clause_names_absent_seat(const World *world, const Clause *clause)
{
    return max_i32(clause_value(clause, PART_PLAYER, GAIA), clause_value(clause, PART_TO, GAIA)) >
           world->setup.seat_count;
}
