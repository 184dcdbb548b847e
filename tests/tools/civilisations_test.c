// Whole matches of the standard computer player, in every civilisation of each source of rules.
#include "sim/setup.h"
#include "tests/support/data.h"
#include "tests/support/program.h"
#include "tests/support/rules.h"

#include <criterion/criterion.h>
#include <stdio.h>

static void expect_all_to_play(Rules *rules, const char *flags, uint32_t civilisations)
{
    cr_assert_eq(rules->civ_count - 1, civilisations);
    for (uint32_t first = 0; first < civilisations; first += MAX_SEATS) {
        char civs[512] = "";
        for (uint32_t seat = 0, length = 0; seat < MAX_SEATS; seat++) {
            length += (uint32_t)snprintf(civs + length, sizeof civs - length, " --civ %u=%s", seat + 1,
                                         rules->civs[1 + (first + seat) % civilisations].names.script);
        }
        json_t *report = muster_json("sim %s%s --players 8 --seed 2 --difficulty hard --seconds 2100 --check-every 512",
                                     flags, civs);
        cr_expect_gt(json_number_at(report, "deaths"), 0);
        for (size_t seat = 0; seat < MAX_SEATS; seat++) {
            json_t *player = json_array_get(json_at(report, "players"), seat);
            cr_expect(json_number_at(player, "age") >= 1 && json_number_at(player, "gathered.food") > 2000 &&
                          json_number_at(player, "soldiers") + json_number_at(player, "losses") > 3,
                      "the %s did too little", json_text_at(player, "civ"));
        }
    }
    rules_destroy(rules);
}

static void expect_all_of_edition_to_play(const char *edition, uint32_t civilisations)
{
    char name[64];
    char flags[1100];
    (void)snprintf(name, sizeof name, "genie/dat/%s.dat", edition);
    (void)snprintf(flags, sizeof flags, "--dat \"%s\"", test_data(name).text);
    expect_all_to_play(test_dat(edition), flags, civilisations);
}

Test(long_civilisations, the_thirteen_of_the_pack_play)
{
    expect_all_to_play(test_rules(""), "", 13);
}

Test(long_civilisations, the_thirteen_of_the_age_of_kings_play)
{
    expect_all_of_edition_to_play("aok", 13);
}

Test(long_civilisations, the_eighteen_of_the_conquerors_play)
{
    expect_all_of_edition_to_play("aoc1.0c", 18);
}
