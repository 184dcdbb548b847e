// A described sound made into tones, or into finished samples. Any thread.
#pragma once

#include "gfx/audio/book.h"
#include "gfx/audio/hall.h"

typedef struct Frame {
    int16_t left, right;
} Frame;

typedef struct Clip {
    Frame *frames; // the caller's to free
    uint32_t count;
} Clip;

// Gives the number of tones. The strike's seed picks the take.
uint32_t sound_tones(const SoundBook *book, SoundId id, Strike strike, Tone tones[MAX_SOUND_TONES]);

Clip clip_make(const SoundBook *book, SoundId id, uint32_t take);

// What is too loud is rounded off instead of clipped.
Frame frame_from(Stereo sample);

// The gain of each side, for a place from -1 on the left to 1 on the right. The nearer side keeps all of its own.
Stereo stereo_pan(float pan);
