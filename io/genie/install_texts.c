#include "io/genie/install_texts.h"

#include "io/file.h"

Language install_texts(const Install *install, Warnings *warnings)
{
    Language language = {0};
    for (uint32_t i = install != NULL ? install->language_count : 0; i-- > 0;) {
        const char *path = install->languages[i];
        ByteWriter file = {0};
        Error error;
        if (!file_read(path, MAX_LANGUAGE_BYTES, &file, &error) ||
            !language_add(&language, path, file.bytes, file.size, &error)) {
            warn_at(warnings, NULL, 0, "%s; its texts are left out", error.message);
        }
        writer_free(&file);
    }
    return language;
}
