// The ground, baked into chunks. A chunk is an opaque square of the picture (gfx/art/projection.h) with the area of
// 8 x 8 tiles, so chunks never overlap and waste no texture; what lies off the map is black. A pixel depends on the
// tiles and its place alone, so chunks meet without a seam whoever bakes them, and in whatever order.
#pragma once

#include "gfx/art/image.h"
#include "gfx/art/projection.h"

enum {
    CHUNK_PIXELS = 384,
    CHUNK_MAX_SHRINK = 3
};

// The textures and noise that bakes share. Never changes once made, so any thread may read it.
typedef struct GroundTextures GroundTextures;

// Takes about a tenth of a second.
GroundTextures *ground_textures_create(void);
void ground_textures_destroy(GroundTextures *textures);

typedef struct Assets Assets;

// Lays the original game's tiles wherever these assets, which it borrows, have them; NULL for none. Call it while no
// bake exists.
void ground_use_original(GroundTextures *textures, const Assets *assets);
bool ground_is_original(const GroundTextures *textures, uint8_t terrain);

// Covers the picture from (x, y) * CHUNK_PIXELS; either may be negative. Its image is CHUNK_PIXELS >> shrink square.
typedef struct Chunk {
    int32_t x, y;
    int32_t shrink; // 0 for full size, 1 for half, up to CHUNK_MAX_SHRINK for an overview
} Chunk;

// Both ends included.
typedef struct ChunkRange {
    int32_t x0, y0, x1, y1;
} ChunkRange;

// The chunks to bake again when the terrain or wear of these tiles changes. Given every tile, all that show any map.
ChunkRange ground_chunks_touched(const GroundMap *map, TileRect tiles);

// One thread at a time on each.
typedef struct GroundBake GroundBake;

// Copies the few tiles that it needs, so the map may change as soon as this returns. The textures must outlive it.
GroundBake *ground_bake_create(const GroundTextures *textures, const GroundMap *map, Chunk chunk);

// Does about half a millisecond of work, and gives true when the chunk is finished.
bool ground_bake_step(GroundBake *bake);

// Runs whatever slices are left, ends the bake and hands over the image.
Image ground_bake_finish(GroundBake *bake);
void ground_bake_cancel(GroundBake *bake);

// Shallows count. Beyond the map's edge, the edge's tiles repeat.
bool ground_is_water(const GroundMap *map, int32_t x, int32_t y);

// A tile on the minimap, lit by its slope.
Rgba ground_minimap_colour(const GroundMap *map, int32_t x, int32_t y);
