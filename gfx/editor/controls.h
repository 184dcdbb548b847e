// The widgets that the editor has beyond those of gfx/ui/menus/form.h. A `key` names a label in the strings, and the
// widget in the log; the text of KEY.hint, if there is one, is its tooltip. Main thread only.
#pragma once

#include "gfx/editor/state.h"

enum {
    CONTROL_HEIGHT = 30,
    CONTROL_PITCH = 34,
    CONTROL_GAP = 4,
    LABEL_WIDTH = 128,
    NO_BLANK = INT32_MIN
};

// These take a row off the top, or the bottom, of the room.
Box control_row(const Editor *editor, Box *room);
Box control_last_row(const Editor *editor, Box *room);
Box control_labelled(Editor *editor, Box *room, const char *key);
void control_heading(Editor *editor, Box *room, const char *key);
void control_note(Editor *editor, Box *room, const char *text);

Box control_column(const Editor *editor, Box row, uint32_t index, uint32_t count);
Box control_cut_right(const Editor *editor, Box *row, float width);

// One line in ink, which ends in an ellipsis if it is too long.
void control_text(Editor *editor, Lettering lettering, Box box, const char *text);
void control_hint(Editor *editor, Box box, const char *key);

bool control_button(Editor *editor, Box box, const char *key, bool enabled);
bool control_tab(Editor *editor, Box box, const char *name, const char *label, bool chosen);
bool control_tabs(Editor *editor, Box row, const char *key, int32_t *tab);
// It shows a value, which a sheet will change.
bool control_opener(Editor *editor, Box box, const char *name, const char *text);

// A button off the right of the row, which gives the next click on the map a meaning.
bool control_picker(Editor *editor, Box *row, const char *name, bool lit);
bool control_check(Editor *editor, Box box, const char *key, bool *value);

// From the list of that key, of which only `count` count.
bool control_listed(Editor *editor, Box box, const char *key, uint32_t count, uint8_t *value);

// An empty field stands for `blank`, unless that is NO_BLANK, and then shows the text of KEY.blank.
typedef struct Range {
    int32_t low, high, blank;
} Range;

bool control_number(Editor *editor, Box box, const char *key, Range range, int32_t *value);

// A badge for each seat from `first` on.
void control_badge(Editor *editor, Box box, PlayerId seat);
bool control_seats(Editor *editor, Box row, PlayerId first, PlayerId *seat);
Phrase control_seat_name(const Editor *editor, PlayerId seat);

// A grid that scrolls, of which the items from `first` to before `end` are in view.
typedef struct Grid {
    Box room;
    float pitch, gap;
    uint32_t columns, first, end;
} Grid;

Grid control_grid(Editor *editor, Box box, const char *name, Scroll *scroll, uint32_t count, uint32_t columns,
                  float height);
Box grid_cell(const Grid *grid, uint32_t item);

// Takes a bar off the right of `box`, for `count` rows of which `shown` fit.
void control_scroll(Editor *editor, Box *box, const char *name, Scroll *scroll, int32_t count, int32_t shown);

// field.c
typedef struct TextField {
    const char *name, *text;
    const char *blank; // the key of what shows while it is empty, or NULL
    uint32_t limit;    // in bytes
    bool lines;        // Enter starts a new line
    bool live;         // it gives its text all the while that it is being typed in
} TextField;

// Gives the text when typing in it ends, until the next field is run; else NULL.
const char *control_field(Editor *editor, Box box, TextField field);

// The same for a text of the scene's story, which it sets.
void control_story_text(Editor *editor, Box box, const char *key, TextId *id, bool lines);

// Takes a key press or typed text while a field has the keyboard. False for one that is not the field's.
bool field_take_event(Editor *editor, const SDL_Event *event);
void field_give_keyboard(Editor *editor, const char *name);

// chooser.c
void entries_add(Entries *entries, int32_t id, const char *name);
void entries_add_units(Entries *entries, const Editor *editor);  // in groups by their Shelf
void entries_add_triggers(Entries *entries, const Story *story); // by their numbers, from 1
void entries_sort(Entries *entries);
void entries_free(Entries *entries);

// Fills `found`, with an exact match first.
void entries_filter(Entries *entries);

// Runs the field, and filters. True when Enter has chosen the first that is found.
bool entries_search(Editor *editor, Box box, const char *name, Entries *entries);

Phrase editor_unit_name(const Editor *editor, UnitTypeId type);
Phrase editor_tech_name(const Editor *editor, TechId tech);
void editor_draw_icon(Editor *editor, Icons icons, int32_t id, PlayerId owner, Box box);

// Opens the sheet with units or technologies in it, or else empty for the caller to fill.
Entries *chooser_open(Editor *editor, const char *asker, const char *heading, Icons icons);

// True once, when something has been chosen for that widget.
bool chooser_answers(Editor *editor, const char *asker, int32_t *id);
