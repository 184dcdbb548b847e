#include "io/pack/embedded.h"

const PackFile *pack_find(const char *name)
{
    for (uint32_t i = 0; i < PACK_FILE_COUNT; i++) {
        if (word_is(word_from(PACK_FILES[i].name), name)) {
            return &PACK_FILES[i];
        }
    }
    return NULL;
}

static bool read_packed(void *context, const char *name, Text *text, Error *error)
{
    (void)context;
    const PackFile *file = pack_find(name);
    if (file == NULL) {
        return error_at(error, name, 0, "no such file in the built-in pack");
    }
    return text_decode(text, file->name, file->bytes, file->size, error);
}

FileSource pack_source(void)
{
    return (FileSource){.read = read_packed};
}
