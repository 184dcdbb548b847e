// What two mods both change.
#include "io/launch.h"
#include "io/mods.h"
#include "io/mods/edits.h"
#include "io/path_name.h"

static void report(const char *earlier, const char *later, const ModEdits *edits, const ModEdit *edit,
                   Warnings *warnings)
{
    char *file = path_join(later, edits->files.items[edit->file]);
    warn_at(warnings, file, edit->line, "the mods %s and %s both change the %s; %s", earlier, later, edit->thing,
            edit->line == 0 ? "only the later one's is read" : "where they differ, the later one wins");
    memory_free(file);
}

void mods_find_conflicts(const Library *library, Warnings *warnings)
{
    const ModTags *tags = &library->mods;
    if (tags->count < 2 || warnings == NULL) {
        return;
    }
    ModEdits mods[MAX_MODS];
    for (uint32_t later = 0; later < tags->count; later++) {
        mods[later] = mod_list_edits(library_mod_folder(library, later), NULL);
        for (uint32_t i = 0; i < mods[later].edits.count && warnings->count < MAX_WARNINGS; i++) {
            const ModEdit *edit = &mods[later].edits.items[i];
            for (uint32_t earlier = 0; earlier < later; earlier++) {
                if (mod_edit_find(&mods[earlier].edits, edit) != NULL) {
                    report(tags->items[earlier].name, tags->items[later].name, &mods[later], edit, warnings);
                }
            }
        }
    }
    for (uint32_t i = 0; i < tags->count; i++) {
        mod_edits_free(&mods[i]);
    }
}

bool mods_try(const char *const *mods, uint32_t mod_count, Warnings *warnings, Error *error)
{
    CHECK(mod_count <= MAX_MODS);
    LaunchOptions options = launch_defaults();
    for (; options.mod_count < mod_count; options.mod_count++) {
        options.mods[options.mod_count] = mods[options.mod_count];
    }
    Launch launch;
    if (!launch_rules(&launch, &options, warnings, error)) {
        return false;
    }
    launch_close(&launch);
    return true;
}
