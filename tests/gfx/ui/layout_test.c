#include "core/check.h"
#include "gfx/ui/keys.h"

#include <criterion/criterion.h>

Test(layout, every_scale_is_kept_where_there_is_room_and_nothing_overlaps)
{
    const float scales[] = {0, 0.8F, 1, 1.25F, 1.5F, 2};
    const int32_t windows[][2] = {{640, 360},   {1024, 768},  {1280, 720}, {1920, 1080},
                                  {2560, 1440}, {3440, 1440}, {1080, 1920}};
    for (size_t i = 0; i < COUNT_OF(scales) * COUNT_OF(windows); i++) {
        const float scale = scales[i % COUNT_OF(scales)];
        const int32_t *window = windows[i / COUNT_OF(scales)];
        const Layout layout = layout_for_window(window[0], window[1], scale);
        const Box last = layout_card_button(&layout, CARD_BUTTONS - 1);
        cr_assert(scale == 0 || window[0] < 2560 || fabsf(layout.scale - scale) < 0.001F);
        cr_assert(box_right(last) <= box_right(layout.card) && box_bottom(last) <= box_bottom(layout.card));
        cr_assert(box_right(layout.card) < layout.details.x && box_right(layout.details) < layout.minimap_frame.x);
        cr_assert_geq(layout.details.width, scaled(&layout, 570));
        cr_assert_gt(layout.field.height, layout.window.height * 0.7F);
    }
}

Test(keys, a_french_keyboard_reaches_digits_by_place_and_letters_by_the_preset)
{
    const SDL_Keysym ampersand = {.scancode = SDL_SCANCODE_1, .sym = SDLK_AMPERSAND, .mod = KMOD_LCTRL};
    const SDL_Keysym top_left = {.scancode = SDL_SCANCODE_Q, .sym = SDLK_a};
    const SDL_Keysym cyrillic = {.scancode = SDL_SCANCODE_H, .sym = 0x440};
    cr_assert_eq(keys_chord(ampersand, KEYS_CLASSIC), CHORD_CTRL | SDL_SCANCODE_1);
    cr_assert_eq(keys_chord(top_left, KEYS_CLASSIC), SDL_SCANCODE_A);
    cr_assert_eq(keys_chord(top_left, KEYS_GRID), SDL_SCANCODE_Q);
    cr_assert_eq(keys_chord(cyrillic, KEYS_CLASSIC), SDL_SCANCODE_H);
}

Test(keys, every_hotkey_that_works_anywhere_does_something)
{
    for (int32_t hotkey = 0; hotkey < HOTKEY_COUNT; hotkey++) {
        cr_assert_eq(keys_control(hotkey).kind != CONTROL_NONE, HOTKEYS[hotkey].scopes == SCOPE_ALWAYS, "%s",
                     HOTKEYS[hotkey].name);
    }
}
