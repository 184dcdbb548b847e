// What the library has to offer.
#include "io/genie/install_scripts.h"
#include "io/library.h"
#include "io/pack/embedded.h"
#include "io/path_name.h"

#include <string.h>

static void add_name(NameList *names, const char *file, const char *extension)
{
    if (strchr(file, '/') != NULL || !word_is(path_extension(file), extension)) {
        return;
    }
    Word title = path_title(file);
    for (uint32_t i = 0; i < names->count; i++) {
        if (word_is(title, names->items[i])) {
            return;
        }
    }
    LIST_PUSH(names, path_copy(title));
}

// Frees the files.
static void add_names(NameList *names, NameList files, const char *extension)
{
    for (uint32_t i = 0; i < files.count; i++) {
        add_name(names, files.items[i], extension);
    }
    name_list_free(&files);
}

NameList library_list(const Library *library, const char *folder, const char *extension)
{
    NameList names = {0};
    for (uint32_t i = 0; i < library->folder_count; i++) {
        char *path = folder_find(library->folders[i], folder);
        add_names(&names, folder_list(path, extension), extension);
        memory_free(path);
    }
    add_names(&names, install_list_scripts(library->install, folder), extension);
    for (uint32_t i = 0; i < PACK_FILE_COUNT; i++) {
        Word rest = word_from(PACK_FILES[i].name);
        if (word_is(word_take_until(&rest, '/'), folder) && rest.length > 0) {
            add_name(&names, rest.chars, extension);
        }
    }
    name_list_sort(&names);
    return names;
}

typedef struct Shelf {
    const char *installed, *ours; // the folders
    const char *extensions[2];    // of The Age of Kings, and of The Conquerors
} Shelf;

// Frees the folder.
static void add_paths(NameList *paths, char *folder, const Shelf *shelf)
{
    for (size_t i = 0; i < COUNT_OF(shelf->extensions); i++) {
        folder_add_paths(paths, folder, shelf->extensions[i]);
    }
    memory_free(folder);
}

static NameList list_shelf(const Library *library, const Shelf *shelf)
{
    NameList paths = {0};
    add_paths(&paths, install_path(library->install, shelf->installed), shelf);
    for (uint32_t i = library->folder_count; i-- > 0;) {
        add_paths(&paths, folder_find(library->folders[i], shelf->ours), shelf);
    }
    return paths;
}

NameList library_scenarios(const Library *library)
{
    return list_shelf(library, &(Shelf){"Scenario", "scenes", {".scn", ".scx"}});
}

NameList library_campaigns(const Library *library)
{
    return list_shelf(library, &(Shelf){"Campaign", "campaigns", {".cpn", ".cpx"}});
}
