// Floating-point helpers for gfx/art/: scalars, vectors (which also serve as colours) and affine transforms.
#pragma once

#include "gfx/art/image.h"

#include <math.h>

#define ART_PI 3.14159265F

static inline float min_f(float a, float b)
{
    return a < b ? a : b;
}

static inline float max_f(float a, float b)
{
    return a > b ? a : b;
}

// Into 0 to 1. What is not a number becomes 0.
static inline float saturate(float value)
{
    return min_f(max_f(value, 0), 1);
}

static inline float mix_f(float a, float b, float share)
{
    return a + (b - a) * share;
}

// Eases from 0 at `from` to 1 at `to`, which may be the smaller.
static inline float smooth(float from, float to, float value)
{
    const float t = saturate((value - from) * (1 / (to - from)));
    return t * t * (3 - 2 * t);
}

static inline int32_t floor_i(float value)
{
    const int32_t whole = (int32_t)value;
    return whole - (value < (float)whole ? 1 : 0);
}

// Which of `count` equal steps a share falls in.
static inline uint32_t step_of(float share, uint32_t count)
{
    const uint32_t step = (uint32_t)(saturate(share) * (float)count);
    return step < count ? step : count - 1;
}

static inline float fraction(float value)
{
    return value - (float)floor_i(value);
}

typedef struct Vec {
    float x, y, z;
} Vec;

static inline Vec vec(float x, float y, float z)
{
    return (Vec){x, y, z};
}

static inline Vec vec_add(Vec a, Vec b)
{
    return vec(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline Vec vec_subtract(Vec a, Vec b)
{
    return vec(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline Vec vec_scale(Vec a, float factor)
{
    return vec(a.x * factor, a.y * factor, a.z * factor);
}

static inline Vec vec_multiply(Vec a, Vec b)
{
    return vec(a.x * b.x, a.y * b.y, a.z * b.z);
}

// a + b * factor
static inline Vec vec_step(Vec a, Vec b, float factor)
{
    return vec_add(a, vec_scale(b, factor));
}

static inline Vec vec_mix(Vec a, Vec b, float share)
{
    return vec_step(a, vec_subtract(b, a), share);
}

static inline float vec_dot(Vec a, Vec b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec vec_cross(Vec a, Vec b)
{
    return vec(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

// Zero stays zero.
static inline Vec vec_unit(Vec a)
{
    return vec_scale(a, 1 / sqrtf(vec_dot(a, a) + 1e-18F));
}

// From 0xRRGGBB.
static inline Vec colour_hex(uint32_t hex)
{
    return vec_scale(vec((float)(hex >> 16U & 255U), (float)(hex >> 8U & 255U), (float)(hex & 255U)), 1.0F / 255);
}

static inline uint8_t unit_byte(float value)
{
    return (uint8_t)(int32_t)(saturate(value) * 255 + 0.5F);
}

static inline Rgba colour_rgba(Vec colour, float alpha)
{
    return (Rgba){unit_byte(colour.x), unit_byte(colour.y), unit_byte(colour.z), unit_byte(alpha)};
}

static inline Vec rgba_colour(Rgba pixel)
{
    return vec_scale(vec(pixel.r, pixel.g, pixel.b), 1.0F / 255);
}

// Where a space's axes and origin lie in its parent.
typedef struct Transform {
    Vec x, y, z, origin;
} Transform;

#define TRANSFORM_IDENTITY ((Transform){{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}})

static inline Vec transform_direction(const Transform *space, Vec direction)
{
    return vec_step(vec_step(vec_scale(space->x, direction.x), space->y, direction.y), space->z, direction.z);
}

static inline Vec transform_point(const Transform *space, Vec point)
{
    return vec_add(transform_direction(space, point), space->origin);
}

// The product with the transposed axes: how far each axis runs along `direction`.
static inline Vec transform_along(const Transform *space, Vec direction)
{
    return vec(vec_dot(space->x, direction), vec_dot(space->y, direction), vec_dot(space->z, direction));
}

static inline Transform transform_move(Transform space, Vec offset)
{
    space.origin = transform_point(&space, offset);
    return space;
}

static inline Transform transform_stretch(Transform space, Vec factors)
{
    return (Transform){vec_scale(space.x, factors.x), vec_scale(space.y, factors.y), vec_scale(space.z, factors.z),
                       space.origin};
}

// Degrees, applied in this order: yaw turns x towards y, pitch x towards z, roll y towards z.
Transform transform_turn(Transform space, float yaw, float pitch, float roll);

// Turns the space so that its z axis runs along `direction`.
Transform transform_aim(Transform space, Vec direction);

static inline float transform_volume(const Transform *space)
{
    return vec_dot(space->x, vec_cross(space->y, space->z));
}

// The volume must not be zero.
Transform transform_invert(const Transform *space);
