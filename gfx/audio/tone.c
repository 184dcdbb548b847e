#include "gfx/audio/tone.h"

#include "core/fixed.h"

#include <math.h>

#define INAUDIBLE 0.001F
#define HIGHEST_HZ (0.45F * SAMPLE_RATE)
#define SPENT 1e-9F // a partial is cut off here, as denormal numbers are slow

enum {
    CONTROL_SAMPLES = 32 // pitch, cutoff and level are worked out this often, which spares a sample any libm call
};

typedef struct Overtone {
    float ratio, gain;
    float damping; // a second, on top of the layer's decay
} Overtone;

static const Overtone OVERTONES[WAVE_COUNT][TONE_PARTIALS] = {
    [WAVE_SINE] = {{1, 1, 0}},
    [WAVE_STRING] =
        {{1, 0.5F, 0}, {2, 0.26F, 1.2F}, {3.002F, 0.15F, 3}, {4.005F, 0.08F, 5}, {5.01F, 0.05F, 8}, {6.02F, 0.03F, 12}},
    [WAVE_BAR] =
        {{1, 0.4F, 0}, {1.51F, 0.2F, 3}, {2.76F, 0.25F, 5}, {3.93F, 0.12F, 10}, {5.4F, 0.12F, 16}, {8.93F, 0.06F, 30}},
    [WAVE_BELL] = {
        {0.5F, 0.2F, 0}, {1, 0.3F, 0.3F}, {1.2F, 0.18F, 0.8F}, {1.5F, 0.08F, 1.5F}, {2, 0.2F, 2}, {3.01F, 0.08F, 4}}};

static int32_t to_samples(float seconds)
{
    return (int32_t)lroundf(seconds * SAMPLE_RATE);
}

Tone tone_start(const Layer *layer, Strike strike)
{
    float length = layer->length > 0 ? layer->length : layer->decay > 0 ? layer->attack + layer->decay : strike.held;
    Tone tone = {.layer = layer,
                 .transpose = strike.transpose,
                 .gain = layer->gain * strike.gain,
                 .age = -to_samples(layer->at + strike.delay),
                 .release_age = to_samples(length),
                 .noise = {.key = random_mix(strike.seed)}};
    tone.end_age = tone.release_age + max_i32(to_samples(layer->release), 2 * CONTROL_SAMPLES);
    for (uint32_t i = 0; i < TONE_PARTIALS; i++) {
        tone.partials[i].x = OVERTONES[layer->wave][i].gain;
    }
    return tone;
}

// A quarter of a sine, so that two tones of noise that overlap by a fade keep their joint loudness.
static float fade(float share)
{
    return share >= 1 ? 1 : share <= 0 ? 0 : sinf(share * TURN_RADIANS / 4);
}

static float wobble(const Tone *tone, int32_t age)
{
    return sinf(TURN_RADIANS * tone->layer->wobble_hz * (float)age / SAMPLE_RATE);
}

static float level_at(const Tone *tone, int32_t age)
{
    const Layer *layer = tone->layer;
    const float after_attack = (float)age / SAMPLE_RATE - layer->attack;
    float level = tone->gain * fade((float)(tone->end_age - age) / (float)(tone->end_age - tone->release_age));
    if (after_attack < 0) {
        level *= fade(1 + after_attack / layer->attack);
    } else if (layer->decay > 0) {
        level *= powf(INAUDIBLE, after_attack / layer->decay);
    }
    return level * (1 - layer->tremolo * (0.5F + 0.5F * wobble(tone, age)));
}

static float glide_now(const Tone *tone, Glide glide)
{
    const float share = (float)tone->age / (float)tone->end_age;
    return tone->transpose * glide.from_hz * powf(glide.to_hz / glide.from_hz, share);
}

