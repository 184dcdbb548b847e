#include "gfx/render/quality.h"

#include <math.h>

#define SLOW_FRAME_MS 28.0F
#define QUICK_FRAME_MS 12.0F
#define LONGEST_COUNTED_MS 100.0F // so that one hitch is not a second of slow frames
#define TOLERANCE_MS 1000.0F
#define FIRST_PATIENCE_MS 2500.0F
#define MOST_PATIENCE_MS 80000.0F

Trimmings quality_trimmings(Quality level)
{
    static const Trimmings LEVELS[QUALITY_COUNT] = {
        [QUALITY_LOW] = {.most_particles = 150},
        [QUALITY_MEDIUM] = {.unit_shadows = true, .outlines = true, .stirrings = true, .most_particles = 500},
        [QUALITY_HIGH] = {
            .unit_shadows = true, .outlines = true, .stirrings = true, .waves = true, .most_particles = 1500}};
    return LEVELS[level];
}

Ladder ladder_start(void)
{
    return (Ladder){.level = QUALITY_HIGH, .patience_ms = FIRST_PATIENCE_MS};
}

void ladder_observe(Ladder *ladder, float busy_ms, float frame_ms)
{
    const float counted_ms = fminf(frame_ms, LONGEST_COUNTED_MS);
    ladder->slow_ms = fmaxf(ladder->slow_ms + (busy_ms > SLOW_FRAME_MS ? counted_ms : -counted_ms), 0);
    ladder->quick_ms = fmaxf(ladder->quick_ms + (busy_ms < QUICK_FRAME_MS ? counted_ms : -4 * counted_ms), 0);
    if (ladder->slow_ms >= TOLERANCE_MS && ladder->level > QUALITY_LOW) {
        *ladder = (Ladder){.level = ladder->level - 1, .patience_ms = fminf(ladder->patience_ms * 2, MOST_PATIENCE_MS)};
    } else if (ladder->quick_ms >= ladder->patience_ms && ladder->level < QUALITY_HIGH) {
        *ladder = (Ladder){.level = ladder->level + 1, .patience_ms = ladder->patience_ms};
    }
}
