// From the SETUP flags to a match that is ready for its next tick: the rules, the world and its computer players.
// Call it from the thread that acts as `worker`.
#pragma once

#include "io/library.h"
#include "jobs/jobs.h"
#include "sim/map/layout.h"
#include "sim/rules/rules.h"

typedef struct World World;
typedef struct Ai Ai;
typedef struct AiLogFile AiLogFile;

enum {
    NOT_GIVEN = -1,
    EVERY_SEAT = 0 // the entry of a by-seat option that holds for the seats without one of their own
};

#define NO_GAME_DIR "none" // as `game_dir`, it keeps the settings from giving one

// Numbers are NOT_GIVEN, and texts NULL, unless the user chose them. The texts are borrowed.
typedef struct LaunchOptions {
    // Where the match comes from; with none of them, a random map.
    const char *map;
    const char *scenario;
    const char *load;
    int32_t stress;

    const char *ai_log; // a file for what the scripts do (io/ai_log.h)
    const char *dat;
    const char *game_dir; // an installation of the original game, whose rules `dat` overrules
    const char *mods[MAX_MODS];
    uint32_t mod_count;

    int64_t seed;
    int32_t side;
    int32_t seat_count;
    int32_t population_limit;
    int32_t free_diplomacy;
    bool sandbox;
    Goals goals;                               // with `victory`
    int32_t age, stock, mode, victory, reveal; // values of the enumerations in sim/setup.h

    // By seat:
    const char *ai[MAX_PLAYERS];
    const char *civ[MAX_PLAYERS];
    int32_t difficulty[MAX_PLAYERS];
    int32_t team[MAX_PLAYERS];

    PlayerId human_seat; // it gets no computer player, and in a save loses the one that it had; 0 for none
} LaunchOptions;

LaunchOptions launch_defaults(void);

typedef struct Launch {
    Library library;
    Rules *rules;
    MatchSetup setup;
    bool seed_drawn;           // the user gave none, and should be told it
    char title[64];            // the name of the map, scene or save; printable
    char map_type[NAME_BYTES]; // what a map script declares itself to computer players as; may be empty
    MapLayout layout;          // from launch_map alone
    World *world;              // from launch_match alone, like the rest
    Ai *ai;
    char *scripts[MAX_PLAYERS]; // the name or path that each seat's script was opened by, or NULL
    AiLogFile *ai_log;
} Launch;

// On failure these leave nothing to close. `warnings` may be NULL.
bool launch_match(Launch *launch, const LaunchOptions *options, Worker *worker, Warnings *warnings, Error *error);

// Stops short of the world: gives the layout of a random map or a scene.
bool launch_map(Launch *launch, const LaunchOptions *options, Warnings *warnings, Error *error);

// Opens the mods and the installation that the options name, and warns of what two mods both change.
bool launch_library(Library *library, const LaunchOptions *options, Warnings *warnings, Error *error);

// Gives the library and the rules alone.
bool launch_rules(Launch *launch, const LaunchOptions *options, Warnings *warnings, Error *error);

// Reads each seat's script afresh, for a key in the window. Unlike the rest of this header it is called while the
// match runs, from the window's thread, on the Launch that the match was started from: there is no need to pause.
// Each seat changes over at its next thought. `count` gets the number of seats, which is 0 in a continued save.
// On failure every seat keeps its script, and the error is worth showing to the player.
bool launch_reload_scripts(const Launch *launch, uint32_t *count, Warnings *warnings, Error *error);

// Closes the AI log early, to learn whether all of it was written. The match must not be running.
bool launch_finish_log(Launch *launch, Error *error);

void launch_close(Launch *launch);
