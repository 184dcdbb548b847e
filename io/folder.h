// What a folder holds. Any thread.
#pragma once

#include "core/list.h"

// Texts that the list owns.
typedef LIST(char *) NameList;

// The names in the folder, hidden ones apart, sorted; none if it is NULL or cannot be read. With an `extension`, such
// as ".scx", only those that end so in some letter case.
NameList folder_list(const char *folder, const char *extension);

// Without regard to letter case, and the same on every machine.
void name_list_sort(NameList *names);
void name_list_free(NameList *names);
