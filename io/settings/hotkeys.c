#include "io/settings/hotkeys.h"

#include "core/check.h"

#include <string.h>

enum {
    ANY_UNIT = SCOPE_WORKER | SCOPE_SOLDIER | SCOPE_MONK | SCOPE_CARRIER
};

const Hotkey HOTKEYS[] = {
    {"menu", SCOPE_ALWAYS, {"f10", "f10"}},
    {"keys", SCOPE_ALWAYS, {"f1", "f1"}},
    {"tech-tree", SCOPE_ALWAYS, {"f2", "f2"}},
    {"pause", SCOPE_ALWAYS, {"f3", "f3"}},
    {"scores", SCOPE_ALWAYS, {"f4", "f4"}},
    {"quick-save", SCOPE_ALWAYS, {"f5", "f5"}},
    {"diplomacy", SCOPE_ALWAYS, {"f6", "f6"}},
    {"spawn", SCOPE_ALWAYS, {"f7", "f7"}},
    {"timings", SCOPE_ALWAYS, {"f8", "f8"}},
    {"trace", SCOPE_ALWAYS, {"f9", "f9"}},
    {"full-screen", SCOPE_ALWAYS, {"f11", "f11"}},
    {"objectives", SCOPE_ALWAYS, {"f12", "f12"}},
    {"chat", SCOPE_ALWAYS, {"enter", "enter"}},
    {"faster", SCOPE_ALWAYS, {"equals", "equals"}},
    {"slower", SCOPE_ALWAYS, {"minus", "minus"}},
    {"zoom-in", SCOPE_ALWAYS, {"page-up", "page-up"}},
    {"zoom-out", SCOPE_ALWAYS, {"page-down", "page-down"}},
    {"look-at-selection", SCOPE_ALWAYS, {"space", "space"}},
    {"last-event", SCOPE_ALWAYS, {"home", "home"}},
    {"idle-villager", SCOPE_ALWAYS, {"period", "period"}},
    {"idle-soldier", SCOPE_ALWAYS, {"comma", "comma"}},
    {"idle-scout", SCOPE_ALWAYS, {"quote", "quote"}},
    {"flare", SCOPE_ALWAYS, {"alt+f", "alt+f"}},
    {"turn", SCOPE_ALWAYS, {"backslash", "backslash"}},
    {"range-rings", SCOPE_ALWAYS, {"alt+r", "alt+r"}},
    {"reload-ai", SCOPE_ALWAYS, {"ctrl+f5", "ctrl+f5"}},
    {"minimap", SCOPE_ALWAYS, {"alt+m", "alt+m"}},
    {"next-subgroup", SCOPE_ALWAYS, {"tab", "tab"}},
    {"previous-subgroup", SCOPE_ALWAYS, {"shift+tab", "shift+tab"}},
    {"rejoin", SCOPE_ALWAYS, {"backspace", "backspace"}},
    {"split-along", SCOPE_ALWAYS, {"alt+q", "alt+q"}},
    {"split-across", SCOPE_ALWAYS, {"alt+w", "alt+w"}},
    {"split-long", SCOPE_ALWAYS, {"alt+e", "alt+e"}},
    {"split-short", SCOPE_ALWAYS, {"alt+t", "alt+t"}},
    {"split-kind", SCOPE_ALWAYS, {"alt+a", "alt+a"}},
    {"split-element", SCOPE_ALWAYS, {"alt+s", "alt+s"}},
    {"split-level", SCOPE_ALWAYS, {"alt+d", "alt+d"}},
    {"split-workers", SCOPE_ALWAYS, {"alt+g", "alt+g"}},
    {"split-1", SCOPE_ALWAYS, {"alt+1", "alt+1"}},
    {"split-2", SCOPE_ALWAYS, {"alt+2", "alt+2"}},
    {"split-4", SCOPE_ALWAYS, {"alt+3", "alt+3"}},
    {"split-8", SCOPE_ALWAYS, {"alt+4", "alt+4"}},
    {"split-16", SCOPE_ALWAYS, {"alt+5", "alt+5"}},
    {"stop", ANY_UNIT, {"s", "y"}},
    {"garrison", ANY_UNIT, {"g", "j"}},
    {"delete", ANY_UNIT | SCOPE_BUILDING, {"delete", "delete"}},
    {"split", ANY_UNIT, {"k", NULL}},
    {"build-economic", SCOPE_WORKER, {"b", NULL}},
    {"build-military", SCOPE_WORKER, {"v", NULL}},
    {"repair", SCOPE_WORKER, {"r", NULL}},
    {"farm-ring", SCOPE_WORKER, {"f", NULL}},
    {"wall-ring", SCOPE_WORKER, {"w", NULL}},
    {"attack-move", SCOPE_SOLDIER, {"r", NULL}},
    {"patrol", SCOPE_SOLDIER, {"z", NULL}},
    {"guard", SCOPE_SOLDIER | SCOPE_MONK, {"x", NULL}},
    {"follow", SCOPE_SOLDIER, {"c", NULL}},
    {"attack-ground", SCOPE_SOLDIER, {"t", NULL}},
    {"aggressive", SCOPE_SOLDIER, {"a", NULL}},
    {"defensive", SCOPE_SOLDIER, {"d", NULL}},
    {"stand-ground", SCOPE_SOLDIER, {"n", NULL}},
    {"no-attack", SCOPE_SOLDIER, {"o", NULL}},
    {"formation-line", SCOPE_SOLDIER | SCOPE_MONK, {"q", NULL}},
    {"formation-staggered", SCOPE_SOLDIER, {"e", NULL}},
    {"formation-box", SCOPE_SOLDIER | SCOPE_MONK, {"w", NULL}},
    {"formation-flank", SCOPE_SOLDIER | SCOPE_MONK, {"f", NULL}},
    {"pack", SCOPE_SOLDIER, {"p", NULL}},
    {"unpack", SCOPE_SOLDIER, {"u", NULL}},
    {"convert", SCOPE_MONK, {"c", NULL}},
    {"heal", SCOPE_MONK, {"e", NULL}},
    {"relic", SCOPE_MONK, {"r", NULL}},
    {"deposit", SCOPE_MONK, {"y", NULL}},
    {"drop-relic", SCOPE_MONK, {"d", NULL}},
    {"unload", SCOPE_CARRIER, {"l", NULL}},
    {"trade", SCOPE_CARRIER, {"t", NULL}},
    {"rally", SCOPE_BUILDING, {"i", "y"}},
    {"ungarrison", SCOPE_BUILDING | SCOPE_SOLDIER, {"l", "u"}},
    {"bell", SCOPE_BUILDING, {"b", NULL}},
    {"all-clear", SCOPE_BUILDING, {"w", NULL}},
    {"lock", SCOPE_BUILDING, {"k", NULL}},
    {"unlock", SCOPE_BUILDING, {"u", NULL}},
    {"reseed", SCOPE_BUILDING, {"r", NULL}},
    {"train-villager", SCOPE_BUILDING, {"c", NULL}},
    {"train-militia", SCOPE_BARRACKS, {"s", NULL}},
    {"train-scout-cavalry", SCOPE_STABLE, {"s", NULL}},
    {"build-house", SCOPE_BUILD_PAGE, {"e", NULL}},
    {"build-mill", SCOPE_BUILD_PAGE, {"i", NULL}},
    {"build-lumber-camp", SCOPE_BUILD_PAGE, {"z", NULL}},
    {"build-mining-camp", SCOPE_BUILD_PAGE, {"g", NULL}},
    {"build-dock", SCOPE_BUILD_PAGE, {"d", NULL}},
    {"build-farm", SCOPE_BUILD_PAGE, {"f", NULL}},
    {"build-blacksmith", SCOPE_BUILD_PAGE, {"s", NULL}},
    {"build-market", SCOPE_BUILD_PAGE, {"m", NULL}},
    {"build-monastery", SCOPE_BUILD_PAGE, {"y", NULL}},
    {"build-university", SCOPE_BUILD_PAGE, {"u", NULL}},
    {"build-town-center", SCOPE_BUILD_PAGE, {"n", NULL}},
    {"build-wonder", SCOPE_BUILD_PAGE, {"o", NULL}},
    {"build-barracks", SCOPE_BUILD_PAGE, {"b", NULL}},
    {"build-archery-range", SCOPE_BUILD_PAGE, {"a", NULL}},
    {"build-stable", SCOPE_BUILD_PAGE, {"l", NULL}},
    {"build-siege-workshop", SCOPE_BUILD_PAGE, {"k", NULL}},
    {"build-outpost", SCOPE_BUILD_PAGE, {"q", NULL}},
    {"build-palisade-wall", SCOPE_BUILD_PAGE, {"p", NULL}},
    {"build-stone-wall", SCOPE_BUILD_PAGE, {"w", NULL}},
    {"build-gate", SCOPE_BUILD_PAGE, {"slash", NULL}},
    {"build-watch-tower", SCOPE_BUILD_PAGE, {"t", NULL}},
    {"build-bombard-tower", SCOPE_BUILD_PAGE, {"j", NULL}},
    {"build-castle", SCOPE_BUILD_PAGE, {"v", NULL}},
    {"go-to-town-center", SCOPE_ALWAYS, {"h", "h"}},
    {"go-to-mill", SCOPE_ALWAYS, {"ctrl+i", "ctrl+i"}},
    {"go-to-lumber-camp", SCOPE_ALWAYS, {"ctrl+z", "ctrl+z"}},
    {"go-to-mining-camp", SCOPE_ALWAYS, {"ctrl+g", "ctrl+g"}},
    {"go-to-dock", SCOPE_ALWAYS, {"ctrl+d", "ctrl+d"}},
    {"go-to-blacksmith", SCOPE_ALWAYS, {"ctrl+s", "ctrl+s"}},
    {"go-to-market", SCOPE_ALWAYS, {"ctrl+m", "ctrl+m"}},
    {"go-to-monastery", SCOPE_ALWAYS, {"ctrl+y", "ctrl+y"}},
    {"go-to-university", SCOPE_ALWAYS, {"ctrl+u", "ctrl+u"}},
    {"go-to-barracks", SCOPE_ALWAYS, {"ctrl+b", "ctrl+b"}},
    {"go-to-archery-range", SCOPE_ALWAYS, {"ctrl+a", "ctrl+a"}},
    {"go-to-stable", SCOPE_ALWAYS, {"ctrl+l", "ctrl+l"}},
    {"go-to-siege-workshop", SCOPE_ALWAYS, {"ctrl+k", "ctrl+k"}},
    {"go-to-castle", SCOPE_ALWAYS, {"ctrl+v", "ctrl+v"}},
    {"grid-1", SCOPE_PLACE, {"q", "q"}},
    {"grid-2", SCOPE_PLACE, {"w", "w"}},
    {"grid-3", SCOPE_PLACE, {"e", "e"}},
    {"grid-4", SCOPE_PLACE, {"r", "r"}},
    {"grid-5", SCOPE_PLACE, {"t", "t"}},
    {"grid-6", SCOPE_PLACE, {"a", "a"}},
    {"grid-7", SCOPE_PLACE, {"s", "s"}},
    {"grid-8", SCOPE_PLACE, {"d", "d"}},
    {"grid-9", SCOPE_PLACE, {"f", "f"}},
    {"grid-10", SCOPE_PLACE, {"g", "g"}},
    {"grid-11", SCOPE_PLACE, {"z", "z"}},
    {"grid-12", SCOPE_PLACE, {"x", "x"}},
    {"grid-13", SCOPE_PLACE, {"c", "c"}},
    {"grid-14", SCOPE_PLACE, {"v", "v"}},
    {"grid-15", SCOPE_PLACE, {"b", "b"}},
};

