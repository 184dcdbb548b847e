// Integer arithmetic that gives the same answer on every machine: world coordinates, thousandths, square roots.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// A position or length in the world, in 65,536ths of a tile.
typedef int32_t Coord;

// A figure from the rules, or an amount of a resource, in thousandths.
typedef int32_t Milli;

enum {
    COORD_SHIFT = 16,
    COORD_ONE = 1 << COORD_SHIFT,
    COORD_HALF = COORD_ONE / 2,
    MILLI_ONE = 1000
};

// A constant length: COORD_RATIO(7, 10) is 0.7 tiles.
#define COORD_RATIO(numerator, denominator) ((Coord)((int64_t)(numerator)*COORD_ONE / (denominator)))

typedef struct Point {
    Coord x, y;
} Point;

typedef struct Tile {
    int16_t x, y;
} Tile;

// Both corners are included.
typedef struct TileRect {
    int16_t x0, y0, x1, y1;
} TileRect;

static inline int32_t min_i32(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t max_i32(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline uint32_t min_u32(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

static inline uint32_t max_u32(uint32_t a, uint32_t b)
{
    return a > b ? a : b;
}

static inline int64_t min_i64(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t max_i64(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline int32_t clamp_i32(int32_t value, int32_t low, int32_t high)
{
    return min_i32(max_i32(value, low), high);
}

static inline int32_t abs_i32(int32_t value)
{
    return value < 0 ? -value : value;
}

static inline int32_t saturate_i32(int64_t value)
{
    return (int32_t)min_i64(max_i64(value, -INT32_MAX), INT32_MAX);
}

static inline int64_t square(int32_t value)
{
    return (int64_t)value * value;
}

// Rounds down.
uint32_t square_root(uint64_t value);

// Rounds down, as every supported compiler shifts signed values arithmetically.
static inline int32_t coord_tile(Coord coord)
{
    return coord >> COORD_SHIFT;
}

static inline Tile tile_make(int32_t x, int32_t y)
{
    return (Tile){(int16_t)x, (int16_t)y};
}

static inline bool tile_equal(Tile a, Tile b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool rect_holds(TileRect rect, Tile tile)
{
    return tile.x >= rect.x0 && tile.x <= rect.x1 && tile.y >= rect.y0 && tile.y <= rect.y1;
}

static inline TileRect rect_between(Tile a, Tile b)
{
    return (TileRect){(int16_t)min_i32(a.x, b.x), (int16_t)min_i32(a.y, b.y), (int16_t)max_i32(a.x, b.x),
                      (int16_t)max_i32(a.y, b.y)};
}

static inline TileRect rect_of_tile(Tile tile)
{
    return (TileRect){tile.x, tile.y, tile.x, tile.y};
}

// By so many tiles on every side.
static inline TileRect rect_grown(TileRect rect, int32_t by)
{
    return (TileRect){(int16_t)(rect.x0 - by), (int16_t)(rect.y0 - by), (int16_t)(rect.x1 + by),
                      (int16_t)(rect.y1 + by)};
}

static inline bool rects_overlap(TileRect a, TileRect b)
{
    return a.x0 <= b.x1 && b.x0 <= a.x1 && a.y0 <= b.y1 && b.y0 <= a.y1;
}

static inline Point tile_centre(Tile tile)
{
    return (Point){tile.x * COORD_ONE + COORD_HALF, tile.y * COORD_ONE + COORD_HALF};
}

static inline Tile point_tile(Point point)
{
    return tile_make(coord_tile(point.x), coord_tile(point.y));
}

static inline Point point_add(Point a, Point b)
{
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_subtract(Point a, Point b)
{
    return (Point){a.x - b.x, a.y - b.y};
}

static inline int64_t point_distance_squared(Point a, Point b)
{
    return square(a.x - b.x) + square(a.y - b.y);
}

static inline Coord point_distance(Point a, Point b)
{
    return (Coord)square_root((uint64_t)point_distance_squared(a, b));
}

// The vector with the same direction and the given length; zero stays zero.
Point point_with_length(Point vector, Coord length);

// A direction, in 256ths of a turn from +x towards +y.
typedef uint8_t Angle;

Point angle_vector(Angle angle, Coord length);

// Within one step of the true direction; 0 for the zero vector.
Angle vector_angle(Point vector);
