// Decodes one picture of the original, a piece in each slice. One thread at a time on each. For gfx/art/ alone.
#pragma once

#include "gfx/art/original/looks.h"
#include "gfx/art/sprite.h"

typedef struct Decoding Decoding;

Decoding *decoding_create(const OriginalLooks *looks, FrameKey key);
void decoding_destroy(Decoding *decoding);

// Gives true when there is no more to do.
bool decoding_step(Decoding *decoding);

// After the last step. False if a file is damaged, or has no such icon.
bool decoding_finish(const Decoding *decoding, Sprite *sprite);
