#include "tests/support/original_files.h"

#include "core/fixed.h"
#include "core/text.h"

#include <math.h>
#include <string.h>

enum {
    SLP_RECORD_BYTES = 32,
    LONGEST_RUN = 15,
    SECTION_ADDRESS = 0x1000,
    SECTION_AT = 0x200
};

static void pad_to(ByteWriter *out, size_t size)
{
    while (out->size < size) {
        write_u8(out, 0);
    }
}

static void patch_u32(ByteWriter *out, size_t at, size_t value)
{
    for (size_t i = 0; i < 4; i++) {
        out->bytes[at + i] = (uint8_t)(value >> (8 * i));
    }
}

static void write_row(ByteWriter *out, const uint8_t *kinds, const uint8_t *values, uint32_t width)
{
    for (uint32_t x = 0; x < width;) {
        uint32_t length = 1;
        while (length < LONGEST_RUN && x + length < width && kinds[x + length] == kinds[x]) {
            length++;
        }
        const uint32_t commands[] = {length << 2U | 1U,  length << 2U, length << 4U | 6U,
                                     length << 4U | 11U, 0x5E,         0x7E};
        write_u8(out, (uint8_t)commands[kinds[x]]);
        if (kinds[x] == SLP_PLAIN || kinds[x] == SLP_PLAYER) {
            write_bytes(out, values + x, length);
        } else if (kinds[x] >= SLP_OUTLINE) {
            write_u8(out, (uint8_t)length);
        }
        x += length;
    }
    write_u8(out, 0x0F);
}

ByteWriter test_slp(const SlpFrame *frames, uint32_t count)
{
    ByteWriter out = {0};
    write_bytes(&out, "2.0N", 4);
    write_u32(&out, count);
    pad_to(&out, (size_t)(count + 1) * SLP_RECORD_BYTES);
    for (uint32_t i = 0; i < count; i++) {
        const SlpFrame *frame = &frames[i];
        const size_t width = (size_t)frame->width;
        const size_t height = (size_t)frame->height;
        const size_t rows_at = out.size + height * 4;
        const size_t fields[] = {
            rows_at, out.size, 0, 0, width, height, (uint32_t)frame->hotspot_x, (uint32_t)frame->hotspot_y};
        for (size_t field = 0; field < COUNT_OF(fields); field++) {
            patch_u32(&out, (size_t)(i + 1) * SLP_RECORD_BYTES + field * 4, fields[field]);
        }
        pad_to(&out, rows_at + height * 4);
        for (size_t y = 0; y < height; y++) {
            patch_u32(&out, rows_at + y * 4, out.size);
            write_row(&out, frame->kinds + y * width, frame->values + y * width, (uint32_t)width);
        }
    }
    return out;
}

static SlpFrame frame_of(TestBlock block)
{
    SlpFrame frame = {block.width, block.height, block.hotspot_x, block.hotspot_y, NULL, NULL};
    frame.kinds = memory_alloc(slp_frame_area(&frame), 2);
    frame.values = frame.kinds + slp_frame_area(&frame);
    memset(frame.kinds, (int)block.kind, slp_frame_area(&frame));
    memset(frame.values, block.value, slp_frame_area(&frame));
    return frame;
}

ByteWriter test_slp_of_blocks(const TestBlock *blocks, uint32_t count)
{
    SlpFrame *frames = memory_alloc(count, sizeof *frames);
    for (uint32_t i = 0; i < count; i++) {
        frames[i] = frame_of(blocks[i]);
    }
    const ByteWriter out = test_slp(frames, count);
    for (uint32_t i = 0; i < count; i++) {
        slp_frame_free(&frames[i]);
    }
    memory_free(frames);
    return out;
}

ByteWriter test_slp_of_tile(uint8_t first, uint8_t second)
{
    SlpFrame frame = frame_of((TestBlock){DIAMOND_WIDTH, DIAMOND_HEIGHT, 0, 0, SLP_CLEAR, 0});
    for (int32_t y = 0; y < DIAMOND_HEIGHT; y++) {
        for (int32_t x = DIAMOND_WIDTH / 2 - diamond_reach(y); x <= DIAMOND_WIDTH / 2 + diamond_reach(y); x++) {
            frame.kinds[y * DIAMOND_WIDTH + x] = SLP_PLAIN;
            frame.values[y * DIAMOND_WIDTH + x] = (x / 8 + y / 4) % 2 == 0 ? first : second;
        }
    }
    const ByteWriter out = test_slp(&frame, 1);
    slp_frame_free(&frame);
    return out;
}

