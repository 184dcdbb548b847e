// Drawing the interface. Each part is in the file of its name. Main thread only.
#pragma once

#include "gfx/ui/game.h"

// Before the ground is drawn: adds the building that is being placed to the stage.
void marks_add_previews(Game *game);

// Under and over the standing sprites: rings and footprints; health bars, flags and the dragged box.
void marks_draw_under(Game *game);
void marks_draw_over(Game *game);

// The two bars with all that is on them, and the words over the field.
void hud_draw(Game *game);
void details_draw(Game *game);
void card_draw(Game *game);
void overlay_draw(Game *game);
void notices_draw(Game *game);

// The open dialog, which takes over the hotspots.
void dialog_draw(Game *game);

// Covers the window. `progress` runs from 0 to 1.
void loading_draw(Studio *studio, float progress);
