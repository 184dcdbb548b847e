// The looks of the model files, and what a frame's key means. For gfx/art/ alone; never changes once read.
#pragma once

#include "gfx/art/art.h"
#include "gfx/art/model/figure.h"

enum {
    MAX_CLIP_FRAMES = 64,
    MAX_CLIP_LAYERS = 6,
    MAX_DIRECTIONS = 64,
    MAX_VARIANTS = 16,
    MAX_FILLS = 16,
    MAX_FOOTPRINT = 8,
    UNKNOWN_ID = INT32_MIN, // of a claim by a name that the rules lack
    MAX_LOOK_LINES = 256,   // with those that it inherits
    LOOK_NAME_BYTES = 40
};

typedef struct Clip {
    Animation shown_as; // itself, unless the look lacks it
    bool once;
    uint32_t layers[MAX_CLIP_LAYERS]; // animations, which add together
    uint32_t layer_count;
    uint32_t part; // the statement that defines its own model, plus one; 0 for the look's
} Clip;

// How an icon frames the model.
typedef struct Portrait {
    float yaw;
    Vec centre;
    float radius; // 0 to fit all of it
} Portrait;

typedef struct Look {
    LookInfo info;
    char name[LOOK_NAME_BYTES];
    uint32_t statement;
    uint32_t first_line, line_count; // into Art.look_lines
    Clip clips[ANIMATION_COUNT];
    bool small; // lit and outlined to stand out, as units are
    float scale;
    Portrait portrait;
} Look;

typedef enum ClaimKind {
    CLAIM_UNIT,
    CLAIM_CLASS,
    CLAIM_FOOTPRINT,
    CLAIM_TECH
} ClaimKind;

// Something that a look shows. Of two claims to one thing the later wins.
typedef struct Claim {
    ClaimKind kind;
    int32_t id;
    LookId look;
    Word name; // of a unit or a technology that is not given by id; `id` then follows the rules of the match
} Claim;

struct Art {
    Script script;
    Noise noise;
    LIST(Look) looks;
    LIST(uint32_t) look_lines; // each look's statements, with every `like` spelt out
    LIST(Claim) claims;
    NameTable icons;                // to looks
    struct OriginalLooks *original; // or NULL
};

// Reads the looks of the compiled script.
bool catalogue_read(Art *art, Error *error);

// A key's fields.
typedef struct Frame {
    LookId look;
    uint8_t animation, index, direction, variant, style;
    uint8_t state;     // a wall's joins, or which of its fills
    uint8_t icon_side; // 0 for a frame of the world
} Frame;

Frame frame_from_key(FrameKey key);

// Poses a zeroed figure for the frame, ready to run.
void frame_begin_figure(const Art *art, Frame frame, Figure *figure);
