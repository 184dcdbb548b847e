// Shares out the few voices among the many sounds that ask for one. Any thread, on its own object.
#pragma once

#include "gfx/audio/listener.h"

enum {
    VOICE_COUNT = 24,
    NO_VOICE = -1
};

typedef struct Voice {
    SoundId sound;
    Call call;
    uint64_t start_ms, end_ms;
} Voice;

// Zeroed, all are free.
typedef struct Voices {
    Voice voices[VOICE_COUNT];
    uint64_t quiet_until_ms[MAX_SOUNDS];
} Voices;

// A free voice, or else that of the faintest sound if this one matters more. NO_VOICE also when the sound has just
// been started, or has all the voices that it may.
int32_t voices_find(const Voices *voices, const SoundBook *book, SoundId sound, Call call, uint64_t now_ms);

void voices_take(Voices *voices, const SoundBook *book, int32_t index, Voice voice);

// A factor on the gain of a further sound, which keeps the sum of a battle from clipping.
float voices_headroom(const Voices *voices, uint64_t now_ms);
