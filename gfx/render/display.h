// The window and its renderer. Like all of gfx/render/ that touches SDL, it belongs to the main thread.
#pragma once

#include "core/error.h"
#include "gfx/render/box.h"

#include <SDL.h>

enum {
    MIN_WINDOW_WIDTH = 640,
    MIN_WINDOW_HEIGHT = 360,
    MAX_WINDOW_SIDE = 8192
};

typedef struct DisplayOptions {
    int32_t width, height; // 0 for a size that suits the desktop
    bool may_be_unseen;    // with no screen to show it on, draw into memory instead of failing
} DisplayOptions;

typedef struct Display {
    SDL_Window *window;
    SDL_Renderer *renderer;
    const char *renderer_name;
    bool software;
    bool confines_mouse; // in a window too
    int32_t max_texture_side;
    int32_t refresh_rate;
    int32_t width, height; // in pixels
    float density;         // pixels for each of the units that the pointer moves in
} Display;

bool display_open(Display *display, DisplayOptions options, Error *error);
void display_close(Display *display);

// Reads the window's size again.
void display_measure(Display *display);

// Full screen always confines the mouse, so that its edges scroll beside a second screen.
void display_set_full_screen(Display *display, bool full_screen);
void display_toggle_full_screen(Display *display);
bool display_is_full_screen(const Display *display);

// Keeps the pointer inside the window while that has the focus.
void display_confine_mouse(Display *display, bool confined);

// Writes what has been drawn and not yet presented.
bool display_save_picture(const Display *display, const char *path, Error *error);
