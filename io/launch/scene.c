#include "io/launch/scene.h"

#include "io/campaign.h"
#include "io/file.h"
#include "io/genie/install_texts.h"
#include "io/genie/scenario_scene.h"
#include "io/path_name.h"

#include <string.h>
#include <sys/stat.h>

typedef struct Opening {
    Scene *scene;
    char *folder;
    const Library *library;
    const Rules *rules;
    Warnings *warnings;
    Error *error;
} Opening;

typedef enum SceneKind {
    KIND_SCENE,
    KIND_SCENARIO,
    KIND_CAMPAIGN
} SceneKind;

// By how the file begins or, failing that, by how its name ends, so that a damaged one is refused as what it claims to
// be.
static SceneKind kind_of(const Library *library, const char *name)
{
    static const char *const CAMPAIGNS[] = {".campaign", ".cpn", ".cpx", ".cpx2", ".aoe2campaign", ".aoecpn"};
    static const char *const SCENARIOS[] = {".scn", ".scx", ".scx2", ".aoe2scenario", ".aoescn"};
    uint8_t start[4];
    struct stat status; // a pipe can be read only once
    char *path = path_find(name);
    FILE *file = path != NULL && stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
    const size_t size = file != NULL ? fread(start, 1, sizeof start, file) : 0;
    if (file != NULL) {
        (void)fclose(file);
    }
    memory_free(path);
    if (campaign_has_magic(start, size) || word_find(path_extension(name), CAMPAIGNS, COUNT_OF(CAMPAIGNS)) >= 0) {
        return KIND_CAMPAIGN;
    }
    if (scenario_has_version(start, size) || word_find(path_extension(name), SCENARIOS, COUNT_OF(SCENARIOS)) >= 0) {
        return KIND_SCENARIO;
    }
    return campaign_is_listed(library, name) ? KIND_CAMPAIGN : KIND_SCENE;
}

static void give_title(Story *story, Word title)
{
    if (story->briefing.title == 0) {
        story->briefing.title = text_pool_add(&story->texts, title);
    }
}

// `part` is where in the file it lies, or NULL for all of it.
static bool open_scenario(Opening *opening, const char *path, const char *name, const Chapter *part)
{
    ByteWriter file = {0};
    Scenario scenario = {0};
    bool read = file_read(path, part != NULL ? MAX_CAMPAIGN_BYTES : MAX_SCENARIO_BYTES, &file, opening->error) &&
                (part == NULL || (uint64_t)part->offset + part->size <= file.size ||
                 error_at(opening->error, path, 0, "it changed while it was being read")) &&
                scenario_decode(&scenario, name, part != NULL ? &file.bytes[part->offset] : file.bytes,
                                part != NULL ? part->size : file.size, opening->error);
    writer_free(&file);
    if (read) {
        Language language = install_texts(opening->library->install, opening->warnings);
        const ScenarioSetting setting = {name, opening->rules, library_source(opening->library), &language};
        read = scenario_to_scene(opening->scene, &scenario, &setting, opening->warnings, opening->error);
        language_free(&language);
        scenario_free(&scenario);
        opening->folder = path_folder(path);
    }
    return read;
}

static bool open_text(Opening *opening, const char *name, const char *where)
{
    Script script;
    if (!script_open(&script, opening->library, SCRIPT_SCENE, name, where, opening->error)) {
        return false;
    }
    const bool read = scene_parse(opening->scene, &script.text, opening->rules, opening->warnings, opening->error);
    opening->folder = script.folder;
    script.folder = NULL;
    script_close(&script);
    return read;
}

// What a campaign's text names is looked for beside it first.
static bool open_named_chapter(Opening *opening, const Campaign *campaign, const Chapter *chapter, const char *where)
{
    char *found = NULL;
    char *folder = campaign->path != NULL ? path_folder(campaign->path) : NULL;
    for (uint32_t i = 0; folder != NULL && found == NULL && i < 2; i++) {
        char name[CAMPAIGN_TITLE_BYTES + sizeof ".scene"];
        (void)snprintf(name, sizeof name, "%s%s", chapter->scene, i == 0 ? ".scene" : "");
        char *beside = path_join(folder, name);
        found = path_find(beside);
        memory_free(beside);
    }
    const char *name = found != NULL ? found : chapter->scene;
    const bool read = kind_of(opening->library, name) == KIND_SCENARIO ? open_scenario(opening, name, name, NULL)
                                                                       : open_text(opening, name, where);
    memory_free(found);
    memory_free(folder);
    return read;
}

static bool open_chapter(Opening *opening, const char *name, int64_t number)
{
    Campaign campaign;
    if (!campaign_open(&campaign, opening->library, name, opening->error)) {
        return false;
    }
    bool read = (number >= 1 && number <= campaign.chapters.count) ||
                error_at(opening->error, name, 0, "the campaign's chapters are 1 to %u", campaign.chapters.count);
    if (read) {
        const Chapter *chapter = &campaign.chapters.items[number - 1];
        char where[512];
        (void)snprintf(where, sizeof where, "%.400s:%d", name, (int)number);
        read = chapter->offset != 0 ? open_scenario(opening, name, where, chapter)
                                    : open_named_chapter(opening, &campaign, chapter, name);
    }
    if (read) {
        Story *story = &opening->scene->story;
        give_title(story, word_from(campaign.chapters.items[number - 1].title));
        story->briefing.campaign = text_pool_add(&story->texts, word_from(campaign.title));
        story->briefing.chapter = (uint32_t)number;
    }
    campaign_free(&campaign);
    return read;
}

static bool open_any(Opening *opening, const char *name)
{
    const char *colon = strrchr(name, ':');
    char *whole = colon != NULL ? path_find(name) : NULL;
    int64_t number = 1;
    const bool numbered = colon != NULL && whole == NULL && word_to_integer(word_from(colon + 1), &number);
    char *file = path_copy(numbered ? (Word){name, (size_t)(colon - name)} : word_from(name));
    const SceneKind kind = kind_of(opening->library, file);
    const bool read = kind == KIND_CAMPAIGN ? open_chapter(opening, file, number)
                      : numbered
                          ? error_at(opening->error, file, 0, "it is no campaign, so it has no chapter %s", colon + 1)
                      : kind == KIND_SCENARIO ? open_scenario(opening, file, file, NULL)
                                              : open_text(opening, file, "--scenario");
    if (read && kind == KIND_SCENARIO) {
        give_title(&opening->scene->story, path_title(file));
    }
    memory_free(whole);
    memory_free(file);
    return read;
}

bool scene_open(Scene *scene, char **folder, const Library *library, const Rules *rules, const char *name,
                Warnings *warnings, Error *error)
{
    Opening opening = {.scene = scene, .library = library, .rules = rules, .warnings = warnings, .error = error};
    const bool read = open_any(&opening, name);
    if (read && folder != NULL) {
        *folder = opening.folder;
    } else {
        memory_free(opening.folder);
    }
    return read;
}
