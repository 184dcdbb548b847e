// A world's memory and its caches.
#include "sim/state/world.h"

#include "jobs/platform.h"
#include "sim/scenario/beacons.h"
#include "sim/state/schema.h"
#include "sim/state/spawn.h"
#include "sim/systems/production.h"
#include "sim/systems/research.h"
#include "sim/systems/vision.h"
#include "sim/workspace.h"

#include <string.h>

World *world_create_blank(const Rules *rules)
{
    World *world = memory_alloc(1, sizeof *world);
    world->rules = rules;
    world->workspace = workspace_create(rules);
    schema_register_all(world);
    return world;
}

static void free_caches(World *world)
{
    Caches *caches = &world->caches;
    if (caches->paths == NULL) {
        return;
    }
    for (uint32_t i = 0; i < MAX_PLAYERS; i++) {
        player_rules_free(&caches->players[i].rules);
        memory_free(caches->players[i].stats);
        LIST_FREE(&caches->players[i].buildings);
    }
    memory_free(caches->players[GAIA].sight); // and with it everyone's
    path_map_destroy(caches->paths);
    memory_free(caches->layers);
    memory_free(caches->blockers);
    memory_free(caches->cover);
    memory_free(caches->gates);
    memory_free(caches->resource_at);
    survey_free(&caches->survey);
    *caches = (Caches){0};
}

void world_destroy(World *world)
{
    if (world == NULL) {
        return;
    }
    workspace_destroy(world->workspace);
    free_caches(world);
    for (uint32_t i = 0; i < world->table_count; i++) {
        table_free(world->tables[i]);
    }
    if (world->controller.destroy != NULL) {
        world->controller.destroy(world->controller.context);
    }
    LIST_FREE(&world->events);
    memory_free(world);
}

// There are fewer layers than terrain rules, so those that something walks by get theirs first.
static void assign_layers(World *world)
{
    const Rules *rules = world->rules;
    Caches *caches = &world->caches;
    bool *walked = memory_alloc(rules->restriction_count, sizeof *walked);
    for (uint32_t seat = 0; seat <= world->setup.seat_count; seat++) {
        const UnitType *types = rules->civs[world->setup.civ[seat]].units;
        for (uint32_t id = 0; id < rules->unit_count; id++) {
            if (types[id].kind >= UNIT_KIND_TRAINABLE && types[id].speed > 0) {
                walked[types[id].restriction] = true;
            }
        }
    }
    // The others are given the first layer, so there must be one.
    walked[0] |= memchr(walked, true, rules->restriction_count) == NULL;
    caches->layers = memory_alloc(rules->restriction_count, 1);
    for (uint32_t i = 0; i < rules->restriction_count; i++) {
        caches->layers[i] = walked[i] ? path_map_layer(caches->paths, rules->restrictions[i].walkable) : 0;
    }
    memory_free(walked);
}

void caches_start(World *world)
{
    Caches *caches = &world->caches;
    size_t tiles = world->ground.table.count;
    caches->paths = path_map_create(world->side, world->side, world->ground.terrain);
    assign_layers(world);
    caches->blockers = memory_alloc(tiles, sizeof *caches->blockers);
    caches->cover = memory_alloc(tiles, sizeof *caches->cover);
    caches->gates = memory_alloc(tiles, sizeof *caches->gates);
    caches->resource_at = memory_alloc(tiles, sizeof *caches->resource_at);
    survey_init(&caches->survey, world->side);
    vision_shapes_init(&caches->sight_shapes);
    uint16_t *sight = memory_alloc(tiles * (world->setup.seat_count + 1U), sizeof *sight);
    platform_prefer_large_pages(&sight[tiles], tiles * world->setup.seat_count * sizeof *sight); // Gaia sees nothing
    for (PlayerId player = 0; player <= world->setup.seat_count; player++) {
        caches->players[player].stats = memory_alloc(world->rules->unit_count, sizeof(UnitStats));
        caches->players[player].sight = &sight[player * tiles];
        research_rebuild_rules(world, player);
    }
}

void caches_settle(World *world, Worker *worker)
{
    workspace_admit(world->workspace, worker);
    path_map_refresh(world->caches.paths, worker);
    vision_share(world);
    vision_restamp(world, worker);
}

void world_rebuild_caches(World *world, Worker *worker)
{
    workspace_destroy(world->workspace);
    world->workspace = workspace_create(world->rules);
    free_caches(world);
    caches_start(world);
    for (uint32_t i = 0; i < world->things.table.count; i++) {
        if (world->things.status[i] != THING_EXHAUSTED) {
            thing_occupy(world, i, 1);
        }
    }
    for (Row row = 0; row < world->units.table.count; row++) {
        world->units.stamp[row] = (SightStamp){0};
        world->units.filed[row] = 0;
        unit_enter(world, row);
    }
    beacons_relight(world);
    production_recount(world);
    caches_settle(world, worker);
}
