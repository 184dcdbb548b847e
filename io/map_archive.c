#include "io/map_archive.h"

#include "core/words.h"
#include "io/file.h"

#include <zlib.h>

enum {
    ENTRY_MAGIC = 0x04034B50,
    METHOD_STORED = 0,
    FLAG_ENCRYPTED = 1 << 0,
    FLAG_SIZES_FOLLOW = 1 << 3
};

typedef struct Entry {
    Word name;
    bool stored;
    uint32_t checksum, size;
    const uint8_t *bytes;
} Entry;

static Entry read_entry(ByteReader *reader)
{
    Entry entry = {0};
    (void)read_u16(reader); // the version needed
    uint16_t flags = read_u16(reader);
    entry.stored = read_u16(reader) == METHOD_STORED && (flags & (FLAG_ENCRYPTED | FLAG_SIZES_FOLLOW)) == 0;
    (void)read_u32(reader); // the time
    entry.checksum = read_u32(reader);
    entry.size = read_u32(reader);
    (void)read_u32(reader); // the size once unpacked
    entry.name.length = read_u16(reader);
    uint16_t extra_size = read_u16(reader);
    entry.name.chars = (const char *)read_bytes(reader, entry.name.length);
    (void)read_bytes(reader, extra_size);
    entry.bytes = read_bytes(reader, entry.size);
    return entry;
}

static bool is_script(Word name)
{
    const Word extension = word_from(".rms");
    return name.length >= extension.length &&
           word_equal((Word){name.chars + name.length - extension.length, extension.length}, extension);
}

// The reader stands after the first entry's magic.
static bool unpack(const char *path, ByteReader *reader, Text *text, Error *error)
{
    do {
        Entry entry = read_entry(reader);
        if (reader->failed) {
            return error_at(error, path, 0, "this zip archive is cut short");
        }
        if (!entry.stored) {
            return error_at(error, path, 0,
                            "a map's zip archive must be made without compression; or unpack the script");
        }
        if (is_script(entry.name)) {
            return crc32(0, entry.bytes, entry.size) == entry.checksum
                       ? text_decode(text, path, entry.bytes, entry.size, error)
                       : error_at(error, path, 0, "the script in this zip archive is damaged");
        }
    } while (read_u32(reader) == ENTRY_MAGIC);
    return error_at(error, path, 0, "this zip archive holds no .rms script");
}

bool map_archive_read_script(const char *path, Text *text, Error *error)
{
    ByteWriter file;
    if (!file_read(path, MAX_TEXT_BYTES, &file, error)) {
        return false;
    }
    ByteReader reader = {.bytes = file.bytes, .size = file.size};
    bool read = read_u32(&reader) == ENTRY_MAGIC ? unpack(path, &reader, text, error)
                                                 : text_decode(text, path, file.bytes, file.size, error);
    writer_free(&file);
    return read;
}
