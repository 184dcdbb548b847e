// The main menu, the menu of a match, and the question before resigning.
#include "gfx/ui/controls.h"
#include "gfx/ui/menus/dialogs.h"

// It opens a dialog, or else leaves the match, or with neither closes the menu.
typedef struct Item {
    const char *key;
    Dialog dialog;
    Exit exit;
} Item;

static float column_height(size_t count)
{
    return (float)count * (FORM_BUTTON_HEIGHT + FORM_GAP) - FORM_GAP;
}

static void run_items(Game *game, Box room, const Item *items, size_t count)
{
    for (const Item *item = items; item < items + count; item++) {
        if (!form_button(game, form_row(game, &room, FORM_BUTTON_HEIGHT), item->key)) {
            continue;
        }
        if (item->dialog != DIALOG_NONE) {
            menu_open(game, item->dialog);
        } else if (item->exit != EXIT_NOT_YET) {
            game->exit = item->exit;
        } else {
            menu_back(game);
        }
    }
}

void title_dialog(Game *game)
{
    static const Item ITEMS[] = {{"title.play", DIALOG_LOBBY, 0},      {"title.tutorial", 0, EXIT_TO_TUTORIAL},
                                 {"menu.load", DIALOG_LOAD, 0},        {"title.network", DIALOG_NETWORK, 0},
                                 {"title.replays", DIALOG_REPLAYS, 0}, {"do.tech-tree", DIALOG_TECH_TREE, 0},
                                 {"menu.options", DIALOG_OPTIONS, 0},  {"menu.quit", 0, EXIT_TO_DESKTOP}};
    const Layout *layout = &game->layout;
    Box banner = layout_within(layout, layout->window, 60, 0, 400, 226 + column_height(COUNT_OF(ITEMS)));
    banner.y = whole((layout->window.height - banner.height) / 2);
    widget_panel(game, PANEL_STONE, banner, 4);
    const Box scroll = layout_within(layout, banner, 18, 20, 364, 150);
    widget_panel(game, PANEL_PARCHMENT, scroll, 0);
    paint_text(game->studio, aligned(titled(lettering_ink(game, 84)), ALIGN_CENTRE),
               layout_within(layout, scroll, 16, 22, 332, 80), "Muster");
    form_heading(game, layout_within(layout, scroll, 16, 100, 332, 26),
                 GAME_TEXT(game, "title.version", MUSTER_VERSION), ALIGN_CENTRE);
    run_items(game, layout_within(layout, banner, 40, 194, 320, 0), ITEMS, COUNT_OF(ITEMS));
}

void pause_dialog(Game *game)
{
    const Item items[] = {{"menu.return", 0, 0},
                          {"menu.save", DIALOG_SAVE, 0},
                          {"menu.load", DIALOG_LOAD, 0},
                          {"menu.options", DIALOG_OPTIONS, 0},
                          game_is_playing(game) ? (Item){"menu.resign", DIALOG_RESIGN, 0}
                                                : (Item){"end.standings", DIALOG_END, 0},
                          {"menu.title", 0, EXIT_TO_TITLE},
                          {"menu.quit", 0, EXIT_TO_DESKTOP}};
    run_items(game, form_sheet(game, game_text(game, "do.menu"), INK, 320, column_height(COUNT_OF(items))), items,
              COUNT_OF(items));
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
