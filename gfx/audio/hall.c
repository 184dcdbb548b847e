#include "gfx/audio/hall.h"

#include "gfx/audio/tone.h"

#include <math.h>

#define BRIGHTNESS 0.45F // the share of a change that a wall reflects at once
#define OUTPUT_GAIN 0.3F
#define HUM 1e-18F // keeps a silent hall clear of denormal numbers

// Primes, so that no two lines ring together.
static const uint32_t DELAYS[HALL_LINES] = {1117, 1409, 1693, 1993, 2347, 2713, 3163, 3659};

// One of the three steps of a Hadamard transform, which spreads each line over all the others and multiplies the energy
// by their number. The loops here are unrolled so that the lines stay in registers.
static inline void butterflies(float values[HALL_LINES], uint32_t stride)
{
#pragma GCC unroll 4
    for (uint32_t pair = 0; pair < HALL_LINES / 2; pair++) {
        const uint32_t i = pair / stride * 2 * stride + pair % stride;
        const float other = values[i + stride];
        values[i + stride] = values[i] - other;
        values[i] += other;
    }
}

void hall_render(Hall *hall, const float *in, Stereo *out, uint32_t count)
{
    float kept[HALL_LINES];
    for (uint32_t line = 0; line < HALL_LINES; line++) {
        kept[line] = powf(0.001F, (float)DELAYS[line] / (HALL_SECONDS * SAMPLE_RATE)) / sqrtf(HALL_LINES);
    }
    for (uint32_t i = 0; i < count; i++, hall->clock++) {
        float echoes[HALL_LINES];
#pragma GCC unroll 8
        for (uint32_t line = 0; line < HALL_LINES; line++) {
            const float heard = hall->lines[(hall->clock - DELAYS[line]) % HALL_LINE_SAMPLES][line];
            hall->muffled[line] += BRIGHTNESS * (heard - hall->muffled[line]);
            echoes[line] = hall->muffled[line] * kept[line];
            *(line % 2 == 0 ? &out[i].left : &out[i].right) += OUTPUT_GAIN * hall->muffled[line];
        }
        butterflies(echoes, 1);
        butterflies(echoes, 2);
        butterflies(echoes, 4);
#pragma GCC unroll 8
        for (uint32_t line = 0; line < HALL_LINES; line++) {
            hall->lines[hall->clock % HALL_LINE_SAMPLES][line] = echoes[line] + (line % 3 == 0 ? -in[i] : in[i]) + HUM;
        }
    }
}
