// What the player's buttons, keys and clicks do, whichever of them asked. Main thread only.
#pragma once

#include "gfx/ui/game.h"

void controls_perform(Game *game, Control control);

// Gives the command to the selection.
void controls_command(Game *game, Command command);

// A right click on that place, and on `target` if there is one.
void controls_interact(Game *game, Point at, Entity target);

// The click that a CONTROL_AIM was waiting for.
void controls_aim(Game *game, Point at, Entity target);

// Stops aiming or placing, and turns back to the first page of commands.
void controls_cancel(Game *game);

// Selects what a click on the entity means. A double click takes all like it in view.
void controls_select_clicked(Game *game, Entity entity, bool double_click);

// `box` is in the picture.
void controls_select_within(Game *game, Box box);

typedef enum Visit {
    VISIT_IDLE_WORKER,
    VISIT_IDLE_SOLDIER,
    VISIT_BUILDING
} Visit;

// Selects the next of the viewer's own and looks at it; with Shift, selects them all. `key` is the building's letter.
void controls_visit(Game *game, Visit visit, SDL_Keycode key);

void controls_look_at_selection(Game *game);

// To the next of the usual speeds, upwards for a positive direction.
void controls_change_speed(Game *game, int32_t direction);
