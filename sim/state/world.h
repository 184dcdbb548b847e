// One match: its complete state, and the caches worked out from it. The simulation thread owns it. Code outside
// sim/ reads it between ticks (or in a computer player's thought) and changes it only through commands.
#pragma once

#include "core/prefetch.h"
#include "core/random.h"
#include "sim/controller.h"
#include "sim/events.h"
#include "sim/map/layout.h"
#include "sim/scenario/cues.h"
#include "sim/scenario/plot.h"
#include "sim/scenario/stress.h"
#include "sim/state/caches.h"
#include "sim/state/player.h"
#include "sim/state/things.h"
#include "sim/state/units.h"

enum {
    MAX_TABLES = 64
};

typedef enum Phase {
    PHASE_SURVEY,
    PHASE_COMMANDS,
    PHASE_DECIDE,
    PHASE_PATHS,
    PHASE_MOVE,
    PHASE_RESOLVE,
    PHASE_VISION,
    PHASE_JUDGE,
    PHASE_PUBLISH,
    PHASE_COUNT
} Phase;

// Measurements of the last tick. They are not state.
typedef struct TickCost {
    uint64_t total_ns;
    uint64_t phase_ns[PHASE_COUNT];
    uint64_t thought_ns; // 0 when no computer player thought
    uint32_t path_expansions;
    uint32_t searches;
    uint32_t scans;             // for a target
    uint32_t restamps;          // of sight
    uint64_t commands_accepted; // a bit for each CommandKind
} TickCost;

// 64 tiles of a row of the map.
typedef struct Explored {
    uint64_t bits;
} Explored;

struct World {
    const Rules *rules; // borrowed

    // The state: every member here is in the schema (sim/state/schema.c).
    MatchSetup setup;
    Tick tick; // how many have been run
    int32_t side;
    bool over;
    uint8_t ending;   // the Victory bit that ended it
    Tick relics_tick; // when the side that has every relic will have won; 0 while none has
    PlayerMask relics_side;
    uint32_t deaths; // of the players' units
    int32_t market_prices[STOCK_COUNT];
    uint32_t free_id, last_free_id; // the ends of the queue of free ids
    uint32_t free_order;
    uint32_t next_cue;
    Player players[MAX_PLAYERS];
    Units units;
    Handles handles;
    Things things;
    Missiles missiles;
    Ground ground;
    RECORDS(Explored) explored; // by player, then row of the map
    RECORDS(Ghost) ghosts;
    RECORDS(Sample) timeline;
    RECORDS(QueuedOrder) orders;
    RECORDS(Workshop) workshops;
    RECORDS(Research) research;
    RECORDS(AppliedEffect) effects;
    RECORDS(Command) pending_commands; // a computer player's, for the next tick
    RECORDS(Entity) pending_units;
    RECORDS(Label) labels;
    RECORDS(Cue) cues; // by tick
    RECORDS(Reinforcement) reinforcements;
    Plot plot;

    // The schema: every table above, two that describe the plain members, and those that others registered.
    RECORDS(World) own_fields;
    RECORDS(Player) player_fields;
    Table *tables[MAX_TABLES];
    uint32_t table_count;

    Caches caches;
    Controller controller;
    struct Workspace *workspace; // the buffers of a tick, empty between ticks

    // Results of the last tick.
    EventList events;
    uint64_t turn_hash; // the state hash, as of the last tick that ended a turn
    TickCost cost;
};

// Sets up the players and places everything. A placement that the rules or the map have no room for is left out.
World *world_create(const Rules *rules, const MatchSetup *setup, const MapLayout *layout, Worker *worker);
void world_destroy(World *world);

// Serial: puts one thing, unit or building on the map, a unit at the closest spot where it can stand. Gives its row, or
// NO_ROW for a thing and for what found no room.
Row world_place(World *world, const Placement *placement);

// A world with every table registered and empty, and no caches.
World *world_create_blank(const Rules *rules);

// Makes a table part of the state: from now on it is stored, hashed and compared, and its rows are freed with the
// world. The Table must last until the controller is destroyed.
void world_register(World *world, Table *table, const TableSchema *schema);

