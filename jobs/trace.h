// What each thread did, kept in a bounded ring per thread (a lane). A lane is written by its own thread and read by
// any other, with no lock. Workers write through jobs/jobs.h; io/trace/recorder.h turns the rings into files.
#pragma once

#include "jobs/jobs.h"

enum {
    TRACE_MAX_LANES = MAX_WORKERS + 8,
    TRACE_MAX_NOTES = 8,  // on one span; later ones are dropped
    TRACE_MAX_DEPTH = 32, // spans nested deeper are not recorded
    TRACE_RING_EVENTS = 1 << 15
};

typedef struct Trace Trace;
typedef struct TraceLane TraceLane;

// Loops and forks carry a note "id" that ties their parts together across lanes.
typedef enum TraceKind {
    TRACE_SPAN,       // opened by hand
    TRACE_LOOP,       // a parallel loop, on the worker that started it, until it is joined
    TRACE_SHARE,      // the blocks of that loop which another worker ran
    TRACE_TASK,       // a forked job
    TRACE_BACKGROUND, // one slice
    TRACE_IDLE,       // "wait" at a join, "idle" for want of work, and "parked"
    TRACE_FORK,       // this kind and those below are instants
    TRACE_JOIN,
    TRACE_COUNTER,
    TRACE_KIND_COUNT
} TraceKind;

typedef struct TraceNote {
    const char *key;
    int64_t value;
} TraceNote;

typedef struct TraceEvent {
    const char *name;
    uint64_t begin_ns; // on the clock of jobs_now_ns; no two moments on a lane are equal, so spans nest strictly
    uint64_t end_ns;
    TraceKind kind;
    uint32_t depth; // how many spans were open round it
    uint32_t note_count;
    TraceNote notes[TRACE_MAX_NOTES];
} TraceEvent;

// It lives as long as `jobs`. Its first lanes are the workers', in their order.
Trace *jobs_trace(Jobs *jobs);

// Any thread. Lanes record while there have been more starts than stops, so an overlay and a file can overlap.
void trace_start(Trace *trace);
void trace_stop(Trace *trace);

// Any thread. The lane of that name (a string constant), added if it is new, for a thread that is not a worker.
TraceLane *trace_lane(Trace *trace, const char *name);

// Any thread.
uint32_t trace_lane_count(const Trace *trace);
const char *trace_lane_name(const Trace *trace, uint32_t lane);

// Any thread. Copies the newest events that ended at or after `since_ns`, in the order in which they ended (so a span
// comes after those inside it), and gives their number.
uint32_t trace_recent(const Trace *trace, uint32_t lane, uint64_t since_ns, TraceEvent *events, uint32_t capacity);

// Any thread. A lane's events are numbered from 0. Reading fails for one not yet written, or since overwritten.
uint64_t trace_event_count(const Trace *trace, uint32_t lane);
bool trace_read(const Trace *trace, uint32_t lane, uint64_t number, TraceEvent *event);

// For the one reader that must lose nothing: the lane's thread waits rather than overwrite event `number` or a later
// one. The lane need not exist yet.
#define TRACE_KEEP_NOTHING UINT64_MAX
void trace_keep_from(Trace *trace, uint32_t lane, uint64_t number);

// The lane's own thread. These are as the worker_ functions of jobs/jobs.h.
void lane_span_begin(TraceLane *lane, const char *name);
void lane_span_end(TraceLane *lane);
void lane_span_end_if_slow(TraceLane *lane, uint64_t at_least_ns);
void lane_span_note(TraceLane *lane, const char *key, int64_t value);
void lane_counter(TraceLane *lane, const char *name, int64_t value);

// As lane_span_begin, for a wait (for the display, say) that must not count as work.
void lane_idle_begin(TraceLane *lane, const char *name);
