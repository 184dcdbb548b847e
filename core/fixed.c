#include "core/fixed.h"

enum {
    QUARTER_TURN = 64
};

// The sine of each step of a quarter turn, in 32,768ths.
static const uint16_t SINES[QUARTER_TURN + 1] = {
    0,     804,   1608,  2411,  3212,  4011,  4808,  5602,  6393,  7180,  7962,  8740,  9512,
    10279, 11039, 11793, 12540, 13279, 14010, 14733, 15447, 16151, 16846, 17531, 18205, 18868,
    19520, 20160, 20788, 21403, 22006, 22595, 23170, 23732, 24279, 24812, 25330, 25833, 26320,
    26791, 27246, 27684, 28106, 28511, 28899, 29269, 29622, 29957, 30274, 30572, 30853, 31114,
    31357, 31581, 31786, 31972, 32138, 32286, 32413, 32522, 32610, 32679, 32729, 32758, 32768};

// ROOTS[i] is 16 times the square root of i + 1, rounded up.
static const uint16_t ROOTS[256] = {
    16,  23,  28,  32,  36,  40,  43,  46,  48,  51,  54,  56,  58,  60,  62,  64,  66,  68,  70,  72,  74,  76,
    77,  79,  80,  82,  84,  85,  87,  88,  90,  91,  92,  94,  95,  96,  98,  99,  100, 102, 103, 104, 105, 107,
    108, 109, 110, 111, 112, 114, 115, 116, 117, 118, 119, 120, 121, 122, 123, 124, 125, 126, 127, 128, 129, 130,
    131, 132, 133, 134, 135, 136, 137, 138, 139, 140, 141, 142, 143, 144, 144, 145, 146, 147, 148, 149, 150, 151,
    151, 152, 153, 154, 155, 156, 156, 157, 158, 159, 160, 160, 161, 162, 163, 164, 164, 165, 166, 167, 168, 168,
    169, 170, 171, 171, 172, 173, 174, 174, 175, 176, 176, 177, 178, 179, 179, 180, 181, 182, 182, 183, 184, 184,
    185, 186, 186, 187, 188, 188, 189, 190, 190, 191, 192, 192, 193, 194, 194, 195, 196, 196, 197, 198, 198, 199,
    200, 200, 201, 202, 202, 203, 204, 204, 205, 205, 206, 207, 207, 208, 208, 209, 210, 210, 211, 212, 212, 213,
    213, 214, 215, 215, 216, 216, 217, 218, 218, 219, 219, 220, 220, 221, 222, 222, 223, 223, 224, 224, 225, 226,
    226, 227, 227, 228, 228, 229, 230, 230, 231, 231, 232, 232, 233, 233, 234, 235, 235, 236, 236, 237, 237, 238,
    238, 239, 239, 240, 240, 241, 242, 242, 243, 243, 244, 244, 245, 245, 246, 246, 247, 247, 248, 248, 249, 249,
    250, 250, 251, 251, 252, 252, 253, 253, 254, 254, 255, 255, 256, 256};

uint32_t square_root(uint64_t value)
{
    if (value == 0) {
        return 0;
    }
    // Guess from the top byte, never too low, and let Newton's method come down to the root.
    int32_t shift = (63 - __builtin_clzll(value | 0xFFU) - 6) & ~1;
    uint64_t root = (((uint64_t)ROOTS[value >> shift] << (shift / 2)) + 15) >> 4;
    while (root > UINT32_MAX || root * root > value) {
        root = (root + value / root) / 2;
    }
    return (uint32_t)root;
}

Point point_with_length(Point vector, Coord length)
{
    int64_t current = square_root((uint64_t)(square(vector.x) + square(vector.y)));
    if (current == 0) {
        return vector;
    }
    return (Point){(Coord)((int64_t)vector.x * length / current), (Coord)((int64_t)vector.y * length / current)};
}

static Coord scaled_sine(Angle angle, Coord length)
{
    int32_t step = angle % (2 * QUARTER_TURN);
    int64_t sine = SINES[step <= QUARTER_TURN ? step : 2 * QUARTER_TURN - step];
    Coord scaled = (Coord)(sine * length / 32768);
    return angle < 2 * QUARTER_TURN ? scaled : -scaled;
}

Point angle_vector(Angle angle, Coord length)
{
    return (Point){scaled_sine((Angle)(angle + QUARTER_TURN), length), scaled_sine(angle, length)};
}

Angle vector_angle(Point vector)
{
    uint32_t x = (uint32_t)abs_i32(vector.x);
    uint32_t y = (uint32_t)abs_i32(vector.y);
    if ((x | y) == 0) {
        return 0;
    }
    int32_t shift = max_i32(0, 10 - __builtin_clz(x | y));
    int32_t slope = (int32_t)(((min_u32(x, y) >> shift) << 8U) / (max_u32(x, y) >> shift));
    // On an octant, a straight line plus a parabola follows the arc tangent to a sixth of a step.
    int32_t angle = (slope * (32 * 256 + 11 * (256 - slope)) + 32768) >> 16;
    angle = y > x ? QUARTER_TURN - angle : angle;
    angle = vector.x < 0 ? 2 * QUARTER_TURN - angle : angle;
    return (Angle)(vector.y < 0 ? -angle : angle);
}
