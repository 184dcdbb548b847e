#include "io/save_folder.h"

#include "io/file.h"
#include "io/path_name.h"
#include "io/save.h"

#include "io/replay/shelf.h"
#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#define EXTENSION ".save"

// NULL for a user with no home.
static char *find_folder(const char *name)
{
    char *data = path_user_folder(USER_DATA);
    char *folder = data != NULL ? path_join(data, name) : NULL;
    memory_free(data);
    return folder;
}

static int compare_entries(const void *left, const void *right)
{
    const SaveEntry *a = left;
    const SaveEntry *b = right;
    return a->modified != b->modified ? (a->modified < b->modified ? 1 : -1) : strcmp(b->path, a->path);
}

static SaveList list_folder(const char *name, const char *extension)
{
    SaveList saves = {0};
    char *folder = find_folder(name);
    DIR *listing = folder != NULL ? opendir(folder) : NULL;
    for (const struct dirent *entry = NULL; listing != NULL && (entry = readdir(listing)) != NULL;) {
        char *path = path_join(folder, entry->d_name);
        struct stat status;
        if (word_is(path_extension(path), extension) && stat(path, &status) == 0 && S_ISREG(status.st_mode)) {
            char *title = path_copy(path_title(path));
            text_make_printable(title);
            LIST_PUSH(&saves, (SaveEntry){path, title, status.st_mtime});
        } else {
            memory_free(path);
        }
    }
    if (listing != NULL) {
        (void)closedir(listing);
    }
    memory_free(folder);
    if (saves.count > 1) {
        qsort(saves.items, saves.count, sizeof(SaveEntry), compare_entries);
    }
    return saves;
}

SaveList save_folder_list(void)
{
    return list_folder("saves", EXTENSION);
}

SaveList save_folder_list_replays(void)
{
    return list_folder("replays", ".replay");
}

void save_list_free(SaveList *saves)
{
    for (uint32_t i = 0; i < saves->count; i++) {
        memory_free(saves->items[i].path);
        memory_free(saves->items[i].title);
    }
    LIST_FREE(saves);
}

static char *unused_path(const char *folder, const char *title)
{
    // A match that was itself loaded has an earlier time in its title.
    Word rest = word_from(title);
    const Word stem = word_take_until(&rest, ',');
    const time_t now = time(NULL);
    struct tm local;
    char moment[32] = "";
    if (localtime_r(&now, &local) != NULL) {
        (void)strftime(moment, sizeof moment, "%Y-%m-%d %H.%M.%S", &local);
    }
    for (uint32_t copy = 1;; copy++) {
        char suffix[16] = "";
        char name[160];
        if (copy > 1) {
            (void)snprintf(suffix, sizeof suffix, " (%u)", copy);
        }
        (void)snprintf(name, sizeof name, "%.*s, %s%s" EXTENSION, WORD_ARGS(stem), moment, suffix);
        for (char *slash = name; (slash = strpbrk(slash, "/\\")) != NULL;) {
            *slash = '-';
        }
        char *path = path_join(folder, name);
        struct stat status;
        if (lstat(path, &status) != 0) {
            return path;
        }
        memory_free(path);
    }
}

char *save_folder_write(const char *title, const ByteWriter *contents, Error *error)
{
    char *folder = find_folder("saves");
    if (folder == NULL) {
        error_format(error, NULL, 0, "there is no folder for saves: set HOME or XDG_DATA_HOME");
        return NULL;
    }
    if (title == NULL) {
        char *path = shelf_autosave(folder, contents, error);
        memory_free(folder);
        return path;
    }
    char *path = unused_path(folder, title);
    if (!folder_create(folder, error) || !save_write(path, contents, error)) {
        memory_free(path);
        path = NULL;
    }
    memory_free(folder);
    return path;
}
