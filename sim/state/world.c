// The life of a world: setting it up, making its caches, and freeing it.
#include "sim/state/world.h"

#include "sim/map/placement.h"
#include "sim/state/schema.h"
#include "sim/state/spawn.h"
#include "sim/systems/production.h"
#include "sim/systems/research.h"
#include "sim/systems/vision.h"
#include "sim/workspace.h"

#include <string.h>

enum {
    DEATH_MATCH_ROW = STOCK_HIGH + 1,
    GROUND_SEARCH_TILES = 16
};

// Food, wood, stone and gold, by StartingStock.
static const int32_t STARTING_STOCKS[][STOCK_COUNT] = {
    {200, 200, 200, 100},   {200, 200, 200, 100},        {500, 500, 300, 300},
    {1000, 1000, 700, 700}, {20000, 20000, 5000, 10000},
};

static const int32_t STARTING_PRICES[STOCK_COUNT] = {100, 100, 130, 0};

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
        memory_free(caches->players[i].sight);
        LIST_FREE(&caches->players[i].buildings);
    }
    path_map_destroy(caches->paths);
    memory_free(caches->layers);
    memory_free(caches->blockers);
    memory_free(caches->cover);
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
    caches->layers = memory_alloc(rules->restriction_count, 1);
    for (uint32_t i = 0; i < rules->restriction_count; i++) {
        caches->layers[i] = walked[i] ? path_map_layer(caches->paths, rules->restrictions[i].walkable) : 0;
    }
    memory_free(walked);
}

// The caches of a world with nothing on its ground.
static void start_caches(World *world)
{
    Caches *caches = &world->caches;
    size_t tiles = world->ground.table.count;
    caches->paths = path_map_create(world->side, world->side, world->ground.terrain);
    assign_layers(world);
    caches->blockers = memory_alloc(tiles, sizeof *caches->blockers);
    caches->cover = memory_alloc(tiles, sizeof *caches->cover);
    caches->resource_at = memory_alloc(tiles, sizeof *caches->resource_at);
    survey_init(&caches->survey, world->side);
    vision_shapes_init(&caches->sight_shapes);
    for (PlayerId player = 0; player <= world->setup.seat_count; player++) {
        caches->players[player].stats = memory_alloc(world->rules->unit_count, sizeof(UnitStats));
        caches->players[player].sight = memory_alloc(tiles, sizeof(uint16_t));
        research_rebuild_rules(world, player);
    }
}

static void settle_caches(World *world, Worker *worker)
{
    workspace_admit(world->workspace, worker);
    path_map_refresh(world->caches.paths, worker);
    vision_restamp(world, worker);
}

void world_rebuild_caches(World *world, Worker *worker)
{
    workspace_destroy(world->workspace);
    world->workspace = workspace_create(world->rules);
    free_caches(world);
    start_caches(world);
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
    production_recount(world);
    settle_caches(world, worker);
}

static void lay_ground(World *world, const MapLayout *layout)
{
    uint32_t tiles = (uint32_t)(layout->side * layout->side);
    world->side = layout->side;
    table_resize(&world->ground.table, tiles);
    memcpy(world->ground.terrain, layout->terrain, tiles);
    memcpy(world->ground.elevation, layout->elevation, tiles);
    uint32_t words = (uint32_t)((world->setup.seat_count + 1) * world->side * vision_words_in_row(world));
    table_resize(&world->explored.table, words);
    if (world->setup.reveal != REVEAL_NORMAL) {
        memset(world->explored.rows, UINT8_MAX, words * sizeof(Explored));
    }
}

static void seat_player(World *world, PlayerId id)
{
    const MatchSetup *setup = &world->setup;
    Player *player = &world->players[id];
    for (uint32_t i = 0; i < MAX_RESOURCES; i++) {
        player->resources[i] = world->rules->civs[setup->civ[id]].resources[i];
    }
    player->allies = player_bit(id);
    for (PlayerId other = 1; other <= setup->seat_count; other++) {
        if (other == id || (id != GAIA && setup->team[id] != 0 && setup->team[id] == setup->team[other])) {
            player->allies |= player_bit(other);
        } else {
            player->enemies |= player_bit(other);
        }
    }
}

