#include "io/replay/shelf.h"
#include "io/save.h"
#include "io/save_folder.h"
#include "sim/tick.h"
#include "tools/play_state.h"

#include <inttypes.h>

#define BACKDROP_SCENE "showcase"

PlayOptions play_default_options(void)
{
    return (PlayOptions){.seat = NOT_GIVEN, .frames = NOT_GIVEN, .look = {NOT_GIVEN, NOT_GIVEN}};
}

// Of the flags, only the rules, the installation and the mods carry over from one match to the next. It takes `save`
// over.
static void plan_afresh(Play *play, char *save)
{
    memory_free(play->plan.save);
    play->plan = (Plan){.options = play_default_options(), .setup = launch_options_like(&play->flags)};
    play->plan.save = save;
}

void play_plan_title(Play *play)
{
    plan_afresh(play, NULL);
    play->plan.backdrop = play->plan.options.watch = true;
    play->plan.setup.scenario = BACKDROP_SCENE;
    play->plan.options.speed = MILLI_ONE;
}

void play_plan_match(Play *play, const LaunchOptions *setup)
{
    plan_afresh(play, NULL);
    play->plan.setup = *setup;
}

static void plan_load(Play *play, char *save)
{
    plan_afresh(play, save);
    play->plan.setup.load = save;
    play->plan.setup.dat = NULL;
}

static void plan_from_form(Play *play, MatchForm chosen)
{
    const MatchForm *form = &play->plan.form;
    const Rules *rules = play->launch.rules;
    Plan *plan = &play->plan;
    plan_afresh(play, NULL);
    plan->form = chosen;
    plan->setup = match_form_options(form, &play->flags, rules);
    plan->options.watch = form->watches != 0;
    for (PlayerId seat = 1; seat <= MAX_SEATS; seat++) {
        if (plan->setup.civ[seat] != NULL) {
            plan->civs[seat] = rules->civs[form->seats[seat].civ].names;
            plan->setup.civ[seat] = plan->civs[seat].shown;
        }
    }
}

static bool fits_match(const PlayOptions *options, const World *world, Error *error)
{
    if (options->seat > world->setup.seat_count) {
        return error_at(error, "--seat", 0, "this match has only %u seats", world->setup.seat_count);
    }
    return max_i32(options->look[0], options->look[1]) <= world->side * MILLI_ONE ||
           error_at(error, "--look", 0, "is off the map, whose side is %d tiles", world->side);
}

// A save does not say whose it is, but a player's seat has no computer in it.
static PlayerId first_human_seat(const World *world)
{
    for (PlayerId seat = 1; seat <= world->setup.seat_count; seat++) {
        if (!world->players[seat].computer) {
            return seat;
        }
    }
    return GAIA;
}

// Without its mods a match plays by the rules that it holds, but may lack their looks and words.
static void compare_mods(Play *play, const Rules *rules, const char *path)
{
    Warnings warnings = {0};
    mods_compare(&rules->mods, &play->launch.library, path, &warnings);
    play_complain(play, &warnings);
}

bool play_launch(Play *play, Error *error)
{
    Plan *plan = &play->plan;
    Cli *cli = play->cli;
    const bool resumes = plan->save != NULL && plan->options.seat == NOT_GIVEN && !plan->options.watch;
    plan->setup.human_seat = plan->options.watch || resumes ? GAIA : (PlayerId)max_i32(plan->options.seat, 1);
    if (!launch_match(&play->launch, &plan->setup, cli->worker, &cli->warnings, error)) {
        return false;
    }
    World *world = play->launch.world;
    if (resumes) {
        plan->setup.human_seat = first_human_seat(world);
    }
    if (!fits_match(&plan->options, world, error)) {
        launch_close(&play->launch);
        return false;
    }
    if (plan->setup.load != NULL) {
        compare_mods(play, world->rules, plan->setup.load);
    }
    cli_show_warnings(cli);
    if (play->launch.seed_drawn && !plan->backdrop) {
        (void)fprintf(stderr, "muster: the seed is %" PRIu64 "\n", play->launch.setup.seed);
    }
    for (Tick left = TICKS_FROM_MS(plan->options.advance_ms); left > 0 && !world->over; left--) {
        world_tick(world, NULL, NULL, cli->worker);
    }
    return true;
}

