// Random numbers as a hash of who draws, when and why, so that no draw depends on who drew before.
#pragma once

#include <stdint.h>

// A short-lived stream: each draw hashes the key with the draw's number.
typedef struct Random {
    uint64_t key;
    uint32_t draws;
} Random;

// A bijection in which every input bit affects every output bit; the multipliers are those of SplitMix64.
static inline uint64_t random_mix(uint64_t bits)
{
    bits = (bits ^ (bits >> 30U)) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ (bits >> 27U)) * UINT64_C(0x94D049BB133111EB);
    return bits ^ (bits >> 31U);
}

static inline Random random_stream(uint64_t seed, uint32_t tick, uint32_t entity, uint32_t purpose)
{
    return (Random){.key = random_mix(random_mix(random_mix(seed) + purpose) ^ ((uint64_t)tick << 32U | entity))};
}

static inline uint32_t random_next(Random *random)
{
    random->draws++;
    return (uint32_t)(random_mix(random->key + random->draws * UINT64_C(0x9E3779B97F4A7C15)) >> 32U);
}

// From 0 to `bound` - 1; 0 when `bound` is 0.
static inline uint32_t random_below(Random *random, uint32_t bound)
{
    return (uint32_t)(((uint64_t)random_next(random) * bound) >> 32U);
}

// Both ends included.
static inline int32_t random_between(Random *random, int32_t low, int32_t high)
{
    return low + (int32_t)random_below(random, (uint32_t)(high - low) + 1);
}
