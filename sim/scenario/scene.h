// Scenes: small text scenarios for tests, bug reports and tutorials. docs/scenes.md describes the format.
// Any thread, on its own scene.
#pragma once

#include "core/text.h"
#include "sim/state/world.h"

enum {
    MAX_SCENE_LABELS = 10000,
    MAX_SCENE_PLACEMENTS = 1000000,
    SCENE_STANDARD_STOCK = -1
};

typedef struct SceneSeat {
    int32_t stock[STOCK_COUNT]; // in whole units, or SCENE_STANDARD_STOCK
    char ai[256];               // a name or a path, as --ai takes them
    uint32_t ai_line;           // where the scene names it
} SceneSeat;

typedef struct Scene {
    MatchSetup setup;
    MapLayout layout;
    LIST(Label) labels;
    LIST(Cue) cues; // in the order of the text
    SceneSeat seats[MAX_PLAYERS];
} Scene;

// On failure there is nothing to free. `warnings` may be NULL.
bool scene_parse(Scene *scene, const Text *text, const Rules *rules, Warnings *warnings, Error *error);
void scene_free(Scene *scene);

// The scene's match before its first tick. Seating its computer players is left to the caller.
World *scene_create_world(const Scene *scene, const Rules *rules, Worker *worker);
