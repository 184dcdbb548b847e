// The data file is one raw DEFLATE stream, with no stored size.
#include "io/genie/dat.h"
#include "io/genie/dat_reader.h"

#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

enum {
    INFLATE_STEP_BYTES = 1 << 20
};

static const char VERSION[DAT_VERSION_BYTES] = "VER 5.7";

// Inflates until the stream ends or `out` holds `limit` bytes. Gives zlib's last status, which is Z_OK at the limit.
static int inflate_up_to(const uint8_t *bytes, size_t size, size_t limit, ByteWriter *out)
{
    z_stream stream = {.next_in = bytes, .avail_in = size < UINT32_MAX ? (uInt)size : UINT32_MAX};
    int status = inflateInit2(&stream, -MAX_WBITS);
    while (status == Z_OK && out->size < limit) {
        stream.avail_out = (uInt)(limit - out->size < INFLATE_STEP_BYTES ? limit - out->size : INFLATE_STEP_BYTES);
        stream.next_out = write_space(out, stream.avail_out);
        status = inflate(&stream, Z_NO_FLUSH);
        out->size -= stream.avail_out;
    }
    (void)inflateEnd(&stream);
    return status;
}

bool dat_recognise(const uint8_t *bytes, size_t size)
{
    ByteWriter start = {0};
    (void)inflate_up_to(bytes, size, DAT_VERSION_BYTES, &start);
    bool recognised = start.size == DAT_VERSION_BYTES && memcmp(start.bytes, VERSION, strlen("VER ")) == 0;
    writer_free(&start);
    return recognised;
}

static const char *game_of(const uint8_t *version)
{
    const uint32_t major = version[strlen("VER ")];
    const uint32_t minor = version[strlen("VER 5.")];
    if (major < '5') {
        return "Age of Empires";
    }
    return major == '5' && minor == '9' ? "Star Wars: Galactic Battlegrounds" : "the Definitive Edition";
}

bool dat_inflate(const char *name, const uint8_t *bytes, size_t size, ByteWriter *out, Error *error)
{
    if (!dat_recognise(bytes, size)) {
        return error_at(error, name, 0, "not a game data file (such as empires2.dat): it does not begin like one");
    }
    int status = inflate_up_to(bytes, size, MAX_DAT_BYTES, out);
    if (out->size >= DAT_VERSION_BYTES && memcmp(out->bytes, VERSION, DAT_VERSION_BYTES) != 0) {
        return error_at(error, name, 0,
                        "is a data file of %s (\"%.7s\"), and only \"%s\" can be read: The Age of Kings, "
                        "The Conquerors or the HD edition",
                        game_of(out->bytes), (const char *)out->bytes, VERSION);
    }
    if (status == Z_OK) {
        return error_at(error, name, 0, "inflates to more than the limit of %d MiB", MAX_DAT_BYTES >> 20);
    }
    return status == Z_STREAM_END ||
           error_at(error, name, 0, "is %s: its compressed data breaks off at inflated byte %zu",
                    status == Z_BUF_ERROR ? "cut short" : "damaged", out->size);
}
