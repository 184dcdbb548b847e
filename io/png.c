#include "io/png.h"

#include <errno.h>
#include <png.h>
#include <stdio.h>
#include <string.h>

bool png_write(const char *path, const void *rgba, int32_t width, int32_t height, Error *error)
{
    CHECK(width > 0 && height > 0);
    FILE *file = fopen(path, "wb");
    if (file == NULL) {
        return error_at(error, path, 0, "%s", strerror(errno));
    }
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)width,
                       .height = (png_uint_32)height,
                       .format = PNG_FORMAT_RGBA};
    bool encoded = png_image_write_to_stdio(&image, file, 0, rgba, 0, NULL) != 0;
    int cause = ferror(file) ? errno : 0;
    if (fclose(file) != 0 && cause == 0) {
        cause = errno;
    }
    if (cause != 0 || !encoded) {
        return error_at(error, path, 0, "%s", cause != 0 ? strerror(cause) : image.message);
    }
    return true;
}
