#include "sim/rules/fields.h"

#include <string.h>

enum {
    MAX_SIZE = 16 * MILLI_ONE, // tiles: half a body's width, or a blast's
    MAX_REACH = 64 * MILLI_ONE,
    MAX_SPEED = 32 * MILLI_ONE,
    MAX_RATE = INT16_MAX * MILLI_ONE,
    MAX_TIME_MS = INT16_MAX * 1000,
    MAX_MILLI = MAX_RULE_AMOUNT * MILLI_ONE,
    MAX_SHOTS = UINT8_MAX * MILLI_ONE
};

// clang-format off
#define INTEGER(Record, member, scalar, low, high) {FIELD(Record, member, scalar), RULE_INTEGER, low, high}
#define MILLI(Record, member, low, high) {FIELD(Record, member, I32), RULE_MILLI, low, high}
#define ID(Record, member, kind) {FIELD(Record, member, I16), RULE_##kind, NO_ID, 0}
#define TEXT(Record, member) {FIELD(Record, member, U8), RULE_TEXT, 0, UINT8_MAX}
#define TABLE(name, noun, Record, fields) {name, noun, fields, COUNT_OF(fields), sizeof(Record)}
// clang-format on
#define FLAG(Record, member) INTEGER(Record, member, U8, 0, 1)
#define BYTE(Record, member) INTEGER(Record, member, U8, 0, UINT8_MAX)
#define SHORT(Record, member) INTEGER(Record, member, I16, INT16_MIN, INT16_MAX)
#define COST(Record, i)                                                   \
    ID(Record, costs[i].resource, RESOURCE), FLAG(Record, costs[i].paid), \
        INTEGER(Record, costs[i].amount, I32, 0, MAX_RULE_AMOUNT)
#define STORAGE(i)                                                                \
    ID(UnitType, storage[i].resource, RESOURCE), BYTE(UnitType, storage[i].mode), \
        MILLI(UnitType, storage[i].amount, -MAX_MILLI, MAX_MILLI)
#define ANNEX(i) ID(UnitType, annexes[i].unit, UNIT), MILLI(UnitType, annexes[i].offset, -MAX_SIZE, MAX_SIZE)

