// A scenario's objectives and instructions, over the field. Main thread only.
#pragma once

#include "gfx/ui/prose.h"

// In the colours for a dark ground, or for parchment.
void objectives_add(Prose *prose, bool on_dark, bool with_met);

// Each hangs from the top of `room`. The second gives the height that it took.
void objectives_draw(Game *game, Box room);
float instructions_draw(Game *game, Box room);
