// The objects that a condition or an effect means.
#include "sim/scenario/pass.h"

Subject object_find(const World *world, Entity entity)
{
    if (entity_is_thing(entity)) {
        Subject thing = subject_find(world, entity);
        thing.owner = plot_mark(&world->plot, entity).owner;
        return thing;
    }
    const Row row = world_row(world, entity);
    if (row == NO_ROW || world->units.hp[row] == 0) {
        return NO_SUBJECT;
    }
    Subject object = subject_of_row(world, row);
    // A monk with a relic may itself be in a ship.
    for (Row host = row, depth = 0; depth < 2 && host != NO_ROW && world->units.status[host] == STATUS_INSIDE;
         depth++) {
        host = world_row(world, world->units.host[host]);
        object.at = host != NO_ROW ? world->units.at[host] : object.at;
    }
    return object;
}

// Nothing gains a label during a match's pass, so one list serves all of it.
static const KeyList *list_labelled(Pass *pass)
{
    const World *world = pass->world;
    KeyList *list = &world->workspace->labelled;
    if (pass->labels_listed) {
        return list;
    }
    list->count = 0;
    for (Row row = 0; row < world->units.table.count; row++) {
        if (world->units.label[row] != 0) {
            LIST_PUSH(list, (uint64_t)world->units.label[row] << 32U | world->units.id[row]);
        }
    }
    for (uint32_t i = 0; i < world->things.table.count; i++) {
        if (world->things.label[i] != 0) {
            LIST_PUSH(list, (uint64_t)world->things.label[i] << 32U | thing_entity(i));
        }
    }
    sort_keys(list, &world->workspace->spare_keys);
    pass->labels_listed = true;
    return list;
}

Subject objects_next_labelled(Pass *pass, uint16_t label, uint32_t *place)
{
    const KeyList *list = list_labelled(pass);
    for (uint32_t high = *place == 0 ? list->count : 0; *place < high;) {
        const uint32_t middle = (*place + high) / 2;
        if (list->items[middle] >> 32U < label) {
            *place = middle + 1;
        } else {
            high = middle;
        }
    }
    while (*place < list->count && list->items[*place] >> 32U == label) {
        const Subject object = object_find(pass->world, (Entity)list->items[(*place)++]);
        if (object.entity != NO_ENTITY) {
            return object;
        }
    }
    return NO_SUBJECT;
}

static ObjectKind kind_of(const UnitStats *stats)
{
    if ((stats->traits & TRAIT_BUILDING) != 0) {
        return OBJECT_BUILDING;
    }
    if ((stats->traits & (TRAIT_THING | TRAIT_ANIMAL | TRAIT_RELIC)) != 0 || stats->combat_level < COMBAT_CIVILIAN) {
        return OBJECT_OTHER;
    }
    return stats->combat_level == COMBAT_CIVILIAN ? OBJECT_CIVILIAN : OBJECT_MILITARY;
}

// A villager is one whatever its job, and a unit is both what it was trained as and what it has been upgraded to.
static bool is_of_type(const World *world, PlayerId maker, UnitTypeId type, UnitTypeId wanted)
{
    const UnitType *rules = player_type(world, maker, type);
    const UnitType *other = player_type(world, maker, wanted);
    const bool villagers = rules->unit_class == CLASS_VILLAGER && other->unit_class == CLASS_VILLAGER;
    return type == wanted || rules->shown_as == wanted || other->stack_unit == type ||
           (villagers && other->train_at != NO_ID);
}

static bool type_passes(const World *world, const Clause *clause, PlayerId maker, UnitTypeId type)
{
    const UnitStats *stats = player_stats(world, maker, type);
    return clause_value(clause, PART_CLASS, stats->unit_class) == stats->unit_class &&
           (!clause_has(clause, PART_KIND) || clause->values[PART_KIND] == (int32_t)kind_of(stats)) &&
           (!clause_has(clause, PART_UNIT) || is_of_type(world, maker, type, (UnitTypeId)clause->values[PART_UNIT]));
}