static const RuleField UNIT_FIELDS[] = {
    INTEGER(UnitType, kind, U8, 0, UNIT_KIND_TREE),
    FLAG(UnitType, enabled),
    {FIELD(UnitType, unit_class, I16), RULE_CLASS, 0, 0},
    {FIELD(UnitType, shown_as, I16), RULE_UNIT, 0, 0},
    ID(UnitType, dead_unit, UNIT),
    INTEGER(UnitType, hp, I32, 0, MAX_RULE_AMOUNT),
    MILLI(UnitType, sight, 0, MAX_REACH),
    MILLI(UnitType, radius, 0, MAX_SIZE),
    MILLI(UnitType, clearance, 0, MAX_SIZE),
    {FIELD(UnitType, restriction, U8), RULE_RESTRICTION, 0, 0},
    BYTE(UnitType, hill_mode),
    FLAG(UnitType, obstructs),
    ID(UnitType, side_terrain, TERRAIN),
    ID(UnitType, centre_terrain, TERRAIN),
    BYTE(UnitType, blast_defence),
    INTEGER(UnitType, combat_level, U8, 0, COMBAT_MONK),
    BYTE(UnitType, interface_kind),
    BYTE(UnitType, garrison_capacity),
    INTEGER(UnitType, carry_capacity, I32, 0, INT16_MAX),
    MILLI(UnitType, resource_decay, 0, MAX_MILLI),
    STORAGE(0),
    STORAGE(1),
    STORAGE(2),
    MILLI(UnitType, speed, 0, MAX_SPEED),
    MILLI(UnitType, turn_time, 0, MAX_TIME_MS),
    MILLI(UnitType, search_radius, 0, MAX_REACH),
    MILLI(UnitType, work_rate, 0, MAX_RATE),
    ID(UnitType, drop_sites, UNIT),
    BYTE(UnitType, task_group),
    INTEGER(UnitType, task_count, U16, 0, UINT16_MAX),
    INTEGER(UnitType, first_task, U32, 0, INT32_MAX),
    SHORT(UnitType, base_armour),
    INTEGER(UnitType, attack_count, U8, 0, MAX_CLASS_AMOUNTS),
    INTEGER(UnitType, armour_count, U8, 0, MAX_CLASS_AMOUNTS),
    SHORT(UnitType, attacks),
    SHORT(UnitType, armours),
    MILLI(UnitType, min_range, 0, MAX_REACH),
    MILLI(UnitType, max_range, 0, MAX_REACH),
    MILLI(UnitType, blast_radius, 0, MAX_SIZE),
    BYTE(UnitType, blast_level),
    INTEGER(UnitType, accuracy, I16, 0, 100),
    MILLI(UnitType, dispersion, 0, MAX_SIZE),
    MILLI(UnitType, reload, 0, MAX_TIME_MS),
    MILLI(UnitType, attack_delay, 0, MAX_TIME_MS),
    ID(UnitType, projectile_unit, UNIT),
    ID(UnitType, second_projectile, UNIT),
    MILLI(UnitType, projectiles, 0, MAX_SHOTS),
    BYTE(UnitType, max_projectiles),
    FLAG(UnitType, smart),
    FLAG(UnitType, pierces),
    MILLI(UnitType, arc, -MAX_SIZE, MAX_SIZE),
    COST(UnitType, 0),
    COST(UnitType, 1),
    COST(UnitType, 2),
    MILLI(UnitType, train_time, 0, MAX_TIME_MS),
    ID(UnitType, train_at, UNIT),
    BYTE(UnitType, button),
    BYTE(UnitType, creatable_kind),
    ID(UnitType, grants_tech, TECH),
    ID(UnitType, stack_unit, UNIT),
    ID(UnitType, head_unit, UNIT),
    ID(UnitType, transform_unit, UNIT),
    ANNEX(0),
    ANNEX(1),
    ID(UnitType, foundation_terrain, TERRAIN),
    BYTE(UnitType, garrison_mask),
    MILLI(UnitType, garrison_heal_rate, 0, MAX_RATE),
    FLAG(UnitType, regenerates),
};

static const RuleField NAME_FIELDS[] = {TEXT(Names, script), TEXT(Names, shown)};

static const RuleField TASK_FIELDS[] = {
    SHORT(Task, action),
    ID(Task, target_class, CLASS),
    ID(Task, target_unit, UNIT),
    ID(Task, resource_in, RESOURCE),
    ID(Task, resource_multiplier, RESOURCE),
    ID(Task, resource_out, RESOURCE),
    BYTE(Task, target_owner),
    MILLI(Task, work_value1, 0, MAX_RATE),
    MILLI(Task, work_value2, 0, MAX_RATE),
    MILLI(Task, work_range, 0, MAX_REACH),
};

static const RuleField TECH_FIELDS[] = {
    FLAG(Tech, exists),
    FLAG(Tech, enabled),
    ID(Tech, requirements, TECH),
    INTEGER(Tech, required_count, I16, 0, INT16_MAX),
    ID(Tech, civ, CIV),
    ID(Tech, location, UNIT),
    COST(Tech, 0),
    COST(Tech, 1),
    COST(Tech, 2),
    MILLI(Tech, time, 0, MAX_TIME_MS),
    ID(Tech, effect, EFFECT),
    BYTE(Tech, button),
};

static const RuleField EFFECT_FIELDS[] = {
    INTEGER(Effect, first_command, U32, 0, INT32_MAX),
    INTEGER(Effect, command_count, U32, 0, UINT16_MAX),
};

