#include "io/picture/slp_picture.h"

#include "core/fixed.h"

enum {
    GAP = 2,
    BACKGROUND = 0x6E7F5A // on which shadows show, and every player's colour
};

#define SHADOW_COVER 0.47F

typedef struct Grid {
    int32_t cell_width, cell_height; // with the gap
    int32_t columns, rows;
} Grid;

// Ten frames to a row suits most animations; more only where that would make a tower.
static Grid plan_grid(const Slp *slp)
{
    Grid grid = {GAP + 1, GAP + 1, 0, 0};
    for (uint32_t i = 0; i < slp->frame_count; i++) {
        const SlpFrame frame = slp_measure(slp, i);
        grid.cell_width = max_i32(grid.cell_width, frame.width + GAP);
        grid.cell_height = max_i32(grid.cell_height, frame.height + GAP);
    }
    const int32_t count = max_i32((int32_t)slp->frame_count, 1);
    do {
        grid.columns = min_i32(grid.columns + 10, count);
        grid.rows = (count + grid.columns - 1) / grid.columns;
    } while (grid.columns < count && grid.rows * grid.cell_height > 2 * grid.columns * grid.cell_width);
    return grid;
}

static void draw_frame(Canvas *canvas, const SlpFrame *frame, int32_t left, int32_t top, const Palette *palette,
                       uint32_t base)
{
    for (int32_t i = 0; i < frame->width * frame->height; i++) {
        const uint8_t kind = frame->kinds[i];
        const uint8_t *rgb = palette->rgb[(uint8_t)(frame->values[i] + (kind == SLP_PLAYER ? base : 0))];
        const int32_t x = left + i % frame->width;
        const int32_t y = top + i / frame->width;
        if (kind == SLP_PLAIN || kind == SLP_PLAYER) {
            canvas_blend(canvas, x, y, (Paint)rgb[0] << 16U | (Paint)rgb[1] << 8U | rgb[2], 1);
        } else if (kind == SLP_SHADOW) {
            canvas_blend(canvas, x, y, 0, SHADOW_COVER);
        }
    }
}

bool slp_picture(Canvas *canvas, const Slp *slp, const Palette *palette, uint32_t player, Error *error)
{
    // Where each player's shades begin, in every edition's data file.
    static const uint32_t BASES[] = {16, 32, 48, 64, 96, 112, 128, 80};
    const Grid grid = plan_grid(slp);
    const int32_t width = grid.columns * grid.cell_width - GAP;
    const int32_t height = grid.rows * grid.cell_height - GAP;
    *canvas = (Canvas){0};
    if ((int64_t)width * height > MAX_SLP_PICTURE_PIXELS) {
        return error_at(error, slp->name, 0, "its picture would be %d by %d, and the limit is %d pixels", width, height,
                        MAX_SLP_PICTURE_PIXELS);
    }
    *canvas = canvas_create(width, height);
    canvas_fill(canvas, 0, 0, width, height, BACKGROUND);
    for (int32_t i = 0; i < (int32_t)slp->frame_count; i++) {
        SlpFrame frame;
        if (!slp_decode(slp, (uint32_t)i, &frame, error)) {
            return false;
        }
        draw_frame(canvas, &frame, i % grid.columns * grid.cell_width, i / grid.columns * grid.cell_height, palette,
                   BASES[(player - 1) % COUNT_OF(BASES)]);
        slp_frame_free(&frame);
    }
    return true;
}
