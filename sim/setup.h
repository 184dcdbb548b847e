// What the lobby settles before a match. With the rules, the map and the commands, it fixes the whole match.
// The values of these enumerations are stored in saves.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Seats count from 1.
typedef uint8_t PlayerId;

// One bit for each PlayerId.
typedef uint16_t PlayerMask;

enum {
    GAIA = 0,
    MAX_SEATS = 8,
    MAX_PLAYERS = MAX_SEATS + 1,
    MAX_POPULATION = 12500,
    MIN_MAP_SIDE = 8,
    MAX_MAP_SIDE = 1024
};

static inline PlayerMask player_bit(PlayerId player)
{
    return (PlayerMask)(1U << player);
}

// In the order of the AI language.
typedef enum Difficulty {
    DIFFICULTY_HARDEST,
    DIFFICULTY_HARD,
    DIFFICULTY_MODERATE,
    DIFFICULTY_EASY,
    DIFFICULTY_EASIEST
} Difficulty;

typedef enum StartingStock {
    STOCK_STANDARD,
    STOCK_LOW,
    STOCK_MEDIUM,
    STOCK_HIGH
} StartingStock;

typedef enum GameMode {
    MODE_RANDOM_MAP,
    MODE_DEATH_MATCH,
    MODE_REGICIDE
} GameMode;

// The ways in which a match can be won, as bits.
typedef enum Victory {
    VICTORY_NONE,
    VICTORY_CONQUEST = 1 << 0,
    VICTORY_WONDER = 1 << 1,      // keep a Wonder standing through the countdown
    VICTORY_ALL_RELICS = 1 << 2,  // keep every relic through the countdown
    VICTORY_SCORE = 1 << 3,       // this and those below have a figure in the Goals
    VICTORY_TIME = 1 << 4,        // the highest score when the time is up
    VICTORY_SOME_RELICS = 1 << 5, // hold so many at once
    VICTORY_EXPLORING = 1 << 6,
    VICTORY_TRIGGER = 1 << 7, // never chosen: a scenario's trigger can end any match
    VICTORY_STANDARD = VICTORY_CONQUEST | VICTORY_WONDER | VICTORY_ALL_RELICS
} Victory;

typedef struct Goals {
    uint32_t score, seconds, relics, percent_explored;
    bool all_needed; // rather than any one of the ways
} Goals;

typedef enum Reveal {
    REVEAL_NORMAL,
    REVEAL_EXPLORED,
    REVEAL_ALL
} Reveal;

typedef struct MatchSetup {
    uint64_t seed;
    uint32_t population_limit;
    uint8_t seat_count;
    uint8_t stock;       // a StartingStock
    uint8_t mode;        // a GameMode
    uint8_t victory;     // Victory bits
    uint8_t reveal;      // a Reveal
    bool free_diplomacy; // players may change their stances towards each other
    bool sandbox;        // anyone may conjure units
    Goals goals;
    // By PlayerId:
    uint8_t civ[MAX_PLAYERS];
    uint8_t team[MAX_PLAYERS];       // 0 for none
    uint8_t age[MAX_PLAYERS];        // to start in, 0 to 3
    uint8_t difficulty[MAX_PLAYERS]; // a Difficulty
} MatchSetup;
