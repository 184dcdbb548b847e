#include "io/launch.h"
#include "tests/gfx/audio/sound_trial.h"
#include "tests/support/scratch.h"

#include "tests/support/program.h"
#include <criterion/criterion.h>
#include <string.h>

#define TUNE "sound pipe\nsine\ntune air\npart pipe\n"

Test(sound_book, a_fault_is_named_with_its_line)
{
    const char *const cases[][2] = {
        {"\nsond a", "2: there is no wave or keyword 'sond'; did you mean 'sound'?"},
        {"sine", "1: a layer must follow a sound"},
        {"sound gain=1", "1: a name of up to 39 letters must come first"},
        {"sound a\nsound A", "2: there is already a sound 'A'"},
        {"sound a\nsine decya=1", "2: there is no setting 'decya'; did you mean 'decay'?"},
        {"sound a\nnoise q=0", "2: q must be a number from 0.3 to 50, not '0'"},
        {"sound a\nsine pitch=C#9", "2: 'C#9' is not a note, such as A4, F#3 or Bb2"},
        {"sound a\nsine repeat=100 every=1", "2: a sound may last at most 20 seconds"},
        {"sound a\nsine repeat=100\nsaw repeat=29", "3: a sound may have at most 128 layers, counting their repeats"},
        {"sound a\non atack", "2: there is no occasion 'atack'; did you mean 'attack'?"},
        {"sound a\non die class=cavlary", "2: there is no class 'cavlary'; did you mean 'cavalry'?"},
        {"sound pipe\ntune air\npart pope", "3: no sound 'pope' has been described; did you mean 'pipe'?"},
        {"tune air\nplay A4", "2: 'play' must follow a part"},
        {TUNE "play A4:2 B4:1 |\nplay A4 B4 |", "6: a bar has 2 beats, but the part's first has 3"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cr_expect_str_eq(sound_refusal(cases[i][0]).message + strlen("sounds/interface.txt:"), cases[i][1]);
    }
}

Test(sound_book, parts_are_merged_in_order_of_time)
{
    SoundBook book = sound_book("sound pipe\nsine\ntune air tempo=120\n"
                                "part pipe\nplay A3:2 - F#5+Bb2:1 # a comment\npart pipe pan=1\nplay -:1 C4");
    const float expected[][3] = {{0, 1, 220}, {0.5F, 0.5F, 261.63F}, {2, 0.5F, 739.99F}, {2, 0.5F, 116.54F}};
    cr_assert_eq(book.notes.count, COUNT_OF(expected));
    for (uint32_t i = 0; i < book.notes.count; i++) {
        const Note *note = &book.notes.items[i];
        cr_expect(note->at == expected[i][0] && note->held == expected[i][1], "note %u", i);
        cr_expect_float_eq(note->hz, expected[i][2], 0.01);
    }
    cr_expect_eq(book.tunes.items[0].seconds, 2.5F);
    book_free(&book);
}

Test(sound_book, the_pack_has_a_sound_for_every_occasion_and_names_only_units_that_exist)
{
    scratch_enter();
    Launch launch;
    Error error;
    const LaunchOptions options = launch_defaults();
    cr_assert(launch_rules(&launch, &options, NULL, &error));
    SoundBook book = sound_pack();
    uint64_t covered = 0;
    for (uint32_t i = 0; i < book.bindings.count; i++) {
        const Binding *binding = &book.bindings.items[i];
        covered |= binding->unit[0] == '\0' && binding->unit_class == NO_ID ? UINT64_C(1) << binding->occasion : 0;
        cr_expect(binding->unit[0] == '\0' || rules_find_unit(launch.rules, word_from(binding->unit)) != NO_ID, "%s",
                  binding->unit);
    }
    cr_expect_eq(covered, (UINT64_C(1) << OCCASION_COUNT) - 1);
    book_free(&book);
    launch_close(&launch);
}

Test(sound_book, muster_check_reads_a_mod_s_file_with_the_pack_s_others)
{
    scratch_write("mod/sounds/world.txt", "sound clang\non attack knigt\nbar decay=0.2\n");
    json_t *report = muster_json("check mod/sounds/world.txt");
    cr_expect_str_eq(json_text_at(report, "kind"), "sounds");
    cr_expect_str_eq(json_text_at(report, "warnings.0"),
                     "mod/sounds/world.txt: the sound 'clang' is for 'knigt', which is not a unit of these rules");
    scratch_write("mod/sounds/world.txt", "sound clang\nbar decay=long\n");
    muster_refuses("mod/sounds/world.txt:2: decay must be a number", "check mod/sounds/world.txt");
}
