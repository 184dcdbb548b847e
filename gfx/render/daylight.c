#include "gfx/render/daylight.h"

typedef struct Hour {
    float share; // of the day
    Daylight light;
} Hour;

// Nights are short, and bright enough to fight in.
static const Hour HOURS[] = {{0, {{255, 255, 255, 255}, 0}},        {0.52F, {{255, 255, 255, 255}, 0}},
                             {0.6F, {{255, 222, 176, 255}, 0}},     {0.65F, {{206, 156, 156, 255}, 0.6F}},
                             {0.7F, {{108, 126, 188, 255}, 1}},     {0.88F, {{108, 126, 188, 255}, 1}},
                             {0.94F, {{216, 180, 184, 255}, 0.3F}}, {1, {{255, 255, 255, 255}, 0}}};

static uint8_t mix_channel(uint8_t from, uint8_t to, float share)
{
    return (uint8_t)whole((float)from + (float)(to - from) * share);
}

Daylight daylight_at(uint64_t game_ms)
{
    const float now = (float)(game_ms % DAY_MS) / DAY_MS;
    const Hour *next = &HOURS[1];
    while (next->share < now) {
        next++;
    }
    const Daylight from = next[-1].light;
    const Daylight to = next->light;
    const float share = (now - next[-1].share) / (next->share - next[-1].share);
    return (Daylight){{mix_channel(from.tint.r, to.tint.r, share), mix_channel(from.tint.g, to.tint.g, share),
                       mix_channel(from.tint.b, to.tint.b, share), UINT8_MAX},
                      from.night + (to.night - from.night) * share};
}
