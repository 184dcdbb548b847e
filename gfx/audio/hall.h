// Reverberation, by a network of delay lines that feed one another. Any thread, on its own object.
#pragma once

#include <stdint.h>

#define HALL_SECONDS 1.8F // until it has died away

enum {
    HALL_LINES = 8,
    HALL_LINE_SAMPLES = 4096
};

typedef struct Stereo {
    float left, right;
} Stereo;

// Zeroed, it is silent.
typedef struct Hall {
    float lines[HALL_LINE_SAMPLES][HALL_LINES]; // interleaved, so that a sample writes one cache line
    float muffled[HALL_LINES];
    uint32_t clock;
} Hall;

// Adds the echoes of `in`, and of all that went before, to `out`.
void hall_render(Hall *hall, const float *in, Stereo *out, uint32_t count);
