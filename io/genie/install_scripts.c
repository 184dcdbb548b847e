#include "io/genie/install_scripts.h"

#include "io/file.h"
#include "io/map_archive.h"
#include "io/path_name.h"

#include <ctype.h>
#include <string.h>

enum {
    MAP_CONSTANTS = 54000,
    FIRST_MAP = 54201,
    LAST_MAP = 54999, // the real-world maps come next, and need scenarios under them
    FIRST_AI_SCRIPT = 60001,
    AI_ENTRY = 60026,
    MAX_PEEKED_BYTES = 8 << 20, // in all, to name the maps; the real ones come to well under 1 MiB
    NO_MEMBER = 0
};

// What the archives' AI scripts load one another as, in the order of their ids.
static const char *const AI_SCRIPTS[] = {
    "ai petersen rules",  "petersen deathmatch", "petersen upgrades",   "petersen fishboat",
    "petersen dip liar",  "petersen warboat",    "petersen supplement", "petersen difficulty loads",
    "petersen full tech", "petersen map loads",  "petersen civ loads",  "petersen tower",
    "petersen diplomacy", "petersen castle",     "petersen resign",     "petersen wonder",
    "petersen market",    "petersen dip boomer", "petersen gather",     "petersen dip feeder",
    "petersen groups",    "petersen dip insult", "petersen dip bully",  "petersen warboat island",
    "petersen rush",      "randomgame",          "petersen constants"};

static bool read_member(const Install *install, uint32_t id, const char *file, Text *text, Error *error)
{
    const Drs *archive = NULL;
    const DrsMember *member = install_find(install, RESOURCE_BINA, id, &archive);
    if (member == NULL) {
        return error_at(error, file, 0, "no such script in the installation");
    }
    ByteWriter bytes;
    char *name = path_join(archive->name, file);
    bool read = drs_read(archive, member, &bytes, error) && text_decode(text, name, bytes.bytes, bytes.size, error);
    memory_free(name);
    writer_free(&bytes);
    return read;
}

// The last stretch of the word that is `part` in some letter case, or NULL.
static const char *find_last(Word word, const char *part)
{
    const size_t length = strlen(part);
    for (size_t end = word.length; end >= length; end--) {
        if (word_is((Word){word.chars + end - length, length}, part)) {
            return word.chars + end - length;
        }
    }
    return NULL;
}

static uint32_t find_map(const Install *install, Word name, uint32_t id)
{
    for (uint32_t i = 0; i < install->maps.count; i++) {
        if (install->maps.items[i].id == id || word_is(name, install->maps.items[i].name)) {
            return install->maps.items[i].id;
        }
    }
    return NO_MEMBER;
}

// Spelt as the built-in ones are, so that "Black Forest" takes the place of black_forest.
static void add_map(Install *install, Word name, uint32_t id)
{
    ArchivedMap map = {.id = id};
    if (name.length == 0 || !word_copy(name, map.name, sizeof map.name)) {
        return;
    }
    for (char *letter = map.name; *letter != '\0'; letter++) {
        *letter = isalnum((unsigned char)*letter) || *letter == '-' ? (char)tolower((unsigned char)*letter) : '_';
    }
    if (install_has(install, RESOURCE_BINA, id) && find_map(install, word_from(map.name), id) == NO_MEMBER) {
        LIST_PUSH(&install->maps, map);
    }
}

// Takes a line such as "#include_drs Arabia.rms 54201", and passes over any other.
static void read_listed_map(Install *install, Word line)
{
    const char *extension = find_last(line, ".rms");
    if (extension == NULL) {
        return;
    }
    Word name = {line.chars, (size_t)(extension - line.chars)};
    Word rest = {extension + strlen(".rms"), line.length - name.length - strlen(".rms")};
    int64_t id = 0;
    for (Word after = name = word_trim(name); name.length > 0 && !isalnum((unsigned char)name.chars[0]);) {
        (void)word_take(&after);
        name = word_trim(after);
    }
    if (word_to_integer(word_take(&rest), &id) && id >= FIRST_MAP && id <= LAST_MAP) {
        add_map(install, name, (uint32_t)id);
    }
}

// False for one that is missing, is not text, or is more than `budget` has left.
static bool peek_member(const Install *install, uint32_t id, uint32_t *budget, Text *text)
{
    const Drs *archive = NULL;
    const DrsMember *member = install_find(install, RESOURCE_BINA, id, &archive);
    if (member == NULL || member->size > *budget) {
        return false;
    }
    *budget -= member->size;
    Error unheard;
    return read_member(install, id, "", text, &unheard);
}