static void give_starting_stock(World *world, PlayerId id)
{
    const int32_t *stock =
        STARTING_STOCKS[world->setup.mode == MODE_DEATH_MATCH ? DEATH_MATCH_ROW : world->setup.stock];
    int64_t *resources = world->players[id].resources;
    for (uint32_t i = 0; i < STOCK_COUNT; i++) {
        resources[i] = max_i64(0, (int64_t)stock[i] * MILLI_ONE + resources[RESOURCE_STARTING_FOOD + i]);
    }
}

static void place(World *world, const Placement *placement)
{
    PlayerId owner = placement->owner;
    if (owner > world->setup.seat_count || placement->type < 0 ||
        placement->type >= (int32_t)world->rules->unit_count ||
        player_type(world, owner, placement->type)->kind == UNIT_KIND_ABSENT) {
        return;
    }
    const UnitStats *stats = player_stats(world, owner, placement->type);
    if ((stats->traits & TRAIT_THING) != 0) {
        spawn_thing(world, placement);
        return;
    }
    Point at = world_clamp(world, placement->at);
    if ((stats->traits & TRAIT_BUILDING) != 0) {
        at = placement_snap(stats, at);
    } else if (!spawn_find_ground(world, (Walker){stats->layer, owner}, at, GROUND_SEARCH_TILES, &at)) {
        return;
    }
    Row row = spawn_unit(world, owner, placement->type, at, STATUS_ACTIVE);
    if (row != NO_ROW) {
        world->units.label[row] = placement->label;
        world->units.facing[row] = placement->variant;
        world->units.seen_by[row] |= world->setup.reveal == REVEAL_ALL ? UINT16_MAX : 0;
    }
}

// Units are placed in the layout's order, so that their ids follow it, and some end up under what came after them.
static void free_buried_units(World *world)
{
    Units *units = &world->units;
    for (Row row = units->table.count; row-- > 0;) {
        Point at = units->at[row];
        if (unit_has(world, row, TRAIT_BUILDING)) {
            continue;
        }
        if (!spawn_find_ground(world, unit_walker(world, row), at, GROUND_SEARCH_TILES, &at)) {
            unit_remove(world, row);
            continue;
        }
        unit_withdraw(world, row);
        units->at[row] = units->post[row] = at;
        unit_enter(world, row);
    }
}

World *world_create(const Rules *rules, const MatchSetup *setup, const MapLayout *layout, Worker *worker)
{
    CHECK(setup->seat_count <= MAX_SEATS && setup->stock <= STOCK_HIGH);
    World *world = world_create_blank(rules);
    world->setup = *setup;
    world->setup.civ[GAIA] = 0;
    memcpy(world->market_prices, STARTING_PRICES, sizeof STARTING_PRICES);
    table_add(&world->handles.table);
    table_add(&world->orders.table);
    table_add(&world->workshops.table);
    table_resize(&world->research.table, rules->tech_count);
    lay_ground(world, layout);
    for (PlayerId player = 0; player <= setup->seat_count; player++) {
        CHECK(world->setup.civ[player] < rules->civ_count);
        seat_player(world, player);
    }
    start_caches(world);
    for (PlayerId seat = 1; seat <= setup->seat_count; seat++) {
        research_start(world, seat);
        give_starting_stock(world, seat);
    }
    for (uint32_t i = 0; i < layout->placements.count; i++) {
        place(world, &layout->placements.items[i]);
    }
    free_buried_units(world);
    for (Row row = 0; row < world->units.table.count; row++) {
        research_grant_for(world, row);
    }
    settle_caches(world, worker);
    world->events.count = 0;
    return world;
}
