// The ground that a match starts on: a random map or a scene.
#include "io/launch/lobby.h"
#include "io/path_name.h"
#include "sim/mapgen/mapgen.h"

enum {
    DEFAULT_SEATS = 2
};

bool lobby_make_map(Launch *launch, const LaunchOptions *options, Warnings *warnings, Error *error)
{
    Script script;
    const char *name = options->map != NULL ? options->map : "arabia";
    if (!lobby_settle(launch, options, DEFAULT_SEATS, NOT_GIVEN, error) ||
        !script_open(&script, &launch->library, SCRIPT_MAP, name, "--map", error)) {
        return false;
    }
    lobby_set_title(launch, word_from(script.title));
    MapRequest request = {.script = &script.text,
                          .pack = library_source(&launch->library),
                          .includes = script_includes(&script),
                          .rules = launch->rules,
                          .setup = &launch->setup,
                          .side = max_i32(options->side, 0),
                          .declared_type = launch->map_type};
    bool made = mapgen_generate(&request, &launch->layout, warnings, error);
    script_close(&script);
    return made;
}

// Also with the ":N" that picks an entry of a campaign.
static bool is_original_scenario(const char *name)
{
    static const char *const EXTENSIONS[] = {".scn", ".scx", ".cpn", ".cpx", ".aoe2scenario", ".aoe2campaign"};
    Word extension = path_extension(name);
    return word_find(word_take_until(&extension, ':'), EXTENSIONS, COUNT_OF(EXTENSIONS)) >= 0;
}

static bool override_scene(Scene *scene, const LaunchOptions *options, const Rules *rules, Error *error)
{
    if (options->seat_count != NOT_GIVEN && options->seat_count < scene->setup.seat_count) {
        return error_at(error, "--players", 0, "the scene has %d seats", scene->setup.seat_count);
    }
    return lobby_apply(&scene->setup, options, rules, error);
}

bool lobby_read_scene(Launch *launch, const LaunchOptions *options, Script *script, Scene *scene, Warnings *warnings,
                      Error *error)
{
    if (is_original_scenario(options->scenario)) {
        return error_at(error, options->scenario, 0,
                        "this version does not support the original game's scenarios and campaigns, only scenes");
    }
    if (!script_open(script, &launch->library, SCRIPT_SCENE, options->scenario, "--scenario", error)) {
        return false;
    }
    if (!scene_parse(scene, &script->text, launch->rules, warnings, error) ||
        !override_scene(scene, options, launch->rules, error)) {
        scene_free(scene);
        script_close(script);
        return false;
    }
    launch->setup = scene->setup;
    lobby_set_title(launch, word_from(script->title));
    return true;
}

static bool take_scene_layout(Launch *launch, const LaunchOptions *options, Warnings *warnings, Error *error)
{
    Script script;
    Scene scene;
    if (!lobby_read_scene(launch, options, &script, &scene, warnings, error)) {
        return false;
    }
    launch->layout = scene.layout;
    scene.layout = (MapLayout){0};
    scene_free(&scene);
    script_close(&script);
    return true;
}

bool launch_map(Launch *launch, const LaunchOptions *options, Warnings *warnings, Error *error)
{
    if (options->load != NULL || options->stress != NOT_GIVEN) {
        return error_at(error, options->load != NULL ? "--load" : "--stress", 0,
                        "only a random map or a scene can be made without its match");
    }
    if (!lobby_check(options, error) || !launch_rules(launch, options, warnings, error)) {
        return false;
    }
    bool made = options->scenario != NULL ? take_scene_layout(launch, options, warnings, error)
                                          : lobby_make_map(launch, options, warnings, error);
    if (!made) {
        launch_close(launch);
    }
    return made;
}
