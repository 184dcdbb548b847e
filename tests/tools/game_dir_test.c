#include "tests/support/installation.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>

#define SCENE "--scenario knight.scene --ticks 1 --threads 1"

static void write_game(void)
{
    TestInstallation files = {0};
    test_archive_add_text(&files.gamedata, 54000, "/* #include_drs Arabia.rms 54201 */\r\n");
    test_archive_add_text(&files.gamedata, 54201,
                          "#include_drs random_map.def 54000\r\n<LAND_GENERATION>\r\nbase_terrain "
                          "GRASS\r\n<OBJECTS_GENERATION>\r\n#include_drs land_resources.inc 54103\r\n");
    test_archive_add_text(&files.gamedata, 54103, "create_object RELIC { number_of_objects 3 }");
    test_archive_add_text(&files.gamedata_x1, 54103, "create_object RELIC { number_of_objects 7 }");
    test_archive_add_text(&files.gamedata_x1, 60026, "(load \"petersen constants\")\r\n(load \"Elite Petersen Rush\")");
    test_archive_add_text(&files.gamedata, 60027, "(defconst gift 1234)");
    test_archive_add_text(&files.gamedata, 60025, "(defrule (true) => (cc-add-resource stone gift) (disable-self))");
    test_installation_write(&files, "game", EDITION_CONQUERORS_PATCHED);
    scratch_write("knight.scene", "size 16\nput 1 knight 5 5\n");
}

Test(game_dir, it_gives_the_rules_of_its_newest_edition)
{
    write_game();
    cr_expect_str_eq(
        json_text_at(muster_json("sim " SCENE " --game-dir GAME --civ 1=huns"), "hash"),
        json_text_at(muster_json("sim " SCENE " --dat game/data/empires2_x1_p1.dat --civ 1=huns"), "hash"));
    json_t *report = muster_json("check game");
    cr_expect_str_eq(json_text_at(report, "edition"), "The Conquerors 1.0c");
    cr_expect_eq(json_number_at(report, "civs"), 19);
    cr_expect_eq(json_number_at(report, "members"), 7);
    cr_expect_str_eq(json_text_at(report, "maps.0"), "arabia.rms");
    cr_expect_eq(json_number_at(muster_json("check game/data/gamedata.drs"), "bina"), 5);
}

Test(game_dir, its_archives_give_maps_and_a_computer_player_with_what_they_load)
{
    write_game();
    cr_expect_eq(json_number_at(muster_json("map --game-dir game --seed 1 --size 40"), "objects.285"), 7);
    json_t *report = muster_json("sim --scenario knight.scene --seconds 3 --game-dir game --ai 1=original");
    cr_expect_gt(json_number_at(report, "players.0.stock.stone"), 1234);
}

Test(game_dir, a_mods_rules_bring_the_built_in_ones_back)
{
    test_installation_write_hollow(&(TestInstallation){0}, "game", EDITION_KINGS);
    scratch_write("knight.scene", "size 16\nput 1 giant 5 5\n");
    scratch_write("mod/rules/changes.txt", "unit giant like=knight needs=nothing\n");
    cr_expect_str_eq(
        json_text_at(muster_json("sim " SCENE " --game-dir game --mod mod"), "warnings.0"),
        "mod/rules/changes.txt: it changes the built-in rules, so they are used and not the installation's");
}

Test(game_dir, commands_with_no_window_ignore_the_settings)
{
    scratch_write("knight.scene", "size 16\nput 1 knight 5 5\n");
    const char *hash = json_text_at(muster_json("sim " SCENE), "hash");
    scratch_write("mod/rules/changes.txt", "change unit knight hp=1\n");
    scratch_write(".config/muster/settings.ini", "[files]\ngame-dir = gone\nmod = mod\n");
    json_t *report = muster_json("sim " SCENE);
    cr_expect_str_eq(json_text_at(report, "hash"), hash);
    cr_expect_eq(json_array_size(json_at(report, "warnings")), 0);
}
