// The kinds of file that `muster check` reads. Private to tools/check*.c.
#pragma once

#include "tools/cli.h"

typedef struct Check {
    const char *path;
    LaunchOptions *setup; // what a map, a scene or a mod's rules are tried with
    Worker *worker;
    json_t *report; // takes the figures
    Warnings *warnings;
    Error *error;
    const char *png;     // where to draw it, or NULL
    const char *palette; // for a sprite, or NULL
    int32_t player;      // likewise
} Check;

static inline void check_note(const Check *check, const char *key, int64_t count)
{
    (void)json_object_set_new(check->report, key, json_integer(count));
}

void check_note_world(const Check *check, const World *world);

// These draw the map too, if `png` is given.
bool check_scene(const Check *check);
bool check_scenario(const Check *check);
bool check_campaign(const Check *check);

bool check_dat(const Check *check);

// One file of a pack's rules/, in the company of those beside it; or else text that changes the rules, as a mod's does.
bool check_rule_text(const Check *check);

// Rule files from the folder of the file that is being checked, and the rest from the library.
typedef struct Neighbours {
    const char *path;
    FileSource library;
    bool path_was_read;
} Neighbours;

// Reads a file of the pack from beside the one that is checked, or failing that from the library.
FileSource check_neighbours(Neighbours *neighbours);

// One file of a pack's sounds/, likewise.
bool check_sound_text(const Check *check);

// The same from any source. Only a build with sound has it.
bool check_sound_book(const Check *check, const FileSource *files, const Rules *rules);

// Any one file, by its kind.
bool check_file(const Check *check);

bool check_drs(const Check *check);
bool check_installation(const Check *check);

// Whether the folder looks like a mod, as against an installation.
bool check_is_mod(const char *folder);

// Takes a mod's folder, or a file of it that means nothing alone.
bool check_mod(const Check *check);

// Draws it too, if `png` is given.
bool check_slp(const Check *check);

bool check_palette(const Check *check);
bool check_language(const Check *check);
bool check_blends(const Check *check);

// The two files of fog edges say what they are by their names alone.
bool check_is_edge_file(const char *path);
bool check_edges(const Check *check);
