// The inside of a trace and its lanes. Private to jobs/.
#pragma once

#include "core/memory.h"
#include "jobs/trace.h"

#include <pthread.h>
#include <stdatomic.h>

struct TraceLane {
    // Shared with readers.
    _Alignas(CACHE_LINE_BYTES) _Atomic uint64_t written;
    struct TraceSlot *ring; // made before the first event is written
    char name[32];

    // The lane's own thread's.
    _Alignas(CACHE_LINE_BYTES) Trace *trace;
    uint32_t index;
    uint32_t depth; // counted while the trace is off too, so that it can be switched on inside a span
    uint64_t last_ns;
    int64_t ids_given;
    TraceEvent open[TRACE_MAX_DEPTH]; // one with no name is not being recorded
};

struct Trace {
    _Atomic uint32_t starts;
    _Atomic uint32_t lane_count;
    TraceLane *lanes[TRACE_MAX_LANES];
    _Atomic uint64_t keep_from[TRACE_MAX_LANES];
    pthread_mutex_t adding;
};

Trace *trace_create(void);
void trace_destroy(Trace *trace);

static inline bool trace_is_on(const Trace *trace)
{
    return atomic_load_explicit(&trace->starts, memory_order_relaxed) > 0;
}

// Closed by lane_span_end.
void lane_open(TraceLane *lane, TraceKind kind, const char *name);

void lane_instant(TraceLane *lane, TraceKind kind, const char *name, TraceNote note);

// Above 0, and unique in the trace.
int64_t lane_new_id(TraceLane *lane);
