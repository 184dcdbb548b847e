#include "gfx/art/sprite_cache.h"

#include "core/hash.h"
#include "io/file.h"
#include "io/path_name.h"

#include "core/check.h"
#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zstd.h>

enum {
    // Raise it with any change to the pixels that a model gives, or to the layout of a file.
    CACHE_VERSION = 2,
    MAGIC = 0x5250534D, // "MSPR"
    HEADER_BYTES = 12,  // the magic and the checksum
    HEX_DIGITS = 16,
    MOST_FILE_BYTES = 64 << 20,
    MOST_SPRITE_SIDE = 4096,
    COMPRESSION_LEVEL = 1,
    DELETIONS_PER_STEP = 32,
    HAS_PLAYER = 1,
    HAS_LAMP = 2
};

#define EXTENSION ".sprite"

static char *hex_path(const char *folder, uint64_t number, const char *extension)
{
    char name[HEX_DIGITS + sizeof EXTENSION];
    (void)snprintf(name, sizeof name, "%016" PRIx64 "%s", number, extension);
    return path_join(folder, name);
}

static bool is_hex_name(const char *name, const char *extension)
{
    return strspn(name, "0123456789abcdef") == HEX_DIGITS && strcmp(name + HEX_DIGITS, extension) == 0;
}

SpriteCache sprite_cache_open(const char *root, const Art *art)
{
    if (root == NULL) {
        return (SpriteCache){0};
    }
    const uint64_t digest = art_digest(art) + CACHE_VERSION;
    SpriteCache cache = {path_copy(word_from(root)), hex_path(root, digest, ""), digest};
    Error ignored;
    // The folder's time tells pruning when it was last wanted.
    if (!folder_create(cache.folder, &ignored) || utimensat(AT_FDCWD, cache.folder, NULL, 0) != 0) {
        sprite_cache_close(&cache);
    }
    return cache;
}

void sprite_cache_close(SpriteCache *cache)
{
    memory_free(cache->root);
    memory_free(cache->folder);
    *cache = (SpriteCache){0};
}

// It covers the key and the models too, so that a file under the wrong name counts as damaged.
static uint64_t checksum(const SpriteCache *cache, FrameKey key, const uint8_t *bytes, size_t size)
{
    return hash_bytes(bytes, size, cache->digest ^ key);
}

static void write_box(ByteWriter *out, SpriteBox box)
{
    const int32_t fields[] = {box.left, box.top, box.width, box.height};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        write_u32(out, (uint32_t)fields[i]);
    }
}

static SpriteBox read_box(ByteReader *in)
{
    int32_t fields[4];
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        fields[i] = read_i32(in);
        in->failed |= fields[i] > MOST_SPRITE_SIDE || fields[i] < (i < 2 ? -MOST_SPRITE_SIDE : 0);
    }
    return in->failed ? (SpriteBox){0} : (SpriteBox){fields[0], fields[1], fields[2], fields[3]};
}

static void write_layer(ByteWriter *out, const void *pixels, size_t size)
{
    if (pixels != NULL) {
        const size_t room = ZSTD_compressBound(size);
        void *packed = memory_alloc(room, 1);
        const size_t packed_size = ZSTD_compress(packed, room, pixels, size, COMPRESSION_LEVEL);
        CHECK(!ZSTD_isError(packed_size));
        write_u32(out, (uint32_t)packed_size);
        write_bytes(out, packed, packed_size);
        memory_free(packed);
    }
}

// NULL for a size of 0.
static void *read_layer(ByteReader *in, size_t size)
{
    if (size == 0 || in->failed) {
        return NULL;
    }
    const size_t packed_size = read_u32(in);
    const uint8_t *packed = read_bytes(in, packed_size);
    void *pixels = memory_alloc(size, 1);
    in->failed |= packed == NULL || ZSTD_decompress(pixels, size, packed, packed_size) != size;
    return pixels;
}

static bool read_sprite(ByteReader *in, Sprite *sprite)
{
    *sprite = (Sprite){.box = read_box(in)};
    sprite->shadow_box = read_box(in);
    const uint8_t masks = read_u8(in);
    const size_t area = sprite_box_area(sprite->box);
    sprite->body = read_layer(in, area * sizeof(Rgba));
    sprite->player = read_layer(in, (masks & HAS_PLAYER) != 0 ? area : 0);
    sprite->lamp = read_layer(in, (masks & HAS_LAMP) != 0 ? area : 0);
    sprite->shadow = read_layer(in, sprite_box_area(sprite->shadow_box));
    if (in->failed) {
        sprite_free(sprite);
    }
    return !in->failed;
}

