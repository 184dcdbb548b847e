// Whole files in and out, with errors that name the file and the cause. Any thread.
#pragma once

#include "core/bytes.h"
#include "core/error.h"

// Reads at most `limit` bytes into `out`, which the caller frees; a larger file is refused.
bool file_read(const char *path, size_t limit, ByteWriter *out, Error *error);
