// All that the game sounds: effects, ambience and music, synthesised from the texts in the pack's sounds/
// (docs/sound.md), or the original game's recordings. Main thread only. Every function takes a NULL audio, and then
// does nothing.
#pragma once

#include "core/source.h"
#include "gfx/render/box.h"
#include "sim/snapshot/snapshot.h"

typedef struct Audio Audio;

// What the interface sounds itself. All else that happens in a match is heard through audio_update.
typedef enum AudioCue {
    AUDIO_CLICK,
    AUDIO_SELECT,
    AUDIO_ORDER,
    AUDIO_REFUSAL,
    AUDIO_ALARM,
    AUDIO_VICTORY,
    AUDIO_DEFEAT,
    AUDIO_CUE_COUNT
} AudioCue;

// Each from 0, which is off, to 1. All start at 1.
typedef struct AudioVolumes {
    float effects, ambience, music;
} AudioVolumes;

// Starts the music. With no sound device the audio is silent, which is no error: NULL means a faulty sound file.
// Open it after the window, and close it before.
Audio *audio_open(const FileSource *files, Error *error);
void audio_close(Audio *audio);

// Whether opening would succeed.
bool audio_check(const FileSource *files, Error *error);

typedef struct Assets Assets;

// Plays the original game's sounds in place of ours, where these assets have them. It borrows them; NULL for none.
void audio_use_original(Audio *audio, const Assets *assets);

void audio_set_volumes(Audio *audio, AudioVolumes volumes);

void audio_cue(Audio *audio, AudioCue cue);

// The same in the voice of a kind of unit, where it has one: a horse that is selected, a ship that is given an order.
void audio_cue_unit(Audio *audio, AudioCue cue, Figure figure);

// What a trigger asks for: a file of the installation's Sound/scenario, which cuts off the one before; else our own
// sound of that name; else nothing.
void audio_play_named(Audio *audio, const char *name);

// Call before a match's first update. NULL rules leave the match, which fades its ambience out.
void audio_set_match(Audio *audio, const Rules *rules);

// Once a frame. `view` is the part of the map's picture on the screen, as camera_view gives it.
void audio_update(Audio *audio, const Snapshot *snapshot, Box view);
