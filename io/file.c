#include "io/file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

bool file_read(const char *path, size_t limit, ByteWriter *out, Error *error)
{
    *out = (ByteWriter){0};
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return error_at(error, path, 0, "%s", strerror(errno));
    }
    uint8_t chunk[16384];
    while (out->size <= limit && !feof(file) && !ferror(file)) {
        write_bytes(out, chunk, fread(chunk, 1, sizeof chunk, file));
    }
    int cause = ferror(file) ? errno : 0;
    (void)fclose(file);
    if (cause == 0 && out->size <= limit) {
        return true;
    }
    writer_free(out);
    return cause != 0 ? error_at(error, path, 0, "%s", strerror(cause))
                      : error_at(error, path, 0, "larger than the limit of %zu bytes", limit);
}
