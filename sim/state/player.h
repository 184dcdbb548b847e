// What the state holds about each player.
#pragma once

#include "sim/rules/rules.h"
#include "sim/setup.h"

typedef struct Player {
    int64_t resources[MAX_RESOURCES]; // in thousandths; the first STOCK_COUNT are the stocks
    int64_t gathered[STOCK_COUNT];    // in thousandths
    PlayerMask allies;                // itself included
    PlayerMask enemies;
    bool computer; // the controller thinks for it
    bool defeated;
    bool resigned;
    bool winner;
    bool wins_alone;          // it has turned allied victory off
    bool reseeds;             // its farms and fish traps are laid again as they run out
    Tick age_tick[AGE_COUNT]; // when each age was reached; 0 for those that it started in or has not reached
    uint32_t kills, razings, losses, conversions;
    int64_t value_destroyed; // the summed prices, for the score
    int64_t value_researched;
    int64_t tribute_sent, tribute_received, trade_gold, relic_gold; // in thousandths
    int64_t tribute_from[MAX_PLAYERS][STOCK_COUNT];                 // in whole units
    Tick wonder_tick;   // when its Wonder will have won; 0 while it has none
    Tick treason_tick;  // it knows where the other kings are until this
    Tick attacked_tick; // when another player last hit something of its own; 0 for never
    Point attacked_at;
} Player;

typedef enum TechStatus {
    TECH_NOT_STARTED,
    TECH_QUEUED,
    TECH_DONE
} TechStatus;

// One row for each technology.
typedef struct Research {
    uint8_t status[MAX_PLAYERS];
} Research;

// The log from which each player's copy of the rules can be made again.
typedef struct AppliedEffect {
    PlayerId player;
    EffectId effect;
} AppliedEffect;

enum {
    SAMPLE_SECONDS = 25
};

// The players' fortunes, every SAMPLE_SECONDS from the start.
typedef struct Sample {
    uint32_t civilians[MAX_PLAYERS], soldiers[MAX_PLAYERS], score[MAX_PLAYERS];
} Sample;
