// The synthesiser's one building block: a wave, through a filter and an envelope. Any thread, on its own objects.
#pragma once

#include "core/random.h"

#include <stdbool.h>

#define TURN_RADIANS 6.2831853F

enum {
    SAMPLE_RATE = 44100,
    TONE_PARTIALS = 6
};

typedef enum Wave {
    WAVE_SINE,
    WAVE_SAW,
    WAVE_NOISE,
    WAVE_STRING, // the partials of a plucked string, of a struck bar and of a bell: the higher ones die sooner
    WAVE_BAR,
    WAVE_BELL,
    WAVE_COUNT
} Wave;

typedef enum Filter {
    FILTER_NONE,
    FILTER_LOW,
    FILTER_BAND,
    FILTER_HIGH
} Filter;

// From the start of a tone to its end, by equal intervals.
typedef struct Glide {
    float from_hz, to_hz;
} Glide;

// Times are in seconds.
typedef struct Layer {
    Wave wave;
    Glide pitch;
    Filter filter;
    Glide cutoff;
    float resonance;
    float at;
    float length; // until the release; 0 for as long as the note is held
    float attack, release;
    float decay; // to a thousandth, which is inaudible; 0 for none
    float gain;
    float vibrato, tremolo; // as shares of the pitch and of the gain
    float wobble_hz;        // of both
    float repeat, every;
    float scatter; // how unevenly the repeats fall and sound, from 0 to 1
} Layer;

// How one tone departs from its layer.
typedef struct Strike {
    float delay, held;
    float transpose, gain; // factors
    uint64_t seed;
} Strike;

// A sine that dies away, as a point that turns and shrinks with each sample.
typedef struct Partial {
    float x, y;
} Partial;

typedef struct Tone {
    const Layer *layer;
    float transpose, gain;
    int32_t age; // in samples; negative until it starts
    int32_t release_age, end_age;
    float level, level_step;
    float phase, phase_step;
    float band, low, tuning; // the filter
    Partial partials[TONE_PARTIALS], turns[TONE_PARTIALS];
    Random noise;
} Tone;

// The tone borrows the layer.
Tone tone_start(const Layer *layer, Strike strike);

static inline uint32_t tone_samples_left(const Tone *tone)
{
    return (uint32_t)(tone->end_age - tone->age);
}

// Adds the next samples to `out`. They are the same however the calls divide them.
void tone_render(Tone *tone, float *out, uint32_t count);

// From -1 to 1.
static inline float random_signed(Random *random)
{
    return (float)(int32_t)random_next(random) * 0x1p-31F;
}
