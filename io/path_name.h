// Names of files and folders. Texts that these give are the caller's to free. Any thread.
#pragma once

#include "core/words.h"

#include <stdbool.h>

char *path_copy(Word path);

// With a '/' between them where one is needed. An absolute `name` is kept as it is.
char *path_join(const char *folder, const char *name);

// All before the last '/', or "." if there is none.
char *path_folder(const char *path);

// Of "maps/Arabia.rms", "Arabia" and ".rms". They point into the path.
Word path_title(const char *path);
Word path_extension(const char *path);

// Whether a relative name, with '/' or '\' between its parts, stays below the folder that it starts from.
bool path_stays_inside(const char *name);

// What exists under that path, taking '\' for '/' and any letter case where nothing matches exactly; or NULL.
char *path_find(const char *path);

bool path_is_folder(const char *path);

typedef enum UserFolder {
    USER_DATA,   // maps, AI scripts, scenes, mods and saves
    USER_CONFIG, // settings
    USER_CACHE,
    USER_STATE // logs and traces
} UserFolder;

// The game's own folder of that kind by the XDG rules, which need not exist yet; NULL for a user with no home.
char *path_user_folder(UserFolder kind);
