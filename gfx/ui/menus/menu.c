#include "gfx/ui/keys.h"
#include "gfx/ui/menus/dialogs.h"
#include "gfx/ui/mouse.h"

#include <string.h>

enum {
    LINES_PER_NOTCH = 3
};

static const struct {
    const char *name;
    void (*run)(Game *game);
    void (*prepare)(Game *game); // reads what it lists, as it is opened; may be NULL
} DIALOGS[DIALOG_COUNT] = {
    [DIALOG_NONE] = {"play", NULL, NULL},
    [DIALOG_TITLE] = {"title", title_dialog, NULL},
    [DIALOG_LOBBY] = {"lobby", lobby_dialog, lobby_dialog_prepare},
    [DIALOG_MENU] = {"menu", pause_dialog, NULL},
    [DIALOG_SAVE] = {"save", save_dialog, save_dialog_prepare},
    [DIALOG_LOAD] = {"load", load_dialog, load_dialog_prepare},
    [DIALOG_OPTIONS] = {"options", options_dialog, options_dialog_prepare},
    [DIALOG_KEYS] = {"keys", keys_dialog, NULL},
    [DIALOG_TECH_TREE] = {"tech-tree", tech_tree_dialog, NULL},
    [DIALOG_DIPLOMACY] = {"diplomacy", diplomacy_dialog, NULL},
    [DIALOG_SPAWN] = {"spawn", spawn_dialog, NULL},
    [DIALOG_RESIGN] = {"resign", resign_dialog, NULL},
    [DIALOG_END] = {"end", end_dialog, end_dialog_prepare},
    [DIALOG_REPLAYS] = {"replays", load_dialog, load_dialog_prepare},
    [DIALOG_NETWORK] = {"network", network_dialog, network_dialog_prepare},
    [DIALOG_ROOM] = {"room", room_dialog, NULL},
    [DIALOG_CHAT] = {"chat", chat_dialog, NULL},
    [DIALOG_SCENARIOS] = {"scenarios", scenarios_dialog, scenarios_dialog_prepare},
    [DIALOG_BRIEFING] = {"briefing", briefing_dialog, NULL},
    [DIALOG_OBJECTIVES] = {"objectives", briefing_dialog, NULL},
    [DIALOG_MODS] = {"mods", mods_dialog, mods_dialog_prepare},
    [DIALOG_GAME_FOLDER] = {"game-folder", game_folder_dialog, game_folder_dialog_prepare},
    [DIALOG_UNSAVED] = {"unsaved", unsaved_dialog, NULL},
};

const char *menu_name(const Game *game)
{
    return game->menu.list.open ? "list" : DIALOGS[game->menu.dialog].name;
}

Dialog menu_root(const Game *game)
{
    return !game->options.backdrop ? DIALOG_NONE : game->options.liaison != NULL ? DIALOG_ROOM : DIALOG_TITLE;
}

bool menu_pauses(const Game *game)
{
    const Dialog dialog = game->menu.dialog;
    return dialog != DIALOG_NONE && dialog != DIALOG_DIPLOMACY && dialog != DIALOG_SPAWN;
}

void menu_free(Menu *menu)
{
    save_list_free(&menu->saves);
    name_list_free(&menu->languages);
    name_list_free(&menu->maps);
    repertoire_free(&menu->repertoire);
    LIST_FREE(&menu->mods.list);
    LIST_FREE(&menu->mods.clashes);
    name_list_free(&menu->folder.folders);
    name_list_free(&menu->scripts);
    map_preview_free(&menu->preview);
    LIST_FREE(&menu->offers);
    tech_tree_free(&menu->tree);
}

