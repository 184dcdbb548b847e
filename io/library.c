#include "io/library.h"

#include "core/suggestion.h"
#include "io/file.h"
#include "io/pack/embedded.h"
#include "io/path_name.h"

#include "io/map_archive.h"
#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    PATH_BYTES = 4096
};

static const struct {
    const char *what;
    const char *folder;
    const char *extension;
} KINDS[] = {[SCRIPT_MAP] = {"map", "maps", ".rms"},
             [SCRIPT_AI] = {"AI script", "ai", ".per"},
             [SCRIPT_SCENE] = {"scene", "scenes", ".scene"}};

static char *find_in(const char *folder, const char *name)
{
    char *path = path_join(folder, name);
    char *found = path_find(path);
    memory_free(path);
    return found;
}

static char *find_mod(const char *mod, const char *user_folder)
{
    char *found = path_find(mod);
    if (found == NULL && user_folder != NULL) {
        char *mods = path_join(user_folder, "mods");
        found = find_in(mods, mod);
        memory_free(mods);
    }
    return found;
}

bool library_open(Library *library, const char *const *mods, uint32_t mod_count, Error *error)
{
    CHECK(mod_count <= MAX_MODS);
    *library = (Library){0};
    char *user_folder = path_user_folder(USER_DATA);
    for (uint32_t i = mod_count; i-- > 0;) {
        char *folder = find_mod(mods[i], user_folder);
        library->folders[library->folder_count++] = folder;
        if (folder == NULL || !path_is_folder(folder)) {
            error_format(error, mods[i], 0, "%s", folder == NULL ? "no such mod folder" : "a mod must be a folder");
            memory_free(user_folder);
            library_close(library);
            return false;
        }
    }
    if (user_folder != NULL && path_is_folder(user_folder)) {
        library->folders[library->folder_count++] = user_folder;
    } else {
        memory_free(user_folder);
    }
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

// The path of the topmost file of that name outside the pack, or NULL.
static char *find_in_folders(const Library *library, const char *name)
{
    char *found = NULL;
    for (uint32_t i = 0; i < library->folder_count && found == NULL; i++) {
        found = find_in(library->folders[i], name);
    }
    return found;
}

static bool library_has(const Library *library, const char *name)
{
    char *found = find_in_folders(library, name);
    bool has = found != NULL || pack_find(name) != NULL;
    memory_free(found);
    return has;
}

static bool check_name(const char *name, Error *error)
{
    return path_stays_inside(name) || error_at(error, name, 0, "this name leads out of its folder");
}

// Frees the path.
static bool read_found(char *path, Text *text, Error *error)
{
    bool is_map = word_is(path_extension(path), KINDS[SCRIPT_MAP].extension);
    bool read = is_map ? map_archive_read_script(path, text, error) : file_read_text(path, text, error);
    memory_free(path);
    return read;
}

static bool library_read(const Library *library, const char *name, Text *text, Error *error)
{
    if (!check_name(name, error)) {
        return false;
    }
    char *found = find_in_folders(library, name);
    FileSource pack = pack_source();
    return found != NULL ? read_found(found, text, error) : source_read(&pack, name, text, error);
}

static bool read_from_library(void *context, const char *name, Text *text, Error *error)
{
    return library_read(context, name, text, error);
}

FileSource library_source(const Library *library)
{
    return (FileSource){.read = read_from_library, .context = (void *)library};
}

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

NameList library_list(const Library *library, const char *folder, const char *extension)
{
    NameList names = {0};
    for (uint32_t i = 0; i < library->folder_count; i++) {
        char *path = find_in(library->folders[i], folder);
        DIR *entries = path != NULL ? opendir(path) : NULL;
        memory_free(path);
        if (entries != NULL) {
            for (const struct dirent *entry = readdir(entries); entry != NULL; entry = readdir(entries)) {
                add_name(&names, entry->d_name, extension);
            }
            (void)closedir(entries);
        }
    }
    for (uint32_t i = 0; i < PACK_FILE_COUNT; i++) {
        Word rest = word_from(PACK_FILES[i].name);
        if (word_is(word_take_until(&rest, '/'), folder) && rest.length > 0) {
            add_name(&names, rest.chars, extension);
        }
    }
    name_list_sort(&names);
    return names;
}

static bool refuse_script(const Script *script, const char *name, const char *where, Error *error)
{
    NameList known = library_list(script->library, KINDS[script->kind].folder, KINDS[script->kind].extension);
    Suggestion suggestion = {.word = word_from(name)};
    for (uint32_t i = 0; i < known.count; i++) {
        suggestion_consider(&suggestion, known.items[i]);
    }
    error_format(error, where, 0, "there is no %s or file '%.80s'%s%s", KINDS[script->kind].what, name,
                 suggestion.text[0] != '\0' || known.count == 0 ? suggestion.text : "; there are ",
                 suggestion.text[0] != '\0' ? ""
                                            : alternatives_list((const char *const *)known.items, known.count).text);
    name_list_free(&known);
    return false;
}

// A bare name goes to the library first, and anything else to the file system first.
static bool read_script(Script *script, const char *name, const char *where, Error *error)
{
    const char *extension = KINDS[script->kind].extension;
    bool has_folder = strpbrk(name, "/\\") != NULL;
    bool has_extension = word_is(path_extension(name), extension);
    char listed[512];
    (void)snprintf(listed, sizeof listed, "%s/%.400s%s", KINDS[script->kind].folder, name,
                   has_extension ? "" : extension);
    char *path = path_find(name);
    bool is_file = path != NULL;
    if (!has_folder && !(has_extension && is_file) && library_has(script->library, listed)) {
        memory_free(path);
        return library_read(script->library, listed, &script->text, error);
    }
    if (!is_file) {
        return has_folder || path_extension(name).length > 0 ? file_read_text(name, &script->text, error)
                                                             : refuse_script(script, name, where, error);
    }
    script->folder = path_folder(path);
    return read_found(path, &script->text, error);
}

bool script_open(Script *script, const Library *library, ScriptKind kind, const char *name, const char *where,
                 Error *error)
{
    *script = (Script){.library = library, .kind = kind};
    // An .ai file is empty: it only puts the script of the same name in the original's lobby.
    char beside[PATH_BYTES];
    Word extension = path_extension(name);
    if (kind == SCRIPT_AI && word_is(extension, ".ai") && strlen(name) + 1 < sizeof beside) {
        (void)snprintf(beside, sizeof beside, "%.*s%s", (int)(extension.chars - name), name, KINDS[kind].extension);
        name = beside;
    }
    if (!read_script(script, name, where, error)) {
        memory_free(script->folder);
        *script = (Script){0};
        return false;
    }
    script->title = path_copy(path_title(script->text.name));
    return true;
}

void script_close(Script *script)
{
    text_free(&script->text);
    memory_free(script->title);
    memory_free(script->folder);
    *script = (Script){0};
}

static bool read_included(void *context, const char *name, Text *text, Error *error)
{
    const Script *script = context;
    if (!check_name(name, error)) {
        return false;
    }
    char *found = script->folder != NULL ? find_in(script->folder, name) : NULL;
    if (found != NULL) {
        return read_found(found, text, error);
    }
    char *listed = path_join(KINDS[script->kind].folder, name);
    bool read = library_has(script->library, listed)
                    ? library_read(script->library, listed, text, error)
                    : error_at(error, name, 0, "no such file beside %s", script->text.name);
    memory_free(listed);
    return read;
}

FileSource script_includes(const Script *script)
{
    return (FileSource){.read = read_included, .context = (void *)script};
}
