#include "io/folder.h"

#include "io/path_name.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

NameList folder_list(const char *folder, const char *extension)
{
    NameList names = {0};
    DIR *entries = folder != NULL ? opendir(folder) : NULL;
    if (entries == NULL) {
        return names;
    }
    for (const struct dirent *entry = readdir(entries); entry != NULL; entry = readdir(entries)) {
        if (entry->d_name[0] != '.' && (extension == NULL || word_is(path_extension(entry->d_name), extension))) {
            LIST_PUSH(&names, path_copy(word_from(entry->d_name)));
        }
    }
    (void)closedir(entries);
    name_list_sort(&names);
    return names;
}

void folder_add_paths(NameList *paths, const char *folder, const char *extension)
{
    NameList names = folder_list(folder, extension);
    for (uint32_t i = 0; i < names.count; i++) {
        LIST_PUSH(paths, path_join(folder, names.items[i]));
    }
    name_list_free(&names);
}

char *folder_find(const char *folder, const char *name)
{
    if (folder == NULL) {
        return NULL;
    }
    char *path = path_join(folder, name);
    char *found = path_find(path);
    memory_free(path);
    return found;
}

static int compare_names(const void *left, const void *right)
{
    const char *a = *(char *const *)left;
    const char *b = *(char *const *)right;
    int order = strcasecmp(a, b);
    return order != 0 ? order : strcmp(a, b);
}

void name_list_sort(NameList *names)
{
    if (names->count > 1) {
        qsort(names->items, names->count, sizeof *names->items, compare_names);
    }
}

void name_list_free(NameList *names)
{
    for (uint32_t i = 0; i < names->count; i++) {
        memory_free(names->items[i]);
    }
    LIST_FREE(names);
}