bool play_launch_surely(Play *play, Error *error)
{
    bool launched = play_launch(play, error);
    while (!launched && play->plan.backdrop && play_forget_sources(play, error)) {
        launched = play_launch(play, error);
    }
    return launched;
}

bool play_open_replay(Play *play, const char *path, Error *error)
{
    Cli *cli = play->cli;
    play->rerun = (Rerun){.end = TICK_NEVER};
    if (!launch_rules(&play->launch, &play->plan.setup, &cli->warnings, error) ||
        !playback_open(&play->rerun.playback, path, cli->worker, &cli->warnings, error)) {
        return false;
    }
    compare_mods(play, play->rerun.playback.world->rules, path);
    return true;
}

World *play_world(const Play *play)
{
    return play->launch.world != NULL ? play->launch.world
           : play->outing != NULL     ? client_world(play->outing->joining.client)
                                      : play->rerun.playback.world;
}

// A trial, or a run that only takes a picture or counts frames, is not worth a file.
void play_begin_recording(Play *play)
{
    const PlayOptions *options = &play->plan.options;
    const bool brief = options->screenshot != NULL || options->frames != NOT_GIVEN;
    if (play->recording != NULL || play->plan.backdrop || play->editor != NULL || play->rerun.playback.world != NULL ||
        (options->record == NULL && (brief || (play->outing != NULL && play->outing->host != NULL)))) {
        return;
    }
    Error *complaint = &play->app.shell.complaint;
    Error error;
    const char *title = play->outing != NULL ? "network" : play->launch.title;
    char *shelved = options->record == NULL ? shelf_new_replay(title, &error) : NULL;
    const char *path = options->record != NULL ? options->record : shelved;
    play->recording = path != NULL ? recording_begin(path, title, play_world(play), play->cli->worker, &error) : NULL;
    *complaint = play->recording == NULL ? error : *complaint;
    memory_free(shelved);
}

bool play_close_all(Play *play, Error *error)
{
    const bool recorded = recording_end(play->recording, play_world(play), error);
    const bool logged = launch_finish_log(&play->launch, error);
    outing_close(play->outing);
    playback_close(&play->rerun.playback);
    launch_close(&play->launch);
    play->recording = NULL;
    play->outing = NULL;
    return recorded && logged;
}

static bool follow_host(Play *play, Error *error)
{
    Outing *outing = play->outing;
    Client *client = outing->joining.client;
    const ClientStatus *status = client_status(client);
    if (play->plan.backdrop) {
        const char *record = play->plan.options.record;
        launch_close(&play->launch);
        plan_afresh(play, NULL);
        play->plan.options.record = record;
        if (!launch_rules(&play->launch, &play->plan.setup, NULL, error)) {
            return false;
        }
    }
    const uint32_t shown = outing->liaison.loads_shown;
    client_poll(client, 0, play->cli->worker);
    liaison_exchange(&outing->liaison);
    if (client_world(client) == NULL) {
        *error = status->trouble;
        return false;
    }
    if (status->loads != shown) {
        recording_note_jump(play->recording, client_world(client), play->cli->worker);
    }
    outing->remembered = outing->remembered || recent_hosts_add(outing->form.address, &play->app.shell.complaint);
    return true;
}

static bool follow_replay(Play *play, Tick tick, Error *error)
{
    Playback *playback = &play->rerun.playback;
    *error = play->rerun.failure;
    if (error->message[0] != '\0' || (tick != TICK_NEVER && !playback_seek(playback, tick, play->cli->worker, error))) {
        return false;
    }
    if (playback->diverged_tick != TICK_NEVER) {
        error_format(&play->app.shell.complaint, NULL, 0, "%s",
                     strings_get(&play->app.shell.strings, "replay.keyframes"));
    }
    play->rerun.end = tick != TICK_NEVER ? TICK_NEVER : play->rerun.end;
    return true;
}

