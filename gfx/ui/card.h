// The grid of commands for what is selected: which buttons it has, and their keys. Main thread only.
#pragma once

#include "gfx/ui/game.h"

typedef struct CardButton {
    Control control;    // CONTROL_NONE for an empty place
    const Offer *offer; // what it makes; if NULL, the next two describe it
    const char *name;   // of its hotkey, and of its words in the strings
    const char *icon;   // NULL for a caption instead
    int32_t price[STOCK_COUNT];
    Chord key; // 0 for none
    bool lit;
} CardButton;

typedef struct Card {
    CardButton buttons[CARD_BUTTONS];
} Card;

// It points into the present snapshot.
Card card_for_selection(const Game *game);
