#include "io/file.h"
#include "io/match/repertoire.h"
#include "tests/support/data.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <string.h>

#define USER ".local/share/muster/"
#define OURS "The Harrowmere Charter"

static const char *progress_text(void)
{
    return (const char *)scratch_read(USER "progress.txt").bytes;
}

static void record(const char *campaign, uint32_t chapter, Difficulty difficulty)
{
    Error error;
    cr_assert(progress_record(campaign, chapter, difficulty, &error), "%s", error.message);
}

// The sample is never rewritten.
Test(progress, reads_the_first_format)
{
    Text text;
    Progress progress;
    Warnings warnings = {0};
    Error error;
    cr_assert(file_read_text(source_file("tests/io/progress-1.txt").text, &text, &error));
    cr_assert(progress_parse(&progress, &text, &warnings, &error), "%s", error.message);
    cr_expect_eq(warnings.count, 0);
    cr_expect_eq(progress_find(&progress, OURS, 1)->difficulty, DIFFICULTY_HARD);
    cr_expect(progress_is_open(&progress, OURS, 3) && !progress_is_open(&progress, OURS, 4));
    cr_expect(progress_is_open(&progress, "Les Châteaux \"perdus\" # 2", 4));
    cr_expect(progress_is_open(&progress, "Another", 1) && !progress_is_open(&progress, "Another", 2));
    LIST_FREE(&progress);
    text_free(&text);
}

Test(progress, a_win_is_added_only_if_it_is_harder_than_those_before)
{
    scratch_enter();
    record(OURS, 1, DIFFICULTY_MODERATE);
    record(OURS, 1, DIFFICULTY_EASY);
    record(OURS, 1, DIFFICULTY_MODERATE);
    record(OURS, 1, DIFFICULTY_HARDEST);
    record(" Two\nwon 9 hard lines ", 2, DIFFICULTY_EASY);
    record(" Two\nwon 9 hard lines ", 2, DIFFICULTY_EASY);
    cr_assert_str_eq(progress_text(), "muster-progress 1\nwon 1 moderate " OURS "\nwon 1 hardest " OURS
                                      "\nwon 2 easy Two?won 9 hard lines\n");
}

Test(progress, a_damaged_line_costs_only_itself_and_is_kept)
{
    scratch_write(USER "progress.txt", "\xEF\xBB\xBFmuster-progress 1\r\nwon 999 easy A\r\nWON 1 Easy Ch\xC3\xA2teau");
    Progress progress;
    Warnings warnings = {0};
    Error error;
    cr_assert(progress_load(&progress, &warnings, &error), "%s", error.message);
    cr_assert(progress.count == 1 && progress_find(&progress, "Château", 1) != NULL && warnings.count == 1);
    cr_assert_not_null(strstr(warnings.items[0].message, "progress.txt:2: expected 'won"));
    record("B", 1, DIFFICULTY_EASY);
    cr_assert_str_eq(progress_text(), "muster-progress 1\nwon 999 easy A\nWON 1 Easy Château\nwon 1 easy B\n");
    LIST_FREE(&progress);
    LIST_FREE(&warnings);
}

Test(progress, a_later_or_foreign_file_is_named_and_left_alone)
{
    static const char *const CASES[][2] = {{"muster-progress 2\nwon all\n", "progress.txt:1: a later version"},
                                           {"milk, eggs\n", "progress.txt:1: expected 'muster-progress 1'"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        scratch_write(USER "progress.txt", CASES[i][0]);
        cr_assert_not(progress_record(OURS, 1, DIFFICULTY_EASY, &error));
        cr_assert_not_null(strstr(error.message, CASES[i][1]), "%s", error.message);
        cr_assert_str_eq(progress_text(), CASES[i][0]);
    }
}

static Repertoire read_repertoire(void)
{
    Library library;
    Error error;
    cr_assert(library_open(&library, NULL, 0, &error), "%s", error.message);
    const Repertoire repertoire = repertoire_read(&library, NULL);
    library_close(&library);
    return repertoire;
}

Test(repertoire, each_win_opens_the_next_chapter)
{
    scratch_enter();
    record(OURS, 1, DIFFICULTY_HARD);
    Repertoire repertoire = read_repertoire();
    const Listing *ours = repertoire.items;
    cr_assert(strcmp(ours->title, OURS) == 0 && ours->number == 5 && ours->wins == 1);
    cr_expect_str_eq(ours->name, "harrowmere:2");
    cr_expect(ours[1].wins == 1 && ours[1].best == DIFFICULTY_HARD && !ours[2].locked && ours[3].locked);
    cr_expect_eq(repertoire_find(&repertoire, "harrowmere:2"), &ours[2]);
    cr_expect_null(repertoire_find_chapter(&repertoire, OURS, 6, ""));
    cr_expect_null(repertoire_find(&repertoire, "harrowmere-3"), "a chapter is no scenario of its own");
    cr_expect_not_null(repertoire_find(&repertoire, "tutorial"));
    repertoire_free(&repertoire);
}

Test(repertoire, lists_the_users_files_and_those_that_are_faulty)
{
    scratch_write(USER "campaigns/broken.cpx", "?");
    scratch_write(USER "campaigns/twin.campaign",
                  "title \"" OURS "\"\nchapter tutorial \"A\"\nchapter showcase \"B\"\n");
    scratch_write(USER "scenes/Duel.SCX", "?");
    Repertoire repertoire = read_repertoire();
    uint32_t found = 0;
    for (const Listing *listing = repertoire.items; listing < repertoire.items + repertoire.count; listing++) {
        found += listing->kind == LISTING_CAMPAIGN && strcmp(listing->title, "broken") == 0 && listing->number == 0;
        found += listing->kind == LISTING_SCENARIO && strcmp(listing->title, "Duel") == 0;
    }
    cr_expect_eq(found, 2);
    cr_expect_str_eq(repertoire_find_chapter(&repertoire, OURS, 2, "")->name, "harrowmere:2");
    cr_expect_str_eq(repertoire_find_chapter(&repertoire, OURS, 2, "twin:1")->name, "twin:2");
    repertoire_free(&repertoire);
}
