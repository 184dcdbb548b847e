#include "io/launch.h"
#include "io/mods.h"
#include "io/mods/edits.h"
#include "io/pack/embedded.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define USER ".local/share/muster/"

static void write_in(const char *mod, const char *name, const char *text)
{
    char path[256];
    (void)snprintf(path, sizeof path, "%s/%s", mod, name);
    scratch_write(path, text);
}

// A copy of the built-in file, in which the first `old` has become `replacement`.
static void write_copy(const char *mod, const char *name, const char *old, const char *replacement)
{
    const char *chars = (const char *)pack_find(name)->bytes;
    const char *at = strstr(chars, old);
    cr_assert_not_null(at);
    ByteWriter copy = {0};
    write_bytes(&copy, chars, (size_t)(at - chars));
    write_bytes(&copy, replacement, strlen(replacement));
    write_bytes(&copy, at + strlen(old), strlen(at + strlen(old)) + 1);
    write_in(mod, name, (const char *)copy.bytes);
    writer_free(&copy);
}

static Warnings conflicts_of(const char *first, const char *second)
{
    Library library;
    Warnings warnings = {0};
    Error error;
    cr_assert(library_open(&library, (const char *[]){first, second}, 2, &error), "%s", error.message);
    mods_find_conflicts(&library, &warnings);
    library_close(&library);
    return warnings;
}

Test(mods, two_that_change_the_same_thing_are_reported_and_two_that_do_not_are_not)
{
    static const struct {
        const char *file, *first, *same, *other, *thing;
    } CASES[] = {
        {"rules/changes.txt", "change unit knight hp=1", "\nCHANGE unit Knight\n hp=2", "change tech knight",
         "unit 'knight'"},
        {"models/changes.txt", "part a { use b }", "\npart x { }; part a {\n}", "part b { use a } # part a",
         "part 'a'"},
        {"models/changes.txt", "look a { units 38 }", "\nlook b { like a; units knight }", "look b { units 39 }",
         "picture of the unit 'knight'"},
        {"sounds/changes.txt", "sound chop", "\nsound chop gain=2", "tune chop", "sound 'chop'"},
        {"strings/english.txt", "a.b = One", "\na.b=Two", "a.c = a.b", "english string 'a.b'"},
    };
    for (uint32_t i = 0; i < COUNT_OF(CASES); i++) {
        const char names[3][4] = {{'a', (char)('0' + i)}, {'b', (char)('0' + i)}, {'c', (char)('0' + i)}};
        write_in(names[0], CASES[i].file, CASES[i].first);
        write_in(names[1], CASES[i].file, CASES[i].same);
        write_in(names[2], CASES[i].file, CASES[i].other);
        Error wanted;
        error_format(&wanted, NULL, 0,
                     "b%u/%s:2: the mods a%u and b%u both change the %s; where they differ, the later one wins", i,
                     CASES[i].file, i, i, CASES[i].thing);
        Warnings warnings = conflicts_of(names[0], names[1]);
        cr_assert_eq(warnings.count, 1, "%s", CASES[i].thing);
        cr_expect_str_eq(warnings.items[0].message, wanted.message);
        LIST_FREE(&warnings);
        cr_expect_eq(conflicts_of(names[0], names[2]).count, 0, "%s", CASES[i].thing);
    }
}

Test(mods, two_copies_of_a_script_are_reported_in_any_letter_case)
{
    scratch_write("a/maps/isle.rms", "1");
    scratch_write("b/Maps/ISLE.rms", "2");
    Warnings warnings = conflicts_of("a", "b");
    cr_assert_eq(warnings.count, 1);
    cr_expect_str_eq(
        warnings.items[0].message,
        "b/Maps/ISLE.rms: the mods a and b both change the file 'maps/isle.rms'; only the later one's is read");
    LIST_FREE(&warnings);
}

Test(mods, an_edited_copy_contends_only_for_what_was_edited)
{
    write_copy("copy", "rules/army.txt", "hp=100 speed=1.35", "hp=7 speed=1.35");
    scratch_write("archers/rules/changes.txt", "change unit archer hp=1");
    scratch_write("knights/rules/changes.txt", "change unit knight hp=1");
    cr_expect_eq(conflicts_of("copy", "archers").count, 0);
    Warnings warnings = conflicts_of("copy", "knights");
    cr_expect_eq(warnings.count, 1);
    LIST_FREE(&warnings);
}

