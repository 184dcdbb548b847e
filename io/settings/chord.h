// A key with its modifiers, and how the settings file spells one: "ctrl+shift+f5". Any thread.
#pragma once

#include "core/words.h"

// The low byte is the key's USB usage id, which is also its SDL scancode. 0 is no key.
typedef uint16_t Chord;

enum {
    CHORD_KEY = 0xFF,
    CHORD_CTRL = 1 << 8,
    CHORD_ALT = 1 << 9,
    CHORD_SHIFT = 1 << 10
};

typedef struct ChordText {
    char chars[48];
} ChordText;

// Takes "none" too.
bool chord_parse(Word word, Chord *chord);
ChordText chord_text(Chord chord);

// False for the keys that mean the same everywhere, such as Esc and the arrows, and for those with no name.
bool chord_can_be_bound(Chord chord);
