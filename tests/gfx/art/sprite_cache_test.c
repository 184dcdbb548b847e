#include "gfx/art/sprite_cache.h"
#include "tests/gfx/art/test_art.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <inttypes.h>
#include <stdio.h>

#define MODELS "part it { mat team; box 0 0 0 8 8 8; mat pane; ball 0 0 12 3 }; look it { model it; directions 8 }"

typedef struct Shelf {
    Art *art;
    SpriteCache cache;
    FrameKey key;
    uint64_t hash;
    char path[200];
} Shelf;

// A cache with one frame in it.
static Shelf stock_shelf(const char *models)
{
    scratch_enter();
    Shelf shelf = {.art = test_art(models)};
    shelf.cache = sprite_cache_open("cache", shelf.art);
    shelf.key = art_frame(shelf.art, 0, (Pose){0});
    Sprite sprite = test_render(shelf.art, "it", (Pose){0});
    shelf.hash = test_sprite_hash(&sprite);
    sprite_cache_write(&shelf.cache, shelf.key, &sprite);
    sprite_free(&sprite);
    (void)snprintf(shelf.path, sizeof shelf.path, "%s/%016" PRIx64 ".sprite", shelf.cache.folder, shelf.key);
    return shelf;
}

static void close_shelf(Shelf *shelf)
{
    sprite_cache_close(&shelf->cache);
    art_destroy(shelf->art);
}

// 0 when it is not there.
static uint64_t read_hash(const SpriteCache *cache, FrameKey key)
{
    Sprite sprite = {0};
    const uint64_t hash = sprite_cache_read(cache, key, &sprite) ? test_sprite_hash(&sprite) : 0;
    sprite_free(&sprite);
    return hash;
}

Test(sprite_cache, gives_back_every_layer_as_it_was_rendered)
{
    Shelf shelf = stock_shelf(MODELS);
    cr_expect_eq(read_hash(&shelf.cache, shelf.key), shelf.hash);
    cr_expect_eq(read_hash(&shelf.cache, shelf.key + 1), 0);
    close_shelf(&shelf);
}

Test(sprite_cache, a_change_to_the_models_starts_afresh)
{
    Shelf shelf = stock_shelf(MODELS);
    Art *changed = test_art(MODELS "\npart it { ball 0 0 5 5 }");
    SpriteCache other = sprite_cache_open("cache", changed);
    cr_expect_eq(read_hash(&other, shelf.key), 0);
    sprite_cache_close(&other);
    art_destroy(changed);
    close_shelf(&shelf);
}

Test(sprite_cache, a_file_that_is_cut_short_altered_or_misnamed_counts_as_missing)
{
    Shelf shelf = stock_shelf(MODELS);
    const ByteWriter file = scratch_read(shelf.path);
    uint32_t accepted = 0;
    for (size_t at = 0; at < file.size; at += at < 48 ? 3 : 61) {
        scratch_write_bytes(shelf.path, file.bytes, at);
        accepted += read_hash(&shelf.cache, shelf.key) != 0;
        file.bytes[at] ^= 0x10;
        scratch_write_bytes(shelf.path, file.bytes, file.size);
        accepted += read_hash(&shelf.cache, shelf.key) != 0;
        file.bytes[at] ^= 0x10;
    }
    cr_expect_eq(accepted, 0);
    (void)snprintf(shelf.path, sizeof shelf.path, "%s/%016" PRIx64 ".sprite", shelf.cache.folder, shelf.key + 1);
    scratch_write_bytes(shelf.path, file.bytes, file.size);
    cr_expect_eq(read_hash(&shelf.cache, shelf.key + 1), 0);
    close_shelf(&shelf);
}

Test(sprite_cache, does_without_a_folder_that_cannot_be_made)
{
    scratch_write("cache", "a file is in the way");
    Art *art = test_art(MODELS);
    SpriteCache cache = sprite_cache_open("cache", art);
    sprite_cache_write(&cache, 1, &(Sprite){0});
    cr_expect_eq(read_hash(&cache, 1), 0);
    cr_expect(sprite_cache_prune_step(&cache));
    sprite_cache_close(&cache);
    art_destroy(art);
}

Test(sprite_cache, pruning_keeps_its_own_folder_a_few_others_and_whatever_is_not_a_sprite)
{
    Shelf shelf = stock_shelf(MODELS);
    for (uint32_t i = 0; i < 2 * SPRITE_CACHE_FOLDERS; i++) {
        char name[80];
        (void)snprintf(name, sizeof name, "cache/%016x/%016x.sprite", i, i);
        scratch_write(name, "old");
    }
    scratch_write("cache/notes/0000000000000000.sprite", "not ours");
    while (!sprite_cache_prune_step(&shelf.cache)) {
    }
    cr_expect_eq(scratch_count_files("cache"), SPRITE_CACHE_FOLDERS + 1);
    cr_expect_eq(scratch_count_files("cache/notes"), 1);
    cr_expect_eq(read_hash(&shelf.cache, shelf.key), shelf.hash);
    close_shelf(&shelf);
}
