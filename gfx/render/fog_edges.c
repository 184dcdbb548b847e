#include "gfx/render/fog_edges.h"

enum {
    SHEET_COLUMNS = 10,
    SHEET_WIDTH = 1024,
    SHEET_HEIGHT = 512,
    FOG_ALPHA = 115 // as dark as our own fog, by which what stands in it is dimmed
};

typedef struct Veiling {
    const FogEdges *edges;
    const TileLayer *sight;
    const GroundMap *ground;
    const Camera *camera;
    Batch *batch;
} Veiling;

static Patch write_mask(const Texture *texture, int32_t place, const uint8_t *alphas)
{
    Image image = image_create(DIAMOND_WIDTH, DIAMOND_HEIGHT);
    for (int32_t i = 0; i < DIAMOND_WIDTH * DIAMOND_HEIGHT; i++) {
        image.pixels[i].a = alphas[i];
    }
    const Patch patch = texture_write(texture, place % SHEET_COLUMNS * (DIAMOND_WIDTH + 2 * GUTTER),
                                      place / SHEET_COLUMNS * (DIAMOND_HEIGHT + 2 * GUTTER), &image, EDGE_REPEATED);
    // The tile's corners are the middles of the diamond's end pixels.
    const Patch inner = patch_part(patch, &image, (Box){0.5F, 0.5F, DIAMOND_WIDTH - 1, DIAMOND_HEIGHT - 1});
    image_free(&image);
    return inner;
}

static Patch write_shape(const Texture *texture, int32_t place, const Edges *edges, uint32_t shape)
{
    bool hidden[DIAMOND_HEIGHT][DIAMOND_WIDTH];
    uint8_t alphas[DIAMOND_HEIGHT * DIAMOND_WIDTH];
    edges_cover(edges, shape, hidden);
    for (size_t i = 0; i < sizeof alphas; i++) {
        alphas[i] = hidden[i / DIAMOND_WIDTH][i % DIAMOND_WIDTH] ? UINT8_MAX : 0;
    }
    diamond_extend(alphas); // or filtering would leave a seam between tiles
    return write_mask(texture, place, alphas);
}

void fog_edges_init(FogEdges *edges, const Display *display, const Assets *assets)
{
    *edges = (FogEdges){0};
    if (assets == NULL || assets->fog.mask_count == 0 || assets->black.mask_count == 0) {
        return;
    }
    texture_reserve(&edges->texture, display, SHEET_WIDTH, SHEET_HEIGHT, false);
    for (uint32_t shape = 0; shape < EDGE_SHAPES; shape++) {
        edges->fog[shape] = write_shape(&edges->texture, (int32_t)shape, &assets->fog, shape);
        edges->black[shape] = write_shape(&edges->texture, EDGE_SHAPES + (int32_t)shape, &assets->black, shape);
    }
}

void fog_edges_free(FogEdges *edges)
{
    texture_free(&edges->texture);
}

// The neighbours that are seen less well than that.
static uint8_t hidden_beside(const TileLayer *sight, int32_t x, int32_t y, Sight than)
{
    const int32_t last = sight->side - 1;
    uint32_t beside = 0;
    for (uint32_t i = 0; i < BESIDE_COUNT; i++) {
        const Tile step = beside_step(i);
        const uint8_t seen = tile_layer_row(sight, clamp_i32(y + step.y, 0, last))[clamp_i32(x + step.x, 0, last)];
        beside |= seen < than ? 1U << i : 0;
    }
    return (uint8_t)beside;
}

// One on the map's edge is moved a little past it, so that no rim of ground shows round the unexplored.
static PixelPoint corner_on_screen(const Veiling *veiling, int32_t x, int32_t y)
{
    const GroundMap *ground = veiling->ground;
    const float rim = 0.25F;
    const MapPoint at = {(float)x + rim * (float)((x == ground->side) - (x == 0)),
                         (float)y + rim * (float)((y == ground->side) - (y == 0))};
    return camera_to_screen(veiling->camera, ground_project(ground, at));
}

static void veil(const Veiling *veiling, int32_t x, int32_t y, Patch patch, uint8_t alpha)
{
    const PixelPoint corners[] = {corner_on_screen(veiling, x, y), corner_on_screen(veiling, x + 1, y),
                                  corner_on_screen(veiling, x + 1, y + 1), corner_on_screen(veiling, x, y + 1)};
    const Box box = box_between((PixelPoint){corners[3].x, fminf(corners[0].y, fminf(corners[1].y, corners[3].y))},
                                (PixelPoint){corners[1].x, fmaxf(corners[2].y, fmaxf(corners[1].y, corners[3].y))});
    if (box_overlaps(box, veiling->camera->viewport)) {
        batch_add_diamond(veiling->batch, patch, corners, (Rgba){0, 0, 0, alpha});
    }
}

static void veil_whole_tile(const Veiling *veiling, int32_t x, int32_t y)
{
    const Sight own = tile_layer_row(veiling->sight, y)[x];
    if (own != SIGHT_VISIBLE) {
        veil(veiling, x, y, (Patch){0}, own == SIGHT_EXPLORED ? FOG_ALPHA : UINT8_MAX);
    }
}

static void veil_edges(const Veiling *veiling, int32_t x, int32_t y)
{
    const Sight own = tile_layer_row(veiling->sight, y)[x];
    const uint8_t fogged = own == SIGHT_VISIBLE ? hidden_beside(veiling->sight, x, y, SIGHT_VISIBLE) : 0;
    if (fogged != 0) {
        veil(veiling, x, y, veiling->edges->fog[edges_shape(fogged)], FOG_ALPHA);
    }
    const uint8_t unknown =
        own == SIGHT_EXPLORED || fogged != 0 ? hidden_beside(veiling->sight, x, y, SIGHT_EXPLORED) : 0;
    if (unknown != 0) {
        veil(veiling, x, y, veiling->edges->black[edges_shape(unknown)], UINT8_MAX);
    }
}

void fog_edges_draw(const FogEdges *edges, const TileLayer *sight, const GroundMap *ground, const Camera *camera,
                    Box tiles, Batch *batch)
{
    const Veiling veiling = {edges, sight, ground, camera, batch};
    Box reach = box_inset(camera_view(camera), -TILE_PIXELS_WIDE);
    reach.height += GROUND_MAX_ELEVATION * ELEVATION_PIXELS;
    const int32_t last = ground->side - 1;
    // All is black, so the order does not matter, and each pass is one draw call.
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t y = (int32_t)tiles.y; y <= min_i32((int32_t)box_bottom(tiles), last); y++) {
            for (int32_t x = (int32_t)tiles.x; x <= min_i32((int32_t)box_right(tiles), last); x++) {
                if (box_contains(reach, project((MapPoint){(float)x, (float)y}, 0))) {
                    (pass == 0 ? veil_whole_tile : veil_edges)(&veiling, x, y);
                }
            }
        }
    }
}
