// One match in the window: the view of it and the state of the interface, which the files of gfx/ui/ share.
// Main thread only.
#pragma once

#include "gfx/render/paint.h"
#include "gfx/render/stage.h"
#include "gfx/ui/layout.h"
#include "gfx/ui/meter.h"
#include "gfx/ui/minimap.h"
#include "gfx/ui/notices.h"
#include "gfx/ui/selection.h"
#include "io/match/match.h"
#include "io/save_folder.h"
#include "io/trace/recorder.h"

// What a button or a key does. The comments say what `subject` is.
typedef enum ControlKind {
    CONTROL_NONE,
    CONTROL_COMMAND,     // gives `command` to the selection, with that subject
    CONTROL_AIM,         // the same, once a place or a target has been clicked
    CONTROL_PLACE,       // the type of a building on offer
    CONTROL_PAGE,        // a CardPage
    CONTROL_SELECT,      // an entity
    CONTROL_SELECT_KIND, // an entity: keeps those like it
    CONTROL_IDLE_WORKER,
    CONTROL_DIALOG, // a Dialog
    CONTROL_PAUSE,
    CONTROL_SAVE,
    CONTROL_RESIGN,
    CONTROL_LOAD,      // a place in the list of saves
    CONTROL_TURN_PAGE, // the place in that list to show first
    CONTROL_LEAVE      // an Exit
} ControlKind;

typedef struct Control {
    ControlKind kind;
    int32_t subject;
    CommandKind command;
} Control;

// Something that was drawn in the last frame and can be clicked.
typedef struct Hotspot {
    Box box;
    Control control;
} Hotspot;

typedef enum CardPage {
    PAGE_ORDERS,
    PAGE_ECONOMIC,
    PAGE_MILITARY
} CardPage;

typedef enum Dialog {
    DIALOG_NONE,
    DIALOG_TITLE,
    DIALOG_MENU,
    DIALOG_LOAD,
    DIALOG_KEYS,
    DIALOG_RESIGN,
    DIALOG_END
} Dialog;

typedef enum Exit {
    EXIT_NOT_YET,
    EXIT_TO_DESKTOP,
    EXIT_TO_TITLE,
    EXIT_TO_PLAY,
    EXIT_TO_WATCH,
    EXIT_TO_LOAD // Game.chosen_save
} Exit;

typedef enum Drag {
    DRAG_NONE,
    DRAG_BOX,
    DRAG_WALL,
    DRAG_MINIMAP,
    DRAG_VIEW
} Drag;

typedef struct Pointer {
    PixelPoint at;
    bool inside; // the window
    Drag drag;
    PixelPoint anchor; // where the drag began, in the picture
    bool double_click;
} Pointer;

// A ring that confirms an order.
typedef struct Flash {
    Point at;
    Entity target;
    Rgba colour;
    float left; // seconds
} Flash;

typedef struct GameOptions {
    const Rules *rules;
    const char *title; // of the map or scene
    double speed;
    float zoom; // 0 for one that suits the window
    bool has_look;
    MapPoint look;
    bool backdrop;           // the match is only scenery for the main menu
    const char *complaint;   // shown at the start, or NULL
    FILE *log;               // see Notices
    TraceRecorder *recorder; // may be NULL
} GameOptions;

typedef struct Game {
    Studio *studio;
    Match *match;
    GameOptions options;
    const FrameMeter *meter;
    const Showing *showing;
    const Snapshot *snapshot;
    Stage stage;
    Layout layout;
    Minimap minimap;
    Notices notices;
    double clock;     // real seconds since the start
    float over_ticks; // how long the match has been over

    Selection selection;
    Focus focus; // as last sent
    CardPage page;
    Control aim;   // CONTROL_AIM or CONTROL_PLACE while the next click is spoken for
    Offer placing; // for CONTROL_PLACE
    Flash flash;
    Entity hovered;
    Entity last_visited; // by a key that goes through idle units or buildings
    SDL_Scancode last_key;
    uint32_t last_key_ms;

    Pointer pointer;
    uint16_t modifiers; // as of the event in hand
    LIST(Hotspot) hotspots;

    Dialog dialog;
    uint32_t dialog_choice; // the button that Enter presses
    SaveList saves;
    uint32_t first_save_shown;
    const char *chosen_save;
    double speed;
    bool loading, paused, frozen;
    bool end_shown, saving;
    bool shows_scores, shows_overlay;
    Exit exit;
} Game;

// The game must not move afterwards. It starts by loading, with the match paused.
void game_init(Game *game, Studio *studio, Match *match, const FrameMeter *meter, GameOptions options);
void game_free(Game *game);

// Takes the newest snapshot, and acts on what it tells. `seconds` is real time since the last call.
void game_update(Game *game, float seconds);

// After input: tells the match what the panel needs to know.
void game_send_focus(Game *game);

// False until the snapshot describes the present selection.
bool game_knows_leader(const Game *game);

// After a change to the speed, or to anything that pauses the match.
void game_send_pace(Game *game);

// After a change to the selection.
void game_selected(Game *game);

void game_look_at(Game *game, Point at);

// The viewer's own seat; for a spectator, that of what is selected.
PlayerId game_shown_seat(const Game *game);

// Whether the selection takes the viewer's orders.
bool game_commands_selection(const Game *game);

const char *game_figure_name(const Game *game, Figure figure);

static inline bool game_shift(const Game *game)
{
    return (game->modifiers & KMOD_SHIFT) != 0;
}

static inline bool game_control(const Game *game)
{
    return (game->modifiers & KMOD_CTRL) != 0;
}

static inline bool unit_is_idle_worker(const UnitView *unit, PlayerId seat)
{
    return unit->id != NO_ENTITY && unit->owner == seat && unit->idle && unit->status == STATUS_ACTIVE &&
           figure_has(unit->figure, TRAIT_WORKER);
}
