#include "sim/path/regions.h"

#include "core/check.h"
#include "core/memory.h"
#include "sim/path/heading.h"

#include "jobs/platform.h"
#include <string.h>

static Region *label_at(Regions *regions, Tile tile)
{
    return &regions->labels[tile.y * regions->width + tile.x];
}

static Region take_label(Regions *regions)
{
    Region label = regions->spare;
    if (label != 0) {
        regions->spare = regions->sizes[label];
    } else {
        label = ++regions->highest;
        CHECK(label < regions_label_limit(regions));
    }
    regions->sizes[label] = 0;
    return label;
}

static void shrink(Regions *regions, Region label, uint32_t tiles)
{
    ASSERT(regions->sizes[label] >= tiles);
    regions->sizes[label] -= tiles;
    if (regions->sizes[label] == 0) {
        regions->sizes[label] = regions->spare;
        regions->spare = label;
    }
}

// Runs the flood to its end, gives the label to all that it covers, and counts those tiles.
static uint32_t paint(Regions *regions, Flood *flood, Region label)
{
    while (!flood_is_done(flood)) {
        flood_step(flood, &regions->blocks);
        regions->work++;
    }
    uint32_t tiles = 0;
    for (uint32_t i = 0; i < flood->soaked_count; i++) {
        Region *corner = label_at(regions, block_corner(&regions->blocks, flood->soaked[i]));
        for (uint64_t wet = flood->wet[flood->soaked[i]]; wet != 0; wet &= wet - 1) {
            int32_t bit = lowest_bit(wet);
            corner[bit / BLOCK_SIDE * regions->width + bit % BLOCK_SIDE] = label;
            tiles++;
        }
    }
    regions->sizes[label] += tiles;
    regions->work += tiles;
    return tiles;
}

static uint32_t paint_from(Regions *regions, Tile seed, Region label)
{
    flood_start(&regions->floods[0], &regions->blocks, seed);
    return paint(regions, &regions->floods[0], label);
}

static void regions_init(Regions *regions, int32_t width, int32_t height)
{
    regions->width = width;
    regions->height = height;
    regions->labels = memory_alloc((size_t)width * (size_t)height, sizeof *regions->labels);
    platform_prefer_large_pages(regions->labels, (size_t)width * (size_t)height * sizeof *regions->labels);
    regions->sizes = memory_alloc(regions_label_limit(regions), sizeof *regions->sizes);
    blocks_init(&regions->blocks, width, height);
    flood_init(&regions->floods[0], &regions->blocks);
    flood_init(&regions->floods[1], &regions->blocks);
}

void regions_build(Regions *regions, const BitRows *open)
{
    if (regions->labels == NULL) {
        regions_init(regions, open->width, open->height);
    }
    Blocks *blocks = &regions->blocks;
    memset(blocks->open, 0, blocks->count * sizeof *blocks->open);
    regions->spare = regions->highest = 0;
    for (int32_t y = 0; y < open->height; y++) {
        for (int32_t x = 0; x < open->width; x++) {
            Tile tile = tile_make(x, y);
            *label_at(regions, tile) = 0;
            blocks->open[block_of(blocks, tile)] |= bit_rows_test(open, x, y) ? block_bit(tile) : 0;
        }
    }
    for (int32_t y = 0; y < open->height; y++) {
        for (int32_t x = 0; x < open->width; x++) {
            if (regions_label(regions, tile_make(x, y)) == 0 && bit_rows_test(open, x, y)) {
                paint_from(regions, tile_make(x, y), take_label(regions));
            }
        }
    }
}

void regions_free(Regions *regions)
{
    memory_free(regions->labels);
    memory_free(regions->sizes);
    blocks_free(&regions->blocks);
    flood_free(&regions->floods[0]);
    flood_free(&regions->floods[1]);
    *regions = (Regions){0};
}

// Open neighbours of a tile, one from each group that the ring of eight round the tile does not itself connect.
typedef struct Sides {
    Tile tiles[4];
    uint32_t count;
} Sides;

