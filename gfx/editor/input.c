// From the mouse and the keyboard to the panels, the map and the requests.
#include "gfx/input.h"
#include "gfx/editor/controls.h"
#include "gfx/ui/mouse.h"

#define NO_FOCUS UINT32_MAX

// Runs the panels with the gesture on the hotspot that has the focus, and throws their drawing away.
static void act(Editor *editor, Gesture gesture)
{
    Game *game = &editor->game;
    game->menu.gesture = gesture;
    editor_run_interface(editor);
    game->menu.gesture = GESTURE_NONE;
    editor->entered = editor->caret.passes_on = false;
    if (editor->chooser.answered) {
        editor_run_interface(editor);
        editor->chooser.answered = false;
    }
    batch_clear(&game->studio->batch);
    editor->stale = true;
    editor_commit(editor);
    editor_carry_out(editor);
}

// The field hands its text over.
static void finish_typing(Editor *editor)
{
    Caret *caret = &editor->caret;
    if (caret->name[0] != '\0') {
        caret->finishing = true;
        act(editor, GESTURE_NONE);
        if (caret->finishing) {
            caret->name[0] = '\0';
        }
        caret->finishing = false;
    }
}

static void ask(Editor *editor, Request request)
{
    editor->request = request;
    editor_carry_out(editor);
}

static void escape(Editor *editor)
{
    editor->stale = true;
    if (editor->sheet != SHEET_NONE) {
        editor->sheet = SHEET_NONE;
        editor->files.pending = REQUEST_NONE;
    } else if (editor->aim != AIM_NONE) {
        editor->aim = AIM_NONE;
    } else if (editor->tool == TOOL_SELECT) {
        editor->chosen.count = 0;
    } else if (editor->tool <= TOOL_OBJECTS) {
        editor_use_tool(editor, TOOL_SELECT);
    }
}

static void press_with_control(Editor *editor, SDL_Keycode key)
{
    const bool shift = game_shift(&editor->game);
    const struct {
        SDL_Keycode key;
        Request request;
    } requests[] = {{SDLK_n, REQUEST_NEW},
                    {SDLK_o, REQUEST_OPEN},
                    {SDLK_s, shift ? REQUEST_SAVE_AS : REQUEST_SAVE},
                    {SDLK_z, shift ? REQUEST_REDO : REQUEST_UNDO},
                    {SDLK_y, REQUEST_REDO}};
    for (uint32_t i = 0; i < COUNT_OF(requests); i++) {
        if (requests[i].key == key) {
            ask(editor, requests[i].request);
        }
    }
    if ((key == SDLK_c || key == SDLK_x) && editor->tool == TOOL_SELECT && editor->chosen.count > 0) {
        objects_copy(editor_scene(editor), &editor->chosen, &editor->clipboard);
        if (key == SDLK_x) {
            objects_remove(editor_scene(editor), &editor->chosen);
        }
    } else if (key == SDLK_v) {
        canvas_paste(editor);
    } else if (key == SDLK_f) {
        editor_use_tool(editor, editor->tool == TOOL_TRIGGERS ? TOOL_TRIGGERS : TOOL_OBJECTS);
        field_give_keyboard(editor, "editor.search");
    }
}

// By their place where that is what matters, so that they work where the digits need Shift.
static void press_plain(Editor *editor, SDL_Keysym key)
{
    Toolbox *toolbox = &editor->toolbox;
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode < SDL_SCANCODE_1 + TOOL_COUNT) {
        editor_use_tool(editor, (Tool)(key.scancode - SDL_SCANCODE_1));
    } else if (key.scancode == SDL_SCANCODE_LEFTBRACKET || key.scancode == SDL_SCANCODE_RIGHTBRACKET) {
        toolbox->brush.width =
            clamp_i32(toolbox->brush.width + (key.scancode == SDL_SCANCODE_LEFTBRACKET ? -2 : 2), 1, MAX_BRUSH_WIDTH);
    } else if (key.sym == SDLK_F5) {
        ask(editor, REQUEST_TEST);
    } else if (key.sym == SDLK_r && editor->tool == TOOL_OBJECTS && toolbox->placing.type != NO_ID) {
        kit_turn(editor_kit(editor), &toolbox->placing);
    } else if (key.sym == SDLK_r && editor->tool == TOOL_SELECT) {
        objects_turn(editor_scene(editor), editor_kit(editor), &editor->chosen);
    } else if ((key.sym == SDLK_DELETE || key.sym == SDLK_BACKSPACE) && editor->tool == TOOL_SELECT) {
        objects_remove(editor_scene(editor), &editor->chosen);
    }
}

static void press_key(Editor *editor, SDL_Keysym key)
{
    Caret *caret = &editor->caret;
    const bool was_typing = caret->name[0] != '\0';
    const bool enters = key.sym == SDLK_RETURN || key.sym == SDLK_KP_ENTER;
    if (enters && (key.mod & KMOD_ALT) != 0) {
        display_toggle_full_screen(&editor->game.studio->display);
        return;
    }
    // Escape drops what was typed into one line; a longer text is worth too much for that.
    if (key.sym == SDLK_ESCAPE && !caret->typing.lines) {
        caret->name[0] = '\0';
    }
    editor->entered = enters && (was_typing || editor->sheet != SHEET_NONE);
    caret->passes_on = was_typing && key.sym == SDLK_TAB;
    finish_typing(editor);
    if (editor->entered) {
        act(editor, GESTURE_NONE);
    } else if (key.sym == SDLK_ESCAPE && (!was_typing || editor->sheet != SHEET_NONE)) {
        escape(editor);
    } else if (editor->sheet == SHEET_NONE && game_control(&editor->game)) {
        press_with_control(editor, key.sym);
    } else if (editor->sheet == SHEET_NONE) {
        press_plain(editor, key);
    }
    editor_commit(editor);
}