static void tune_partials(Tone *tone, float hz)
{
    for (uint32_t i = 0; i < TONE_PARTIALS; i++) {
        const Overtone *overtone = &OVERTONES[tone->layer->wave][i];
        Partial *partial = &tone->partials[i];
        if (hz * overtone->ratio > HIGHEST_HZ || fabsf(partial->x) + fabsf(partial->y) < SPENT) {
            *partial = (Partial){0};
            continue;
        }
        const float angle = TURN_RADIANS * hz * overtone->ratio / SAMPLE_RATE;
        const float kept = 1 - overtone->damping / SAMPLE_RATE;
        tone->turns[i] = (Partial){kept * cosf(angle), kept * sinf(angle)};
    }
}

static void steer(Tone *tone)
{
    const Layer *layer = tone->layer;
    tone->level_step = (level_at(tone, tone->age + CONTROL_SAMPLES) - tone->level) / CONTROL_SAMPLES;
    if (layer->filter != FILTER_NONE) {
        tone->tuning = tanf(TURN_RADIANS / 2 * fminf(glide_now(tone, layer->cutoff), HIGHEST_HZ) / SAMPLE_RATE);
    }
    const bool is_steady = layer->vibrato == 0 && layer->pitch.from_hz == layer->pitch.to_hz;
    if (layer->wave != WAVE_NOISE && (tone->age == 0 || !is_steady || tone->age % (CONTROL_SAMPLES * 64) == 0)) {
        const float hz = glide_now(tone, layer->pitch) * (1 + layer->vibrato * wobble(tone, tone->age));
        tone->phase_step = fminf(hz, HIGHEST_HZ) / SAMPLE_RATE;
        tune_partials(tone, hz);
    }
}

// The jump is rounded off by a polynomial over a sample on each side, which keeps it from aliasing.
static float next_saw(Tone *tone)
{
    const float after = 1 - tone->phase / tone->phase_step;
    const float before = 1 - (1 - tone->phase) / tone->phase_step;
    const float value = 2 * tone->phase - 1 + (after > 0 ? after * after : before > 0 ? -before * before : 0);
    tone->phase += tone->phase_step;
    tone->phase -= tone->phase >= 1 ? 1.0F : 0.0F;
    return value;
}

static float next_partials(Tone *tone)
{
    float sum = 0;
    for (uint32_t i = 0; i < TONE_PARTIALS; i++) {
        const Partial was = tone->partials[i];
        const Partial turn = tone->turns[i];
        tone->partials[i] = (Partial){was.x * turn.x - was.y * turn.y, was.x * turn.y + was.y * turn.x};
        sum += was.y;
    }
    return sum;
}

// A state-variable filter with trapezoidal integrators, which stays stable however its cutoff moves.
static float filter(Tone *tone, float in)
{
    const float tuning = tone->tuning;
    const float damping = 1 / tone->layer->resonance;
    const float band = (tone->band + tuning * (in - tone->low)) / (1 + tuning * (tuning + damping));
    const float low = tone->low + tuning * band;
    tone->band = 2 * band - tone->band;
    tone->low = 2 * low - tone->low;
    return tone->layer->filter == FILTER_LOW    ? low
           : tone->layer->filter == FILTER_BAND ? damping * band
                                                : in - damping * band - low;
}

void tone_render(Tone *tone, float *out, uint32_t count)
{
    const Wave wave = tone->layer->wave;
    const uint32_t wait = tone->age < 0 ? min_u32((uint32_t)-tone->age, count) : 0;
    tone->age += (int32_t)wait;
    for (uint32_t i = wait; i < count && tone->age < tone->end_age; i++, tone->age++) {
        if (tone->age % CONTROL_SAMPLES == 0) {
            steer(tone);
        }
        const float raw = wave == WAVE_NOISE ? random_signed(&tone->noise)
                          : wave == WAVE_SAW ? next_saw(tone)
                                             : next_partials(tone);
        out[i] += tone->level * (tone->layer->filter == FILTER_NONE ? raw : filter(tone, raw));
        tone->level += tone->level_step;
    }
}
