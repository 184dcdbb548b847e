#include "core/random.h"
#include "gfx/render/rings.h"

#include <criterion/criterion.h>

#define EVERYWHERE ((Box){0, 0, 200, 200})

// How far inside the circles a point is; negative outside them.
static float twin_depth(const Circle *circles, uint32_t count, MapPoint at)
{
    float depth = -INFINITY;
    for (uint32_t i = 0; i < count; i++) {
        depth = fmaxf(depth, circles[i].radius - hypotf(at.x - circles[i].centre.x, at.y - circles[i].centre.y));
    }
    return depth;
}

static float total_length(const Rings *rings)
{
    float length = 0;
    for (uint32_t i = 0; i < rings->strokes.count; i++) {
        const Stroke stroke = rings->strokes.items[i];
        length += hypotf(stroke.to.x - stroke.from.x, stroke.to.y - stroke.from.y);
    }
    return length;
}

Test(rings, two_that_overlap_lose_the_arcs_between_them)
{
    Rings rings = {0};
    // Each hides a third of the other.
    rings_merge(&rings, (Circle[]){{{50, 50}, 6}, {{56, 50}, 6}}, 2, EVERYWHERE);
    cr_expect_float_eq(total_length(&rings), 2 * 6 * 6.2832 * 2 / 3, 0.5);
    rings_merge(&rings, (Circle[]){{{50, 50}, 6}}, 1, (Box){100, 100, 20, 20});
    cr_expect_eq(rings.strokes.count, 0);
    rings_merge(&rings, NULL, 0, EVERYWHERE);
    cr_expect_eq(rings.strokes.count, 0);
    rings_free(&rings);
}

Test(rings, every_stroke_lies_on_the_true_edge_and_an_army_needs_few)
{
    enum {
        ARMY = 5000
    };
    Circle *circles = memory_alloc(ARMY, sizeof *circles);
    Random random = random_stream(1, 0, 0, 0);
    for (uint32_t i = 0; i < ARMY; i++) {
        circles[i].centre.x = 60 + (float)random_below(&random, 5000) / 100;
        circles[i].centre.y = 60 + (float)random_below(&random, 5000) / 100;
        circles[i].radius = 4 + (float)random_below(&random, 5);
    }
    Rings rings = {0};
    for (uint32_t count = 5; count <= ARMY; count *= 10) {
        rings_merge(&rings, circles, count, EVERYWHERE);
        float worst = 0;
        for (uint32_t i = 0; i < rings.strokes.count; i++) {
            worst = fmaxf(worst, fabsf(twin_depth(circles, count, rings.strokes.items[i].from)));
        }
        cr_expect(rings.strokes.count > 100 && rings.strokes.count < 2500 && worst < (count < 100 ? 0.1F : 0.35F),
                  "%u circles: %u strokes, %.2f out", count, rings.strokes.count, (double)worst);
    }
    rings_free(&rings);
    memory_free(circles);
}
