// Pictures out to PNG files. Any thread.
#pragma once

#include "core/error.h"

// `rgba` holds four bytes a pixel, red first, in rows from the top with no padding.
bool png_write(const char *path, const void *rgba, int32_t width, int32_t height, Error *error);
