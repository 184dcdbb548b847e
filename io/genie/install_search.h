// Looks for the original game in and below a folder, and knows its relatives by sight. For io/genie/install.c.
#pragma once

#include "io/genie/install.h"

// The name of each edition's rules.
extern const char *const EDITION_DATS[EDITION_COUNT];

// The path of a file in a folder, in any letter case and with or without the ";1" that a disc may add; or NULL.
char *install_find_file(const char *folder, const char *name);

// The folder with the rules or the archives, for the caller to free; or NULL, with an error that says what is there
// instead.
char *install_find_data(const char *folder, Error *error);
