// From a graphic of the original's data file to the frames of sprites that it is made of. Any thread.
#pragma once

#include "io/genie/assets.h"

enum {
    MAX_PIECES = 64, // of one picture
    MAX_REEL_FRAMES = 1024,
    MAX_REEL_ANGLES = 256,
    STANDING_LAYER = 20 // what is on a lower one lies on the ground
};

typedef enum Supply {
    SUPPLY_NONE,    // the data names no sprite: the original shows nothing
    SUPPLY_MISSING, // the installation lacks what it names
    SUPPLY_THERE
} Supply;

// A graphic with all its parts, which may be animated where it is not.
typedef struct Reel {
    uint8_t supply;
    bool animated;           // otherwise its frames are variants or stages
    bool flat;               // every part lies on the ground
    uint16_t frames, angles; // at least 1
    uint32_t frame_ms;       // at least 1
    uint32_t pause_ms;       // after the last frame
} Reel;

Reel graphic_reel(const Assets *assets, int32_t graphic);

typedef struct Piece {
    int32_t slp;
    uint32_t index; // of the frame
    int32_t x, y;
    int16_t forced_colour; // or NO_ID
    uint8_t layer;
    bool flipped;
} Piece;

typedef struct Pieces {
    uint32_t count;
    Piece items[MAX_PIECES];
} Pieces;

// One picture of a reel, and where it goes.
typedef struct Shot {
    int32_t graphic;
    uint32_t frame, angle;
    int32_t x, y;
} Shot;

// Adds the pieces that the installation has, each after all those of its own layer and of lower ones.
void pieces_add(Pieces *pieces, const Assets *assets, Shot shot);