bool sprite_cache_read(const SpriteCache *cache, FrameKey key, Sprite *sprite)
{
    if (cache->folder == NULL || art_is_original(key)) {
        return false;
    }
    char *path = hex_path(cache->folder, key, EXTENSION);
    ByteWriter file = {0};
    Error ignored;
    // Without the first test, a miss would search the whole folder for the name in another letter case.
    bool ok = access(path, R_OK) == 0 && file_read(path, MOST_FILE_BYTES, &file, &ignored) && file.size > HEADER_BYTES;
    ByteReader in = {.bytes = file.bytes, .size = file.size};
    ok = ok && read_u32(&in) == MAGIC &&
         read_u64(&in) == checksum(cache, key, file.bytes + HEADER_BYTES, file.size - HEADER_BYTES) &&
         read_sprite(&in, sprite);
    writer_free(&file);
    memory_free(path);
    return ok;
}

// In place and without a sync: whatever a crash or a second game makes of the file, the checksum tells.
static void write_file(const char *path, const ByteWriter *header, const ByteWriter *contents)
{
    FILE *stream = fopen(path, "wb");
    if (stream != NULL) {
        (void)fwrite(header->bytes, 1, header->size, stream);
        (void)fwrite(contents->bytes, 1, contents->size, stream);
        (void)fclose(stream);
    }
}

void sprite_cache_write(const SpriteCache *cache, FrameKey key, const Sprite *sprite)
{
    if (cache->folder == NULL || art_is_original(key)) {
        return;
    }
    const size_t area = sprite_box_area(sprite->box);
    ByteWriter contents = {0};
    write_box(&contents, sprite->box);
    write_box(&contents, sprite->shadow_box);
    write_u8(&contents, (uint8_t)((sprite->player != NULL ? HAS_PLAYER : 0) | (sprite->lamp != NULL ? HAS_LAMP : 0)));
    write_layer(&contents, sprite->body, area * sizeof(Rgba));
    write_layer(&contents, sprite->player, area);
    write_layer(&contents, sprite->lamp, area);
    write_layer(&contents, sprite->shadow, sprite_box_area(sprite->shadow_box));
    ByteWriter header = {0};
    write_u32(&header, MAGIC);
    write_u64(&header, checksum(cache, key, contents.bytes, contents.size));
    char *path = hex_path(cache->folder, key, EXTENSION);
    write_file(path, &header, &contents);
    memory_free(path);
    writer_free(&header);
    writer_free(&contents);
}

// The other folder that was opened longest ago, if there are too many; else NULL. The caller frees it.
static char *find_stale_folder(const SpriteCache *cache, struct timespec *opened)
{
    DIR *root = opendir(cache->root);
    char *oldest = NULL;
    uint32_t others = 0;
    for (const struct dirent *entry = NULL; root != NULL && (entry = readdir(root)) != NULL;) {
        char *path = path_join(cache->root, entry->d_name);
        struct stat status;
        const bool counts = is_hex_name(entry->d_name, "") && strcmp(path, cache->folder) != 0 &&
                            lstat(path, &status) == 0 && S_ISDIR(status.st_mode);
        others += counts ? 1 : 0;
        if (counts && (oldest == NULL || status.st_mtime < opened->tv_sec)) {
            memory_free(oldest);
            oldest = path;
            *opened = (struct timespec){.tv_sec = status.st_mtime};
        } else {
            memory_free(path);
        }
    }
    if (root != NULL) {
        (void)closedir(root);
    }
    if (others < SPRITE_CACHE_FOLDERS) {
        memory_free(oldest);
        return NULL;
    }
    return oldest;
}

// Touches nothing but sprites. Gives how many went.
static uint32_t delete_some_sprites(const char *path)
{
    DIR *folder = opendir(path);
    if (folder == NULL) {
        return 0;
    }
    uint32_t deleted = 0;
    for (const struct dirent *entry = NULL; deleted < DELETIONS_PER_STEP && (entry = readdir(folder)) != NULL;) {
        deleted += is_hex_name(entry->d_name, EXTENSION) && unlinkat(dirfd(folder), entry->d_name, 0) == 0 ? 1 : 0;
    }
    (void)closedir(folder);
    return deleted;
}

bool sprite_cache_prune_step(const SpriteCache *cache)
{
    struct timespec opened = {0};
    char *stale = cache->folder != NULL ? find_stale_folder(cache, &opened) : NULL;
    if (stale == NULL) {
        return true;
    }
    // Deleting makes the folder look new, so its time is put back for the next step to find it by.
    const struct timespec times[] = {opened, opened};
    const bool advanced =
        delete_some_sprites(stale) > 0 ? utimensat(AT_FDCWD, stale, times, 0) == 0 : rmdir(stale) == 0;
    memory_free(stale);
    return !advanced;
}
