#include "io/genie/slp.h"

#include "core/bytes.h"
#include "core/fixed.h"

#include <string.h>

enum {
    VERSION_BYTES = 4,
    HEADER_BYTES = 32,
    ENTRY_BYTES = 32,
    ROW_ENTRY_BYTES = 4, // in the table of rows, and in that of margins
    EMPTY_ROW = 0x8000,
    TRUE_COLOUR = 7, // in a frame's properties
    END_OF_ROW = 0x0F,
    ROW_COST = 8, // in pixels, so that narrow frames count towards the limit too
    MAX_HOTSPOT = 1 << 15
};

static const char VERSION[] = "2.0N";

// A frame's record in the table.
typedef struct Entry {
    uint32_t rows_at, margins_at, properties;
    SlpFrame frame;
} Entry;

// What one command draws.
typedef struct Run {
    SlpPixel kind;
    uint32_t length;
    enum {
        RUN_BARE,
        RUN_FILLED, // one value follows
        RUN_COPIED, // a value for each pixel follows
        RUN_UNKNOWN
    } data;
} Run;

static const char *other_edition(const uint8_t *bytes, size_t size)
{
    static const char *const OTHERS[][2] = {{"3.0", "Age of Empires: Definitive Edition"},
                                            {"4.0X", "the Definitive Edition"},
                                            {"4.1X", "the Definitive Edition"},
                                            {"4.2P", "the Definitive Edition"},
                                            {"SMP$", "the Definitive Edition (SMP)"},
                                            {"SMPX", "the Definitive Edition (SMX)"},
                                            {"SLDX", "the Definitive Edition (SLD)"}};
    for (size_t i = 0; size >= VERSION_BYTES && i < COUNT_OF(OTHERS); i++) {
        if (memcmp(bytes, OTHERS[i][0], VERSION_BYTES) == 0) {
            return OTHERS[i][1];
        }
    }
    return NULL;
}

bool slp_recognise(const uint8_t *bytes, size_t size)
{
    return (size >= VERSION_BYTES && memcmp(bytes, VERSION, VERSION_BYTES) == 0) || other_edition(bytes, size) != NULL;
}

static ByteReader reader_at(const Slp *slp, size_t offset)
{
    ByteReader in = {.bytes = slp->bytes, .size = slp->size};
    (void)read_bytes(&in, offset);
    return in;
}

static Entry read_entry(const Slp *slp, uint32_t index)
{
    ByteReader in = reader_at(slp, HEADER_BYTES + (size_t)index * ENTRY_BYTES);
    Entry entry = {0};
    entry.rows_at = read_u32(&in);
    entry.margins_at = read_u32(&in);
    (void)read_u32(&in); // a palette, which the game ignores
    entry.properties = read_u32(&in);
    entry.frame.width = read_i32(&in);
    entry.frame.height = read_i32(&in);
    entry.frame.hotspot_x = clamp_i32(read_i32(&in), -MAX_HOTSPOT, MAX_HOTSPOT);
    entry.frame.hotspot_y = clamp_i32(read_i32(&in), -MAX_HOTSPOT, MAX_HOTSPOT);
    return entry;
}

static bool check_entry(const Slp *slp, uint32_t index, Entry entry, Error *error)
{
    const SlpFrame frame = entry.frame;
    if ((entry.properties & TRUE_COLOUR) == TRUE_COLOUR) {
        return error_at(error, slp->name, 0,
                        "frame %u has the 32-bit pixels of the HD edition, and only 8-bit ones can be read", index);
    }
    if (min_i32(frame.width, frame.height) < 0 || max_i32(frame.width, frame.height) > MAX_SLP_SIDE) {
        return error_at(error, slp->name, 0, "frame %u is %d by %d pixels, and the limit is %d each way", index,
                        frame.width, frame.height, MAX_SLP_SIDE);
    }
    const uint64_t end = max_u32(entry.rows_at, entry.margins_at) + (uint64_t)frame.height * ROW_ENTRY_BYTES;
    return end <= slp->size ||
           error_at(error, slp->name, 0, "is cut short: the rows of frame %u lie past its end, at byte %zu", index,
                    slp->size);
}

static bool check_entries(const Slp *slp, Error *error)
{
    int64_t pixels = 0;
    for (uint32_t i = 0; i < slp->frame_count; i++) {
        const Entry entry = read_entry(slp, i);
        if (!check_entry(slp, i, entry, error)) {
            return false;
        }
        pixels += (int64_t)(entry.frame.width + ROW_COST) * entry.frame.height;
    }
    return pixels <= MAX_SLP_PIXELS ||
           error_at(error, slp->name, 0, "its frames hold more than the limit of %d pixels in all", MAX_SLP_PIXELS);
}