// By way of a save, which the player can then come back to.
static bool plan_take_over(Play *play, const Handover *handover, Error *error)
{
    ByteWriter contents = save_capture(play->rerun.playback.world);
    char *save = save_folder_write(play->rerun.playback.replay.title, &contents, error);
    writer_free(&contents);
    plan_load(play, save);
    play->plan.options.seat = handover->seat;
    play->plan.handover = *handover;
    return save != NULL;
}

static bool start_outing(Play *play, const Session *session, Error *error)
{
    Shell *shell = &play->app.shell;
    shell->network.speed = shell->settings.values[PREFER_SPEED];
    play->outing = session->exit == EXIT_TO_HOST ? outing_host(&shell->network, &shell->form, session->chosen_save,
                                                               &play->flags, play->bind, play->cli, error)
                                                 : outing_join_by_form(&shell->network, &play->flags, play->cli, error);
    memory_free(session->chosen_save);
    return play->outing != NULL;
}

static void close_shown(Play *play)
{
    Error unfinished;
    if (!play_close_all(play, &unfinished)) {
        play->app.shell.complaint = unfinished;
    }
}

static bool start_another(Play *play, const Session *session, Error *error)
{
    bool planned = true;
    if (session->exit == EXIT_TO_SEAT) {
        planned = plan_take_over(play, &session->handover, error);
    } else if (session->exit == EXIT_TO_LOAD) {
        plan_load(play, session->chosen_save);
    } else if (session->exit == EXIT_TO_PLAY) {
        plan_from_form(play, play->app.shell.form);
    } else if (session->exit == EXIT_TO_SCENARIO) {
        plan_from_form(play, match_form_of_scene(&play->app.shell.form));
    } else if (session->exit == EXIT_TO_TITLE) {
        play_plan_title(play);
    } else {
        plan_afresh(play, session->chosen_save);
        play->plan.setup.scenario = session->exit == EXIT_TO_TUTORIAL ? TUTORIAL_SCENE : NULL;
    }
    close_shown(play);
    return planned && (session->exit == EXIT_TO_REPLAY ? play_open_replay(play, play->plan.save, error)
                                                       : play_launch(play, error));
}

static bool follow_exit(Play *play, const Session *session, Error *error)
{
    if (session->exit == EXIT_TO_EDITOR || play->editor != NULL) {
        close_shown(play);
        if (session->exit == EXIT_TO_DESKTOP) {
            (void)SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT}); // the editor may have work to ask about
        }
        return play_visit_editor(play, error);
    }
    if (session->exit == EXIT_TO_MODS || session->exit == EXIT_TO_GAME_DIR) {
        app_show_loading(&play->app, "loading.art");
        close_shown(play);
        return play_change_sources(play, session->exit, error);
    }
    if (session->exit == EXIT_TO_HOST || session->exit == EXIT_TO_JOIN) {
        app_show_loading(&play->app, "loading.network");
        return start_outing(play, session, error);
    }
    if (session->exit != EXIT_TO_SAME) {
        app_show_loading(&play->app, session->chosen_save != NULL ? "loading.save" : "loading.map");
        return start_another(play, session, error);
    }
    play->plan.handover = session->handover;
    return play->outing != NULL ? follow_host(play, error) : follow_replay(play, session->handover.tick, error);
}

bool play_go_on(Play *play, Session *session)
{
    Error failure;
    Error unheeded;
    if (follow_exit(play, session, &failure)) {
        return true;
    }
    (void)play_close_all(play, &unheeded);
    play_plan_title(play);
    play->app.shell.complaint = failure;
    return play_launch_surely(play, &play->cli->error);
}
