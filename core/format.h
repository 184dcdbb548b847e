// Text that is written piece by piece into a growing buffer. Any thread, on its own buffer.
#pragma once

#include "core/bytes.h"
#include "core/check.h"
#include "core/fixed.h"

// Appends, with no NUL.
void write_format(ByteWriter *out, const char *format, ...) PRINTF_LIKE(2, 3);

// As word_to_milli reads it, with no more digits than it needs: "12.5".
void write_milli(ByteWriter *out, Milli value);
