#include "tests/gfx/art/test_art.h"

#include "core/hash.h"
#include "io/pack/embedded.h"

#include <criterion/criterion.h>
#include <string.h>

Art *test_art_of_pack(void)
{
    const FileSource source = pack_source();
    Error error = {{0}};
    Art *art = art_load(&source, &error);
    cr_assert_not_null(art, "%s", error.message);
    return art;
}

static bool read_test_file(void *context, const char *name, Text *text, Error *error)
{
    const char *chars = strcmp(name, "models/index.txt") == 0 ? "include test.txt" : *(const char **)context;
    return text_decode(text, name, (const uint8_t *)chars, strlen(chars), error);
}

Art *test_try_art(const char *text, Error *error)
{
    return art_load(&(FileSource){read_test_file, (void *)&text}, error);
}

Art *test_art(const char *text)
{
    Error error = {{0}};
    Art *art = test_try_art(text, &error);
    cr_assert_not_null(art, "%s", error.message);
    return art;
}

LookId test_look(const Art *art, const char *name)
{
    uint32_t look = art_look_count(art);
    while (look > 0 && strcmp(art_look(art, (LookId)(look - 1))->name, name) != 0) {
        look--;
    }
    cr_assert_gt(look, 0, "there is no look %s", name);
    return (LookId)(look - 1);
}

Sprite test_render(const Art *art, const char *look, Pose pose)
{
    return sprite_task_finish(sprite_task_create(art, art_frame(art, test_look(art, look), pose)));
}

static uint64_t hash_layer(uint64_t hash, const void *pixels, size_t size)
{
    return pixels != NULL ? hash_bytes(pixels, size, hash) : hash + 1;
}

uint64_t test_sprite_hash(const Sprite *sprite)
{
    const SpriteBox boxes[] = {sprite->box, sprite->shadow_box};
    const size_t area = sprite_box_area(sprite->box);
    uint64_t hash = hash_layer(hash_bytes(boxes, sizeof boxes, 0), sprite->body, area * sizeof(Rgba));
    hash = hash_layer(hash_layer(hash, sprite->player, area), sprite->lamp, area);
    return hash_layer(hash, sprite->shadow, sprite_box_area(sprite->shadow_box));
}

uint64_t test_frame_hash(const Art *art, FrameKey key)
{
    Sprite sprite = sprite_task_finish(sprite_task_create(art, key));
    const uint64_t hash = test_sprite_hash(&sprite);
    sprite_free(&sprite);
    return hash;
}
