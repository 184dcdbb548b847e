// The start of a match: seating the players, and placing what the map holds.
#include "sim/map/placement.h"
#include "sim/state/spawn.h"
#include "sim/systems/gates.h"
#include "sim/systems/research.h"
#include "sim/systems/vision.h"

#include "sim/scenario/beacons.h"
#include "sim/systems/economy.h"
#include "sim/systems/garrison.h"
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

Row world_place(World *world, const Placement *placement)
{
    PlayerId owner = placement->owner;
    if (owner > world->setup.seat_count || placement->type < 0 ||
        placement->type >= (int32_t)world->rules->unit_count ||
        player_type(world, owner, placement->type)->kind == UNIT_KIND_ABSENT) {
        return NO_ROW;
    }
    UnitTypeId type = gates_standing_form(world, owner, placement->type);
    if (type == NO_ID) {
        return NO_ROW;
    }
    const UnitStats *stats = player_stats(world, owner, type);
    owner = (stats->traits & TRAIT_RELIC) != 0 ? GAIA : owner;
    if ((stats->traits & TRAIT_THING) != 0) {
        const Entity thing = thing_entity(world->things.table.count);
        spawn_thing(world, placement);
        beacon_give(world, thing, owner);
        return NO_ROW;
    }
    Point at = world_clamp(world, placement->at);
    if ((stats->traits & TRAIT_BUILDING) != 0) {
        at = placement_snap(stats, at);
    } else if (!spawn_find_ground(world, (Walker){stats->layer, owner}, at, GROUND_SEARCH_TILES, &at) &&
               placement->inside == 0) {
        return NO_ROW;
    }
    if ((stats->traits & TRAIT_GATE) != 0 && gates_overlap_another(world, stats, at)) {
        return NO_ROW;
    }
    Row row = spawn_unit(world, owner, type, at, STATUS_ACTIVE);
    if (row != NO_ROW) {
        world->units.label[row] = placement->label;
        world->units.facing[row] = placement->variant;
        world->units.seen_by[row] |= world->setup.reveal == REVEAL_ALL ? UINT16_MAX : 0;
    }
    return row;
}

// The first with that label that has room, if the unit is of a kind that can be inside it.
static Row find_host(const World *world, Row unit, uint16_t label)
{
    for (Row host = 0; host < world->units.table.count; host++) {
        if (world->units.label[host] != label || world->units.status[host] != STATUS_ACTIVE) {
            continue;
        }
        const Workshop *load = unit_workshop(world, host);
        const bool holds = unit_has(world, host, TRAIT_BUILDING) ||
                           (unit_has(world, host, TRAIT_FERRIES) && !unit_has(world, unit, TRAIT_RELIC));
        if (holds && (load != NULL ? load->occupants : 0) < unit_type(world, host)->garrison_capacity) {
            return host;
        }
    }
    return NO_ROW;
}

// Those who start inside something come last, when it is there. Without it they stand outside.
static void place_all(World *world, const MapLayout *layout)
{
    const Placement *placements = layout->placements.items;
    for (uint32_t i = 0; i < layout->placements.count; i++) {
        if (placements[i].inside == 0) {
            (void)world_place(world, &placements[i]);
        }
    }
    for (uint32_t i = 0; i < layout->placements.count; i++) {
        const Row row = placements[i].inside != 0 ? world_place(world, &placements[i]) : NO_ROW;
        const bool fits = row != NO_ROW && !unit_has(world, row, TRAIT_BUILDING | TRAIT_FERRIES);
        const Row host = fits ? find_host(world, row, placements[i].inside) : NO_ROW;
        if (host != NO_ROW) {
            garrison_put(world, row, host);
        }
    }
}

// Units are placed in the layout's order, so that their ids follow it, and some end up under what came after them.
static void free_buried_units(World *world)
{
    Units *units = &world->units;
    for (Row row = units->table.count; row-- > 0;) {
        Point at = units->at[row];
        if (unit_has(world, row, TRAIT_BUILDING) || units->status[row] == STATUS_INSIDE) {
            continue;
        }
        const bool laden = units->workshop[row] != 0; // it stays, as those inside it need it
        if (!spawn_find_ground(world, unit_walker(world, row), at, GROUND_SEARCH_TILES, &at) && !laden) {
            unit_remove(world, row);
            continue;
        }
        unit_move_to(world, row, at);
        units->post[row] = at;
    }
}

static void remove_walls_under_gates(World *world)
{
    for (Row row = world->units.table.count; row-- > 0;) {
        Tile tile = point_tile(world->units.at[row]);
        if (unit_stats(world, row)->unit_class == CLASS_WALL && gates_stand_on(world, tile)) {
            unit_remove(world, row);
        }
    }
}

// For maps that know nothing of Regicide: a king appears beside the seat's first unit or building.
static void crown(World *world, PlayerId seat)
{
    Placement king = {.owner = seat};
    while (king.type < (int32_t)world->rules->unit_count &&
           player_stats(world, seat, king.type)->unit_class != CLASS_KING) {
        king.type++;
    }
    for (uint32_t id = 1; id < world->handles.table.count && world->caches.players[seat].kings == 0; id++) {
        Row row = world_row(world, world->handles.entity[id]);
        if (row != NO_ROW && world->units.owner[row] == seat) {
            king.at = world->units.at[row];
            (void)world_place(world, &king);
        }
    }
}

static void share_starts(World *world)
{
    int32_t words = world->side * vision_words_in_row(world);
    for (PlayerId seat = 1; seat <= world->setup.seat_count; seat++) {
        for (PlayerId ally = 1; ally <= world->setup.seat_count; ally++) {
            for (int32_t i = 0; ally != seat && players_allied(world, seat, ally) && i < words; i++) {
                world->explored.rows[seat * words + i].bits |= world->explored.rows[ally * words + i].bits;
            }
        }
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
    caches_start(world);
    for (PlayerId seat = 1; seat <= setup->seat_count; seat++) {
        research_start(world, seat);
        give_starting_stock(world, seat);
    }
    place_all(world, layout);
    remove_walls_under_gates(world);
    for (PlayerId seat = 1; setup->mode == MODE_REGICIDE && seat <= setup->seat_count; seat++) {
        crown(world, seat);
    }
    free_buried_units(world);
    for (Row row = 0; row < world->units.table.count; row++) {
        research_grant_for(world, row);
    }
    caches_settle(world, worker);
    share_starts(world);
    world->events.count = 0;
    return world;
}
