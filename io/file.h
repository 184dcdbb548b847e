// Whole files in and out, with errors that name the file and the cause. Any thread.
#pragma once

#include "core/bytes.h"
#include "core/text.h"

#include <stdio.h>

// Reads at most `limit` bytes into `out`, which the caller frees; a larger file is refused. The path is looked up
// as path_find does, so its letter case need not match.
bool file_read(const char *path, size_t limit, ByteWriter *out, Error *error);
bool file_read_text(const char *path, Text *text, Error *error);

// Replaces the file whole or not at all.
bool file_write(const char *path, const void *bytes, size_t size, Error *error);

// The same for a file that is written bit by bit: it grows under a temporary name, and takes its own at the end.
// A device or a pipe is written directly.
typedef struct FileOutput {
    FILE *stream;     // faults in writing to it are reported by file_commit
    const char *path; // borrowed
    char *target;     // what the path leads to, through any links
    char *temporary;
} FileOutput;

bool file_create(FileOutput *output, const char *path, Error *error);

// Either one ends the output. Abandoning a zeroed or ended one does nothing.
bool file_commit(FileOutput *output, Error *error);
void file_abandon(FileOutput *output);

// For refusing a bad path before long work instead of after it. Leaves nothing behind.
bool file_check_writable(const char *path, Error *error);

// Makes the folder and any missing ones above it.
bool folder_create(const char *path, Error *error);