static void handle_list_event(Editor *editor, const SDL_Event *event)
{
    DropList *list = &editor->game.menu.list;
    const int32_t hotspot = mouse_hotspot(&editor->game);
    const SDL_Keycode key = event->type == SDL_KEYDOWN ? event->key.keysym.sym : SDLK_UNKNOWN;
    const bool clicks = event->type == SDL_MOUSEBUTTONDOWN;
    const int32_t steps = event->type == SDL_MOUSEWHEEL ? -event->wheel.y : (key == SDLK_DOWN) - (key == SDLK_UP);
    if (hotspot >= 0 && (clicks || event->type == SDL_MOUSEMOTION)) {
        list->focus = (uint32_t)hotspot;
    }
    list->focus = (uint32_t)clamp_i32((int32_t)list->focus + steps, 0, (int32_t)list->choices.count - 1);
    if (clicks || key == SDLK_RETURN || key == SDLK_ESCAPE) {
        editor->stale = true;
        if (key == SDLK_RETURN || (clicks && hotspot >= 0)) {
            act(editor, GESTURE_PICK);
        }
        list->open = false;
    }
}

static void press_button(Editor *editor, const SDL_MouseButtonEvent *event)
{
    Game *game = &editor->game;
    if (!box_contains(editor->caret.box, game->pointer.at)) {
        finish_typing(editor);
    }
    const int32_t hotspot = mouse_hotspot(game);
    if (hotspot >= 0 && editor->sweep == SWEEP_NONE &&
        (event->button == SDL_BUTTON_LEFT || event->button == SDL_BUTTON_RIGHT)) {
        audio_cue(game->shell->audio, AUDIO_CLICK);
        game->menu.focus = (uint32_t)hotspot;
        act(editor, event->button == SDL_BUTTON_LEFT ? GESTURE_PRESS : GESTURE_BACK);
    } else if (editor->sheet == SHEET_NONE && editor->sweep == SWEEP_NONE) {
        canvas_press(editor, event);
    }
}

static void turn_wheel(Editor *editor, int32_t notches)
{
    Camera *camera = &editor->game.stage.camera;
    if (canvas_has_pointer(editor)) {
        camera_zoom_at(camera, camera_next_zoom(camera, notches), editor->game.pointer.at);
    } else {
        editor->wheel += notches;
    }
}

static void handle_event(Editor *editor, const SDL_Event *event)
{
    Game *game = &editor->game;
    const bool for_field =
        editor->caret.name[0] != '\0' && (event->type == SDL_KEYDOWN || event->type == SDL_TEXTINPUT);
    input_track(game, event);
    if (event->type == SDL_QUIT) {
        game->menu.list.open = false;
        canvas_release(editor);
        finish_typing(editor);
        ask(editor, REQUEST_QUIT);
    } else if (game->menu.list.open) {
        handle_list_event(editor, event);
    } else if (for_field && field_take_event(editor, event)) {
        return;
    } else if (event->type == SDL_KEYDOWN && event->key.repeat == 0 && editor->sweep == SWEEP_NONE) {
        press_key(editor, event->key.keysym);
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        press_button(editor, &event->button);
    } else if (event->type == SDL_MOUSEBUTTONUP) {
        editor->held[0] = '\0';
        game->pointer.drag = DRAG_NONE;
        if (event->button.button == SDL_BUTTON_LEFT) {
            canvas_release(editor);
        }
    } else if (event->type == SDL_MOUSEMOTION) {
        canvas_drag(editor);
    } else if (event->type == SDL_MOUSEWHEEL && event->wheel.y != 0) {
        turn_wheel(editor, event->wheel.y);
    }
}

void editor_take_input(Editor *editor, float seconds)
{
    // An event means what the player will have seen by then. So after one that changes the screen, the rest wait for
    // the frame that shows it; only typing runs ahead, up to the next click.
    Game *game = &editor->game;
    SDL_Event event;
    bool typed = false;
    editor->wheel = 0;
    SDL_PumpEvents();
    while (!editor->stale && editor->exit == EDITOR_STAYS &&
           SDL_PeepEvents(&event, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0 &&
           !(event.type == SDL_MOUSEBUTTONDOWN && (typed || editor->wheel != 0))) {
        (void)SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT);
        typed = typed || event.type == SDL_KEYDOWN;
        handle_event(editor, &event);
    }
    const bool typing = editor->caret.name[0] != '\0';
    // Left on, an input method would swallow the hotkeys.
    if (!typing && SDL_IsTextInputActive() == SDL_TRUE) {
        SDL_StopTextInput();
    }
    if (!typing && editor->sheet == SHEET_NONE && !game->menu.list.open) {
        input_scroll(game, seconds);
    }
    camera_confine(&game->stage.camera, game->stage.scenery.ground.side);
    canvas_drag(editor);
    if (!game->menu.list.open) {
        game->menu.focus =
            game->pointer.inside && editor->sweep == SWEEP_NONE ? (uint32_t)mouse_hotspot(game) : NO_FOCUS;
    }
}
