// Random maps: reads a script in the classic .rms language (docs/maps.md) and makes the map that it describes.
// The result depends on the request alone. Any thread, on its own request.
#pragma once

#include "core/source.h"
#include "sim/map/layout.h"
#include "sim/rules/rules.h"

enum {
    MIN_RANDOM_MAP_SIDE = 32
};

typedef struct MapRequest {
    const Text *script;
    FileSource pack;     // the game's own files: the standard names and include files are under maps/include/
    FileSource includes; // the script's folder, for #include; with `read` NULL, maps/ in the pack
    const Rules *rules;
    const MatchSetup *setup;
    int32_t side; // in tiles; 0 for the default of the number of seats
    char
        *declared_type; // if not NULL, NAME_BYTES that get the name which ai_info_map_type gives, if the script has one
} MapRequest;

// Fills `layout`, which the caller frees, or leaves it empty and fills `error`. `warnings` may be NULL.
//
// Every placed type exists in the rules, for its owner's civilisation or for Gaia, and no two footprints overlap.
// A building is placed as its finished type.
bool mapgen_generate(const MapRequest *request, MapLayout *layout, Warnings *warnings, Error *error);

// Reads every branch of a script, whatever its conditions, for the warnings alone.
bool mapgen_check(const Text *text, FileSource pack, FileSource includes, Warnings *warnings, Error *error);

// The lobby's sizes, from the smallest.
typedef struct MapSize {
    const char *name;  // "tiny"
    const char *label; // what scripts test for: "TINY_MAP"
    int32_t side;
    uint32_t seats; // the most players that it is the default for
} MapSize;

enum {
    MAP_SIZE_COUNT = 6
};

extern const MapSize MAP_SIZES[MAP_SIZE_COUNT];

int32_t mapgen_default_side(uint32_t seat_count);

// Reads a size's name, or a number of tiles from MIN_RANDOM_MAP_SIDE to MAX_MAP_SIDE. `where` names the flag or file.
bool mapgen_parse_size(Word word, const char *where, int32_t *side, Error *error);
