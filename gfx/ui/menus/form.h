// The widgets of the dialogs. Each draws itself, and says whether the gesture in hand was meant for it. A `key` names
// its label in the strings. Sizes are those at scale 1. Main thread only.
#pragma once

#include "gfx/ui/widgets.h"

enum {
    FORM_BUTTON_HEIGHT = 44,
    FORM_ROW_HEIGHT = 32,
    FORM_GAP = 8,
    LIST_ROWS = 16,
    LARGEST_SHEET_WIDTH = 1180, // of its room: it then fits the smallest layout
    LARGEST_SHEET_HEIGHT = 574
};

// Parchment on stone with a heading. Gives the room under that, which has the size asked for.
Box form_sheet(Game *game, const char *heading, Rgba colour, float width, float height);

// Take a strip off the room, and a gap after it.
Box form_row(const Game *game, Box *room, float height);
Box form_foot(const Game *game, Box *room);

// The place of one of `count` buttons, centred in the foot.
Box form_foot_button(const Game *game, Box foot, uint32_t index, uint32_t count);

// The bare widget, for those who draw their own. The arrow keys lead away from it.
bool form_pressed(Game *game, Box box, const char *name, bool *focused);

// The same, but it takes every gesture.
Gesture form_spot(Game *game, Box box, const char *name, bool *focused);

bool form_button(Game *game, Box box, const char *key);

// A line of ink on the parchment, for a cell of a table or a heading among tabs.
bool form_entry(Game *game, Box box, const char *name, bool chosen);

// The key is that of a list. Turning to another tab goes to its first page.
void form_tabs(Game *game, Box row, const char *key);

// The same, with a bit in `shown` for each tab that there is to be.
void form_some_tabs(Game *game, Box row, const char *key, uint32_t shown);
void form_tab(Game *game, Box box, const char *name, const char *label, int32_t tab);

// Buttons at each end of the foot that turn Menu.page, if there is more than one.
void form_pager(Game *game, Box foot, uint32_t item_count, uint32_t per_page);

// Writes the label at the left of the row, and gives the rest.
Box form_label(Game *game, Box row, const char *key, float width);

void form_heading(Game *game, Box box, const char *text, Align align);

// These give true when they have changed the value.
bool form_choice(Game *game, Box box, const char *name, Choices choices, int32_t *value);
bool form_switch(Game *game, Box box, const char *name, int32_t *value);

// The box of a switch alone, filling a square.
void form_draw_mark(Game *game, Box square, bool on, bool focused);

// `steps` ends with a negative number, and must last. `key` is the text that a step is filled into.
typedef struct Steps {
    const char *key;
    int32_t divisor;
    const int32_t *steps;
} Steps;

bool form_steps(Game *game, Box box, const char *name, const Steps *steps, int32_t *value);

// Gives the gesture, after it has made any change to the text.
Gesture form_field(Game *game, Box box, const char *name, char *text, size_t capacity, bool digits_only);

// The items of a list in the strings.
Choices choices_listed(const Game *game, const char *key);

// "Black forest", of "black_forest".
Phrase title_from_file_name(const char *name);

// The names of files, as titles. The list must last.
Choices choices_named(const NameList *names);

// The civilisations by their ids, with "random" in Gaia's place; or without that, by their ids less one.
Choices choices_of_civs(const Game *game, bool with_random);

// The open DropList, which takes over the hotspots.
void form_draw_list(Game *game);
