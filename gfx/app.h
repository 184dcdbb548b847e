// The program's window, through one match after another. Main thread only.
#pragma once

#include "gfx/ui/game.h"

typedef struct App {
    Shell shell;
    FrameMeter meter; // over every match so far
    uint64_t next_frame_ns;
} App;

typedef struct Session {
    GameOptions game;
    uint32_t frame_limit;   // leave after so many frames of the match; 0 for no limit
    const char *screenshot; // if not NULL, leave with a picture, taken once all that is in view has been made

    // Results.
    Exit exit;
    Handover handover;
    char *chosen_save; // may be NULL; the caller frees it
    double tick_load;  // the share of its period that a tick took, at the end
} Session;

// As shell_open.
bool app_open(App *app, Jobs *jobs, const Library *library, DisplayOptions options, Warnings *warnings, bool *bad_input,
              Error *error);
void app_close(App *app);

// Shows the loading screen, for the time that the next match takes to set up.
void app_show_loading(App *app, const char *caption);

// Shows the match until it is left. False if the picture could not be written.
bool app_run(App *app, Match *match, Session *session, Error *error);

// Logs a line whenever they change, so that a script can click on a button by its name.
void app_log_hotspots(Game *game, const char *screen);

// Sleeps until the next frame is due, at so many a second.
void app_await_frame(App *app, int32_t rate);
