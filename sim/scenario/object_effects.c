// A trigger's effects on the objects that it lists, or that pass its filters.
#include "sim/scenario/beacons.h"
#include "sim/scenario/pass.h"
#include "sim/state/spawn.h"
#include "sim/systems/commands.h"
#include "sim/systems/death.h"
#include "sim/systems/garrison.h"
#include "sim/systems/orders.h"
#include "sim/systems/production.h"
#include "sim/systems/research.h"
#include "sim/systems/unit_change.h"

// Each owner gives the command to its own.
static void command_all(Pass *pass, const KeyList *objects, Command command)
{
    World *world = pass->world;
    CommandList *list = &world->workspace->commands;
    for (command.player = GAIA; command.player <= world->setup.seat_count; command.player++) {
        command_list_clear(list);
        for (uint32_t i = 0; i < objects->count; i++) {
            const Row row = world_row(world, (Entity)objects->items[i]);
            if (row != NO_ROW && world->units.owner[row] == command.player) {
                LIST_PUSH(&list->units, world->units.id[row]);
            }
        }
        command.unit_count = list->units.count;
        if (command.unit_count > 0) {
            commands_give(world, &command, list->units.items, pass->worker);
        }
    }
}

// A click on a spot finds the building or the resource that is there.
static Entity found_at(const World *world, Point at)
{
    const Tile tile = point_tile(at);
    Entity found = world->caches.resource_at[world_tile_index(world, tile)];
    const bool covered = world->caches.blockers[world_tile_index(world, tile)] != 0;
    for (PlayerId owner = 0; covered && found == NO_ENTITY && owner <= world->setup.seat_count; owner++) {
        const EntityList *buildings = &world->caches.players[owner].buildings;
        for (uint32_t i = 0; i < buildings->count && found == NO_ENTITY; i++) {
            const Subject building = subject_of_row(world, world_row(world, buildings->items[i]));
            const Point apart = point_subtract(at, building.at);
            const bool under = abs_i32(apart.x) < building.stats->half.x && abs_i32(apart.y) < building.stats->half.y;
            found = under ? building.entity : NO_ENTITY;
        }
    }
    return found;
}

static void task(Pass *pass, const Clause *effect, const KeyList *objects)
{
    uint32_t place = 0;
    const Subject target = clause_has(effect, PART_TARGET)
                               ? objects_next_labelled(pass, (uint16_t)effect->values[PART_TARGET], &place)
                               : NO_SUBJECT;
    if (target.entity != NO_ENTITY) {
        command_all(pass, objects, (Command){.kind = COMMAND_INTERACT, .target = target.entity, .at = target.at});
    } else if (clause_has(effect, PART_AT)) {
        const Entity found = found_at(pass->world, effect->at);
        command_all(pass, objects, (Command){.kind = COMMAND_INTERACT, .target = found, .at = effect->at});
    }
}

// Ships sail to the spot first. Buildings, and ships that are given none, let their people out where they are.
static void unload(Pass *pass, const Clause *effect, const KeyList *objects)
{
    World *world = pass->world;
    for (uint32_t i = 0; i < objects->count; i++) {
        const Row row = world_row(world, (Entity)objects->items[i]);
        if (row != NO_ROW && world->units.status[row] == STATUS_ACTIVE &&
            !(clause_has(effect, PART_AT) && unit_has(world, row, TRAIT_FERRIES))) {
            (void)garrison_eject(world, row, false);
        }
    }
    if (clause_has(effect, PART_AT)) {
        command_all(pass, objects, (Command){.kind = COMMAND_UNLOAD, .at = effect->at});
    }
}

// Unlike a death, it leaves nothing and counts for nothing. Those inside go with it.
static void remove_unit(World *world, Entity entity)
{
    uint32_t id = 0;
    for (Row inside; (inside = garrison_next_inside(world, world_row(world, entity), &id)) != NO_ROW;) {
        remove_unit(world, world->units.id[inside]);
    }
    const Row row = world_row(world, entity);
    orders_stop(world, row);
    if (world->units.status[row] == STATUS_INSIDE) {
        garrison_forget(world, row);
    }
    production_close(world, row);
    unit_remove(world, row);
}

static void remove_thing(World *world, const Subject *thing)
{
    const uint32_t index = thing_index(thing->entity);
    beacon_give(world, thing->entity, GAIA);
    thing_occupy(world, index, -1);
    world->things.status[index] = THING_EXHAUSTED;
    world->things.amount[index] = 0;
    world_emit(world, (Event){.kind = EVENT_THING_CHANGED, .entity = thing->entity, .at = thing->at});
}

static void change_full_hp(World *world, Row row, int32_t change)
{
    ObjectMark mark = plot_mark(&world->plot, world->units.id[row]);
    const int32_t least = 1 - clamp_i32(unit_type(world, row)->hp, 1, MAX_EXTRA_HP);
    mark.extra_hp = clamp_i32(mark.extra_hp + change, least, MAX_EXTRA_HP);
    plot_set_mark(&world->plot, mark);
}

