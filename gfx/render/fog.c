#include "gfx/render/fog.h"

#include "core/random.h"

#include <string.h>

enum {
    FULL_LIGHT = 255,
    REMEMBERED_LIGHT = 140,
    RAGGEDNESS = 24,       // how much the light of a tile at the edge of sight may be off, so that edges are not lines
    EASE_PER_SECOND = 900, // in steps of light
    VEIL_CELLS_DOWN = 72   // the veil's resolution
};

static uint8_t blurred_light(const TileLayer *sight, int32_t x, int32_t y)
{
    static const int32_t LIGHTS[] = {0, REMEMBERED_LIGHT, FULL_LIGHT};
    const int32_t last = sight->side - 1;
    const int32_t left = max_i32(x - 1, 0);
    const int32_t right = min_i32(x + 1, last);
    int32_t sum = 0;
    for (int32_t dy = -1; dy <= 1; dy++) {
        const uint8_t *row = tile_layer_row(sight, clamp_i32(y + dy, 0, last));
        sum += (LIGHTS[row[left]] + 2 * LIGHTS[row[x]] + LIGHTS[row[right]]) * (dy == 0 ? 2 : 1);
    }
    const uint8_t own = tile_layer_row(sight, y)[x];
    if (sum == 16 * LIGHTS[own]) {
        return (uint8_t)LIGHTS[own];
    }
    const int32_t jitter = (int32_t)(random_mix((uint64_t)y * MAX_MAP_SIDE + (uint64_t)x) % RAGGEDNESS);
    // Unexplored tiles stay nearly black, so the blur gives little away.
    return (uint8_t)clamp_i32(sum / (own == SIGHT_UNEXPLORED ? 32 : 16) + jitter - RAGGEDNESS / 2, 0, FULL_LIGHT);
}

// Gives false when the row has arrived.
static bool ease_row(Fog *fog, int32_t y, int32_t step)
{
    uint8_t *light = &fog->light[(ptrdiff_t)y * fog->sight.side];
    bool short_of_it = false;
    for (int32_t x = 0; x < fog->sight.side; x++) {
        const int32_t gap = blurred_light(&fog->sight, x, y) - light[x];
        light[x] = (uint8_t)(light[x] + clamp_i32(gap, -step, step));
        short_of_it |= abs_i32(gap) > step;
    }
    return short_of_it;
}

void fog_init(Fog *fog, const Snapshot *snapshot)
{
    const size_t side = (size_t)snapshot->sight.side;
    *fog = (Fog){.light = memory_alloc(side, side), .unsettled = memory_alloc(side, sizeof(bool))};
    fog_update(fog, snapshot, 1);
}

void fog_free(Fog *fog)
{
    tile_layer_free(&fog->sight);
    memory_free(fog->light);
    memory_free(fog->unsettled);
    image_free(&fog->veil);
    texture_free(&fog->texture);
}

bool fog_update(Fog *fog, const Snapshot *snapshot, float seconds)
{
    const int32_t side = snapshot->sight.side;
    for (int32_t y = 0; y < side; y++) {
        if (snapshot->sight.row_revisions[y] > fog->sight.revision) {
            fog->unsettled[max_i32(y - 1, 0)] = fog->unsettled[y] = fog->unsettled[min_i32(y + 1, side - 1)] = true;
        }
    }
    tile_layer_catch_up(&fog->sight, &snapshot->sight);
    const int32_t step = (int32_t)clamp_float(seconds * EASE_PER_SECOND, 1, FULL_LIGHT);
    bool settled = true;
    for (int32_t y = 0; y < side; y++) {
        if (fog->unsettled[y]) {
            fog->unsettled[y] = ease_row(fog, y, step);
            fog->changed = true;
            settled &= !fog->unsettled[y];
        }
    }
    return settled;
}

uint8_t fog_light(const Fog *fog, MapPoint at)
{
    // The light lies over the tiles as their elevation does.
    const GroundMap field = {.side = fog->sight.side, .elevation = fog->light};
    return (uint8_t)(ground_elevation(&field, at) + 0.5F);
}

static void paint_veil(Fog *fog, const Display *display, const GroundMap *ground, const Camera *camera)
{
    // The cells are fixed to the picture, so that they do not shimmer as it scrolls.
    const Box viewport = camera->viewport;
    const float cell = whole(viewport.height / VEIL_CELLS_DOWN);
    const PixelPoint origin = camera_origin(camera);
    const float left = origin.x + (floorf((viewport.x - origin.x) / cell) - 1) * cell;
    const float top = origin.y + (floorf((viewport.y - origin.y) / cell) - 1) * cell;
    const int32_t width = (int32_t)(viewport.width / cell) + 4;
    const int32_t height = (int32_t)(viewport.height / cell) + 4;
    if (fog->veil.width != width || fog->veil.height != height) {
        image_free(&fog->veil);
        fog->veil = image_create(width, height);
    }
    const PixelPoint first = camera_to_picture(camera, (PixelPoint){left + cell / 2, top + cell / 2});
    const float step = cell / camera->zoom;
    bool clear = true;
    for (int32_t y = 0; y < height; y++) {
        PixelPoint pixel = {first.x, first.y + (float)y * step};
        MapPoint at = ground_pick(ground, pixel);
        for (int32_t x = 0; x < width; x++) {
            // Hills are gentle, so the last cell's elevation is a good guess at this one's.
            pixel.x = first.x + (float)x * step;
            at = unproject(pixel, ground_elevation(ground, at));
            const uint8_t light = fog_light(fog, at);
            fog->veil.pixels[y * width + x].a = (uint8_t)(FULL_LIGHT - light);
            clear &= light == FULL_LIGHT;
        }
    }
    texture_reserve(&fog->texture, display, width + 2 * GUTTER, height + 2 * GUTTER, false);
    fog->veil_patch = texture_write(&fog->texture, 0, 0, &fog->veil, EDGE_REPEATED);
    fog->veil_box = clear ? (Box){0} : (Box){left, top, (float)width * cell, (float)height * cell};
}

static bool same_view(const Camera *a, const Camera *b)
{
    return a->centre.x == b->centre.x && a->centre.y == b->centre.y && a->zoom == b->zoom &&
           a->viewport.width == b->viewport.width && a->viewport.height == b->viewport.height;
}

void fog_draw(Fog *fog, const Display *display, const GroundMap *ground, const Camera *camera, Batch *batch)
{
    if (fog->changed || !same_view(&fog->veiled_by, camera)) {
        paint_veil(fog, display, ground, camera);
        fog->changed = false;
        fog->veiled_by = *camera;
    }
    batch_add(batch, fog->veil_patch, fog->veil_box, WHITE);
}
