// muster play: a match in a window. With no arguments at all, the main menu.
#include "tools/play.h"

#include "gfx/editor/editor.h"
#include "io/file.h"
#include "tools/play_state.h"
#include "tools/subcommands.h"

#include <errno.h>
#include <string.h>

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

Option play_option_window(DisplayOptions *display)
{
    return option_custom("--window", "WxH", "the window's size in pixels", read_window, display);
}

static bool read_look(const Option *option, const char *value, Error *error)
{
    Milli *look = option->target;
    Word y = word_from(value);
    const Word x = word_take_until(&y, ',');
    return (word_to_milli(x, &look[0]) && word_to_milli(y, &look[1]) && min_i32(look[0], look[1]) >= 0) ||
           error_at(error, option->name, 0, "'%s' is not a place on the map, such as 60,40", value);
}

static ExitStatus show_and_close(Play *play, bool opened)
{
    const ExitStatus status = opened ? play_show_all(play) : EXIT_BAD_INPUT;
    Error error;
    const bool closed = play_close_all(play, &error);
    editor_destroy(play->editor);
    if (play->log != NULL) {
        (void)fclose(play->log);
    }
    memory_free(play->plan.save);
    if (status == EXIT_DONE && !closed) {
        play->cli->error = error;
        return EXIT_FAILED;
    }
    return status;
}

static bool open_files(Play *play, Error *error)
{
    const PlayOptions *options = &play->plan.options;
    if (options->watch && options->seat != NOT_GIVEN) {
        return error_at(error, "--seat", 0, "cannot go with --watch: a spectator has no seat");
    }
    return (options->screenshot == NULL || file_check_writable(options->screenshot, error)) &&
           (options->record == NULL || file_check_writable(options->record, error)) &&
           (options->log == NULL || (play->log = fopen(options->log, "a")) != NULL ||
            error_at(error, options->log, 0, "%s", strerror(errno)));
}

static bool open_first(Play *play, Error *error)
{
    const PlayOptions given = play->plan.options;
    play_recall_sources(play, &play->plan.setup);
    play->bind = given.bind;
    if (!open_files(play, error)) {
        return false;
    }
    if (play->cli->bare || given.menu) {
        play_plan_title(play);
        play->plan.options.display = given.display;
        play->plan.options.frames = given.frames;
        play->plan.options.screenshot = given.screenshot;
    }
    return play_launch_surely(play, error);
}

ExitStatus play_replay(Cli *cli, const char *path, const LaunchOptions *flags, Milli seek_ms, Milli length_ms)
{
    Play play = {.cli = cli, .plan = {.options = play_default_options(), .setup = launch_defaults()}};
    play_recall_sources(&play, flags);
    Playback *playback = &play.rerun.playback;
    const bool opened = play_open_replay(&play, path, &cli->error) &&
                        playback_seek(playback, tick_after(0, max_i32(seek_ms, 0)), cli->worker, &cli->error);
    play.rerun.end = opened && length_ms != NOT_GIVEN ? tick_after(playback->world->tick, length_ms) : TICK_NEVER;
    return show_and_close(&play, opened);
}

ExitStatus play_join(Cli *cli, const JoinOptions *options, const char *record)
{
    Play play = {.cli = cli};
    play_recall_sources(&play, &options->setup);
    play_plan_title(&play);
    play.plan.options.record = record;
    const bool opened = open_files(&play, &cli->error) && play_launch_surely(&play, &cli->error);
    JoinOptions joining = *options;
    joining.setup = play.flags;
    play.outing = opened ? outing_join(&joining, cli, &cli->error) : NULL;
    return show_and_close(&play, play.outing != NULL);
}

ExitStatus play_edit(Cli *cli, const LaunchOptions *setup, const char *output, DisplayOptions display, const char *log)
{
    Play play = {.cli = cli, .plan = {.options = play_default_options(), .setup = *setup}};
    play.plan.options.display = display;
    play.plan.options.log = log;
    play_recall_sources(&play, setup);
    const LaunchOptions edited = play.plan.setup;
    const bool opened =
        open_files(&play, &cli->error) && launch_rules(&play.launch, &play.flags, NULL, &cli->error) &&
        (play.editor = editor_create(&edited, output, cli->worker, &cli->warnings, &cli->error)) != NULL;
    return show_and_close(&play, opened);
}

ExitStatus play_main(Cli *cli)
{
    Play play = {.cli = cli, .plan.options = play_default_options()};
    PlayOptions *chosen = &play.plan.options;
    const Option options[] = {
        option_switch("--menu", "open the main menu instead of a match", &chosen->menu),
        option_switch("--watch", "watch, with the whole map in view, and take no seat", &chosen->watch),
        option_integer("--seat", "N", "play as this seat; by default the first", &chosen->seat, 1, MAX_SEATS),
        option_decimal("--speed", "X", "game seconds for each real second; by default 1.5, or as in the options",
                       &chosen->speed, (Milli)(MIN_SPEED * MILLI_ONE), (Milli)(MAX_SPEED * MILLI_ONE)),
        play_option_window(&chosen->display),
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
        option_text("--record", "FILE", "write the replay there, rather than among your own", &chosen->record),
        option_text("--bind", "ADDR", "when hosting from the menu, listen on this IPv4 address alone", &chosen->bind),
    };
    const Usage usage = {USAGE_OPTIONS(options), .setup = &play.plan.setup, .traces_on_request = true};
    return cli_start(cli, &usage) ? show_and_close(&play, open_first(&play, &cli->error)) : cli->status;
}
