#include "io/png.h"

#include "io/file.h"

#include <png.h>

bool png_write(const char *path, const void *rgba, int32_t width, int32_t height, Error *error)
{
    CHECK(width > 0 && height > 0);
    FileOutput output;
    if (!file_create(&output, path, error)) {
        return false;
    }
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)width,
                       .height = (png_uint_32)height,
                       .format = PNG_FORMAT_RGBA};
    // A fault of the stream is left for file_commit, which can name its cause.
    if (png_image_write_to_stdio(&image, output.stream, 0, rgba, 0, NULL) == 0 && !ferror(output.stream)) {
        file_abandon(&output);
        return error_at(error, path, 0, "%s", image.message);
    }
    return file_commit(&output, error);
}
