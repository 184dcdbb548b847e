// The music and the ambience, synthesised as they play, so that they take no memory and no time to start.
// One thread renders; any other may set the levels meanwhile.
#pragma once

#include "gfx/audio/clip.h"

typedef struct Stream Stream;

// It borrows the book. The seed picks the first tune and every take. Only the music is heard at first.
Stream *stream_create(const SoundBook *book, uint64_t seed);
void stream_destroy(Stream *stream);

// Levels run from 0 to 1, and are reached by a fade. At 0 the music pauses.
void stream_set_music(Stream *stream, float level);
void stream_set_scene(Stream *stream, Occasion scene, float level);

void stream_render(Stream *stream, Frame *out, uint32_t count);
