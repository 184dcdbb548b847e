// What the parts of the library share. For io/library/ alone.
#pragma once

#include "io/library.h"

bool library_has(const Library *library, const char *name);
bool library_read(const Library *library, const char *name, Text *text, Error *error);
bool library_check_name(const char *name, Error *error);

// A map script may be zipped. Frees the path.
bool library_read_found(char *path, Text *text, Error *error);

// NULL unless the source came from library_source.
const Library *library_of(const FileSource *source);
