// The lessons of the tutorial scene: what to do next, and whether it has been done. Main thread only.
#pragma once

#include "gfx/ui/game.h"

// Starts the lessons if the match is the tutorial, or a save of it.
void tutor_begin(Game *game);

// Goes on to the first lesson that has still to be done, and shows it.
void tutor_draw(Game *game);
