// The built-in rules against the data file of The Age of Kings: both are played through the four ages, for every
// civilisation, and must agree at every step in all but the differences that docs/rules.md lists.
#include "sim/rules/fields.h"
#include "tests/support/rules.h"

#include <criterion/criterion.h>
#include <string.h>

typedef struct Pair {
    TestPlayer *ours, *theirs;
    const char *civ, *stage;
    uint32_t faults;
} Pair;

// Puts back the slips of the original that the pack leaves out on purpose.
static const char LISTED_DIFFERENCES[] = "change unit hunter-female sight=4\n"
                                         "change unit town-center-foundation foundation=none\n"
                                         "change tech husbandry effects=none\n"
                                         "    multiply speed=1.1 for scouts class:cavalry class:cavalry-archer\n";

// Figures that every unit must share. Those of fighting count only for what has an attack.
static const char *const BODY_FIELDS[] = {"unit_class",
                                          "hp",
                                          "sight",
                                          "speed",
                                          "radius",
                                          "clearance",
                                          "hill_mode",
                                          "obstructs",
                                          "side_terrain",
                                          "centre_terrain",
                                          "combat_level",
                                          "task_group",
                                          "foundation_terrain",
                                          "garrison_mask",
                                          "garrison_heal_rate",
                                          "train_time",
                                          "turn_time",
                                          "blast_defence"};
static const char *const FIGHTING_FIELDS[] = {"min_range", "max_range",    "blast_radius", "reload",
                                              "accuracy",  "attack_delay", "dispersion"};

static void expect_same(Pair *pair, const char *subject, const char *figure, int64_t ours, int64_t theirs)
{
    if (ours != theirs && pair->faults++ < 400) {
        cr_expect_fail("%s, %s: %s has %s %lld, and the original %lld", pair->civ, pair->stage, subject, figure,
                       (long long)ours, (long long)theirs);
    }
}

static void compare_fields(Pair *pair, uint32_t id, const char *const *names, size_t count)
{
    for (const RuleField *field = UNIT_TABLE.fields; field < UNIT_TABLE.fields + UNIT_TABLE.field_count; field++) {
        if (word_find(word_from(field->field.name), names, count) < 0) {
            continue;
        }
        for (size_t at = 0; at < field->field.size; at += scalar_size(field->field.scalar)) {
            size_t offset = field->field.offset + at;
            expect_same(pair, pair->ours->rules->unit_names[id].script, field->field.name,
                        scalar_get(field->field.scalar, (const char *)&pair->ours->own.units[id] + offset),
                        scalar_get(field->field.scalar, (const char *)&pair->theirs->own.units[id] + offset));
        }
    }
}

static void compare_arms(Pair *pair, const char *name, const UnitType *ours, const UnitType *theirs)
{
    for (int32_t kind = 0; kind <= ARMOUR_PLAIN_BUILDING; kind++) {
        expect_same(pair, name, "an attack of", test_class_amount(ours->attacks, ours->attack_count, kind, 0),
                    test_class_amount(theirs->attacks, theirs->attack_count, kind, 0));
        expect_same(pair, name, "an armour of", test_class_amount(ours->armours, ours->armour_count, kind, -99),
                    test_class_amount(theirs->armours, theirs->armour_count, kind, -99));
    }
}

