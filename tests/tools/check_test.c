#include "tests/support/data.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <string.h>

Test(check, a_data_file_gives_its_counts_and_units)
{
    DataPath path = test_data("genie/dat/aok.dat");
    ByteWriter bytes = scratch_read(path.text);
    scratch_write_bytes("no-extension", bytes.bytes, bytes.size);
    json_t *report = muster_json("check no-extension");
    cr_expect_str_eq(json_text_at(report, "kind"), "dat");
    cr_expect(json_number_at(report, "civs") == 14 && json_number_at(report, "unit_ids") == 750);
    cr_expect(json_number_at(report, "effects") == 438 && json_number_at(report, "techs") == 426);
    cr_expect_eq(json_array_size(json_at(report, "warnings")), 0);
    size_t place = 0;
    while (json_number_at(json_array_get(json_at(report, "units"), place), "id") != 4) {
        place++;
    }
    json_t *archer = json_array_get(json_at(report, "units"), place);
    cr_expect_eq(json_number_at(archer, "hp"), 30);
    cr_expect(json_number_at(archer, "speed") == 0.96 && json_number_at(archer, "line_of_sight") == 6);
    cr_expect_eq(json_number_at(archer, "train_time"), 27);

    scratch_write_bytes("half.dat", bytes.bytes, bytes.size / 2);
    muster_refuses("half.dat: is cut short", "check half.dat");
}

Test(check, rule_text_is_read_with_the_files_beside_it)
{
    scratch_write("mod/rules/changes.txt", "\xEF\xBB\xBF"
                                           "civ romans like=britons\r\ninclude more.txt\r\n");
    scratch_write("mod/rules/more.txt", "unit legionary like=champion\n");
    json_t *report = muster_json("check mod/rules/changes.txt");
    cr_expect_str_eq(json_text_at(report, "kind"), "rules");
    cr_expect(json_number_at(report, "civs") == 15 && json_number_at(report, "unit_ids") == 1001);

    scratch_write("mod/rules/more.txt", "\nunit legionary like=champ1on\n");
    muster_refuses("mod/rules/more.txt:2: there is no unit 'champ1on'; did you mean 'champion'?",
                   "check mod/rules/changes.txt");
    scratch_write("other/rules/ships.txt", "unit raft hp=many\n");
    muster_refuses("other/rules/ships.txt:1: hp takes a whole number", "check other/rules/ships.txt");
}

Test(check, scripts_are_compiled)
{
    scratch_write("two.per", "(defrule (true) => (disable-self))\n(defrule (true) => (resign))\n");
    cr_expect_eq(json_number_at(muster_json("check two.per"), "rules"), 2);
    scratch_write("bad.per", "\n(defrule (true) => (fly))\n");
    muster_refuses("bad.per:2:", "check bad.per");

    scratch_write("Plain.RMS", "<LAND_GENERATION>\nbase_terrain GRASS\ncreate_player_lands { land_percent 20 }\n");
    json_t *report = muster_json("check Plain.RMS --size 48");
    cr_expect_str_eq(json_text_at(report, "kind"), "rms");
    cr_expect_eq(json_number_at(report, "width"), 48);
}

Test(check, a_scene_and_what_comes_of_it_are_read)
{
    scratch_write("duel.scene", "size 24\nput 1 knight 5 5 as=a\nput 2 monk 9 9 as=b\nat 0 attack a b\n");
    json_t *scene = muster_json("check duel.scene");
    cr_expect(json_number_at(scene, "width") == 24 && json_number_at(scene, "orders") == 1);

    (void)muster_json("sim --scenario duel.scene --ticks 9 --save kept --trace run.json");
    json_t *save = muster_json("check kept");
    cr_expect_str_eq(json_text_at(save, "kind"), "save");
    cr_expect_eq(json_number_at(save, "ticks"), 9);
    cr_expect_gt(json_number_at(muster_json("check run.json"), "events"), 9);

    scratch_write("duel.scene", "size 24\nput 1 dragon 5 5\n");
    muster_refuses("duel.scene:2:", "check duel.scene");
}

Test(check, other_files_are_refused)
{
    scratch_write("folder/notes.doc", "words");
    scratch_write("empty.dat", "");
    muster_refuses("missing.dat: No such file", "check missing.dat");
    muster_refuses("folder: holds no installation", "check folder");
    muster_refuses("folder/notes.doc: not a kind of file that this version reads", "check folder/notes.doc");
    muster_refuses("empty.dat: not a game data file", "check empty.dat");
}
