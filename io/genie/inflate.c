#include "io/genie/inflate.h"

#define ZLIB_CONST
#include <zlib.h>

enum {
    INFLATE_STEP_BYTES = 1 << 20
};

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

void inflate_start(const uint8_t *bytes, size_t size, size_t limit, ByteWriter *out)
{
    (void)inflate_up_to(bytes, size, limit, out);
}

bool inflate_whole(const char *name, const uint8_t *bytes, size_t size, size_t limit, ByteWriter *out, Error *error)
{
    const int status = inflate_up_to(bytes, size, limit, out);
    if (status == Z_OK) {
        return error_at(error, name, 0, "inflates to more than the limit of %zu MiB", limit >> 20U);
    }
    return status == Z_STREAM_END ||
           error_at(error, name, 0, "is %s: its compressed data breaks off at inflated byte %zu",
                    status == Z_BUF_ERROR ? "cut short" : "damaged", out->size);
}
