// Art for tests. Whatever goes wrong fails the running test.
#pragma once

#include "gfx/art/sprite_task.h"

Art *test_art_of_pack(void);

// From the text of one model file, named models/test.txt.
Art *test_art(const char *text);
Art *test_try_art(const char *text, Error *error);

LookId test_look(const Art *art, const char *name);

Sprite test_render(const Art *art, const char *look, Pose pose);

// Of every layer's box and pixels.
uint64_t test_sprite_hash(const Sprite *sprite);

// Renders the frame, and frees it again.
uint64_t test_frame_hash(const Art *art, FrameKey key);
