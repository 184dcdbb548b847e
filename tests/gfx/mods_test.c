// What mods change of the pictures, the sounds and the words.
#include "gfx/art/model/mod_looks.h"
#include "gfx/audio/clip.h"
#include "gfx/ui/strings.h"
#include "io/launch.h"
#include "tests/support/manual.h"
#include "tests/support/original_files.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

static FileSource open_mods(Launch *launch, const char *first, const char *second)
{
    const LaunchOptions options = {.mods = {first, second}, .mod_count = 2};
    Error error;
    cr_assert(launch_rules(launch, &options, NULL, &error), "%s", error.message);
    return library_source(&launch->library);
}

static void write_the_manuals_mods(void)
{
    NameList commands = manual_follow("docs/modding.md");
    name_list_free(&commands);
}

TestSuite(mods, .init = write_the_manuals_mods);

static const char *look_of(const Art *art, const Rules *rules, const char *unit)
{
    const ArtSubject subject = {.unit = rules_find_unit(rules, word_from(unit)), .unit_class = NO_ID, .footprint = 1};
    return art_look(art, art_find_look(art, subject))->name;
}

Test(mods, looks_follow_their_units_whatever_ids_those_are_dealt)
{
    scratch_write("tweaks/rules/changes.txt", "unit takes-the-first-id like=archer needs=nothing\n");
    Launch launch;
    const FileSource files = open_mods(&launch, "tweaks", "outriders");
    Error error;
    Art *art = art_load(&files, &error);
    cr_assert_not_null(art, "%s", error.message);
    art_follow_rules(art, launch.rules, NULL);
    cr_expect_str_eq(look_of(art, launch.rules, "outrider"), "outrider");
    cr_expect_str_eq(look_of(art, launch.rules, "knight"), "black_knight");
    cr_expect_str_eq(look_of(art, launch.rules, "cavalier"), "cavalier");
    cr_expect(art_tech_is_modded(art, rules_find_tech(launch.rules, word_from("remounts"))));
    cr_expect(art_unit_is_modded(art, 38) && !art_unit_is_modded(art, 283));
    art_destroy(art);
    launch_close(&launch);
}

static uint32_t count_bindings(const SoundBook *book, const char *sound)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < book->bindings.count; i++) {
        count += book->bindings.items[i].sound == book_find(book, word_from(sound));
    }
    return count;
}

Test(mods, a_sound_is_replaced_where_it_is_heard)
{
    Launch launch;
    const FileSource files = open_mods(&launch, "tweaks", "outriders");
    SoundBook book;
    Error error;
    cr_assert(book_read(&book, &files, &error), "%s", error.message);
    const Sound *chop = &book.sounds.items[book_find(&book, word_from("chop"))];
    cr_assert_eq(chop->layers.count, 1);
    cr_expect_eq(book.layers.items[chop->layers.first].pitch.from_hz, 220);
    cr_expect_eq(count_bindings(&book, "chop"), 2);
    cr_expect_eq(count_bindings(&book, "outrider-horn"), 1);
    book_free(&book);
    launch_close(&launch);
}

static void write_wav(const char *name, uint32_t milliseconds)
{
    ByteWriter wav = test_wav(milliseconds);
    scratch_write_bytes(name, wav.bytes, wav.size);
    writer_free(&wav);
}

Test(mods, a_recording_is_played_at_its_own_length_and_a_bad_one_is_named)
{
    scratch_write("tweaks/sounds/changes.txt", "sound chop\n  file The Axe.wav # any letter case\n");
    write_wav("tweaks/sounds/the axe.WAV", 250);
    Launch launch;
    const FileSource files = open_mods(&launch, "tweaks", "outriders");
    SoundBook book;
    Error error;
    cr_assert(book_read(&book, &files, &error), "%s", error.message);
    const Clip clip = clip_make(&book, book_find(&book, word_from("chop")), 0);
    cr_expect_leq(abs((int)clip.count - SAMPLE_RATE / 4), SAMPLE_RATE / 100, "%u", clip.count);
    int loudest = 0;
    for (uint32_t i = 0; i < clip.count; i++) {
        loudest = max_i32(loudest, clip.frames[i].left);
    }
    cr_expect_gt(loudest, INT16_MAX / 16);
    memory_free(clip.frames);
    book_free(&book);

    write_wav("tweaks/sounds/the axe.WAV", 21000);
    cr_expect_not(book_read(&book, &files, &error));
    cr_expect_str_eq(error.message, "tweaks/sounds/the axe.WAV: lasts 21.0 seconds, and a sound may last at most 20");
    scratch_write("tweaks/sounds/the axe.WAV", "RIFF");
    cr_expect_not(book_read(&book, &files, &error));
    cr_expect_not_null(strstr(error.message, "the axe.WAV: not a WAV file"));
    launch_close(&launch);
}

Test(mods, strings_add_up)
{
    scratch_write("outriders/strings/english.txt", "do.menu = Council\n");
    Launch launch;
    const FileSource files = open_mods(&launch, "tweaks", "outriders");
    Strings strings = {0};
    Error error;
    cr_assert(strings_add(&strings, &files, "english", &error), "%s", error.message);
    cr_expect_str_eq(strings_get(&strings, "title.play"), "To arms!");
    cr_expect_str_eq(strings_get(&strings, "do.menu"), "Council");
    cr_expect_str_eq(strings_get(&strings, "do.keys"), "Keys");
    strings_free(&strings);
    launch_close(&launch);
}
