#include "gfx/ui/keys.h"

#include <string.h>

static SDL_Scancode key_of(SDL_Keysym symbol, KeyPreset preset)
{
    if (preset == KEYS_CLASSIC && symbol.sym >= SDLK_a && symbol.sym <= SDLK_z) {
        return (SDL_Scancode)(SDL_SCANCODE_A + (symbol.sym - SDLK_a));
    }
    switch (symbol.scancode) {
    case SDL_SCANCODE_KP_PLUS:
        return SDL_SCANCODE_EQUALS;
    case SDL_SCANCODE_KP_MINUS:
        return SDL_SCANCODE_MINUS;
    case SDL_SCANCODE_KP_ENTER:
        return SDL_SCANCODE_RETURN;
    default:
        return (uint32_t)symbol.scancode <= CHORD_KEY ? symbol.scancode : SDL_SCANCODE_UNKNOWN;
    }
}

Chord keys_chord(SDL_Keysym symbol, KeyPreset preset)
{
    return (Chord)((uint32_t)key_of(symbol, preset) | ((symbol.mod & KMOD_CTRL) != 0 ? CHORD_CTRL : 0U) |
                   ((symbol.mod & KMOD_ALT) != 0 ? CHORD_ALT : 0U) |
                   ((symbol.mod & KMOD_SHIFT) != 0 ? CHORD_SHIFT : 0U));
}

Chord keys_bound_to(const Game *game, const char *name)
{
    const int32_t hotkey = hotkey_find(name);
    return hotkey != NO_HOTKEY ? game->shell->settings.bindings.chords[hotkey] : 0;
}

static const char *cap_of(const Game *game, SDL_Scancode key)
{
    if (key == SDL_SCANCODE_ESCAPE || key == SDL_SCANCODE_DELETE) {
        return game_text(game, key == SDL_SCANCODE_ESCAPE ? "key.escape" : "key.delete");
    }
    const bool by_name =
        key <= SDL_SCANCODE_Z ? game_prefers(game, PREFER_KEYS) == KEYS_CLASSIC : key <= SDL_SCANCODE_0;
    return by_name ? SDL_GetScancodeName(key) : SDL_GetKeyName(SDL_GetKeyFromScancode(key));
}

Phrase keys_label(const Game *game, Chord chord)
{
    return phrase_format("%s%s%s%s", (chord & CHORD_CTRL) != 0 ? game_text(game, "key.ctrl") : "",
                         (chord & CHORD_ALT) != 0 ? game_text(game, "key.alt") : "",
                         (chord & CHORD_SHIFT) != 0 ? game_text(game, "key.shift") : "",
                         chord != 0 ? cap_of(game, (SDL_Scancode)(chord & CHORD_KEY)) : "");
}

static const struct {
    const char *name;
    ControlKind kind;
    int32_t subject;
} MEANINGS[] = {
    {"menu", CONTROL_DIALOG, DIALOG_MENU},
    {"keys", CONTROL_DIALOG, DIALOG_KEYS},
    {"tech-tree", CONTROL_DIALOG, DIALOG_TECH_TREE},
    {"diplomacy", CONTROL_DIALOG, DIALOG_DIPLOMACY},
    {"objectives", CONTROL_DIALOG, DIALOG_OBJECTIVES},
    {"spawn", CONTROL_DIALOG, DIALOG_SPAWN},
    {"chat", CONTROL_DIALOG, DIALOG_CHAT},
    {"pause", CONTROL_SWITCH, SWITCH_PAUSE},
    {"scores", CONTROL_SWITCH, SWITCH_SCORES},
    {"minimap", CONTROL_SWITCH, SWITCH_MINIMAP},
    {"timings", CONTROL_SWITCH, SWITCH_TIMINGS},
    {"full-screen", CONTROL_SWITCH, SWITCH_FULL_SCREEN},
    {"range-rings", CONTROL_SWITCH, SWITCH_RANGE_RINGS},
    {"quick-save", CONTROL_SAVE, 0},
    {"trace", CONTROL_TRACE, 0},
    {"reload-ai", CONTROL_RELOAD_AI, 0},
    {"faster", CONTROL_SPEED, 1},
    {"slower", CONTROL_SPEED, -1},
    {"zoom-in", CONTROL_ZOOM, 1},
    {"zoom-out", CONTROL_ZOOM, -1},
    {"look-at-selection", CONTROL_LOOK, 0},
    {"last-event", CONTROL_ALERT, -1},
    {"idle-villager", CONTROL_VISIT, VISIT_IDLE_WORKER},
    {"idle-soldier", CONTROL_VISIT, VISIT_IDLE_SOLDIER},
    {"idle-scout", CONTROL_VISIT, VISIT_IDLE_SCOUT},
    {"turn", CONTROL_TURN, 0},
    {"next-subgroup", CONTROL_STEP, 1},
    {"previous-subgroup", CONTROL_STEP, -1},
    {"rejoin", CONTROL_STEP, 0},
};

Control keys_control(int32_t hotkey)
{
    const char *name = HOTKEYS[hotkey].name;
    for (size_t i = 0; i < COUNT_OF(MEANINGS); i++) {
        if (strcmp(name, MEANINGS[i].name) == 0) {
            return control_of(MEANINGS[i].kind, MEANINGS[i].subject);
        }
    }
    for (Split split = 0; split < SPLIT_COUNT; split++) {
        if (strcmp(name, split_name(split)) == 0) {
            return control_of(CONTROL_SPLIT, (int32_t)split);
        }
    }
    if (strcmp(name, "flare") == 0) {
        return (Control){.kind = CONTROL_AIM, .command = COMMAND_FLARE};
    }
    return strncmp(name, "go-to-", strlen("go-to-")) == 0 ? control_of(CONTROL_VISIT, VISIT_BUILDING + hotkey)
                                                          : (Control){0};
}
