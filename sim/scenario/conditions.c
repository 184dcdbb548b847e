// Whether a trigger's condition holds. One that lists objects holds if any of them meets it.
#include "sim/scenario/pass.h"
#include "sim/systems/economy.h"
#include "sim/systems/vision.h"

enum {
    NEAR = COORD_RATIO(3, 2) // edge to edge
};

static bool is_near(Pass *pass, const Subject *object, uint16_t label)
{
    uint32_t place = 0;
    for (Subject other; (other = objects_next_labelled(pass, label, &place)).entity != NO_ENTITY;) {
        const Point apart = point_subtract(object->at, other.at);
        const Point gap = {max_i32(abs_i32(apart.x) - object->stats->half.x - other.stats->half.x, 0),
                           max_i32(abs_i32(apart.y) - object->stats->half.y - other.stats->half.y, 0)};
        if (other.entity != object->entity && square(gap.x) + square(gap.y) <= square(NEAR)) {
            return true;
        }
    }
    return false;
}

static bool is_selected(const World *world, const Clause *condition, Entity entity)
{
    for (uint32_t i = 0; i < world->plot.chosen.table.count; i++) {
        const Chosen *chosen = &world->plot.chosen.rows[i];
        if (chosen->entity == entity && clause_value(condition, PART_PLAYER, chosen->player) == chosen->player) {
            return true;
        }
    }
    return false;
}

static bool is_wanted_target(const World *world, const Clause *condition, Entity entity)
{
    const Subject target = object_find(world, entity);
    if (target.entity == NO_ENTITY) {
        return false;
    }
    const uint16_t label = object_label(world, &target);
    return clause_value(condition, PART_TARGET, label) == label;
}

static bool is_visible(const World *world, const Clause *condition, const Subject *object)
{
    return (object->row == NO_ROW || world->units.status[object->row] != STATUS_INSIDE) &&
           vision_sees(world, (PlayerId)clause_value(condition, PART_PLAYER, 1), point_tile(object->at));
}

static bool object_meets(Pass *pass, const Clause *condition, const Subject *object)
{
    const World *world = pass->world;
    const Row row = object->row;
    switch ((ClauseKind)condition->kind) {
    case IF_IN_AREA:
        return rect_holds(condition->area, point_tile(object->at));
    case IF_NEAR:
        return is_near(pass, object, (uint16_t)condition->values[PART_TARGET]);
    case IF_CAPTURED:
        return object->owner == condition->values[PART_PLAYER];
    case IF_SELECTED:
        return is_selected(world, condition, object->entity);
    case IF_TARGETS:
        return row != NO_ROW && (is_wanted_target(world, condition, world->units.target[row]) ||
                                 is_wanted_target(world, condition, world->units.order_target[row]));
    case IF_VISIBLE:
    case IF_HIDDEN:
        return is_visible(world, condition, object);
    case IF_GARRISONED:
        return (row != NO_ROW && unit_workshop(world, row) != NULL ? unit_workshop(world, row)->occupants : 0) >=
               condition->values[PART_AMOUNT];
    default: // destroyed: it is still there
        return true;
    }
}

static bool holds_of_objects(Pass *pass, const Clause *condition)
{
    const KeyList *objects = objects_named(pass, condition);
    int32_t meeting = 0;
    for (uint32_t i = 0; i < objects->count; i++) {
        const Subject object = object_find(pass->world, (Entity)objects->items[i]);
        meeting += object_meets(pass, condition, &object);
    }
    if (condition->kind == IF_DESTROYED || condition->kind == IF_HIDDEN) {
        return meeting == 0;
    }
    return meeting >= (condition->kind == IF_IN_AREA ? clause_value(condition, PART_AMOUNT, 1) : 1);
}

bool condition_holds(Pass *pass, const Clause *condition, const TriggerState *state)
{
    const World *world = pass->world;
    const int32_t *values = condition->values;
    const PlayerId player = (PlayerId)clause_value(condition, PART_PLAYER, GAIA);
    const int32_t amount = clause_value(condition, PART_AMOUNT, 0);
    if (clause_names_absent_seat(world, condition)) {
        return condition->kind == IF_DEFEATED || condition->kind == IF_OWNS_AT_MOST || condition->kind == IF_HIDDEN;
    }
    switch ((ClauseKind)condition->kind) {
    case IF_OWNS:
    case IF_COUNT_IN_AREA:
        return objects_count(pass, condition, amount) >= amount;
    case IF_OWNS_AT_MOST:
        return objects_count(pass, condition, amount + 1) <= amount;
    case IF_RESOURCE:
        return resource_read(world, player, values[PART_RESOURCE]) >= amount;
    case IF_RESEARCHED:
        return world->research.rows[values[PART_TECH]].status[player] == TECH_DONE;
    case IF_RESEARCHING:
        return world->research.rows[values[PART_TECH]].status[player] == TECH_QUEUED;
    case IF_TIMER:
        return pass->second - state->since >= (uint32_t)values[PART_SECONDS];
    case IF_SIGNAL:
        return signals_hold(&world->plot.head.rows->signals, values[PART_NUMBER]);
    case IF_DEFEATED:
        return world->players[player].defeated;
    case IF_DIFFICULTY:
        return world->setup.difficulty[1] >= values[PART_LEVEL];
    default:
        return holds_of_objects(pass, condition);
    }
}
