// The rules of a game: flat tables shaped like the original's data file, with its ids. The built-in pack and a real
// data file both fill them. They never change once loaded, so any thread may read them.
#pragma once

#include "core/archive.h"
#include "core/measures.h"
#include "sim/rules/ids.h"

enum {
    MAX_CLASS_AMOUNTS = 16,
    MAX_COSTS = 3,
    MAX_STORAGES = 3,
    MAX_DROP_SITES = 2,
    MAX_ANNEXES = 2,
    MAX_TECH_REQUIREMENTS = 6,
    MAX_TERRAINS = 128,
    MAX_TERRAIN_SCATTERS = 4,
    MAX_RESOURCES = 256,
    MAX_UNIT_TYPES = 8192,
    MAX_TECHS = 8192,
    MAX_EFFECTS = 16384,
    MAX_CIVS = 64,
    MAX_RESTRICTIONS = 256,
    MAX_LISTED_RULES = 1 << 20, // tasks, or effect commands
    NAME_BYTES = 40
};

typedef struct Cost {
    int16_t resource; // or NO_ID
    bool paid;        // false: it only has to be there, like population room
    int32_t amount;   // whole units
} Cost;

typedef struct Storage {
    int16_t resource; // or NO_ID
    uint8_t mode;     // a StorageMode
    Milli amount;
} Storage;

typedef struct ClassAmount {
    int16_t armour_class;
    int16_t amount;
} ClassAmount;

// A further part of a gate, such as the post at each end of its arch.
typedef struct Annex {
    UnitTypeId unit;    // or NO_ID
    Distance offset[2]; // from the centre, in x and y
} Annex;

// Something that a unit can be ordered to do, and to what.
typedef struct Task {
    int16_t action;       // a TaskAction
    int16_t target_class; // or NO_ID
    UnitTypeId target_unit;
    int16_t resource_in;         // taken from the target
    int16_t resource_multiplier; // the player's resource that scales the yield, or NO_ID
    int16_t resource_out;        // credited on delivery; NO_ID means resource_in
    uint8_t target_owner;        // a TargetOwner
    Milli work_value1;           // gathering: a factor on the work rate; converting: the least seconds
    Milli work_value2;           // converting: the most seconds
    Distance work_range;
} Task;

typedef struct UnitType {
    uint8_t kind; // a UnitKind; UNIT_KIND_ABSENT for an empty slot
    bool enabled;
    int16_t unit_class;   // a UnitClass
    UnitTypeId shown_as;  // whose name and art it has: its own id until an upgrade puts another's figures here
    UnitTypeId dead_unit; // the stump, carcass or rubble that it leaves
    int32_t hp;
    Distance sight;
    Distance radius[2];    // half its box, in x and y
    Distance clearance[2]; // half the ground that placing it needs
    uint8_t restriction;   // into Rules.restrictions
    uint8_t hill_mode;
    bool obstructs; // whether others have to go round it
    int16_t side_terrain[2];
    int16_t centre_terrain[2];
    uint8_t blast_defence;
    uint8_t combat_level; // a CombatLevel
    uint8_t interface_kind;
    uint8_t garrison_capacity;
    int32_t carry_capacity;
    Milli resource_decay; // a second
    Storage storage[MAX_STORAGES];

    Milli speed; // tiles a second
    Duration turn_time;
    Distance search_radius;
    Milli work_rate;
    UnitTypeId drop_sites[MAX_DROP_SITES];
    uint8_t task_group; // types of one non-zero group turn into each other to suit an order
    uint16_t task_count;
    uint32_t first_task; // into Rules.tasks

    int16_t base_armour;
    uint8_t attack_count;
    uint8_t armour_count;
    ClassAmount attacks[MAX_CLASS_AMOUNTS];
    ClassAmount armours[MAX_CLASS_AMOUNTS];
    Distance min_range;
    Distance max_range;
    Distance blast_radius;
    uint8_t blast_level;
    int16_t accuracy; // percent
    Milli dispersion;
    Duration reload;
    Duration attack_delay; // from the start of the swing to the blow or launch
    UnitTypeId projectile_unit;
    UnitTypeId second_projectile;
    Milli projectiles; // shots in one attack
    uint8_t max_projectiles;

    bool smart;   // a projectile that leads its target
    bool pierces; // a projectile that passes through
    Milli arc;

    Cost costs[MAX_COSTS];
    Duration train_time; // for a building, with one builder
    UnitTypeId train_at;
    uint8_t button; // its place in the grid of 5 by 3, from 1
    uint8_t creatable_kind;

    TechId grants_tech;
    UnitTypeId stack_unit; // what this becomes when finished
    UnitTypeId head_unit;  // what is placed to get this
    UnitTypeId transform_unit;
    Annex annexes[MAX_ANNEXES];
    int16_t foundation_terrain;
    uint8_t garrison_mask;
    Milli garrison_heal_rate;
    bool regenerates;
} UnitType;

