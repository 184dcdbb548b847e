#include "tools/play_state.h"

static void adopt(LaunchOptions *setup, const LaunchOptions *flags)
{
    setup->game_dir = flags->game_dir;
    setup->mod_count = flags->mod_count;
    for (uint32_t i = 0; i < MAX_MODS; i++) {
        setup->mods[i] = flags->mods[i];
    }
}

void play_complain(Play *play, Warnings *warnings)
{
    for (uint32_t i = 0; i < warnings->count; i++) {
        warn_at(&play->cli->warnings, NULL, 0, "%s", warnings->items[i].message);
        play->complaint = warnings->items[0];
    }
    LIST_FREE(warnings);
}

// The settings that it is given stay the shell's own.
static void combine(Play *play, const Settings *settings)
{
    Warnings warnings = {0};
    play->remembered = *settings;
    play->remembered.foreign.items = NULL;
    play->flags = play->given;
    settings_fill_launch(&play->remembered, &play->flags, &warnings);
    play_complain(play, &warnings);
    adopt(&play->plan.setup, &play->flags);
}

// The shell reads the file again, and reports whatever is wrong with it.
void play_recall_sources(Play *play, const LaunchOptions *given)
{
    Settings settings;
    Error unheeded;
    (void)settings_load(&settings, NULL, &unheeded);
    play->given = launch_options_like(given);
    combine(play, &settings);
    settings_free(&settings);
}

bool play_forget_sources(Play *play, const Error *failure)
{
    const bool had_mods = play->flags.mod_count != play->given.mod_count;
    if (!had_mods && play->flags.game_dir == play->given.game_dir) {
        return false;
    }
    error_format(&play->complaint, NULL, 0, "%s; the remembered %s left out of this run", failure->message,
                 had_mods ? "mods are" : "game folder is");
    warn_at(&play->cli->warnings, NULL, 0, "%s", play->complaint.message);
    const char *game_dir = had_mods ? play->flags.game_dir : play->given.game_dir;
    play->flags = play->given;
    play->flags.game_dir = game_dir;
    adopt(&play->plan.setup, &play->flags);
    return true;
}

bool play_change_sources(Play *play, Exit exit, Error *error)
{
    if (exit == EXIT_TO_MODS) {
        play->given.mod_count = 0;
    } else {
        play->given.game_dir = play->given.dat = NULL;
    }
    combine(play, &play->app.shell.settings);
    play_plan_title(play);
    while (play_launch_surely(play, error)) {
        if (shell_reopen(&play->app.shell, &play->launch.library, &play->cli->warnings, error)) {
            return true;
        }
        launch_close(&play->launch);
        if (!play_forget_sources(play, error)) {
            break;
        }
    }
    return false;
}
