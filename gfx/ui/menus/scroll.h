// Lists and texts that are longer than their room. The wheel, Page Up and Page Down move them, and so does their bar.
// Main thread only.
#pragma once

#include "gfx/ui/menus/form.h"
#include "gfx/ui/prose.h"

enum {
    SCROLL_ROW_HEIGHT = 30
};

// The rows of a list that are in view. They are to be run in order, each with scroll_row.
typedef struct Rows {
    uint32_t first, end;
    Box room;
} Rows;

// A dialog has at most one of each. With both, the list moves only while the pointer is over it.
Rows scroll_list(Game *game, Box box, uint32_t count);
void scroll_text(Game *game, Box box, float size, void (*write)(Prose *prose));

Box scroll_row(const Game *game, Rows *rows);

// Moves the list that is next run in that box, as little as brings the row into view.
void scroll_to_row(Game *game, Box box, uint32_t row);
