// The ground that a match starts on: a random map or a scene.
#include "io/launch/lobby.h"
#include "io/launch/scene.h"
#include "io/path_name.h"
#include "sim/mapgen/mapgen.h"
#include <stdio.h>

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

static bool override_scene(Scene *scene, const LaunchOptions *options, const Rules *rules, Error *error)
{
    if (options->seat_count != NOT_GIVEN && options->seat_count < scene->setup.seat_count) {
        return error_at(error, "--players", 0, "the scene has %d seats", scene->setup.seat_count);
    }
    return lobby_apply(&scene->setup, options, rules, error);
}

bool lobby_read_scene(Launch *launch, const LaunchOptions *options, Scene *scene, char **folder, Warnings *warnings,
                      Error *error)
{
    if (!scene_open(scene, folder, &launch->library, launch->rules, options->scenario, warnings, error)) {
        return false;
    }
    if (!override_scene(scene, options, launch->rules, error)) {
        scene_free(scene);
        return false;
    }
    launch->setup = scene->setup;
    const Story *story = &scene->story;
    lobby_set_title(launch, story->briefing.chapter != 0
                                ? word_from(text_pool_get(&story->texts, story->briefing.title))
                                : path_title(options->scenario));
    return true;
}

static bool make_scene_of_map(Launch *launch, const LaunchOptions *options, Scene *scene, Warnings *warnings,
                              Error *error)
{
    if (!lobby_make_map(launch, options, warnings, error)) {
        return false;
    }
    scene_init(scene);
    for (PlayerId seat = launch->setup.seat_count + 1; seat <= MAX_SEATS; seat++) {
        launch->setup.civ[seat] = scene->setup.civ[seat];
    }
    scene->setup = launch->setup;
    scene->layout = launch->layout;
    launch->layout = (MapLayout){0};
    for (PlayerId seat = 1; seat <= scene->setup.seat_count; seat++) {
        const char *ai = options->ai[options->ai[seat] != NULL ? seat : EVERY_SEAT];
        (void)snprintf(scene->seats[seat].ai, sizeof scene->seats[seat].ai, "%s", ai != NULL ? ai : "standard");
    }
    return true;
}

bool launch_scene(Launch *launch, const LaunchOptions *options, Scene *scene, Warnings *warnings, Error *error)
{
    if (options->load != NULL || options->stress != NOT_GIVEN) {
        return error_at(error, options->load != NULL ? "--load" : "--stress", 0,
                        "only a random map or a scene can be made without its match");
    }
    if (!lobby_check(options, error) || !launch_rules(launch, options, warnings, error)) {
        return false;
    }
    const bool made = options->scenario != NULL ? lobby_read_scene(launch, options, scene, NULL, warnings, error)
                                                : make_scene_of_map(launch, options, scene, warnings, error);
    if (!made) {
        launch_close(launch);
    }
    return made;
}

bool launch_map(Launch *launch, const LaunchOptions *options, Warnings *warnings, Error *error)
{
    Scene scene;
    if (!launch_scene(launch, options, &scene, warnings, error)) {
        return false;
    }
    launch->layout = scene.layout;
    scene.layout = (MapLayout){0};
    scene_free(&scene);
    return true;
}
