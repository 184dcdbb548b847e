#define _XOPEN_SOURCE 700 // for nftw

#include "tests/support/scratch.h"

#include "io/file.h"
#include "io/path_name.h"

#include <criterion/criterion.h>
#include <dirent.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    OPEN_FOLDERS = 8,
    MAX_READ_BYTES = 1 << 30
};

// Each test is a process.
static char *folder;
static LIST(ByteWriter) files_read;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

static void remove_folder(void)
{
    (void)nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

void scratch_enter(void)
{
    static const char *const XDG_VARIABLES[] = {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME"};
    if (folder != NULL) {
        return;
    }
    const char *temporary = getenv("TMPDIR");
    folder = path_join(temporary != NULL && temporary[0] == '/' ? temporary : "/tmp", "muster-test-XXXXXX");
    cr_assert(mkdtemp(folder) != NULL && atexit(remove_folder) == 0, "cannot make %s", folder);
    cr_assert(chdir(folder) == 0 && setenv("HOME", folder, 1) == 0);
    for (size_t i = 0; i < COUNT_OF(XDG_VARIABLES); i++) {
        (void)unsetenv(XDG_VARIABLES[i]);
    }
}

void scratch_write_bytes(const char *name, const void *bytes, size_t size)
{
    scratch_enter();
    char *above = path_folder(name);
    Error error = {{0}};
    cr_assert(folder_create(above, &error) && file_write(name, bytes, size, &error), "%s", error.message);
    memory_free(above);
}

void scratch_write(const char *name, const char *text)
{
    scratch_write_bytes(name, text, strlen(text));
}

ByteWriter scratch_read(const char *name)
{
    scratch_enter();
    ByteWriter file;
    Error error = {{0}};
    cr_assert(file_read(name, MAX_READ_BYTES, &file, &error), "%s", error.message);
    write_u8(&file, 0);
    file.size--;
    LIST_PUSH(&files_read, file);
    return file;
}

uint32_t scratch_count_files(const char *name)
{
    scratch_enter();
    DIR *entries = opendir(name);
    cr_assert_not_null(entries, "%s is not a folder", name);
    uint32_t count = 0;
    for (const struct dirent *entry = readdir(entries); entry != NULL; entry = readdir(entries)) {
        count += strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
    }
    (void)closedir(entries);
    return count;
}