static Sides sides_of(const Regions *regions, Tile tile)
{
    const Blocks *blocks = &regions->blocks;
    Sides sides = {0};
    for (Heading heading = 0; heading < HEADINGS; heading += 2) {
        bool joins_previous = blocks_test(blocks, tile_step(tile, heading_turn(heading, -1), 1)) &&
                              blocks_test(blocks, tile_step(tile, heading_turn(heading, -2), 1));
        if (blocks_test(blocks, tile_step(tile, heading, 1)) && !joins_previous) {
            sides.tiles[sides.count++] = tile_step(tile, heading, 1);
        }
    }
    // A ring that is open all round has no first tile.
    if (sides.count == 0 && blocks_test(blocks, tile_step(tile, 0, 1))) {
        sides.tiles[sides.count++] = tile_step(tile, 0, 1);
    }
    return sides;
}

// Floods from two tiles of one label in turn. If one flood ends before they meet, its part gets a label of its own.
static bool divide(Regions *regions, Tile a, Tile b)
{
    const Region old = regions_label(regions, a);
    Flood *floods = regions->floods;
    flood_start(&floods[0], &regions->blocks, a);
    flood_start(&floods[1], &regions->blocks, b);
    for (uint32_t turn = 0;; turn ^= 1U) {
        uint32_t block = flood_step(&floods[turn], &regions->blocks);
        regions->work++;
        if ((floods[0].wet[block] & floods[1].wet[block]) != 0) {
            return false;
        }
        if (flood_is_done(&floods[turn])) {
            shrink(regions, old, paint(regions, &floods[turn], take_label(regions)));
            return true;
        }
    }
}

// Gives true if a region was divided.
static bool close_tile(Regions *regions, Tile tile)
{
    regions->blocks.open[block_of(&regions->blocks, tile)] &= ~block_bit(tile);
    const Sides sides = sides_of(regions, tile);
    bool divided = false;
    for (uint32_t i = 1; i < sides.count; i++) {
        for (uint32_t j = 0; j < i; j++) {
            if (regions_label(regions, sides.tiles[i]) == regions_label(regions, sides.tiles[j])) {
                divided |= divide(regions, sides.tiles[i], sides.tiles[j]);
            }
        }
    }
    return divided;
}

// Gives true if regions were joined. The largest keeps its label.
static bool open_tile(Regions *regions, Tile tile)
{
    const Sides sides = sides_of(regions, tile);
    Region kept = sides.count > 0 ? regions_label(regions, sides.tiles[0]) : take_label(regions);
    for (uint32_t i = 1; i < sides.count; i++) {
        Region label = regions_label(regions, sides.tiles[i]);
        kept = regions->sizes[label] > regions->sizes[kept] ? label : kept;
    }
    bool joined = false;
    for (uint32_t i = 0; i < sides.count; i++) {
        Region label = regions_label(regions, sides.tiles[i]);
        if (label != kept) {
            shrink(regions, label, paint_from(regions, sides.tiles[i], kept));
            joined = true;
        }
    }
    regions->blocks.open[block_of(&regions->blocks, tile)] |= block_bit(tile);
    *label_at(regions, tile) = kept;
    regions->sizes[kept]++;
    return joined;
}

static TileKind kind_of(const Regions *regions, Tile tile)
{
    if (blocks_test(&regions->blocks, tile)) {
        return TILE_OPEN;
    }
    bool on_map = tile.x >= 0 && tile.y >= 0 && tile.x < regions->width && tile.y < regions->height;
    return on_map && regions_label(regions, tile) != 0 ? TILE_GATE : TILE_BLOCKED;
}

static bool beside_gate(const Regions *regions, Tile tile)
{
    for (Heading heading = 0; heading < HEADINGS; heading += 2) {
        if (kind_of(regions, tile_step(tile, heading, 1)) == TILE_GATE) {
            return true;
        }
    }
    return false;
}

bool regions_set(Regions *regions, Tile tile, TileKind kind)
{
    const TileKind old = kind_of(regions, tile);
    bool matters_to_gates = old == TILE_GATE || kind == TILE_GATE;
    if (old == kind) {
        return matters_to_gates;
    }
    regions->work++;
    if (old != TILE_BLOCKED) {
        shrink(regions, regions_label(regions, tile), 1);
        *label_at(regions, tile) = 0;
    }
    if (old == TILE_OPEN) {
        matters_to_gates |= close_tile(regions, tile);
    }
    if (kind == TILE_OPEN) {
        matters_to_gates |= open_tile(regions, tile);
    } else if (kind == TILE_GATE) {
        Region label = take_label(regions);
        regions->sizes[label] = 1;
        *label_at(regions, tile) = label;
    }
    return matters_to_gates || beside_gate(regions, tile);
}