// From a pixel of the diamond, counted from its middle column, to the nearest of those neighbours, in tiles.
static double distance_to(uint32_t beside, int32_t x, int32_t y)
{
    const double to_nw = y / 48.0 + x / 96.0;
    const double to_ne = y / 48.0 - x / 96.0;
    const double distances[] = {hypot(to_nw, 1 - to_ne),
                                hypot(1 - to_nw, 1 - to_ne),
                                hypot(1 - to_nw, to_ne),
                                hypot(to_nw, to_ne),
                                1 - to_ne,
                                1 - to_nw,
                                to_ne,
                                to_nw};
    double least = 1;
    for (uint32_t i = 0; i < COUNT_OF(distances); i++) {
        least = (beside >> i & 1U) != 0 ? fmin(least, distances[i]) : least;
    }
    return least;
}

static void write_blend_mask(ByteWriter *out, uint32_t mask)
{
    enum {
        SW = BESIDE_SW,
        SE = BESIDE_SE,
        NE = BESIDE_NE,
        NW = BESIDE_NW,
        ALL = SW | SE | NE | NW
    };
    static const uint8_t ONE_EDGE[] = {SE, NE, SW, NW};
    static const uint8_t THE_REST[] = {BESIDE_E, BESIDE_S, BESIDE_N, BESIDE_W, NE | SW,  SE | NW,  SW | NW, NW | NE,
                                       SE | SW,  NE | SE,  ALL - NW, ALL - NE, ALL - SE, ALL - SW, ALL};
    const uint8_t beside = mask < 16 ? ONE_EDGE[mask / 4] : THE_REST[mask - 16];
    for (int32_t y = 0; y < DIAMOND_HEIGHT; y++) {
        for (int32_t x = -diamond_reach(y); x <= diamond_reach(y); x++) {
            write_u8(out, (uint8_t)(BLEND_WHOLE * fmin(fmax(distance_to(beside, x, y) * 2.5 - 0.2, 0), 1)));
        }
    }
}

ByteWriter test_blendomatic(uint32_t mode_count)
{
    ByteWriter mode = {0};
    write_u32(&mode, DIAMOND_PIXELS);
    memset(write_space(&mode, BLEND_MASKS), 1, BLEND_MASKS);
    pad_to(&mode, mode.size + (size_t)DIAMOND_PIXELS * 4);
    for (uint32_t mask = 0; mask < BLEND_MASKS; mask++) {
        write_blend_mask(&mode, mask);
    }
    ByteWriter out = {0};
    write_u32(&out, mode_count);
    write_u32(&out, BLEND_MASKS);
    for (uint32_t i = 0; i < mode_count; i++) {
        write_bytes(&out, mode.bytes, mode.size);
    }
    writer_free(&mode);
    return out;
}

static bool is_hidden(uint8_t beside, int32_t x, int32_t y)
{
    return distance_to(beside, x, y) < 0.3;
}

static void write_edge_mask(ByteWriter *out, uint8_t beside, bool hidden)
{
    for (int32_t y = 0; y < DIAMOND_HEIGHT; y++) {
        for (int32_t x = -diamond_reach(y); x <= diamond_reach(y); x++) {
            const int32_t first = x;
            while (x <= diamond_reach(y) && is_hidden(beside, x, y) == hidden) {
                x++;
            }
            const uint8_t span[] = {(uint8_t)y, (uint8_t)(DIAMOND_WIDTH / 2 + first),
                                    (uint8_t)(DIAMOND_WIDTH / 2 + x - 1)};
            write_bytes(out, span, x > first ? sizeof span : 0);
        }
    }
    write_bytes(out, "\xFF\xFF\xFF", 3);
}

ByteWriter test_edges(EdgeKind kind)
{
    static const uint8_t SHAPES[EDGE_SHAPES] = {
        0,  1,  2,  3,  4,  5,  6,  7,  8,  9,   10,  11,  12,  13,  14,  15,  16,  20,  24,  28,  32,  33,  40, 41,
        48, 56, 64, 65, 66, 67, 80, 96, 97, 112, 128, 130, 132, 134, 144, 148, 160, 176, 192, 194, 208, 224, 240};
    const size_t each = kind == EDGES_OF_FOG ? 2 : 1;
    const size_t table_at = (size_t)EDGE_SLOPES * 4;
    ByteWriter out = {0};
    for (uint32_t slope = 0; slope < EDGE_SLOPES; slope++) {
        write_u32(&out, (uint32_t)table_at);
    }
    pad_to(&out, table_at + EDGE_SHAPES * each * 4);
    for (size_t mask = 0; mask < EDGE_SHAPES * each; mask++) {
        patch_u32(&out, table_at + mask * 4, out.size);
        write_edge_mask(&out, SHAPES[mask / each], mask % each == each - 1);
    }
    return out;
}

