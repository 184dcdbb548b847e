#include "gfx/ui/sites.h"

static Coord snap(Coord centre, int32_t tiles)
{
    const Coord half = tiles * COORD_HALF;
    return coord_tile(centre - half + COORD_HALF) * COORD_ONE + half;
}

Point sites_snap(Figure figure, Point at)
{
    return (Point){snap(at.x, figure.footprint[0]), snap(at.y, figure.footprint[1])};
}

uint32_t sites_ring(TileRect inner, int32_t side, Point *sites)
{
    // A hole smaller than one square would leave room for only four.
    const int32_t width = max_i32(inner.x1 - inner.x0 + 1, side);
    const int32_t height = max_i32(inner.y1 - inner.y0 + 1, side);
    const struct {
        int32_t x, y, step_x, step_y, length;
    } arms[] = {{0, -side, side, 0, width},
                {width, 0, 0, side, height},
                {width - side, height, -side, 0, width},
                {-side, height - side, 0, -side, height}};
    uint32_t count = 0;
    for (size_t arm = 0; arm < COUNT_OF(arms); arm++) {
        for (int32_t i = 0; i <= arms[arm].length / side && count < MAX_SITES; i++) {
            sites[count++] = (Point){(inner.x0 + arms[arm].x + i * arms[arm].step_x) * COORD_ONE + side * COORD_HALF,
                                     (inner.y0 + arms[arm].y + i * arms[arm].step_y) * COORD_ONE + side * COORD_HALF};
        }
    }
    return count;
}
