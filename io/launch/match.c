// The last steps of a launch: the world, and its computer players.
#include "ai/ai.h"
#include "io/launch/lobby.h"
#include "io/path_name.h"
#include "io/save.h"
#include "sim/scenario/stress.h"

#include "io/ai_log.h"
#include "io/mods.h"
#include <stdio.h>

enum {
    STRESS_SEED = 1 // fixed, so that two runs of the benchmark are the same match
};

typedef struct Seating {
    Launch *launch;
    const LaunchOptions *options;
    Warnings *warnings;
    Error *error;
} Seating;

static bool seat_named(const Seating *seating, PlayerId seat, const char *name, const char *where)
{
    if (seat == seating->options->human_seat || word_is(word_from(name), "none")) {
        return true;
    }
    if (word_is(word_from(name), "random")) {
        ai_seat_random(seating->launch->ai, seat);
        return true;
    }
    Script script;
    if (!script_open(&script, &seating->launch->library, SCRIPT_AI, name, where, seating->error)) {
        return false;
    }
    bool seated = ai_seat_script(seating->launch->ai, seat, &script.text, script_includes(&script), seating->warnings,
                                 seating->error);
    script_close(&script);
    memory_free(seating->launch->scripts[seat]);
    seating->launch->scripts[seat] = path_copy(word_from(name));
    return seated;
}

static const char *chosen_ai(const LaunchOptions *options, PlayerId seat)
{
    return options->ai[options->ai[seat] != NULL ? seat : EVERY_SEAT];
}

static bool seat_all(Seating *seating, const char *map_name, const char *default_ai)
{
    World *world = seating->launch->world;
    seating->launch->ai = ai_attach(world, map_name);
    for (PlayerId seat = 1; seat <= world->setup.seat_count; seat++) {
        const char *chosen = chosen_ai(seating->options, seat);
        if (!seat_named(seating, seat, chosen != NULL ? chosen : default_ai, "--ai")) {
            return false;
        }
    }
    return true;
}

typedef struct Embedded {
    const Scene *scene;
    FileSource others;
} Embedded;

static bool read_embedded(void *context, const char *name, Text *text, Error *error)
{
    const Embedded *embedded = context;
    const SceneFile *file = scene_find_file(embedded->scene, word_from(name));
    return file != NULL ? text_decode(text, file->name, (const uint8_t *)file->text.items, file->text.count, error)
                        : source_read(&embedded->others, name, text, error);
}

// As in the original, a scenario is still played when one of its scripts is at fault.
static void seat_embedded(const Seating *seating, PlayerId seat, const Scene *scene, const char *folder)
{
    Script script = {.folder = folder != NULL ? path_copy(word_from(folder)) : NULL,
                     .library = &seating->launch->library,
                     .kind = SCRIPT_AI};
    Embedded embedded = {scene, script_includes(&script)};
    const bool seated = read_embedded(&embedded, scene->seats[seat].ai, &script.text, seating->error) &&
                        ai_seat_script(seating->launch->ai, seat, &script.text, (FileSource){read_embedded, &embedded},
                                       seating->warnings, seating->error);
    script_close(&script);
    if (!seated) {
        warn_at(seating->warnings, seating->options->scenario, 0, "seat %u has no computer player: %s", seat,
                seating->error->message);
    }
}

// A script that a scene names is looked for among its own files first, and then beside it.
static bool seat_from_scene(const Seating *seating, PlayerId seat, const Scene *scene, const char *folder)
{
    const SceneSeat *choice = &scene->seats[seat];
    if (seat != seating->options->human_seat && scene_find_file(scene, word_from(choice->ai)) != NULL) {
        seat_embedded(seating, seat, scene, folder);
        return true;
    }
    char where[512];
    (void)snprintf(where, sizeof where, "%.400s:%u", seating->options->scenario, choice->ai_line);
    char *beside = path_join(folder != NULL ? folder : "", choice->ai);
    char *found = path_extension(beside).length > 0 ? path_find(beside) : NULL;
    bool seated = seat_named(seating, seat, found != NULL ? found : choice->ai, where);
    memory_free(found);
    memory_free(beside);
    return seated;
}

static bool start_scene(Launch *launch, Seating *seating, Worker *worker)
{
    Scene scene;
    char *folder = NULL;
    if (!lobby_read_scene(launch, seating->options, &scene, &folder, seating->warnings, seating->error)) {
        memory_free(folder);
        return false;
    }
    launch->world = scene_create_world(&scene, launch->rules, worker);
    uint32_t placed = launch->world->units.table.count + launch->world->things.table.count;
    if (placed < scene.layout.placements.count) {
        warn_at(seating->warnings, seating->options->scenario, 0,
                "%u of its %u objects found no room, and were left out", scene.layout.placements.count - placed,
                scene.layout.placements.count);
    }
    bool seated = seat_all(seating, NULL, "none");
    for (PlayerId seat = 1; seated && seat <= scene.setup.seat_count; seat++) {
        seated = chosen_ai(seating->options, seat) != NULL || seat_from_scene(seating, seat, &scene, folder);
    }
    scene_free(&scene);
    memory_free(folder);
    return seated;
}

