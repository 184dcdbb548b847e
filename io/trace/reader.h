// A file of Chrome trace events, Muster's or another program's, read into about half its size in memory.
#pragma once

#include "core/error.h"
#include "jobs/trace.h"

enum {
    MAX_FILE_LANES = 256,
    MAX_FILE_NAMES = 1 << 16,
    MAX_FILE_SPANS = 50000000,
    MAX_FILE_DEPTH = 1024
};

#define NO_NAME UINT32_MAX

// A span, or the instant of a fork or a join. Names are places in the file's list.
typedef struct FileSpan {
    int64_t begin_ns;
    int64_t end_ns;
    int64_t id;         // 0 for none
    int64_t longest_ns; // of a loop's blocks; -1 if unknown
    int64_t note_value;
    uint32_t note_name; // of the first note that is not the scheduler's own, or NO_NAME
    uint32_t name;
    uint32_t line;
    uint32_t stolen;
    uint8_t kind; // a TraceKind
    bool one_block;
} FileSpan;

typedef struct FileLane {
    int64_t process, thread; // as the file numbers them
    uint32_t name;
    LIST(FileSpan) spans; // by their beginnings, the outer first; they nest
    LIST(FileSpan) unclosed;
} FileLane;

typedef struct FileName {
    char *chars; // printable UTF-8

    // Of the counter with this name, if there is one.
    uint64_t samples;
    double sum, least, most;
} FileName;

typedef struct TraceFile {
    LIST(FileLane) lanes;
    LIST(FileName) names;
    bool structured; // its events carry Muster's categories, which tell loops, forks and waits apart
} TraceFile;

// On failure there is nothing to free.
bool trace_file_read(TraceFile *file, const char *path, Error *error);
void trace_file_free(TraceFile *file);

// The place of a name, or NO_NAME.
uint32_t trace_file_find_name(const TraceFile *file, const char *chars);