static bool place_passes(const Clause *clause, Point at)
{
    return !clause_has(clause, PART_AREA) || rect_holds(clause->area, point_tile(at));
}

static void filter_thing(const World *world, const Clause *clause, uint32_t index, KeyList *found)
{
    const Things *things = &world->things;
    if (!place_passes(clause, things->at[index]) || things->status[index] == THING_EXHAUSTED ||
        !type_passes(world, clause, GAIA, things->type[index])) {
        return;
    }
    const PlayerId owner = plot_mark(&world->plot, thing_entity(index)).owner;
    if (clause_value(clause, PART_PLAYER, owner) == owner) {
        LIST_PUSH(found, thing_entity(index));
    }
}

// Things are counted only when they are asked for by type or class. Trees far outnumber units, so they are gone
// through only for a clause that could mean them.
static void filter_things(const World *world, const Clause *clause, bool counting, uint32_t enough, KeyList *found)
{
    const bool asked_for =
        clause_has(clause, PART_UNIT)
            ? (player_stats(world, GAIA, (UnitTypeId)clause->values[PART_UNIT])->traits & TRAIT_THING) != 0
            : clause_has(clause, PART_CLASS) || (!counting && clause_has(clause, PART_PLAYER));
    if (!asked_for || clause_value(clause, PART_KIND, OBJECT_OTHER) != OBJECT_OTHER) {
        return;
    }
    const bool beacons = clause_value(clause, PART_PLAYER, GAIA) != GAIA;
    const uint32_t count = beacons ? world->plot.marks.table.count : world->things.table.count;
    for (uint32_t i = 0; i < count && found->count < enough; i++) {
        if (!beacons) {
            filter_thing(world, clause, i, found);
        } else if (world->plot.marks.rows[i].owner == clause->values[PART_PLAYER]) {
            filter_thing(world, clause, thing_index(world->plot.marks.rows[i].entity), found);
        }
    }
}

static void filter(const World *world, const Clause *clause, bool counting, uint32_t enough, KeyList *found)
{
    const Units *units = &world->units;
    const int32_t owner = clause_value(clause, PART_PLAYER, -1);
    for (Row row = 0; row < units->table.count && found->count < enough; row++) {
        if ((owner >= 0 && units->owner[row] != owner) || units->hp[row] == 0) {
            continue;
        }
        const bool inside = units->status[row] == STATUS_INSIDE;
        if (place_passes(clause, inside ? object_find(world, units->id[row]).at : units->at[row]) &&
            (!counting || units->progress[row] == PROGRESS_DONE) &&
            type_passes(world, clause, units->maker[row], units->type[row])) {
            LIST_PUSH(found, units->id[row]);
        }
    }
    filter_things(world, clause, counting, enough, found);
}

const KeyList *objects_named(Pass *pass, const Clause *clause)
{
    const World *world = pass->world;
    KeyList *found = &world->workspace->objects;
    found->count = 0;
    if (!clause_has(clause, PART_OBJECTS)) {
        filter(world, clause, false, UINT32_MAX, found);
    } else {
        for (const uint16_t *label = &world->plot.labels.rows[clause->values[PART_OBJECTS]]; *label != 0; label++) {
            uint32_t place = 0;
            for (Subject object; (object = objects_next_labelled(pass, *label, &place)).entity != NO_ENTITY;) {
                LIST_PUSH(found, object.entity);
            }
        }
    }
    sort_keys(found, &world->workspace->spare_keys);
    uint32_t kept = min_u32(found->count, 1);
    for (uint32_t i = 1; i < found->count; i++) {
        found->items[kept] = found->items[i];
        kept += found->items[i] != found->items[kept - 1];
    }
    found->count = kept;
    return found;
}

int32_t objects_count(Pass *pass, const Clause *clause, int32_t enough)
{
    KeyList *found = &pass->world->workspace->objects;
    found->count = 0;
    filter(pass->world, clause, true, (uint32_t)max_i32(enough, 0), found);
    return (int32_t)found->count;
}
