// Seeded randomness and smooth noise for materials and textures. The same on every run. Any thread.
#pragma once

#include "core/random.h"
#include "gfx/art/vector.h"

enum {
    NOISE_PERIOD = 128
};

// A lattice of random values: looking one up is several times quicker than hashing it.
typedef struct Noise {
    uint8_t cells[NOISE_PERIOD][NOISE_PERIOD];
} Noise;

void noise_init(Noise *noise);

// From 0 to 1, with no period.
static inline float noise_hash(int32_t x, int32_t y)
{
    uint32_t bits = (uint32_t)x * 0x9E3779B1U + (uint32_t)y * 0x85EBCA77U + 0x27D4EB2FU;
    bits = (bits ^ bits >> 15U) * 0x2C1B3C6DU;
    return (float)((bits ^ bits >> 13U) >> 8U & 0xFFFFU) * (1.0F / 65535);
}

// Smooth, from 0 to 1, with features one unit across. `period` is a power of two, at most NOISE_PERIOD.
static inline float noise_tiled(const Noise *noise, float x, float y, uint32_t period)
{
    const int32_t column = floor_i(x);
    const int32_t row = floor_i(y);
    const float across = x - (float)column;
    const float down = y - (float)row;
    const uint32_t left = (uint32_t)column & (period - 1);
    const uint32_t right = (left + 1) & (period - 1);
    const uint8_t *top = noise->cells[(uint32_t)row & (period - 1)];
    const uint8_t *bottom = noise->cells[((uint32_t)row + 1) & (period - 1)];
    const float eased = across * across * (3 - 2 * across);
    const float value = mix_f(mix_f(top[left], top[right], eased), mix_f(bottom[left], bottom[right], eased),
                              down * down * (3 - 2 * down));
    return value * (1.0F / 255);
}

float noise_at(const Noise *noise, float x, float y);

// Three octaves.
float noise_rough(const Noise *noise, float x, float y);

// From 0 to 1.
static inline float random_share(Random *random)
{
    return (float)(random_next(random) >> 8U) * (1.0F / (1U << 24U));
}

// From -1 to 1.
static inline float random_signed(Random *random)
{
    return random_share(random) * 2 - 1;
}

// Of length 1, evenly over the sphere.
Vec random_direction(Random *random);
