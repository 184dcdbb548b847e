// All that an installation holds for showing the game: the tables that lead from a unit to its sprites, sounds and
// name, and the archives that those are read from on first use. Once opened, any thread may read from it.
#pragma once

#include "io/genie/dat_media.h"
#include "io/genie/edges.h"
#include "io/genie/install.h"
#include "io/genie/language.h"
#include "io/genie/palette.h"
#include "io/genie/slp.h"

enum {
    MAIN_PALETTE_ID = 50500
};

// A part that the installation lacks is empty.
typedef struct Assets {
    Install *install;
    Rules *rules; // its own, whichever a match is played by
    DatMedia media;
    Language texts;
    Palette palette;
    Blends blends;
    Edges fog, black;
    struct FirstFault *fault;
} Assets;

// Opens the same installation anew, and so does not borrow it. NULL if its rules cannot be read; any other part that is
// missing or damaged gives a warning.
Assets *assets_open(const Install *install, Warnings *warnings, Error *error);
void assets_close(Assets *assets);

// False for all if there is no palette.
bool assets_has_sprite(const Assets *assets, int32_t id);

// A sprite that has been read. Zeroed, it is empty.
typedef struct SlpFile {
    char name[32];
    ByteWriter bytes;
    Slp slp;
} SlpFile;

// These two give false for what is damaged or has no frames, and note it. The file must not move, and the caller frees
// its bytes either way. An index past the last frame means the last, as the game's own data counts on.
bool assets_read_sprite(const Assets *assets, int32_t id, SlpFile *file);
bool assets_decode_frame(const Assets *assets, const SlpFile *file, uint32_t index, SlpFrame *frame);

// Damage that is found on first use cannot stop the game, so the first is kept for the player to be told of, once.
void assets_note_fault(const Assets *assets, const Error *fault);
bool assets_take_fault(const Assets *assets, Error *fault);

// What to call something of the `rules` being played: the installation's name for it, unless that has none or a mod has
// given it another. `assets` may be NULL.
const char *assets_unit_name(const Assets *assets, const Rules *rules, UnitTypeId id);
const char *assets_tech_name(const Assets *assets, const Rules *rules, TechId id);
const char *assets_civ_name(const Assets *assets, const Rules *rules, uint32_t civ);
