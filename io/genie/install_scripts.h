// The map and AI scripts of an installation: the player's own in Random/ and AI/, and those in the archives, which get
// their names here. They go by the library's names, such as "maps/arabia.rms". Any thread.
#pragma once

#include "core/text.h"
#include "io/genie/install.h"

#define ORIGINAL_AI "original" // the archives' own computer player

// For install_open.
void install_name_maps(Install *install);

// These take NULL for an installation that has nothing. "maps/54102.bina" is that member of the archives.
bool install_has_script(const Install *install, const char *name);
bool install_read_script(const Install *install, const char *name, Text *text, Error *error);

// The file names of the scripts that a lobby would offer, where `folder` is "maps" or "ai".
NameList install_list_scripts(const Install *install, const char *folder);
