#include "core/random.h"
#include "sim/rules/fields.h"
#include "sim/rules/loading.h"
#include "tests/support/rules.h"

#include <criterion/criterion.h>
#include <string.h>

static Rules *restore(const ByteWriter *stored, Error *error)
{
    Archive archive;
    if (!archive_open(&archive, "match.save", stored->bytes, stored->size, error)) {
        return NULL;
    }
    Rules *rules = rules_restore(&archive, error);
    archive_close(&archive);
    return rules;
}

// Frees the rules.
static Rules *store_and_restore(Rules *rules, Error *error)
{
    ByteWriter stored = {0};
    rules_store(rules, &stored);
    rules_destroy(rules);
    Rules *restored = restore(&stored, error);
    writer_free(&stored);
    return restored;
}

static void expect_equal_tables(const RuleTable *table, const void *a, const void *b, uint32_t count)
{
    for (size_t at = 0; at < count * table->record_size; at += table->record_size) {
        if (!rule_records_equal(table, (const char *)a + at, (const char *)b + at)) {
            cr_assert_fail("%s differs in row %zu", table->name, at / table->record_size);
        }
    }
}

static void expect_round_trip(Rules *rules)
{
    ByteWriter stored = {0};
    rules_store(rules, &stored);
    Error error;
    Rules *copy = restore(&stored, &error);
    cr_assert_not_null(copy, "%s", error.message);
    cr_assert_eq(memcmp(rules, copy, offsetof(Rules, civs)), 0, "the counts differ");
    for (uint32_t civ = 0; civ < rules->civ_count; civ++) {
        expect_equal_tables(&UNIT_TABLE, rules->civs[civ].units, copy->civs[civ].units, rules->unit_count);
    }
    expect_equal_tables(&CIV_TABLE, rules->civs, copy->civs, rules->civ_count);
    expect_equal_tables(&UNIT_NAME_TABLE, rules->unit_names, copy->unit_names, rules->unit_count);
    expect_equal_tables(&TASK_TABLE, rules->tasks, copy->tasks, rules->task_count);
    expect_equal_tables(&TECH_TABLE, rules->techs, copy->techs, rules->tech_count);
    expect_equal_tables(&TECH_NAME_TABLE, rules->tech_names, copy->tech_names, rules->tech_count);
    expect_equal_tables(&EFFECT_TABLE, rules->effects, copy->effects, rules->effect_count);
    expect_equal_tables(&EFFECT_COMMAND_TABLE, rules->effect_commands, copy->effect_commands,
                        rules->effect_command_count);
    expect_equal_tables(&RESTRICTION_TABLE, rules->restrictions, copy->restrictions, rules->restriction_count);
    expect_equal_tables(&TERRAIN_TABLE, rules->terrains, copy->terrains, rules->terrain_count);
    cr_expect_lt(stored.size, 1 << 20, "equal units must be stored once");
    writer_free(&stored);
    rules_destroy(copy);
    rules_destroy(rules);
}

Test(rules_store, the_pack_comes_back_the_same)
{
    expect_round_trip(test_rules(""));
}

Test(rules_store, a_data_file_comes_back_the_same)
{
    expect_round_trip(test_dat("aoc1.0c"));
}

// A member that its table forgets would not be saved. A gap too wide to be padding gives it away.
static void expect_covered(const RuleTable *table)
{
    size_t end = 0;
    for (const RuleField *field = table->fields; field < table->fields + table->field_count; field++) {
        size_t gap = field->field.offset - end;
        bool starts_record = strchr(field->field.name, '[') != NULL; // as in "costs[1].resource", aligned as a whole
        cr_expect_lt(gap, starts_record ? sizeof(int32_t) : scalar_size(field->field.scalar), "%s, before %s",
                     table->name, field->field.name);
        end = field->field.offset + field->field.size;
    }
    cr_expect_lt(table->record_size - end, sizeof(int32_t), "%s", table->name);
}

Test(rules_store, the_tables_of_fields_leave_only_padding_out)
{
    const RuleTable *const tables[] = {&UNIT_TABLE,   &UNIT_NAME_TABLE,      &TASK_TABLE,        &TECH_TABLE,
                                       &EFFECT_TABLE, &EFFECT_COMMAND_TABLE, &RESTRICTION_TABLE, &TERRAIN_TABLE};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        expect_covered(tables[i]);
    }
}

Test(rules_store, a_bad_id_is_refused_with_its_place)
{
    Rules *rules = test_rules("");
    rules->civs[0].units[38].dead_unit = 5000;
    Error error;
    cr_assert_null(store_and_restore(rules, &error));
    cr_expect_str_eq(error.message, "match.save: its rules are damaged: unit 38: dead_unit is out of range at 5000");

    rules = test_rules("");
    rules->effects[3].first_command = rules->effect_command_count + 1;
    cr_assert_null(store_and_restore(rules, &error));
    cr_expect_not_null(strstr(error.message, "effect 3: its commands lie outside"), "%s", error.message);

    cr_assert_null(restore(&(ByteWriter){0}, &error));
    cr_expect_not_null(strstr(error.message, "0 unit ids"), "%s", error.message);
}

Test(rules_store, a_column_that_an_older_save_lacks_gets_its_default)
{
    Rules *rules = test_rules("");
    ByteWriter stored = {0};
    rules_store(rules, &stored);
    Archive archive;
    Error error;
    cr_assert(archive_open(&archive, "old.save", stored.bytes, stored.size, &error));
    for (uint32_t i = 0; i < archive.columns.count; i++) {
        if (word_is(archive.columns.items[i].name, "dead_unit") || word_is(archive.columns.items[i].name, "arc")) {
            archive.columns.items[i].name = word_from("unknown");
        }
    }
    Rules *old = rules_restore(&archive, &error);
    cr_assert_not_null(old, "%s", error.message);
    cr_expect(old->civs[0].units[349].dead_unit == NO_ID && old->civs[0].units[363].arc == 0);
    cr_expect_eq(old->civs[0].units[349].hp, 20);
    archive_close(&archive);
    writer_free(&stored);
    rules_destroy(old);
    rules_destroy(rules);
}

Test(rules_store, damaged_bytes_are_refused_or_harmless)
{
    Rules *rules = test_rules("");
    ByteWriter stored = {0};
    rules_store(rules, &stored);
    Random random = random_stream(3, 0, 0, 0);
    uint32_t refused = 0;
    for (uint32_t round = 0; round < 20; round++) {
        size_t at = random_below(&random, (uint32_t)stored.size);
        stored.bytes[at] ^= 0xC4U;
        Error error;
        Rules *copy = restore(&stored, &error);
        refused += copy == NULL;
        if (copy != NULL) {
            test_player_end(test_player_start(copy, "1"));
        }
        rules_destroy(copy);
        stored.bytes[at] ^= 0xC4U;
    }
    cr_expect_gt(refused, 0);
    writer_free(&stored);
    rules_destroy(rules);
}
