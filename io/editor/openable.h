// What can be opened from one place: a folder, a campaign, or the library. Any thread, on its own listing.
#pragma once

#include "io/launch.h"

typedef struct Openable {
    char *title; // printable
    char *name;  // as --scenario takes it, or for openables_read if it is a place
    bool is_place;
} Openable;

typedef LIST(Openable) Openables;

// An empty name is the library of the options' mods. A folder's places come first, led by the folder above. On failure
// it is empty.
bool openables_read(Openables *listing, const LaunchOptions *options, const char *name, Error *error);
void openables_free(Openables *listing);

// Whether the path is that of a folder or a campaign.
bool openable_is_place(const char *path);
