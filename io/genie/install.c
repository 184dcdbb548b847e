#include "io/genie/install.h"

#include "io/genie/install_scripts.h"
#include "io/genie/install_search.h"
#include "io/path_name.h"

typedef struct Part {
    const char *name;
    Edition since;
    bool required;
} Part;

// In the order of search.
static const Part ARCHIVES[MAX_INSTALL_ARCHIVES] = {
    {"gamedata_x1_p1.drs", EDITION_CONQUERORS_PATCHED, false},
    {"gamedata_x1.drs", EDITION_CONQUERORS, false},
    {"gamedata.drs", EDITION_KINGS, false},
    {"sounds_x1.drs", EDITION_CONQUERORS, false},
    {"sounds.drs", EDITION_KINGS, false},
    {"interfac.drs", EDITION_KINGS, true},
    {"graphics.drs", EDITION_KINGS, true},
    {"terrain.drs", EDITION_KINGS, true},
};

static const Part LANGUAGES[MAX_LANGUAGE_FILES] = {
    {"language_x1_p1.dll", EDITION_CONQUERORS_PATCHED, false},
    {"language_x1.dll", EDITION_CONQUERORS, false},
    {"language.dll", EDITION_KINGS, true},
};

const char *edition_title(Edition edition)
{
    static const char *const TITLES[EDITION_COUNT] = {"The Age of Kings", "The Conquerors", "The Conquerors 1.0c"};
    return TITLES[edition];
}

static bool refuse_missing(const char *folder, const char *name, Error *error)
{
    return error_at(error, folder, 0, "%s is missing, and the installation cannot be used without it", name);
}

static char *folder_above(const char *folder)
{
    Word last = path_title(folder);
    bool is_named = last.length > 0 && !word_is(last, ".") && !word_is(last, "..");
    return is_named ? path_folder(folder) : path_join(folder, "..");
}

// The top folder is the one above the data, unless everything has been copied into one.
static char *find_top(const char *data_folder)
{
    char *language = install_find_file(data_folder, LANGUAGES[MAX_LANGUAGE_FILES - 1].name);
    bool is_flat = language != NULL && !word_is(path_title(data_folder), "Data");
    memory_free(language);
    return is_flat ? path_copy(word_from(data_folder)) : folder_above(data_folder);
}

static bool find_rules(Install *install, Error *error)
{
    for (int32_t edition = EDITION_COUNT - 1; edition >= 0 && install->dat == NULL; edition--) {
        install->edition = (Edition)edition;
        install->dat = install_find_file(install->data_folder, EDITION_DATS[edition]);
    }
    return install->dat != NULL || refuse_missing(install->data_folder, EDITION_DATS[EDITION_KINGS], error);
}

static bool find_languages(Install *install, Error *error)
{
    for (const Part *part = LANGUAGES; part < LANGUAGES + COUNT_OF(LANGUAGES); part++) {
        if (part->since > install->edition) {
            continue;
        }
        char *path = install_find_file(install->folder, part->name);
        path = path != NULL ? path : install_find_file(install->data_folder, part->name);
        if (path != NULL) {
            install->languages[install->language_count++] = path;
        } else if (part->required) {
            return refuse_missing(install->folder, part->name, error);
        }
    }
    return true;
}

static bool open_archive(Install *install, const Part *part, Warnings *warnings, Error *error)
{
    char *path = install_find_file(install->data_folder, part->name);
    if (path == NULL) {
        return !part->required || refuse_missing(install->data_folder, part->name, error);
    }
    Drs *archive = drs_open(path, error);
    memory_free(path);
    if (archive != NULL) {
        install->archives[install->archive_count++] = archive;
    } else if (!part->required) {
        warn_at(warnings, NULL, 0, "%s; it is left out", error->message);
    }
    return archive != NULL || !part->required;
}

Install *install_open(const char *folder, Warnings *warnings, Error *error)
{
    char *data_folder = install_find_data(folder, error);
    if (data_folder == NULL) {
        return NULL;
    }
    Install *install = memory_alloc(1, sizeof *install);
    install->data_folder = data_folder;
    install->folder = find_top(data_folder);
    bool opened = find_rules(install, error);
    for (const Part *part = ARCHIVES; part < ARCHIVES + COUNT_OF(ARCHIVES) && opened; part++) {
        opened = part->since > install->edition || open_archive(install, part, warnings, error);
    }
    if (!opened || !find_languages(install, error)) {
        install_close(install);
        return NULL;
    }
    install_name_maps(install);
    return install;
}

void install_close(Install *install)
{
    if (install == NULL) {
        return;
    }
    for (uint32_t i = 0; i < install->archive_count; i++) {
        drs_close(install->archives[i]);
    }
    for (uint32_t i = 0; i < install->language_count; i++) {
        memory_free(install->languages[i]);
    }
    LIST_FREE(&install->maps);
    memory_free(install->dat);
    memory_free(install->data_folder);
    memory_free(install->folder);
    memory_free(install);
}

const DrsMember *install_find(const Install *install, ResourceKind kind, uint32_t id, const Drs **archive)
{
    const DrsMember *member = NULL;
    for (uint32_t i = 0; install != NULL && i < install->archive_count && member == NULL; i++) {
        *archive = install->archives[i];
        member = drs_find(*archive, kind, id);
    }
    return member;
}

bool install_has(const Install *install, ResourceKind kind, uint32_t id)
{
    const Drs *archive = NULL;
    return install_find(install, kind, id, &archive) != NULL;
}

bool install_read(const Install *install, ResourceKind kind, uint32_t id, ByteWriter *out, Error *error)
{
    *out = (ByteWriter){0};
    const Drs *archive = NULL;
    const DrsMember *member = install_find(install, kind, id, &archive);
    return member != NULL ? drs_read(archive, member, out, error)
                          : error_at(error, install != NULL ? install->data_folder : NULL, 0, "no archive holds %s %u",
                                     RESOURCE_KIND_NAMES[kind], id);
}

char *install_path(const Install *install, const char *name)
{
    if (install == NULL || !path_stays_inside(name)) {
        return NULL;
    }
    Word rest = word_from(name);
    bool is_data = word_is(word_take_until(&rest, '/'), "Data") && rest.length > 0 && path_stays_inside(rest.chars);
    return is_data ? install_find_file(install->data_folder, rest.chars) : install_find_file(install->folder, name);
}

NameList install_list(const Install *install, const char *folder, const char *extension)
{
    NameList paths = {0};
    char *found = install_path(install, folder);
    folder_add_paths(&paths, found, extension);
    memory_free(found);
    return paths;
}
