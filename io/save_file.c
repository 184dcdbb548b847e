// The container of a save: its header, checksum and compression.
#include "core/hash.h"
#include "io/file.h"
#include "io/save.h"

#include <inttypes.h>
#include <string.h>
#include <zstd.h>

// The first byte and the line ends show a transfer that took the file for text.
static const uint8_t MAGIC[8] = {0x89, 'M', 'S', 'A', 'V', '\r', '\n', 0x1A};

enum {
    COMPRESSION_LEVEL = 3,
    SIZES_END = 28, // the magic, the version and the two sizes; the checksum follows
    HEADER_BYTES = SIZES_END + 8
};

static uint64_t checksum(const uint8_t *header, const uint8_t *packed, size_t packed_size)
{
    return hash_bytes(packed, packed_size, hash_bytes(header, SIZES_END, 0));
}

bool save_write(const char *path, const ByteWriter *contents, Error *error)
{
    if (contents->size > MAX_SAVE_BYTES) {
        return error_at(error, path, 0, "the match takes %zu bytes, and a save holds at most %d", contents->size,
                        MAX_SAVE_BYTES);
    }
    size_t room = ZSTD_compressBound(contents->size);
    uint8_t *packed = memory_alloc(room, 1);
    size_t packed_size = ZSTD_compress(packed, room, contents->bytes, contents->size, COMPRESSION_LEVEL);
    if (ZSTD_isError(packed_size)) {
        memory_free(packed);
        return error_at(error, path, 0, "cannot be compressed: %s", ZSTD_getErrorName(packed_size));
    }
    ByteWriter file = {0};
    write_bytes(&file, MAGIC, sizeof MAGIC);
    write_u32(&file, SAVE_FORMAT_VERSION);
    write_u64(&file, contents->size);
    write_u64(&file, packed_size);
    write_u64(&file, checksum(file.bytes, packed, packed_size));
    write_bytes(&file, packed, packed_size);
    memory_free(packed);
    bool written = file_write(path, file.bytes, file.size, error);
    writer_free(&file);
    return written;
}

bool save_has_magic(const uint8_t *bytes, size_t size)
{
    return size > 0 && memcmp(bytes, MAGIC, size < sizeof MAGIC ? size : sizeof MAGIC) == 0;
}

// Checks all that can be checked before unpacking, and gives the size of the contents.
static bool check_container(const char *path, const ByteWriter *file, size_t *contents_size, Error *error)
{
    if (!save_has_magic(file->bytes, file->size)) {
        return error_at(error, path, 0, "not a Muster save: %s",
                        file->size == 0 ? "the file is empty" : "it does not start as one does");
    }
    ByteReader reader = {.bytes = file->bytes, .size = file->size};
    (void)read_bytes(&reader, sizeof MAGIC);
    uint32_t version = read_u32(&reader);
    if (version > SAVE_FORMAT_VERSION) {
        return error_at(error, path, 0, "saved by a newer Muster, in format version %u; this one reads up to %d",
                        version, SAVE_FORMAT_VERSION);
    }
    uint64_t size = read_u64(&reader);
    uint64_t packed_size = read_u64(&reader);
    uint64_t stored_checksum = read_u64(&reader);
    if (reader.failed) {
        return error_at(error, path, 0, "truncated: it ends at byte %zu, inside its header", file->size);
    }
    if (packed_size > reader_left(&reader)) {
        return error_at(error, path, 0, "truncated: it ends at byte %zu, %" PRIu64 " bytes early", file->size,
                        packed_size - reader_left(&reader));
    }
    if (packed_size != reader_left(&reader) ||
        checksum(file->bytes, file->bytes + HEADER_BYTES, reader_left(&reader)) != stored_checksum) {
        return error_at(error, path, 0, "damaged or altered: its checksum does not match");
    }
    if (size > MAX_SAVE_BYTES) {
        return error_at(error, path, 0, "it unpacks to %" PRIu64 " bytes, over the limit of %d", size, MAX_SAVE_BYTES);
    }
    *contents_size = (size_t)size;
    return true;
}

static bool unpack(Save *save, const char *path, const ByteWriter *file, Error *error)
{
    size_t size = 0;
    if (!check_container(path, file, &size, error)) {
        return false;
    }
    save->contents = (ByteWriter){.bytes = memory_alloc(size, 1), .size = size, .capacity = size};
    size_t unpacked =
        ZSTD_decompress(save->contents.bytes, size, file->bytes + HEADER_BYTES, file->size - HEADER_BYTES);
    if (unpacked != size) {
        return error_at(error, path, 0, "damaged: %s",
                        ZSTD_isError(unpacked) ? ZSTD_getErrorName(unpacked) : "it holds less than it says");
    }
    return archive_open(&save->archive, path, save->contents.bytes, size, error);
}

bool save_open(Save *save, const char *path, Error *error)
{
    *save = (Save){0};
    ByteWriter file;
    bool opened = file_read(path, MAX_SAVE_BYTES, &file, error) && unpack(save, path, &file, error);
    writer_free(&file);
    if (!opened) {
        save_close(save);
    }
    return opened;
}

void save_close(Save *save)
{
    archive_close(&save->archive);
    writer_free(&save->contents);
}
