// muster play: a match in a window. With no arguments at all, the main menu.
#include "gfx/app.h"
#include "io/file.h"
#include "io/path_name.h"
#include "sim/state/schema.h"
#include "sim/tick.h"
#include "tools/subcommands.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#define BACKDROP_SCENE "showcase"
#define UNTIMED_LIMIT 0.1

typedef struct PlayOptions {
    bool menu, watch, reveal;
    int32_t seat, frames;          // NOT_GIVEN unless they were
    Milli speed, zoom, advance_ms; // 0 unless they were given
    Milli look[2];
    DisplayOptions display;
    const char *screenshot;
    const char *log;
} PlayOptions;

// What to show next.
typedef struct Plan {
    PlayOptions options;
    LaunchOptions setup;
    bool backdrop;
    char *save;              // owned; what `setup.load` points to after a choice in a menu
    Names civs[MAX_PLAYERS]; // what `setup.civ` points to, as the rules that named them are gone by the launch
    LaunchOptions flags;     // as given, for the data file and the mods
} Plan;

typedef struct Play {
    Cli *cli;
    App app;
    FILE *log;
    Launch launch;
    double tick_load;
} Play;

static bool read_window(const Option *option, const char *value, Error *error)
{
    DisplayOptions *display = option->target;
    Word height = word_from(value);
    const Word width = word_take_until(&height, strchr(value, 'X') != NULL ? 'X' : 'x');
    int64_t sides[2] = {0};
    if (!word_to_integer(width, &sides[0]) || !word_to_integer(height, &sides[1]) || sides[0] < MIN_WINDOW_WIDTH ||
        sides[1] < MIN_WINDOW_HEIGHT || max_i64(sides[0], sides[1]) > MAX_WINDOW_SIDE) {
        return error_at(error, option->name, 0, "'%s' is not a size from %dx%d to %dx%d", value, MIN_WINDOW_WIDTH,
                        MIN_WINDOW_HEIGHT, MAX_WINDOW_SIDE, MAX_WINDOW_SIDE);
    }
    display->width = (int32_t)sides[0];
    display->height = (int32_t)sides[1];
    return true;
}

static bool read_look(const Option *option, const char *value, Error *error)
{
    Milli *look = option->target;
    Word y = word_from(value);
    const Word x = word_take_until(&y, ',');
    return (word_to_milli(x, &look[0]) && word_to_milli(y, &look[1]) && min_i32(look[0], look[1]) >= 0) ||
           error_at(error, option->name, 0, "'%s' is not a place on the map, such as 60,40", value);
}

static PlayOptions default_options(void)
{
    return (PlayOptions){.seat = NOT_GIVEN, .frames = NOT_GIVEN, .look = {NOT_GIVEN, NOT_GIVEN}};
}

static PlayerId seat_of(const PlayOptions *options)
{
    return options->watch ? GAIA : (PlayerId)max_i32(options->seat, 1);
}

// Of the flags, only the rules and the mods carry over from one match to the next.
static void plan_next(Plan *plan, Exit exit, char *save)
{
    const LaunchOptions flags = plan->flags;
    memory_free(plan->save);
    *plan = (Plan){.options = default_options(), .setup = launch_options_like(&flags), .save = save, .flags = flags};
    if (exit == EXIT_TO_LOAD) {
        plan->setup.load = save;
        plan->setup.dat = NULL;
    } else if (exit == EXIT_TO_TUTORIAL) {
        plan->setup.scenario = TUTORIAL_SCENE;
    } else if (exit == EXIT_TO_TITLE) {
        plan->backdrop = plan->options.watch = true;
        plan->setup.scenario = BACKDROP_SCENE;
        plan->options.speed = MILLI_ONE;
    }
}

