// From the mouse and the keyboard to controls (gfx/ui/controls.h). Main thread only.
#pragma once

#include "gfx/ui/game.h"

// Acts on the events that are waiting, and scrolls for `seconds` of real time.
void input_update(Game *game, float seconds);

// Two parts of that, for the editor: following the pointer and the modifiers, and scrolling by the keys and the edges.
void input_track(Game *game, const SDL_Event *event);
void input_scroll(Game *game, float seconds);
