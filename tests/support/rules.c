#include "tests/support/rules.h"

#include "io/genie/dat.h"
#include "io/pack/embedded.h"
#include "io/pack/rules_text.h"
#include "tests/support/data.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

Rules *test_try_rules(const char *changes, Error *error)
{
    Text text;
    cr_assert(text_decode(&text, "changes.txt", (const uint8_t *)changes, strlen(changes), error));
    FileSource pack = pack_source();
    Rules *rules = pack_load_changed_rules(&pack, &text, 1, NULL, error);
    text_free(&text);
    return rules;
}

Rules *test_rules(const char *changes)
{
    Error error;
    Rules *rules = test_try_rules(changes, &error);
    cr_assert_not_null(rules, "%s", error.message);
    return rules;
}

Rules *test_dat(const char *edition)
{
    char name[64];
    (void)snprintf(name, sizeof name, "genie/dat/%s.dat", edition);
    DataPath path = test_data(name);
    Error error;
    Warnings warnings = {0};
    Rules *rules = dat_load(path.text, &warnings, &error);
    cr_assert_not_null(rules, "%s", error.message);
    cr_assert_eq(warnings.count, 0, "%s", warnings.items[0].message);
    return rules;
}

bool test_player_can_research(const TestPlayer *player, TechId tech)
{
    const Tech *own = &player->own.techs[tech];
    int32_t met = 0;
    for (size_t i = 0; i < MAX_TECH_REQUIREMENTS; i++) {
        met += own->requirements[i] != NO_ID && player->done[own->requirements[i]];
    }
    return own->enabled && !player->done[tech] && met >= own->required_count;
}

static void finish(TestPlayer *player, TechId tech)
{
    player->done[tech] = true;
    player_rules_apply(&player->own, player->rules, player->own.techs[tech].effect, player->resources);
}

static void run_automatic(TestPlayer *player)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (uint32_t id = 0; id < player->rules->tech_count; id++) {
            if (test_player_can_research(player, (TechId)id) && tech_is_automatic(&player->own.techs[id])) {
                finish(player, (TechId)id);
                changed = true;
            }
        }
    }
}

TestPlayer *test_player_start(const Rules *rules, const char *civ)
{
    int16_t id = rules_find_civ(rules, word_from(civ));
    cr_assert_neq(id, NO_ID, "no civilisation %s", civ);
    TestPlayer *player = memory_alloc(1, sizeof *player);
    player->rules = rules;
    player_rules_reset(&player->own, rules, (uint32_t)id);
    for (size_t i = 0; i < MAX_RESOURCES; i++) {
        player->resources[i] = rules->civs[id].resources[i];
    }
    player_rules_apply(&player->own, rules, rules->civs[id].tech_tree_effect, player->resources);
    run_automatic(player);
    player_rules_apply(&player->own, rules, rules->civs[id].team_bonus_effect, player->resources);
    return player;
}

void test_player_end(TestPlayer *player)
{
    player_rules_free(&player->own);
    memory_free(player);
}

void test_player_complete(TestPlayer *player, TechId tech)
{
    if (!player->done[tech]) {
        finish(player, tech);
        run_automatic(player);
    }
}

void test_player_research(TestPlayer *player, const char *tech)
{
    TechId id = rules_find_tech(player->rules, word_from(tech));
    cr_assert_neq(id, NO_ID, "no technology %s", tech);
    test_player_complete(player, id);
}

void test_player_build_everything(TestPlayer *player)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (const UnitType *unit = player->own.units; unit < player->own.units + player->rules->unit_count; unit++) {
            if (unit->enabled && unit->train_at != NO_ID && unit->grants_tech != NO_ID &&
                !player->done[unit->grants_tech]) {
                test_player_complete(player, unit->grants_tech);
                changed = true;
            }
        }
    }
}

const UnitType *test_player_unit(const TestPlayer *player, const char *name)
{
    UnitTypeId id = rules_find_unit(player->rules, word_from(name));
    cr_assert_neq(id, NO_ID, "no unit %s", name);
    return &player->own.units[id];
}

int32_t test_class_amount(const ClassAmount *amounts, uint32_t count, int32_t armour_class, int32_t absent)
{
    for (uint32_t i = 0; i < count; i++) {
        if (amounts[i].armour_class == armour_class) {
            return amounts[i].amount;
        }
    }
    return absent;
}

int32_t test_cost(const Cost *costs, int32_t resource)
{
    int32_t sum = 0;
    for (size_t i = 0; i < MAX_COSTS; i++) {
        sum += costs[i].resource == resource ? costs[i].amount : 0;
    }
    return sum;
}
