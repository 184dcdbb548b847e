// Where the game's text files come from: mods, the user's folder, the original game's scripts and the built-in pack,
// laid over one another. Names are relative and match in any letter case; one that would leave its folder is refused.
// A copy of a built-in file that has not been edited hides nothing. Once opened, any thread may read from it.
#pragma once

#include "core/source.h"
#include "io/genie/install.h"
#include "sim/rules/rules.h"

typedef struct Library {
    char *folders[MAX_MODS + 1]; // searched in order before the pack: the last mod first, the user's folder last
    uint32_t folder_count;
    ModTags mods;
    Install *install; // the original game, or NULL; closed with the library
} Library;

// Each mod is a folder, or the name of one in the user's mods/. One that is named twice keeps its later place.
bool library_open(Library *library, const char *const *mods, uint32_t mod_count, Error *error);
void library_close(Library *library);

static inline const char *library_mod_folder(const Library *library, uint32_t mod)
{
    return library->folders[library->mods.count - 1 - mod];
}

// Takes names such as "maps/arabia.rms". It borrows the library.
FileSource library_source(const Library *library);

typedef LIST(Text) TextList;

// For files that add up instead of hiding one another: every one of that name, from the pack's to the last mod's. In a
// copy of a built-in file, the lines that have not been edited are blank. Only a library's source has layers; any
// other gives none. Free the list whatever the result.
bool library_read_layers(const FileSource *source, const char *name, TextList *texts, Error *error);
void text_list_free(TextList *texts);

// The path of the topmost file of that name in a mod or the user's folder, for what is not text; or NULL, as always
// for a source that is not a library's. The caller frees it.
char *library_find_file(const FileSource *source, const char *name);

// Whether a file is the pack's of that name, line ends and encoding apart.
bool library_is_unedited(const char *name, const char *path);

// The paths of the original game's scenarios (.scn, .scx) and campaigns (.cpn, .cpx): the installation's, and then
// those in scenes/ and campaigns/ of the user and the mods.
NameList library_scenarios(const Library *library);
NameList library_campaigns(const Library *library);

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
