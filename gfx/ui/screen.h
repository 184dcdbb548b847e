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
void hud_draw_minimap(Game *game);
void top_bar_draw(Game *game);
void details_draw(Game *game);
void card_draw(Game *game);
void tool_row_draw(Game *game);
void banners_draw(Game *game);
void overlay_draw(Game *game);

// Of a replay.
void timeline_draw(Game *game);
Tick timeline_pointed_tick(const Game *game);

// All that the viewer is making, and the queue of the building under the pointer.
void queues_draw(Game *game);

// Also in banners.c; these show over dialogs too.
void notices_draw(Game *game);

// Covers the window. `progress` runs from 0 to 1, and `caption` is a key of the strings.
void loading_draw(Shell *shell, const char *caption, float progress);

// A strip of brass across the window, with its top at `y`.
void hud_draw_trim(Game *game, float y);
float hud_trim_height(const Layout *layout);
