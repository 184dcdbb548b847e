// Finished frames on disk, so that a second start need not render them. Each set of model files has a folder of its
// own, named by their hash, and each frame a checksummed file in it. A file that is missing, damaged or cannot be
// written only costs the time to render the frame, so nothing here reports an error. Any thread.
#pragma once

#include "gfx/art/art.h"
#include "gfx/art/sprite.h"

enum {
    SPRITE_CACHE_FOLDERS = 4 // those of other model files are kept too, for players who switch between mods
};

// Zeroed, it holds nothing and keeps nothing.
typedef struct SpriteCache {
    char *root, *folder;
    uint64_t digest;
} SpriteCache;

// Below `root`, which may be NULL.
SpriteCache sprite_cache_open(const char *root, const Art *art);
void sprite_cache_close(SpriteCache *cache);

bool sprite_cache_read(const SpriteCache *cache, FrameKey key, Sprite *sprite);
void sprite_cache_write(const SpriteCache *cache, FrameKey key, const Sprite *sprite);

// Deletes a few files of the folder that was opened longest ago, while there are too many folders. Gives true when
// there is no more to do.
bool sprite_cache_prune_step(const SpriteCache *cache);
