// The state of the editor, which the files of gfx/editor/ share. Main thread only.
//
// Its panels work like the game's dialogs (gfx/ui/menus/menu.h): one function draws a panel and acts on its widgets,
// and a click runs it once more with the drawing thrown away. They change the scene directly; whatever differs
// afterwards becomes a step of the history.
#pragma once

#include "gfx/editor/editor.h"
#include "gfx/ui/menus/form.h"
#include "io/editor/author.h"
#include "io/editor/document.h"
#include "io/editor/ground.h"
#include "io/editor/mirror.h"
#include "io/editor/openable.h"
#include "io/editor/typing.h"

enum {
    WIDGET_NAME_BYTES = 48,
    SEARCH_BYTES = 64,
    ENTRY_NAME_BYTES = 96,
    NONE_CHOSEN = -1
};

typedef enum Tool {
    TOOL_TERRAIN,
    TOOL_HILLS,
    TOOL_OBJECTS,
    TOOL_SELECT,
    TOOL_PLAYERS,
    TOOL_SCENE,
    TOOL_MESSAGES,
    TOOL_TRIGGERS,
    TOOL_COUNT
} Tool;

// What is done once the panels have run, as it may take the scene from under them.
typedef enum Request {
    REQUEST_NONE,
    REQUEST_NEW,
    REQUEST_OPEN,
    REQUEST_SAVE,
    REQUEST_SAVE_AS,
    REQUEST_UNDO,
    REQUEST_REDO,
    REQUEST_TEST,
    REQUEST_LEAVE,
    REQUEST_QUIT,
    REQUEST_LOAD // Files.setup
} Request;

typedef enum Sheet {
    SHEET_NONE,
    SHEET_NEW,
    SHEET_OPEN,
    SHEET_SAVE,
    SHEET_REPLACE,
    SHEET_DISCARD,
    SHEET_CHOOSER,
    SHEET_COUNT
} Sheet;

// What the next click on the map is spoken for.
typedef enum Aim {
    AIM_NONE,
    AIM_PART, // Editor.aimed_part, of the chosen clause
    AIM_VIEW, // of the chosen seat
    AIM_HOST  // to garrison the selection in
} Aim;

// What the left button is doing on the map.
typedef enum Sweep {
    SWEEP_NONE,
    SWEEP_GROUND,
    SWEEP_PLACE,
    SWEEP_MOVE,
    SWEEP_BOX,
    SWEEP_AREA
} Sweep;

typedef struct Scroll {
    int32_t first;  // row
    uint32_t wants; // one more than an item to bring into view, or 0
} Scroll;

// The field that has the keyboard.
typedef struct Caret {
    char name[WIDGET_NAME_BYTES];   // empty if none has
    char wanted[WIDGET_NAME_BYTES]; // takes it when it is next drawn
    Typing typing;
    Box box;
    Scroll scroll;
    int32_t climb;        // lines that the caret has still to go down
    bool finishing;       // the field is to hand its text over
    bool passes_on;       // and the keyboard to the next field
    LIST(uint32_t) lines; // scratch: where each starts
} Caret;

typedef enum Icons {
    ICONS_NONE,
    ICONS_OF_UNITS,
    ICONS_OF_TECHS
} Icons;

typedef struct Entry {
    int32_t id, group;
    bool obscure; // only a search shows it
    char name[ENTRY_NAME_BYTES];
} Entry;

// A list that can be searched.
typedef struct Entries {
    LIST(Entry) all;
    LIST(uint32_t) found;
    char search[SEARCH_BYTES];
    int32_t group; // the one that shows while nothing is searched for, or NONE_CHOSEN for all
    Scroll scroll;
} Entries;

typedef struct Chooser {
    char asker[WIDGET_NAME_BYTES];
    const char *heading; // keys of the strings; the second, if not NULL, is completed by an entry's id
    const char *hints;
    Icons icons;
    Entries entries;
    bool answered;
    int32_t answer;
} Chooser;

// What the sheets about files remember.
typedef struct Files {
    Request pending; // waits for the question about unsaved work
    LaunchOptions setup;
    char *name; // owned, like the next three: of the scenario or map in `setup`, or to save as
    char *place, *target, *trial;
    Openables listing;
    Scroll scroll;
    NameList maps, scripts;
    int32_t map, side, seats, seed; // map 0 is flat grass
} Files;

