#include "sim/mapgen/borders.h"

enum {
    CORNER_PERCENT = 27 // of the shorter side, which makes nearly a regular octagon
};

static void span_between(const Draft *draft, int32_t low_percent, int32_t high_percent, int16_t *low, int16_t *high)
{
    int32_t from = min_i32(draft->side * low_percent / PERCENT, draft->side - 1);
    int32_t to = max_i32(draft->side - 1 - draft->side * high_percent / PERCENT, 0);
    *low = (int16_t)(from <= to ? from : (from + to) / 2);
    *high = (int16_t)max_i32(to, *low);
}

TileRect borders_of(const Draft *draft, const Item *land)
{
    TileRect rect;
    span_between(draft, item_number(land, KEY_LEFT_BORDER, 0, PERCENT), item_number(land, KEY_RIGHT_BORDER, 0, PERCENT),
                 &rect.x0, &rect.x1);
    span_between(draft, item_number(land, KEY_TOP_BORDER, 0, PERCENT), item_number(land, KEY_BOTTOM_BORDER, 0, PERCENT),
                 &rect.y0, &rect.y1);
    return rect;
}

static int32_t overshoot(int32_t side, int32_t low, int32_t high, int32_t at)
{
    return max_i32(low > 0 ? low - at : -side, high < side - 1 ? at - high : -side);
}

int32_t borders_overshoot(const Draft *draft, TileRect borders, Tile tile)
{
    int32_t x = overshoot(draft->side, borders.x0, borders.x1, tile.x);
    int32_t y = overshoot(draft->side, borders.y0, borders.y1, tile.y);
    int32_t corner = min_i32(borders.x1 - borders.x0, borders.y1 - borders.y0) * CORNER_PERCENT / PERCENT;
    return max_i32(max_i32(x, y), x + y + corner);
}
