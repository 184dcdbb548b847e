// The container of a replay: a header, and then frames that are each checked and compressed by themselves, so that
// a file cut short is good up to its last whole one. docs/formats.md has the layout. Any thread.
#pragma once

#include "core/bytes.h"
#include "core/error.h"

enum {
    REPLAY_FORMAT_VERSION = 1,
    MAX_FRAME_BYTES = 512 << 20
};

// Stored. A reader skips the kinds that it does not know.
typedef enum FrameKind {
    FRAME_ABOUT = 1, // the engine's revision, and the title
    FRAME_START,     // the contents of a save
    FRAME_TURNS,
    FRAME_KEY,  // the state, packed against the start
    FRAME_JUMP, // likewise, but the state was changed from outside, so that playing has to take it
    FRAME_END   // likewise, and the last
} FrameKind;

typedef struct ReplayFrame {
    uint8_t kind;
    uint32_t tick;
    uint32_t size; // once unpacked
    const uint8_t *packed;
    uint32_t packed_size;
} ReplayFrame;

bool replay_has_magic(const uint8_t *bytes, size_t size);
void frames_write_header(ByteWriter *out);
bool frames_read_header(ByteReader *in, const char *path, Error *error);

// `base` is what the contents are packed against, or NULL.
void frame_write(ByteWriter *out, FrameKind kind, uint32_t tick, const ByteWriter *contents, const ByteWriter *base);

typedef enum FrameRead {
    FRAME_WHOLE,
    FRAME_CUT_SHORT,
    FRAME_DAMAGED
} FrameRead;

// The frame points into the reader's bytes.
FrameRead frame_read(ByteReader *in, ReplayFrame *frame);

// Appends the contents to `out`.
bool frame_unpack(const ReplayFrame *frame, const ByteWriter *base, ByteWriter *out);
