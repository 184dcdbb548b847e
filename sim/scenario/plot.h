// A story as the state holds it, and how far it has come. Every table is empty in a match that has none, and then
// costs nothing. The questions only read.
#pragma once

#include "core/measures.h"
#include "sim/scenario/story.h"
#include "sim/state/entity.h"
#include "sim/state/table.h"

typedef struct World World;

typedef struct Signals {
    uint64_t bits[SIGNAL_COUNT / 64];
} Signals;

// What a story has one of.
typedef struct PlotHead {
    Briefing briefing;
    PlayerMask strays_join;
    PlayerMask has_view;
    Point views[MAX_PLAYERS];
    TextId instructions[INSTRUCTION_LINES];
    Tick instructions_end[INSTRUCTION_LINES];
    Signals signals;             // from scripts to triggers
    Signals events[MAX_PLAYERS]; // from triggers to a seat's script
} PlotHead;

typedef struct TriggerState {
    bool active;
    bool fired;     // at least once
    uint32_t since; // the game second from which its timers count
} TriggerState;

enum {
    MAX_EXTRA_HP = 2000000,
    MAX_EXTRA_ATTACK = 30000
};

// What triggers have changed about one object.
typedef struct ObjectMark {
    Entity entity;
    PlayerId owner; // of a beacon (sim/scenario/beacons.h); else GAIA
    TextId name;
    int32_t extra_hp, extra_attack;
} ObjectMark;

// A labelled object that a player has selected.
typedef struct Chosen {
    PlayerId player;
    Entity entity;
} Chosen;

// Something that a seat may not make or research.
typedef struct Ban {
    PlayerId seat;
    bool is_tech;
    int16_t subject;
} Ban;

typedef struct Plot {
    RECORDS(char) texts; // these four never change
    RECORDS(uint16_t) labels;
    RECORDS(Trigger) triggers;
    RECORDS(Clause) clauses;
    RECORDS(PlotHead) head; // one row, or none
    RECORDS(TriggerState) states;
    RECORDS(ObjectMark) marks; // by entity
    RECORDS(Chosen) chosen;
    RECORDS(Ban) bans;
} Plot;

// Serial, before the first tick.
void plot_begin(Plot *plot, const Story *story, const PlotHead *head);

// For restored tables: whether everything in them names something that exists.
bool plot_check(const World *world, const char *file, Error *error);

// The object's mark, or a blank one.
ObjectMark plot_mark(const Plot *plot, Entity entity);

// Serial.
void plot_set_mark(Plot *plot, ObjectMark mark);

static inline int32_t plot_extra_hp(const Plot *plot, Entity entity)
{
    return plot->marks.table.count > 0 ? plot_mark(plot, entity).extra_hp : 0;
}

static inline int32_t plot_extra_attack(const Plot *plot, Entity entity)
{
    return plot->marks.table.count > 0 ? plot_mark(plot, entity).extra_attack : 0;
}

// False for a number that is out of range.
static inline bool signals_hold(const Signals *signals, int32_t number)
{
    return number >= 0 && number < SIGNAL_COUNT && (signals->bits[number / 64] >> (uint32_t)(number % 64) & 1U) != 0;
}

static inline void signals_set(Signals *signals, int32_t number, bool raised)
{
    const uint64_t bit = UINT64_C(1) << (uint32_t)(number % 64);
    signals->bits[number / 64] = raised ? signals->bits[number / 64] | bit : signals->bits[number / 64] & ~bit;
}
