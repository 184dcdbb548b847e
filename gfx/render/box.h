// Rectangles and colours on the screen. Any thread.
#pragma once

#include "gfx/art/image.h"
#include "gfx/art/projection.h"

#define WHITE ((Rgba){255, 255, 255, 255})
#define BLACK ((Rgba){0, 0, 0, 255})

typedef struct Box {
    float x, y, width, height;
} Box;

static inline float clamp_float(float value, float low, float high)
{
    return value < low ? low : value > high ? high : value;
}

// Unlike floorf and roundf, these need no call on a processor of any age.
static inline int32_t floor_to_int(float value)
{
    const int32_t truncated = (int32_t)value;
    return (float)truncated > value ? truncated - 1 : truncated;
}

static inline float whole(float value)
{
    return (float)floor_to_int(value + 0.5F);
}

static inline float box_right(Box box)
{
    return box.x + box.width;
}

static inline float box_bottom(Box box)
{
    return box.y + box.height;
}

static inline PixelPoint box_centre(Box box)
{
    return (PixelPoint){box.x + box.width / 2, box.y + box.height / 2};
}

static inline Box box_around(PixelPoint centre, float width, float height)
{
    return (Box){whole(centre.x - whole(width) / 2), whole(centre.y - whole(height) / 2), whole(width), whole(height)};
}

static inline Box box_between(PixelPoint a, PixelPoint b)
{
    return (Box){fminf(a.x, b.x), fminf(a.y, b.y), fabsf(a.x - b.x), fabsf(a.y - b.y)};
}

// A negative margin grows it.
static inline Box box_inset(Box box, float margin)
{
    return (Box){box.x + margin, box.y + margin, box.width - 2 * margin, box.height - 2 * margin};
}

static inline bool box_contains(Box box, PixelPoint point)
{
    return point.x >= box.x && point.y >= box.y && point.x < box_right(box) && point.y < box_bottom(box);
}

static inline bool box_overlaps(Box a, Box b)
{
    return a.x < box_right(b) && b.x < box_right(a) && a.y < box_bottom(b) && b.y < box_bottom(a);
}

static inline uint8_t channel_times(uint8_t channel, uint8_t factor)
{
    return (uint8_t)((channel * factor + UINT8_MAX) >> 8);
}

static inline Rgba colour_times(Rgba colour, Rgba tint)
{
    return (Rgba){channel_times(colour.r, tint.r), channel_times(colour.g, tint.g), channel_times(colour.b, tint.b),
                  channel_times(colour.a, tint.a)};
}

static inline Rgba colour_faded(Rgba colour, float opacity)
{
    colour.a = (uint8_t)((float)colour.a * clamp_float(opacity, 0, 1));
    return colour;
}

static inline Rgba colour_grey(uint8_t level)
{
    return (Rgba){level, level, level, UINT8_MAX};
}

static inline MapPoint map_point(Point point)
{
    return (MapPoint){(float)point.x / COORD_ONE, (float)point.y / COORD_ONE};
}

static inline Point world_point(MapPoint point)
{
    return (Point){(Coord)(point.x * COORD_ONE), (Coord)(point.y * COORD_ONE)};
}
