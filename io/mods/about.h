// What a mod says of itself in its mod.ini, and where mods are kept. Any thread.
#pragma once

#include "core/error.h"
#include "sim/rules/rules.h"

#define MOD_ABOUT_FILE "mod.ini"

// All of it is printable. What is too long is cut short.
typedef struct ModAbout {
    ModTag tag;
    char title[MOD_NAME_BYTES]; // its name, unless it gives one
    char author[MOD_NAME_BYTES];
    char description[400];
} ModAbout;

// A mod need not have the file. `about` has its name even on failure.
bool mod_read_about(ModAbout *about, const char *folder, Warnings *warnings, Error *error);

// The folder of that path, or else of that name in the user's mods/, for the caller to free; or NULL.
char *mod_find(const char *mod, Error *error);

typedef LIST(ModAbout) ModList;

// Those in the user's mods/, by name. One whose mod.ini is faulty has the fault as its description.
ModList mods_available(void);
