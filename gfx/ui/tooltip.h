// Tooltips: costs, figures and hotkeys. Main thread only.
#pragma once

#include "gfx/ui/game.h"

// These fill Game.tooltip for this frame. It appears above `subject`, or below when there is no room.
void tooltip_show(Game *game, Box subject, const char *title, const char *hint);
void tooltip_of_offer(Game *game, Box subject, const Offer *offer);

// With the words and the key of the hotkey of that name.
void tooltip_of_action(Game *game, Box subject, const char *name);

void tooltip_draw(Game *game);
