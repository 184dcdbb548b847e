// All that computer players remember from one thought to the next, as named tables of the world's state. The
// enumerations here are stored in saves, so new values go at the end. For ai/ alone.
#pragma once

#include "ai/script/numbers.h"
#include "ai/script/program.h"
#include "sim/state/world.h"

enum {
    MAX_GROUPS = 24, // of one seat
    TOWN_GROUP = 0,  // the one that clears the town of enemy buildings
    MAX_SHUNNED = 16,
    MAX_DANGERS = 4,
    SEARCH_SPACING = 6 // tiles between the points that explorers visit
};

typedef enum Brain {
    BRAIN_NONE,
    BRAIN_SCRIPT,
    BRAIN_RANDOM
} Brain;

// How a building's site is chosen.
typedef enum Siting {
    SITING_TOWN,
    SITING_FARM,
    SITING_MILL,
    SITING_LUMBER_CAMP,
    SITING_MINING_CAMP,
    SITING_TOWN_CENTER,
    SITING_TOWER,
    SITING_FORWARD,
    SITING_DOCK,
    SITING_COUNT
} Siting;

// One for each PlayerId.
typedef struct Mind {
    uint8_t brain;

    // The script's.
    int32_t goals[GOAL_LIMIT];
    int32_t numbers[NUMBER_LIMIT];
    Tick timers[TIMER_LIMIT];                            // when each runs out; TICK_NEVER while it is off
    int64_t tribute_forgotten[MAX_PLAYERS][STOCK_COUNT]; // Player.tribute_from, as of clear-tribute-memory
    int32_t doctrine;
    int32_t random_number;
    uint8_t disabled_rules[MAX_RULES / 8]; // a bit each
    PlayerMask taunts[TAUNT_LIMIT];        // who has sent each
    int32_t escrow_percent[STOCK_COUNT];
    int64_t escrow[STOCK_COUNT]; // in thousandths
    int64_t income[STOCK_COUNT]; // Player.gathered, as of the last thought
    uint8_t found;               // a bit for each stock of which a source has been seen

    // The executor's.
    bool has_home;
    Point home;
    Tick siting_rests[SITING_COUNT]; // after a failure, no site of the kind is looked for before this
    Entity shunned[MAX_SHUNNED];     // what workers could not get to
    Tick shunned_until[MAX_SHUNNED];
    Tile dangers[MAX_DANGERS]; // where workers were attacked
    Tick danger_until[MAX_DANGERS];
    uint8_t perimeters; // a bit for each that is planned
    Tile wall_centre;
    Entity boar; // the one being hunted
    Tick boar_tick;
    bool land_explored; // villagers have nothing more to uncover
    bool has_landed;    // soldiers have been put ashore
    bool has_colony;
    Tile colony;      // where its villagers are put ashore
    Tick relief_tick; // it sends no help to an ally before this
} Mind;

// What all seats share.
typedef struct Common {
    int32_t map_type;
    int32_t shared_goals[SHARED_GOAL_LIMIT];
} Common;

typedef enum Role {
    ROLE_NONE,
    ROLE_GATHER, // kept for a while, to notice a worker that gives up
    ROLE_BUILD,  // likewise
    ROLE_EXPLORE,
    ROLE_LURE,
    ROLE_ESCAPE, // a worker that runs, takes shelter or fights back
    ROLE_DEFEND,
    ROLE_GROUP,
    ROLE_RELIC,  // a monk that fetches one
    ROLE_LOAD,   // a transport that takes on its group, for the land at `at`
    ROLE_SAIL,   // and then carries it there
    ROLE_SETTLE, // a transport that takes on villagers at `at`, for the colony
    ROLE_COUNT
} Role;

// What one unit was last told, and why. In order of seat, then unit; a unit with no role has no row.
typedef struct Duty {
    PlayerId seat;
    uint8_t role;
    uint8_t group;
    Entity unit;
    Entity target;
    Tile at;
    Tick since;
} Duty;

typedef enum GroupPhase {
    GROUP_UNUSED,
    GROUP_SEARCHING, // for an enemy
    GROUP_MUSTERING,
    GROUP_ASSAULTING,
    GROUP_SHIPPING, // from its stage to the land at `target_at`
    GROUP_RELIEVING // an ally, at `target_at`
} GroupPhase;

// MAX_GROUPS for each PlayerId.
typedef struct Group {
    uint8_t phase;
    bool afloat;     // its members are warships
    uint16_t merged; // how many other groups have joined it
    Point centre;    // as of the last thought
    Point target_at; // of the building that it is sent at, which may be one that is only remembered
    Point stage;     // where it musters
    Tick patience;   // it waits for siege engines no longer than this
    Tick deadline;   // for mustering, or for looking over its targets again
} Group;

// The most units of one type and player that a seat has lately seen at once. In order of seat, player and type.
typedef struct Sighting {
    PlayerId seat;
    PlayerId player;
    UnitTypeId type;
    uint32_t count;
    Tick tick;
} Sighting;

// One for each point of the grid that explorers visit, row by row.
typedef struct LookoutRow {
    uint16_t looked[MAX_SEATS]; // when, on a coarse clock; 0 for never
} LookoutRow;

static inline int32_t search_grid_side(const World *world)
{
    return (world->side + SEARCH_SPACING - 1) / SEARCH_SPACING;
}

// A text that a seat's script was compiled from. The seat's first is the script itself.
typedef struct ScriptFile {
    PlayerId seat;
    uint32_t name_start, name_length; // in the table of text
    uint32_t start, length;
} ScriptFile;

typedef struct ScriptByte {
    uint8_t byte;
} ScriptByte;

typedef struct AiState {
    RECORDS(Common) common;
    RECORDS(Mind) minds;
    RECORDS(Duty) duties;
    RECORDS(Group) groups;
    RECORDS(Sighting) sightings;
    RECORDS(LookoutRow) lookouts;
    RECORDS(ScriptFile) files;
    RECORDS(ScriptByte) text;
} AiState;

// Registers the tables of a zeroed state with the world, and gives them their first values.
void ai_state_register(AiState *state, World *world);

// Fills the registered tables from an archive; false if they could not be run safely.
bool ai_state_restore(AiState *state, const World *world, const Archive *archive);

void mind_reset(Mind *mind, Brain brain);

// Part of a table whose records start with a seat, and are in that order.
typedef struct SeatRows {
    uint32_t first;
    uint32_t count;
} SeatRows;

SeatRows seat_rows_find(const Table *table, PlayerId seat);

// Puts `count` records in the place of the seat's.
void seat_rows_replace(Table *table, PlayerId seat, const void *records, uint32_t count);

static inline bool bit_test(const uint8_t *bits, uint32_t index)
{
    return (bits[index / 8] & (1U << index % 8)) != 0;
}

static inline void bit_set(uint8_t *bits, uint32_t index)
{
    bits[index / 8] |= (uint8_t)(1U << index % 8);
}
