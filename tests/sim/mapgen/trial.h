// Random maps for tests, with slow and obvious ways to look at them.
#pragma once

#include "sim/mapgen/mapgen.h"

// A file that a script can include.
typedef struct TrialFile {
    const char *name;
    const char *text;
} TrialFile;

// Zeroed, it asks for two Britons on the built-in rules, on a side of 100 tiles, where scaling changes nothing.
typedef struct TrialOptions {
    const Rules *rules;
    MatchSetup setup;
    int32_t side;
    const TrialFile *files; // up to one with no name
} TrialOptions;

typedef struct Trial {
    const Rules *rules;
    MatchSetup setup;
    MapLayout layout;
    Warnings warnings;
    Error error;
    bool made;
} Trial;

// The built-in rules, loaded once for each test.
const Rules *trial_rules(void);

// The script is named map.rms. The first fails the test unless the map is made.
Trial trial_make(const char *script, TrialOptions options);
Trial trial_try(const char *script, TrialOptions options);
Trial trial_from_text(const Text *text, TrialOptions options);
void trial_end(Trial *trial);

int32_t trial_count_terrain(const Trial *trial, uint8_t terrain);
int32_t trial_count(const Trial *trial, UnitTypeId type, PlayerId owner);
bool trial_warned(const Trial *trial, const char *part);

// The larger of the distances in x and y from a tile to the nearest of that terrain.
int32_t trial_span_to_terrain(const Trial *trial, Tile tile, uint8_t terrain);
int32_t trial_span(Tile a, Tile b);

// Checks what every map promises: types and terrains that exist, footprints on whole tiles that do not overlap,
// gentle slopes, and something for each seat.
void trial_check_sound(const Trial *trial, const char *name);

// For each tile, whether a villager can walk to it from beside the seat's start. The caller frees it.
bool *trial_reach(const Trial *trial, PlayerId seat, bool through_gates);

// Whether a tile that was reached lies within so many of the point.
bool trial_reaches(const Trial *trial, const bool *reach, Point at, int32_t tiles);
