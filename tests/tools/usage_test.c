// Bad usage and bad input exit 2, and name the place and the cause.
#include "tests/support/data.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <string.h>

Test(usage, every_subcommand_has_help_with_the_common_flags)
{
    const char *const names[] = {"sim", "map", "check", "diff", "profile", "export"};
    const char *overview = muster_run("--help").out;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Outcome outcome = muster_run("%s --help", names[i]);
        cr_expect(outcome.status == 0 && strstr(overview, names[i]) != NULL && strstr(outcome.out, "--threads N") &&
                      strstr(outcome.out, "--trace FILE") && strstr(outcome.out, "--trace-slow MS"),
                  "%s", names[i]);
    }
    cr_assert_str_eq(muster_run("--version").out, "muster " MUSTER_VERSION "\n");
}

Test(usage, a_bad_flag_is_named)
{
    muster_refuses("smi: unknown subcommand; did you mean 'sim'?", "smi");
    muster_refuses("--sedd: unknown flag; did you mean '--seed'?", "sim --sedd=4");
    muster_refuses("--seed: needs a value", "sim --seed --json");
    muster_refuses("--json: takes no value", "sim --json=yes");
    muster_refuses("--threads: expected a whole number from 1 to 64, not '65'", "sim --threads 65");
    muster_refuses("--seconds: expected a number from 0 to 2147483, not '-1'", "sim --seconds -1");
    muster_refuses("--pop: expected a whole number from 1 to 12500, not '2e3'", "sim --pop 2e3");
    muster_refuses("--age: unknown age 'iron'; expected dark, feudal, castle or imperial", "sim --age iron");
    muster_refuses("--team: expected SEAT=N", "sim --team 2");
    muster_refuses("--ai: there is no seat 0", "sim --ai 0=none");
    muster_refuses("--civ: this match has no seat above 2", "sim --civ 3=franks");
    muster_refuses("--civ: the rules have no civilisation 'romans'", "sim --civ 1=romans");
    muster_refuses("sim: unexpected argument 'arabia'", "sim arabia");
    muster_refuses("diff: an argument is missing: muster diff A B", "diff one");
    muster_refuses("--?[2J: unknown flag", "sim --\033[2J");
}

Test(usage, flags_that_contradict_are_refused)
{
    scratch_write("idle.scene", "");
    muster_refuses("--ticks: cannot go with --seconds", "sim --seconds 1 --ticks 1");
    muster_refuses("--map: cannot go with --stress", "sim --stress 500 --map arabia");
    muster_refuses("--seed: cannot go with --load", "sim --load s --seed 1");
    muster_refuses("--dump-every: needs --dump", "sim --dump-every 5");
    muster_refuses("--warmup: is longer than the run", "sim --scenario idle.scene --seconds 1 --warmup 2");
    muster_refuses("--seconds: is needed", "sim --scenario idle.scene");
}

Test(usage, what_this_version_lacks_is_refused_and_never_ignored)
{
    muster_refuses(".: holds no installation", "sim --game-dir .");
    muster_refuses("--age: this version does not support the age 'post-imperial'", "sim --age post-imperial");
    muster_refuses("a.cpx: No such file", "sim --scenario a.cpx:2");
}

Test(usage, a_missing_file_is_named)
{
    const char *const flags[] = {"--map", "--ai", "--scenario", "--load", "--dat"};
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        muster_refuses("lost/file: No such file or directory", "sim --ticks 1 %s lost/file", flags[i]);
    }
    muster_refuses("lost: no such mod folder", "sim --mod lost");
    muster_refuses("--ai: there is no AI script or file 'standrad'; did you mean 'standard'?", "sim --ai standrad");
    scratch_write("s.scene", "\nplayer 1 ai=lost");
    muster_refuses("s.scene:2: there is no AI script or file 'lost'", "sim --ticks 1 --scenario s.scene");
}

Test(usage, a_file_that_cannot_be_written_is_refused_before_the_run)
{
    scratch_write("idle.scene", "");
    const char *const flags[] = {"--save", "--dump", "--trace"};
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        muster_refuses("lost/file: ", "sim --scenario idle.scene --ticks 2000000000 %s lost/file", flags[i]);
    }
}

Test(usage, a_wrong_or_truncated_file_is_named)
{
    scratch_write("idle.scene", "size 16\n");
    (void)muster_json("sim --scenario idle.scene --ticks 0 --save whole");
    ByteWriter save = scratch_read("whole");
    scratch_write_bytes("half", save.bytes, save.size / 2);
    muster_refuses("half: truncated", "sim --load half");
    muster_refuses("half: truncated", "diff whole half");
    muster_refuses("idle.scene: not a Muster save", "sim --load idle.scene");
    const char *const flags[] = {"--map", "--ai", "--scenario", "--dat"};
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        muster_refuses("whole:", "sim --ticks 1 %s whole", flags[i]);
    }
    scratch_write("cut.per", "(defrule\n(true)\n=>\n(do-noth");
    muster_refuses("cut.per:", "sim --ticks 1 --ai cut.per");
    scratch_write("cut.scene", "size 16\nput 1 kni");
    muster_refuses("cut.scene:2: the rules have no unit 'kni'", "sim --ticks 1 --scenario cut.scene");
}

Test(usage, a_truncated_data_file_is_named)
{
    ByteWriter dat = scratch_read(test_data("genie/dat/aok.dat").text);
    scratch_write_bytes("half.dat", dat.bytes, dat.size / 2);
    muster_refuses("half.dat: ", "sim --ticks 1 --dat half.dat");
}
