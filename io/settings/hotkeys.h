// Everything that a key can be bound to, and the two presets. The settings file stores the names, so they never
// change. Any thread.
#pragma once

#include "io/settings/chord.h"

enum {
    MAX_HOTKEYS = 160,
    NO_HOTKEY = -1
};

typedef enum KeyPreset {
    KEYS_CLASSIC, // by initial letter
    KEYS_GRID,    // by the button's place
    KEY_PRESET_COUNT
} KeyPreset;

// When a hotkey is listened for, as bits. Two may share a key if they have none of these in common.
typedef enum KeyScope {
    SCOPE_ALWAYS = 1 << 0,
    SCOPE_PLACE = 1 << 1, // a place in the grid, whose button has no key of its own
    SCOPE_WORKER = 1 << 2,
    SCOPE_SOLDIER = 1 << 3,
    SCOPE_MONK = 1 << 4,
    SCOPE_CARRIER = 1 << 5, // transports and traders
    SCOPE_BARRACKS = 1 << 6,
    SCOPE_STABLE = 1 << 7,
    SCOPE_BUILDING = SCOPE_BARRACKS | SCOPE_STABLE | 1 << 8,
    SCOPE_BUILD_PAGE = 1 << 9
} KeyScope;

typedef struct Hotkey {
    const char *name;
    uint32_t scopes;
    const char *keys[KEY_PRESET_COUNT]; // as chord_parse reads them, or NULL
} Hotkey;

extern const Hotkey HOTKEYS[];
extern const int32_t HOTKEY_COUNT;

// A place in HOTKEYS, or NO_HOTKEY.
int32_t hotkey_find(const char *name);

// The one that does `verb` ("build-", "train-" or "go-to-") to the unit of that script name, in any age.
int32_t hotkey_find_for_unit(const char *verb, const char *unit);

typedef struct Bindings {
    Chord chords[MAX_HOTKEYS];
} Bindings;

Bindings bindings_of_preset(KeyPreset preset);

// Takes the chord from those that would be listened for at the same time. Gives one of them, or NO_HOTKEY.
int32_t bindings_set(Bindings *bindings, int32_t hotkey, Chord chord);

// The hotkey of those scopes that has the chord, or NO_HOTKEY.
int32_t bindings_find(const Bindings *bindings, uint32_t scopes, Chord chord);
