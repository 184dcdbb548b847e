#include "gfx/art/ground.h"

#include "tests/gfx/original/test_original.h"

#include <criterion/criterion.h>
#include <string.h>

enum {
    SIDE = 16,
    GRASS = 0,
    WATER = 1,
    DESERT = 14, // which the installation lacks
    FARMLAND = 7
};

typedef struct Bench {
    Assets *assets;
    GroundTextures *textures;
    uint8_t terrain[SIDE][SIDE], elevation[SIDE][SIDE];
} Bench;

// The chunk whose top left corner is at the top of tile (8, 8).
static Image bake(const Bench *bench, int32_t shrink)
{
    const GroundMap map = {SIDE, &bench->terrain[0][0], &bench->elevation[0][0], NULL};
    return ground_bake_finish(ground_bake_create(bench->textures, &map, (Chunk){0, 1, shrink}));
}

static Rgba colour_at(const Image *image, float x, float y, float level)
{
    const PixelPoint pixel = project((MapPoint){x, y}, level);
    const int32_t step = CHUNK_PIXELS / image->width;
    return image->pixels[((int32_t)pixel.y - CHUNK_PIXELS) / step * image->width + (int32_t)pixel.x / step];
}

static bool is_grass(const Bench *bench, Rgba colour)
{
    return same_colour(colour, test_colour(bench->assets, GRASS_INDEX)) ||
           same_colour(colour, test_colour(bench->assets, OTHER_GRASS_INDEX));
}

// Each tile takes the frame that its place in the original's axes calls for, pixel for pixel.
static void check_tiles(Bench *bench)
{
    memset(bench->terrain, FARMLAND, sizeof bench->terrain);
    Image image = bake(bench, 0);
    const DatTerrain *farmland = dat_terrain(&bench->assets->media, FARMLAND);
    SlpFile file;
    cr_assert(assets_read_sprite(bench->assets, 15004, &file));
    for (int32_t tile = 0; tile < 4; tile++) {
        const int32_t x = 12 + tile % 2;
        const int32_t y = 9 + tile / 2;
        SlpFrame frame;
        const int32_t index = (SIDE - 1 - y) % farmland->columns + x % farmland->rows * farmland->columns;
        cr_assert(assets_decode_frame(bench->assets, &file, (uint32_t)index, &frame));
        uint32_t misses = 0;
        for (int32_t row = 1; row < DIAMOND_HEIGHT - 1; row++) {
            for (int32_t across = 1 - diamond_reach(row); across < diamond_reach(row); across++) {
                const Rgba shown =
                    image.pixels[((x + y) * 24 + row - CHUNK_PIXELS) * CHUNK_PIXELS + (x - y) * 48 + across];
                misses +=
                    !same_colour(shown, test_colour(bench->assets, frame.values[row * DIAMOND_WIDTH + 48 + across]));
            }
        }
        cr_expect_eq(misses, 0, "tile %d, %d", x, y);
        slp_frame_free(&frame);
    }
    writer_free(&file.bytes);
    image_free(&image);
}

// Water lies higher than grass, so it comes into each tile round it, from its own side.
static void check_blending(Bench *bench)
{
    memset(bench->terrain, GRASS, sizeof bench->terrain);
    bench->terrain[9][13] = WATER;
    Image image = bake(bench, 0);
    const Rgba water = test_colour(bench->assets, WATER_INDEX);
    for (uint32_t i = 0; i < BESIDE_COUNT; i++) {
        const MapPoint way = {beside_step(i).x, beside_step(i).y};
        const Rgba near = colour_at(&image, 13.5F + way.x * 0.56F, 9.5F + way.y * 0.56F, 0);
        cr_expect_gt(near.b, water.b * 3 / 4, "side %u", i);
        cr_expect(is_grass(bench, colour_at(&image, 13.5F + way.x * 1.3F, 9.5F + way.y * 1.3F, 0)), "side %u", i);
    }
    image_free(&image);
}

static void check_hills_and_gaps(Bench *bench)
{
    for (int32_t y = 0; y < SIDE; y++) {
        memset(&bench->elevation[y][11], 2, SIDE - 11);
        memset(&bench->terrain[y][0], DESERT, 10);
    }
    for (int32_t shrink = 0; shrink < 3; shrink++) {
        Image image = bake(bench, shrink);
        cr_expect(colour_at(&image, 13.5F, 9.5F, 2).b > 150, "the pond is lifted with its hill");
        const Rgba sand = colour_at(&image, 8.9F, 8.3F, 0);
        cr_expect(sand.r > 150 && sand.r > sand.g && sand.g > sand.b, "our own desert shows");
        image_free(&image);
    }
}

Test(long_original_ground, tiles_are_laid_blended_and_lifted_and_ours_fill_the_gaps)
{
    Bench bench = {.assets = test_original_open(), .textures = ground_textures_create()};
    ground_use_original(bench.textures, bench.assets);
    check_tiles(&bench);
    check_blending(&bench);
    blends_free(&bench.assets->blends);
    ground_use_original(bench.textures, bench.assets);
    check_blending(&bench);
    check_hills_and_gaps(&bench);
    ground_textures_destroy(bench.textures);
    assets_close(bench.assets);
}
