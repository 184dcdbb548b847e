// The dialogs: opening, closing, drawing and input. Main thread only.
//
// A dialog is one function, which draws it and acts on its widgets in the same pass (gfx/ui/menus/form.h). A click or
// a key runs that function once more, with the gesture set and the drawing thrown away.
#pragma once

#include "gfx/ui/game.h"

// What shows when nothing has been opened.
Dialog menu_root(const Game *game);

// Over the one that is open, to which menu_back returns.
void menu_open(Game *game, Dialog dialog);
void menu_back(Game *game);
void menu_close_all(Game *game);
void menu_free(Menu *menu);

// Those that give orders leave the match running, as an order waits for a tick.
bool menu_pauses(const Game *game);

// For the log: "lobby", or "play" with no dialog.
const char *menu_name(const Game *game);

// The open dialog takes over the hotspots.
void menu_draw(Game *game);

// `chord` is that of a key press.
void menu_handle_event(Game *game, const SDL_Event *event, Chord chord);
