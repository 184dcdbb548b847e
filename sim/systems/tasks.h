// Matches what a unit can do, by the tasks in its rules, to what it is pointed at. Everything here only reads, and
// only what a computer player may.
#pragma once

#include "sim/state/world.h"

// A unit, building, carcass or thing, seen as something to walk to and work on.
typedef struct Subject {
    Entity entity; // NO_ENTITY when it is gone, exhausted or garrisoned
    Row row;       // NO_ROW for a thing
    UnitTypeId type;
    PlayerId owner;
    const UnitStats *stats;
    Point at;
    Milli amount; // of its resource
} Subject;

#define NO_SUBJECT ((Subject){.row = NO_ROW})

Subject subject_find(const World *world, Entity entity);

static inline Subject subject_of_row(const World *world, Row row)
{
    const Units *units = &world->units;
    return (Subject){units->id[row],  row, units->type[row], units->owner[row], unit_stats(world, row), units->at[row],
                     units->load[row]};
}

// A task, and the type that a unit has to take to do it.
typedef struct Occupation {
    UnitTypeId type;
    const Task *task; // NULL: the unit cannot
} Occupation;

// How the worker would gather from the subject, killing or felling it first if need be.
Occupation tasks_gather_job(const World *world, Row worker, const Subject *source);

// The task by which a worker of exactly that type gathers from the subject, or NULL.
const Task *tasks_gather_task(const World *world, Row worker, UnitTypeId type, const Subject *source);

// How the worker would do TASK_BUILD or TASK_REPAIR.
Occupation tasks_job(const World *world, Row worker, TaskAction action);

// The stock that a gathering task fills.
Resource task_stock(const Task *task);

// Whether a worker of that type delivers to that building.
bool tasks_delivers_to(const World *world, Row worker, Row building);
bool tasks_type_delivers_to(const World *world, PlayerId maker, UnitTypeId worker, UnitTypeId building);

// Whether the unit could take that order on the subject.
bool tasks_allow(const World *world, Row unit, OrderKind order, const Subject *subject);

// For a queued order: whether the orders before it may make it possible, by filling the unit's hands.
bool tasks_may_allow_later(const World *world, Row unit, OrderKind order, const Subject *subject);

// The order that a right click on the subject means for the unit; ORDER_MOVE when nothing else fits.
OrderKind tasks_choose_order(const World *world, Row unit, const Subject *subject);
