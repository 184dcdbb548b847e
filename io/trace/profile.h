// What a trace adds up to. docs/profiling.md defines each figure.
//
// Work, the critical path and the serial share cover the ticks, or the whole trace if it has none. Times are
// nanoseconds, in doubles so that no file can overflow their sums.
#pragma once

#include "io/trace/reader.h"

enum {
    MAX_FILLERS = 5
};

// Summed over all threads, with waits left out.
typedef struct JobTotals {
    uint64_t count;  // a loop counts once, however many workers shared it
    uint64_t stolen; // blocks and forks
    double total_ns;
    double self_ns; // outside the spans within it
    double worst_ns;
} JobTotals;

typedef struct LaneTotals {
    uint64_t stolen;
    double busy_ns;
    double work_ns; // the part of that which belongs to ticks
    double idle_ns; // waiting or spinning
    double parked_ns;
} LaneTotals;

typedef struct Filler {
    uint32_t name;
    double self_ns;
} Filler;

// One tick or frame.
typedef struct Period {
    const FileSpan *span;
    uint32_t lane;
    int64_t number; // from its note, or else its place in the trace

    // For the slowest only.
    Filler fillers[MAX_FILLERS]; // the most first
    uint32_t filler_count;
    const FileSpan *culprit; // the longest span within it that carries a note, such as a search with its entity
} Period;

typedef struct Periods {
    LIST(Period) all; // the slowest first
    uint32_t explained;
    double total_ns;
    double untimed_ns; // in no span within them
} Periods;

typedef struct SpanCost {
    float self_ns;
    bool in_tick;
} SpanCost;

typedef struct Profile {
    TraceFile file;
    JobTotals *jobs;   // by name
    LaneTotals *lanes; // by lane
    SpanCost **costs;  // by lane, then span
    Periods ticks;
    Periods frames;
    double extent_ns; // from the first event to the last
    double work_ns;
    double serial_ns; // of the work
    double span_ns;   // the critical path
} Profile;

// Explains the `worst` slowest ticks and frames. On failure there is nothing to free.
bool profile_read(Profile *profile, const char *path, uint32_t worst, Error *error);
void profile_free(Profile *profile);

static inline const char *profile_name(const Profile *profile, uint32_t name)
{
    return profile->file.names.items[name].chars;
}

static inline double span_duration_ns(const FileSpan *span)
{
    return (double)span->end_ns - (double)span->begin_ns;
}

// 0 when the whole is 0.
static inline double share_of(double part, double all)
{
    return all > 0 ? part / all : 0;
}

// By nearest rank, from 0 to 1. There must be some.
double periods_quantile_ns(const Periods *periods, double rank);

// The share of the ticks' time (or of the trace's, if it has none) that a lane spent working on them.
double profile_lane_use(const Profile *profile, uint32_t lane);

// By Brent's bound: the critical path, and the rest of the work spread evenly. It knows nothing of caches or memory.
double profile_projected_speed_up(const Profile *profile, uint32_t cores);

// The names of the jobs, the largest total first. The caller frees the list.
typedef LIST(uint32_t) NameOrder;
NameOrder profile_job_order(const Profile *profile);
