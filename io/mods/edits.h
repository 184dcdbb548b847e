// What a mod changes, thing by thing. It only skims the texts: their faults are for their own readers to find.
// Any thread.
#pragma once

#include "io/folder.h"

#include <stdbool.h>

enum {
    MAX_MOD_FILES = 10000, // those beyond these limits are not looked at
    MAX_MOD_EDITS = 50000,
    MOD_THING_BYTES = 160
};

#define CHANGES_FILE "changes.txt" // in rules/, models/ and sounds/, it is read after all the others

typedef struct ModEdit {
    char thing[MOD_THING_BYTES]; // "unit 'knight'", "sound 'chop'", "file 'maps/arabia.rms'"; in small letters
    uint32_t file;               // into ModEdits.files
    uint32_t line;               // 0 for a whole file
    uint64_t hash;               // of its words
} ModEdit;

typedef LIST(ModEdit) ModEditList;

typedef struct ModEdits {
    NameList files; // from the mod's folder, such as "rules/changes.txt", less the unedited copies of built-in ones
    uint32_t unedited_count;
    ModEditList edits; // by thing, each once
} ModEdits;

// `only` is one folder of the mod, such as "rules", or NULL for all.
ModEdits mod_list_edits(const char *folder, const char *only);
void mod_edits_free(ModEdits *edits);

// The edit of the same thing, or NULL.
const ModEdit *mod_edit_find(const ModEditList *edits, const ModEdit *like);
