#include "gfx/art/original/tiles.h"

#include "gfx/art/vector.h"

#include <stdatomic.h>
#include <string.h>

enum {
    TILE_BYTES = DIAMOND_WIDTH * DIAMOND_HEIGHT,
    MAX_SET_TILES = 400
};

#define SOFT_REACH 0.55F // of our masks, in tiles

typedef struct TileSet {
    uint32_t count; // 0 for one that is damaged
    uint8_t pixels[];
} TileSet;

struct Tiles {
    const Assets *assets;
    Blends soft;
    _Atomic(TileSet *) sets[MAX_TERRAINS]; // by the terrain that owns the sprite
};

// The share of its own terrain that a pixel keeps, with another on those sides.
static float soft_weight(uint32_t beside, int32_t x, int32_t y)
{
    const float across = (float)x / (DIAMOND_WIDTH - 1) - 0.5F;
    const float to_nw = (float)y / (DIAMOND_HEIGHT - 1) + across;
    const float to_ne = to_nw - 2 * across;
    const float distances[] = {hypotf(to_nw, 1 - to_ne),
                               hypotf(1 - to_nw, 1 - to_ne),
                               hypotf(1 - to_nw, to_ne),
                               hypotf(to_nw, to_ne),
                               1 - to_ne,
                               1 - to_nw,
                               to_ne,
                               to_nw};
    float least = 1;
    for (uint32_t i = 0; i < COUNT_OF(distances); i++) {
        least = (beside >> i & 1U) != 0 ? min_f(least, distances[i]) : least;
    }
    return smooth(0, SOFT_REACH, least);
}

static Blends soft_blends(void)
{
    const Blends blends = {1, memory_alloc(BLEND_MASKS, TILE_BYTES)};
    for (uint32_t beside = 1; beside <= UINT8_MAX; beside++) {
        uint8_t masks[MAX_TILE_MASKS];
        for (uint32_t variety = 0; variety < 4 && beside_simplified((uint8_t)beside) == beside &&
                                   blends_choose((uint8_t)beside, variety, masks) == 1;
             variety++) {
            uint8_t *weights = &blends.weights[(size_t)masks[0] * TILE_BYTES];
            for (int32_t i = 0; i < TILE_BYTES; i++) {
                weights[i] = (uint8_t)(BLEND_WHOLE * soft_weight(beside, i % DIAMOND_WIDTH, i / DIAMOND_WIDTH));
            }
        }
    }
    return blends;
}

Tiles *tiles_create(const Assets *assets)
{
    Tiles *tiles = memory_alloc(1, sizeof *tiles);
    tiles->assets = assets;
    tiles->soft = assets->blends.mode_count == 0 ? soft_blends() : (Blends){0};
    return tiles;
}

void tiles_destroy(Tiles *tiles)
{
    if (tiles == NULL) {
        return;
    }
    for (size_t i = 0; i < MAX_TERRAINS; i++) {
        memory_free(atomic_load(&tiles->sets[i]));
    }
    blends_free(&tiles->soft);
    memory_free(tiles);
}

const Assets *tiles_assets(const Tiles *tiles)
{
    return tiles->assets;
}

const Blends *tiles_blends(const Tiles *tiles)
{
    return tiles->soft.mode_count > 0 ? &tiles->soft : &tiles->assets->blends;
}

bool tiles_show(const Tiles *tiles, uint8_t terrain)
{
    const DatTerrain *owner = dat_terrain(&tiles->assets->media, terrain);
    return owner != NULL && assets_has_sprite(tiles->assets, owner->slp);
}

static bool decode_tile(const Assets *assets, const SlpFile *file, uint32_t index, uint8_t *pixels)
{
    SlpFrame frame = slp_measure(&file->slp, index);
    if (frame.width != DIAMOND_WIDTH || frame.height != DIAMOND_HEIGHT) {
        Error error;
        error_format(&error, file->name, 0, "frame %u is %d by %d pixels, and a terrain's tiles are %d by %d", index,
                     frame.width, frame.height, DIAMOND_WIDTH, DIAMOND_HEIGHT);
        assets_note_fault(assets, &error);
        return false;
    }
    if (!assets_decode_frame(assets, file, index, &frame)) {
        return false;
    }
    memcpy(pixels, frame.values, TILE_BYTES);
    diamond_extend(pixels);
    slp_frame_free(&frame);
    return true;
}

static TileSet *decode_set(const Assets *assets, int32_t slp)
{
    SlpFile file;
    const uint32_t count = assets_read_sprite(assets, slp, &file) ? min_u32(file.slp.frame_count, MAX_SET_TILES) : 0;
    TileSet *set = memory_alloc(1, sizeof *set + (size_t)count * TILE_BYTES);
    set->count = count;
    for (uint32_t i = 0; i < set->count; i++) {
        set->count = decode_tile(assets, &file, i, &set->pixels[(size_t)i * TILE_BYTES]) ? count : 0;
    }
    writer_free(&file.bytes);
    return set;
}

const uint8_t *tiles_pixels(Tiles *tiles, uint8_t terrain, int32_t x, int32_t y)
{
    if (!tiles_show(tiles, terrain)) {
        return NULL;
    }
    const DatTerrain *owner = dat_terrain(&tiles->assets->media, terrain);
    _Atomic(TileSet *) *slot = &tiles->sets[owner - tiles->assets->media.terrains.items];
    TileSet *set = atomic_load(slot);
    if (set == NULL) { // two may decode it at once; neither waits, and the slower one gives way
        TileSet *decoded = decode_set(tiles->assets, owner->slp);
        if (atomic_compare_exchange_strong(slot, &set, decoded)) {
            set = decoded;
        } else {
            memory_free(decoded);
        }
    }
    return set->count > 0 ? &set->pixels[(size_t)(dat_terrain_frame(owner, x, y) % set->count) * TILE_BYTES] : NULL;
}