// Healing past the full figure raises it: that is how scenarios make heroes who cannot be killed.
static void change_hp(World *world, Row row, int32_t change, bool full_too)
{
    int64_t hp = world->units.hp[row] + (int64_t)change * MILLI_ONE;
    const int64_t excess = hp - unit_full_hp(world, row);
    if (full_too || excess > 0) {
        change_full_hp(world, row, full_too ? change : saturate_i32((excess + MILLI_ONE - 1) / MILLI_ONE));
    }
    hp = full_too ? max_i64(hp, MILLI_ONE) : hp;
    if (hp <= 0) {
        death_mark(world, row);
    } else {
        world->units.hp[row] = (Milli)min_i64(hp, unit_full_hp(world, row));
        world->units.wake_tick[row] = 0;
    }
}

// A convert keeps its maker's rules, but Gaia has none to speak of: what it gives up goes by its new owner's.
void object_give(World *world, Row row, PlayerId owner)
{
    Units *units = &world->units;
    if (units->owner[row] == owner || units->status[row] == STATUS_INSIDE || unit_has(world, row, TRAIT_RELIC)) {
        return;
    }
    unit_change_owner(world, row, owner);
    const uint32_t traits = player_stats(world, owner, units->type[row])->traits;
    const uint32_t nature = TRAIT_BUILDING | TRAIT_MOBILE | TRAIT_THING | TRAIT_ANIMAL | TRAIT_GATE;
    if (units->maker[row] != GAIA || units->hp[row] == 0 || (traits & TRAIT_ANIMAL) != 0 ||
        ((traits ^ unit_stats(world, row)->traits) & nature) != 0) {
        return;
    }
    const int64_t former_full = unit_full_hp(world, row);
    unit_withdraw(world, row);
    units->maker[row] = owner;
    units->stance[row] = STANCE_AGGRESSIVE;
    units->hp[row] = (Milli)max_i64((int64_t)units->hp[row] * unit_full_hp(world, row) / former_full, 1);
    unit_enter(world, row);
    if (units->status[row] == STATUS_ACTIVE) {
        research_grant_for(world, row);
    }
}

static void change_unit(World *world, const Clause *effect, Row row)
{
    const int32_t amount = clause_value(effect, PART_AMOUNT, 0);
    ObjectMark mark = plot_mark(&world->plot, world->units.id[row]);
    switch ((ClauseKind)effect->kind) {
    case THEN_KILL:
        death_mark(world, row);
        break;
    case THEN_REMOVE:
        remove_unit(world, mark.entity);
        break;
    case THEN_GIVE:
        object_give(world, row, (PlayerId)effect->values[PART_TO]);
        break;
    case THEN_DAMAGE:
    case THEN_ADD_HP:
        change_hp(world, row, effect->kind == THEN_DAMAGE ? -amount : amount, effect->kind == THEN_ADD_HP);
        break;
    default:
        mark.extra_attack = clamp_i32(mark.extra_attack + amount, -MAX_EXTRA_ATTACK, MAX_EXTRA_ATTACK);
        plot_set_mark(&world->plot, mark);
    }
}

static void change_each(World *world, const Clause *effect, const KeyList *objects)
{
    for (uint32_t i = 0; i < objects->count; i++) {
        const Subject object = object_find(world, (Entity)objects->items[i]);
        if (object.entity == NO_ENTITY) {
            continue; // it went with an earlier one
        }
        if (effect->kind == THEN_RENAME) {
            ObjectMark mark = plot_mark(&world->plot, object.entity);
            mark.name = (TextId)effect->values[PART_TEXT];
            plot_set_mark(&world->plot, mark);
        } else if (object.row != NO_ROW) {
            change_unit(world, effect, object.row);
        } else if (effect->kind == THEN_KILL || effect->kind == THEN_REMOVE) {
            remove_thing(world, &object);
        } else if (effect->kind == THEN_GIVE) {
            beacon_give(world, object.entity, (PlayerId)effect->values[PART_TO]);
        }
    }
}

void effect_run_on_objects(Pass *pass, const Clause *effect)
{
    const KeyList *objects = objects_named(pass, effect);
    switch ((ClauseKind)effect->kind) {
    case THEN_LOCK:
    case THEN_UNLOCK:
        command_all(pass, objects, (Command){.kind = COMMAND_LOCK, .subject = effect->kind == THEN_LOCK});
        break;
    case THEN_TASK:
        task(pass, effect, objects);
        break;
    case THEN_UNLOAD:
        unload(pass, effect, objects);
        break;
    case THEN_PATROL:
        command_all(pass, objects, (Command){.kind = COMMAND_PATROL, .at = effect->at});
        break;
    case THEN_FREEZE:
        command_all(pass, objects, (Command){.kind = COMMAND_STANCE, .subject = STANCE_NO_ATTACK});
        command_all(pass, objects, (Command){.kind = COMMAND_STOP});
        break;
    case THEN_STOP:
        command_all(pass, objects, (Command){.kind = COMMAND_STOP});
        break;
    default:
        change_each(pass->world, effect, objects);
    }
}
