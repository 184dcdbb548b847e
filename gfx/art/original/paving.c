#include "gfx/art/original/paving.h"

#include <string.h>

enum {
    CELL = 8, // in pixels of a full-size chunk; the relief is sampled at each cell's corners
    CELLS_ACROSS = CHUNK_PIXELS / CELL,
    CELL_ROWS_PER_SLICE = 6,
    FOUNDATION_TERRAIN = 27,
    BLEND_LAND = 0
};

// A neighbour's terrain, which comes in through a mask.
typedef struct Coat {
    const uint8_t *pixels; // NULL for our own ground
    const uint8_t *weights;
} Coat;

typedef struct Slab {
    const uint8_t *pixels; // likewise
    uint32_t coat_count;
    Coat coats[BESIDE_COUNT]; // each neighbour adds one at most
} Slab;

struct Paving {
    Tiles *tiles;
    const Survey *survey;
    Chunk chunk;
    uint8_t terrain[SURVEY_TILES][SURVEY_TILES];
    Slab slabs[SURVEY_TILES][SURVEY_TILES];
    Lanes colours[PALETTE_COLOURS];
    int32_t rows_prepared, rows_painted;
    bool has_gaps;
};

static const DatTerrain *record_of(const Paving *paving, uint8_t terrain)
{
    const DatMedia *media = &tiles_assets(paving->tiles)->media;
    return &media->terrains.items[terrain < media->terrains.count ? terrain : 0];
}

Paving *paving_create(Tiles *tiles, const Survey *survey, const GroundMap *map, Chunk chunk)
{
    Paving *paving = memory_alloc(1, sizeof *paving);
    paving->tiles = tiles;
    paving->survey = survey;
    paving->chunk = chunk;
    bool shows_any = false;
    for (int32_t y = 0; y < SURVEY_TILES; y++) {
        for (int32_t x = 0; x < SURVEY_TILES; x++) {
            const uint8_t terrain = map->terrain[clamp_i32(survey->y0 + y, 0, map->side - 1) * map->side +
                                                 clamp_i32(survey->x0 + x, 0, map->side - 1)];
            const bool built_on = survey->wear[y][x] >= 1 && record_of(paving, terrain)->blend_type == BLEND_LAND &&
                                  tiles_show(tiles, FOUNDATION_TERRAIN);
            paving->terrain[y][x] = built_on ? FOUNDATION_TERRAIN : terrain;
            shows_any = shows_any || tiles_show(tiles, paving->terrain[y][x]);
        }
    }
    if (!shows_any) {
        memory_free(paving);
        return NULL;
    }
    return paving;
}

void paving_destroy(Paving *paving)
{
    memory_free(paving);
}

// The original's x runs against our y, and its y along our x.
static const uint8_t *pixels_at(Paving *paving, uint8_t terrain, int32_t x, int32_t y)
{
    const Survey *survey = paving->survey;
    const int32_t last = survey->map_side - 1;
    const uint8_t *pixels = tiles_pixels(paving->tiles, terrain, last - clamp_i32(survey->y0 + y, 0, last),
                                         clamp_i32(survey->x0 + x, 0, last));
    paving->has_gaps |= pixels == NULL;
    return pixels;
}

// Of the neighbours that are left, the terrain that lies lowest; and which of them have it.
static uint32_t take_lowest(const Paving *paving, const uint8_t *around, uint32_t left, uint8_t *lowest)
{
    uint32_t beside = 0;
    for (uint32_t i = 0; i < BESIDE_COUNT; i++) {
        if ((left >> i & 1U) == 0) {
            continue;
        }
        if (beside == 0 || record_of(paving, around[i])->blend_priority < record_of(paving, *lowest)->blend_priority) {
            *lowest = around[i];
            beside = 0;
        }
        beside |= around[i] == *lowest ? 1U << i : 0;
    }
    return beside;
}

static void prepare_slab(Paving *paving, int32_t x, int32_t y)
{
    Slab *slab = &paving->slabs[y][x];
    const DatTerrain *own = record_of(paving, paving->terrain[y][x]);
    slab->pixels = pixels_at(paving, paving->terrain[y][x], x, y);
    uint8_t around[BESIDE_COUNT];
    uint32_t left = 0;
    for (uint32_t i = 0; i < BESIDE_COUNT; i++) {
        around[i] = paving->terrain[clamp_i32(y + beside_step(i).y, 0, SURVEY_TILES - 1)]
                                   [clamp_i32(x + beside_step(i).x, 0, SURVEY_TILES - 1)];
        left |= record_of(paving, around[i])->blend_priority > own->blend_priority ? 1U << i : 0;
    }
    while (left != 0) {
        uint8_t other = 0;
        const uint32_t beside = take_lowest(paving, around, left, &other);
        uint8_t masks[MAX_TILE_MASKS];
        const uint32_t variety = (uint32_t)(paving->survey->x0 + x + paving->survey->y0 + y);
        const uint32_t count = blends_choose((uint8_t)beside, variety, masks);
        for (uint32_t i = 0; i < count; i++) {
            slab->coats[slab->coat_count++] =
                (Coat){pixels_at(paving, other, x, y), blends_mask(tiles_blends(paving->tiles), own->blend_type,
                                                                   record_of(paving, other)->blend_type, masks[i])};
        }
        left &= ~beside;
    }
}

