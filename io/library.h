// Where the game's text files come from: mods, the user's folder and the built-in pack, laid over one another.
// Names are relative and match in any letter case; one that would leave its folder is refused.
// Once opened, any thread may read from it.
#pragma once

#include "core/source.h"
#include "io/genie/install.h"

enum {
    MAX_MODS = 16
};

typedef struct Library {
    char *folders[MAX_MODS + 1]; // searched in order before the pack: the last mod first, the user's folder last
    uint32_t folder_count;
    Install *install; // the original game, or NULL; closed with the library
} Library;

// Each mod is a folder, or the name of one in the user's mods/.
bool library_open(Library *library, const char *const *mods, uint32_t mod_count, Error *error);
void library_close(Library *library);

// Takes names such as "maps/arabia.rms". It borrows the library.
FileSource library_source(const Library *library);

// What there is of one kind, as in `library_list(library, "maps", ".rms")`: names without their extension, sorted,
// each once.
NameList library_list(const Library *library, const char *folder, const char *extension);

typedef enum ScriptKind {
    SCRIPT_MAP,
    SCRIPT_AI,
    SCRIPT_SCENE
} ScriptKind;

// A text that the user chose, and where to find what it includes.
typedef struct Script {
    Text text;
    char *title;  // the file's name without folder and extension
    char *folder; // its own, or NULL when it came from the library
    const Library *library;
    ScriptKind kind;
} Script;

// `name` is a path, or the bare name of a script in the library, such as "arabia". `where` is the flag or file that
// gave the name, for the message about an unknown one.
bool script_open(Script *script, const Library *library, ScriptKind kind, const char *name, const char *where,
                 Error *error);
void script_close(Script *script);

// Reads the script's own folder, and then the library's folder of its kind. It borrows the script.
FileSource script_includes(const Script *script);
