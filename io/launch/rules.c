// The first step of a launch, and the end of one.
#include "io/genie/dat.h"
#include "io/launch.h"
#include "io/mods.h"
#include "io/mods/edits.h"
#include "io/pack/rules_text.h"
#include "io/path_name.h"
#include "sim/state/world.h"

#include <string.h>

// Gives each of the library's folders that changes the built-in rules this warning, and says whether there was one.
static bool warn_of_changed_rules(const Library *library, const char *warning, Warnings *warnings)
{
    bool any = false;
    for (uint32_t i = library->folder_count; i-- > 0;) {
        ModEdits edits = mod_list_edits(library->folders[i], "rules");
        if (edits.files.count > 0) {
            char *path = path_join(library->folders[i], edits.files.items[0]);
            warn_at(warnings, path, 0, "%s", warning);
            memory_free(path);
            any = true;
        }
        mod_edits_free(&edits);
    }
    return any;
}

static Rules *load_built_in_rules(const Library *library, Warnings *warnings, Error *error)
{
    const FileSource files = library_source(library);
    TextList changes;
    Rules *rules = library_read_layers(&files, RULE_CHANGES_FILE, &changes, error)
                       ? pack_load_changed_rules(&files, changes.items, changes.count, warnings, error)
                       : NULL;
    text_list_free(&changes);
    return rules;
}

// Mods are written against the built-in rules. They give way to --dat, which asks for nothing but other rules, and
// not to an installation, which is also there for its art and its campaigns.
static Rules *load_rules(const Library *library, const char *dat, Warnings *warnings, Error *error)
{
    if (dat != NULL) {
        (void)warn_of_changed_rules(library, "ignored: it changes the built-in rules, and --dat replaces them",
                                    warnings);
        return dat_load(dat, warnings, error);
    }
    if (library->install != NULL &&
        !warn_of_changed_rules(library, "it changes the built-in rules, so they are used and not the installation's",
                               warnings)) {
        return dat_load(library->install->dat, warnings, error);
    }
    return load_built_in_rules(library, warnings, error);
}

bool launch_library(Library *library, const LaunchOptions *options, Warnings *warnings, Error *error)
{
    if (!library_open(library, options->mods, options->mod_count, error)) {
        return false;
    }
    if (options->game_dir != NULL && strcmp(options->game_dir, NO_GAME_DIR) != 0) {
        library->install = install_open(options->game_dir, warnings, error);
        if (library->install == NULL) {
            library_close(library);
            return false;
        }
    }
    mods_find_conflicts(library, warnings);
    return true;
}

bool launch_rules(Launch *launch, const LaunchOptions *options, Warnings *warnings, Error *error)
{
    *launch = (Launch){0};
    if (!launch_library(&launch->library, options, warnings, error)) {
        return false;
    }
    launch->rules = load_rules(&launch->library, options->dat, warnings, error);
    if (launch->rules == NULL) {
        launch_close(launch);
        return false;
    }
    launch->rules->mods = launch->library.mods;
    return true;
}

void launch_close(Launch *launch)
{
    Error unheard;
    (void)launch_finish_log(launch, &unheard);
    for (PlayerId seat = 0; seat < MAX_PLAYERS; seat++) {
        memory_free(launch->scripts[seat]);
    }
    if (launch->world != NULL) {
        world_destroy(launch->world);
    }
    layout_free(&launch->layout);
    rules_destroy(launch->rules);
    library_close(&launch->library);
    *launch = (Launch){0};
}
