// An installation of The Age of Kings or The Conquerors: its loose files, found in any letter case, and its archives,
// which are indexed once and searched newest first. Once opened, any thread may read from it.
#pragma once

#include "io/folder.h"
#include "io/genie/drs.h"

enum {
    MAX_INSTALL_ARCHIVES = 8,
    MAX_LANGUAGE_FILES = 3,
    ARCHIVED_NAME_BYTES = 48
};

typedef enum Edition {
    EDITION_KINGS,
    EDITION_CONQUERORS,
    EDITION_CONQUERORS_PATCHED, // 1.0c
    EDITION_COUNT
} Edition;

typedef struct ArchivedMap {
    char name[ARCHIVED_NAME_BYTES];
    uint32_t id;
} ArchivedMap;

typedef struct Install {
    Edition edition;                     // the newest whose rules are there
    char *folder;                        // the game's top folder, which may lie below the one that the user gave
    char *data_folder;                   // the one with the rules and the archives
    char *dat;                           // the path of the edition's rules
    char *languages[MAX_LANGUAGE_FILES]; // the paths of its language DLLs, newest first; there is at least one
    uint32_t language_count;
    Drs *archives[MAX_INSTALL_ARCHIVES]; // newest first
    uint32_t archive_count;
    LIST(ArchivedMap) maps; // the map scripts in them
} Install;

// Gives NULL if the folder holds no such game, or lacks the rules, an archive of art or language.dll. Any other archive
// that is damaged is left out, with a warning.
Install *install_open(const char *folder, Warnings *warnings, Error *error);
void install_close(Install *install);

const char *edition_title(Edition edition);

// The rest take NULL for an installation that has nothing.

// The member, and the first archive that has it; or NULL.
const DrsMember *install_find(const Install *install, ResourceKind kind, uint32_t id, const Drs **archive);
bool install_has(const Install *install, ResourceKind kind, uint32_t id);

// From the first archive that has it. The caller frees `out`, which is empty on failure.
bool install_read(const Install *install, ResourceKind kind, uint32_t id, ByteWriter *out, Error *error);

// The path of a loose file or folder, such as "Data/blendomatic.dat" or "Sound\\stream\\open.mp3", for the caller to
// free; NULL if there is none, or if the name leads out of the installation.
char *install_path(const Install *install, const char *name);

// The paths of the files of one kind in a folder, sorted, as in `install_list(install, "Campaign", ".cpx")`.
NameList install_list(const Install *install, const char *folder, const char *extension);
