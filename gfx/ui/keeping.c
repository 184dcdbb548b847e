#include "gfx/ui/keeping.h"

#include "gfx/ui/menus/menu.h"

enum {
    TRIFLING_TICKS = TICKS_FROM_MS(60000), // with no orders given, not worth a question before leaving
    AUTOSAVE_TICKS = TICKS_FROM_MS(5 * 60000)
};

static bool keep_settings(Game *game, Error *complaint)
{
    Error error;
    if (!settings_save(&game->shell->settings, &error)) {
        return error_at(complaint, NULL, 0, "%s", GAME_TEXT(game, "settings.not-kept", error.message));
    }
    notices_log(&game->notices, "settings kept");
    return true;
}

void keeping_save_settings(Game *game)
{
    Error complaint;
    shell_apply_settings(game->shell);
    if (!keep_settings(game, &complaint)) {
        notices_say(&game->notices, ALARM, complaint.message);
    }
}

void keeping_change_sources(Game *game, Exit exit)
{
    (void)keep_settings(game, &game->shell->complaint);
    game->exit = exit;
}

// A host keeps its match for the player to come back to, and the editor its scene.
static bool is_kept_here(const Game *game)
{
    return game_is_playing(game) && game->options.liaison == NULL && !game->options.trial;
}

void keeping_leave(Game *game, Exit exit)
{
    const bool unsaved = game->has_unsaved_orders || game->snapshot->tick - game->saved_tick > TRIFLING_TICKS;
    if (!unsaved || !is_kept_here(game) || game->menu.dialog == DIALOG_UNSAVED) {
        game->exit = exit;
        return;
    }
    game->exit_asked = exit;
    menu_open(game, DIALOG_UNSAVED);
}

void keeping_save_match(Game *game, const char *title)
{
    // The player's wish takes over a save that is under way, or an autosave would swallow it.
    if (!game->saving || title[0] != '\0') {
        (void)snprintf(game->save_title, sizeof game->save_title, "%s", title);
        text_make_printable(game->save_title);
    }
    if (!game->saving) {
        game->saving = true;
        match_request_save(game->match);
    }
}

static void finish_saving(Game *game)
{
    ByteWriter contents;
    if (!game->saving || !match_poll_save(game->match, &contents)) {
        return;
    }
    Error error;
    const bool asked = game->save_title[0] != '\0';
    char *path = save_folder_write(asked ? game->save_title : NULL, &contents, &error);
    if (path == NULL) {
        notices_say(&game->notices, ALARM, GAME_TEXT(game, "notice.not-saved", error.message));
    } else if (asked) {
        notices_say(&game->notices, CREAM, GAME_TEXT(game, "notice.saved", path));
        game->saved_tick = game->snapshot->tick;
        game->has_unsaved_orders = false;
        game->exit = game->exit != EXIT_NOT_YET ? game->exit : game->exit_once_saved;
    } else {
        notices_log(&game->notices, "autosaved: %s", path);
    }
    memory_free(path);
    writer_free(&contents);
    game->saving = false;
    game->exit_once_saved = EXIT_NOT_YET;
}

static void autosave(Game *game)
{
    if (is_kept_here(game) && game->snapshot->tick - game->autosaved_tick >= AUTOSAVE_TICKS) {
        game->autosaved_tick = game->snapshot->tick;
        keeping_save_match(game, "");
    }
}

void keeping_update(Game *game)
{
    finish_saving(game);
    autosave(game);
}
