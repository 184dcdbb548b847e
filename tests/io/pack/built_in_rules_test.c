// What must hold of the built-in rules, found by walking their tables, so that an addition is covered by itself.
#include "sim/rules/fields.h"
#include "sim/rules/loading.h"
#include "tests/support/rules.h"

#include <criterion/criterion.h>
#include <string.h>

// Researches all that opens, building whatever it can on the way.
static void research_everything(TestPlayer *player)
{
    for (bool changed = true; changed;) {
        changed = false;
        test_player_build_everything(player);
        for (uint32_t id = 0; id < player->rules->tech_count; id++) {
            if (test_player_can_research(player, (TechId)id)) {
                test_player_complete(player, (TechId)id);
                changed = true;
            }
        }
    }
}

Test(built_in_rules, they_need_no_repair)
{
    Rules *rules = test_rules("");
    Warnings faults = {0};
    rules_repair(rules, NULL, &faults);
    cr_expect_eq(faults.count, 0, "%s", faults.items[0].message);
    cr_expect_eq(rules->civ_count, 14);
    rules_destroy(rules);
}

Test(built_in_rules, all_that_a_civilisation_does_not_lack_can_be_reached)
{
    Rules *rules = test_rules("");
    for (uint32_t civ = 1; civ < rules->civ_count; civ++) {
        const char *name = rules->civs[civ].names.script;
        TestPlayer *player = test_player_start(rules, name);
        research_everything(player);
        cr_expect_eq(player->resources[RESOURCE_AGE], 3 * MILLI_ONE, "%s", name);
        for (uint32_t id = 0; id < rules->tech_count; id++) {
            cr_expect(player->done[id] || !player->own.techs[id].enabled, "%s never get %s", name,
                      rules->tech_names[id].script);
        }
        uint32_t unique_units = 0;
        for (const UnitType *unit = player->own.units; unit < player->own.units + rules->unit_count; unit++) {
            unique_units +=
                unit->enabled && test_class_amount(unit->armours, unit->armour_count, ARMOUR_UNIQUE, -1) == 0;
        }
        cr_expect_eq(unique_units, strcmp(name, "vikings") == 0 ? 2 : 1, "%s", name);
        test_player_end(player);
    }
    rules_destroy(rules);
}

static bool players_differ(const TestPlayer *a, const TestPlayer *b)
{
    for (uint32_t id = 0; id < a->rules->unit_count; id++) {
        if (!rule_records_equal(&UNIT_TABLE, &a->own.units[id], &b->own.units[id])) {
            return true;
        }
    }
    for (uint32_t id = 0; id < a->rules->tech_count; id++) {
        if (!rule_records_equal(&TECH_TABLE, &a->own.techs[id], &b->own.techs[id])) {
            return true;
        }
    }
    return memcmp(a->resources, b->resources, sizeof a->resources) != 0;
}

Test(built_in_rules, every_technology_and_bonus_changes_something)
{
    Rules *rules = test_rules("");
    TestPlayer *before = test_player_start(rules, "gaia");
    TestPlayer *after = test_player_start(rules, "gaia");
    before->resources[RESOURCE_AGE] = -1; // so that the Dark Age, which it has already, counts
    for (uint32_t effect = 0; effect < rules->effect_count; effect++) {
        memcpy(after->own.units, before->own.units, rules->unit_count * sizeof(UnitType));
        memcpy(after->own.techs, before->own.techs, rules->tech_count * sizeof(Tech));
        memcpy(after->resources, before->resources, sizeof after->resources);
        player_rules_apply(&after->own, rules, (EffectId)effect, after->resources);
        cr_expect(rules->effects[effect].command_count == 0 || players_differ(before, after), "effect %u", effect);
    }
    for (uint32_t id = 0; id < rules->tech_count; id++) {
        cr_expect(rules->techs[id].location == NO_ID || rules->techs[id].effect != NO_ID, "%s",
                  rules->tech_names[id].script);
    }
    for (uint32_t civ = 1; civ < rules->civ_count; civ++) {
        cr_expect(rules->civs[civ].tech_tree_effect != NO_ID && rules->civs[civ].team_bonus_effect != NO_ID);
    }
    test_player_end(before);
    test_player_end(after);
    rules_destroy(rules);
}
