// What the files of `muster play` share: one window, through whatever matches are chosen in it.
#pragma once

#include "gfx/app.h"
#include "io/match/feed.h"
#include "tools/play_network.h"

typedef struct Editor Editor;

typedef struct PlayOptions {
    bool menu, watch, reveal;
    int32_t seat, frames;          // NOT_GIVEN unless they were
    Milli speed, zoom, advance_ms; // 0 unless they were given
    Milli look[2];
    DisplayOptions display;
    const char *screenshot;
    const char *log, *record, *bind;
} PlayOptions;

// What to show next.
typedef struct Plan {
    PlayOptions options;
    LaunchOptions setup;
    bool backdrop;
    char *save;              // owned; what `setup.load` points to after a choice in a menu
    Names civs[MAX_PLAYERS]; // what `setup.civ` points to, as the rules that named them are gone by the launch
    MatchForm form;          // likewise what `setup.scenario` points to
    Handover handover;
} Plan;

typedef struct Play {
    Cli *cli;
    App app;
    FILE *log;
    LaunchOptions given; // the data file, the installation and the mods of the command line
    Settings remembered; // for those that it leaves out
    LaunchOptions flags; // the two together
    Error complaint;     // about them, until there is a window to show it
    const char *bind;
    Plan plan;

    // With a world it is what is shown, or the backdrop. Without, it lends its library to a replay or a network match.
    Launch launch;
    Rerun rerun;    // a replay is open if it has a world
    Outing *outing; // may be NULL
    Editor *editor; // while there is one, every match is a trial of its scene
    bool finished;  // the window is to close, with no match to show
    Recording *recording;
    double tick_load;
} Play;

// play_sources.c: the rules, art and mods, from the flags and the settings.
void play_recall_sources(Play *play, const LaunchOptions *given);

// Gives them to the terminal, and the first to the window too. It frees them.
void play_complain(Play *play, Warnings *warnings);

// After a failure: goes without what the settings added. False if that was nothing.
bool play_forget_sources(Play *play, const Error *failure);

// After a choice in the menus, which overrules the flags: launches the title with it, and gives it to the window.
bool play_change_sources(Play *play, Exit exit, Error *error);

// play_editor.c: shows the editor until it asks for a trial or for the title, and launches that.
bool play_visit_editor(Play *play, Error *error);

// play_stages.c: what is shown, from one match to the next.
PlayOptions play_default_options(void);
void play_plan_title(Play *play);
void play_plan_match(Play *play, const LaunchOptions *setup);
bool play_launch(Play *play, Error *error);

// Launches the plan. If that is the title, and the remembered mods or installation are what fails, it does without.
bool play_launch_surely(Play *play, Error *error);
bool play_open_replay(Play *play, const char *path, Error *error);
World *play_world(const Play *play);

// Acts on the way in which the window was left. A choice that cannot be started leads back to the main menu, which
// says why; false if even that cannot be shown.
bool play_go_on(Play *play, Session *session);
void play_begin_recording(Play *play);
bool play_close_all(Play *play, Error *error);

// play_show.c: opens the window, and shows what has been launched and all that is chosen after it.
ExitStatus play_show_all(Play *play);
