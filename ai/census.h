// What a seat owns, counted once at the start of a thought and kept in step with the orders that the thought gives.
// Every list is in order of id, so nothing that follows depends on the order of the world's rows. For ai/ alone.
#pragma once

#include "ai/state.h"

typedef struct Thought Thought;

// The buildings that the executor treats specially, by the ids that the language gives them.
enum {
    DOCK_ID = 45,
    FARM_ID = 50,
    MILL_ID = 68,
    HOUSE_ID = 70,
    PALISADE_ID = 72,
    MONASTERY_ID = 104,
    TOWN_CENTER_ID = 109,
    FISH_TRAP_ID = 199,
    GATE_ID = 487,
    LUMBER_CAMP_ID = 562,
    MINING_CAMP_ID = 584
};

// Counts of one player's units and buildings.
typedef struct Tally {
    uint32_t *by_form; // see census_form
    uint32_t by_class[CLASS_LIMIT];
    uint32_t units;     // without livestock
    uint32_t buildings; // without walls and gates
    int32_t civilians;  // population
    int32_t soldiers;
} Tally;

// A worker's: one of the stocks, or else one of these.
typedef enum Labour {
    LABOUR_IDLE = STOCK_COUNT,
    LABOUR_BUILD,
    LABOUR_OTHER,
    LABOUR_COUNT
} Labour;

// A unit on the map that the executor gives orders to.
typedef struct Member {
    Row row;
    Point at;
    uint8_t order;
    uint8_t labour;
    bool commanded; // in this thought
    Duty duty;      // its `unit` is always set
} Member;

typedef LIST(Member) Members;

typedef struct RosterEntry {
    const Members *list;
    uint32_t index;
} RosterEntry;

typedef struct Building {
    Entity entity;
    Row row;
    UnitTypeId form;
    bool finished;
    bool busy; // its queue is not empty
    bool idle; // a finished farm that nobody was working
    Point at;
} Building;

typedef LIST(Building) BuildingList;

typedef struct Census {
    Tally have;
    Tally coming;     // queues and foundations
    Members workers;  // villagers
    Members soldiers; // on land, monks and siege included
    Members warships;
    Members fishers;
    Members ferries;
    Members traders;
    Members kings;
    BuildingList buildings;
    BuildingList drop_sites;     // those of the buildings, again
    BuildingList far_drop_sites; // but those in the colony are here instead
    LIST(TileRect) foundations;
    LIST(Row) animals; // its own and Gaia's, living or dead; Gaia's may be unseen
    LIST(Row) relics;  // on the ground, seen or not
    uint32_t labour[LABOUR_COUNT];
    uint32_t idle_farms;
    int32_t room; // for more population
    bool has_market;
    Walker walker; // its workers'
    Region region; // where most of them are, or with none the ground at home
    Tile region_tile;

    // The blow from another player, in the last ten seconds, that fell closest to home. Blows on explorers and
    // attack groups do not count.
    bool alarmed;
    Point alarm;

    LIST(Row) rows;
    LIST(RosterEntry) roster; // the members of every list, in order of id
    LIST(Duty) duties;
} Census;

// Whether it is an engine that fights buildings alone.
static inline bool stats_raze(const UnitStats *stats)
{
    return (stats->traits & (TRAIT_RAZES | TRAIT_UNPACKS)) != 0;
}

// What scripts count a type as: the unit that it has been upgraded to, or the building in any of its looks.
UnitTypeId census_form(const World *world, PlayerId maker, UnitTypeId type);

void tally_clear(Tally *tally, const Rules *rules);
void tally_add(Tally *tally, const World *world, PlayerId maker, UnitTypeId type, uint32_t count);

// Of a type, a line or a class, as the language numbers them.
uint32_t tally_count(const Tally *tally, const Rules *rules, int32_t subject);

void tally_free(Tally *tally);

// One pass over the units. It also settles the seat's home.
void census_take(Thought *thought);

// Stores the members' duties for the next thought.
void census_keep_duties(Thought *thought);

void census_set_labour(Census *census, Member *worker, uint8_t labour);

// The living unit or building of another player that hit the row within so many ticks, or NO_ROW.
Row census_attacker(const Thought *thought, Row row, Tick within);

void census_free(Census *census);
