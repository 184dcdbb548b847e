#include "io/pack/rules_text.h"

#include "core/random.h"
#include "io/pack/embedded.h"
#include "sim/rules/loading.h"
#include "tests/support/rules.h"

#include <criterion/criterion.h>
#include <string.h>

static void expect_sound(Rules *rules)
{
    Warnings faults = {0};
    rules_repair(rules, NULL, &faults);
    cr_assert_eq(faults.count, 0, "%s", faults.items[0].message);
}

static uint32_t count_tasks(const Rules *rules, const UnitType *unit, TaskAction action)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < unit->task_count; i++) {
        count += rules->tasks[unit->first_task + i].action == (int16_t)action;
    }
    return count;
}

Test(rules_text, a_new_unit_says_only_how_it_differs)
{
    Rules *rules = test_rules("unit lancer like=knight name=\"Lancer #1\" hp=90  # a comment\n"
                              "    attack=cavalry:6,archer:none cost=wood:10 size=0.4,0.3 sight=7\n"
                              "    needs=feudal-age,stable-built only=franks button=4\n"
                              "    cannot guard\n"
                              "    can heal value=3 target=class:cavalry,militia owner=own\n");
    expect_sound(rules);
    TestPlayer *frank = test_player_start(rules, "franks");
    TestPlayer *goth = test_player_start(rules, "goths");
    const UnitType *lancer = test_player_unit(frank, "lancer");
    cr_expect_eq(lancer->shown_as, 1000);
    cr_expect_str_eq(rules->unit_names[1000].shown, "Lancer #1");
    cr_expect(lancer->hp == 90 && lancer->speed == 1350 && lancer->train_at == 101);
    cr_expect(lancer->clearance[1].tiles == 300 && lancer->search_radius.tiles == 7000);
    cr_expect_eq(lancer->attack_count, 2);
    cr_expect_eq(test_class_amount(lancer->attacks, lancer->attack_count, ARMOUR_MELEE, 0), 10);
    cr_expect(test_cost(lancer->costs, RESOURCE_GOLD) == 0 && test_cost(lancer->costs, RESOURCE_POPULATION_ROOM) == 1);
    cr_expect(count_tasks(rules, lancer, TASK_HEAL) == 2 && count_tasks(rules, lancer, TASK_GUARD) == 0);
    cr_expect_eq(count_tasks(rules, test_player_unit(frank, "knight"), TASK_GUARD), 1);

    test_player_research(frank, "feudal-age");
    cr_expect(!lancer->enabled);
    test_player_build_everything(frank);
    cr_expect(lancer->enabled);
    test_player_research(goth, "feudal-age");
    test_player_build_everything(goth);
    cr_expect(!test_player_unit(goth, "lancer")->enabled);
    test_player_end(frank);
    test_player_end(goth);
    rules_destroy(rules);
}

Test(rules_text, a_change_keeps_what_it_does_not_name)
{
    Rules *rules = test_rules("change tech loom cost=food:5\n add speed=0.1 for class:villager\n"
                              "change civ britons starting-villagers=4\n has camel paladin\n lacks house fletching\n"
                              "change ground land also=water\n"
                              "change terrain grass plants=flowers:0.25\n");
    expect_sound(rules);
    TestPlayer *player = test_player_start(rules, "britons");
    test_player_research(player, "loom");
    test_player_research(player, "castle-age");
    cr_expect(test_player_unit(player, "villager")->hp == 40 && test_player_unit(player, "villager")->speed == 900);
    cr_expect(test_player_unit(player, "camel")->enabled && !test_player_unit(player, "house")->enabled);
    cr_expect(player->own.techs[265].enabled && !player->own.techs[199].enabled && !player->own.techs[236].enabled);
    cr_expect_eq(player->resources[RESOURCE_STARTING_VILLAGERS], 4000);
    cr_expect(rules->restrictions[7].walkable[1] && !rules->restrictions[7].walkable[22]);
    cr_expect(rules->terrains[0].scatter_units[0] == 334 && rules->terrains[0].scatter_density[0] == 250);
    test_player_end(player);
    rules_destroy(rules);
}

Test(rules_text, two_mods_that_change_one_thing_are_reported)
{
    char first[] = "change unit knight hp=1\nchange unit knight speed=2\n";
    char second[] = "\nchange unit knight hp=2\nchange unit archer hp=3\nunit hidden like=knight";
    char names[2][8] = {"a.txt", "b.txt"};
    const Text changes[] = {{names[0], first, strlen(first)}, {names[1], second, strlen(second)}};
    FileSource pack = pack_source();
    Warnings warnings = {0};
    Error error;
    Rules *rules = pack_load_changed_rules(&pack, changes, 2, &warnings, &error);
    cr_assert_not_null(rules, "%s", error.message);
    cr_expect(rules->civs[1].units[38].hp == 2 && rules->civs[1].units[38].speed == 2000);
    cr_assert_eq(warnings.count, 1);
    cr_expect_str_eq(warnings.items[0].message,
                     "b.txt:4: the unit 'hidden' is never on offer: give it needs=, or made-at=none");
    LIST_FREE(&warnings);
    rules_destroy(rules);
}