// The file of constants lists the maps in a comment. One that it leaves out goes by its number.
void install_name_maps(Install *install)
{
    uint32_t budget = MAX_PEEKED_BYTES;
    Text text;
    if (peek_member(install, MAP_CONSTANTS, &budget, &text)) {
        for (Word rest = {text.chars, text.length}; rest.length > 0;) {
            read_listed_map(install, word_take_until(&rest, '\n'));
        }
        text_free(&text);
    }
    for (uint32_t id = FIRST_MAP; id <= LAST_MAP; id++) {
        if (find_map(install, word_from(""), id) == NO_MEMBER && peek_member(install, id, &budget, &text)) {
            char name[ARCHIVED_NAME_BYTES];
            (void)snprintf(name, sizeof name, "map-%u", id);
            if (strstr(text.chars, "_GENERATION>") != NULL) {
                add_map(install, word_from(name), id);
            }
            text_free(&text);
        }
    }
}

static uint32_t find_ai_script(Word title)
{
    Word rest = title;
    if (word_is(title, ORIGINAL_AI)) {
        return AI_ENTRY;
    }
    // The Conquerors puts that word before some of the names.
    const int32_t place =
        word_find(word_is(word_take_until(&rest, ' '), "elite") ? rest : title, AI_SCRIPTS, COUNT_OF(AI_SCRIPTS));
    return place >= 0 ? FIRST_AI_SCRIPT + (uint32_t)place : NO_MEMBER;
}

static uint32_t find_archived(const Install *install, Word folder, const char *file)
{
    const Word title = path_title(file);
    const Word extension = path_extension(file);
    int64_t id = NO_MEMBER;
    if (title.chars != file) {
        return NO_MEMBER;
    }
    if (word_is(folder, "ai")) {
        id = word_is(extension, ".per") ? find_ai_script(title) : NO_MEMBER;
    } else if (word_is(extension, ".rms")) {
        id = find_map(install, title, NO_MEMBER);
    } else if (!word_is(extension, ".bina") || !word_to_integer(title, &id) || id < 0 || id > UINT32_MAX) {
        id = NO_MEMBER;
    }
    return install_has(install, RESOURCE_BINA, (uint32_t)id) ? (uint32_t)id : NO_MEMBER;
}

static const char *loose_folder(Word folder)
{
    return word_is(folder, "maps") ? "Random" : word_is(folder, "ai") ? "AI" : NULL;
}

typedef struct Whereabouts {
    char *path; // of a loose file, which comes first
    uint32_t id;
    const char *file;
} Whereabouts;

static Whereabouts locate(const Install *install, const char *name)
{
    Word file = word_from(name);
    const Word folder = word_take_until(&file, '/');
    if (install == NULL || loose_folder(folder) == NULL || file.length == 0) {
        return (Whereabouts){.file = name};
    }
    char *loose = path_join(loose_folder(folder), file.chars);
    const Whereabouts found = {install_path(install, loose), find_archived(install, folder, file.chars), file.chars};
    memory_free(loose);
    return found;
}

bool install_has_script(const Install *install, const char *name)
{
    const Whereabouts found = locate(install, name);
    const bool has = found.path != NULL || found.id != NO_MEMBER;
    memory_free(found.path);
    return has;
}

bool install_read_script(const Install *install, const char *name, Text *text, Error *error)
{
    const Whereabouts found = locate(install, name);
    if (found.path == NULL) {
        return read_member(install, found.id, found.file, text, error);
    }
    const bool read = word_is(path_extension(name), ".rms") ? map_archive_read_script(found.path, text, error)
                                                            : file_read_text(found.path, text, error);
    memory_free(found.path);
    return read;
}

static void offer(const Install *install, const char *folder, Word title, const char *extension, NameList *files)
{
    char name[512];
    (void)snprintf(name, sizeof name, "%s/%.*s%s", folder, (int)title.length, title.chars, extension);
    if (install_has_script(install, name)) {
        LIST_PUSH(files, path_copy(word_from(name + strlen(folder) + 1)));
    }
}

// Most .per files are only parts of a player: an empty .ai file beside it marks a whole one.
NameList install_list_scripts(const Install *install, const char *folder)
{
    NameList files = {0};
    const char *loose = loose_folder(word_from(folder));
    if (install == NULL || loose == NULL) {
        return files;
    }
    const bool is_ai = word_is(word_from(folder), "ai");
    const char *extension = is_ai ? ".per" : ".rms";
    NameList paths = install_list(install, loose, is_ai ? ".ai" : extension);
    for (uint32_t i = 0; i < paths.count; i++) {
        offer(install, folder, path_title(paths.items[i]), extension, &files);
    }
    name_list_free(&paths);
    if (is_ai) {
        offer(install, folder, word_from(ORIGINAL_AI), extension, &files);
    }
    for (uint32_t i = 0; !is_ai && i < install->maps.count; i++) {
        offer(install, folder, word_from(install->maps.items[i].name), extension, &files);
    }
    return files;
}
