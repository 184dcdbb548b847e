// Paragraphs of any length, poured into a box. Only the lines that fall within it are drawn, and the rest are counted,
// so a box with no height measures a text. Main thread only.
#pragma once

#include "gfx/ui/widgets.h"

enum {
    MAX_PROSE_LINES = 4000 // what would follow them is left out
};

typedef struct Prose {
    Game *game;
    Box box;
    Lettering lettering; // its size sets the pitch of every line
    int32_t first;       // the line at the top of the box
    int32_t count;       // so far
} Prose;

typedef enum Bullet {
    BULLET_NONE,
    BULLET_OPEN,
    BULLET_DONE // and the words are struck through
} Bullet;

static inline Prose prose_begin(Game *game, Box box, Lettering lettering)
{
    return (Prose){.game = game, .box = box, .lettering = lettering};
}

void prose_add(Prose *prose, Rgba colour, Bullet bullet, const char *text);

// After an empty line, unless it is the first.
void prose_add_heading(Prose *prose, Rgba colour, const char *text);

static inline float prose_pitch(const Prose *prose)
{
    return lettering_pitch(prose->lettering);
}

// How many lines the box holds.
static inline int32_t prose_room(const Prose *prose)
{
    return (int32_t)(prose->box.height / prose_pitch(prose));
}

// The first line of what is left, as wording_take_line gives it.
Phrase prose_take_line(Game *game, Lettering lettering, float width, Word *rest);
