#include "gfx/input.h"

#include "gfx/ui/card.h"
#include "gfx/ui/controls.h"
#include "gfx/ui/placing.h"

enum {
    SCROLL_SPEED = 1100, // pixels a second
    EDGE_WIDTH = 3,
    LEAST_DRAG = 6,
    DOUBLE_PRESS_MS = 400
};

static Control hotspot_under_pointer(const Game *game)
{
    for (uint32_t i = game->hotspots.count; i-- > 0;) {
        if (box_contains(game->hotspots.items[i].box, game->pointer.at)) {
            return game->hotspots.items[i].control;
        }
    }
    return (Control){0};
}

static Point minimap_place(const Game *game)
{
    const int32_t side = game->stage.scenery.ground.side;
    const MapPoint at = minimap_to_map(game->layout.minimap, side, game->pointer.at);
    const float last = (float)side - 0.5F;
    return world_point((MapPoint){clamp_float(at.x, 0, last), clamp_float(at.y, 0, last)});
}

static void press_on_minimap(Game *game, uint8_t button)
{
    if (button == SDL_BUTTON_RIGHT) {
        controls_interact(game, minimap_place(game), NO_ENTITY);
    } else if (game->aim.kind == CONTROL_AIM) {
        controls_aim(game, minimap_place(game), NO_ENTITY);
    } else {
        game->pointer.drag = DRAG_MINIMAP;
        game_look_at(game, minimap_place(game));
    }
}

static void press_on_field(Game *game, const SDL_MouseButtonEvent *event)
{
    Pointer *pointer = &game->pointer;
    const Point at = stage_ground_at(&game->stage, pointer->at);
    const Entity target = stage_entity_at(&game->stage, pointer->at);
    pointer->anchor = camera_to_picture(&game->stage.camera, pointer->at);
    if (event->button == SDL_BUTTON_MIDDLE) {
        pointer->drag = DRAG_VIEW;
    } else if (event->button == SDL_BUTTON_RIGHT) {
        controls_interact(game, at, target);
    } else if (game->aim.kind == CONTROL_PLACE) {
        placing_press(game);
    } else if (game->aim.kind == CONTROL_AIM) {
        controls_aim(game, at, target);
    } else {
        pointer->drag = DRAG_BOX;
        pointer->double_click = event->clicks >= 2;
    }
}

static void press_button(Game *game, const SDL_MouseButtonEvent *event)
{
    const Control control = hotspot_under_pointer(game);
    if (event->button == SDL_BUTTON_LEFT && control.kind != CONTROL_NONE) {
        controls_perform(game, control);
    } else if (game->dialog != DIALOG_NONE || event->button > SDL_BUTTON_RIGHT) {
        return;
    } else if (event->button == SDL_BUTTON_RIGHT && game->aim.kind != CONTROL_NONE) {
        controls_cancel(game);
    } else if (game->pointer.drag == DRAG_NONE && box_contains(game->layout.minimap_frame, game->pointer.at)) {
        press_on_minimap(game, event->button);
    } else if (game->pointer.drag == DRAG_NONE && box_contains(game->layout.field, game->pointer.at)) {
        press_on_field(game, event);
    }
}

static void release_button(Game *game, const SDL_MouseButtonEvent *event)
{
    Pointer *pointer = &game->pointer;
    if (event->button == SDL_BUTTON_RIGHT) {
        return;
    }
    const Box box = box_between(pointer->anchor, camera_to_picture(&game->stage.camera, pointer->at));
    const bool dragged = fmaxf(box.width, box.height) * game->stage.camera.zoom >= scaled(&game->layout, LEAST_DRAG);
    if (pointer->drag == DRAG_WALL) {
        placing_release(game);
    } else if (pointer->drag == DRAG_BOX && dragged) {
        controls_select_within(game, box);
    } else if (pointer->drag == DRAG_BOX) {
        controls_select_clicked(game, stage_entity_at(&game->stage, pointer->at), pointer->double_click);
    }
    pointer->drag = DRAG_NONE;
}

static void move_pointer(Game *game, int32_t x, int32_t y)
{
    Pointer *pointer = &game->pointer;
    Camera *camera = &game->stage.camera;
    const float density = game->studio->display.density;
    pointer->at = (PixelPoint){(float)x * density, (float)y * density};
    pointer->inside = box_contains(game->layout.window, pointer->at);
    if (pointer->drag == DRAG_MINIMAP) {
        game_look_at(game, minimap_place(game));
    } else if (pointer->drag == DRAG_VIEW) {
        const PixelPoint under = camera_to_picture(camera, pointer->at);
        camera->centre.x += pointer->anchor.x - under.x;
        camera->centre.y += pointer->anchor.y - under.y;
    }
    for (uint32_t i = 0; game->dialog != DIALOG_NONE && i < game->hotspots.count; i++) {
        game->dialog_choice = box_contains(game->hotspots.items[i].box, pointer->at) ? i : game->dialog_choice;
    }
}

