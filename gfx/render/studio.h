// What drawing keeps from one match to the next: the window, the art, the fonts and their textures.
// Main thread only.
#pragma once

#include "gfx/art/ground.h"
#include "gfx/render/batch.h"
#include "gfx/render/fog_edges.h"
#include "gfx/render/font.h"
#include "gfx/render/frames.h"
#include "gfx/render/quality.h"
#include "sim/rules/rules.h"
#include "sim/setup.h"

// What the player has chosen. Zeroed, it is the default.
typedef struct Preferences {
    Quality quality;
    bool day_and_night;
    bool colour_blind; // player colours that differ in lightness, and never by red against green alone
} Preferences;

typedef struct Studio {
    Display display;
    Jobs *jobs;
    Art *art;
    GroundTextures *ground;
    FogEdges fog_edges;
    Font *font;
    Frames frames;
    Atlas bodies, shadows, outlines;
    Texture glow; // one soft spot, which adds to what is under it
    Patch glow_patch;
    Atlas interface;
    KeyTable stamps; // the interface's glyphs, shapes and panels, as decals
    Batch batch;
    uint8_t liveries[MAX_PLAYERS]; // of the match on the stage, as in Briefing.colours
    Rgba colours[MAX_PLAYERS];
    Style civ_styles[MAX_CIVS];
    Style styles[MAX_PLAYERS]; // of the match on the stage
    uint8_t civs[MAX_PLAYERS]; // likewise
    uint64_t frame_began_ns;
    float busy_ms; // what the last frame took to build and to render
    Preferences preferences;
    Ladder ladder;
} Studio;

// The studio must not move afterwards. On failure there is nothing to close. `bad_input` then tells a
// faulty model file from a missing display or font.
bool studio_open(Studio *studio, Jobs *jobs, const FileSource *files, DisplayOptions options, bool *bad_input,
                 Error *error);
void studio_close(Studio *studio);

// While there is no stage: draws from now on with this art, which it takes over, and with the original game's where the
// assets have it. It borrows those, and they may be NULL. `art` may be its own.
void studio_change_art(Studio *studio, Art *art, const Assets *assets);

// The seat whose usual colour this one wears.
static inline PlayerId studio_livery(const Studio *studio, PlayerId seat)
{
    return studio->liveries[seat] != 0 ? studio->liveries[seat] : seat;
}

void studio_set_liveries(Studio *studio, const uint8_t liveries[MAX_PLAYERS]);

// The pose in that seat's architecture and colours.
static inline Pose studio_dress(const Studio *studio, Pose pose, PlayerId owner)
{
    pose.style = studio->styles[owner];
    pose.civ = studio->civs[owner];
    pose.colour = studio->preferences.colour_blind ? 0 : studio_livery(studio, owner);
    return pose;
}

// Takes each civilisation's building style from these rules. Until then, all are western.
void studio_adopt_rules(Studio *studio, const Rules *rules);

void studio_begin_frame(Studio *studio);

// At any time; it shows from the next frame.
void studio_set_preferences(Studio *studio, Preferences preferences);

// The level being drawn: never QUALITY_AUTOMATIC.
Quality studio_quality(const Studio *studio);
