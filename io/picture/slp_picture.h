// Every frame of one of the original's sprites, in rows. Any thread.
#pragma once

#include "io/genie/palette.h"
#include "io/genie/slp.h"
#include "io/picture/canvas.h"

enum {
    MAX_SLP_PICTURE_PIXELS = 1 << 25
};

// `player` counts from 1. The caller frees the canvas, even on failure.
bool slp_picture(Canvas *canvas, const Slp *slp, const Palette *palette, uint32_t player, Error *error);
