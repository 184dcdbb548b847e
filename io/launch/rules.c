// The first step of a launch, and the end of one.
#include "io/file.h"
#include "io/genie/dat.h"
#include "io/launch.h"
#include "io/pack/rules_text.h"
#include "io/path_name.h"
#include "sim/state/world.h"

// Gives how many of the library's folders have changes to the rules, the topmost last; or -1.
static int32_t read_changes(const Library *library, Text *changes, Error *error)
{
    int32_t count = 0;
    for (uint32_t i = library->folder_count; i-- > 0 && count >= 0;) {
        char *path = path_join(library->folders[i], RULE_CHANGES_FILE);
        char *found = path_find(path);
        if (found != NULL) {
            count = file_read_text(found, &changes[count], error) ? count + 1 : -1;
        }
        memory_free(found);
        memory_free(path);
    }
    return count;
}

static Rules *load_rules(const Library *library, const char *dat, Warnings *warnings, Error *error)
{
    Text changes[COUNT_OF(library->folders)] = {0};
    int32_t count = read_changes(library, changes, error);
    Rules *rules = NULL;
    if (count >= 0 && dat == NULL) {
        FileSource files = library_source(library);
        rules = pack_load_changed_rules(&files, changes, (uint32_t)count, warnings, error);
    } else if (count >= 0) {
        for (int32_t i = 0; i < count; i++) {
            warn_at(warnings, changes[i].name, 0, "ignored: it changes the built-in rules, and --dat replaces them");
        }
        rules = dat_load(dat, warnings, error);
    }
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        text_free(&changes[i]);
    }
    return rules;
}

bool launch_library(Library *library, const LaunchOptions *options, Warnings *warnings, Error *error)
{
    if (!library_open(library, options->mods, options->mod_count, error)) {
        return false;
    }
    if (options->game_dir != NULL) {
        library->install = install_open(options->game_dir, warnings, error);
        if (library->install == NULL) {
            library_close(library);
            return false;
        }
    }
    return true;
}

bool launch_rules(Launch *launch, const LaunchOptions *options, Warnings *warnings, Error *error)
{
    *launch = (Launch){0};
    if (!launch_library(&launch->library, options, warnings, error)) {
        return false;
    }
    const Install *install = launch->library.install;
    const char *dat = options->dat == NULL && install != NULL ? install->dat : options->dat;
    launch->rules = load_rules(&launch->library, dat, warnings, error);
    if (launch->rules == NULL) {
        launch_close(launch);
        return false;
    }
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
