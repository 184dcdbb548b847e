// The catalogue of art: from a unit and what it is doing to the key of a frame, which gfx/art/sprite_task.h turns into
// pixels. Those come from the original game's sprites where an installation has them, and from our own models
// everywhere else. An Art never changes once it is set up, so any thread may read it.
// docs/art.md describes the model files.
#pragma once

#include "core/fixed.h"
#include "core/source.h"

typedef struct Art Art;

// Reads models/index.txt and the files that it includes. NULL on failure.
Art *art_load(const FileSource *source, Error *error);
void art_destroy(Art *art);

typedef struct Assets Assets;

// Puts the original's art before ours; NULL takes it away again. It borrows the assets. Looks and keys that were given
// out before mean nothing afterwards.
void art_use_original(Art *art, const Assets *assets);

// A hash of all the model files: while it stays the same, so do the pixels of every key of ours.
uint64_t art_digest(const Art *art);

// A model with its variants and animations. Several unit ids may share one.
typedef uint16_t LookId;

typedef struct ArtSubject {
    int32_t unit;       // UnitType.shown_as
    int32_t unit_class; // with the footprint, chooses a stand-in for an id that the catalogue lacks
    int32_t footprint;  // its longer side in whole tiles, at least 1
} ArtSubject;

// Always finds something. It searches, so keep the answer for each unit type.
LookId art_find_look(const Art *art, ArtSubject subject);

// Our own for the same thing.
LookId art_built_in_look(const Art *art, LookId look);

// Whether a look names this very id, so that no stand-in is needed.
bool art_shows_unit(const Art *art, int32_t unit);
bool art_shows_tech(const Art *art, int32_t tech);

typedef enum Style {
    STYLE_WESTERN,
    STYLE_CENTRAL,
    STYLE_EASTERN,
    STYLE_MIDDLE_EASTERN,
    STYLE_COUNT
} Style;

// Western for a Civ.architecture that has no style of its own.
Style art_style(uint32_t architecture);

// One that a look lacks shows the nearest that it has.
typedef enum Animation {
    ANIMATION_STAND,
    ANIMATION_WALK,   // for a missile, its flight: the phase runs from launch (rising) to landing (falling)
    ANIMATION_ATTACK, // the blow lands, or the shot leaves, at phase 0.5
    ANIMATION_WORK,
    ANIMATION_CARRY, // walking with a load
    ANIMATION_DIE,   // played once
    ANIMATION_DEAD,  // what is left: a corpse, a carcass, a felled tree, rubble
    ANIMATION_BUILD, // a foundation: the phase is the share built
    ANIMATION_DECAY, // what a corpse turns into; a look that lacks it stays dead
    ANIMATION_COUNT
} Animation;

typedef struct ClipInfo {
    uint32_t frames;      // at least 1
    uint32_t duration_ms; // of the whole clip, in game time; at least 1
} ClipInfo;

typedef struct LookInfo {
    const char *name;
    uint32_t directions; // 1 for what never turns, 8 for units, more for missiles
    uint32_t variants;
    uint32_t fills; // how many looks it has between full and used up
    uint32_t size;  // of the footprint that it was made for, in tiles; 0 for what is not a building
    int32_t height; // in pixels above the hotspot, roughly: where a health bar goes
    bool flat;      // lies on the ground (a farm, a path): draw it before the shadows
    bool joins;     // a wall, whose frame depends on its neighbours
    bool treads;    // wears the ground under it bare (GroundMap.trodden)
    bool styled;    // differs from one Style to the next
    bool fiery;     // a missile that bursts into flame
    bool explosive; // a unit that ends in a great blast
    bool decays;
    Tile span; // for a gate: the step from each of its tiles to the next. Otherwise zero
    ClipInfo clips[ANIMATION_COUNT];
} LookInfo;

uint32_t art_look_count(const Art *art);
const LookInfo *art_look(const Art *art, LookId look);

// A wall's neighbours: bit n is set when the tile n eighths of a turn from +x towards +y holds a wall, gate or tower.
typedef uint8_t WallJoins;

// A wall goes round a corner by the tiles that share a side, where it can, and so needs no diagonal there.
WallJoins art_needed_joins(WallJoins joins);

// Zeroed, it asks for a whole thing standing still.
typedef struct Pose {
    Animation animation;
    float phase;      // 0 to 1 through the clip. Clips that loop take the fraction of any value; the others stop at 1
    Angle facing;     // in the world, as the simulation has it
    uint32_t variant; // any number that stays with the thing, such as its id
    float spent;      // 0 to 1: how much of a farm, mine or bush is used up
    WallJoins joins;
    Style style;

    // Only the original's art tells these apart:
    uint8_t civ;
    uint8_t colour; // the seat whose own shades are painted in; 0 leaves them grey, in Sprite.player, as ours are
    uint8_t damage; // the percentage of the hit points that is lost
    uint8_t shape;  // with `shaped`, the variant that the map asks for
    bool shaped;
} Pose;

// Equal keys mean equal pixels, and poses that look alike get equal keys. Never 0.
typedef uint64_t FrameKey;

// A few integer operations and no search: made for every sprite of every frame.
FrameKey art_frame(const Art *art, LookId look, Pose pose);

// What the original lays over a building: the flames of one that is damaged, or with ANIMATION_DIE the dust of its
// fall. The phase runs once through them. 0 where it has none, and ours are to be made of puffs.
FrameKey art_overlay(const Art *art, LookId look, Pose pose);

bool art_is_original(FrameKey key);

// The same frame or icon in another style.
FrameKey art_restyle(const Art *art, FrameKey key, Style style);

// Icons are square, `side` pixels (16 to 255), with no background. Their hotspot is their top left corner.
FrameKey art_look_icon(const Art *art, LookId look, uint32_t side);

// A scroll, for a technology that the catalogue lacks.
FrameKey art_tech_icon(const Art *art, int32_t tech, uint32_t side);

// food wood gold stone population idle-villager; build-economic build-military repair stop delete cancel next-page
// attack attack-move attack-ground move patrol guard follow garrison ungarrison rally bell pack unpack convert heal
// aggressive defensive stand-ground no-attack; hit-points melee-armour pierce-armour range; formation-line
// formation-staggered formation-box formation-flank lock unlock reseed all-clear unload drop-relic relic flare trade
// split farm-ring wall-ring idle-soldier. A scroll for any other.
FrameKey art_named_icon(const Art *art, const char *name, uint32_t side);
