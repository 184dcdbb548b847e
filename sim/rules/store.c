// The rules as columns of an archive. Civilisations differ in few units, so each distinct unit is stored once, and
// a table of slots says which row every civilisation has under every id.
#include "sim/rules/fields.h"
#include "sim/rules/loading.h"

#include "core/text.h"
#include <string.h>

typedef struct Slot {
    uint32_t row;
} Slot;

static const char SLOT_TABLE[] = "rules_slots";
static const Field SLOT_FIELD = FIELD(Slot, row, U32);

static const char MOD_TABLE[] = "mods";
static const Field MOD_FIELDS[] = {FIELD(ModTag, name, U8), FIELD(ModTag, version, U8)};

static void put_table(ByteWriter *out, const RuleTable *table, const void *records, uint32_t count)
{
    for (uint32_t i = 0; i < table->field_count; i++) {
        archive_put(out, table->name, &table->fields[i].field, records, table->record_size, count);
    }
}

// The first civilisation whose unit under this id equals that of `civ`.
static uint32_t first_with_unit(const Rules *rules, uint32_t civ, uint32_t id)
{
    const UnitType *unit = &rules->civs[civ].units[id];
    uint32_t first = 0;
    while (unit != &rules->civs[first].units[id] &&
           !rule_records_equal(&UNIT_TABLE, unit, &rules->civs[first].units[id])) {
        first++;
    }
    return first;
}

static void put_units(ByteWriter *out, const Rules *rules)
{
    uint32_t slot_count = rules->civ_count * rules->unit_count;
    Slot *slots = memory_alloc(slot_count, sizeof *slots);
    LIST(UnitType) rows = {0};
    for (uint32_t civ = 0; civ < rules->civ_count; civ++) {
        uint32_t owner = rules_table_owner(rules, civ);
        for (uint32_t id = 0; id < rules->unit_count; id++) {
            uint32_t first = owner < civ ? owner : first_with_unit(rules, civ, id);
            slots[civ * rules->unit_count + id] =
                first < civ ? slots[first * rules->unit_count + id] : (Slot){rows.count};
            if (first == civ) {
                LIST_PUSH(&rows, rules->civs[civ].units[id]);
            }
        }
    }
    put_table(out, &UNIT_TABLE, rows.items, rows.count);
    archive_put(out, SLOT_TABLE, &SLOT_FIELD, slots, sizeof *slots, slot_count);
    LIST_FREE(&rows);
    memory_free(slots);
}

void rules_store(const Rules *rules, ByteWriter *out)
{
    put_table(out, &CIV_TABLE, rules->civs, rules->civ_count);
    put_units(out, rules);
    put_table(out, &UNIT_NAME_TABLE, rules->unit_names, rules->unit_count);
    put_table(out, &TASK_TABLE, rules->tasks, rules->task_count);
    put_table(out, &TECH_TABLE, rules->techs, rules->tech_count);
    put_table(out, &TECH_NAME_TABLE, rules->tech_names, rules->tech_count);
    put_table(out, &EFFECT_TABLE, rules->effects, rules->effect_count);
    put_table(out, &EFFECT_COMMAND_TABLE, rules->effect_commands, rules->effect_command_count);
    put_table(out, &RESTRICTION_TABLE, rules->restrictions, rules->restriction_count);
    put_table(out, &TERRAIN_TABLE, rules->terrains, rules->terrain_count);
}

void rules_store_mods(const Rules *rules, ByteWriter *out)
{
    for (size_t i = 0; i < COUNT_OF(MOD_FIELDS) && rules->mods.count > 0; i++) {
        archive_put(out, MOD_TABLE, &MOD_FIELDS[i], rules->mods.items, sizeof(ModTag), rules->mods.count);
    }
}

static void get_mods(const Archive *archive, ModTags *mods)
{
    mods->count = min_u32(archive_rows(archive, MOD_TABLE), MAX_MODS);
    for (size_t i = 0; i < COUNT_OF(MOD_FIELDS); i++) {
        archive_get(archive, MOD_TABLE, &MOD_FIELDS[i], mods->items, sizeof(ModTag), mods->count);
    }
    for (ModTag *mod = mods->items; mod < mods->items + mods->count; mod++) {
        mod->name[MOD_NAME_BYTES - 1] = mod->version[MOD_VERSION_BYTES - 1] = '\0';
        text_make_printable(mod->name);
        text_make_printable(mod->version);
    }
}