static void show(Game *game, Dialog dialog)
{
    Menu *menu = &game->menu;
    menu_free(menu);
    Menu fresh = {.dialog = dialog == DIALOG_NONE ? menu_root(game) : dialog,
                  .depth = menu->depth,
                  .stale = true,
                  .civ = game->snapshot->players[game_shown_seat(game)].civ,
                  .awaited_hotkey = NO_HOTKEY};
    memcpy(fresh.parents, menu->parents, sizeof fresh.parents);
    *menu = fresh;
    if (DIALOGS[menu->dialog].prepare != NULL) {
        DIALOGS[menu->dialog].prepare(game);
    }
    game->pointer.drag = DRAG_NONE;
    game_send_pace(game);
}

void menu_open(Game *game, Dialog dialog)
{
    Menu *menu = &game->menu;
    if (dialog == DIALOG_SPAWN && !(game->snapshot->setup.sandbox && game_is_playing(game))) {
        notices_say(&game->notices, CREAM, game_text(game, "spawn.no-sandbox"));
        return;
    }
    if (dialog == DIALOG_OBJECTIVES && !story_has_briefing(&game->snapshot->story)) {
        notices_say(&game->notices, CREAM, game_text(game, "story.none"));
        return;
    }
    if (dialog == DIALOG_CHAT && game->options.liaison == NULL) {
        return;
    }
    CHECK(menu->depth < MAX_DIALOG_DEPTH);
    menu->parents[menu->depth++] = menu->dialog;
    show(game, dialog);
}

void menu_back(Game *game)
{
    Menu *menu = &game->menu;
    show(game, menu->depth > 0 ? menu->parents[--menu->depth] : DIALOG_NONE);
}

void menu_close_all(Game *game)
{
    game->menu.depth = 0;
    show(game, DIALOG_NONE);
}

static void run_dialog(Game *game)
{
    game->hotspots.count = 0;
    game->menu.takes_text = false;
    DIALOGS[game->menu.dialog].run(game);
    game->menu.scrolled_lines = game->menu.scrolled_pages = 0;
}

void menu_draw(Game *game)
{
    Menu *menu = &game->menu;
    menu->stale = false;
    if (menu->dialog != DIALOG_NONE && menu->dialog != DIALOG_TITLE && menu->dialog != DIALOG_CHAT) {
        paint_fill(game->studio, game->layout.window, colour_faded(BLACK, 0.4F));
    }
    if (menu->dialog != DIALOG_NONE) {
        run_dialog(game);
        menu->focus = min_u32(menu->focus, game->hotspots.count - 1);
    }
    if (menu->list.open) {
        form_draw_list(game);
    }
    // Left on, an input method would swallow the hotkeys.
    if (menu->takes_text != (SDL_IsTextInputActive() == SDL_TRUE)) {
        (menu->takes_text ? SDL_StartTextInput : SDL_StopTextInput)();
    }
}

static void act(Game *game, Gesture gesture)
{
    Menu *menu = &game->menu;
    if (menu->list.open) {
        menu->list.open = false;
        gesture = GESTURE_PICK;
    }
    audio_cue(game->shell->audio, AUDIO_CLICK);
    menu->gesture = gesture;
    run_dialog(game);
    batch_clear(&game->studio->batch);
    menu->gesture = GESTURE_NONE;
    menu->stale = true;
}

static uint32_t *focus_of(Menu *menu)
{
    return menu->list.open ? &menu->list.focus : &menu->focus;
}

static void move_focus(Game *game, int32_t steps)
{
    const int32_t count = (int32_t)max_u32(game->hotspots.count, 1);
    uint32_t *focus = focus_of(&game->menu);
    *focus = (uint32_t)((((int32_t)*focus + steps) % count + count) % count);
    game->menu.stale = true;
}

static void step(Game *game, int32_t direction)
{
    if (game->menu.list.open) {
        move_focus(game, direction * LIST_ROWS);
    } else {
        act(game, direction > 0 ? GESTURE_MORE : GESTURE_LESS);
    }
}

static void leave(Game *game)
{
    if (game->menu.list.open) {
        game->menu.list.open = false;
        game->menu.stale = true;
    } else {
        menu_back(game);
    }
}

