// The user's folder of saved matches, as the window's menus use it. Any thread.
#pragma once

#include "core/bytes.h"
#include "core/error.h"

typedef struct SaveEntry {
    char *path;
    char *title; // its name without folder and extension; printable
    int64_t modified;
} SaveEntry;

typedef LIST(SaveEntry) SaveList;

// Newest first. Empty when there is no such folder.
SaveList save_folder_list(void);
SaveList save_folder_list_replays(void);
void save_list_free(SaveList *saves);

// Writes a new file named after the title and the time of day; it never replaces one. With no title it writes
// over the oldest autosave. Gives the path, which the caller frees, or NULL.
char *save_folder_write(const char *title, const ByteWriter *contents, Error *error);