static void zoom(Game *game, int32_t direction, PixelPoint at)
{
    if (game->dialog == DIALOG_NONE && direction != 0) {
        camera_zoom_at(&game->stage.camera, camera_next_zoom(&game->stage.camera, direction), at);
    }
}

static void show_dialog(Game *game, Dialog dialog)
{
    controls_perform(game, (Control){.kind = CONTROL_DIALOG, .subject = (int32_t)dialog});
}

static void press_dialog_key(Game *game, SDL_Keycode key)
{
    const uint32_t count = game->hotspots.count;
    if (key == SDLK_ESCAPE || key == SDLK_F10 || key == SDLK_F1) {
        show_dialog(game, DIALOG_NONE);
    } else if (count > 0 && (key == SDLK_UP || key == SDLK_LEFT)) {
        game->dialog_choice = (game->dialog_choice + count - 1) % count;
    } else if (count > 0 && (key == SDLK_DOWN || key == SDLK_RIGHT || key == SDLK_TAB)) {
        game->dialog_choice = (game->dialog_choice + 1) % count;
    } else if (game->dialog_choice < count && (key == SDLK_RETURN || key == SDLK_KP_ENTER)) {
        controls_perform(game, game->hotspots.items[game->dialog_choice].control);
    }
}

// By the key's position, so that the groups work where the digits need Shift.
static void press_group_key(Game *game, const SDL_KeyboardEvent *event)
{
    const uint32_t group = (uint32_t)(event->keysym.scancode - SDL_SCANCODE_1);
    if (game_control(game)) {
        selection_keep_as_group(&game->selection, group);
        return;
    }
    if (!game_shift(game)) {
        selection_clear(&game->selection);
    }
    selection_add_group(&game->selection, group);
    game_selected(game);
    if (game->last_key == event->keysym.scancode && event->timestamp - game->last_key_ms < DOUBLE_PRESS_MS) {
        controls_look_at_selection(game);
    }
}

static bool press_card_key(Game *game, SDL_Keycode key)
{
    const Card card = card_for_selection(game);
    for (uint32_t i = 0; i < CARD_BUTTONS; i++) {
        if (card.buttons[i].key == key && key != 0) {
            controls_perform(game, card.buttons[i].control);
            return true;
        }
    }
    return false;
}

static void press_escape(Game *game)
{
    if (game->aim.kind != CONTROL_NONE) {
        controls_cancel(game);
    } else if (game->selection.members.count > 0) {
        selection_clear(&game->selection);
    } else {
        show_dialog(game, DIALOG_MENU);
    }
}

static void press_function_key(Game *game, SDL_Keycode key)
{
    switch (key) {
    case SDLK_F1:
        show_dialog(game, DIALOG_KEYS);
        break;
    case SDLK_F3:
    case SDLK_PAUSE:
        controls_perform(game, (Control){.kind = CONTROL_PAUSE});
        break;
    case SDLK_F4:
        game->shows_scores = !game->shows_scores;
        break;
    case SDLK_F5:
        controls_perform(game, (Control){.kind = CONTROL_SAVE});
        break;
    case SDLK_F8:
        game->shows_overlay = !game->shows_overlay;
        (game->shows_overlay ? trace_start : trace_stop)(jobs_trace(game->studio->jobs));
        break;
    case SDLK_F9:
        if (game->options.recorder != NULL) {
            trace_recorder_capture(game->options.recorder);
            notices_say(&game->notices, CREAM, "The last moments go to %s",
                        trace_recorder_path(game->options.recorder));
        }
        break;
    case SDLK_F10:
        show_dialog(game, DIALOG_MENU);
        break;
    default:
        break;
    }
}

static void press_global_key(Game *game, SDL_Keycode key)
{
    switch (key) {
    case SDLK_ESCAPE:
        press_escape(game);
        break;
    case SDLK_h:
        controls_visit(game, VISIT_BUILDING, SDLK_n);
        break;
    case SDLK_PERIOD:
    case SDLK_SEMICOLON: // the full stop's key on a French keyboard
    case SDLK_COMMA:
        controls_visit(game, key == SDLK_COMMA ? VISIT_IDLE_SOLDIER : VISIT_IDLE_WORKER, 0);
        break;
    case SDLK_SPACE:
        controls_look_at_selection(game);
        break;
    case SDLK_HOME:
        if (game->notices.has_latest) {
            game_look_at(game, game->notices.latest);
        }
        break;
    case SDLK_PLUS:
    case SDLK_EQUALS:
    case SDLK_KP_PLUS:
    case SDLK_MINUS:
    case SDLK_KP_MINUS:
        controls_change_speed(game, key == SDLK_MINUS || key == SDLK_KP_MINUS ? -1 : 1);
        break;
    case SDLK_PAGEUP:
    case SDLK_PAGEDOWN:
        zoom(game, key == SDLK_PAGEUP ? 1 : -1, box_centre(game->layout.field));
        break;
    default:
        press_function_key(game, key);
        break;
    }
}

