#include "io/picture/canvas.h"

#include "core/fixed.h"
#include "core/memory.h"

#include <math.h>

enum {
    CHANNELS = 4,
    ALPHA = 3
};

// A byte for each row, its five low bits from left to right.
static const uint8_t DIGITS[10][DIGIT_HEIGHT] = {
    {14, 17, 17, 17, 17, 17, 14}, {4, 12, 4, 4, 4, 4, 14},    {14, 17, 1, 2, 4, 8, 31},   {30, 1, 1, 14, 1, 1, 30},
    {2, 6, 10, 18, 31, 2, 2},     {31, 16, 30, 1, 1, 17, 14}, {6, 8, 16, 30, 17, 17, 14}, {31, 1, 2, 4, 8, 8, 8},
    {14, 17, 17, 14, 17, 17, 14}, {14, 17, 17, 15, 1, 2, 12}};

Canvas canvas_create(int32_t width, int32_t height)
{
    return (Canvas){width, height, memory_alloc((size_t)width * (size_t)height, CHANNELS)};
}

void canvas_free(Canvas *canvas)
{
    memory_free(canvas->rgba);
    *canvas = (Canvas){0};
}

static float channel_of(Paint paint, uint32_t channel)
{
    return (float)(paint >> (16 - 8 * channel) & UINT8_MAX);
}

static uint8_t to_byte(float value)
{
    return (uint8_t)clamp_i32((int32_t)(value + 0.5F), 0, UINT8_MAX);
}

Paint paint_lit(Paint paint, float light)
{
    return paint_between(0, paint, light);
}

Paint paint_between(Paint from, Paint to, float share)
{
    Paint mixed = 0;
    for (uint32_t channel = 0; channel < ALPHA; channel++) {
        mixed = mixed << 8U | to_byte(channel_of(from, channel) * (1 - share) + channel_of(to, channel) * share);
    }
    return mixed;
}

void canvas_blend(Canvas *canvas, int32_t x, int32_t y, Paint paint, float cover)
{
    if (x < 0 || y < 0 || x >= canvas->width || y >= canvas->height || cover <= 0) {
        return;
    }
    uint8_t *pixel = &canvas->rgba[((size_t)y * (size_t)canvas->width + (size_t)x) * CHANNELS];
    cover = cover < 1 ? cover : 1;
    float below = (float)pixel[ALPHA] / UINT8_MAX * (1 - cover);
    for (uint32_t channel = 0; channel < ALPHA; channel++) {
        pixel[channel] =
            to_byte((channel_of(paint, channel) * cover + (float)pixel[channel] * below) / (cover + below));
    }
    pixel[ALPHA] = to_byte((cover + below) * UINT8_MAX);
}

void canvas_fill(Canvas *canvas, int32_t x, int32_t y, int32_t width, int32_t height, Paint paint)
{
    for (int32_t row = y; row < y + height; row++) {
        for (int32_t column = x; column < x + width; column++) {
            canvas_blend(canvas, column, row, paint, 1);
        }
    }
}

void canvas_disc(Canvas *canvas, float x, float y, float radius, Paint paint, float relief)
{
    for (int32_t row = (int32_t)(y - radius - 1); row <= (int32_t)(y + radius + 1); row++) {
        for (int32_t column = (int32_t)(x - radius - 1); column <= (int32_t)(x + radius + 1); column++) {
            float across = (float)column + 0.5F - x;
            float down = (float)row + 0.5F - y;
            float cover = radius + 0.5F - sqrtf(across * across + down * down);
            if (cover > 0) {
                canvas_blend(canvas, column, row, paint_lit(paint, 1 - relief * (across / 2 + down) / radius), cover);
            }
        }
    }
}

void canvas_overlay(Canvas *canvas, int32_t x, int32_t y, const Canvas *top)
{
    const uint8_t *pixel = top->rgba;
    for (int32_t row = 0; row < top->height; row++) {
        for (int32_t column = 0; column < top->width; column++, pixel += CHANNELS) {
            Paint paint = (Paint)pixel[0] << 16U | (Paint)pixel[1] << 8U | pixel[2];
            canvas_blend(canvas, x + column, y + row, paint, (float)pixel[ALPHA] / UINT8_MAX);
        }
    }
}

int32_t canvas_number_width(uint64_t number, int32_t scale)
{
    int32_t digits = 1;
    for (; number >= 10; number /= 10) {
        digits++;
    }
    return (digits * DIGIT_WIDTH - 1) * scale;
}

void canvas_number(Canvas *canvas, int32_t left, int32_t top, uint64_t number, int32_t scale, Paint paint)
{
    // From the right: the last digit first, and each row's lowest bit first.
    for (int32_t right = left + canvas_number_width(number, scale); right > left; right -= DIGIT_WIDTH * scale) {
        for (int32_t row = 0; row < DIGIT_HEIGHT; row++) {
            int32_t x = right - scale;
            for (uint32_t dots = DIGITS[number % 10][row]; dots != 0; dots >>= 1U, x -= scale) {
                canvas_fill(canvas, x, top + row * scale, (int32_t)(dots & 1U) * scale, scale, paint);
            }
        }
        number /= 10;
    }
}
