// muster check, for an archive of the original game and for a whole installation.
#include "io/genie/dat.h"
#include "io/genie/install_scripts.h"
#include "io/path_name.h"
#include "tools/check.h"

static void note_members(const Check *check, Drs *const *archives, uint32_t archive_count)
{
    int64_t counts[RESOURCE_KIND_COUNT] = {0};
    int64_t total = 0;
    for (uint32_t archive = 0; archive < archive_count; archive++) {
        for (uint32_t i = 0; i < archives[archive]->members.count; i++, total++) {
            counts[archives[archive]->members.items[i].kind]++;
        }
    }
    check_note(check, "members", total);
    for (ResourceKind kind = 0; kind < RESOURCE_KIND_COUNT; kind++) {
        check_note(check, RESOURCE_KIND_NAMES[kind], counts[kind]);
    }
}

bool check_drs(const Check *check)
{
    Drs *drs = drs_open(check->path, check->error);
    if (drs == NULL) {
        return false;
    }
    note_members(check, &drs, 1);
    json_t *entries = json_array();
    for (uint32_t i = 0; i < drs->members.count; i++) {
        const DrsMember *member = &drs->members.items[i];
        (void)json_array_append_new(entries, json_pack("{s:s, s:I, s:I}", "type", RESOURCE_KIND_NAMES[member->kind],
                                                       "id", (json_int_t)member->id, "size", (json_int_t)member->size));
    }
    (void)json_object_set_new(check->report, "entries", entries);
    drs_close(drs);
    return true;
}

static void add_file_name(json_t *list, const char *path)
{
    (void)json_array_append_new(list, cli_json_text(path_title(path).chars));
}

// Frees the paths.
static void note_files(const Check *check, const char *key, NameList paths)
{
    json_t *list = json_array();
    for (uint32_t i = 0; i < paths.count; i++) {
        add_file_name(list, paths.items[i]);
    }
    (void)json_object_set_new(check->report, key, list);
    name_list_free(&paths);
}

static void note_parts(const Check *check, const Install *install)
{
    json_t *archives = json_array();
    json_t *languages = json_array();
    for (uint32_t i = 0; i < install->archive_count; i++) {
        add_file_name(archives, install->archives[i]->name);
    }
    for (uint32_t i = 0; i < install->language_count; i++) {
        add_file_name(languages, install->languages[i]);
    }
    (void)json_object_set_new(check->report, "edition", json_string(edition_title(install->edition)));
    (void)json_object_set_new(check->report, "dat", cli_json_text(install->dat));
    (void)json_object_set_new(check->report, "languages", languages);
    (void)json_object_set_new(check->report, "archives", archives);
    note_members(check, install->archives, install->archive_count);
}

static void warn_of_missing(const Check *check, const Install *install)
{
    static const char *const WANTED[] = {"Data/gamedata.drs", "Data/sounds.drs", "Data/blendomatic.dat",
                                         "Data/TileEdge.Dat", "Data/BlkEdge.Dat"};
    for (size_t i = 0; i < COUNT_OF(WANTED); i++) {
        char *path = install_path(install, WANTED[i]);
        if (path == NULL) {
            warn_at(check->warnings, install->folder, 0, "%s is missing; the built-in game stands in", WANTED[i]);
        }
        memory_free(path);
    }
}

bool check_installation(const Check *check)
{
    Library library = {.install = install_open(check->path, check->warnings, check->error)};
    Rules *rules = library.install != NULL ? dat_load(library.install->dat, check->warnings, check->error) : NULL;
    const bool sound = rules != NULL;
    if (sound) {
        note_parts(check, library.install);
        check_note(check, "civs", rules->civ_count);
        check_note(check, "unit_ids", rules->unit_count);
        check_note(check, "techs", rules->tech_count);
        note_files(check, "maps", install_list_scripts(library.install, "maps"));
        note_files(check, "ai", install_list_scripts(library.install, "ai"));
        note_files(check, "scenarios", library_scenarios(&library));
        note_files(check, "campaigns", library_campaigns(&library));
        warn_of_missing(check, library.install);
    }
    rules_destroy(rules);
    library_close(&library);
    return sound;
}