const int32_t HOTKEY_COUNT = COUNT_OF(HOTKEYS);

_Static_assert(COUNT_OF(HOTKEYS) <= MAX_HOTKEYS, "Bindings has room for every hotkey");

int32_t hotkey_find(const char *name)
{
    for (int32_t hotkey = 0; hotkey < HOTKEY_COUNT; hotkey++) {
        if (strcmp(HOTKEYS[hotkey].name, name) == 0) {
            return hotkey;
        }
    }
    return NO_HOTKEY;
}

int32_t hotkey_find_for_unit(const char *verb, const char *unit)
{
    for (int32_t hotkey = 0; hotkey < HOTKEY_COUNT; hotkey++) {
        if (strncmp(HOTKEYS[hotkey].name, verb, strlen(verb)) == 0) {
            const char *stem = HOTKEYS[hotkey].name + strlen(verb);
            if (strncmp(unit, stem, strlen(stem)) == 0) {
                return hotkey;
            }
        }
    }
    return NO_HOTKEY;
}

Bindings bindings_of_preset(KeyPreset preset)
{
    Bindings bindings = {0};
    for (int32_t hotkey = 0; hotkey < HOTKEY_COUNT; hotkey++) {
        const char *key = HOTKEYS[hotkey].keys[preset];
        CHECK(key == NULL || chord_parse(word_from(key), &bindings.chords[hotkey]));
    }
    return bindings;
}

int32_t bindings_find(const Bindings *bindings, uint32_t scopes, Chord chord)
{
    for (int32_t hotkey = 0; chord != 0 && hotkey < HOTKEY_COUNT; hotkey++) {
        if (bindings->chords[hotkey] == chord && (HOTKEYS[hotkey].scopes & scopes) != 0) {
            return hotkey;
        }
    }
    return NO_HOTKEY;
}

int32_t bindings_set(Bindings *bindings, int32_t hotkey, Chord chord)
{
    int32_t loser = NO_HOTKEY;
    bindings->chords[hotkey] = 0;
    for (int32_t rival = 0; (rival = bindings_find(bindings, HOTKEYS[hotkey].scopes, chord)) != NO_HOTKEY;) {
        bindings->chords[rival] = 0;
        loser = rival;
    }
    bindings->chords[hotkey] = chord;
    return loser;
}
