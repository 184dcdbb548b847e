#include "io/settings.h"
#include "tests/support/installation.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

TestSuite(settings_files, .init = scratch_enter);

Test(settings_files, a_long_odd_path_and_the_order_of_mods_are_kept)
{
    char folder[300] = "games ; of \xC3\xA9 = #";
    memset(folder + strlen(folder), 'x', 220);
    test_installation_write_hollow(&(TestInstallation){0}, folder, EDITION_KINGS);
    Settings settings = settings_defaults();
    Error error;
    cr_assert(settings_set_game_dir(&settings, folder, &error), "%s", error.message);
    cr_expect(settings.game_dir[0] == '/' && strstr(settings.game_dir, folder) != NULL);
    cr_expect_not(settings_set_game_dir(&settings, "nowhere", &error));
    cr_expect_not(settings_add_mod(&settings, "two\nlines", &error));
    cr_assert(settings_add_mod(&settings, "a", &error) && settings_add_mod(&settings, "b ;c", &error) &&
              settings_add_mod(&settings, "a", &error));
    cr_assert(settings_save(&settings, &error), "%s", error.message);

    Settings loaded;
    cr_assert(settings_load(&loaded, NULL, &error), "%s", error.message);
    cr_expect_str_eq(loaded.game_dir, settings.game_dir);
    cr_assert_eq(loaded.mod_count, 2);
    cr_expect_str_eq(loaded.mods[0], "b ;c");
    cr_expect_str_eq(loaded.mods[1], "a");
}

Test(settings_files, flags_overrule_them_and_what_has_gone_is_left_out_with_a_warning)
{
    test_installation_write_hollow(&(TestInstallation){0}, "game", EDITION_KINGS);
    scratch_write("here/mod.ini", "");
    Settings settings = settings_defaults();
    Error error;
    cr_assert(settings_set_game_dir(&settings, "~/game", &error), "%s", error.message);
    cr_assert(settings_add_mod(&settings, "gone", &error) && settings_add_mod(&settings, "here", &error));

    LaunchOptions flagged = {.dat = "a.dat", .mods = {"given"}, .mod_count = 1};
    settings_fill_launch(&settings, &flagged, NULL);
    cr_expect(flagged.game_dir == NULL && flagged.mod_count == 1 && strcmp(flagged.mods[0], "given") == 0);

    LaunchOptions plain = launch_defaults();
    settings_fill_launch(&settings, &plain, NULL);
    cr_expect(plain.game_dir == settings.game_dir && plain.mod_count == 1 && strcmp(plain.mods[0], "here") == 0);

    cr_assert_eq(rename("game", "moved"), 0);
    Warnings warnings = {0};
    plain = launch_defaults();
    settings_fill_launch(&settings, &plain, &warnings);
    cr_expect_null(plain.game_dir);
    cr_assert_eq(warnings.count, 2);
    cr_expect_not_null(strstr(warnings.items[0].message, "game: no such folder; the built-in game is used instead"));
    cr_expect_str_eq(warnings.items[1].message, "gone: no such mod folder; the mod gone is left out");
    LIST_FREE(&warnings);
}