// A keyboard with no Latin letters gets them by position.
static SDL_Keycode latin_key(SDL_Keysym symbol)
{
    const bool on_letter = symbol.scancode >= SDL_SCANCODE_A && symbol.scancode <= SDL_SCANCODE_Z;
    return on_letter && symbol.sym > SDLK_DELETE && (symbol.sym & SDLK_SCANCODE_MASK) == 0
               ? SDLK_a + (SDL_Keycode)(symbol.scancode - SDL_SCANCODE_A)
               : symbol.sym;
}

static void press_key(Game *game, const SDL_KeyboardEvent *event)
{
    const SDL_Keycode key = latin_key(event->keysym);
    if (key == SDLK_F11 || (key == SDLK_RETURN && (game->modifiers & KMOD_ALT) != 0)) {
        display_toggle_full_screen(&game->studio->display);
    } else if (game->dialog != DIALOG_NONE) {
        press_dialog_key(game, key);
    } else if (event->keysym.scancode >= SDL_SCANCODE_1 && event->keysym.scancode <= SDL_SCANCODE_0) {
        press_group_key(game, event);
    } else if (game_control(game) && key >= SDLK_a && key <= SDLK_z) {
        controls_visit(game, VISIT_BUILDING, key);
    } else if (!press_card_key(game, key)) {
        press_global_key(game, key);
    }
    game->last_key = event->keysym.scancode;
    game->last_key_ms = event->timestamp;
}

static void handle_play_event(Game *game, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
        if (event->key.repeat == 0) {
            press_key(game, &event->key);
        }
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        move_pointer(game, event->button.x, event->button.y);
        (event->type == SDL_MOUSEBUTTONDOWN ? press_button : release_button)(game, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        zoom(game, event->wheel.y, game->pointer.at);
        break;
    default:
        break;
    }
}

static void handle_event(Game *game, const SDL_Event *event)
{
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        game->modifiers = event->key.keysym.mod;
    }
    if (event->type == SDL_QUIT) {
        game->exit = EXIT_TO_DESKTOP;
    } else if (event->type == SDL_MOUSEMOTION) {
        move_pointer(game, event->motion.x, event->motion.y);
    } else if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_LEAVE) {
        game->pointer.inside = false;
    } else if (!game->loading && !game->frozen) {
        handle_play_event(game, event);
    }
}

static float scroll_direction(bool backwards, bool forwards, float pointer, float extent, bool by_edge)
{
    backwards |= by_edge && pointer < EDGE_WIDTH;
    forwards |= by_edge && pointer >= extent - EDGE_WIDTH;
    return (float)forwards - (float)backwards;
}

static void scroll(Game *game, float seconds)
{
    const uint8_t *held = SDL_GetKeyboardState(NULL);
    const Pointer *pointer = &game->pointer;
    const Box window = game->layout.window;
    const bool by_edge = pointer->inside && pointer->drag != DRAG_MINIMAP && pointer->drag != DRAG_VIEW;
    Camera *camera = &game->stage.camera;
    const float distance = scaled(&game->layout, SCROLL_SPEED) * seconds / camera->zoom;
    camera->centre.x += distance * scroll_direction(held[SDL_SCANCODE_LEFT] != 0, held[SDL_SCANCODE_RIGHT] != 0,
                                                    pointer->at.x, window.width, by_edge);
    camera->centre.y += distance * scroll_direction(held[SDL_SCANCODE_UP] != 0, held[SDL_SCANCODE_DOWN] != 0,
                                                    pointer->at.y, window.height, by_edge);
}

void input_update(Game *game, float seconds)
{
    // An event means what the player will have seen by then. So after one that changes the panel, the rest wait for
    // the snapshot and the frame that show the change: quick fingers lose nothing on a slow machine.
    const Dialog dialog = game->dialog;
    const CardPage page = game->page;
    SDL_Event event;
    SDL_PumpEvents();
    while (game->exit == EXIT_NOT_YET && game_knows_leader(game) && game->dialog == dialog && game->page == page &&
           SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
        handle_event(game, &event);
    }
    if (game->dialog == DIALOG_NONE && !game->loading && !game->frozen) {
        scroll(game, seconds);
    }
    camera_confine(&game->stage.camera, game->stage.scenery.ground.side);
    game_send_focus(game);
}
