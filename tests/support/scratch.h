// A folder of the test's own, which goes when the test ends.
#pragma once

#include "core/bytes.h"

// Makes the folder, and makes it the working folder and the home (with no XDG variables), so that the test sees
// none of the user's files. The functions below do so themselves; a second call does nothing.
void scratch_enter(void);

// Names are relative to the folder. Missing folders are made.
void scratch_write(const char *name, const char *text);
void scratch_write_bytes(const char *name, const void *bytes, size_t size);

// The whole file, with a NUL after its `size`. It lasts until the test ends.
ByteWriter scratch_read(const char *name);

// How many entries a folder has, hidden ones included.
uint32_t scratch_count_files(const char *name);
