// Choosing where a building goes: its preview, and walls dragged out in a line. Main thread only.
#pragma once

#include "gfx/ui/game.h"

// The snapped centres that the pointer stands for, up to MAX_SITES. Gives their number.
uint32_t placing_sites(const Game *game, Point *sites);

// The wall from one tile to another, both included: diagonal for as long as that helps, and then straight.
uint32_t placing_wall_line(Tile from, Tile to, Point *sites);

// The simulation's verdict on a site, or while that is on its way, on the last one asked about.
Refusal placing_verdict(const Game *game, Point site);

// The left button, while a building is being placed.
void placing_press(Game *game);
void placing_release(Game *game);