// Whether it is the key that opened the dialog.
static bool toggles(const Game *game, Chord chord)
{
    const int32_t hotkey = bindings_find(&game->shell->settings.bindings, SCOPE_ALWAYS, chord);
    const Control control = hotkey != NO_HOTKEY ? keys_control(hotkey) : (Control){0};
    return control.kind == CONTROL_DIALOG && control.subject == (int32_t)game->menu.dialog && !game->menu.takes_text;
}

static void paste(Game *game)
{
    char *text = SDL_GetClipboardText();
    text[strcspn(text, "\r\n")] = '\0';
    text_make_printable(text);
    game->menu.typed = text;
    act(game, GESTURE_TYPE);
    SDL_free(text);
}

static void press_key(Game *game, Chord chord)
{
    const uint32_t key = chord & CHORD_KEY;
    if (game->menu.awaited_hotkey != NO_HOTKEY) {
        keys_dialog_bind(game, chord);
    } else if (key == SDL_SCANCODE_ESCAPE || toggles(game, chord)) {
        leave(game);
    } else if (key == SDL_SCANCODE_UP || key == SDL_SCANCODE_DOWN || key == SDL_SCANCODE_TAB) {
        move_focus(game, key == SDL_SCANCODE_UP || (chord & CHORD_SHIFT) != 0 ? -1 : 1);
    } else if (key == SDL_SCANCODE_LEFT || key == SDL_SCANCODE_RIGHT) {
        step(game, key == SDL_SCANCODE_LEFT ? -1 : 1);
    } else if (key == SDL_SCANCODE_RETURN) {
        act(game, GESTURE_PRESS);
    } else if (key == SDL_SCANCODE_BACKSPACE && game->menu.takes_text) {
        act(game, GESTURE_ERASE);
    } else if (chord == (CHORD_CTRL | SDL_SCANCODE_V) && game->menu.takes_text) {
        paste(game);
    } else if (key == SDL_SCANCODE_PAGEUP || key == SDL_SCANCODE_PAGEDOWN) {
        game->menu.scrolled_pages += key == SDL_SCANCODE_PAGEUP ? -1 : 1;
    }
}

static void press_button(Game *game, uint8_t button)
{
    const int32_t hotspot = mouse_hotspot(game);
    game->menu.awaited_hotkey = NO_HOTKEY;
    if (hotspot >= 0 && (button == SDL_BUTTON_LEFT || (button == SDL_BUTTON_RIGHT && !game->menu.list.open))) {
        *focus_of(&game->menu) = (uint32_t)hotspot;
        act(game, button == SDL_BUTTON_LEFT ? GESTURE_PRESS : GESTURE_BACK);
    } else if (game->menu.list.open) {
        leave(game);
    }
}

void menu_handle_event(Game *game, const SDL_Event *event, Chord chord)
{
    Menu *menu = &game->menu;
    const int32_t hotspot = mouse_hotspot(game);
    menu->by_keys = event->type == SDL_KEYDOWN ||
                    (menu->by_keys && event->type != SDL_MOUSEBUTTONDOWN && event->type != SDL_MOUSEMOTION);
    if (event->type == SDL_KEYDOWN) {
        press_key(game, chord);
    } else if (event->type == SDL_TEXTINPUT && menu->takes_text) {
        menu->typed = event->text.text;
        act(game, GESTURE_TYPE);
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        press_button(game, event->button.button);
    } else if (event->type == SDL_MOUSEBUTTONUP) {
        menu->dragging = false;
    } else if (event->type == SDL_MOUSEMOTION && hotspot >= 0 && menu->awaited_hotkey == NO_HOTKEY && !menu->dragging) {
        *focus_of(menu) = (uint32_t)hotspot;
    } else if (event->type == SDL_MOUSEWHEEL && event->wheel.y != 0 && menu->list.open) {
        step(game, -event->wheel.y);
    } else if (event->type == SDL_MOUSEWHEEL) {
        menu->scrolled_lines -= event->wheel.y * LINES_PER_NOTCH;
    }
}