static void compare_unit(Pair *pair, uint32_t id)
{
    const char *name = pair->ours->rules->unit_names[id].script;
    const UnitType *ours = &pair->ours->own.units[id];
    const UnitType *theirs = &pair->theirs->own.units[id];
    compare_fields(pair, id, BODY_FIELDS, COUNT_OF(BODY_FIELDS));
    if (ours->attack_count > 0 || ours->unit_class == CLASS_MONK) {
        compare_fields(pair, id, FIGHTING_FIELDS, COUNT_OF(FIGHTING_FIELDS));
    }
    compare_arms(pair, name, ours, theirs);
    for (int32_t resource = 0; resource <= RESOURCE_POPULATION_ROOM; resource++) {
        expect_same(pair, name, "a cost of", test_cost(ours->costs, resource), test_cost(theirs->costs, resource));
    }
    expect_same(pair, name, "storage", ours->storage[0].amount, theirs->storage[0].amount);
    expect_same(pair, name, "shown_as", ours->shown_as, theirs->shown_as);
    if (ours->unit_class != CLASS_CAVALRY && ours->unit_class != CLASS_SCOUT) {
        expect_same(pair, name, "garrison", ours->garrison_capacity, theirs->garrison_capacity);
    }
    if (ours->drop_sites[0] != NO_ID || theirs->work_rate > MILLI_ONE || ours->work_rate != MILLI_ONE) {
        expect_same(pair, name, "work rate", ours->work_rate, theirs->work_rate);
    }
    if (ours->drop_sites[0] != NO_ID) {
        expect_same(pair, name, "load", ours->carry_capacity, theirs->carry_capacity);
        expect_same(pair, name, "drop site", ours->drop_sites[1], theirs->drop_sites[1]);
    }
    if (ours->second_projectile != NO_ID) {
        const UnitType *our_shot = &pair->ours->own.units[ours->second_projectile];
        const UnitType *their_shot = &pair->theirs->own.units[theirs->second_projectile];
        compare_arms(pair, pair->ours->rules->unit_names[ours->second_projectile].script, our_shot, their_shot);
        expect_same(pair, name, "missiles", ours->projectiles, theirs->projectiles);
        expect_same(pair, name, "most missiles", ours->max_projectiles, theirs->max_projectiles);
    }
    if (ours->projectile_unit != NO_ID) {
        const UnitType *our_shot = &pair->ours->own.units[ours->projectile_unit];
        const UnitType *their_shot = &pair->theirs->own.units[theirs->projectile_unit];
        expect_same(pair, name, "missile speed", our_shot->speed, their_shot->speed);
        expect_same(pair, name, "smart missiles", our_shot->smart, their_shot->smart);
    }
}

static bool is_on_offer(const UnitType *unit)
{
    return unit->enabled && unit->train_at != NO_ID && unit->button > 0;
}

static bool is_researchable(const TestPlayer *player, uint32_t id)
{
    return test_player_can_research(player, (TechId)id) && !tech_is_automatic(&player->own.techs[id]);
}

static void compare_tech(Pair *pair, uint32_t id)
{
    const char *name = pair->theirs->rules->tech_names[id].shown;
    const Tech *ours = &pair->ours->own.techs[id];
    const Tech *theirs = &pair->theirs->own.techs[id];
    expect_same(pair, name, "open", is_researchable(pair->ours, id), is_researchable(pair->theirs, id));
    if (is_researchable(pair->ours, id)) {
        expect_same(pair, name, "time", ours->time.ms, theirs->time.ms);
        expect_same(pair, name, "location", ours->location, theirs->location);
        expect_same(pair, name, "button", ours->button, theirs->button);
        for (int32_t stock = 0; stock < STOCK_COUNT; stock++) {
            expect_same(pair, name, "a cost of", test_cost(ours->costs, stock), test_cost(theirs->costs, stock));
        }
    }
}

static void compare_players(Pair *pair, const char *stage)
{
    static const int16_t UNUSED_RESOURCES[] = {39, 59, 62, 63, 65, 66, 67, 83, 87};
    pair->stage = stage;
    for (uint32_t id = 0; id < pair->theirs->rules->unit_count; id++) {
        const UnitType *ours = &pair->ours->own.units[id];
        const UnitType *theirs = &pair->theirs->own.units[id];
        const char *name = pair->theirs->rules->unit_names[id].shown;
        expect_same(pair, name, "on offer", is_on_offer(ours), is_on_offer(theirs));
        if (is_on_offer(ours)) {
            expect_same(pair, name, "maker", ours->train_at, theirs->train_at);
            expect_same(pair, name, "button", ours->button, theirs->button);
        }
        bool is_other_form = ours->head_unit != NO_ID || ours->transform_unit != NO_ID || ours->task_group != 0;
        if (is_on_offer(ours) || (is_other_form && ours->shown_as != (int32_t)id) || ours->task_group != 0 ||
            ours->unit_class == CLASS_UNPACKED_SIEGE) {
            compare_unit(pair, id);
        }
    }
    for (uint32_t id = 0; id < pair->theirs->rules->tech_count; id++) {
        compare_tech(pair, id);
    }
    int64_t theirs[MAX_RESOURCES];
    memcpy(theirs, pair->theirs->resources, sizeof theirs);
    for (size_t i = 0; i < COUNT_OF(UNUSED_RESOURCES); i++) {
        theirs[UNUSED_RESOURCES[i]] = 0;
    }
    for (size_t i = 0; i < MAX_RESOURCES; i++) {
        expect_same(pair, "the player", "a resource of", pair->ours->resources[i], theirs[i]);
    }
}

