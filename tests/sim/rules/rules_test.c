#include "sim/rules/rules.h"

#include "sim/rules/classic_names.h"
#include "tests/support/rules.h"

#include <criterion/criterion.h>

typedef int16_t (*Finder)(const Rules *rules, Word name);

// Gives how many spellings were tried.
static uint32_t expect_all_found(const Rules *rules, Finder find, const char *const *strings)
{
    uint32_t tried = 0;
    for (; *strings != NULL; strings++) {
        for (Word entries = word_from(*strings); entries.length > 0;) {
            Word entry = word_take_until(&entries, ',');
            int64_t id = 0;
            cr_assert(word_to_integer(word_take(&entry), &id));
            for (Word name = word_take(&entry); name.length > 0; name = word_take(&entry), tried++) {
                cr_expect_eq(find(rules, name), id, "%.*s is %d", WORD_ARGS(name), find(rules, name));
            }
        }
    }
    return tried;
}

static void expect_classic_names(const Rules *rules)
{
    cr_expect_gt(expect_all_found(rules, rules_find_unit, CLASSIC_UNITS.kings), 300);
    cr_expect_gt(expect_all_found(rules, rules_find_tech, CLASSIC_TECHS.kings), 100);
    cr_expect_gt(expect_all_found(rules, rules_find_civ, CLASSIC_CIVS.kings), 20);
    cr_expect_gt(expect_all_found(rules, rules_find_terrain, CLASSIC_TERRAINS.kings), 25);
}

Test(rules, the_pack_knows_every_name_of_the_age_of_kings)
{
    Rules *rules = test_rules("");
    expect_classic_names(rules);
    expect_all_found(rules, rules_find_terrain, CLASSIC_TERRAINS.conquerors);
    rules_destroy(rules);
}

Test(rules, a_data_file_knows_the_names_of_its_edition)
{
    Rules *kings = test_dat("aok");
    expect_classic_names(kings);
    cr_expect_eq(rules_find_unit(kings, word_from("halberdier")), NO_ID);
    cr_expect_eq(rules_find_civ(kings, word_from("huns")), NO_ID);
    cr_expect_eq(rules_find_unit(kings, word_from("HLBDM")), 359, "what has no name of ours keeps the file's");
    rules_destroy(kings);

    Rules *conquerors = test_dat("aoc1.0c");
    expect_classic_names(conquerors);
    expect_all_found(conquerors, rules_find_unit, CLASSIC_UNITS.conquerors);
    expect_all_found(conquerors, rules_find_civ, CLASSIC_CIVS.conquerors);
    cr_expect_eq(rules_find_tech(conquerors, word_from("ri-thumb-ring")), 437);
    rules_destroy(conquerors);
}

Test(rules, names_match_loosely_and_ids_must_exist)
{
    Rules *rules = test_rules("change unit knight name=\"Chevalier du Roi\"");
    cr_expect_eq(rules_find_unit(rules, word_from("Town Center")), 109);
    cr_expect_eq(rules_find_unit(rules, word_from("MAN_AT_ARMS")), 75);
    cr_expect_eq(rules_find_unit(rules, word_from("militiaman")), 74);
    cr_expect_eq(rules_find_unit(rules, word_from("chevalier du roi")), 38);
    cr_expect_eq(rules_find_unit(rules, word_from("349")), 349);
    cr_expect_eq(rules_find_tech(rules, word_from("RI-Wheel-Barrow")), 213);
    cr_expect_eq(rules_find_civ(rules, word_from("Frankish")), 2);
    static const char *const NOTHING[] = {"", "1", "-1", "65610", "99999999999999999999", "ri-", "knigh"};
    for (size_t i = 0; i < COUNT_OF(NOTHING); i++) {
        cr_expect_eq(rules_find_unit(rules, word_from(NOTHING[i])), NO_ID, "%s", NOTHING[i]);
        cr_expect_eq(rules_find_tech(rules, word_from(NOTHING[i])), NO_ID, "%s", NOTHING[i]);
    }
    cr_expect_str_eq(rules->unit_names[75].shown, "Man-at-Arms");
    cr_expect_str_eq(rules->unit_names[617].shown, "Town Center");
    cr_expect_str_eq(rules->tech_names[102].shown, "Castle Age");
    rules_destroy(rules);
}