static void plan_from_form(Plan *plan, const MatchForm *form, const Rules *rules)
{
    plan->setup = match_form_options(form, &plan->flags, rules);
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

static bool launch(Play *play, Plan *plan, Error *error)
{
    Cli *cli = play->cli;
    plan->setup.human_seat = seat_of(&plan->options);
    if (!launch_match(&play->launch, &plan->setup, cli->worker, &cli->warnings, error)) {
        return false;
    }
    World *world = play->launch.world;
    if (!fits_match(&plan->options, world, error)) {
        launch_close(&play->launch);
        return false;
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

static bool show(Play *play, const Plan *plan, Session *session)
{
    const PlayOptions *options = &plan->options;
    const double speed =
        (double)(options->speed > 0 ? options->speed : play->app.shell.settings.values[PREFER_SPEED]) / MILLI_ONE;
    *session = (Session){.game = {.rules = play->launch.rules,

                                  .launch = &play->launch,
                                  .flags = &plan->flags,
                                  .title = play->launch.title,
                                  .speed = speed,
                                  .zoom = (float)options->zoom / MILLI_ONE,
                                  .has_look = options->look[0] != NOT_GIVEN,
                                  .look = {(float)options->look[0] / MILLI_ONE, (float)options->look[1] / MILLI_ONE},
                                  .backdrop = plan->backdrop,

                                  .log = play->log,
                                  .recorder = play->cli->recorder},
                         .frame_limit = (uint32_t)max_i32(options->frames, 0),
                         .screenshot = options->screenshot};
    Match *match =
        match_start(play->launch.world, play->cli->jobs, (MatchOptions){seat_of(options), options->reveal, speed});
    const bool shown = app_run(&play->app, match, session, &play->cli->error);
    match_stop(match);
    play->tick_load = session->tick_load;
    return shown;
}

static void print_report(Play *play)
{
    FrameMeter *meter = &play->app.meter;
    const FrameTimes *total = &meter->total;
    const World *world = play->launch.world;
    if (frame_untimed_ms(total) > total->whole_ms * UNTIMED_LIMIT) {
        warn_at(&play->cli->warnings, NULL, 0, "%.0f%% of the frames' time was untimed",
                100 * frame_untimed_ms(total) / total->whole_ms);
    }
    if (!play->cli->json) {
        return;
    }
    json_t *stages = json_object();
    for (FrameStage stage = 0; stage < FRAME_STAGE_COUNT; stage++) {
        (void)json_object_set_new(stages, frame_stage_name(stage), json_real(total->stage_ms[stage]));
    }
    json_t *winners = json_array();
    for (PlayerId seat = 1; seat <= world->setup.seat_count; seat++) {
        if (world->players[seat].winner) {
            (void)json_array_append_new(winners, json_integer(seat));
        }
    }
    const JsonMember times[] = {{"mean", json_real(total->whole_ms / max_u32(meter->frames_ms.count, 1))},
                                {"p99", json_real(frame_meter_percentile(meter, 0.99))},
                                {"max", json_real(frame_meter_percentile(meter, 1))}};
    const JsonMember members[] = {{"ticks", json_integer(world->tick)},
                                  {"hash", cli_json_hash(world_hash(world, play->cli->worker))},
                                  {"over", json_boolean(world->over)},
                                  {"winners", winners},
                                  {"frames", json_integer(meter->frames_ms.count)},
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

// A choice in a menu that cannot be started leads back to the main menu, which says why.
static bool launch_choice(Play *play, Plan *plan)
{
    Error failure;
    app_show_loading(&play->app, plan->save != NULL ? "loading.save" : "loading.map");
    if (launch(play, plan, &failure)) {
        return true;
    }
    plan_next(plan, EXIT_TO_TITLE, NULL);
    play->app.shell.complaint = failure;
    return launch(play, plan, &play->cli->error);
}

// Shows the match that has been launched, and those that are chosen after it. Closes the last.
static ExitStatus show_all(Play *play, Plan *plan)
{
    for (;;) {
        Session session;
        const bool shown = show(play, plan, &session);
        if (!shown || session.exit == EXIT_TO_DESKTOP) {
            const bool done = shown && launch_finish_log(&play->launch, &play->cli->error);
            print_report(play);
            launch_close(&play->launch);
            return done ? EXIT_DONE : EXIT_FAILED;
        }
        plan_next(plan, session.exit, session.chosen_save);
        if (session.exit == EXIT_TO_PLAY) {
            plan_from_form(plan, &play->app.shell.form, play->launch.rules);
        }
        launch_close(&play->launch);
        if (!launch_choice(play, plan)) {
            return EXIT_BAD_INPUT;
        }
    }
}

static ExitStatus open_and_show(Play *play, Plan *plan)
{
    Cli *cli = play->cli;
    if (!launch(play, plan, &cli->error)) {
        return EXIT_BAD_INPUT;
    }
    const FileSource files = library_source(&play->launch.library);
    DisplayOptions display = plan->options.display;
    display.may_be_unseen = plan->options.screenshot != NULL || plan->options.frames != NOT_GIVEN;
    bool bad_input = false;
    if (!app_open(&play->app, cli->jobs, &files, display, &cli->warnings, &bad_input, &cli->error)) {
        launch_close(&play->launch);
        return bad_input ? EXIT_BAD_INPUT : EXIT_FAILED;
    }
    cli_show_warnings(cli);
    const ExitStatus status = show_all(play, plan);
    app_close(&play->app);
    return status;
}

static ExitStatus run_plan(Cli *cli, Plan *plan)
{
    const PlayOptions *options = &plan->options;
    Play play = {.cli = cli};
    if (options->watch && options->seat != NOT_GIVEN) {
        error_format(&cli->error, "--seat", 0, "cannot go with --watch: a spectator has no seat");
        return EXIT_BAD_INPUT;
    }
    if (options->screenshot != NULL && !file_check_writable(options->screenshot, &cli->error)) {
        return EXIT_BAD_INPUT;
    }
    if (options->log != NULL && (play.log = fopen(options->log, "a")) == NULL) {
        error_format(&cli->error, options->log, 0, "%s", strerror(errno));
        return EXIT_BAD_INPUT;
    }
    plan->flags = plan->setup;
    if (cli->bare || options->menu) {
        const PlayOptions given = *options;
        plan_next(plan, EXIT_TO_TITLE, NULL);
        plan->options.display = given.display;
        plan->options.frames = given.frames;
        plan->options.screenshot = given.screenshot;
    }
    const ExitStatus status = open_and_show(&play, plan);
    if (play.log != NULL) {
        (void)fclose(play.log);
    }
    memory_free(plan->save);
    return status;
}

ExitStatus play_main(Cli *cli)
{
    Plan plan = {.options = default_options()};
    PlayOptions *chosen = &plan.options;
    const Option options[] = {
        option_switch("--menu", "open the main menu instead of a match", &chosen->menu),
        option_switch("--watch", "watch, with the whole map in view, and take no seat", &chosen->watch),
        option_integer("--seat", "N", "play as this seat; by default the first", &chosen->seat, 1, MAX_SEATS),
        option_decimal("--speed", "X", "game seconds for each real second; by default 1.5, or as in the options",
                       &chosen->speed, (Milli)(MIN_SPEED * MILLI_ONE), (Milli)(MAX_SPEED * MILLI_ONE)),
        option_custom("--window", "WxH", "the window's size in pixels", read_window, &chosen->display),
        option_custom("--look", "X,Y", "the tile to look at first", read_look, chosen->look),
        option_decimal("--zoom", "Z", "from 0.25 to 2; at 1 a tile is 96 pixels wide", &chosen->zoom,
                       (Milli)(MIN_ZOOM * MILLI_ONE), (Milli)(MAX_ZOOM * MILLI_ONE)),
        option_switch("--reveal", "lift the fog, in the picture only", &chosen->reveal),
        option_decimal("--advance", "S", "simulate so many game seconds first", &chosen->advance_ms, 0,
                       INT32_MAX / MILLI_ONE * MILLI_ONE),
        option_integer("--frames", "N", "quit after so many frames", &chosen->frames, 1, INT32_MAX),
        option_text("--screenshot", "PNG", "quit with a picture of the first frame, or the last of --frames",
                    &chosen->screenshot),
        option_text("--log", "FILE", "append a line for each notice, screen, selection, order and change of stock",
                    &chosen->log),
        option_unavailable("--record", "replays"),
    };
    const Usage usage = {USAGE_OPTIONS(options), .setup = &plan.setup, .traces_on_request = true};
    return cli_start(cli, &usage) ? run_plan(cli, &plan) : cli->status;
}
