// Mods in company: what two of them both change, and which ones a match was played with. docs/modding.md says what a
// mod may hold. Any thread.
#pragma once

#include "io/library.h"
#include "io/mods/about.h"

// A warning for each thing that two of the library's mods change, which names both.
void mods_find_conflicts(const Library *library, Warnings *warnings);

// For a list in a menu: gives the conflicts, and fails if a mod is missing or their rules do not fit together.
bool mods_try(const char *const *mods, uint32_t mod_count, Warnings *warnings, Error *error);

typedef struct ModWords {
    char text[320];
} ModWords;

// "no mods", "the mod lancers 1.0" or "the mods lancers 1.0, winter". A long list ends in "and 3 more".
ModWords mods_in_words(const ModTags *mods);

// Warns of each mod that a save, a replay or a host names and the library lacks, or has in another version. `where`
// is for the message.
void mods_compare(const ModTags *wanted, const Library *library, const char *where, Warnings *warnings);
