// The main menu, the menu of a match, and the questions before resigning and leaving.
#include "gfx/ui/controls.h"
#include "gfx/ui/keeping.h"
#include "gfx/ui/menus/dialogs.h"

// It opens a dialog, or else leaves the match, or with neither closes the menu.
typedef struct Item {
    const char *key; // NULL for one that is left out
    Dialog dialog;
    Exit exit;
} Item;

static float column_height(size_t count)
{
    return (float)count * (FORM_BUTTON_HEIGHT + FORM_GAP) - FORM_GAP;
}

bool title_button(Game *game, Box box)
{
    return form_button(game, box, game->options.trial ? "menu.editor" : "menu.title");
}

static void run_item(Game *game, Box box, const Item *item)
{
    if (!(item->exit == EXIT_TO_TITLE ? title_button(game, box) : form_button(game, box, item->key))) {
        return;
    }
    if (item->dialog != DIALOG_NONE) {
        menu_open(game, item->dialog);
    } else if (item->exit != EXIT_NOT_YET) {
        keeping_leave(game, item->exit);
    } else {
        menu_back(game);
    }
}

void title_dialog(Game *game)
{
    static const Item ROWS[][2] = {
        {{"title.play", DIALOG_LOBBY, 0}},
        {{"title.scenarios", DIALOG_SCENARIOS, 0}},
        {{"title.network", DIALOG_NETWORK, 0}},
        {{"menu.load", DIALOG_LOAD, 0}, {"title.replays", DIALOG_REPLAYS, 0}},
        {{"title.tutorial", 0, EXIT_TO_TUTORIAL}, {"do.tech-tree", DIALOG_TECH_TREE, 0}},
        {{"title.editor", 0, EXIT_TO_EDITOR}, {"title.mods", DIALOG_MODS, 0}},
        {{"menu.options", DIALOG_OPTIONS, 0}, {"menu.quit", 0, EXIT_TO_DESKTOP}},
    };
    const Layout *layout = &game->layout;
    Box banner = layout_within(layout, layout->window, 60, 0, 400, 226 + column_height(COUNT_OF(ROWS)));
    banner.y = whole((layout->window.height - banner.height) / 2);
    widget_panel(game, PANEL_STONE, banner, 4);
    const Box scroll = layout_within(layout, banner, 18, 20, 364, 150);
    widget_panel(game, PANEL_PARCHMENT, scroll, 0);
    paint_text(game->studio, aligned(titled(lettering_ink(game, 84)), ALIGN_CENTRE),
               layout_within(layout, scroll, 16, 22, 332, 80), "Muster");
    form_heading(game, layout_within(layout, scroll, 16, 100, 332, 26),
                 GAME_TEXT(game, "title.version", MUSTER_VERSION), ALIGN_CENTRE);
    Box room = layout_within(layout, banner, 36, 194, 328, 0);
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        const Box row = form_row(game, &room, FORM_BUTTON_HEIGHT);
        const uint32_t count = ROWS[i][1].key != NULL ? 2 : 1;
        for (uint32_t column = 0; column < count; column++) {
            run_item(game, box_column(row, column, count, scaled(layout, FORM_GAP)), &ROWS[i][column]);
        }
    }
}

void pause_dialog(Game *game)
{
    const Item items[] = {{"menu.return", 0, 0},
                          {story_has_briefing(&game->snapshot->story) ? "do.objectives" : NULL, DIALOG_OBJECTIVES, 0},
                          {"menu.save", DIALOG_SAVE, 0},
                          {!game->options.trial ? "menu.load" : NULL, DIALOG_LOAD, 0},
                          {"menu.options", DIALOG_OPTIONS, 0},
                          game_is_playing(game) ? (Item){"menu.resign", DIALOG_RESIGN, 0}
                                                : (Item){"end.standings", DIALOG_END, 0},
                          {"menu.title", 0, EXIT_TO_TITLE},
                          {"menu.quit", 0, EXIT_TO_DESKTOP}};
    size_t count = 0;
    for (const Item *item = items; item < items + COUNT_OF(items); item++) {
        count += item->key != NULL;
    }
    Box room = form_sheet(game, game_text(game, "do.menu"), INK, 320, column_height(count));
    for (const Item *item = items; item < items + COUNT_OF(items); item++) {
        if (item->key != NULL) {
            run_item(game, form_row(game, &room, FORM_BUTTON_HEIGHT), item);
        }
    }
}

void resign_dialog(Game *game)
{
    const Box foot = form_sheet(game, game_text(game, "resign.heading"), INK, 480, FORM_BUTTON_HEIGHT);
    if (form_button(game, form_foot_button(game, foot, 0, 2), "resign.no")) {
        menu_back(game);
    }
    if (form_button(game, form_foot_button(game, foot, 1, 2), "resign.yes")) {
        controls_command(game, (Command){.kind = COMMAND_RESIGN});
        game->paused = false;
        menu_close_all(game);
    }
}

void unsaved_dialog(Game *game)
{
    const Box foot = form_sheet(game, game_text(game, "unsaved.heading"), INK, 660, FORM_BUTTON_HEIGHT);
    if (form_button(game, form_foot_button(game, foot, 0, 3), "unsaved.save")) {
        game->exit_once_saved = game->exit_asked;
        keeping_save_match(game, game->options.title);
    }
    if (form_button(game, form_foot_button(game, foot, 1, 3), "unsaved.leave")) {
        game->exit = game->exit_asked;
    }
    if (form_button(game, form_foot_button(game, foot, 2, 3), "back")) {
        game->exit_once_saved = EXIT_NOT_YET;
        menu_back(game);
    }
}
