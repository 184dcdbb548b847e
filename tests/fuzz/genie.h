// For the targets that write files of the original game.
#pragma once

#include "tests/fuzz/fuzz.h"

// Appends the bytes as a raw deflate stream, of blocks that are only stored.
void deflate_stored(ByteWriter *out, Input plain);

// For writing seeds.
void write_zeros(ByteWriter *out, size_t count);
void write_float(ByteWriter *out, float value);
