#include "gfx/art/noise.h"

void noise_init(Noise *noise)
{
    Random random = {.key = 1};
    for (int32_t y = 0; y < NOISE_PERIOD; y++) {
        for (int32_t x = 0; x < NOISE_PERIOD; x++) {
            noise->cells[y][x] = (uint8_t)random_next(&random);
        }
    }
}

float noise_at(const Noise *noise, float x, float y)
{
    return noise_tiled(noise, x, y, NOISE_PERIOD);
}

float noise_rough(const Noise *noise, float x, float y)
{
    return 0.5F * noise_tiled(noise, x, y, NOISE_PERIOD) +
           0.3F * noise_tiled(noise, x * 2.1F + 9, y * 2.1F, NOISE_PERIOD) +
           0.2F * noise_tiled(noise, x * 4.3F, y * 4.3F + 5, NOISE_PERIOD);
}

Vec random_direction(Random *random)
{
    for (;;) {
        const uint32_t bits = random_next(random);
        const Vec point =
            vec((float)(bits & 1023U) - 511.5F, (float)(bits >> 10U & 1023U) - 511.5F, (float)(bits >> 22U) - 511.5F);
        if (vec_dot(point, point) < 512.0F * 512.0F) {
            return vec_unit(point);
        }
    }
}
