// Writes what the threads did to a file of Chrome trace events, from a thread of its own and in bounded memory.
// docs/profiling.md describes the file. Every function takes a NULL recorder, and then does nothing.
//
// Nobody has to report a hitch: the recorder watches every lane for spans named "tick" and "frame".
#pragma once

#include "core/error.h"
#include "jobs/trace.h"

// Where moments go when no file is named.
#define TRACE_DEFAULT_PATH "muster-trace.json"

typedef struct TraceOptions {
    const char *path;          // --trace, or NULL. Alone, it asks for the whole run
    uint64_t slow_ns;          // --trace-slow, or 0. Asks for only the moments round ticks and frames slower than this
    bool on_request;           // keep the last seconds for trace_recorder_capture, even when neither flag is given
    const char *fallback_path; // stands in for TRACE_DEFAULT_PATH, or NULL
} TraceOptions;

typedef struct TraceRecorder TraceRecorder;

// Sets `*recorder` to NULL when the options ask for nothing. A file that `path` names is made at once, so a bad path
// fails here; any other is made with its first moment.
bool trace_recorder_open(TraceRecorder **recorder, Jobs *jobs, TraceOptions options, Error *error);

// Any thread; never waits. Adds the last few seconds to the file, as for a key pressed just after a hitch.
void trace_recorder_capture(TraceRecorder *recorder);

// Any thread. The file, and how many moments it has been given so far.
const char *trace_recorder_path(const TraceRecorder *recorder);
uint32_t trace_recorder_moments(const TraceRecorder *recorder);

// Writes what is left and frees the recorder; call it before jobs_destroy. False if any write failed.
bool trace_recorder_close(TraceRecorder *recorder, Error *error);
