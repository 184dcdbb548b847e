// The pointer and its buttons during play. Main thread only.
#pragma once

#include "gfx/ui/game.h"

// `x` and `y` are as SDL gives them.
void mouse_move(Game *game, int32_t x, int32_t y);
void mouse_press(Game *game, const SDL_MouseButtonEvent *event);
void mouse_release(Game *game, const SDL_MouseButtonEvent *event);

// The place among the hotspots of the topmost one under the pointer, or -1.
int32_t mouse_hotspot(const Game *game);
