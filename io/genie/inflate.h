// The raw DEFLATE streams of the original's data files and scenarios, which store no size. Any thread.
#pragma once

#include "core/bytes.h"
#include "core/error.h"

// Appends the stream's first `limit` bytes, or as many as it has.
void inflate_start(const uint8_t *bytes, size_t size, size_t limit, ByteWriter *out);

// Refuses a stream that breaks off, or gives more than `limit` bytes. The caller frees `out`, even on failure.
bool inflate_whole(const char *name, const uint8_t *bytes, size_t size, size_t limit, ByteWriter *out, Error *error);
