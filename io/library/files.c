// The library's folders, and the topmost file of a name.
#include "io/file.h"
#include "io/genie/install_scripts.h"
#include "io/library/parts.h"
#include "io/map_archive.h"
#include "io/mods/about.h"
#include "io/pack/embedded.h"
#include "io/path_name.h"

#include <string.h>
#include <sys/stat.h>

static bool has_folder(const Library *library, const char *folder)
{
    struct stat wanted;
    struct stat other;
    for (uint32_t i = 0; i < library->folder_count; i++) {
        if (stat(folder, &wanted) == 0 && stat(library->folders[i], &other) == 0 && wanted.st_dev == other.st_dev &&
            wanted.st_ino == other.st_ino) {
            return true;
        }
    }
    return false;
}

// Takes the folder over, which may be NULL.
static void add_folder(Library *library, char *folder)
{
    if (folder != NULL && path_is_folder(folder) && !has_folder(library, folder)) {
        library->folders[library->folder_count++] = folder;
    } else {
        memory_free(folder);
    }
}

static bool add_mods(Library *library, const char *const *mods, uint32_t mod_count, Error *error)
{
    for (uint32_t i = mod_count; i-- > 0;) {
        char *folder = mod_find(mods[i], error);
        if (folder == NULL) {
            return false;
        }
        add_folder(library, folder);
    }
    library->mods.count = library->folder_count;
    for (uint32_t i = 0; i < library->mods.count; i++) {
        ModAbout about;
        if (!mod_read_about(&about, library_mod_folder(library, i), NULL, error)) {
            return false;
        }
        library->mods.items[i] = about.tag;
    }
    return true;
}

bool library_open(Library *library, const char *const *mods, uint32_t mod_count, Error *error)
{
    CHECK(mod_count <= MAX_MODS);
    *library = (Library){0};
    if (!add_mods(library, mods, mod_count, error)) {
        library_close(library);
        return false;
    }
    add_folder(library, path_user_folder(USER_DATA));
    return true;
}

void library_close(Library *library)
{
    for (uint32_t i = 0; i < library->folder_count; i++) {
        memory_free(library->folders[i]);
    }
    install_close(library->install);
    *library = (Library){0};
}

bool library_is_unedited(const char *name, const char *path)
{
    const FileSource pack = pack_source();
    Text built_in = {0};
    Text copy = {0};
    Error unheard;
    const bool unedited = source_read(&pack, name, &built_in, &unheard) && file_read_text(path, &copy, &unheard) &&
                          strcmp(built_in.chars, copy.chars) == 0;
    text_free(&built_in);
    text_free(&copy);
    return unedited;
}

// The path of the topmost file of that name in a mod or the user's folder, or NULL.
static char *find_in_folders(const Library *library, const char *name)
{
    for (uint32_t i = 0; i < library->folder_count; i++) {
        char *found = folder_find(library->folders[i], name);
        if (found != NULL && !library_is_unedited(name, found)) {
            return found;
        }
        memory_free(found);
    }
    return NULL;
}

bool library_has(const Library *library, const char *name)
{
    char *found = find_in_folders(library, name);
    bool has = found != NULL || pack_find(name) != NULL || install_has_script(library->install, name);
    memory_free(found);
    return has;
}

bool library_check_name(const char *name, Error *error)
{
    return path_stays_inside(name) || error_at(error, name, 0, "this name leads out of its folder");
}

bool library_read_found(char *path, Text *text, Error *error)
{
    bool is_map = word_is(path_extension(path), ".rms");
    bool read = is_map ? map_archive_read_script(path, text, error) : file_read_text(path, text, error);
    memory_free(path);
    return read;
}

bool library_read(const Library *library, const char *name, Text *text, Error *error)
{
    if (!library_check_name(name, error)) {
        return false;
    }
    char *found = find_in_folders(library, name);
    if (found != NULL) {
        return library_read_found(found, text, error);
    }
    FileSource pack = pack_source();
    return install_has_script(library->install, name) ? install_read_script(library->install, name, text, error)
                                                      : source_read(&pack, name, text, error);
}

static bool read_from_library(void *context, const char *name, Text *text, Error *error)
{
    return library_read(context, name, text, error);
}

FileSource library_source(const Library *library)
{
    return (FileSource){.read = read_from_library, .context = (void *)library};
}

const Library *library_of(const FileSource *source)
{
    return source->read == read_from_library ? source->context : NULL;
}

char *library_find_file(const FileSource *source, const char *name)
{
    const Library *library = library_of(source);
    return library != NULL && path_stays_inside(name) ? find_in_folders(library, name) : NULL;
}
