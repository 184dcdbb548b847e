// The first step of a launch, and the end of one.
#include "io/genie/dat.h"
#include "io/launch.h"
#include "io/pack/rules_text.h"
#include "sim/state/world.h"

bool launch_rules(Launch *launch, const LaunchOptions *options, Warnings *warnings, Error *error)
{
    *launch = (Launch){0};
    if (!library_open(&launch->library, options->mods, options->mod_count, error)) {
        return false;
    }
    FileSource files = library_source(&launch->library);
    launch->rules =
        options->dat != NULL ? dat_load(options->dat, warnings, error) : pack_load_rules(&files, warnings, error);
    if (launch->rules == NULL) {
        launch_close(launch);
        return false;
    }
    return true;
}

void launch_close(Launch *launch)
{
    if (launch->world != NULL) {
        world_destroy(launch->world);
    }
    layout_free(&launch->layout);
    rules_destroy(launch->rules);
    library_close(&launch->library);
    *launch = (Launch){0};
}
