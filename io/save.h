// Saved matches: the rules, the state and the computer players' memory in one checked, compressed file.
// docs/formats.md has the layout.
#pragma once

#include "jobs/jobs.h"
#include "sim/rules/rules.h"

typedef struct World World;

enum {
    SAVE_FORMAT_VERSION = 1,
    MAX_SAVE_BYTES = 512 << 20 // as stored, and once unpacked
};

// Between ticks: copies out all that a save holds. The caller frees the bytes.
ByteWriter save_capture(const World *world);

// Any thread, so that the tick need not wait for it. The file is replaced whole or not at all.
bool save_write(const char *path, const ByteWriter *contents, Error *error);

// A save that has been checked and unpacked.
typedef struct Save {
    ByteWriter contents;
    Archive archive;
} Save;

// Whether bytes start as a save does.
bool save_has_magic(const uint8_t *bytes, size_t size);

// The save borrows `path`.
bool save_open(Save *save, const char *path, Error *error);
void save_close(Save *save);

// Reads a save and makes its match again, with its computer players. The caller destroys the world, then the rules.
World *save_load(const char *path, Rules **rules, Worker *worker, Error *error);

// The same in two steps, from the contents in memory. `name` is for messages. For a world they may also be those of
// world_store alone.
Rules *save_restore_rules(const char *name, const ByteWriter *contents, Error *error);
World *save_restore_bytes(const Rules *rules, const char *name, const ByteWriter *contents, Worker *worker,
                          Error *error);