// Completes the first open technology that is not an age. False when none is left.
static bool research_next(Pair *pair)
{
    for (uint32_t id = 0; id < pair->theirs->rules->tech_count; id++) {
        const char *name = pair->ours->rules->tech_names[id].script;
        if (is_researchable(pair->ours, id) && strstr(name, "-age") == NULL) {
            test_player_complete(pair->ours, (TechId)id);
            test_player_complete(pair->theirs, (TechId)id);
            return true;
        }
    }
    return false;
}

Test(classic_figures, every_civilisation_agrees_with_the_original_through_the_ages)
{
    static const char *const AGES[AGE_COUNT] = {"dark-age", "feudal-age", "castle-age", "imperial-age"};
    Rules *theirs = test_dat("aok");
    Rules *ours = test_rules(LISTED_DIFFERENCES);
    cr_assert_eq(ours->civ_count, theirs->civ_count);
    Pair pair = {0};
    for (uint32_t civ = 1; civ < ours->civ_count; civ++) {
        pair.civ = ours->civs[civ].names.script;
        pair.ours = test_player_start(ours, pair.civ);
        pair.theirs = test_player_start(theirs, pair.civ);
        cr_expect_eq(ours->civs[civ].architecture, theirs->civs[civ].architecture);
        uint32_t researched = 0;
        for (size_t age = 0; age < AGE_COUNT; age++) {
            test_player_research(pair.ours, AGES[age]);
            test_player_research(pair.theirs, AGES[age]);
            test_player_build_everything(pair.ours);
            test_player_build_everything(pair.theirs);
            compare_players(&pair, AGES[age]);
            while (research_next(&pair)) {
                researched++;
            }
            compare_players(&pair, "with all researched");
        }
        cr_expect_gt(researched, 60, "%s", pair.civ);
        test_player_end(pair.ours);
        test_player_end(pair.theirs);
    }
    rules_destroy(ours);
    rules_destroy(theirs);
}

Test(classic_figures, every_unit_agrees_before_any_technology)
{
    Rules *theirs = test_dat("aok");
    Rules *ours = test_rules(LISTED_DIFFERENCES);
    Pair pair = {test_player_start(ours, "britons"), test_player_start(theirs, "britons"), "britons", "at first", 0};
    player_rules_reset(&pair.ours->own, ours, 1);
    player_rules_reset(&pair.theirs->own, theirs, 1);
    uint32_t compared = 0;
    for (uint32_t id = 0; id < theirs->unit_count; id++) {
        const UnitType *unit = &ours->civs[1].units[id];
        if (unit->costs[0].resource != NO_ID) {
            compare_unit(&pair, id);
            compared++;
        } else if (unit->kind != UNIT_KIND_ABSENT && rules_has_unit(theirs, id) && unit->storage[0].amount > 0) {
            const UnitType *original = &pair.theirs->own.units[id];
            expect_same(&pair, ours->unit_names[id].script, "stock", unit->storage[0].amount,
                        original->storage[0].amount);
            expect_same(&pair, ours->unit_names[id].script, "hp", unit->hp, original->hp);
            expect_same(&pair, ours->unit_names[id].script, "decay", unit->resource_decay, original->resource_decay);
            compare_arms(&pair, ours->unit_names[id].script, unit, original);
        }
    }
    cr_expect_gt(compared, 180);
    test_player_end(pair.ours);
    test_player_end(pair.theirs);
    rules_destroy(ours);
    rules_destroy(theirs);
}
