// The original's sprites (SLP, version 2.0N), decoded a frame at a time. Any thread; an open Slp never changes.
#pragma once

#include "core/error.h"

enum {
    MAX_SLP_BYTES = 64 << 20,
    MAX_SLP_FRAMES = 16384,
    MAX_SLP_SIDE = 2048,     // so a decoded frame takes at most 8 MiB
    MAX_SLP_PIXELS = 1 << 27 // of all the frames together
};

// It borrows the name and the bytes.
typedef struct Slp {
    const char *name;
    const uint8_t *bytes;
    size_t size;
    uint32_t frame_count;
} Slp;

typedef enum SlpPixel {
    SLP_CLEAR,
    SLP_PLAIN,  // its value is a palette index
    SLP_PLAYER, // its value is added to the index at which the player's colours begin
    SLP_SHADOW,
    SLP_OUTLINE, // a ring just outside the figure, drawn only when that is behind something
    SLP_OUTLINE_2,
    SLP_PIXEL_KINDS
} SlpPixel;

typedef struct SlpFrame {
    int32_t width, height;
    int32_t hotspot_x, hotspot_y; // the pixel that lies on the object's position; it may be outside the frame
    uint8_t *kinds;               // an SlpPixel for each, in rows from the top
    uint8_t *values;              // they follow the kinds, in the same allocation
} SlpFrame;

// Whether the bytes begin as a sprite of any edition does.
bool slp_recognise(const uint8_t *bytes, size_t size);

// Checks the table of frames, but not their pixels. There is nothing to close.
bool slp_open(Slp *slp, const char *name, const uint8_t *bytes, size_t size, Error *error);

// The size and hotspot alone, with no pixels.
SlpFrame slp_measure(const Slp *slp, uint32_t index);

// On failure there is nothing to free.
bool slp_decode(const Slp *slp, uint32_t index, SlpFrame *frame, Error *error);
void slp_frame_free(SlpFrame *frame);

static inline size_t slp_frame_area(const SlpFrame *frame)
{
    return (size_t)frame->width * (size_t)frame->height;
}