typedef struct EffectCommand {
    int16_t type; // an EffectType
    int16_t a, b, c;
    Milli d;
} EffectCommand;

typedef struct Effect {
    uint32_t first_command; // into Rules.effect_commands
    uint32_t command_count;
} Effect;

typedef struct Tech {
    bool exists;
    bool enabled; // false once an effect has disabled it for the player
    TechId requirements[MAX_TECH_REQUIREMENTS];
    int16_t required_count;
    int16_t civ;         // NO_ID for all
    UnitTypeId location; // NO_ID when it completes by itself
    Cost costs[MAX_COSTS];
    Duration time;
    EffectId effect;
    uint8_t button;
} Tech;

typedef struct Names {
    char script[NAME_BYTES]; // as scripts and scenes say it: "man-at-arms"; may be empty
    char shown[NAME_BYTES];  // as players read it: "Man-at-Arms"
} Names;

typedef struct Civ {
    Names names;
    EffectId tech_tree_effect;
    EffectId team_bonus_effect;
    uint8_t architecture;
    Milli resources[MAX_RESOURCES];
    // Rules.unit_count of them. Trees, mines and wild animals may exist in civilisation 0 alone. Civilisations whose
    // tables are equal may share one.
    UnitType *units;
} Civ;

// The terrains on which something may stand.
typedef struct Restriction {
    bool walkable[MAX_TERRAINS];
    bool buildable[MAX_TERRAINS];
} Restriction;

typedef struct Terrain {
    Names names;
    UnitTypeId scatter_units[MAX_TERRAIN_SCATTERS]; // what painting it plants, such as a forest's trees
    int16_t scatter_density[MAX_TERRAIN_SCATTERS];  // chance a tile, in thousandths
} Terrain;

enum {
    MAX_MODS = 16,
    MOD_NAME_BYTES = 128,
    MOD_VERSION_BYTES = 24
};

typedef struct ModTag {
    char name[MOD_NAME_BYTES];       // its folder's
    char version[MOD_VERSION_BYTES]; // may be empty
} ModTag;

// The mods that a match began with, in their order. They are told to people, and nothing in a match depends on them.
typedef struct ModTags {
    ModTag items[MAX_MODS];
    uint32_t count;
} ModTags;

// Every id in these tables is NO_ID or within its table.
typedef struct Rules {
    uint32_t unit_count, tech_count, effect_count, effect_command_count, task_count;
    uint32_t civ_count, restriction_count, terrain_count;
    Civ *civs; // Gaia first
    Names *unit_names;
    Tech *techs;
    Names *tech_names;
    Effect *effects;
    EffectCommand *effect_commands;
    Task *tasks;
    Restriction *restrictions;
    Terrain *terrains;
    ModTags mods;
} Rules;

void rules_destroy(Rules *rules);

// True for a technology that completes by itself once it is open: it has no building, or neither cost nor time (which
// is how a civilisation gets one free). Ask it of the player's copy.
bool tech_is_automatic(const Tech *tech);

// Whether any civilisation, Gaia included, has something in that slot. Takes any number.
bool rules_has_unit(const Rules *rules, int64_t id);

// By script name, shown name, another spelling that scripts use, or decimal id; NO_ID if there is none. Letter case
// does not matter, and a space or an underscore stands for a hyphen.
UnitTypeId rules_find_unit(const Rules *rules, Word name);
TechId rules_find_tech(const Rules *rules, Word name);
int16_t rules_find_civ(const Rules *rules, Word name);
int16_t rules_find_terrain(const Rules *rules, Word name);

// The rules as named columns, for saves. Restoring checks every id, and gives NULL on failure.
void rules_store(const Rules *rules, ByteWriter *out);
Rules *rules_restore(const Archive *archive, Error *error);

// Apart from the rest, so that peers with equal rules agree whatever their mods are called. rules_restore reads both.
void rules_store_mods(const Rules *rules, ByteWriter *out);
