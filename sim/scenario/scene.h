// Scenes: a match before it starts, with its map, seats and triggers. Scene text (docs/scenes.md), the original's
// scenarios and the editor all make one. Any thread, on its own scene.
#pragma once

#include "core/bytes.h"
#include "core/text.h"
#include "sim/map/layout.h"
#include "sim/scenario/cues.h"
#include "sim/scenario/plot.h"

typedef struct Worker Worker;

enum {
    MAX_SCENE_LABELS = 10000,
    MAX_SCENE_PLACEMENTS = 1000000,
    MAX_SCENE_FILES = 256,
    MAX_SCENE_STOCK = 1000000000,
    SCENE_STANDARD_STOCK = -1,
    SCENE_NAME_BYTES = 256
};

typedef struct SceneSeat {
    int32_t stock[STOCK_COUNT];       // in whole units, or SCENE_STANDARD_STOCK
    char ai[SCENE_NAME_BYTES];        // a name or a path, as --ai takes them, or the name of one of the scene's files
    uint32_t ai_line;                 // where the scene names it
    PlayerMask regards[REGARD_COUNT]; // the seats that it regards so, whatever their teams
    bool wins_alone;
    bool knows_all; // it starts with every technology of its civilisation, up to its age
    bool has_view;  // its start in the layout was chosen, and is not merely where its first object stands
} SceneSeat;

// An AI script that travels with the scene, or a file that such a script loads.
typedef struct SceneFile {
    char name[SCENE_NAME_BYTES];
    TextPool text; // one text, with no NUL
} SceneFile;

typedef struct Scene {
    MatchSetup setup;
    MapLayout layout;
    LIST(Label) labels;
    LIST(Cue) cues; // in the order of the text
    SceneSeat seats[MAX_PLAYERS];
    LIST(Ban) bans;
    LIST(SceneFile) files;
    Story story;
    PlayerMask strays_join; // Gaia's people and buildings go over to the first of these seats to see them
} Scene;

// What an empty text gives, but with no map: the caller fills `layout`.
void scene_init(Scene *scene);
Scene scene_copy(const Scene *scene);
void scene_free(Scene *scene);

// On failure there is nothing to free. `warnings` may be NULL.
bool scene_parse(Scene *scene, const Text *text, const Rules *rules, Warnings *warnings, Error *error);

// Appends text that parses to the same match. A trigger whose name is empty or taken is given another, and an order for
// a label that nothing has is left out.
void scene_write(const Scene *scene, const Rules *rules, ByteWriter *out);

// The label's number, or 0.
uint16_t scene_find_label(const Scene *scene, Word name);

// Finds the label, or adds it. Errors name `file` and `line`.
bool scene_add_label(Scene *scene, Word name, uint16_t *number, const char *file, uint32_t line, Error *error);

// In any letter case, or NULL.
SceneFile *scene_find_file(const Scene *scene, Word name);

// For clause_fault.
ClauseLimits scene_limits(const Scene *scene, const Rules *rules);

// One part of a clause, as scene text has it after the '=' but without quotes or escapes: "villager", "3,3,9,9".
// Reading empty text unsets the part, and on failure the clause is unchanged. Writing appends, with no NUL.
bool scene_read_part(Scene *scene, const Rules *rules, Clause *clause, Part part, Word text, Error *error);
void scene_write_part(const Scene *scene, const Rules *rules, const Clause *clause, Part part, ByteWriter *out);

// The scene's match before its first tick; no clause may have a fault. Seating its computer players is left to the
// caller.
World *scene_create_world(const Scene *scene, const Rules *rules, Worker *worker);
