#include "sim/state/schema.h"
#include "tools/play_state.h"

#define UNTIMED_LIMIT 0.1

static bool is_unattended(const PlayOptions *options)
{
    return options->screenshot != NULL || options->frames != NOT_GIVEN;
}

static GameOptions game_options(Play *play)
{
    const Plan *plan = &play->plan;
    const PlayOptions *options = &plan->options;
    const Playback *playback = &play->rerun.playback;
    const Milli speed = play->launch.world == NULL && play->outing != NULL
                            ? (Milli)client_status(play->outing->joining.client)->room.speed
                        : options->speed > 0 ? options->speed
                                             : play->app.shell.settings.values[PREFER_SPEED];
    return (GameOptions){.rules = play_world(play)->rules,
                         .launch = &play->launch,
                         .flags = &play->flags,
                         .title = play->launch.world != NULL ? play->launch.title
                                  : playback->world != NULL  ? playback->replay.title
                                                             : "network",
                         .speed = fmin(fmax((double)speed / MILLI_ONE, MIN_SPEED), MAX_SPEED),
                         .zoom = (float)options->zoom / MILLI_ONE,
                         .has_look = options->look[0] != NOT_GIVEN,
                         .look = {(float)options->look[0] / MILLI_ONE, (float)options->look[1] / MILLI_ONE},
                         .trial = play->editor != NULL,
                         .unattended = is_unattended(options),
                         .backdrop = plan->backdrop,
                         .log = play->log,
                         .recorder = play->cli->recorder,
                         .replay = {playback->world != NULL, playback->replay.first_tick, playback->replay.last_tick},
                         .liaison = play->outing != NULL ? &play->outing->liaison : NULL,
                         .handover = plan->handover};
}

static bool show(Play *play, Session *session)
{
    const Plan *plan = &play->plan;
    *session = (Session){.game = game_options(play),
                         .frame_limit = (uint32_t)max_i32(plan->options.frames, 0),
                         .screenshot = plan->options.screenshot};
    if (play->complaint.message[0] != '\0') {
        play->app.shell.complaint = play->complaint;
        play->complaint = (Error){""};
    }
    play_begin_recording(play);
    Solo solo = {play->launch.world, play->recording};
    MatchOptions options = {plan->setup.human_seat, plan->options.reveal, session->game.speed};
    Feed feed = feed_from_solo(&solo);
    if (solo.world == NULL && play->outing != NULL) {
        play->outing->liaison.recording = play->recording;
        feed = feed_from_liaison(&play->outing->liaison);
        options.seat = client_status(play->outing->joining.client)->seat;
    } else if (solo.world == NULL) {
        feed = feed_from_rerun(&play->rerun);
        options.seat = plan->handover.seat;
    }
    Match *match = match_start(play_world(play), &feed, play->cli->jobs, options);
    const bool shown = app_run(&play->app, match, session, &play->cli->error);
    match_stop(match);
    play->tick_load = session->tick_load;
    return shown;
}

static void print_report(Play *play)
{
    const FrameMeter *meter = &play->app.meter;
    const FrameTimes *total = &meter->total;
    const World *world = play_world(play);
    if (frame_untimed_ms(total) > total->whole_ms * UNTIMED_LIMIT) {
        warn_at(&play->cli->warnings, NULL, 0, "%.0f%% of the frames' time was untimed",
                100 * frame_untimed_ms(total) / total->whole_ms);
    }
    if (!play->cli->json) {
        return;
    }
    if (world == NULL) {
        const JsonMember warnings = {"warnings", cli_json_warnings(play->cli)};
        cli_print_json(cli_json_object(&warnings, 1));
        return;
    }
    json_t *stages = json_object();
    for (FrameStage stage = 0; stage < FRAME_STAGE_COUNT; stage++) {
        (void)json_object_set_new(stages, frame_stage_name(stage), json_real(total->stage_ms[stage]));
    }
    const JsonMember times[] = {{"mean", json_real(total->whole_ms / max_u32(meter->frame_count, 1))},
                                {"p99", json_real(frame_meter_percentile(meter, 0.99))},
                                {"max", json_real(meter->longest_ms)}};
    const JsonMember members[] = {{"ticks", json_integer(world->tick)},
                                  {"hash", cli_json_hash(world_hash(world, play->cli->worker))},
                                  {"over", json_boolean(world->over)},
                                  {"winners", cli_json_winners(world)},
                                  {"frames", json_integer(meter->frame_count)},
                                  {"sprites", json_integer(meter->sprites)},
                                  {"draw_calls", json_integer(meter->draw_calls)},
                                  {"frame_ms", cli_json_object(times, COUNT_OF(times))},
                                  {"stages_ms", stages},
                                  {"unaccounted_ms", json_real(frame_untimed_ms(total))},
                                  {"limited_by", json_string(frame_limit(total, play->tick_load))},
                                  {"renderer", cli_json_text(play->app.shell.studio.display.renderer_name)},
                                  {"warnings", cli_json_warnings(play->cli)}};
    cli_print_json(cli_json_object(members, COUNT_OF(members)));
}

static ExitStatus show_each(Play *play)
{
    Session session = {.exit = EXIT_TO_EDITOR};
    bool shown = play->editor != NULL || show(play, &session);
    while (shown && !play->finished && (session.exit != EXIT_TO_DESKTOP || play->editor != NULL)) {
        if (!play_go_on(play, &session)) {
            return EXIT_BAD_INPUT;
        }
        shown = play->finished || show(play, &session);
    }
    memory_free(session.chosen_save);
    print_report(play);
    return shown ? EXIT_DONE : EXIT_FAILED;
}

// Remembered art or sounds that are faulty must not shut the player out of the menu that turns them off.
static bool open_window(Play *play, bool *bad_input)
{
    Cli *cli = play->cli;
    DisplayOptions display = play->plan.options.display;
    display.may_be_unseen = is_unattended(&play->plan.options);
    while (!app_open(&play->app, cli->jobs, &play->launch.library, display, &cli->warnings, bad_input, &cli->error)) {
        if (!*bad_input || !play->plan.backdrop || !play_forget_sources(play, &cli->error)) {
            return false;
        }
        launch_close(&play->launch);
        if (!play_launch_surely(play, &cli->error)) {
            return false;
        }
    }
    return true;
}

ExitStatus play_show_all(Play *play)
{
    Cli *cli = play->cli;
    bool bad_input = false;
    if (!open_window(play, &bad_input)) {
        return bad_input ? EXIT_BAD_INPUT : EXIT_FAILED;
    }
    cli_show_warnings(cli);
    const ExitStatus status = show_each(play);
    app_close(&play->app);
    return status;
}
