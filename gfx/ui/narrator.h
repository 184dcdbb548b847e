// A scenario as the window tells it: its briefing, what its triggers say and show, and the campaign that a win
// advances. Main thread only.
#pragma once

#include "gfx/render/box.h"
#include "sim/snapshot/snapshot.h"

typedef struct Game Game;

// Zeroed, it is empty.
typedef struct Narrator {
    TextPool wording;                       // scratch
    TextId instructions[INSTRUCTION_LINES]; // as last seen
    uint64_t selection_sent;                // a hash
    PixelPoint destination;                 // of the view, in the picture
    float glide_left;                       // seconds
    float instructions_height;              // on the screen, which the notices keep below
} Narrator;

// Once the view is set up.
void narrator_begin(Game *game);
void narrator_free(Narrator *narrator);

// Once a frame. `seconds` is real time since the last call.
void narrator_update(Game *game, float seconds);

// False for an event that no trigger made.
bool narrator_hear(Game *game, const Event *event);

// When the match has ended: notes a chapter that the viewer has won.
void narrator_finish(Game *game);

// A text as it is shown, with the player's own keys named in it.
typedef struct Telling {
    const char *text; // until the next telling
    PlayerId colour;  // the seat whose colour it asks for, or GAIA
} Telling;

Telling narrator_word(Game *game, const char *text);
Telling narrator_tell(Game *game, TextId text);

// Whether there is anything for the objectives dialog to show.
bool story_has_briefing(const StoryView *story);

static inline const char *story_text(const StoryView *story, TextId text)
{
    return text_pool_get(&story->texts, text);
}
