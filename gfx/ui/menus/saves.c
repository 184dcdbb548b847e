// Saving under a name, and the lists of saves and replays.
#include "gfx/ui/keeping.h"
#include "gfx/ui/menus/dialogs.h"

enum {
    SAVES_PER_PAGE = 10,
    WIDTH = 640
};

void save_dialog_prepare(Game *game)
{
    Word title = word_from(game->options.title);
    (void)word_copy(word_take_until(&title, ','), game->menu.entry, sizeof game->menu.entry);
}

void save_dialog(Game *game)
{
    Menu *menu = &game->menu;
    Box room = form_sheet(game, game_text(game, "menu.save"), INK, WIDTH,
                          2 * (FORM_ROW_HEIGHT + FORM_GAP) + FORM_BUTTON_HEIGHT);
    const Box foot = form_foot(game, &room);
    const Box field = form_label(game, form_row(game, &room, FORM_ROW_HEIGHT), "save.name", 90);
    // A click on the field is no wish to save, but Enter is.
    const bool entered =
        form_field(game, field, "save.name", menu->entry, sizeof menu->entry, false) == GESTURE_PRESS && menu->by_keys;
    paint_text(game->studio, coloured(lettering_ink(game, 19), FADED_INK),
               form_row(game, &room, FORM_ROW_HEIGHT - FORM_GAP), game_text(game, "save.note"));
    if (form_button(game, form_foot_button(game, foot, 0, 2), "save.confirm") || entered) {
        keeping_save_match(game, menu->entry[0] != '\0' ? menu->entry : game->options.title);
        menu_close_all(game);
    }
    if (form_button(game, form_foot_button(game, foot, 1, 2), "back")) {
        menu_back(game);
    }
}

void load_dialog_prepare(Game *game)
{
    game->menu.saves = game->menu.dialog == DIALOG_REPLAYS ? save_folder_list_replays() : save_folder_list();
}

void load_dialog(Game *game)
{
    const SaveList *saves = &game->menu.saves;
    const bool replays = game->menu.dialog == DIALOG_REPLAYS;
    const uint32_t rows = (uint32_t)clamp_i32((int32_t)saves->count, 3, SAVES_PER_PAGE);
    Box room = form_sheet(game, game_text(game, replays ? "title.replays" : "menu.load"), INK, WIDTH,
                          (float)rows * (FORM_ROW_HEIGHT + FORM_GAP) + FORM_GAP + FORM_BUTTON_HEIGHT);
    const Box foot = form_foot(game, &room);
    if (saves->count == 0) {
        paint_text(game->studio, aligned(lettering_ink(game, 22), ALIGN_CENTRE), room,
                   game_text(game, replays ? "replay.none" : "load.none"));
    }
    const uint32_t first = (uint32_t)game->menu.page * SAVES_PER_PAGE;
    for (uint32_t i = first; i < min_u32(saves->count, first + SAVES_PER_PAGE); i++) {
        const Box row = form_row(game, &room, FORM_ROW_HEIGHT);
        if (form_entry(game, row, phrase_format("save-%u", i + 1).chars, false)) {
            game->chosen_save = saves->items[i].path;
            game->exit = replays ? EXIT_TO_REPLAY : dialog_hosts(game) ? EXIT_TO_HOST : EXIT_TO_LOAD;
        }
        paint_text(game->studio, lettering_ink(game, 21), box_inset(row, scaled(&game->layout, FORM_GAP)),
                   saves->items[i].title);
    }
    form_pager(game, foot, saves->count, SAVES_PER_PAGE);
    if (form_button(game, form_foot_button(game, foot, 0, 1), "back")) {
        menu_back(game);
    }
}
