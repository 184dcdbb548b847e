// What a folder holds. Any thread.
#pragma once

#include "core/list.h"

// Texts that the list owns.
typedef LIST(char *) NameList;

// The names in the folder, hidden ones apart, sorted; none if it is NULL or cannot be read. With an `extension`, such
// as ".scx", only those that end so in some letter case.
NameList folder_list(const char *folder, const char *extension);

// Adds their paths to the list. The folder may be NULL.
void folder_add_paths(NameList *paths, const char *folder, const char *extension);

// The path of what the folder has under that name, in any letter case, for the caller to free. NULL if there is
// nothing, or no folder.
char *folder_find(const char *folder, const char *name);

// Without regard to letter case, and the same on every machine.
void name_list_sort(NameList *names);
void name_list_free(NameList *names);
