// The list of hotkeys, where each can be bound anew.
#include "gfx/ui/keys.h"
#include "gfx/ui/keeping.h"
#include "gfx/ui/menus/dialogs.h"

enum {
    COLUMNS = 3,
    ROWS = 13,
    ROW_HEIGHT = 28,
    ROW_PITCH = 32,
    KEY_WIDTH = 116
};

typedef enum KeysTab {
    TAB_GENERAL,
    TAB_SELECTION,
    TAB_ORDERS,
    TAB_BUILDING,
    TAB_GRID,
    TAB_FIXED
} KeysTab;

static KeysTab tab_of(int32_t hotkey)
{
    const uint32_t scopes = HOTKEYS[hotkey].scopes;
    const ControlKind kind = keys_control(hotkey).kind;
    if (scopes == SCOPE_ALWAYS) {
        return kind == CONTROL_VISIT || kind == CONTROL_SPLIT || kind == CONTROL_STEP ? TAB_SELECTION : TAB_GENERAL;
    }
    return scopes == SCOPE_PLACE ? TAB_GRID : scopes == SCOPE_BUILD_PAGE ? TAB_BUILDING : TAB_ORDERS;
}

static const char *hotkey_title(const Game *game, int32_t hotkey)
{
    const char *title = strings_find(&game->shell->strings, phrase_format("do.%s", HOTKEYS[hotkey].name).chars);
    return title != NULL ? title : HOTKEYS[hotkey].name;
}

void keys_dialog_bind(Game *game, Chord chord)
{
    Menu *menu = &game->menu;
    const uint32_t key = chord & CHORD_KEY;
    if (key != SDL_SCANCODE_ESCAPE && !chord_can_be_bound(chord)) {
        return;
    }
    const int32_t loser =
        bindings_set(&game->shell->settings.bindings, menu->awaited_hotkey, key == SDL_SCANCODE_ESCAPE ? 0 : chord);
    if (loser != NO_HOTKEY) {
        notices_say(&game->notices, GOLD,
                    GAME_TEXT(game, "keys.taken", keys_label(game, chord).chars, hotkey_title(game, loser)));
    }
    menu->awaited_hotkey = NO_HOTKEY;
    keeping_save_settings(game);
}

static Box cell_of(const Game *game, Box room, uint32_t place, uint32_t columns)
{
    Box cell = box_column(room, place / ROWS, columns, scaled(&game->layout, 24));
    cell.y += scaled(&game->layout, ROW_PITCH) * (float)(place % ROWS);
    cell.height = scaled(&game->layout, ROW_HEIGHT);
    return cell;
}

static void run_hotkey(Game *game, Box cell, int32_t hotkey)
{
    const bool awaited = game->menu.awaited_hotkey == hotkey;
    const Chord chord = game->shell->settings.bindings.chords[hotkey];
    if (form_entry(game, cell, HOTKEYS[hotkey].name, awaited)) {
        game->menu.awaited_hotkey = hotkey;
    }
    Box rest = box_inset(cell, scaled(&game->layout, 6));
    paint_text(game->studio, lettering_ink(game, 20),
               box_cut_left(&rest, rest.width - scaled(&game->layout, KEY_WIDTH)), hotkey_title(game, hotkey));
    paint_text(game->studio, aligned(coloured(lettering_ink(game, 20), BAD), ALIGN_RIGHT), rest,
               awaited      ? game_text(game, "keys.press")
               : chord != 0 ? keys_label(game, chord).chars
                            : "–");
}

static void draw_fixed(Game *game, Box room)
{
    const uint32_t count = min_u32(strings_item_count(&game->shell->strings, "keys.fixed"), ROWS);
    for (uint32_t i = 0; i < count; i++) {
        Box cell = cell_of(game, room, i, 1);
        paint_text(game->studio, coloured(lettering_ink(game, 21), BAD),
                   box_cut_left(&cell, scaled(&game->layout, 300)), game_item(game, "keys.fixed", i).chars);
        paint_text(game->studio, lettering_ink(game, 21), cell, game_item(game, "keys.meanings", i).chars);
    }
}

void keys_dialog(Game *game)
{
    Box room = form_sheet(game, game_text(game, "do.keys"), INK, LARGEST_SHEET_WIDTH,
                          2 * (FORM_ROW_HEIGHT + FORM_GAP) + ROWS * ROW_PITCH + FORM_BUTTON_HEIGHT);
    const Box foot = form_foot(game, &room);
    form_tabs(game, form_row(game, &room, FORM_ROW_HEIGHT), "keys.tabs");
    const Box note = form_row(game, &room, FORM_ROW_HEIGHT - FORM_GAP);
    if (game->menu.tab == TAB_FIXED) {
        draw_fixed(game, room);
    } else {
        paint_text(game->studio, coloured(lettering_ink(game, 19), FADED_INK), note, game_text(game, "keys.note"));
    }
    uint32_t count = 0;
    for (int32_t hotkey = 0; hotkey < HOTKEY_COUNT; hotkey++) {
        if ((int32_t)tab_of(hotkey) == game->menu.tab && count++ / (ROWS * COLUMNS) == (uint32_t)game->menu.page) {
            run_hotkey(game, cell_of(game, room, (count - 1) % (ROWS * COLUMNS), COLUMNS), hotkey);
        }
    }
    form_pager(game, foot, count, ROWS * COLUMNS);
    if (form_button(game, form_foot_button(game, foot, 0, 2), "keys.reset")) {
        game->shell->settings.bindings = bindings_of_preset((KeyPreset)game_prefers(game, PREFER_KEYS));
        keeping_save_settings(game);
    }
    if (form_button(game, form_foot_button(game, foot, 1, 2), "back")) {
        menu_back(game);
    }
}
