#include "io/genie/install.h"
#include "io/library.h"
#include "io/path_name.h"
#include "tests/support/installation.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

static void write_empty(const char *folder, Edition edition)
{
    test_installation_write_hollow(&(TestInstallation){0}, folder, edition);
}

static Install *open_install(const char *folder)
{
    Error error;
    Install *install = install_open(folder, NULL, &error);
    cr_assert_not_null(install, "%s", error.message);
    return install;
}

static void expect_refusal(const char *folder, const char *words)
{
    Error error;
    cr_assert_null(install_open(folder, NULL, &error), "%s", words);
    cr_expect_not_null(strstr(error.message, words), "%s", error.message);
}

static void expect_member(const Install *install, uint32_t id, const char *wanted)
{
    ByteWriter bytes;
    Error error;
    cr_assert(install_read(install, RESOURCE_BINA, id, &bytes, &error), "%s", error.message);
    cr_expect(word_is((Word){(const char *)bytes.bytes, bytes.size}, wanted), "%s", wanted);
    writer_free(&bytes);
}

// Frees the names.
static void expect_names(NameList names, const char *wanted)
{
    char text[1024] = "";
    for (uint32_t i = 0; i < names.count; i++) {
        (void)snprintf(text + strlen(text), sizeof text - strlen(text), "%s ", names.items[i]);
    }
    cr_expect_not_null(strstr(text, wanted), "%s", text);
    name_list_free(&names);
}

Test(install, the_newest_archive_of_the_edition_wins)
{
    TestInstallation files = {0};
    test_archive_add_text(&files.gamedata_x1_p1, 1, "patch");
    test_archive_add_text(&files.gamedata_x1, 1, "conquerors");
    test_archive_add_text(&files.gamedata, 1, "kings");
    test_archive_add_text(&files.terrain, 1, "terrain");
    test_archive_add_text(&files.terrain, 2, "terrain");
    test_installation_write_hollow(&files, "game", EDITION_CONQUERORS_PATCHED);
    static const char *const WINNERS[] = {"kings", "conquerors", "patch"};
    for (int32_t edition = EDITION_COUNT - 1; edition >= 0; edition--) {
        Install *install = open_install("game");
        cr_expect_eq(install->edition, (Edition)edition);
        cr_expect_eq(install->language_count, (uint32_t)edition + 1);
        expect_member(install, 1, WINNERS[edition]);
        expect_member(install, 2, "terrain");
        cr_expect_not(install_has(install, RESOURCE_SLP, 1));
        cr_assert_eq(remove(install->dat), 0);
        install_close(install);
    }
    expect_refusal("game", "empires2.dat is missing");
}

Test(install, it_is_found_from_above_from_its_data_and_beside_another_game)
{
    write_empty("Program Files/Microsoft Games/Age of Empires II", EDITION_KINGS);
    scratch_write("Program Files/Microsoft Games/Age of Empires/EMPIRES.EXE", "");
    scratch_write("Program Files/Microsoft Games/Age of Empires/data/graphics.drs", "");
    static const char *const GIVEN[] = {".", "program files\\microsoft games",
                                        "Program Files/Microsoft Games/Age of Empires II/",
                                        "Program Files/Microsoft Games/Age of Empires II/DATA",
                                        "Program Files/Microsoft Games/Age of Empires II/DATA/"};
    for (size_t i = 0; i < COUNT_OF(GIVEN); i++) {
        Install *install = open_install(GIVEN[i]);
        cr_expect_not_null(strstr(install->languages[0], "/Language.DLL"), "%s", GIVEN[i]);
        install_close(install);
    }
}

Test(install, a_disc_may_end_its_names_in_a_version)
{
    write_empty("disc/GAME", EDITION_KINGS);
    cr_assert_eq(rename("disc/GAME/dATA/GRAPHICS.DRS", "disc/GAME/dATA/GRAPHICS.DRS;1"), 0);
    cr_assert_eq(rename("disc/GAME/dATA/EMPIRES2.DAT", "disc/GAME/dATA/EMPIRES2.DAT;1"), 0);
    install_close(open_install("disc"));
}

