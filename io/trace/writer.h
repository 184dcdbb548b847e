// Trace events as Chrome's JSON, appended to a file. One thread at a time.
#pragma once

#include "core/bytes.h"
#include "core/error.h"
#include "jobs/trace.h"

#include <stdio.h>

// How each TraceKind is written as an event's "cat".
const char *trace_kind_name(TraceKind kind);

typedef struct TraceWriter {
    FILE *file;
    const char *path;
    uint64_t origin_ns; // the moment written as time 0
    ByteWriter pending;
    int failure; // the errno of the first write that failed
} TraceWriter;

// `path` must outlive the writer.
bool trace_writer_open(TraceWriter *writer, const char *path, uint64_t origin_ns, Error *error);

void trace_writer_name_lane(TraceWriter *writer, uint32_t lane, const char *name);
void trace_writer_add(TraceWriter *writer, uint32_t lane, const TraceEvent *event);

// Leaves the file whole, so that it loads while the run goes on, or after a crash. (A pipe is whole only once closed.)
void trace_writer_flush(TraceWriter *writer);

// False if any write failed.
bool trace_writer_close(TraceWriter *writer, Error *error);
