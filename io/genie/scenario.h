// The original's scenarios (.scn and .scx), read as they are stored. scenario_scene.h makes a match of one.
// Any thread, on its own scenario.
#pragma once

#include "core/bytes.h"
#include "core/error.h"
#include "core/words.h"
#include "sim/scenario/story.h"

enum {
    MAX_SCENARIO_BYTES = 32 << 20, // as stored, and once inflated
    SCENARIO_TILE_BYTES = 3,       // terrain, elevation, and one that is unused
    EFFECT_FIELDS = 23,
    MAX_SCENARIO_BANS = 30
};

// As stored, in the author's code page, and without its NUL.
typedef struct ScenarioText {
    Word inline_text;
    int32_t language_id; // of a string that takes its place, if above 0
} ScenarioText;

typedef enum ScenarioAi {
    SCENARIO_AI_OWN,
    SCENARIO_AI_STANDARD,
    SCENARIO_AI_NONE
} ScenarioAi;

typedef struct ScenarioBans {
    int32_t count;
    int32_t ids[MAX_SCENARIO_BANS];
} ScenarioBans;

typedef struct ScenarioSeat {
    ScenarioText name;
    bool active, human, allied_victory;
    int32_t civ, age, colour;
    uint8_t ai; // a ScenarioAi
    Word ai_name, script;
    Milli stock[4]; // food, wood, gold and stone
    int32_t population_limit;
    Milli view[2];
    uint8_t stances[MAX_PLAYERS];
    ScenarioBans techs, units, buildings;
} ScenarioSeat;

typedef struct ScenarioObject {
    Milli x, y, angle;
    int32_t id, inside;
    uint16_t unit;
    PlayerId owner;
} ScenarioObject;

// A condition or an effect. Fields that are not set are -1.
typedef struct ScenarioClause {
    int32_t type;
    int32_t fields[EFFECT_FIELDS];
    Word text, sound;
    ByteReader objects; // their ids, four bytes each
} ScenarioClause;

typedef LIST(ScenarioClause) ScenarioClauses;

typedef struct ScenarioTrigger {
    bool enabled, loops, is_objective;
    int32_t objective_order;
    ScenarioText description;
    Word name;
    uint32_t first_effect, effect_count, first_condition, condition_count;
} ScenarioTrigger;

typedef struct ScenarioFile {
    Word name, text;
} ScenarioFile;

typedef struct ScenarioVictory {
    int32_t mode, score, tenths_of_years;
    int32_t conquest, relics, percent_explored, all_needed; // for the custom mode
} ScenarioVictory;

typedef struct Scenario {
    ByteWriter inflated; // what the texts and the tiles point into
    char format[5];
    int32_t version; // of the data, in hundredths
    uint32_t player_count;
    ScenarioText messages[MESSAGE_COUNT];
    ScenarioSeat seats[MAX_PLAYERS];
    ScenarioVictory victory;
    bool full_tech_tree;
    int32_t side;
    const uint8_t *tiles;
    LIST(ScenarioObject) objects;
    LIST(ScenarioTrigger) triggers;
    ScenarioClauses effects, conditions; // each trigger's in the order of running
    LIST(ScenarioFile) files;
} Scenario;

// Whether the file begins like a scenario or a campaign of any game of the family.
bool scenario_has_version(const uint8_t *bytes, size_t size);

// On failure there is nothing to free.
bool scenario_decode(Scenario *scenario, const char *name, const uint8_t *bytes, size_t size, Error *error);
void scenario_free(Scenario *scenario);
