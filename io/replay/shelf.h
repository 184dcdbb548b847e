// Where the files go that nobody asked for by name: replays and autosaves. Paths are the caller's to free, and NULL
// on failure. Any thread.
#pragma once

#include "core/bytes.h"
#include "core/error.h"

// Makes an empty file in the user's replays/, named after the title and the time of day.
char *shelf_new_replay(const char *title, Error *error);

// Writes the contents of a save over the oldest of the folder's three autosaves.
char *shelf_autosave(const char *folder, const ByteWriter *contents, Error *error);
