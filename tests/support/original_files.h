// Writes small files in the original game's formats, with contents of our own. The caller frees what these give.
#pragma once

#include "core/bytes.h"
#include "io/genie/edges.h"
#include "io/genie/slp.h"

// A box of one kind of pixel.
typedef struct TestBlock {
    int32_t width, height, hotspot_x, hotspot_y;
    SlpPixel kind;
    uint8_t value;
} TestBlock;

ByteWriter test_slp(const SlpFrame *frames, uint32_t count);
ByteWriter test_slp_of_blocks(const TestBlock *blocks, uint32_t count);

// A terrain's set of one tile, chequered in two palette indices.
ByteWriter test_slp_of_tile(uint8_t first, uint8_t second);

// Each mask fades to the neighbour's terrain at the sides that it is for, as the real ones do.
ByteWriter test_blendomatic(uint32_t mode_count);

// Each shape hides a band along the sides that it is for. All slopes share the flat masks.
ByteWriter test_edges(EdgeKind kind);

typedef struct TestString {
    uint16_t id;
    const char *text; // UTF-8
} TestString;

// The ids must rise.
ByteWriter test_language_dll(const TestString *strings, uint32_t count);

// A steady tone: 8 bits, one channel, 22,050 samples a second.
ByteWriter test_wav(uint32_t milliseconds);