Test(mods, what_a_copy_leaves_unedited_does_not_undo_an_earlier_mod)
{
    write_copy("a", "rules/army.txt", "hp=100 speed=1.35", "hp=7 speed=1.35");
    write_copy("b", "rules/army.txt", "\n", "\r\n");
    write_copy("a", "strings/english.txt", "do.menu = Menu", "do.menu = First");
    write_copy("b", "strings/english.txt", "do.keys = Keys", "do.keys = Second");
    LaunchOptions options = launch_defaults();
    options.mods[options.mod_count++] = "a";
    options.mods[options.mod_count++] = "b";
    Launch launch;
    Warnings warnings = {0};
    Error error;
    cr_assert(launch_rules(&launch, &options, &warnings, &error), "%s", error.message);
    cr_expect_eq(warnings.count, 0);
    cr_expect_eq(launch.rules->civs[1].units[38].hp, 7);
    const FileSource files = library_source(&launch.library);
    TextList layers;
    cr_assert(library_read_layers(&files, "strings/english.txt", &layers, &error));
    cr_assert_eq(layers.count, 3);
    cr_expect(strstr(layers.items[1].chars, "do.menu = First") != NULL &&
              strstr(layers.items[1].chars, "do.keys") == NULL);
    cr_expect(strstr(layers.items[2].chars, "do.keys = Second") != NULL &&
              strstr(layers.items[2].chars, "do.menu") == NULL);
    text_list_free(&layers);
    launch_close(&launch);
}

Test(mods, one_that_is_named_twice_counts_once)
{
    scratch_write("a/rules/changes.txt", "unit extra like=knight needs=nothing");
    scratch_write("b/rules/changes.txt", "unit extra like=archer needs=nothing");
    Warnings warnings = {0};
    Error error;
    cr_expect(mods_try((const char *[]){"a", "./a/"}, 2, &warnings, &error), "%s", error.message);
    cr_expect_eq(warnings.count, 0);
    cr_expect_not(mods_try((const char *[]){"a", "b"}, 2, NULL, &error));
    cr_expect(strstr(error.message, "a/rules/changes.txt") != NULL &&
                  strstr(error.message, "b/rules/changes.txt") != NULL,
              "%s", error.message);
}

Test(mods, the_users_mods_are_listed_with_what_they_say_of_themselves)
{
    scratch_write(USER "mods/Winter/MOD.INI", "\xEF\xBB\xBF[mod]\r\nTitle = Deep\x1B Winter; 2  # new\r\nauthor = \"A "
                                              "# B\" ; me\r\nversion=0123456789012345678901\xC3\xA9\r\n");
    scratch_write(USER "mods/bare/maps/a.rms", "");
    scratch_write(USER "mods/broken/mod.ini", "title");
    scratch_write(USER "mods/notes.txt", "");
    ModList mods = mods_available();
    cr_assert_eq(mods.count, 3);
    cr_expect_str_eq(mods.items[0].title, "bare");
    cr_expect_not_null(strstr(mods.items[1].description, "mod.ini:1: expected name = value"));
    cr_expect_str_eq(mods.items[2].tag.name, "Winter");
    cr_expect_str_eq(mods.items[2].title, "Deep? Winter; 2");
    cr_expect_str_eq(mods.items[2].author, "A # B");
    cr_expect_str_eq(mods.items[2].tag.version, "0123456789012345678901");
    LIST_FREE(&mods);
}

Test(mods, a_long_list_of_names_says_how_many_it_leaves_out)
{
    ModTags tags = {.count = MAX_MODS};
    for (uint32_t i = 0; i < MAX_MODS; i++) {
        memset(tags.items[i].name, 'm', MOD_NAME_BYTES - 1);
    }
    cr_expect_not_null(strstr(mods_in_words(&tags).text, "m, and 14 more"));
}

Test(mods, a_folder_that_holds_itself_is_walked_within_the_limit)
{
    scratch_write("a/maps/isle.rms", "");
    cr_assert_eq(symlink(".", "a/maps/again"), 0);
    ModEdits edits = mod_list_edits("a", NULL);
    cr_expect(edits.files.count >= 1 && edits.files.count <= MAX_MOD_FILES);
    mod_edits_free(&edits);
}
