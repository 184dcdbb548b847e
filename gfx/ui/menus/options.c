// The options. A change takes effect, and is written to the settings file, at once.
#include "gfx/ui/keeping.h"
#include "gfx/ui/menus/dialogs.h"
#include "gfx/ui/tooltip.h"

enum {
    WIDTH = 1020,
    LABEL_WIDTH = 250,
    ROWS = 12
};

static const Steps SCALES = {"options.scale", 10,
                             (const int32_t[]){0, 800, 900, 1000, 1100, 1250, 1500, 1750, 2000, -1}};
static const Steps SPEEDS = {"number", MILLI_ONE, (const int32_t[]){500, 1000, 1500, 2000, 3000, 4000, 8000, -1}};
static const Steps SCROLLING = {"percent", 10, (const int32_t[]){250, 500, 750, 1000, 1500, 2000, 3000, 4000, -1}};
static const Steps VOLUMES = {"percent", 10,
                              (const int32_t[]){0, 100, 200, 300, 400, 500, 600, 700, 800, 900, 1000, -1}};

// Those with neither are switches.
static const struct {
    const Steps *steps;
    const char *list;
} WIDGETS[PREFERENCE_COUNT] = {
    [PREFER_SCALE] = {&SCALES, NULL},          [PREFER_QUALITY] = {NULL, "options.qualities"},
    [PREFER_SPEED] = {&SPEEDS, NULL},          [PREFER_SCROLL_SPEED] = {&SCROLLING, NULL},
    [PREFER_KEYS] = {NULL, "options.presets"}, [PREFER_VOLUME] = {&VOLUMES, NULL},
    [PREFER_EFFECTS] = {&VOLUMES, NULL},       [PREFER_AMBIENCE] = {&VOLUMES, NULL},
    [PREFER_MUSIC] = {&VOLUMES, NULL},
};

static void take_effect(Game *game, Preference preference, int32_t value)
{
    Settings *settings = &game->shell->settings;
    settings->values[preference] = value;
    if (preference == PREFER_FULL_SCREEN) {
        display_set_full_screen(&game->studio->display, value != 0);
    } else if (preference == PREFER_KEYS) {
        settings->bindings = bindings_of_preset((KeyPreset)value);
    } else if (preference == PREFER_SPEED && !game->options.backdrop) {
        game->speed = (double)value / MILLI_ONE;
    }
    keeping_save_settings(game);
}

static void run_option(Game *game, Box *column, Preference preference)
{
    const Phrase key = phrase_format("option.%s", preference_name(preference));
    const Box row = form_row(game, column, FORM_ROW_HEIGHT);
    const Box box = form_label(game, row, key.chars, LABEL_WIDTH);
    const int32_t before = preference == PREFER_FULL_SCREEN ? display_is_full_screen(&game->studio->display)
                                                            : game_prefers(game, preference);
    const char *hint = strings_find(&game->shell->strings, phrase_format("%s.hint", key.chars).chars);
    int32_t value = before;
    if (WIDGETS[preference].steps != NULL) {
        form_steps(game, box, key.chars, WIDGETS[preference].steps, &value);
    } else if (WIDGETS[preference].list != NULL) {
        Choices choices = choices_listed(game, WIDGETS[preference].list);
        choices.count = preference == PREFER_KEYS ? KEY_PRESET_COUNT : QUALITY_COUNT;
        form_choice(game, box, key.chars, choices, &value);
    } else {
        form_switch(game, box, key.chars, &value);
    }
    if (value != before) {
        take_effect(game, preference, value);
    }
    if (hint != NULL && box_contains(row, game->pointer.at)) {
        tooltip_show(game, row, game_text(game, key.chars), hint);
    }
}

static void run_section(Game *game, Box *column, uint32_t section, Preference first, Preference last)
{
    form_heading(game, form_row(game, column, FORM_ROW_HEIGHT), game_item(game, "options.sections", section).chars,
                 ALIGN_LEFT);
    for (Preference preference = first; preference <= last; preference++) {
        run_option(game, column, preference);
    }
}

static void run_language(Game *game, Box *column)
{
    Shell *shell = game->shell;
    const NameList *languages = &game->menu.languages;
    const int32_t before =
        word_find(word_from(shell->settings.language), (const char *const *)languages->items, languages->count);
    int32_t chosen = before;
    const Box box = form_label(game, form_row(game, column, FORM_ROW_HEIGHT), "option.language", LABEL_WIDTH);
    if (!form_choice(game, box, "option.language", choices_named(languages), &chosen) || chosen == before) {
        return;
    }
    const FileSource files = library_source(&game->options.launch->library);
    Error error;
    if (shell_load_language(shell, &files, languages->items[chosen], &error)) {
        (void)word_copy(word_from(languages->items[chosen]), shell->settings.language, sizeof shell->settings.language);
        keeping_save_settings(game);
    } else {
        notices_say(&game->notices, ALARM, error.message);
    }
}

// The art cannot change under a match.
static void run_game_folder(Game *game, Box *column)
{
    const Install *install = game->options.launch->library.install;
    const Box box = form_label(game, form_row(game, column, FORM_ROW_HEIGHT), "option.game-dir", LABEL_WIDTH);
    const bool pressed = form_button(game, box, "options.choose-folder");
    paint_text(game->studio, aligned(coloured(lettering_ink(game, 19), FADED_INK), ALIGN_RIGHT),
               form_row(game, column, FORM_ROW_HEIGHT - FORM_GAP),
               install != NULL ? edition_title(install->edition) : game_text(game, "options.no-folder"));
    if (pressed && menu_root(game) == DIALOG_TITLE) {
        menu_open(game, DIALOG_GAME_FOLDER);
    } else if (pressed) {
        notices_say(&game->notices, CREAM, game_text(game, "options.folder-later"));
    }
}

void options_dialog_prepare(Game *game)
{
    game->menu.languages = library_list(&game->options.launch->library, "strings", ".txt");
}

void options_dialog(Game *game)
{
    Box room = form_sheet(game, game_text(game, "menu.options"), INK, WIDTH,
                          ROWS * (FORM_ROW_HEIGHT + FORM_GAP) + FORM_GAP + FORM_BUTTON_HEIGHT);
    const Box foot = form_foot(game, &room);
    Box left = box_column(room, 0, 2, scaled(&game->layout, 60));
    Box right = box_column(room, 1, 2, scaled(&game->layout, 60));
    run_section(game, &left, 0, PREFER_SCALE, PREFER_COLOUR_BLIND);
    run_language(game, &left);
    run_section(game, &left, 2, PREFER_VOLUME, PREFER_MUSIC);
    run_section(game, &right, 1, PREFER_SPEED, PREFER_KEYS);
    if (form_button(game, form_label(game, form_row(game, &right, FORM_ROW_HEIGHT), "option.hotkeys", LABEL_WIDTH),
                    "options.change-keys")) {
        menu_open(game, DIALOG_KEYS);
    }
    form_heading(game, form_row(game, &right, FORM_ROW_HEIGHT), game_text(game, "folder.heading"), ALIGN_LEFT);
    run_game_folder(game, &right);
    if (form_button(game, form_foot_button(game, foot, 0, 1), "back")) {
        menu_back(game);
    }
}
