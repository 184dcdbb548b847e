// muster check, for a mod: all that it holds is read as a match would read it, over any mods that --mod gives.
#include "io/mods.h"
#include "io/mods/edits.h"
#include "io/path_name.h"
#include "tools/check.h"

#ifdef MUSTER_GFX
#include "gfx/art/model/mod_looks.h"
#include "gfx/ui/strings.h"
#endif

#include <string.h>

bool check_is_mod(const char *folder)
{
    static const char *const SIGNS[] = {MOD_ABOUT_FILE, "rules",  "models",    "sounds", "strings",
                                        "maps",         "scenes", "campaigns", "ai"};
    NameList names = folder_list(folder, NULL);
    bool is_mod = false;
    bool has_data = false; // an installation has a folder AI too
    for (uint32_t i = 0; i < names.count; i++) {
        is_mod |= word_find(word_from(names.items[i]), SIGNS, COUNT_OF(SIGNS)) >= 0;
        has_data |= word_is(word_from(names.items[i]), "Data") || word_is(path_extension(names.items[i]), ".dll");
    }
    name_list_free(&names);
    return is_mod && !has_data;
}

#ifdef MUSTER_GFX
static bool lies_under(const char *name, const char *folder)
{
    return word_is((Word){name, strcspn(name, "/")}, folder);
}

static bool holds_any(const ModEdits *mod, const char *folder)
{
    for (uint32_t i = 0; i < mod->files.count; i++) {
        if (lies_under(mod->files.items[i], folder)) {
            return true;
        }
    }
    return false;
}

static bool check_models(const Check *check, const Launch *launch)
{
    const FileSource files = library_source(&launch->library);
    Art *art = art_load(&files, check->error);
    if (art == NULL) {
        return false;
    }
    art_follow_rules(art, launch->rules, check->warnings);
    art_destroy(art);
    return true;
}

// `name` is a file such as "strings/french.txt".
static bool check_strings(const Check *check, const Launch *launch, const char *name)
{
    const FileSource files = library_source(&launch->library);
    const char *start = strchr(name, '/') + 1;
    char *language = path_copy((Word){start, strlen(start) - strlen(".txt")});
    Strings strings = {0};
    const bool sound = strings_add(&strings, &files, language, check->error);
    strings_free(&strings);
    memory_free(language);
    return sound;
}

static bool check_looks_and_words(const Check *check, const Launch *launch, const ModEdits *mod)
{
    const FileSource files = library_source(&launch->library);
    bool sound = (!holds_any(mod, "models") || check_models(check, launch)) &&
                 (!holds_any(mod, "sounds") || check_sound_book(check, &files, launch->rules));
    for (uint32_t i = 0; i < mod->files.count && sound; i++) {
        const char *name = mod->files.items[i];
        sound = !lies_under(name, "strings") || !word_is(path_extension(name), ".txt") ||
                check_strings(check, launch, name);
    }
    return sound;
}
#else
static bool check_looks_and_words(const Check *check, const Launch *launch, const ModEdits *mod)
{
    (void)launch, (void)mod;
    warn_at(check->warnings, check->path, 0, "this build cannot check models, sounds and strings (MUSTER_GFX=OFF)");
    return true;
}
#endif

// One that a menu would list, as against the parts that such a one loads.
static bool stands_alone(const char *name)
{
    static const char *const EXTENSIONS[] = {".rms", ".per", ".scene", ".scn", ".scx", ".cpn", ".cpx"};
    return strchr(name, '/') == strrchr(name, '/') &&
           word_find(path_extension(name), EXTENSIONS, COUNT_OF(EXTENSIONS)) >= 0;
}

static bool check_scripts(const Check *check, const char *folder, const ModEdits *mod)
{
    bool sound = true;
    for (uint32_t i = 0; i < mod->files.count && sound; i++) {
        if (stands_alone(mod->files.items[i])) {
            LaunchOptions setup = *check->setup;
            char *path = path_join(folder, mod->files.items[i]);
            Check inner = *check;
            inner.path = path;
            inner.setup = &setup;
            inner.report = json_object();
            sound = check_file(&inner);
            json_decref(inner.report);
            memory_free(path);
        }
    }
    return sound;
}

static void note_mod(const Check *check, const ModAbout *about, const ModEdits *mod)
{
    json_t *changes = json_array();
    for (uint32_t i = 0; i < mod->edits.count; i++) {
        (void)json_array_append_new(changes, cli_json_text(mod->edits.items[i].thing));
    }
    const JsonMember members[] = {{"name", cli_json_text(about->tag.name)},
                                  {"title", cli_json_text(about->title)},
                                  {"version", cli_json_text(about->tag.version)},
                                  {"author", cli_json_text(about->author)},
                                  {"description", cli_json_text(about->description)},
                                  {"files", json_integer(mod->files.count)},
                                  {"unedited_files", json_integer(mod->unedited_count)},
                                  {"changes", changes}};
    (void)json_object_update_new(check->report, cli_json_object(members, COUNT_OF(members)));
}

static bool check_folder_as_mod(const Check *check, const char *folder)
{
    LaunchOptions setup = *check->setup;
    if (setup.mod_count == MAX_MODS) {
        return error_at(check->error, "--mod", 0, "at most %d mods can be used at once", MAX_MODS);
    }
    setup.mods[setup.mod_count++] = folder;
    Check modded = *check;
    modded.setup = &setup;
    ModAbout about;
    Launch launch;
    if (!mod_read_about(&about, folder, check->warnings, check->error) ||
        !launch_rules(&launch, &setup, check->warnings, check->error)) {
        return false;
    }
    ModEdits mod = mod_list_edits(folder, NULL);
    note_mod(check, &about, &mod);
    const bool sound = check_looks_and_words(&modded, &launch, &mod) && check_scripts(&modded, folder, &mod);
    mod_edits_free(&mod);
    launch_close(&launch);
    return sound;
}

static char *folder_above(const char *path, uint32_t levels)
{
    char *folder = path_folder(path);
    for (; levels > 1; levels--) {
        char *above = path_folder(folder);
        memory_free(folder);
        folder = above;
    }
    return folder;
}

bool check_mod(const Check *check)
{
    char *found = path_find(check->path);
    const char *path = found != NULL ? found : check->path;
    char *folder = path_is_folder(path) ? path_copy(word_from(path))
                                        : folder_above(path, word_is(path_extension(path), ".ini") ? 1 : 2);
    const bool sound = check_folder_as_mod(check, folder);
    memory_free(folder);
    memory_free(found);
    return sound;
}