Test(install, a_missing_or_damaged_file_is_named)
{
    static const char *const FILES[][2] = {{"game/dATA/GRAPHICS.DRS", "graphics.drs is missing"},
                                           {"game/dATA/Terrain.drs", "terrain.drs is missing"},
                                           {"game/dATA/interFac.Drs", "interfac.drs is missing"},
                                           {"game/Language.DLL", "language.dll is missing"}};
    write_empty("game", EDITION_CONQUERORS);
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        cr_assert_eq(rename(FILES[i][0], "aside"), 0);
        expect_refusal("game", FILES[i][1]);
        cr_assert_eq(rename("aside", FILES[i][0]), 0);
    }
    scratch_write("game/dATA/SOUNDS.drs", "");
    Warnings warnings = {0};
    Error error;
    install_close(install_open("game", &warnings, &error));
    cr_assert_eq(warnings.count, 1);
    cr_expect_str_eq(warnings.items[0].message, "game/dATA/SOUNDS.drs: is empty; it is left out");
    LIST_FREE(&warnings);
    scratch_write("game/dATA/Terrain.drs", "text");
    expect_refusal("game", "game/dATA/Terrain.drs: not an archive");
    expect_refusal("nowhere", "nowhere: no such folder");
}

Test(install, other_games_and_editions_are_refused_by_name)
{
    scratch_write("hd/resources/_common/dat/empires2_x1_p1.dat", "");
    expect_refusal("hd", "holds Age of Empires II HD");
    scratch_write("hd/AoE2DE_s.exe", "");
    expect_refusal("hd", "Definitive Edition");
    scratch_write("rome/DATA/EMPIRES.DAT", "");
    scratch_write("rome/DATA/graphics.drs", "");
    expect_refusal("rome", "the first Age of Empires");
    scratch_write("swgb/Game/Data/GENIE.DAT", "");
    expect_refusal("swgb", "Galactic Battlegrounds");
}

Test(install, loose_files_are_found_in_any_case_but_not_outside)
{
    write_empty("game", EDITION_KINGS);
    scratch_write("game/SOUND/Stream/open.MP3", "");
    scratch_write("game/scenario/B.SCX", "");
    scratch_write("game/scenario/a.scn", "");
    scratch_write("game/CAMPAIGN/xcam1.cpx", "");
    scratch_write("mod/scenes/c.scx", "");
    scratch_write("private", "");
    Library library;
    Error error;
    cr_assert(library_open(&library, (const char *[]){"mod"}, 1, &error));
    library.install = open_install("game");
    char *path = install_path(library.install, "Sound\\stream\\OPEN.mp3");
    cr_expect_str_eq(path, "game/SOUND/Stream/open.MP3");
    memory_free(path);
    cr_expect_null(install_path(library.install, "..\\private"));
    cr_expect_null(install_path(library.install, "Data/../../private"));
    expect_names(library_scenarios(&library), "game/scenario/a.scn game/scenario/B.SCX mod/scenes/c.scx ");
    expect_names(library_campaigns(&library), "game/CAMPAIGN/xcam1.cpx ");
    library_close(&library);
}

Test(install, its_scripts_are_in_the_librarys_lists)
{
    TestInstallation files = {0};
    test_archive_add_text(&files.gamedata, 54000,
                          "/* The maps:\r\n#include_drs Arabia.rms 54201\r\n Black Sea.RMS 54202\r\ngone.rms 54203 */");
    test_archive_add_text(&files.gamedata, 54201, "<LAND_GENERATION>");
    test_archive_add_text(&files.gamedata, 54202, "<LAND_GENERATION>");
    test_archive_add_text(&files.gamedata, 54250, "<LAND_GENERATION>");
    test_archive_add_text(&files.gamedata, 54251, "not a map");
    test_archive_add_text(&files.gamedata, 60026, "");
    test_installation_write_hollow(&files, "game", EDITION_KINGS);
    scratch_write("game/RANDOM/Bog.RMS", "");
    scratch_write("game/ai/Night.AI", "");
    scratch_write("game/ai/night.per", "");
    scratch_write("game/ai/only a part.per", "");
    Library library = {.install = open_install("game")};
    expect_names(library_list(&library, "maps", ".rms"),
                 "arabia archipelago baltic black_forest black_sea Bog coastal");
    expect_names(library_list(&library, "maps", ".rms"), "gold_rush highland islands map-54250 mediterranean");
    expect_names(library_list(&library, "ai", ".per"), "boom Night original rush");
    library_close(&library);
}
