// The original game's half of the catalogue: a look for each of its unit ids, which follow the built-in ones. Where the
// installation lacks a picture these give 0, and gfx/art/art.c takes ours. For gfx/art/ alone.
#pragma once

#include "gfx/art/art.h"
#include "gfx/art/original/graphics.h"

typedef struct OriginalLook {
    LookInfo info;
    LookId built_in;
    UnitTypeId
        drawn_as; // the original's axes are a quarter turn from ours, so what is not square takes its partner's art
    bool exists, turns;
    int16_t work, carry; // graphics
} OriginalLook;

typedef struct OriginalLooks {
    const Assets *assets;
    OriginalLook *looks; // by unit id
    uint32_t count;
    Reel *reels; // by graphic id
} OriginalLooks;

// `art` must have no original looks yet.
OriginalLooks *original_looks_create(const Art *art, const Assets *assets);
void original_looks_destroy(OriginalLooks *looks);

typedef enum PictureKind {
    PICTURE_BODY,
    PICTURE_OVERLAY,
    PICTURE_FIELD, // a farm, which is made of terrain
    PICTURE_NOTHING,
    PICTURE_UNIT_ICON,
    PICTURE_TECH_ICON
} PictureKind;

// A FrameKey of the original, spelt out.
typedef struct Picture {
    PictureKind kind;
    int32_t subject; // a unit id, or a technology's
    Animation animation;
    uint32_t frame; // for a field, its terrain
    uint32_t angle; // for an icon, its side
    uint32_t civ, colour;
    uint32_t wear; // one more than the damage graphic that applies; for what is dead, 1 once it is used up
    Style style;   // of an icon
} Picture;

FrameKey picture_key(Picture picture);
Picture picture_from_key(FrameKey key);

FrameKey original_frame(const OriginalLooks *looks, UnitTypeId unit, const Pose *pose);
FrameKey original_overlay(const OriginalLooks *looks, UnitTypeId unit, const Pose *pose);
FrameKey original_icon(const OriginalLooks *looks, PictureKind kind, int32_t subject, uint32_t side);

// Near enough to one that gives the picture.
Pose original_pose(const OriginalLooks *looks, Picture picture);

// What the picture is made of.
void original_pieces(const OriginalLooks *looks, Picture picture, Pieces *pieces);

// Our frame for one of the original's that turns out to be damaged; 0 if it is best left out.
FrameKey original_stand_in(const Art *art, FrameKey key);
