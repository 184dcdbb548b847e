// Map scripts as UserPatch packs them: a zip archive, named ZR@*.rms, with the script and its scenario stored
// uncompressed inside. Any thread.
#pragma once

#include "core/text.h"

// Reads a map script from a file, whether it is plain text or such an archive. The archive's other files are not used.
bool map_archive_read_script(const char *path, Text *text, Error *error);
