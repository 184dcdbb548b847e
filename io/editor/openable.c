#include "io/editor/openable.h"

#include "core/text.h"
#include "io/campaign.h"
#include "io/folder.h"
#include "io/path_name.h"

#include <stdio.h>
#include <string.h>

static const char *const SCENARIOS[] = {".scene", ".scn", ".scx"};
static const char *const CAMPAIGNS[] = {".campaign", ".cpn", ".cpx"};

// It takes `name` over.
static void add(Openables *listing, const char *title, char *name, bool is_place)
{
    Openable entry = {.title = path_copy(word_from(title)), .is_place = is_place};
    entry.name = name;
    text_make_printable(entry.title);
    LIST_PUSH(listing, entry);
}

bool openable_is_place(const char *path)
{
    return path_is_folder(path) || word_find(path_extension(path), CAMPAIGNS, COUNT_OF(CAMPAIGNS)) >= 0;
}

static void read_library(Openables *listing, const Library *library, const char *folder, const char *extension)
{
    NameList names = library_list(library, folder, extension);
    for (uint32_t i = 0; i < names.count; i++) {
        add(listing, names.items[i], path_copy(word_from(names.items[i])), strcmp(extension, CAMPAIGNS[0]) == 0);
    }
    name_list_free(&names);
}

// It frees the paths.
static void add_files(Openables *listing, NameList paths, bool are_places)
{
    for (uint32_t i = 0; i < paths.count; i++) {
        add(listing, path_title(paths.items[i]).chars, path_copy(word_from(paths.items[i])), are_places);
    }
    name_list_free(&paths);
}

static void read_folder(Openables *listing, const char *folder)
{
    NameList names = folder_list(folder, NULL);
    const bool climbs = strchr(folder, '/') == NULL || strcmp(folder + strlen(folder) - 1, ".") == 0;
    add(listing, "..", climbs ? path_join(folder, "..") : path_folder(folder), true);
    for (uint32_t pass = 0; pass < 2; pass++) {
        for (uint32_t i = 0; i < names.count; i++) {
            char *path = path_join(folder, names.items[i]);
            const bool is_place = openable_is_place(path);
            if (pass == 0 ? is_place
                          : !is_place && word_find(path_extension(path), SCENARIOS, COUNT_OF(SCENARIOS)) >= 0) {
                add(listing, names.items[i], path, is_place);
            } else {
                memory_free(path);
            }
        }
    }
    name_list_free(&names);
}

static bool read_campaign(Openables *listing, const Library *library, const char *name, Error *error)
{
    Campaign campaign;
    if (!campaign_open(&campaign, library, name, error)) {
        return false;
    }
    add(listing, "..", strchr(name, '/') != NULL ? path_folder(name) : path_copy(word_from("")), true);
    for (uint32_t i = 0; i < campaign.chapters.count; i++) {
        const size_t size = strlen(name) + sizeof ":256";
        char *chapter = memory_alloc(size, 1);
        (void)snprintf(chapter, size, "%s:%u", name, i + 1);
        add(listing, campaign.chapters.items[i].title, chapter, false);
    }
    campaign_free(&campaign);
    return true;
}

static void read_everything(Openables *listing, const Library *library)
{
    read_library(listing, library, "campaigns", CAMPAIGNS[0]);
    add_files(listing, library_campaigns(library), true);
    read_library(listing, library, "scenes", SCENARIOS[0]);
    add_files(listing, library_scenarios(library), false);
}

bool openables_read(Openables *listing, const LaunchOptions *options, const char *name, Error *error)
{
    *listing = (Openables){0};
    if (name[0] != '\0' && path_is_folder(name)) {
        read_folder(listing, name);
        return true;
    }
    // A library of its own, as the user's folder may have been made since the document's was opened.
    Library library;
    if (!launch_library(&library, options, NULL, error)) {
        return false;
    }
    if (name[0] == '\0') {
        read_everything(listing, &library);
    }
    const bool read = name[0] == '\0' || read_campaign(listing, &library, name, error);
    library_close(&library);
    return read;
}

void openables_free(Openables *listing)
{
    for (uint32_t i = 0; i < listing->count; i++) {
        memory_free(listing->items[i].title);
        memory_free(listing->items[i].name);
    }
    LIST_FREE(listing);
}
