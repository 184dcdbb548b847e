// Choosing where buildings go: one, a dragged wall, or a ring round another. Main thread only.
#pragma once

#include "gfx/ui/game.h"

// For CONTROL_PLACE and CONTROL_RING.
void placing_begin(Game *game, Control control);

// To the gate's next direction, and after the last back to following the wall.
void placing_turn(Game *game);

// What is being placed, as it would stand.
Figure placing_figure(const Game *game);

// The snapped centres that the pointer stands for, up to MAX_SITES. Gives their number.
uint32_t placing_sites(const Game *game, Point *sites);

// The simulation's verdict on a site, or while that is on its way, on the last one asked about.
Refusal placing_verdict(const Game *game, Point site);

// The left button, while a building is being placed.
void placing_press(Game *game);
void placing_release(Game *game);