bool slp_open(Slp *slp, const char *name, const uint8_t *bytes, size_t size, Error *error)
{
    *slp = (Slp){name, bytes, size, 0};
    if (!slp_recognise(bytes, size)) {
        return error_at(error, name, 0, "not a sprite of the original game: it does not begin with \"%s\"", VERSION);
    }
    if (other_edition(bytes, size) != NULL) {
        return error_at(error, name, 0, "is a sprite of %s, and only version %s can be read",
                        other_edition(bytes, size), VERSION);
    }
    ByteReader in = reader_at(slp, VERSION_BYTES);
    const uint32_t count = read_u32(&in);
    if (count > MAX_SLP_FRAMES) {
        return error_at(error, name, 0, "has %u frames, and the limit is %d", count, MAX_SLP_FRAMES);
    }
    if (size < HEADER_BYTES + (size_t)count * ENTRY_BYTES) {
        return error_at(error, name, 0, "is cut short: its table of frames runs past the end, at byte %zu", size);
    }
    slp->frame_count = count;
    const bool sound = check_entries(slp, error);
    slp->frame_count = sound ? count : 0;
    return sound;
}

SlpFrame slp_measure(const Slp *slp, uint32_t index)
{
    CHECK(index < slp->frame_count);
    return read_entry(slp, index).frame;
}

static uint32_t length_or_next(uint32_t length, ByteReader *in)
{
    return length != 0 ? length : read_u8(in);
}

static Run read_extended_run(uint32_t command, ByteReader *in)
{
    const uint32_t which = command >> 4U;
    if (which < 4) { // hints about flipping and colour tables, which draw nothing
        return (Run){SLP_CLEAR, 0, RUN_BARE};
    }
    if (which < 8) {
        return (Run){which < 6 ? SLP_OUTLINE : SLP_OUTLINE_2, which % 2 == 0 ? 1 : read_u8(in), RUN_BARE};
    }
    return (Run){SLP_CLEAR, 0, RUN_UNKNOWN};
}

static Run read_run(uint32_t command, ByteReader *in)
{
    if ((command & 3U) == 0) {
        return (Run){SLP_PLAIN, command >> 2U, RUN_COPIED};
    }
    if ((command & 3U) == 1) {
        return (Run){SLP_CLEAR, length_or_next(command >> 2U, in), RUN_BARE};
    }
    const uint32_t high = command >> 4U;
    switch (command & 15U) {
    case 2:
        return (Run){SLP_PLAIN, high * 256 + read_u8(in), RUN_COPIED};
    case 3:
        return (Run){SLP_CLEAR, high * 256 + read_u8(in), RUN_BARE};
    case 6:
        return (Run){SLP_PLAYER, length_or_next(high, in), RUN_COPIED};
    case 7:
        return (Run){SLP_PLAIN, length_or_next(high, in), RUN_FILLED};
    case 10:
        return (Run){SLP_PLAYER, length_or_next(high, in), RUN_FILLED};
    case 11:
        return (Run){SLP_SHADOW, length_or_next(high, in), RUN_BARE};
    default:
        return read_extended_run(command, in);
    }
}

// Gives what is wrong with the row, or NULL.
static const char *decode_row(ByteReader *in, uint32_t x, uint32_t width, uint8_t *kinds, uint8_t *values)
{
    // Commands may draw nothing, and every row may share one endless list of them.
    for (uint32_t left = 2 * width + ROW_COST; left > 0; left--) {
        const uint8_t command = read_u8(in);
        if ((command & END_OF_ROW) == END_OF_ROW) {
            return NULL;
        }
        const Run run = read_run(command, in);
        const uint8_t *data = read_bytes(in, run.data == RUN_COPIED ? run.length : run.data == RUN_FILLED);
        if (data == NULL) {
            return "is cut short";
        }
        if (run.data == RUN_UNKNOWN) {
            return "uses dithering or the HD edition's alpha, which cannot be read";
        }
        if (x + run.length > width) {
            return "is wider than its frame";
        }
        memset(kinds + x, (int)run.kind, run.length);
        if (run.data == RUN_COPIED) {
            memcpy(values + x, data, run.length);
        } else if (run.data == RUN_FILLED) {
            memset(values + x, data[0], run.length);
        }
        x += run.length;
    }
    return "does not end";
}

bool slp_decode(const Slp *slp, uint32_t index, SlpFrame *frame, Error *error)
{
    CHECK(index < slp->frame_count);
    const Entry entry = read_entry(slp, index);
    *frame = entry.frame;
    frame->kinds = memory_alloc(slp_frame_area(frame), 2);
    frame->values = frame->kinds + slp_frame_area(frame);
    ByteReader rows = reader_at(slp, entry.rows_at);
    ByteReader margins = reader_at(slp, entry.margins_at);
    for (int32_t y = 0; y < entry.frame.height; y++) {
        ByteReader in = reader_at(slp, read_u32(&rows));
        const uint32_t left = read_u16(&margins);
        const uint32_t right = read_u16(&margins);
        if (left == EMPTY_ROW || right == EMPTY_ROW) {
            continue;
        }
        const size_t start = (size_t)y * (size_t)frame->width;
        const char *fault = decode_row(&in, left, (uint32_t)frame->width, frame->kinds + start, frame->values + start);
        if (fault != NULL) {
            slp_frame_free(frame);
            return error_at(error, slp->name, 0, "row %d of frame %u %s, at byte %zu", y, index, fault, in.offset);
        }
    }
    return true;
}

void slp_frame_free(SlpFrame *frame)
{
    memory_free(frame->kinds);
    *frame = (SlpFrame){0};
}
