#include "io/replay/frames.h"

#include "core/hash.h"

#include <string.h>
#include <zstd.h>

static const uint8_t MAGIC[8] = {0x89, 'M', 'R', 'E', 'P', '\r', '\n', 0x1A};

enum {
    COMPRESSION_LEVEL = 6,
    FIELD_BYTES = 13, // of a frame's head, before the checksums
    LEAST_WINDOW_LOG = 20,
    MOST_WINDOW_LOG = 30
};

bool replay_has_magic(const uint8_t *bytes, size_t size)
{
    return size > 2 && memcmp(bytes, MAGIC, size < sizeof MAGIC ? size : sizeof MAGIC) == 0;
}

void frames_write_header(ByteWriter *out)
{
    write_bytes(out, MAGIC, sizeof MAGIC);
    write_u32(out, REPLAY_FORMAT_VERSION);
}

bool frames_read_header(ByteReader *in, const char *path, Error *error)
{
    if (!replay_has_magic(in->bytes, in->size)) {
        return error_at(error, path, 0, "not a Muster replay: %s",
                        in->size == 0 ? "the file is empty" : "it does not start as one does");
    }
    (void)read_bytes(in, sizeof MAGIC);
    const uint32_t version = read_u32(in);
    return version <= REPLAY_FORMAT_VERSION ||
           error_at(error, path, 0, "recorded by a newer Muster, in format version %u; this one reads up to %d",
                    version, REPLAY_FORMAT_VERSION);
}

static size_t pack(uint8_t *to, size_t room, const ByteWriter *contents, const ByteWriter *base)
{
    ZSTD_CCtx *context = ZSTD_createCCtx();
    CHECK(context != NULL);
    (void)ZSTD_CCtx_setParameter(context, ZSTD_c_compressionLevel, COMPRESSION_LEVEL);
    if (base != NULL) {
        // The window has to reach from the end of the contents back to the start of the base.
        int window_log = LEAST_WINDOW_LOG;
        while (window_log < MOST_WINDOW_LOG && (size_t)1 << (uint32_t)window_log < base->size + contents->size) {
            window_log++;
        }
        (void)ZSTD_CCtx_setParameter(context, ZSTD_c_windowLog, window_log);
        (void)ZSTD_CCtx_setParameter(context, ZSTD_c_enableLongDistanceMatching, 1);
        (void)ZSTD_CCtx_refPrefix(context, base->bytes, base->size);
    }
    const size_t size = ZSTD_compress2(context, to, room, contents->bytes, contents->size);
    CHECK(!ZSTD_isError(size));
    ZSTD_freeCCtx(context);
    return size;
}

// The head has a checksum of its own, which tells a damaged length from a file that is cut short.
void frame_write(ByteWriter *out, FrameKind kind, uint32_t tick, const ByteWriter *contents, const ByteWriter *base)
{
    const size_t room = ZSTD_compressBound(contents->size);
    uint8_t *packed = memory_alloc(room, 1);
    const size_t packed_size = pack(packed, room, contents, base);
    write_u8(out, (uint8_t)kind);
    write_u32(out, tick);
    write_u32(out, (uint32_t)contents->size);
    write_u32(out, (uint32_t)packed_size);
    write_u32(out, (uint32_t)hash_bytes(out->bytes + out->size - FIELD_BYTES, FIELD_BYTES, 0));
    write_u64(out, hash_bytes(packed, packed_size, 0));
    write_bytes(out, packed, packed_size);
    memory_free(packed);
}

FrameRead frame_read(ByteReader *in, ReplayFrame *frame)
{
    const uint8_t *head = in->bytes + in->offset;
    frame->kind = read_u8(in);
    frame->tick = read_u32(in);
    frame->size = read_u32(in);
    frame->packed_size = read_u32(in);
    const uint32_t head_checksum = read_u32(in);
    const uint64_t checksum = read_u64(in);
    if (in->failed) {
        return FRAME_CUT_SHORT;
    }
    if (head_checksum != (uint32_t)hash_bytes(head, FIELD_BYTES, 0) || frame->size > MAX_FRAME_BYTES) {
        return FRAME_DAMAGED;
    }
    frame->packed = read_bytes(in, frame->packed_size);
    if (in->failed) {
        return FRAME_CUT_SHORT;
    }
    return hash_bytes(frame->packed, frame->packed_size, 0) == checksum ? FRAME_WHOLE : FRAME_DAMAGED;
}

bool frame_unpack(const ReplayFrame *frame, const ByteWriter *base, ByteWriter *out)
{
    ZSTD_DCtx *context = ZSTD_createDCtx();
    CHECK(context != NULL);
    (void)ZSTD_DCtx_setParameter(context, ZSTD_d_windowLogMax, MOST_WINDOW_LOG);
    if (base != NULL) {
        (void)ZSTD_DCtx_refPrefix(context, base->bytes, base->size);
    }
    const size_t size =
        ZSTD_decompressDCtx(context, write_space(out, frame->size), frame->size, frame->packed, frame->packed_size);
    ZSTD_freeDCtx(context);
    return size == frame->size;
}