static void write_utf16(ByteWriter *out, const char *text)
{
    ByteWriter units = {0};
    while (*text != '\0') {
        uint32_t code = 0;
        text += utf8_decode(text, strlen(text), &code);
        if (code > UINT16_MAX) {
            write_u16(&units, (uint16_t)(0xD800 + ((code - 0x10000) >> 10U)));
        }
        write_u16(&units, (uint16_t)(code > UINT16_MAX ? 0xDC00 + (code & 0x3FFU) : code));
    }
    write_u16(out, (uint16_t)(units.size / 2));
    write_bytes(out, units.bytes, units.size);
    writer_free(&units);
}

// Gives where its entries are.
static size_t write_node(ByteWriter *tree, uint32_t count)
{
    pad_to(tree, tree->size + 14);
    write_u16(tree, (uint16_t)count);
    pad_to(tree, tree->size + (size_t)count * 8);
    return tree->size - (size_t)count * 8;
}

// Points the entry at what is written next.
static void link_entry(ByteWriter *tree, size_t entry_at, uint32_t number, bool to_node)
{
    patch_u32(tree, entry_at, number);
    patch_u32(tree, entry_at + 4, tree->size | (to_node ? 0x80000000U : 0));
}

static ByteWriter resource_tree(const TestString *strings, uint32_t count)
{
    uint32_t block_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        block_count += i == 0 || strings[i].id / 16 != strings[i - 1].id / 16;
    }
    ByteWriter tree = {0};
    link_entry(&tree, write_node(&tree, 1), 6, true);
    size_t entry_at = write_node(&tree, block_count);
    for (uint32_t i = 0; i < count; entry_at += 8) {
        const uint32_t block = strings[i].id / 16U;
        link_entry(&tree, entry_at, block + 1, true);
        link_entry(&tree, write_node(&tree, 1), 1033, false);
        const size_t leaf_at = tree.size;
        pad_to(&tree, leaf_at + 16);
        for (uint32_t id = block * 16; id < block * 16 + 16; id++) {
            write_utf16(&tree, i < count && strings[i].id == id ? strings[i++].text : "");
        }
        patch_u32(&tree, leaf_at, SECTION_ADDRESS + leaf_at + 16);
        patch_u32(&tree, leaf_at + 4, tree.size - leaf_at - 16);
    }
    return tree;
}

ByteWriter test_language_dll(const TestString *strings, uint32_t count)
{
    enum {
        PE = 0x40,
        SECTION = PE + 24 + 224
    };
    ByteWriter tree = resource_tree(strings, count);
    const size_t fields[][2] = {{0, 0x5A4D},
                                {0x3C, PE},
                                {PE, 0x4550},
                                {PE + 6, 1},
                                {PE + 20, 224},
                                {PE + 24, 0x10B},
                                {PE + 24 + 112, SECTION_ADDRESS},
                                {SECTION + 12, SECTION_ADDRESS},
                                {SECTION + 16, tree.size},
                                {SECTION + 20, SECTION_AT}};
    ByteWriter out = {0};
    pad_to(&out, SECTION_AT);
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        patch_u32(&out, fields[i][0], fields[i][1]);
    }
    write_bytes(&out, tree.bytes, tree.size);
    writer_free(&tree);
    return out;
}

ByteWriter test_wav(uint32_t milliseconds)
{
    enum {
        RATE = 22050
    };
    const uint32_t count = milliseconds * RATE / 2000 * 2;
    const uint32_t format[] = {16, 0x10001, RATE, RATE, 0x80001};
    ByteWriter out = {0};
    write_bytes(&out, "RIFF", 4);
    write_u32(&out, 36 + count);
    write_bytes(&out, "WAVEfmt ", 8);
    for (size_t i = 0; i < COUNT_OF(format); i++) {
        write_u32(&out, format[i]);
    }
    write_bytes(&out, "data", 4);
    write_u32(&out, count);
    for (uint32_t i = 0; i < count; i++) {
        write_u8(&out, i / 25 % 2 == 0 ? 96 : 160);
    }
    return out;
}
