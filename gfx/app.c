#include "gfx/app.h"

#include "core/hash.h"
#include "gfx/input.h"
#include "gfx/ui/menus/menu.h"
#include "gfx/ui/screen.h"
#include "gfx/ui/tooltip.h"
#include "io/path_name.h"
#include <string.h>

#define LONGEST_STEP_SECONDS 0.25F // of scrolling and fading, after a hitch
#define NS_PER_SECOND 1e9

enum {
    LOADING_FRAME_RATE = 40
};

// One match's time in the window.
typedef struct Run {
    App *app;
    Session *session;
    Game game;
    uint64_t last_frame_ns;
    uint32_t frames;
    uint32_t missing, most_missing; // how much of the view is still to be made
    uint32_t whole_frames;          // in a row, with nothing missing
    bool failed;
    Error *error;
} Run;

bool app_open(App *app, Jobs *jobs, const Library *library, DisplayOptions options, Warnings *warnings, bool *bad_input,
              Error *error)
{
    *app = (App){.meter.lane = trace_lane(jobs_trace(jobs), "render")};
    return shell_open(&app->shell, jobs, library, options, warnings, bad_input, error);
}

void app_close(App *app)
{
    shell_close(&app->shell);
}

void app_show_loading(App *app, const char *caption)
{
    SDL_PumpEvents();
    studio_begin_frame(&app->shell.studio);
    loading_draw(&app->shell, caption, 0);
    batch_submit(&app->shell.studio.batch, &app->shell.studio.display);
    SDL_RenderPresent(app->shell.studio.display.renderer);
}

void app_log_hotspots(Game *game, const char *screen)
{
    FILE *log = game->notices.log;
    const Hotspot *hotspots = game->hotspots.items;
    uint64_t hash = hash_bytes(&game->layout, sizeof game->layout, hash_bytes(screen, strlen(screen), 0));
    for (uint32_t i = 0; i < game->hotspots.count; i++) {
        hash = hotspots[i].name[0] != '\0' ? hash_bytes(&hotspots[i], sizeof(Hotspot), hash) : hash;
    }
    if (hash == game->hotspots_logged) {
        return;
    }
    game->hotspots_logged = hash;
    const PixelPoint middle = box_centre(game->layout.field);
    (void)fprintf(log, "screen: %s %.0fx%.0f scale %g |field@%.0f,%.0f", screen, (double)game->layout.window.width,
                  (double)game->layout.window.height, (double)game->layout.scale, (double)middle.x, (double)middle.y);
    for (uint32_t i = 0; i < game->hotspots.count; i++) {
        const PixelPoint centre = box_centre(hotspots[i].box);
        if (hotspots[i].name[0] != '\0') {
            (void)fprintf(log, "|%s@%.0f,%.0f", hotspots[i].name, (double)centre.x, (double)centre.y);
        }
    }
    notices_log(&game->notices, "|");
}

static void draw_interface(Game *game)
{
    game->hotspots.count = 0;
    game->tooltip.subject = (Box){0};
    if (!game->options.backdrop) {
        marks_draw_over(game);
        hud_draw(game);
    }
    if (game->shows_overlay) {
        overlay_draw(game);
    }
    menu_draw(game);
    notices_draw(game);
    tooltip_draw(game);
    if (game->notices.log != NULL && !game->loading) {
        app_log_hotspots(game, menu_name(game));
    }
}

// The original's files are read on first use, so damage shows only in play.
static void report_fault(Game *game)
{
    Error fault;
    if (!game->loading && assets_take_fault(game->shell->assets, &fault)) {
        (void)fprintf(stderr, "muster: warning: %s\n", fault.message);
        notices_say(&game->notices, ALARM, fault.message);
    }
}

static void build_frame(Run *run)
{
    FrameMeter *meter = &run->app->meter;
    Game *game = &run->game;
    frame_stage_begin(meter, FRAME_CAST);
    stage_cast(&game->stage);
    marks_add_previews(game);
    frame_stage_end(meter);

    frame_stage_begin(meter, FRAME_GROUND);
    stage_draw_ground(&game->stage);
    frame_stage_end(meter);

    frame_stage_begin(meter, FRAME_SPRITES);
    marks_draw_under(game);
    stage_draw_standing(&game->stage);
    frame_stage_end(meter);

    frame_stage_begin(meter, FRAME_INTERFACE);
    draw_interface(game);
    run->missing = game->stage.unfinished + game->studio->frames.missed;
    frames_dispatch(&game->studio->frames);
    report_fault(game);
    frame_stage_end(meter);
    run->most_missing = max_u32(run->most_missing, run->missing);
    run->whole_frames = run->missing == 0 ? run->whole_frames + 1 : 0;
    meter->sprites = game->stage.props.list.count;
}

