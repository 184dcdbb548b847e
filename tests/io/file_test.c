#include "io/file.h"
#include "io/path_name.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *contents(const char *name)
{
    return (const char *)scratch_read(name).bytes;
}

static void expect_path(char *path, const char *expected)
{
    cr_expect_str_eq(path != NULL ? path : "nothing", expected);
    memory_free(path);
}

Test(file, a_path_matches_in_any_letter_case_and_with_backslashes)
{
    scratch_write("Data/Maps/Arabia.RMS", "upper");
    cr_assert_str_eq(contents("data\\MAPS/arabia.rms"), "upper");
    scratch_write("Data/Maps/arabia.rms", "exact");
    cr_assert_str_eq(contents("data/maps/arabia.rms"), "exact");
    expect_path(path_find("DATA/maps/ARABIA.rms"), "Data/Maps/Arabia.RMS");
    expect_path(path_find("data/maps/islands.rms"), "nothing");
}

Test(file, reading_names_the_file_and_the_cause)
{
    scratch_write("maps/five", "12345");
    ByteWriter bytes;
    Error error;
    cr_assert_not(file_read("absent", 10, &bytes, &error));
    cr_assert_str_eq(error.message, "absent: No such file or directory");
    cr_assert_not(file_read("maps", 1 << 20, &bytes, &error));
    cr_assert_str_eq(error.message, "maps: Is a directory");
    cr_assert_not(file_read("maps/five", 4, &bytes, &error));
    cr_assert_str_eq(error.message, "maps/five: larger than the limit of 4 bytes");
    cr_assert_not(file_read("/dev/zero", 100, &bytes, &error));
    cr_assert(file_read("maps/five", 5, &bytes, &error));
    writer_free(&bytes);
}

Test(file, the_old_file_stays_until_the_new_one_is_whole)
{
    scratch_write("save", "old");
    FileOutput output;
    Error error;
    cr_assert(file_create(&output, "save", &error));
    cr_assert(fputs("half", output.stream) >= 0 && fflush(output.stream) == 0);
    cr_assert_str_eq(contents("save"), "old");
    file_abandon(&output);
    cr_assert_str_eq(contents("save"), "old");
    cr_assert_eq(scratch_count_files("."), 1);
}

Test(file, the_next_write_clears_what_a_killed_one_left_but_not_one_under_way)
{
    scratch_write("save", "old");
    FileOutput living;
    Error error;
    cr_assert(file_create(&living, "replay", &error));
    pid_t child = fork();
    if (child == 0) {
        FileOutput doomed;
        (void)file_create(&doomed, "save", &error);
        (void)raise(SIGKILL);
    }
    cr_assert_eq(waitpid(child, NULL, 0), child);
    cr_assert_eq(scratch_count_files("."), 3);
    cr_assert(file_write("save", "new", 3, &error));
    cr_assert_eq(scratch_count_files("."), 2);
    cr_assert(fputs("whole", living.stream) >= 0 && file_commit(&living, &error));
    cr_assert_str_eq(contents("replay"), "whole");
}

Test(file, a_write_that_runs_out_of_room_loses_nothing)
{
    scratch_write("save", "old");
    struct rlimit usual;
    cr_assert(getrlimit(RLIMIT_FSIZE, &usual) == 0 && signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    static const char LARGE[100000];
    Error error;
    bool limited = setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, usual.rlim_max}) == 0;
    bool written = file_write("save", LARGE, sizeof LARGE, &error);
    cr_assert(setrlimit(RLIMIT_FSIZE, &usual) == 0 && limited && !written);
    cr_assert_str_eq(error.message, "save: cannot be written: File too large");
    cr_assert_str_eq(contents("save"), "old");
    cr_assert_eq(scratch_count_files("."), 1);
}

Test(file, replacing_keeps_links_and_permissions)
{
    scratch_write("real/save", "old");
    cr_assert(symlink("real/save", "link") == 0 && chmod("real/save", 0600) == 0);
    scratch_write("link", "new");
    cr_assert_str_eq(contents("real/save"), "new");
    struct stat status;
    cr_assert(stat("real/save", &status) == 0 && (status.st_mode & 0777U) == 0600);
}

Test(file, a_bad_place_to_write_is_refused_beforehand)
{
    scratch_write("folder/file", "");
    Error error;
    cr_assert_not(file_check_writable("absent/save", &error));
    cr_assert_str_eq(error.message, "absent/save: cannot be written: No such file or directory");
    cr_assert_not(file_check_writable("folder", &error));
    cr_assert_str_eq(error.message, "folder: cannot be written: Is a directory");
    cr_assert_not(folder_create("folder/file", &error));
    cr_assert_str_eq(error.message, "folder/file: Not a directory");
    cr_assert(file_check_writable("folder/new", &error));
    cr_assert_eq(scratch_count_files("folder"), 1);
}

Test(file, names_that_leave_their_folder_are_told_from_those_that_stay)
{
    const char *const inside[] = {"a", "a/b", "a\\..\\b", "./a", "..a/b..", "a//b"};
    const char *const outside[] = {"..", "../a", "a/../../b", "./..\\a", "a//../..", "/a", "\\a", "C:\\a"};
    for (size_t i = 0; i < COUNT_OF(inside); i++) {
        cr_expect(path_stays_inside(inside[i]), "%s", inside[i]);
    }
    for (size_t i = 0; i < COUNT_OF(outside); i++) {
        cr_expect_not(path_stays_inside(outside[i]), "%s", outside[i]);
    }
}

Test(file, user_folders_follow_the_xdg_rules)
{
    cr_assert(setenv("HOME", "/home/ada", 1) == 0 && setenv("XDG_DATA_HOME", "/data/", 1) == 0);
    cr_assert(setenv("XDG_CONFIG_HOME", "relative", 1) == 0 && unsetenv("XDG_CACHE_HOME") == 0);
    expect_path(path_user_folder(USER_DATA), "/data/muster");
    expect_path(path_user_folder(USER_CONFIG), "/home/ada/.config/muster");
    expect_path(path_user_folder(USER_CACHE), "/home/ada/.cache/muster");
    cr_assert(unsetenv("HOME") == 0);
    expect_path(path_user_folder(USER_CACHE), "nothing");
}
