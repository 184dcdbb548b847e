#include "sim/rules/loading.h"

#include "core/text.h"
#include "sim/rules/fields.h"

#include <inttypes.h>

typedef struct Repair {
    Rules *rules;
    const char *file;
    Warnings *warnings;
} Repair;

UnitType unit_type_blank(UnitTypeId id)
{
    return (UnitType){
        .unit_class = CLASS_OTHER,
        .shown_as = id,
        .dead_unit = NO_ID,
        .side_terrain = {NO_ID, NO_ID},
        .centre_terrain = {NO_ID, NO_ID},
        .storage = {{.resource = NO_ID}, {.resource = NO_ID}, {.resource = NO_ID}},
        .drop_sites = {NO_ID, NO_ID},
        .base_armour = IMPENETRABLE_ARMOUR,
        .projectile_unit = NO_ID,
        .second_projectile = NO_ID,
        .costs = {{.resource = NO_ID}, {.resource = NO_ID}, {.resource = NO_ID}},
        .train_at = NO_ID,
        .grants_tech = NO_ID,
        .stack_unit = NO_ID,
        .head_unit = NO_ID,
        .transform_unit = NO_ID,
        .annexes = {{.unit = NO_ID}, {.unit = NO_ID}},
        .foundation_terrain = NO_ID,
    };
}

Tech tech_blank(void)
{
    return (Tech){
        .requirements = {NO_ID, NO_ID, NO_ID, NO_ID, NO_ID, NO_ID},
        .civ = NO_ID,
        .location = NO_ID,
        .costs = {{.resource = NO_ID}, {.resource = NO_ID}, {.resource = NO_ID}},
        .effect = NO_ID,
    };
}

Task task_blank(void)
{
    return (Task){.target_class = NO_ID,
                  .target_unit = NO_ID,
                  .resource_in = NO_ID,
                  .resource_multiplier = NO_ID,
                  .resource_out = NO_ID};
}

Terrain terrain_blank(void)
{
    return (Terrain){.scatter_units = {NO_ID, NO_ID, NO_ID, NO_ID}};
}

uint32_t rules_table_owner(const Rules *rules, uint32_t civ)
{
    uint32_t owner = 0;
    while (rules->civs[owner].units != rules->civs[civ].units) {
        owner++;
    }
    return owner;
}

void rules_share_table(Rules *rules, uint32_t civ)
{
    UnitType *own = rules->civs[civ].units;
    for (uint32_t other = 0; other < civ; other++) {
        UnitType *theirs = rules->civs[other].units;
        uint32_t equal = 0;
        while (equal < rules->unit_count && rule_records_equal(&UNIT_TABLE, &own[equal], &theirs[equal])) {
            equal++;
        }
        if (equal == rules->unit_count) {
            memory_free(own);
            rules->civs[civ].units = theirs;
            return;
        }
    }
}

bool rules_check_sizes(const Rules *rules, const char *file, Error *error)
{
    const struct {
        const char *noun;
        uint32_t count, least, most;
    } sizes[] = {
        {"unit ids", rules->unit_count, 1, MAX_UNIT_TYPES},
        {"technologies", rules->tech_count, 0, MAX_TECHS},
        {"effects", rules->effect_count, 0, MAX_EFFECTS},
        {"civilisations, with Gaia,", rules->civ_count, 2, MAX_CIVS},
        {"terrain restrictions", rules->restriction_count, 1, MAX_RESTRICTIONS},
        {"terrains", rules->terrain_count, 1, MAX_TERRAINS},
        {"tasks", rules->task_count, 0, MAX_LISTED_RULES},
        {"effect commands", rules->effect_command_count, 0, MAX_LISTED_RULES},
    };
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        if (sizes[i].count < sizes[i].least || sizes[i].count > sizes[i].most) {
            return error_at(error, file, 0, "the rules have %u %s and need from %u to %u", sizes[i].count,
                            sizes[i].noun, sizes[i].least, sizes[i].most);
        }
    }
    return true;
}

static void repair_field(const Repair *repair, const RuleTable *table, const RuleField *field, char *at, uint32_t row)
{
    if (field->kind == RULE_TEXT) {
        at[field->field.size - 1] = '\0';
        text_make_printable(at);
        return;
    }
    for (const char *end = at + field->field.size; at < end; at += scalar_size(field->field.scalar)) {
        int64_t value = scalar_get(field->field.scalar, at);
        int32_t allowed = rule_field_limit(field, repair->rules, value);
        if (allowed != value) {
            rule_field_put(field, at, allowed);
            warn_at(repair->warnings, repair->file, 0, "%s %u: %s is out of range at %" PRId64 "%s", table->noun, row,
                    field->field.name, value, field->kind == RULE_MILLI ? " thousandths" : "");
        }
    }
}

static void repair_table(const Repair *repair, const RuleTable *table, void *records, uint32_t count)
{
    for (uint32_t row = 0; row < count; row++) {
        char *record = (char *)records + row * table->record_size;
        for (uint32_t i = 0; i < table->field_count; i++) {
            repair_field(repair, table, &table->fields[i], record + table->fields[i].field.offset, row);
        }
    }
}

static void repair_units(const Repair *repair, UnitType *units)
{
    repair_table(repair, &UNIT_TABLE, units, repair->rules->unit_count);
    for (uint32_t id = 0; id < repair->rules->unit_count; id++) {
        if (units[id].first_task + units[id].task_count > repair->rules->task_count) {
            units[id].first_task = units[id].task_count = 0;
            warn_at(repair->warnings, repair->file, 0, "unit %u: its tasks lie outside their table", id);
        }
    }
}

static void repair_effects(const Repair *repair)
{
    Rules *rules = repair->rules;
    repair_table(repair, &EFFECT_TABLE, rules->effects, rules->effect_count);
    repair_table(repair, &EFFECT_COMMAND_TABLE, rules->effect_commands, rules->effect_command_count);
    for (uint32_t id = 0; id < rules->effect_count; id++) {
        if (rules->effects[id].first_command + rules->effects[id].command_count > rules->effect_command_count) {
            rules->effects[id] = (Effect){0};
            warn_at(repair->warnings, repair->file, 0, "effect %u: its commands lie outside their table", id);
        }
    }
}

void rules_repair(Rules *rules, const char *file, Warnings *warnings)
{
    const Repair repair = {rules, file, warnings};
    for (uint32_t civ = 0; civ < rules->civ_count; civ++) {
        if (rules_table_owner(rules, civ) == civ) {
            repair_units(&repair, rules->civs[civ].units);
        }
    }
    repair_effects(&repair);
    repair_table(&repair, &UNIT_NAME_TABLE, rules->unit_names, rules->unit_count);
    repair_table(&repair, &TASK_TABLE, rules->tasks, rules->task_count);
    repair_table(&repair, &TECH_TABLE, rules->techs, rules->tech_count);
    repair_table(&repair, &TECH_NAME_TABLE, rules->tech_names, rules->tech_count);
    repair_table(&repair, &CIV_TABLE, rules->civs, rules->civ_count);
    repair_table(&repair, &RESTRICTION_TABLE, rules->restrictions, rules->restriction_count);
    repair_table(&repair, &TERRAIN_TABLE, rules->terrains, rules->terrain_count);
}
