// How code with no file access of its own asks for a text file: rules, models, scripts and what they include.
#pragma once

#include "core/text.h"
#include "core/words.h"

typedef struct FileSource {
    // `name` is relative, with '/' between folders, and matches in any letter case. The caller frees the text.
    bool (*read)(void *context, const char *name, Text *text, Error *error);
    void *context;
} FileSource;

static inline bool source_read(const FileSource *source, const char *name, Text *text, Error *error)
{
    return source->read(source->context, name, text, error);
}
