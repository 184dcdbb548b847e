// One second's thinking of one seat: the census, a pass of its script, and then the executor. The world is only read.
// Everything here is scratch that the next thought overwrites, whoever has it; what lasts is in ai/state.h.
#pragma once

#include "ai/executor/deposits.h"
#include "ai/executor/docks.h"
#include "ai/executor/perimeter.h"
#include "ai/executor/supplies.h"
#include "ai/intelligence.h"
#include "ai/script/evaluator.h"

#define SECONDS(count) TICKS_FROM_MS((count)*1000)
#define TILES(count) ((count)*COORD_ONE)

// Counted for the tests that bound it.
typedef struct Work {
    uint64_t thoughts;
    uint64_t facts;   // measured
    uint64_t words;   // of 64 tiles, looked through for deposits
    uint64_t spots;   // tried for a building or an explorer
    uint64_t flooded; // tiles of water, to size it up for a Dock
    uint64_t damages; // worked out for a pair of unit kinds
} Work;

typedef struct CrowdSlot {
    Entity target;
    uint32_t workers;
} CrowdSlot;

struct Thought {
    const World *world;
    AiState *state;
    Mind *mind;
    CommandList *commands;
    MatchTerms terms;
    PlayerId seat;
    PlayerMask enemies; // undefeated
    PlayerMask eyes;
    Random random;

    Census census;
    Intelligence intelligence;
    Deposits deposits; // a cache, kept from thought to thought
    Supplies supplies;
    Perimeter perimeters[PERIMETER_COUNT];
    Waters waters;
    LIST(CrowdSlot) crowds; // a hash table; empty until asked for

    // What this thought's orders have used up.
    int64_t stocks[STOCK_COUNT]; // what is left, escrow included
    bool traded[STOCK_COUNT];
    LIST(TechId) researching;
    uint32_t starts;   // searches for a building site
    uint32_t searches; // and for a point to explore

    bool attack_now;
    LIST(Entity) squad; // who the next thought_command is for
    Work work;
};

// Readies the thought for a seat, census included. thought_run does so itself.
void thought_begin(Thought *thought, const World *world, AiState *state, PlayerId seat, CommandList *commands);

void thought_run(Thought *thought, const World *world, AiState *state, PlayerId seat, Evaluator *evaluator,
                 CommandList *commands);

void thought_free(Thought *thought);

// Adds a member to the squad, and notes the order that it is about to get.
void thought_enlist(Thought *thought, Member *member, OrderKind order);

// Gives a command to the squad, if it has anyone, and dismisses it.
void thought_command(Thought *thought, Command command);

// Gives a command for one unit or building, or for NO_ENTITY one that needs none.
void thought_command_one(Thought *thought, Entity unit, Command command);

void thought_assign(const Thought *thought, Member *member, Role role, Entity target, Point at);

// How many of the seat's workers are sent at the target.
uint32_t thought_crowd(Thought *thought, Entity target);

// Before the worker is enlisted: moves it from its old target's crowd to the new one's.
void thought_join_crowd(Thought *thought, const Member *worker, Entity target);

// The closest finished building of that form, or NULL.
const Building *thought_closest_building(const Thought *thought, UnitTypeId form, Point to);

// Whether the seat's people can walk to the tile.
bool thought_reaches(const Thought *thought, Tile tile);

// Whether the member is with the rest, and not walled in or on an island.
bool thought_is_free_to_walk(const Thought *thought, const Member *member);

// Whether the seat has a colony, and the building is not on the land that the thought is dealing with.
bool thought_is_overseas(const Thought *thought, const Building *building);

// The tiles within `radius` of the centre along both axes, cut to the map.
TileRect thought_window(const Thought *thought, Tile centre, int32_t radius);

// In tiles.
int32_t thought_town_radius(const Thought *thought);

static inline Group *thought_group(const Thought *thought, uint32_t index)
{
    return &thought->state->groups.rows[thought->seat * MAX_GROUPS + index];
}

// A strategic number, kept within bounds that the caller can compute with.
static inline int32_t thought_number(const Thought *thought, StrategicNumber number, int32_t low, int32_t high)
{
    return clamp_i32(thought->mind->numbers[number], low, high);
}

// A strategic number that is a limit, which a negative value lifts.
static inline uint32_t thought_cap(const Thought *thought, StrategicNumber number)
{
    return thought->mind->numbers[number] < 0 ? MAX_UNITS : (uint32_t)thought->mind->numbers[number];
}

static inline bool thought_is_enemy(const Thought *thought, PlayerId player)
{
    return (thought->enemies & player_bit(player)) != 0;
}

static inline Point thought_map_middle(const Thought *thought)
{
    return (Point){thought->world->side * COORD_HALF, thought->world->side * COORD_HALF};
}

// The distance along rows, columns and diagonals: within 9% of the straight one, with no square root.
static inline Coord span(Point a, Point b)
{
    Coord dx = abs_i32(a.x - b.x);
    Coord dy = abs_i32(a.y - b.y);
    return max_i32(dx, dy) + min_i32(dx, dy) / 128 * 53;
}

// The tiles of the square rings round a centre: ring 0 has one, and ring r has 8r.
static inline Tile ring_tile(Tile centre, int32_t ring, int32_t index)
{
    int32_t along = ring > 0 ? index % (2 * ring) - ring : 0;
    switch (ring > 0 ? index / (2 * ring) : 0) {
    case 0:
        return tile_make(centre.x + along, centre.y - ring);
    case 1:
        return tile_make(centre.x + ring, centre.y + along);
    case 2:
        return tile_make(centre.x - along, centre.y + ring);
    default:
        return tile_make(centre.x - ring, centre.y - along);
    }
}

static inline int32_t ring_length(int32_t ring)
{
    return max_i32(1, 8 * ring);
}