static bool start_stress(Launch *launch, Seating *seating, Worker *worker)
{
    if (!lobby_settle(launch, seating->options, MAX_SEATS, STRESS_SEED, seating->error)) {
        return false;
    }
    lobby_set_title(launch, word_from("stress"));
    launch->world =
        stress_create(launch->rules, &launch->setup, (uint32_t)seating->options->stress, worker, seating->error);
    return launch->world != NULL && seat_all(seating, NULL, "stress");
}

static bool start_random_map(Launch *launch, Seating *seating, Worker *worker)
{
    if (!lobby_make_map(launch, seating->options, seating->warnings, seating->error)) {
        return false;
    }
    launch->world = world_create(launch->rules, &launch->setup, &launch->layout, worker);
    layout_free(&launch->layout);
    return seat_all(seating, launch->map_type[0] != '\0' ? launch->map_type : launch->title, "standard");
}

static bool continue_save(Launch *launch, const LaunchOptions *options, Worker *worker, Warnings *warnings,
                          Error *error)
{
    if (!launch_library(&launch->library, options, warnings, error)) {
        return false;
    }
    launch->world = save_load(options->load, &launch->rules, worker, error);
    if (launch->world == NULL) {
        return false;
    }
    launch->ai = ai_of(launch->world);
    mods_compare(&launch->rules->mods, &launch->library, options->load, warnings);
    if (options->dat != NULL || options->mod_count > launch->rules->mods.count) {
        warn_at(warnings, options->dat != NULL ? "--dat" : "--mod", 0, "a save goes on by the rules that it holds");
    }
    if (options->human_seat > launch->world->setup.seat_count) {
        return error_at(error, "--seat", 0, "the save has %d seats", launch->world->setup.seat_count);
    }
    if (options->human_seat != 0) {
        launch->world->players[options->human_seat].computer = false;
    }
    lobby_set_title(launch, path_title(options->load));
    return true;
}

static bool start(Launch *launch, const LaunchOptions *options, Worker *worker, Warnings *warnings, Error *error)
{
    if (options->load != NULL) {
        return continue_save(launch, options, worker, warnings, error);
    }
    if (!launch_rules(launch, options, warnings, error)) {
        return false;
    }
    Seating seating = {.launch = launch, .options = options, .warnings = warnings, .error = error};
    if (options->scenario != NULL) {
        return start_scene(launch, &seating, worker);
    }
    return options->stress != NOT_GIVEN ? start_stress(launch, &seating, worker)
                                        : start_random_map(launch, &seating, worker);
}

bool launch_match(Launch *launch, const LaunchOptions *options, Worker *worker, Warnings *warnings, Error *error)
{
    *launch = (Launch){0};
    if (!lobby_check(options, error) || !start(launch, options, worker, warnings, error)) {
        launch_close(launch);
        return false;
    }
    launch->setup = launch->world->setup;
    if (options->ai_log != NULL && (launch->ai_log = ai_log_open(options->ai_log, launch->ai, error)) == NULL) {
        launch_close(launch);
        return false;
    }
    return true;
}

bool launch_finish_log(Launch *launch, Error *error)
{
    bool written = launch->ai_log == NULL || ai_log_close(launch->ai_log, error);
    launch->ai_log = NULL;
    return written;
}

static AiScript *prepare_again(const Launch *launch, PlayerId seat, Warnings *warnings, Error *error)
{
    Script script;
    if (!script_open(&script, &launch->library, SCRIPT_AI, launch->scripts[seat], "--ai", error)) {
        return NULL;
    }
    AiScript *prepared = ai_prepare_script(launch->ai, seat, &script.text, script_includes(&script), warnings, error);
    script_close(&script);
    return prepared;
}

bool launch_reload_scripts(const Launch *launch, uint32_t *count, Warnings *warnings, Error *error)
{
    AiScript *prepared[MAX_PLAYERS] = {0};
    bool sound = true;
    for (PlayerId seat = 1; seat < MAX_PLAYERS && sound; seat++) {
        sound =
            launch->scripts[seat] == NULL || (prepared[seat] = prepare_again(launch, seat, warnings, error)) != NULL;
    }
    *count = 0;
    for (PlayerId seat = 1; seat < MAX_PLAYERS; seat++) {
        if (sound && prepared[seat] != NULL) {
            ai_swap_script(launch->ai, prepared[seat]);
            ++*count;
        } else {
            ai_script_free(prepared[seat]);
        }
    }
    return sound;
}
