// What the dialogs remember between frames. Main thread only.
#pragma once

#include "gfx/render/box.h"
#include "gfx/ui/menus/map_preview.h"
#include "gfx/ui/strings.h"
#include "gfx/ui/tech_tree.h"
#include "io/library.h"
#include "io/match/repertoire.h"
#include "io/mods.h"
#include "io/net/protocol.h"
#include "io/net/recent_hosts.h"
#include "io/save_folder.h"
#include "io/settings.h"
#include "sim/rules/ids.h"
#include "sim/setup.h"

typedef enum Dialog {
    DIALOG_NONE,
    DIALOG_TITLE,
    DIALOG_LOBBY,
    DIALOG_MENU,
    DIALOG_SAVE,
    DIALOG_LOAD,
    DIALOG_OPTIONS,
    DIALOG_KEYS,
    DIALOG_TECH_TREE,
    DIALOG_DIPLOMACY,
    DIALOG_SPAWN,
    DIALOG_RESIGN,
    DIALOG_END,
    DIALOG_REPLAYS,
    DIALOG_NETWORK,
    DIALOG_ROOM,
    DIALOG_CHAT,
    DIALOG_SCENARIOS,
    DIALOG_BRIEFING,
    DIALOG_OBJECTIVES,
    DIALOG_MODS,
    DIALOG_GAME_FOLDER,
    DIALOG_UNSAVED,
    DIALOG_COUNT
} Dialog;

// What the player has just done to the widget that has the focus.
typedef enum Gesture {
    GESTURE_NONE,
    GESTURE_PRESS,
    GESTURE_BACK, // a right click
    GESTURE_LESS, // the arrow keys
    GESTURE_MORE,
    GESTURE_PICK, // from its list
    GESTURE_TYPE,
    GESTURE_ERASE
} Gesture;

// The labels of a list to choose from. The context must last until the dialog has been drawn.
typedef struct Choices {
    uint32_t count;
    Phrase (*label)(const Strings *strings, const void *context, uint32_t index);
    const void *context;
} Choices;

// The list that drops from the widget with the focus.
typedef struct DropList {
    bool open;
    uint32_t focus;
    Choices choices;
    Box owner;
} DropList;

typedef struct ModEntry {
    char name[SETTING_PATH_BYTES]; // as --mod takes it
    ModAbout about;
} ModEntry;

typedef struct ModChoice {
    LIST(ModEntry) list; // those that are on come first, in their order
    uint32_t enabled;    // how many they are
    uint32_t described;
    Warnings clashes;
    Error fault; // why they do not load together; empty if they do
} ModChoice;

typedef struct FolderChoice {
    char path[FORM_PATH_BYTES];
    NameList folders; // inside it
    Error verdict;    // may be empty
    bool sound;       // it holds the game
} FolderChoice;

enum {
    MAX_DIALOG_DEPTH = 4,
    ENTRY_BYTES = 48
};

typedef struct Menu {
    Dialog dialog;
    Dialog parents[MAX_DIALOG_DEPTH];
    uint32_t depth;
    uint32_t focus; // among the hotspots
    Gesture gesture;
    bool by_keys;      // the last input came from the keyboard
    const char *typed; // with GESTURE_TYPE
    DropList list;
    bool stale;                             // the hotspots no longer match what will be drawn
    bool takes_text;                        // the focus is on a field
    bool dragging;                          // the scroll bar that has the focus
    int32_t scrolled_lines, scrolled_pages; // by the wheel and the keys, until a list or a text takes them

    // Each dialog starts with these afresh.
    int32_t tab, page, civ;
    int32_t first_row, first_line; // in view, of its list and its text
    bool has_text;                 // that scrolls
    int32_t awaited_hotkey;        // which the next key is bound to, or NO_HOTKEY
    char entry[ENTRY_BYTES];
    char chat[CHAT_BYTES];
    SaveList saves; // or replays
    RecentHosts recent;
    NameList languages, maps, scripts;
    Repertoire repertoire;
    const Listing *listing_shown; // the choice that was last brought into view
    ModChoice mods;
    FolderChoice folder;
    MapPreview preview;
    LIST(Offer) offers; // of the sandbox
    TechTree tree;      // of `civ`, once a dialog has asked for it
    int32_t tribute[MAX_PLAYERS][STOCK_COUNT];
} Menu;
