#include "gfx/input.h"

#include "gfx/ui/card.h"
#include "gfx/ui/controls.h"
#include "gfx/ui/keeping.h"
#include "gfx/ui/keys.h"
#include "gfx/ui/menus/menu.h"
#include "gfx/ui/mouse.h"
#include "gfx/ui/picking.h"

enum {
    SCROLL_SPEED = 1100, // pixels a second
    EDGE_WIDTH = 3,
    DOUBLE_PRESS_MS = 400
};

// By the key's position, so that the groups work where the digits need Shift.
static void press_group_key(Game *game, const SDL_KeyboardEvent *event)
{
    const uint32_t group = (uint32_t)(event->keysym.scancode - SDL_SCANCODE_1);
    if (game_control(game)) {
        selection_keep_as_group(&game->selection, group);
        notices_log(&game->notices, "group: %u", (group + 1) % CONTROL_GROUPS);
        return;
    }
    if (!game_shift(game)) {
        selection_clear(&game->selection);
    }
    selection_add_group(&game->selection, group);
    game_selected(game);
    if (game->last_key == event->keysym.scancode && event->timestamp - game->last_key_ms < DOUBLE_PRESS_MS) {
        controls_perform(game, control_of(CONTROL_LOOK, 0));
    }
}

// The grid is asked before the keys that work anywhere.
static bool press_bound_key(Game *game, Chord chord)
{
    const Card card = card_for_selection(game);
    for (uint32_t i = 0; chord != 0 && i < CARD_BUTTONS; i++) {
        if (card.buttons[i].key == chord) {
            controls_perform(game, card.buttons[i].control);
            return true;
        }
    }
    const int32_t hotkey = bindings_find(&game->shell->settings.bindings, SCOPE_ALWAYS, chord);
    if (hotkey != NO_HOTKEY) {
        controls_perform(game, keys_control(hotkey));
    }
    return hotkey != NO_HOTKEY;
}

static void press_escape(Game *game)
{
    if (game->aim.kind != CONTROL_NONE || game->page != PAGE_ORDERS) {
        controls_cancel(game);
    } else if (subgroups_active(&game->subgroups)) {
        pick_subgroup(game, 0);
    } else if (game->selection.members.count > 0) {
        selection_clear(&game->selection);
    } else {
        menu_open(game, DIALOG_MENU);
    }
}

static void press_key(Game *game, const SDL_KeyboardEvent *event, Chord chord)
{
    const SDL_Scancode key = event->keysym.scancode;
    // Shift changes what most keys do, and so counts as part of a chord only where one is bound with it.
    if (key == SDL_SCANCODE_ESCAPE) {
        press_escape(game);
    } else if (!press_bound_key(game, chord) && !press_bound_key(game, chord & (Chord)~CHORD_SHIFT) &&
               key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_0) {
        press_group_key(game, event);
    }
    game->last_key = key;
    game->last_key_ms = event->timestamp;
}

static void handle_play_event(Game *game, const SDL_Event *event, Chord chord)
{
    Camera *camera = &game->stage.camera;
    if (event->type == SDL_KEYDOWN && event->key.repeat == 0) {
        press_key(game, &event->key, chord);
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        mouse_press(game, &event->button);
    } else if (event->type == SDL_MOUSEBUTTONUP) {
        mouse_release(game, &event->button);
    } else if (event->type == SDL_MOUSEWHEEL && event->wheel.y != 0) {
        camera_zoom_at(camera, camera_next_zoom(camera, event->wheel.y), game->pointer.at);
    }
}

void input_track(Game *game, const SDL_Event *event)
{
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        game->modifiers = event->key.keysym.mod;
    } else if (event->type == SDL_MOUSEMOTION) {
        mouse_move(game, event->motion.x, event->motion.y);
    } else if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) {
        mouse_move(game, event->button.x, event->button.y);
    } else if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_LEAVE) {
        game->pointer.inside = false;
    } else if (event->type == SDL_QUIT) {
        game->exit = EXIT_TO_DESKTOP;
    }
}

// SDL follows the button with the same SDL_QUIT as a signal gives, which leaves without a question.
static void close_window(Game *game)
{
    SDL_FlushEvent(SDL_QUIT);
    if (game->menu.dialog != DIALOG_UNSAVED) {
        menu_close_all(game);
    }
    keeping_leave(game, EXIT_TO_DESKTOP);
}

static void handle_event(Game *game, const SDL_Event *event)
{
    const Chord chord =
        event->type == SDL_KEYDOWN ? keys_chord(event->key.keysym, (KeyPreset)game_prefers(game, PREFER_KEYS)) : 0;
    const bool fills_screen =
        chord != 0 && (chord == (CHORD_ALT | SDL_SCANCODE_RETURN) || chord == keys_bound_to(game, "full-screen"));
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_CLOSE) {
        close_window(game);
    }
    input_track(game, event);
    if (game->loading || game->frozen) {
        return;
    }
    if (fills_screen && event->key.repeat == 0 && game->menu.awaited_hotkey == NO_HOTKEY) {
        controls_perform(game, control_of(CONTROL_SWITCH, SWITCH_FULL_SCREEN));
    } else if (game->menu.dialog != DIALOG_NONE) {
        menu_handle_event(game, event, chord);
    } else {
        handle_play_event(game, event, chord);
    }
}

static float scroll_direction(bool backwards, bool forwards, float pointer, float extent, bool by_edge)
{
    backwards |= by_edge && pointer < EDGE_WIDTH;
    forwards |= by_edge && pointer >= extent - EDGE_WIDTH;
    return (float)forwards - (float)backwards;
}

void input_scroll(Game *game, float seconds)
{
    const uint8_t *held = SDL_GetKeyboardState(NULL);
    const Pointer *pointer = &game->pointer;
    const Box window = game->layout.window;
    const bool by_edge = game_prefers(game, PREFER_EDGE_SCROLL) != 0 && pointer->inside &&
                         pointer->drag != DRAG_MINIMAP && pointer->drag != DRAG_VIEW;
    Camera *camera = &game->stage.camera;
    const float distance = scaled(&game->layout, SCROLL_SPEED) * (float)game_prefers(game, PREFER_SCROLL_SPEED) /
                           MILLI_ONE * seconds / camera->zoom;
    camera->centre.x += distance * scroll_direction(held[SDL_SCANCODE_LEFT] != 0, held[SDL_SCANCODE_RIGHT] != 0,
                                                    pointer->at.x, window.width, by_edge);
    camera->centre.y += distance * scroll_direction(held[SDL_SCANCODE_UP] != 0, held[SDL_SCANCODE_DOWN] != 0,
                                                    pointer->at.y, window.height, by_edge);
}

void input_update(Game *game, float seconds)
{
    // An event means what the player will have seen by then. So after one that changes the panel, the rest wait for
    // the snapshot and the frame that show the change: quick fingers lose nothing on a slow machine.
    const CardPage page = game->page;
    SDL_Event event;
    SDL_PumpEvents();
    while (game->exit == EXIT_NOT_YET && game_knows_leader(game) && !game->menu.stale && game->page == page &&
           SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
        handle_event(game, &event);
    }
    if (game->menu.dialog == DIALOG_NONE && !game->loading && !game->frozen) {
        input_scroll(game, seconds);
    }
    camera_confine(&game->stage.camera, game->stage.scenery.ground.side);
    game_send_focus(game);
}
