// A dialog's picture of the map, which follows a form. Main thread only.
#pragma once

#include "gfx/render/texture.h"
#include "io/match/preview.h"

typedef struct Game Game;

// Zeroed, it is empty.
typedef struct MapPreview {
    Preview *making; // or NULL
    uint64_t asked;  // a hash of the form and the size that the last picture was begun for
    Texture texture;
    Patch patch;
    Outlook outlook; // of the picture that is shown
    bool shown;
    Error fault; // why there is no picture; empty if there is none
} MapPreview;

// `box` is twice as wide as it is high.
void map_preview_draw(Game *game, Box box, const MatchForm *form);
void map_preview_free(MapPreview *preview);