void world_rebuild_caches(World *world, Worker *worker);

// NO_ROW for a thing, and for a unit that is gone.
static inline Row world_row(const World *world, Entity entity)
{
    // The row's own id settles it: that lies beside what the caller reads next, and the handle's does not.
    const uint32_t id = entity_id(entity);
    const Row row = id != 0 && id < world->handles.table.count ? world->handles.row[id] : NO_ROW;
    return row < world->units.table.count && world->units.id[row] == entity ? row : NO_ROW;
}

// Handles lie in the order of birth, not of place, so nearly every look-up misses the cache unless it is asked for
// early.
static inline void world_prefetch_handle(const World *world, Entity entity)
{
    const uint32_t id = entity_id(entity) < world->handles.table.count ? entity_id(entity) : 0;
    prefetch(&world->handles.row[id]);
}

static inline const UnitType *player_type(const World *world, PlayerId player, UnitTypeId type)
{
    return &world->caches.players[player].rules.units[type];
}

static inline const UnitStats *player_stats(const World *world, PlayerId player, UnitTypeId type)
{
    return &world->caches.players[player].stats[type];
}

static inline const UnitType *unit_type(const World *world, Row row)
{
    return player_type(world, world->units.maker[row], world->units.type[row]);
}

static inline const UnitStats *unit_stats(const World *world, Row row)
{
    return player_stats(world, world->units.maker[row], world->units.type[row]);
}

static inline bool unit_has(const World *world, Row row, uint32_t traits)
{
    return (unit_stats(world, row)->traits & traits) != 0;
}

static inline Milli unit_full_hp(const World *world, Row row)
{
    const int64_t hp = (int64_t)unit_type(world, row)->hp + plot_extra_hp(&world->plot, world->units.id[row]);
    return saturate_i32(max_i64(hp, 1) * MILLI_ONE);
}

static inline Walker unit_walker(const World *world, Row row)
{
    return (Walker){unit_stats(world, row)->layer, world->units.owner[row]};
}

static inline bool world_has_tile(const World *world, Tile tile)
{
    return tile.x >= 0 && tile.y >= 0 && tile.x < world->side && tile.y < world->side;
}

static inline uint32_t world_tile_index(const World *world, Tile tile)
{
    return (uint32_t)(tile.y * world->side + tile.x);
}

// The closest point that is on the map.
static inline Point world_clamp(const World *world, Point point)
{
    Coord last = world->side * COORD_ONE - 1;
    return (Point){clamp_i32(point.x, 0, last), clamp_i32(point.y, 0, last)};
}

static inline bool players_allied(const World *world, PlayerId player, PlayerId other)
{
    return (world->players[player].allies & player_bit(other)) != 0;
}

static inline Regard player_regard(const World *world, PlayerId player, PlayerId other)
{
    if (players_allied(world, player, other)) {
        return REGARD_ALLY;
    }
    return (world->players[player].enemies & player_bit(other)) != 0 ? REGARD_ENEMY : REGARD_NEUTRAL;
}

// Those who regard the player as an ally, and are so regarded by it; itself included.
static inline PlayerMask player_friends(const World *world, PlayerId player)
{
    PlayerMask friends = 0;
    for (uint32_t allies = world->players[player].allies; allies != 0; allies &= allies - 1) {
        PlayerId ally = (PlayerId)__builtin_ctz(allies);
        friends |= players_allied(world, ally, player) ? player_bit(ally) : 0;
    }
    return friends;
}

// Why a number is drawn. Part of every hash, so new purposes go at the end.
typedef enum Purpose {
    PURPOSE_ACCURACY,
    PURPOSE_WANDER,
    PURPOSE_BIRTH,
    PURPOSE_CONVERSION,
    PURPOSE_FARMING,
    PURPOSE_STRESS,
    PURPOSE_CONTROLLER = 256 // and up: the computer players' own
} Purpose;

static inline Random world_random(const World *world, Entity entity, uint32_t purpose)
{
    return random_stream(world->setup.seed, world->tick, entity, purpose);
}
