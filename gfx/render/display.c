#include "gfx/render/display.h"

#include "io/png.h"

#include <string.h>

enum {
    USUAL_WIDTH = 1600,
    USUAL_HEIGHT = 900,
    USUAL_REFRESH_RATE = 60,
    LARGEST_TEXTURE = 4096
};

// Whether SDL fell back by itself on a driver that shows nothing.
static bool is_unseen(void)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    return strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0;
}

static bool start_video(bool may_be_unseen, Error *error)
{
    const char *chosen = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    if (SDL_Init(SDL_INIT_VIDEO) == 0 && (!is_unseen() || may_be_unseen || chosen != NULL)) {
        return true;
    }
    if (may_be_unseen && SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE) &&
        SDL_Init(SDL_INIT_VIDEO) == 0) {
        return true;
    }
    SDL_Quit();
    return error_at(error, NULL, 0,
                    "there is no display to open a window on; 'muster sim' needs none, and nor does "
                    "'muster play --screenshot FILE'");
}

static void choose_size(DisplayOptions *options)
{
    SDL_Rect desktop;
    options->width = USUAL_WIDTH;
    options->height = USUAL_HEIGHT;
    if (!is_unseen() && SDL_GetDisplayUsableBounds(0, &desktop) == 0) {
        options->width = clamp_i32(desktop.w * 9 / 10, MIN_WINDOW_WIDTH, desktop.h * 9 / 10 * 16 / 9);
        options->height = max_i32(options->width * 9 / 16, MIN_WINDOW_HEIGHT);
    }
}

// OpenGL that is itself emulated on the processor is several times as slow as SDL's own software renderer.
static bool is_emulated(SDL_Renderer *renderer)
{
    enum {
        GL_RENDERER_NAME = 0x1F01
    };
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || strncmp(info.name, "opengl", strlen("opengl")) != 0) {
        return false;
    }
    const char *(*get_string)(unsigned) = NULL;
    const void *address = SDL_GL_GetProcAddress("glGetString");
    memcpy((void *)&get_string, (const void *)&address, sizeof get_string);
    const char *name = get_string != NULL ? get_string(GL_RENDERER_NAME) : NULL;
    return name != NULL && (strstr(name, "llvmpipe") != NULL || strstr(name, "softpipe") != NULL);
}

static bool create_window(Display *display, DisplayOptions options, bool software)
{
    if (software) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    display->window =
        SDL_CreateWindow("Muster", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, options.width, options.height,
                         SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (display->window != NULL) {
        display->renderer =
            SDL_CreateRenderer(display->window, -1, software ? SDL_RENDERER_SOFTWARE : SDL_RENDERER_PRESENTVSYNC);
    }
    return display->renderer != NULL;
}

static void destroy_window(Display *display)
{
    if (display->renderer != NULL) {
        SDL_DestroyRenderer(display->renderer);
    }
    if (display->window != NULL) {
        SDL_DestroyWindow(display->window);
    }
    *display = (Display){0};
}

static bool create_best_window(Display *display, DisplayOptions options)
{
    const char *chosen = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    if (chosen != NULL) {
        return create_window(display, options, strcmp(chosen, "software") == 0);
    }
    if (!is_unseen() && create_window(display, options, false) && !is_emulated(display->renderer)) {
        return true;
    }
    destroy_window(display);
    return create_window(display, options, true);
}

bool display_open(Display *display, DisplayOptions options, Error *error)
{
    *display = (Display){0};
    if (!start_video(options.may_be_unseen, error)) {
        return false;
    }
    if (options.width == 0) {
        choose_size(&options);
    }
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_RendererInfo info;
    if (!create_best_window(display, options) || SDL_GetRendererInfo(display->renderer, &info) != 0) {
        error_format(error, NULL, 0, "cannot open a window: %s", SDL_GetError());
        display_close(display);
        return false;
    }
    display->renderer_name = info.name;
    display->software = (info.flags & SDL_RENDERER_SOFTWARE) != 0;
    const int32_t largest = min_i32(info.max_texture_width, info.max_texture_height);
    display->max_texture_side = largest > 0 ? min_i32(largest, LARGEST_TEXTURE) : LARGEST_TEXTURE;
    SDL_SetWindowMinimumSize(display->window, MIN_WINDOW_WIDTH, MIN_WINDOW_HEIGHT);
    SDL_SetRenderDrawBlendMode(display->renderer, SDL_BLENDMODE_BLEND);
    SDL_StopTextInput(); // or an input method would swallow the hotkeys
    // Each of these brings a string that would have to be freed.
    SDL_EventState(SDL_DROPFILE, SDL_IGNORE);
    SDL_EventState(SDL_DROPTEXT, SDL_IGNORE);
    SDL_ShowWindow(display->window);
    display_measure(display);
    return true;
}

void display_close(Display *display)
{
    destroy_window(display);
    SDL_Quit();
}

void display_measure(Display *display)
{
    int width = 0;
    SDL_GetWindowSize(display->window, &width, NULL);
    SDL_GetRendererOutputSize(display->renderer, &display->width, &display->height);
    display->density = width > 0 ? (float)display->width / (float)width : 1;
    // A window manager may ignore the least size, and the layout needs some room.
    display->width = max_i32(display->width, MIN_WINDOW_WIDTH);
    display->height = max_i32(display->height, MIN_WINDOW_HEIGHT);

    SDL_DisplayMode mode;
    const int screen = SDL_GetWindowDisplayIndex(display->window);
    const bool known = screen >= 0 && SDL_GetDesktopDisplayMode(screen, &mode) == 0;
    display->refresh_rate = known ? max_i32(mode.refresh_rate, USUAL_REFRESH_RATE) : USUAL_REFRESH_RATE;
}

bool display_is_full_screen(const Display *display)
{
    return (SDL_GetWindowFlags(display->window) & SDL_WINDOW_FULLSCREEN) != 0;
}

void display_confine_mouse(Display *display, bool confined)
{
    display->confines_mouse = confined;
    SDL_SetWindowMouseGrab(display->window, confined || display_is_full_screen(display) ? SDL_TRUE : SDL_FALSE);
}

void display_set_full_screen(Display *display, bool full_screen)
{
    SDL_SetWindowFullscreen(display->window, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    display_confine_mouse(display, display->confines_mouse);
}

void display_toggle_full_screen(Display *display)
{
    display_set_full_screen(display, !display_is_full_screen(display));
}

bool display_save_picture(const Display *display, const char *path, Error *error)
{
    Image image = image_create(display->width, display->height);
    const SDL_Rect all = {0, 0, image.width, image.height};
    bool saved = SDL_RenderReadPixels(display->renderer, &all, SDL_PIXELFORMAT_RGBA32, image.pixels,
                                      image.width * (int)sizeof(Rgba)) == 0 ||
                 error_at(error, path, 0, "cannot read the picture: %s", SDL_GetError());
    for (int32_t i = 0; i < image.width * image.height; i++) {
        image.pixels[i].a = UINT8_MAX;
    }
    saved = saved && png_write(path, image.pixels, image.width, image.height, error);
    image_free(&image);
    return saved;
}
