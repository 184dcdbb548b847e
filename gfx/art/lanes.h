// Four floats at once, for the inner loops of gfx/art/. The compiler's vector types give the arithmetic on any
// processor; the few operations that they lack are here.
#pragma once

#include "gfx/art/image.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum {
    LANE_COUNT = 4
};

typedef float Lanes __attribute__((vector_size(16)));

// What comparing lanes gives: all ones where it holds.
typedef int32_t LaneMask __attribute__((vector_size(16)));

static inline Lanes lanes_of(float value)
{
    return (Lanes){value, value, value, value};
}

static inline LaneMask mask_select(LaneMask mask, LaneMask chosen, LaneMask otherwise)
{
    return (chosen & mask) | (otherwise & ~mask);
}

static inline Lanes lanes_select(LaneMask mask, Lanes chosen, Lanes otherwise)
{
    return (Lanes)mask_select(mask, (LaneMask)chosen, (LaneMask)otherwise);
}

#ifdef __SSE2__

static inline Lanes lanes_min(Lanes a, Lanes b)
{
    return _mm_min_ps(a, b);
}

static inline Lanes lanes_max(Lanes a, Lanes b)
{
    return _mm_max_ps(a, b);
}

static inline Lanes lanes_root(Lanes value)
{
    return _mm_sqrt_ps(value);
}

static inline bool mask_any(LaneMask mask)
{
    return _mm_movemask_ps((Lanes)mask) != 0;
}

static inline Lanes lanes_from_pixel(Rgba pixel)
{
    int32_t bits = 0;
    memcpy(&bits, &pixel, sizeof bits);
    const __m128i zero = _mm_setzero_si128();
    return _mm_cvtepi32_ps(_mm_unpacklo_epi16(_mm_unpacklo_epi8(_mm_cvtsi32_si128(bits), zero), zero));
}

// Rounds down, and into 0 to 255.
static inline Rgba lanes_to_pixel(Lanes value)
{
    const __m128i whole = _mm_cvttps_epi32(value);
    const __m128i narrow = _mm_packs_epi32(whole, whole);
    const int32_t bits = _mm_cvtsi128_si32(_mm_packus_epi16(narrow, narrow));
    Rgba pixel;
    memcpy(&pixel, &bits, sizeof pixel);
    return pixel;
}

#else

static inline Lanes lanes_min(Lanes a, Lanes b)
{
    return lanes_select(a < b, a, b);
}

static inline Lanes lanes_max(Lanes a, Lanes b)
{
    return lanes_select(a > b, a, b);
}

static inline Lanes lanes_root(Lanes value)
{
    return (Lanes){sqrtf(value[0]), sqrtf(value[1]), sqrtf(value[2]), sqrtf(value[3])};
}

static inline bool mask_any(LaneMask mask)
{
    return (mask[0] | mask[1] | mask[2] | mask[3]) != 0;
}

static inline Lanes lanes_from_pixel(Rgba pixel)
{
    return (Lanes){pixel.r, pixel.g, pixel.b, pixel.a};
}

static inline Rgba lanes_to_pixel(Lanes value)
{
    const Lanes held = lanes_min(lanes_max(value, lanes_of(0)), lanes_of(255));
    return (Rgba){(uint8_t)held[0], (uint8_t)held[1], (uint8_t)held[2], (uint8_t)held[3]};
}

#endif

static inline Lanes lanes_mix(Lanes a, Lanes b, float share)
{
    return a + (b - a) * share;
}