static const RuleField EFFECT_COMMAND_FIELDS[] = {
    SHORT(EffectCommand, type),
    SHORT(EffectCommand, a),
    SHORT(EffectCommand, b),
    SHORT(EffectCommand, c),
    MILLI(EffectCommand, d, -INT32_MAX, INT32_MAX),
};

static const RuleField CIV_FIELDS[] = {
    TEXT(Civ, names.script),           TEXT(Civ, names.shown),
    ID(Civ, tech_tree_effect, EFFECT), ID(Civ, team_bonus_effect, EFFECT),
    BYTE(Civ, architecture),           MILLI(Civ, resources, -MAX_MILLI, MAX_MILLI),
};

static const RuleField RESTRICTION_FIELDS[] = {FLAG(Restriction, walkable), FLAG(Restriction, buildable)};

static const RuleField TERRAIN_FIELDS[] = {
    TEXT(Terrain, names.script),
    TEXT(Terrain, names.shown),
    ID(Terrain, scatter_units, UNIT),
    INTEGER(Terrain, scatter_density, I16, 0, MILLI_ONE),
};

const RuleTable UNIT_TABLE = TABLE("rules_units", "unit", UnitType, UNIT_FIELDS);
const RuleTable UNIT_NAME_TABLE = TABLE("rules_unit_names", "unit", Names, NAME_FIELDS);
const RuleTable TASK_TABLE = TABLE("rules_tasks", "task", Task, TASK_FIELDS);
const RuleTable TECH_TABLE = TABLE("rules_techs", "technology", Tech, TECH_FIELDS);
const RuleTable TECH_NAME_TABLE = TABLE("rules_tech_names", "technology", Names, NAME_FIELDS);
const RuleTable EFFECT_TABLE = TABLE("rules_effects", "effect", Effect, EFFECT_FIELDS);
const RuleTable EFFECT_COMMAND_TABLE = TABLE("rules_commands", "effect command", EffectCommand, EFFECT_COMMAND_FIELDS);
const RuleTable CIV_TABLE = TABLE("rules_civs", "civilisation", Civ, CIV_FIELDS);
const RuleTable RESTRICTION_TABLE = TABLE("rules_restrictions", "restriction", Restriction, RESTRICTION_FIELDS);
const RuleTable TERRAIN_TABLE = TABLE("rules_terrains", "terrain", Terrain, TERRAIN_FIELDS);

const RuleField *rule_field_at(const RuleTable *table, size_t offset)
{
    const RuleField *field = table->fields;
    while (offset < field->field.offset || offset >= field->field.offset + field->field.size) {
        field++;
        CHECK(field < table->fields + table->field_count);
    }
    return field;
}

void rule_field_put(const RuleField *field, void *at, int64_t value)
{
    memcpy(at, &value, scalar_size(field->field.scalar));
}

static uint32_t id_count(RuleKind kind, const Rules *rules)
{
    switch (kind) {
    case RULE_UNIT:
        return rules->unit_count;
    case RULE_TECH:
        return rules->tech_count;
    case RULE_EFFECT:
        return rules->effect_count;
    case RULE_CIV:
        return rules->civ_count;
    case RULE_TERRAIN:
        return rules->terrain_count;
    case RULE_RESTRICTION:
        return rules->restriction_count;
    case RULE_RESOURCE:
        return MAX_RESOURCES;
    default:
        return CLASS_LIMIT;
    }
}

int32_t rule_field_limit(const RuleField *field, const Rules *rules, int64_t value)
{
    if (field->kind < RULE_UNIT) {
        return clamp_i32(saturate_i32(value), field->low, field->high);
    }
    return value >= 0 && value < id_count(field->kind, rules) ? (int32_t)value : field->low;
}

bool rule_records_equal(const RuleTable *table, const void *a, const void *b)
{
    for (uint32_t i = 0; i < table->field_count; i++) {
        const Field *field = &table->fields[i].field;
        if (memcmp((const char *)a + field->offset, (const char *)b + field->offset, field->size) != 0) {
            return false;
        }
    }
    return true;
}
