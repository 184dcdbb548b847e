// What the original's data file says of how things look and sound, and of where their names are. No rule depends on
// it. Ids are as the file has them, so any may name nothing. Any thread; once decoded it never changes.
#pragma once

#include "sim/rules/rules.h"

enum {
    MAX_DAMAGE_GRAPHICS = 4,
    STORED_ANNEXES = 4,
    INTERNAL_NAME_BYTES = 64
};

// A stretch of one of the lists.
typedef struct DatSpan {
    uint32_t first, count;
} DatSpan;

typedef struct DatColour {
    uint8_t base; // the palette index that is added to the player's pixels of a sprite
} DatColour;

// One of the recordings that a sound is drawn from.
typedef struct DatRecording {
    int32_t wav;
    int16_t weight;
    int16_t civ; // NO_ID for all
} DatRecording;

// A part of a composite graphic.
typedef struct DatDelta {
    int16_t graphic; // NO_ID for the parent's own sprite
    int16_t x, y;    // in pixels
    int16_t angle;   // the only one of the parent's at which it is drawn, or NO_ID
} DatDelta;

// Zeroed for an empty slot.
typedef struct DatGraphic {
    int32_t slp;
    DatSpan deltas;
    Duration frame_time, replay_delay;
    uint16_t frames; // of each angle
    uint16_t angles; // counting mirrored ones
    int16_t sound;   // its own, or else the first that one of its angles has
    int16_t forced_colour;
    uint8_t layer; // the lowest is drawn first
    bool animated; // otherwise its frames are variants or stages
    bool mirrored; // the angles past the half are not stored
    bool present;
} DatGraphic;

typedef struct DatTerrain {
    int32_t slp;
    int32_t blend_priority, blend_type;
    int16_t draw_as;       // the terrain whose tiles it takes, or NO_ID
    int16_t rows, columns; // after which the tiles repeat
    char name[INTERNAL_NAME_BYTES];
} DatTerrain;

// Graphics for the stages of a task, beside the Task of the same place in the rules.
typedef struct DatTask {
    int16_t action;
    int16_t proceed, work, carry;
} DatTask;

typedef struct DatDamage {
    int16_t graphic;
    uint8_t percent; // of the hit points lost
    bool replaces;   // the standing graphic; otherwise it is laid over it
} DatDamage;

// One civilisation's. The numbers are ids of graphics, unless they are named otherwise.
typedef struct DatUnit {
    bool present;
    bool joins; // a wall, whose angle is chosen from its neighbours
    uint8_t damage_count;
    uint16_t name_string;
    int16_t unit_class;
    int16_t icon;
    int16_t stand, walk, attack, die, construction;
    int16_t frame_delay; // the frame of the attack on which the blow lands
    UnitTypeId dead_unit, stack_unit;
    int16_t train_sound, select_sound, move_sound, die_sound, construction_sound;
    DatDamage damages[MAX_DAMAGE_GRAPHICS];
    Annex annexes[STORED_ANNEXES];
} DatUnit;

typedef struct DatCiv {
    uint8_t icon_set;
    uint16_t resource_count;
    DatUnit *units;
} DatCiv;

// What all civilisations share of one unit id.
typedef struct DatUnitId {
    DatSpan tasks;
    char name[INTERNAL_NAME_BYTES];
} DatUnitId;

typedef struct DatTech {
    uint16_t name_string;
    int16_t icon;
    char name[INTERNAL_NAME_BYTES];
} DatTech;

// Where the parts of the inflated stream begin, for finding the place at which a reader goes astray.
typedef struct DatOffsets {
    uint32_t colours, sounds, graphics, terrains, random_maps, effects, tasks, civs, techs, tech_tree, end;
} DatOffsets;

typedef struct DatMedia {
    DatOffsets offsets;
    uint32_t crc32; // of the inflated stream
    uint32_t terrains_used;
    LIST(DatColour) colours;
    LIST(DatSpan) sounds; // of the recordings
    LIST(DatRecording) recordings;
    LIST(DatGraphic) graphics;
    LIST(DatDelta) deltas;
    LIST(DatTerrain) terrains;
    LIST(DatTask) tasks;
    LIST(DatUnitId) unit_ids;
    LIST(DatCiv) civs;
    LIST(DatTech) techs;
} DatMedia;

// On failure there is nothing to free.
bool dat_decode_media(DatMedia *media, const char *name, const uint8_t *bytes, size_t size, Error *error);

// The same, and gives the rules too, as dat_decode does.
Rules *dat_decode_both(DatMedia *media, const char *name, const uint8_t *bytes, size_t size, Warnings *warnings,
                       Error *error);

void dat_media_free(DatMedia *media);

// These take any numbers, and give NULL for what is not there. A unit that the civilisation lacks is taken from the
// first that has it.
const DatGraphic *dat_graphic(const DatMedia *media, int32_t id);
const DatUnit *dat_unit(const DatMedia *media, uint32_t civ, int32_t id);

// The terrain whose tiles show that one: itself, unless it is drawn as another.
const DatTerrain *dat_terrain(const DatMedia *media, int32_t id);

// Of the terrain's sprite, for a tile in the original's axes.
uint32_t dat_terrain_frame(const DatTerrain *terrain, int32_t x, int32_t y);

// How a unit id of the file works, and walks with a load; or NO_ID.
int16_t dat_work_graphic(const DatMedia *media, UnitTypeId id);
int16_t dat_carry_graphic(const DatMedia *media, UnitTypeId id);
