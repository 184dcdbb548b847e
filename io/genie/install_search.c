#include "io/genie/install_search.h"

#include "io/path_name.h"

#include <stdio.h>

enum {
    MAX_SEARCH_DEPTH = 4,
    MAX_SEARCH_FOLDERS = 1000 // someone may well give their home, or the root
};

const char *const EDITION_DATS[EDITION_COUNT] = {"empires2.dat", "empires2_x1.dat", "empires2_x1_p1.dat"};

typedef struct Relative {
    const char *title;
    const char *signs[4]; // any one of these files gives it away
    const char *advice;
} Relative;

// The Definitive Edition comes before the HD edition, whose folders it shares.
static const Relative RELATIVES[] = {
    {"Age of Empires II: Definitive Edition", {"AoE2DE_s.exe", "AoE2DE.exe", "widgetui"}, ""},
    {"Age of Empires II HD",
     {"AoK HD.exe", "resources/_common/dat", "empires2_x2_p1.dat", "blendomatic_x1.dat"},
     "; --dat takes the HD edition's rules alone, from resources/_common/dat"},
    {"Age of Empires: Definitive Edition", {"AoEDE_s.exe", "AoEDE.exe"}, ""},
    {"the first Age of Empires", {"empires.exe", "empiresx.exe", "empires.dat", "data/empires.dat"}, ""},
    {"Star Wars: Galactic Battlegrounds", {"battlegrounds.exe", "genie.dat", "genie_x1.dat", "data/genie.dat"}, ""},
    {"Age of Mythology", {"aom.exe", "aomx.exe"}, ""},
    {"Age of Empires III", {"age3.exe", "AoE3DE_s.exe"}, ""},
};

char *install_find_file(const char *folder, const char *name)
{
    char *path = path_join(folder, name);
    char *found = path_find(path);
    if (found == NULL) {
        size_t size = word_from(path).length + sizeof ";1";
        char *on_disc = memory_alloc(size, 1);
        (void)snprintf(on_disc, size, "%s;1", path);
        found = path_find(on_disc);
        memory_free(on_disc);
    }
    memory_free(path);
    return found;
}

typedef struct Place {
    const char *folder;
    NameList names; // what it holds, so that most questions need not go to the disk
} Place;

static bool holds(const Place *place, const char *name)
{
    Word rest = word_from(name);
    Word first = word_take_until(&rest, '/');
    for (uint32_t i = 0; i < place->names.count; i++) {
        Word entry = word_from(place->names.items[i]);
        if (word_equal(word_take_until(&entry, ';'), first)) {
            char *found = install_find_file(place->folder, name);
            bool is_there = found != NULL;
            memory_free(found);
            return is_there;
        }
    }
    return false;
}

static bool holds_rules(const Place *place, const char *inside)
{
    for (Edition edition = 0; edition < EDITION_COUNT; edition++) {
        char name[64];
        (void)snprintf(name, sizeof name, "%s%s", inside, EDITION_DATS[edition]);
        if (holds(place, name)) {
            return true;
        }
    }
    return false;
}

static const Relative *recognise_relative(const Place *place)
{
    for (size_t i = 0; i < COUNT_OF(RELATIVES); i++) {
        for (size_t sign = 0; sign < COUNT_OF(RELATIVES[i].signs) && RELATIVES[i].signs[sign] != NULL; sign++) {
            if (holds(place, RELATIVES[i].signs[sign])) {
                return &RELATIVES[i];
            }
        }
    }
    return NULL;
}

typedef struct Search {
    NameList folders; // those met so far, the shallowest first
    char *whole;      // the first with rules and art
    char *partial;    // the first with only one of them, so that what it lacks can be named
    const Relative *relative;
} Search;

static void add_subfolders(Search *search, const Place *place)
{
    for (uint32_t i = 0; i < place->names.count && search->folders.count < MAX_SEARCH_FOLDERS; i++) {
        char *path = path_join(place->folder, place->names.items[i]);
        if (path_is_folder(path)) {
            LIST_PUSH(&search->folders, path);
        } else {
            memory_free(path);
        }
    }
}

static void visit(Search *search, const char *folder, bool go_deeper)
{
    Place place = {folder, folder_list(folder, NULL)};
    bool has_rules = holds_rules(&place, "");
    bool has_art = holds(&place, "graphics.drs");
    const Relative *relative = recognise_relative(&place);
    if (has_rules && has_art) {
        search->whole = path_copy(word_from(folder));
    } else if (holds_rules(&place, "Data/") && holds(&place, "Data/graphics.drs")) {
        search->whole = install_find_file(folder, "Data");
    } else if (relative != NULL) {
        search->relative = search->relative != NULL ? search->relative : relative;
    } else if (has_rules || has_art) {
        search->partial = search->partial != NULL ? search->partial : path_copy(word_from(folder));
    } else if (go_deeper) {
        add_subfolders(search, &place);
    }
    name_list_free(&place.names);
}

static void explain_nothing(const Search *search, const char *folder, Error *error)
{
    if (search->relative != NULL) {
        error_format(error, folder, 0, "holds %s, and only The Age of Kings and The Conquerors can be read%s",
                     search->relative->title, search->relative->advice);
    } else {
        error_format(error, folder, 0,
                     "holds no installation of The Age of Kings or The Conquerors: Data/%s is missing",
                     EDITION_DATS[EDITION_KINGS]);
    }
}

char *install_find_data(const char *folder, Error *error)
{
    char *top = path_find(folder);
    if (top == NULL || !path_is_folder(top)) {
        error_format(error, folder, 0, "%s", top == NULL ? "no such folder" : "is a file; give the game's folder");
        memory_free(top);
        return NULL;
    }
    Search search = {0};
    LIST_PUSH(&search.folders, top);
    uint32_t next = 0;
    for (uint32_t depth = 0; depth <= MAX_SEARCH_DEPTH; depth++) {
        for (uint32_t end = search.folders.count; next < end && search.whole == NULL; next++) {
            visit(&search, search.folders.items[next], depth < MAX_SEARCH_DEPTH);
        }
    }
    name_list_free(&search.folders);
    if (search.whole != NULL) {
        memory_free(search.partial);
        return search.whole;
    }
    if (search.partial == NULL) {
        explain_nothing(&search, folder, error);
    }
    return search.partial;
}