bool paving_prepare(Paving *paving)
{
    if (paving->rows_prepared == SURVEY_TILES) {
        return true;
    }
    const Palette *palette = &tiles_assets(paving->tiles)->palette;
    for (size_t i = 0; paving->rows_prepared == 0 && i < PALETTE_COLOURS; i++) {
        paving->colours[i] = (Lanes){palette->rgb[i][0], palette->rgb[i][1], palette->rgb[i][2], 0};
    }
    for (const int32_t end = min_i32(paving->rows_prepared + SURVEY_TILES / 3, SURVEY_TILES);
         paving->rows_prepared < end; paving->rows_prepared++) {
        for (int32_t x = 0; x < SURVEY_TILES; x++) {
            prepare_slab(paving, x, paving->rows_prepared);
        }
    }
    return false;
}

bool paving_has_gaps(const Paving *paving)
{
    return paving->has_gaps;
}

// `relief` is the light on each colour, and then the level. `ours` is what the image had there.
static Lanes colour_at(const Paving *paving, int32_t pixel_x, int32_t pixel_y, Lanes relief, Lanes ours)
{
    // In 96ths of a tile, which are whole wherever the ground is level.
    const int32_t down = 2 * pixel_y + (int32_t)(relief[3] * (2 * ELEVATION_PIXELS) + 0.5F);
    const int32_t x = down + pixel_x;
    const int32_t y = down - pixel_x;
    const Survey *survey = paving->survey;
    if (min_i32(x, y) < 0 || max_i32(x, y) >= survey->map_side * TILE_PIXELS_WIDE) {
        return (Lanes){0};
    }
    const Slab *slab = &paving->slabs[clamp_i32(y / TILE_PIXELS_WIDE - survey->y0, 0, SURVEY_TILES - 1)]
                                     [clamp_i32(x / TILE_PIXELS_WIDE - survey->x0, 0, SURVEY_TILES - 1)];
    const int32_t along = x % TILE_PIXELS_WIDE;
    const int32_t aslant = y % TILE_PIXELS_WIDE;
    const int32_t at = (along + aslant) / 4 * DIAMOND_WIDTH + (along - aslant + TILE_PIXELS_WIDE) / 2;
    Lanes colour = slab->pixels != NULL ? paving->colours[slab->pixels[at]] * relief : ours;
    for (const Coat *coat = slab->coats; coat < slab->coats + slab->coat_count; coat++) {
        const Lanes other = coat->pixels != NULL ? paving->colours[coat->pixels[at]] * relief : ours;
        colour = lanes_mix(other, colour, (float)coat->weights[at] * (1.0F / BLEND_WHOLE));
    }
    return colour;
}

// `corners` are the top left, top right, bottom left and bottom right.
static void paint_cell(const Paving *paving, Image *image, int32_t column, int32_t row, const Lanes corners[4])
{
    const int32_t step = CHUNK_PIXELS / image->width;
    for (int32_t down = 0; down < CELL; down += step) {
        const Lanes left = lanes_mix(corners[0], corners[2], (float)down / CELL);
        const Lanes right = lanes_mix(corners[1], corners[3], (float)down / CELL);
        const int32_t y = paving->chunk.y * CHUNK_PIXELS + row * CELL + down;
        Rgba *out = &image->pixels[((row * CELL + down) * image->width + column * CELL) / step];
        for (int32_t across = 0; across < CELL; across += step, out++) {
            const int32_t x = paving->chunk.x * CHUNK_PIXELS + column * CELL + across;
            const Lanes relief = lanes_mix(left, right, (float)across / CELL);
            const Lanes ours = lanes_from_pixel(*out);
            Lanes colour = colour_at(paving, x, y, relief, ours);
            if (step > 1) { // or the grain would be as coarse as at full size
                colour = (colour + colour_at(paving, x + step / 2, y + step / 2, relief, ours)) * 0.5F;
            }
            *out = lanes_to_pixel(colour + 0.5F);
            out->a = UINT8_MAX;
        }
    }
}

static void sample_row(const Paving *paving, int32_t row, Lanes *reliefs)
{
    for (int32_t column = 0; column <= CELLS_ACROSS; column++) {
        reliefs[column] =
            survey_relief(paving->survey, (PixelPoint){(float)(paving->chunk.x * CHUNK_PIXELS + column * CELL),
                                                       (float)(paving->chunk.y * CHUNK_PIXELS + row * CELL)});
    }
}

bool paving_paint(Paving *paving, Image *image)
{
    Lanes above[CELLS_ACROSS + 1];
    Lanes below[CELLS_ACROSS + 1];
    sample_row(paving, paving->rows_painted, below);
    const int32_t end = min_i32(paving->rows_painted + CELL_ROWS_PER_SLICE * (1 + paving->chunk.shrink), CELLS_ACROSS);
    for (; paving->rows_painted < end; paving->rows_painted++) {
        memcpy(above, below, sizeof above);
        sample_row(paving, paving->rows_painted + 1, below);
        for (int32_t column = 0; column < CELLS_ACROSS; column++) {
            paint_cell(paving, image, column, paving->rows_painted,
                       (Lanes[]){above[column], above[column + 1], below[column], below[column + 1]});
        }
    }
    return paving->rows_painted == CELLS_ACROSS;
}
