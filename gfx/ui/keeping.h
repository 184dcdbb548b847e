// What must not be lost: the settings, and the match, by saves and by a question before leaving it. Main thread only.
#pragma once

#include "gfx/ui/game.h"

// Once a frame: writes a save that is ready, and begins an autosave that is due.
void keeping_update(Game *game);

// After a change to the settings: acts on them, and writes them to the file.
void keeping_save_settings(Game *game);

// After a change to the mods or the installation in the settings: writes them to the file, and leaves to act on them.
void keeping_change_sources(Game *game, Exit exit);

// At once, unless play that has not been saved would be lost: then it asks.
void keeping_leave(Game *game, Exit exit);

// The file is written once the match has handed its state over.
void keeping_save_match(Game *game, const char *title);
