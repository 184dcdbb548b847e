// From the mouse and the keyboard to controls (gfx/ui/controls.h). Main thread only.
#pragma once

#include "gfx/ui/game.h"

// Acts on the events that are waiting, and scrolls for `seconds` of real time.
void input_update(Game *game, float seconds);
