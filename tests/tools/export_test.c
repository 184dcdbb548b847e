#include "io/pack/embedded.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <string.h>

static const char KNIGHT_SCENE[] = "size 16\nput 1 knight 5 5\n";

static double knight_hp(const char *flags)
{
    scratch_write("knight.scene", KNIGHT_SCENE);
    (void)muster_json("sim --scenario knight.scene --ticks 1 --dump units.jsonl %s", flags);
    return json_number_at(json_from((const char *)scratch_read("units.jsonl").bytes), "hp");
}

Test(export, the_exported_pack_is_a_mod_and_edits_to_it_are_kept)
{
    cr_expect_eq(json_array_size(json_at(muster_json("export mods/mine"), "files")), PACK_FILE_COUNT);
    char *army = (char *)scratch_read("mods/mine/rules/army.txt").bytes;
    cr_assert_str_eq(army, (const char *)pack_find("rules/army.txt")->bytes);
    cr_expect_eq(muster_run("export mods/mine").status, 0);

    char *figure = strstr(army, "hp=100 speed=1.35");
    cr_assert_not_null(figure);
    figure[strlen("hp=")] = '7';
    scratch_write("mods/mine/rules/army.txt", army);
    muster_refuses("mods/mine/rules/army.txt: is there already", "export mods/mine");
    cr_expect_eq(knight_hp("--mod mods/mine"), 700);

    cr_expect_eq(muster_run("export mods/mine --force").status, 0);
    cr_expect_eq(knight_hp("--mod mods/mine"), 100);
}

Test(export, mods_that_hold_only_changes_apply_in_order)
{
    scratch_write("a/rules/changes.txt", "change unit knight hp=11\n");
    scratch_write("b/Rules/Changes.txt", "change unit knight hp=22\n");
    cr_expect_eq(knight_hp("--mod a --mod b"), 22);
    cr_expect_eq(knight_hp("--mod b --mod a"), 11);
}

Test(export, a_file_in_the_folders_place_is_refused)
{
    scratch_write("taken", "");
    muster_refuses("taken", "export taken");
}
