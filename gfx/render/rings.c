#include "gfx/render/rings.h"

#include "core/check.h"

#define FINEST_CELL 0.25F      // in tiles
#define COARSEST_CELL 1.0F     // still round, at the radius of a bow
#define STAMP_BUDGET 400000.0F // cells, beyond which the grid grows coarser
#define FAR_OUTSIDE (-4.0F)

typedef struct Grid {
    MapPoint corner;
    float cell;
    int32_t columns, rows;
    float *depths;
} Grid;

static Grid lay_grid(const Circle *circles, uint32_t count, Box within)
{
    MapPoint low = {box_right(within), box_bottom(within)};
    MapPoint high = {within.x, within.y};
    float area = 0;
    for (uint32_t i = 0; i < count; i++) {
        const float reach = circles[i].radius + 2 * COARSEST_CELL;
        low = (MapPoint){fminf(low.x, circles[i].centre.x - reach), fminf(low.y, circles[i].centre.y - reach)};
        high = (MapPoint){fmaxf(high.x, circles[i].centre.x + reach), fmaxf(high.y, circles[i].centre.y + reach)};
        area += 4 * reach * reach;
    }
    // On whole tiles, so that the strokes of a circle at rest do not crawl as others move.
    Grid grid = {.corner = {floorf(fmaxf(low.x, within.x)), floorf(fmaxf(low.y, within.y))}, .cell = FINEST_CELL};
    while (grid.cell < COARSEST_CELL && area > STAMP_BUDGET * grid.cell * grid.cell) {
        grid.cell *= 2;
    }
    grid.columns = max_i32((int32_t)((fminf(high.x, box_right(within)) - grid.corner.x) / grid.cell) + 2, 0);
    grid.rows = max_i32((int32_t)((fminf(high.y, box_bottom(within)) - grid.corner.y) / grid.cell) + 2, 0);
    return grid;
}

// Near the rim, (r^2 - d^2) / 2r is r - d, and needs no root.
static void stamp(const Grid *grid, Circle circle)
{
    const float x = (circle.centre.x - grid->corner.x) / grid->cell;
    const float y = (circle.centre.y - grid->corner.y) / grid->cell;
    const float radius = circle.radius / grid->cell;
    const float scale = 0.5F / radius;
    const int32_t first = max_i32(floor_to_int(x - radius), 0);
    const int32_t last = min_i32(floor_to_int(x + radius) + 1, grid->columns - 1);
    const int32_t last_row = min_i32(floor_to_int(y + radius) + 1, grid->rows - 1);
    for (int32_t row = max_i32(floor_to_int(y - radius), 0); row <= last_row; row++) {
        const float room = radius * radius - ((float)row - y) * ((float)row - y);
        float *depths = &grid->depths[(ptrdiff_t)row * grid->columns];
        for (int32_t column = first; column <= last; column++) {
            const float depth = (room - ((float)column - x) * ((float)column - x)) * scale;
            depths[column] = depth > depths[column] ? depth : depths[column];
        }
    }
}

static void trace_cell(Rings *rings, const Grid *grid, int32_t column, int32_t row)
{
    static const MapPoint CORNERS[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}};
    const float *top = &grid->depths[(ptrdiff_t)row * grid->columns + column];
    const float depths[] = {top[0], top[1], top[grid->columns + 1], top[grid->columns], top[0]};
    MapPoint crossings[4];
    uint32_t count = 0;
    for (uint32_t i = 0; i < COUNT_OF(crossings); i++) {
        if ((depths[i] > 0) != (depths[i + 1] > 0)) {
            const float share = depths[i] / (depths[i] - depths[i + 1]);
            const float x = (float)column + CORNERS[i].x + (CORNERS[i + 1].x - CORNERS[i].x) * share;
            const float y = (float)row + CORNERS[i].y + (CORNERS[i + 1].y - CORNERS[i].y) * share;
            crossings[count++] = (MapPoint){grid->corner.x + x * grid->cell, grid->corner.y + y * grid->cell};
        }
    }
    for (uint32_t i = 0; i + 1 < count; i += 2) {
        LIST_PUSH(&rings->strokes, (Stroke){crossings[i], crossings[i + 1]});
    }
}

void rings_merge(Rings *rings, const Circle *circles, uint32_t count, Box within)
{
    rings->strokes.count = 0;
    Grid grid = lay_grid(circles, count, within);
    const uint32_t cells = (uint32_t)(grid.columns * grid.rows);
    if (count == 0 || cells == 0) {
        return;
    }
    LIST_RESERVE(&rings->depths, cells);
    grid.depths = rings->depths.items;
    for (uint32_t i = 0; i < cells; i++) {
        grid.depths[i] = FAR_OUTSIDE;
    }
    for (uint32_t i = 0; i < count; i++) {
        if (circles[i].radius > 0) {
            stamp(&grid, circles[i]);
        }
    }
    for (int32_t row = 0; row + 1 < grid.rows; row++) {
        for (int32_t column = 0; column + 1 < grid.columns; column++) {
            trace_cell(rings, &grid, column, row);
        }
    }
}

void rings_free(Rings *rings)
{
    LIST_FREE(&rings->strokes);
    LIST_FREE(&rings->depths);
}
