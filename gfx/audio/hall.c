#include "gfx/audio/hall.h"

#include "gfx/audio/tone.h"

#include <math.h>

#define BRIGHTNESS 0.45F // the share of a change that a wall reflects at once
#define OUTPUT_GAIN 0.3F
#define HUM 1e-18F // keeps a silent hall clear of denormal numbers

// Primes, so that no two lines ring together.
static const uint32_t DELAYS[HALL_LINES] = {1117, 1409, 1693, 1993, 2347, 2713, 3163, 3659};

// Spreads each line over all the others, and multiplies the energy by the number of lines.
static void hadamard(float values[HALL_LINES])
{
    for (uint32_t stride = 1; stride < HALL_LINES; stride *= 2) {
        for (uint32_t i = 0; i < HALL_LINES; i++) {
            if ((i & stride) == 0) {
                const float other = values[i + stride];
                values[i + stride] = values[i] - other;
                values[i] += other;
            }
        }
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
        for (uint32_t line = 0; line < HALL_LINES; line++) {
            const float heard = hall->lines[line][(hall->clock - DELAYS[line]) % HALL_LINE_SAMPLES];
            hall->muffled[line] += BRIGHTNESS * (heard - hall->muffled[line]);
            echoes[line] = hall->muffled[line] * kept[line];
            *(line % 2 == 0 ? &out[i].left : &out[i].right) += OUTPUT_GAIN * hall->muffled[line];
        }
        hadamard(echoes);
        for (uint32_t line = 0; line < HALL_LINES; line++) {
            hall->lines[line][hall->clock % HALL_LINE_SAMPLES] = echoes[line] + (line % 3 == 0 ? -in[i] : in[i]) + HUM;
        }
    }
}
