#include "gfx/render/scenery.h"
#include "gfx/ui/sites.h"

#include <criterion/criterion.h>

static bool share_a_tile(TileRect a, TileRect b)
{
    return a.x0 <= b.x1 && b.x0 <= a.x1 && a.y0 <= b.y1 && b.y0 <= a.y1;
}

Test(sites, a_ring_overlaps_neither_itself_nor_its_middle)
{
    const struct {
        int32_t inner, side;
        uint32_t count;
    } cases[] = {{2, 3, 8}, {4, 3, 8}, {1, 1, 8}, {4, 1, 20}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const TileRect inner = {
            .x0 = 20, .y0 = 30, .x1 = (int16_t)(19 + cases[i].inner), .y1 = (int16_t)(29 + cases[i].inner)};
        const Figure figure = {.footprint = {(uint8_t)cases[i].side, (uint8_t)cases[i].side}};
        Point sites[MAX_SITES];
        cr_assert_eq(sites_ring(inner, cases[i].side, sites), cases[i].count);
        for (uint32_t a = 0; a < cases[i].count; a++) {
            const Point snapped = sites_snap(figure, sites[a]);
            cr_assert(snapped.x == sites[a].x && snapped.y == sites[a].y);
            cr_assert_not(share_a_tile(figure_tiles(figure, sites[a]), inner));
            for (uint32_t b = 0; b < a; b++) {
                cr_assert_not(share_a_tile(figure_tiles(figure, sites[a]), figure_tiles(figure, sites[b])));
            }
        }
    }
}
