// One match in the window: the view of it and the state of the interface, which the files of gfx/ui/ share.
// Main thread only.
#pragma once

#include "gfx/render/paint.h"
#include "gfx/render/stage.h"
#include "gfx/ui/company.h"
#include "gfx/ui/control.h"
#include "gfx/ui/menus/state.h"
#include "gfx/ui/meter.h"
#include "gfx/ui/minimap.h"
#include "gfx/ui/narrator.h"
#include "gfx/ui/notices.h"
#include "gfx/ui/selection.h"
#include "gfx/ui/shell.h"
#include "gfx/ui/subgroups.h"
#include "io/match/match.h"
#include "io/trace/recorder.h"

typedef enum Exit {
    EXIT_NOT_YET,
    EXIT_TO_DESKTOP,
    EXIT_TO_TITLE,
    EXIT_TO_PLAY,     // Shell.form
    EXIT_TO_SCENARIO, // the scene of Shell.form alone
    EXIT_TO_TUTORIAL,
    EXIT_TO_EDITOR,
    EXIT_TO_MODS,     // the title, with the mods of the settings
    EXIT_TO_GAME_DIR, // the title, with the installation of the settings
    EXIT_TO_LOAD,     // Game.chosen_save
    EXIT_TO_REPLAY,   // likewise
    EXIT_TO_HOST,     // Shell.network, with Game.chosen_save if there is one, or else Shell.form
    EXIT_TO_JOIN,     // Shell.network
    EXIT_TO_SAME,     // the same replay or host, in another state or through other eyes: Game.handover
    EXIT_TO_SEAT      // from a replay, to play on as the seat of Game.handover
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

// What is said of the thing under the pointer. Whatever draws that fills this in, and it is drawn last.
typedef struct Tooltip {
    Box subject; // empty for no tooltip
    Phrase title, hint;
    Chord key;
    int32_t price[STOCK_COUNT]; // negative for a gain
    Duration time;
    Ratings ratings;
} Tooltip;

// How one showing of a match hands over to the next.
typedef struct Handover {
    bool given;
    Tick tick;
    PlayerId seat;
    Camera camera;
    double speed;
    bool paused;
} Handover;

typedef struct ReplaySpan {
    bool watched; // false in a match that is not a replay
    Tick first_tick, last_tick;
} ReplaySpan;

typedef struct GameOptions {
    const Rules *rules;
    const Launch *launch;
    const LaunchOptions *flags; // for its data file and mods
    const char *title;          // of the map or scene
    double speed;
    float zoom; // 0 for one that suits the window
    bool has_look;
    MapPoint look;
    bool trial;              // the editor is trying its scene out
    bool unattended;         // it ends by itself, and nobody is there to close a dialog
    bool backdrop;           // the match is only scenery for the main menu
    FILE *log;               // see Notices
    TraceRecorder *recorder; // may be NULL, like the next
    Liaison *liaison;        // with the host
    ReplaySpan replay;
    Handover handover;
} GameOptions;

typedef struct Game {
    Shell *shell;
    Studio *studio; // the shell's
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
    Subgroups subgroups;
    Focus focus; // as last sent
    CardPage page;
    Control aim;       // CONTROL_AIM, CONTROL_PLACE or CONTROL_RING while the next click is spoken for
    Offer placing;     // for the last two
    int32_t direction; // of the gate that is being placed, as in COMMAND_BUILD
    Command spawn;     // its owner and amount, for the next COMMAND_SPAWN
    Flash flash;
    Entity hovered;
    Entity last_visited; // by a key that goes through idle units or buildings
    SDL_Scancode last_key;
    uint32_t last_key_ms;
    LIST(Circle) ranges; // scratch

    Pointer pointer;
    uint16_t modifiers; // as of the event in hand
    LIST(Hotspot) hotspots;
    uint64_t hotspots_logged; // a hash
    Tooltip tooltip;

    Menu menu;
    uint32_t lesson; // of the tutorial, from 1; 0 in any other match
    Narrator narrator;
    Company company;
    Box track;         // of a replay's timeline
    Handover handover; // its tick is TICK_NEVER unless one has been asked for
    const char *chosen_save;
    char save_title[ENTRY_BYTES]; // empty for an autosave
    Tick autosaved_tick;
    Tick saved_tick; // at the player's own wish, or else the first
    bool has_unsaved_orders;
    Exit exit_asked; // that the question about an unsaved match is holding up
    Exit exit_once_saved;
    double speed;
    bool loading, paused, frozen;
    bool outcome_noted, end_shown, saving;
    bool shows_scores, shows_overlay;
    Exit exit;
} Game;

// The game must not move afterwards. It starts by loading, with the match paused.
void game_init(Game *game, Shell *shell, Match *match, const FrameMeter *meter, GameOptions options);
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

// Whether the viewer plays a seat, and is still in the match.
bool game_is_playing(const Game *game);

// Whether the selection takes the viewer's orders.
bool game_commands_selection(const Game *game);

const char *game_figure_name(const Game *game, Figure figure);
const char *game_offer_name(const Game *game, const Offer *offer);

// The name that a scenario gives the seat, or else its civilisation's.
const char *game_seat_title(const Game *game, PlayerId seat);

// "2 Franks".
Phrase game_player_name(const Game *game, PlayerId seat);

static inline bool game_shift(const Game *game)
{
    return (game->modifiers & KMOD_SHIFT) != 0;
}

static inline bool game_control(const Game *game)
{
    return (game->modifiers & KMOD_CTRL) != 0;
}

static inline const char *game_text(const Game *game, const char *key)
{
    return strings_get(&game->shell->strings, key);
}

// The text with its places filled in, until the end of the statement.
#define GAME_TEXT(game, key, ...) FILLED(&(game)->shell->strings, key, __VA_ARGS__)

static inline Phrase game_item(const Game *game, const char *key, uint32_t index)
{
    return strings_item(&game->shell->strings, key, index);
}

static inline int32_t game_prefers(const Game *game, Preference preference)
{
    return game->shell->settings.values[preference];
}

static inline bool game_is_placing(const Game *game)
{
    return game->aim.kind == CONTROL_PLACE || game->aim.kind == CONTROL_RING;
}

// An unpacked trebuchet stands like a building, but takes a unit's orders.
static inline bool figure_is_building(Figure figure)
{
    return figure_is_fixed(figure) && !figure_has(figure, TRAIT_PACKS);
}

static inline bool figure_is_ship(Figure figure)
{
    return stats_are_of_ship(&(UnitStats){.unit_class = figure.unit_class});
}