// A column that the archive lacks is left at zero, or at NO_ID if it holds ids.
static void *get_table(const Archive *archive, const RuleTable *table, uint32_t count)
{
    char *records = memory_alloc(count, table->record_size);
    for (uint32_t i = 0; i < table->field_count; i++) {
        const RuleField *field = &table->fields[i];
        for (size_t row = 0; row < count && field->kind >= RULE_UNIT; row++) {
            for (size_t at = 0; at < field->field.size; at += scalar_size(field->field.scalar)) {
                rule_field_put(field, records + row * table->record_size + field->field.offset + at, field->low);
            }
        }
        archive_get(archive, table->name, &field->field, records, table->record_size, count);
    }
    return records;
}

static bool get_units(const Archive *archive, Rules *rules, Error *error)
{
    uint32_t slot_count = rules->civ_count * rules->unit_count;
    uint32_t row_count = archive_rows(archive, UNIT_TABLE.name);
    if (archive_rows(archive, SLOT_TABLE) != slot_count || row_count > slot_count) {
        return error_at(error, archive->name, 0, "its rules are damaged: the unit tables have the wrong length");
    }
    Slot *slots = memory_alloc(slot_count, sizeof *slots);
    archive_get(archive, SLOT_TABLE, &SLOT_FIELD, slots, sizeof *slots, slot_count);
    bool valid = true;
    for (uint32_t i = 0; i < slot_count; i++) {
        valid &= slots[i].row < row_count;
    }
    UnitType *rows = get_table(archive, &UNIT_TABLE, row_count);
    for (uint32_t civ = 0; valid && civ < rules->civ_count; civ++) {
        rules->civs[civ].units = memory_alloc(rules->unit_count, sizeof(UnitType));
        for (uint32_t id = 0; id < rules->unit_count; id++) {
            memcpy(&rules->civs[civ].units[id], &rows[slots[civ * rules->unit_count + id].row], sizeof(UnitType));
        }
        rules_share_table(rules, civ);
    }
    memory_free(rows);
    memory_free(slots);
    return valid ||
           error_at(error, archive->name, 0, "its rules are damaged: a civilisation has a unit that is not there");
}

static bool get_tables(const Archive *archive, Rules *rules, Error *error)
{
    rules->civs = get_table(archive, &CIV_TABLE, rules->civ_count);
    rules->unit_names = get_table(archive, &UNIT_NAME_TABLE, rules->unit_count);
    rules->tasks = get_table(archive, &TASK_TABLE, rules->task_count);
    rules->techs = get_table(archive, &TECH_TABLE, rules->tech_count);
    rules->tech_names = get_table(archive, &TECH_NAME_TABLE, rules->tech_count);
    rules->effects = get_table(archive, &EFFECT_TABLE, rules->effect_count);
    rules->effect_commands = get_table(archive, &EFFECT_COMMAND_TABLE, rules->effect_command_count);
    rules->restrictions = get_table(archive, &RESTRICTION_TABLE, rules->restriction_count);
    rules->terrains = get_table(archive, &TERRAIN_TABLE, rules->terrain_count);
    get_mods(archive, &rules->mods);
    return get_units(archive, rules, error);
}

// Stored rules were sound when they were written, so anything that needs repair is damage.
static bool check_sound(Rules *rules, const char *file, Error *error)
{
    Warnings faults = {0};
    rules_repair(rules, NULL, &faults);
    bool sound = faults.count == 0 || error_at(error, file, 0, "its rules are damaged: %s", faults.items[0].message);
    LIST_FREE(&faults);
    return sound;
}

Rules *rules_restore(const Archive *archive, Error *error)
{
    Rules *rules = memory_alloc(1, sizeof *rules);
    rules->civ_count = archive_rows(archive, CIV_TABLE.name);
    rules->unit_count = archive_rows(archive, UNIT_NAME_TABLE.name);
    rules->task_count = archive_rows(archive, TASK_TABLE.name);
    rules->tech_count = archive_rows(archive, TECH_TABLE.name);
    rules->effect_count = archive_rows(archive, EFFECT_TABLE.name);
    rules->effect_command_count = archive_rows(archive, EFFECT_COMMAND_TABLE.name);
    rules->restriction_count = archive_rows(archive, RESTRICTION_TABLE.name);
    rules->terrain_count = archive_rows(archive, TERRAIN_TABLE.name);
    if (!rules_check_sizes(rules, archive->name, error) || !get_tables(archive, rules, error) ||
        !check_sound(rules, archive->name, error)) {
        rules_destroy(rules);
        return NULL;
    }
    return rules;
}