typedef struct Toolbox {
    GroundBrush brush;
    bool floods;
    Coat coat;
    int32_t height;
    Entries terrains;
    Decal swatches[MAX_TERRAINS];
    Shelf shelf;
    Entries objects;
    PlayerId last_seat; // while an animal has made Gaia the owner
    Placement placing;  // its type is NO_ID until one is chosen
} Toolbox;

typedef struct Editor {
    Document document;
    LaunchOptions flags; // for the rules and the mods
    Worker *worker;

    // It has no match: only what the widgets, the stage and the minimap need is filled in.
    Game game;
    Mirror mirror;
    Camera camera; // between runs; its zoom is 0 before the first
    Box panel, annex;

    Tool tool;
    Toolbox toolbox;
    ObjectSet chosen;
    Clipboard clipboard;
    PlayerId seat;
    int32_t seat_tab, message, trigger, clause;
    Entries triggers;
    Scroll clauses, bans;
    Choices optional[PART_COUNT]; // what the lists of a clause's parts wrap

    Aim aim;
    Part aimed_part;
    Sweep sweep;
    Point swept; // where the sweep has got to, or for an area where it began

    Sheet sheet;
    Chooser chooser;
    Files files;
    Caret caret;
    char held[WIDGET_NAME_BYTES]; // the widget that the left button went down on
    int32_t wheel;                // for the list under the pointer
    bool entered;                 // Enter has been pressed
    bool stale;                   // the screen is behind, and further events wait for it
    bool altered;                 // the mirror is behind
    Request request;
    EditorExit exit;
} Editor;

static inline Scene *editor_scene(Editor *editor)
{
    return &editor->document.scene;
}

static inline const Kit *editor_kit(const Editor *editor)
{
    return &editor->document.kit;
}

static inline float editor_scaled(const Editor *editor, float size)
{
    return scaled(&editor->game.layout, size);
}

// editor.c. Ends a change to the scene: it becomes one step of the history.
void editor_commit(Editor *editor);

// After the scene has been replaced or travelled in its history. A new one is looked at from its start.
void editor_forget_choices(Editor *editor);
void editor_restage(Editor *editor, bool is_new);

// Gives `done`, and if that is false shows the error.
bool editor_report(Editor *editor, bool done, const Error *error);
void editor_use_tool(Editor *editor, Tool tool);

// input.c
void editor_take_input(Editor *editor, float seconds);

// requests.c
void editor_carry_out(Editor *editor);
void editor_save_as(Editor *editor, const char *name);
void editor_save_to_target(Editor *editor);
void editor_go_on(Editor *editor); // with Files.pending

// canvas.c: the tools, on the map.
void canvas_press(Editor *editor, const SDL_MouseButtonEvent *event);
void canvas_drag(Editor *editor);
void canvas_release(Editor *editor);
bool canvas_has_pointer(const Editor *editor);
Point canvas_pointed(const Editor *editor);
uint32_t canvas_pointed_object(const Editor *editor); // or NO_PLACEMENT
TileRect canvas_swept_area(const Editor *editor);
void canvas_paste(Editor *editor);

// marks.c: what is drawn on the map, before, under and over what stands there.
void canvas_cast(Editor *editor);
void canvas_draw_under(Editor *editor);
void canvas_draw_over(Editor *editor);

// frame.c: everything but the map.
void editor_lay_out(Editor *editor);
void editor_run_interface(Editor *editor);

// The panels and sheets.
void terrain_panel(Editor *editor, Box room);
void hills_panel(Editor *editor, Box room);
void objects_panel(Editor *editor, Box room);
void selection_panel(Editor *editor, Box room);
void players_panel(Editor *editor, Box room);
void scene_panel(Editor *editor, Box room);
void messages_panel(Editor *editor, Box room);
void triggers_panel(Editor *editor, Box room);
void clauses_panel(Editor *editor, Box room);
void clause_form_run(Editor *editor, Box room, Clause *clause);
void new_sheet(Editor *editor);
void open_sheet(Editor *editor);
void save_sheet(Editor *editor);
void replace_sheet(Editor *editor);
void discard_sheet(Editor *editor);
void chooser_sheet(Editor *editor);
void open_sheet_go_to(Editor *editor, const char *place);

// NULL unless one is chosen.
Trigger *editor_trigger(Editor *editor);
Clause *editor_clause(Editor *editor);
void editor_show_clause(Editor *editor, uint32_t trigger, uint32_t place);

// The height of a clause's form, at scale 1, and its parts in a line.
float clause_form_height(const Clause *clause);
Phrase clause_summary(Editor *editor, const Clause *clause);