void app_await_frame(App *app, int32_t rate)
{
    // With vertical sync, presenting has done the waiting, and the little to spare lets it keep the lead.
    const uint64_t period_ns = (uint64_t)(NS_PER_SECOND / (rate + 1));
    const uint64_t now_ns = jobs_now_ns();
    app->next_frame_ns += period_ns;
    if (app->next_frame_ns > now_ns) {
        SDL_Delay((uint32_t)((app->next_frame_ns - now_ns) / 1000000));
    } else {
        app->next_frame_ns = now_ns;
    }
}

static void show_frame(Run *run)
{
    App *app = run->app;
    Game *game = &run->game;
    Studio *studio = &app->shell.studio;
    // While loading, frames are built only to find out what they lack.
    const bool picture_due = game->frozen && game->showing->paused && run->whole_frames > 1;
    const bool hidden = game->loading || (game->frozen && !picture_due);
    frame_stage_begin(&app->meter, FRAME_RENDER);
    if (hidden) {
        batch_clear(&studio->batch);
        loading_draw(&app->shell, "loading.art", 1 - (float)run->missing / (float)max_u32(run->most_missing, 1));
    }
    app->meter.draw_calls = batch_submit(&studio->batch, &studio->display);
    frame_stage_end(&app->meter);
    if (picture_due) {
        run->failed = !display_save_picture(&studio->display, run->session->screenshot, run->error);
        game->exit = EXIT_TO_DESKTOP;
    }
    frame_stage_begin(&app->meter, FRAME_PRESENT);
    SDL_RenderPresent(studio->display.renderer);
    frame_stage_end(&app->meter);

    frame_stage_begin(&app->meter, FRAME_WAIT);
    app_await_frame(app, hidden ? LOADING_FRAME_RATE : studio->display.refresh_rate);
    frame_stage_end(&app->meter);
}

static void advance_session(Run *run)
{
    Game *game = &run->game;
    const Session *session = run->session;
    const bool was_loading = game->loading;
    if (was_loading ? run->whole_frames == 0 : game->frozen) {
        return;
    }
    game->loading = false;
    run->frames += was_loading ? 0 : 1;
    const bool finished = session->frame_limit > 0 ? run->frames >= session->frame_limit : session->screenshot != NULL;
    if (finished && session->screenshot == NULL) {
        game->exit = EXIT_TO_DESKTOP;
    }
    if (was_loading) {
        notices_log(&game->notices, "ready");
    }
    if (was_loading || finished) {
        game->frozen = finished;
        run->whole_frames = 0;
        game_send_pace(game);
    }
}

static void run_frame(Run *run)
{
    FrameMeter *meter = &run->app->meter;
    Game *game = &run->game;
    frame_meter_begin(meter);
    const double elapsed = (double)(meter->frame_began_ns - run->last_frame_ns) / NS_PER_SECOND;
    const float seconds = fminf((float)elapsed, LONGEST_STEP_SECONDS);
    run->last_frame_ns = meter->frame_began_ns;

    frame_stage_begin(meter, FRAME_SNAPSHOT);
    studio_begin_frame(game->studio);
    game_update(game, seconds);
    frame_stage_end(meter);

    frame_stage_begin(meter, FRAME_INPUT);
    input_update(game, seconds);
    frame_stage_end(meter);

    build_frame(run);
    show_frame(run);
    frame_meter_end(meter, !game->loading && !game->frozen);
    advance_session(run);
}

bool app_run(App *app, Match *match, Session *session, Error *error)
{
    Run run = {.app = app, .session = session, .last_frame_ns = jobs_now_ns(), .error = error};
    Game *game = &run.game;
    game_init(game, &app->shell, match, &app->meter, session->game);
    while (game->exit == EXIT_NOT_YET || game->saving) {
        run_frame(&run);
    }
    session->exit = game->exit;
    session->chosen_save = game->chosen_save != NULL ? path_copy(word_from(game->chosen_save)) : NULL;
    session->handover = (Handover){!game->options.backdrop, game->handover.tick, game->handover.seat,
                                   game->stage.camera,      game->speed,         game->paused};
    session->tick_load = (double)game->showing->tick_ns / 1e6 / (TICK_MS / game->speed);
    game_free(game);
    return !run.failed;
}
