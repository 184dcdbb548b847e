// What the player's buttons, keys and clicks do, whichever of them asked. Main thread only.
#pragma once

#include "gfx/ui/game.h"

void controls_perform(Game *game, Control control);

// Gives the command, to the selection if it is of a kind that names units.
void controls_command(Game *game, Command command);

// A right click on that place, and on `target` if there is one.
void controls_interact(Game *game, Point at, Entity target);

// The click that a CONTROL_AIM was waiting for.
void controls_aim(Game *game, Point at, Entity target);

// After the click that was awaited: stops waiting, unless Shift is held or there are subgroups to go through.
void controls_finish_aim(Game *game);

// Stops aiming or placing, and turns back to the first page of commands.
void controls_cancel(Game *game);
