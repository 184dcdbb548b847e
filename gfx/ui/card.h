// The grid of commands for what is selected: which buttons it has, and their keys. Main thread only.
#pragma once

#include "gfx/ui/game.h"

typedef struct CardButton {
    Control control;    // CONTROL_NONE for an empty place
    const Offer *offer; // what it makes; if NULL, the next three describe it
    const char *icon;
    const char *title;
    const char *hint;
    int32_t price[STOCK_COUNT];
    SDL_Keycode key; // 0 for none
    bool lit;
} CardButton;

typedef struct Card {
    CardButton buttons[CARD_BUTTONS];
} Card;

// It points into the present snapshot.
Card card_for_selection(const Game *game);

// The letter that builds it, and with Ctrl goes to it; or 0.
SDL_Keycode building_key(const Rules *rules, Figure figure);

const char *offer_name(const Rules *rules, const Offer *offer);
