#include "core/hash.h"
#include "core/memory.h"
#include "gfx/art/ground.h"

#include "core/check.h"
#include <criterion/criterion.h>

enum {
    SIDE = 40,
    WATER = 1,
    DIRT = 6
};

typedef struct Land {
    uint8_t terrain[SIDE * SIDE], elevation[SIDE * SIDE];
    GroundMap map;
    GroundTextures *textures;
} Land;

// A hill and a lake, both across the borders of chunks.
static Land *make_land(void)
{
    Land *land = memory_alloc(1, sizeof *land);
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        const int32_t x = i % SIDE;
        const int32_t y = i / SIDE;
        land->elevation[i] = (uint8_t)clamp_i32(5 - max_i32(abs_i32(x - 17), abs_i32(y - 17)), 0, 3);
        land->terrain[i] = square(x - 25) + square(y - 24) < 12 ? WATER : 0;
    }
    land->map = (GroundMap){SIDE, land->terrain, land->elevation, NULL};
    land->textures = ground_textures_create();
    return land;
}

static void free_land(Land *land)
{
    ground_textures_destroy(land->textures);
    memory_free(land);
}

static Image bake(const Land *land, Chunk chunk)
{
    return ground_bake_finish(ground_bake_create(land->textures, &land->map, chunk));
}

static uint64_t bake_hash(const Land *land, Chunk chunk)
{
    Image image = bake(land, chunk);
    const uint64_t hash = hash_bytes(image.pixels, (size_t)image.width * (size_t)image.height * sizeof(Rgba), 0);
    image_free(&image);
    return hash;
}

static int32_t column_gap(const Image *left, int32_t left_x, const Image *right, int32_t right_x)
{
    int32_t sum = 0;
    for (int32_t y = 0; y < left->height; y++) {
        sum += abs_i32(left->pixels[y * left->width + left_x].g - right->pixels[y * right->width + right_x].g);
    }
    return sum;
}

static int32_t brightness_at(const Image *image, Chunk chunk, const GroundMap *map, MapPoint at)
{
    const PixelPoint pixel = ground_project(map, at);
    int32_t sum = 0;
    for (int32_t i = 0; i < 256; i++) {
        const int32_t x = (int32_t)pixel.x - chunk.x * CHUNK_PIXELS + i % 16 - 8;
        const int32_t y = (int32_t)pixel.y - chunk.y * CHUNK_PIXELS + i / 16 - 8;
        sum += image->pixels[y * image->width + x].g;
    }
    return sum / 256;
}

Test(ground, chunks_meet_without_a_seam_come_in_few_slices_and_light_a_hill_from_one_side)
{
    Land *land = make_land();
    const Chunk west = {-1, 2, 0};
    const Chunk east = {0, 2, 0};
    GroundBake *sliced = ground_bake_create(land->textures, &land->map, east);
    uint32_t slices = 1;
    while (!ground_bake_step(sliced)) {
        slices++;
    }
    cr_expect(slices > 1 && slices <= 16, "%u slices of half a millisecond", slices);
    Image right = ground_bake_finish(sliced);
    Image left = bake(land, west);
    const int32_t last = CHUNK_PIXELS - 1;
    cr_expect_leq(column_gap(&left, last, &right, 0), column_gap(&left, last - 1, &left, last) * 5 / 4);
    cr_expect_gt(brightness_at(&right, east, &land->map, (MapPoint){21, 17.5F}),
                 brightness_at(&left, west, &land->map, (MapPoint){17.5F, 21}) * 5 / 4);
    image_free(&left);
    image_free(&right);
    free_land(land);
}

Test(long_ground, a_change_to_a_tile_shows_only_in_the_chunks_that_it_is_said_to_touch)
{
    static const Tile TILES[] = {{17, 17}, {22, 23}, {8, 8}};
    Land *land = make_land();
    for (size_t i = 0; i < COUNT_OF(TILES); i++) {
        const Tile tile = TILES[i];
        const ChunkRange touched = ground_chunks_touched(
            &land->map, (TileRect){(int16_t)tile.x, (int16_t)tile.y, (int16_t)tile.x, (int16_t)tile.y});
        uint8_t *terrain = &land->terrain[tile.y * SIDE + tile.x];
        const uint8_t before = *terrain;
        uint32_t changed = 0;
        for (int32_t n = 0; n < 6 * 5; n++) {
            const Chunk chunk = {n % 6 - 3, n / 6, 1};
            const uint64_t hash = bake_hash(land, chunk);
            *terrain = before == WATER ? DIRT : WATER;
            const bool differs = bake_hash(land, chunk) != hash;
            *terrain = before;
            changed += differs;
            cr_expect(!differs || (chunk.x >= touched.x0 && chunk.x <= touched.x1 && chunk.y >= touched.y0 &&
                                   chunk.y <= touched.y1));
        }
        cr_expect_gt(changed, 0);
    }
    free_land(land);
}
