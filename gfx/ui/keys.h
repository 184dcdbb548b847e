// Between the keyboard and the chords of the settings. Main thread only.
#pragma once

#include "gfx/ui/game.h"

// In the classic preset a letter is the one on its cap. Every other key, and every key of the grid preset, goes by its
// place, so that all of them can be reached on any keyboard.
Chord keys_chord(SDL_Keysym symbol, KeyPreset preset);

// The chord of the hotkey with that name, or 0.
Chord keys_bound_to(const Game *game, const char *name);

// As it is written on this keyboard: "Ctrl+B". Empty for 0.
Phrase keys_label(const Game *game, Chord chord);

// What a hotkey of SCOPE_ALWAYS does.
Control keys_control(int32_t hotkey);
