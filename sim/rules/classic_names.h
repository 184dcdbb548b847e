// The names that scripts and players have for the original's ids. A data file has only internal names, so its loader
// takes them from here; the look-ups of rules.h take their other spellings from here too. Any thread.
#pragma once

#include "sim/rules/rules.h"

// An entry is an id, its usual name and any other spellings. A string holds several, with commas between.
typedef struct ClassicNames {
    const char *const *kings;      // true of every edition; ends in NULL
    const char *const *conquerors; // true from The Conquerors on; ends in NULL
} ClassicNames;

extern const ClassicNames CLASSIC_UNITS, CLASSIC_TECHS, CLASSIC_CIVS, CLASSIC_TERRAINS;

// Names those of `count` records, `stride` bytes apart, whose ids are known.
void classic_names_fill(const ClassicNames *classic, bool conquerors, Names *first, size_t stride, uint32_t count);

// The usual spelling of a name; empty if it is none of them.
Word classic_names_usual(const ClassicNames *classic, Word name);

// The usual name of an id in any edition; empty if it has none.
Word classic_names_of(const ClassicNames *classic, int64_t id);

// Sets both names from the script's: "man-at-arms" is shown as "Man-at-Arms", and "house-feudal" as "House".
// The name must fit.
void names_from_script(Names *names, Word script);

// Without regard to letter case, and with a space or an underscore standing for a hyphen.
bool name_matches(Word name, Word other);