Test(rules_text, mistakes_are_named_with_their_line)
{
    static const char *const CASES[][2] = {
        {"hp=3", ":1: expected unit, template"},
        {"\n\nunit x like=knigt", ":3: there is no unit 'knigt'; did you mean 'knight'?"},
        {"unit x\n  sped=2", ":2: a unit has no setting 'sped'; did you mean 'speed'?"},
        {"unit x hp=-1", "hp takes a whole number from 0 to 1000000, not '-1'"},
        {"unit x speed=1,5", "speed takes at most 1 value"},
        {"unit x hp = 5", "expected KEY=VALUE with no spaces, not 'hp'"},
        {"unit x slope=steep", "choose any, no-corners, flat or gentle"},
        {"unit x hp=5 like=knight", "like= must come right after"},
        {"unit x like=y\nunit y", "the unit 'y' must come before this line, but it is at changes.txt:2"},
        {"unit x like=x", "must come before this line"},
        {"group g g", "must come before this line"},
        {"unit knight", "write 'change unit knight'"},
        {"unit 38 x", "unit 38 is already 'knight', at rules/army.txt:"},
        {"unit 9000 x", "from 0 to 8191"},
        {"unit 8191 x\nunit y", ":2: no id is left"},
        {"unit Big", "cannot name a unit"},
        {"civ 20 x", "there is no civ 14"},
        {"unit x like=knight cost=food:1,wood:1,gold:1", "at most 3 parts"},
        {"unit x cost=food:1,food:2", "names food twice"},
        {"unit x attack=melee", "expected NAME:AMOUNT"},
        {"unit x name=\"No end", "between double quotes"},
        {"unit x\n can fly target=tech:loom", "stands for a tech"},
        {"template x needs=loom", "never inherited"},
        {"tech x any=2", "any=2 must follow"},
        {"tech x\n add hp=5", "end the line with 'for'"},
        {"tech x\n add hp=5 for", "does not say what it applies to"},
        {"tech x\n add attack=melee:300 for knight", "from -255 to 255"},
        {"tech x\n multiply cost=0.5 for tech:loom", "only 'set' or 'add'"},
        {"tech x\n upgrade knight", "expected 'upgrade UNIT... to UNIT'"},
        {"tech x\n boost knight", "there is no effect 'boost'"},
        {"change civ celts\n lacks dragons", ":2: there is no tech 'dragons'"},
        {"include nothing.txt", ":1: rules/nothing.txt: no such file"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        cr_assert_null(test_try_rules(CASES[i][0], &error), "%s", CASES[i][0]);
        cr_expect(strncmp(error.message, "changes.txt:", 12) == 0 && strstr(error.message, CASES[i][1]) != NULL, "%s",
                  error.message);
    }
}

static bool read_looping(void *context, const char *name, Text *text, Error *error)
{
    (void)context;
    return text_decode(text, name, (const uint8_t *)"include rules.txt", 17, error);
}

Test(rules_text, a_file_that_includes_itself_is_refused)
{
    Error error;
    cr_assert_null(pack_load_rules(&(FileSource){read_looping, NULL}, NULL, &error));
    cr_expect_not_null(strstr(error.message, "does one include itself?"), "%s", error.message);
}

typedef struct Scrambler {
    Random random;
    uint32_t reads_left; // before the one that is scrambled
} Scrambler;

// Copies a few characters of the file over another place in it.
static bool read_scrambled(void *context, const char *name, Text *text, Error *error)
{
    Scrambler *scrambler = context;
    FileSource pack = pack_source();
    if (!source_read(&pack, name, text, error)) {
        return false;
    }
    if (scrambler->reads_left-- == 0) {
        uint32_t size = 1 + random_below(&scrambler->random, 12);
        uint32_t from = random_below(&scrambler->random, (uint32_t)text->length - size);
        uint32_t to = random_below(&scrambler->random, (uint32_t)text->length - size);
        memmove(text->chars + to, text->chars + from, size);
    }
    return true;
}

static void load_scrambled(uint32_t rounds)
{
    uint32_t loaded = 0;
    for (uint32_t round = 0; round < rounds; round++) {
        Scrambler scrambler = {random_stream(round, 0, 0, 0), round % 14};
        Error error;
        Rules *rules = pack_load_rules(&(FileSource){read_scrambled, &scrambler}, NULL, &error);
        if (rules != NULL) {
            expect_sound(rules);
            loaded++;
        } else {
            cr_assert_eq(strncmp(error.message, "rules/", 6), 0, "%s", error.message);
        }
        rules_destroy(rules);
    }
    cr_expect(loaded > 0 && loaded < rounds);
}

Test(rules_text, scrambled_text_is_refused_or_sound)
{
    load_scrambled(56);
}

Test(long_rules_text, much_scrambled_text_is_refused_or_sound)
{
    load_scrambled(5000);
}
