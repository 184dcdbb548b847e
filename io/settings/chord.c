#include "io/settings/chord.h"

#include "core/check.h"

#include <stdio.h>

// By usage id, as on a United States keyboard.
static const char *const KEY_NAMES[] = {[4] = "a",
                                        "b",
                                        "c",
                                        "d",
                                        "e",
                                        "f",
                                        "g",
                                        "h",
                                        "i",
                                        "j",
                                        "k",
                                        "l",
                                        "m",
                                        "n",
                                        "o",
                                        "p",
                                        "q",
                                        "r",
                                        "s",
                                        "t",
                                        "u",
                                        "v",
                                        "w",
                                        "x",
                                        "y",
                                        "z",
                                        "1",
                                        "2",
                                        "3",
                                        "4",
                                        "5",
                                        "6",
                                        "7",
                                        "8",
                                        "9",
                                        "0",
                                        "enter",
                                        [42] = "backspace",
                                        "tab",
                                        "space",
                                        "minus",
                                        "equals",
                                        "left-bracket",
                                        "right-bracket",
                                        "backslash",
                                        [51] = "semicolon",
                                        "quote",
                                        "backquote",
                                        "comma",
                                        "period",
                                        "slash",
                                        [58] = "f1",
                                        "f2",
                                        "f3",
                                        "f4",
                                        "f5",
                                        "f6",
                                        "f7",
                                        "f8",
                                        "f9",
                                        "f10",
                                        "f11",
                                        "f12",
                                        [72] = "pause",
                                        "insert",
                                        "home",
                                        "page-up",
                                        "delete",
                                        "end",
                                        "page-down",
                                        [89] = "keypad-1",
                                        "keypad-2",
                                        "keypad-3",
                                        "keypad-4",
                                        "keypad-5",
                                        "keypad-6",
                                        "keypad-7",
                                        "keypad-8",
                                        "keypad-9",
                                        "keypad-0"};

static const char *const MODIFIER_NAMES[] = {"ctrl", "alt", "shift"};

bool chord_can_be_bound(Chord chord)
{
    const uint32_t key = chord & CHORD_KEY;
    return key < COUNT_OF(KEY_NAMES) && KEY_NAMES[key] != NULL;
}

bool chord_parse(Word word, Chord *chord)
{
    *chord = 0;
    if (word_is(word, "none")) {
        return true;
    }
    Word part = word_take_until(&word, '+');
    for (int32_t modifier = 0; (modifier = word_find(part, MODIFIER_NAMES, COUNT_OF(MODIFIER_NAMES))) >= 0;) {
        *chord |= (Chord)(CHORD_CTRL << modifier);
        part = word_take_until(&word, '+');
    }
    for (uint32_t key = 0; word.length == 0 && key < COUNT_OF(KEY_NAMES); key++) {
        if (KEY_NAMES[key] != NULL && word_is(part, KEY_NAMES[key])) {
            *chord |= (Chord)key;
            return true;
        }
    }
    return false;
}

ChordText chord_text(Chord chord)
{
    ChordText text = {"none"};
    if (chord_can_be_bound(chord)) {
        (void)snprintf(text.chars, sizeof text.chars, "%s%s%s%s", (chord & CHORD_CTRL) != 0 ? "ctrl+" : "",
                       (chord & CHORD_ALT) != 0 ? "alt+" : "", (chord & CHORD_SHIFT) != 0 ? "shift+" : "",
                       KEY_NAMES[chord & CHORD_KEY]);
    }
    return text;
}
