#include "gfx/render/skyline.h"

#include "core/fixed.h"

#include <string.h>

void skyline_reset(Skyline *skyline, int32_t side)
{
    skyline->side = side;
    skyline->ledges.count = 0;
    LIST_PUSH(&skyline->ledges, (Ledge){0, 0});
}

void skyline_free(Skyline *skyline)
{
    LIST_FREE(&skyline->ledges);
}

// Raises the stretch of that width from the start of ledge `first`.
static void raise_ledges(Skyline *skyline, uint32_t first, int32_t width, int32_t top)
{
    LIST_RESERVE(&skyline->ledges, skyline->ledges.count + 1);
    Ledge *ledges = skyline->ledges.items;
    const uint32_t count = skyline->ledges.count;
    const int32_t right = ledges[first].x + width;
    uint32_t kept = first + 1;
    while (kept < count && ledges[kept].x <= right) {
        kept++;
    }
    const Ledge rest = {right, ledges[kept - 1].y};
    uint32_t next = first;
    if (first == 0 || ledges[first - 1].y != top) {
        ledges[next++].y = top;
    }
    const uint32_t rests = right < skyline->side && rest.y != top ? 1 : 0;
    memmove(&ledges[next + rests], &ledges[kept], (count - kept) * sizeof *ledges);
    if (rests > 0) {
        ledges[next] = rest;
    }
    skyline->ledges.count = next + rests + count - kept;
}

bool skyline_place(Skyline *skyline, int32_t width, int32_t height, Ledge *corner)
{
    const Ledge *ledges = skyline->ledges.items;
    const uint32_t count = skyline->ledges.count;
    uint32_t best = count;
    int32_t best_y = skyline->side - height + 1;
    for (uint32_t i = 0; i < count && ledges[i].x + width <= skyline->side; i++) {
        int32_t y = 0;
        for (uint32_t under = i; under < count && ledges[under].x < ledges[i].x + width && y < best_y; under++) {
            y = max_i32(y, ledges[under].y);
        }
        if (y < best_y) {
            best = i;
            best_y = y;
        }
    }
    if (best == count) {
        return false;
    }
    *corner = (Ledge){ledges[best].x, best_y};
    raise_ledges(skyline, best, width, best_y + height);
    return true;
}
