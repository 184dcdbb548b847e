#include "io/editor/kit.h"

#include "sim/map/placement.h"
#include "sim/snapshot/viewpoint.h"
#include "sim/systems/gates.h"

#include <string.h>

enum {
    EIGHTH_TURN = 32
};

static bool same_seats(const MatchSetup *a, const MatchSetup *b)
{
    return a->seat_count == b->seat_count && memcmp(a->civ + 1, b->civ + 1, MAX_SEATS) == 0 &&
           memcmp(a->age, b->age, sizeof a->age) == 0;
}

void kit_follow(Kit *kit, const MatchSetup *setup)
{
    if (kit->world != NULL && same_seats(&kit->world->setup, setup)) {
        return;
    }
    MapLayout nowhere;
    layout_init(&nowhere, MIN_MAP_SIDE);
    kit_free(kit);
    kit->world = world_create(kit->rules, setup, &nowhere, kit->worker);
    kit->revision++;
    layout_free(&nowhere);
}

void kit_free(Kit *kit)
{
    if (kit->world != NULL) {
        world_destroy(kit->world);
        kit->world = NULL;
    }
}

static PlayerId seated(const Kit *kit, PlayerId owner)
{
    return owner <= kit->world->setup.seat_count ? owner : GAIA;
}

static UnitTypeId standing_form(const Kit *kit, PlayerId owner, UnitTypeId type)
{
    const bool exists = type >= 0 && (uint32_t)type < kit->rules->unit_count &&
                        player_type(kit->world, owner, type)->kind != UNIT_KIND_ABSENT;
    return exists ? gates_standing_form(kit->world, owner, type) : NO_ID;
}

static const UnitStats *stats_of(const Kit *kit, const Placement *placement)
{
    static const UnitStats NOTHING = {.footprint = {1, 1}};
    const PlayerId owner = seated(kit, placement->owner);
    const UnitTypeId type = standing_form(kit, owner, placement->type);
    return type != NO_ID ? player_stats(kit->world, owner, type) : &NOTHING;
}

static const UnitType *type_of(const Kit *kit, const Placement *placement)
{
    return player_type(kit->world, seated(kit, placement->owner), placement->type);
}

Figure kit_figure(const Kit *kit, PlayerId owner, UnitTypeId type)
{
    const UnitTypeId standing = standing_form(kit, seated(kit, owner), type);
    return standing != NO_ID ? figure_of(kit->world, seated(kit, owner), standing) : (Figure){0};
}

Shelf kit_shelf(const Kit *kit, UnitTypeId type)
{
    const Figure figure = kit_figure(kit, 1, type);
    if (figure.footprint[0] == 0 ||
        type_of(kit, &(Placement){.type = type, .owner = 1})->kind == UNIT_KIND_PROJECTILE) {
        return SHELF_COUNT;
    }
    if (figure_has(figure, TRAIT_GATE)) {
        return gates_turn(kit->world, seated(kit, 1), type, 1, (Point){0}) == type &&
                       standing_form(kit, seated(kit, 1), type) == type
                   ? SHELF_BUILDINGS
                   : SHELF_COUNT;
    }
    if (figure_has(figure, TRAIT_THING) && type_held_storage(type_of(kit, &(Placement){.type = type})) == NULL) {
        return SHELF_SCENERY;
    }
    return figure_has(figure, TRAIT_THING | TRAIT_ANIMAL | TRAIT_RELIC) ? SHELF_NATURE
           : figure_has(figure, TRAIT_BUILDING)                         ? SHELF_BUILDINGS
                                                                        : SHELF_UNITS;
}

bool kit_is_other_form(const Kit *kit, UnitTypeId type)
{
    const Rules *rules = kit->rules;
    const UnitType *own = type_of(kit, &(Placement){.type = type, .owner = 1});
    if (own->unit_class == CLASS_VILLAGER) {
        return type_find_task(rules, own, TASK_GATHER) != NULL || type_find_task(rules, own, TASK_HUNT) != NULL ||
               type_find_task(rules, own, TASK_BUILD) != NULL || type_find_task(rules, own, TASK_REPAIR) != NULL;
    }
    for (uint32_t i = 0; own->unit_class == CLASS_BUILDING && i < rules->effect_command_count; i++) {
        const EffectCommand *command = &rules->effect_commands[i];
        if (command->type == EFFECT_UPGRADE_UNIT && command->b == type && command->a != type) {
            return true;
        }
    }
    return own->stack_unit != NO_ID || own->storage[0].resource == RESOURCE_TIME ||
           (own->unit_class == CLASS_OTHER && own->kind != UNIT_KIND_TRAINABLE);
}

Point kit_snap(const Kit *kit, const Placement *placement)
{
    const UnitStats *stats = stats_of(kit, placement);
    return (stats->traits & (TRAIT_BUILDING | TRAIT_BLOCKS)) != 0 ? placement_snap(stats, placement->at)
                                                                  : placement->at;
}

TileRect kit_tiles(const Kit *kit, const Placement *placement)
{
    return placement_tiles(stats_of(kit, placement), kit_snap(kit, placement));
}

bool kit_covers(const Kit *kit, const Placement *placement, Tile tile)
{
    return placement_covers(stats_of(kit, placement), kit_tiles(kit, placement), tile);
}

bool kit_stands_on(const Kit *kit, const Placement *placement, uint8_t terrain)
{
    const UnitType *type = type_of(kit, placement);
    const Restriction *restriction = &kit->rules->restrictions[type->restriction];
    return type->kind == UNIT_KIND_BUILDING ? restriction->buildable[terrain] : restriction->walkable[terrain];
}

uint32_t kit_capacity(const Kit *kit, const Placement *placement)
{
    return type_of(kit, placement)->garrison_capacity;
}

void kit_turn(const Kit *kit, Placement *placement)
{
    const uint32_t traits = stats_of(kit, placement)->traits;
    if ((traits & TRAIT_GATE) != 0) {
        const PlayerId owner = seated(kit, placement->owner);
        const UnitTypeId gate = standing_form(kit, owner, placement->type);
        int32_t direction = 1;
        while (direction < GATE_DIRECTIONS && gates_turn(kit->world, owner, gate, direction, placement->at) != gate) {
            direction++;
        }
        placement->type = gates_turn(kit->world, owner, gate, direction % GATE_DIRECTIONS + 1, placement->at);
    } else if ((traits & (TRAIT_BUILDING | TRAIT_THING)) == 0) {
        placement->variant = (uint8_t)((placement->variant / EIGHTH_TURN + 1) * EIGHTH_TURN);
    }
}
