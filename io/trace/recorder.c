#include "io/trace/recorder.h"

#include "io/trace/writer.h"
#include "jobs/platform.h"

#include <stdatomic.h>
#include <string.h>

enum {
    HISTORY_EVENTS = TRACE_RING_EVENTS / 4 * 3, // held back in each ring; the rest is room for new ones
    BUSY_EVENTS = TRACE_RING_EVENTS / 32,       // new in one ring since the last pass: come back sooner
    SHORTEST_NAP_NS = 1000000,
    LONGEST_NAP_NS = 32000000,
    BEFORE_HITCH_NS = 100000000,
    AFTER_HITCH_NS = 50000000
};

typedef struct LaneCursor {
    uint64_t seen;    // events before this have been checked for hitches
    uint64_t handled; // events before this have been written or let go
    bool named;
} LaneCursor;

// The events that end within it are written.
typedef struct Moment {
    uint64_t from_ns;
    uint64_t until_ns;
} Moment;

struct TraceRecorder {
    Trace *trace;
    char *path;
    uint64_t slow_ns;
    uint64_t origin_ns;
    pthread_t thread;

    _Atomic bool requested;
    _Atomic uint32_t moments_written;
    pthread_mutex_t mutex;
    pthread_cond_t closed;
    bool closing; // under the mutex

    // The recorder's thread's, while it runs.
    TraceWriter writer;
    LaneCursor cursors[TRACE_MAX_LANES];
    bool whole_run;
    bool in_moment;
    Moment moment;
    bool failed;
    Error error;
};

static void widen_moment(TraceRecorder *recorder, Moment wanted)
{
    Moment *moment = &recorder->moment;
    if (!recorder->in_moment || wanted.from_ns < moment->from_ns) {
        moment->from_ns = wanted.from_ns;
    }
    if (!recorder->in_moment || wanted.until_ns > moment->until_ns) {
        moment->until_ns = wanted.until_ns;
    }
    recorder->in_moment = true;
}

static bool is_hitch(const TraceRecorder *recorder, const TraceEvent *event)
{
    return event->end_ns - event->begin_ns > recorder->slow_ns &&
           (strcmp(event->name, "tick") == 0 || strcmp(event->name, "frame") == 0);
}

// Gives the number of new events.
static uint64_t watch_lane(TraceRecorder *recorder, uint32_t lane)
{
    LaneCursor *cursor = &recorder->cursors[lane];
    const uint64_t first = cursor->seen;
    cursor->seen = trace_event_count(recorder->trace, lane);
    for (uint64_t number = first; recorder->slow_ns > 0 && number < cursor->seen; number++) {
        TraceEvent event;
        if (trace_read(recorder->trace, lane, number, &event) && is_hitch(recorder, &event)) {
            const uint64_t from_ns = event.begin_ns > BEFORE_HITCH_NS ? event.begin_ns - BEFORE_HITCH_NS : 0;
            widen_moment(recorder, (Moment){from_ns, event.end_ns + AFTER_HITCH_NS});
        }
    }
    return cursor->seen - first;
}

static void write_lane(TraceRecorder *recorder, uint32_t lane)
{
    LaneCursor *cursor = &recorder->cursors[lane];
    if (!cursor->named) {
        cursor->named = true;
        trace_writer_name_lane(&recorder->writer, lane, trace_lane_name(recorder->trace, lane));
    }
    for (; cursor->handled < cursor->seen; cursor->handled++) {
        TraceEvent event;
        if (!trace_read(recorder->trace, lane, cursor->handled, &event) || event.end_ns < recorder->moment.from_ns) {
            continue;
        }
        if (event.end_ns > recorder->moment.until_ns) {
            break;
        }
        trace_writer_add(&recorder->writer, lane, &event);
    }
}

static void let_old_events_go(TraceRecorder *recorder, uint32_t lane)
{
    LaneCursor *cursor = &recorder->cursors[lane];
    if (cursor->seen - cursor->handled > HISTORY_EVENTS) {
        cursor->handled = cursor->seen - HISTORY_EVENTS;
    }
    trace_keep_from(recorder->trace, lane, cursor->handled);
}

static bool have_file(TraceRecorder *recorder)
{
    if (recorder->writer.file == NULL && !recorder->failed) {
        recorder->failed = !trace_writer_open(&recorder->writer, recorder->path, recorder->origin_ns, &recorder->error);
    }
    return !recorder->failed;
}

// Gives the most new events that any lane had.
static uint64_t make_pass(TraceRecorder *recorder, bool last)
{
    const uint64_t now = jobs_now_ns();
    if (atomic_exchange(&recorder->requested, false)) {
        widen_moment(recorder, (Moment){0, now});
        atomic_fetch_add(&recorder->moments_written, recorder->whole_run);
    }
    const uint32_t lanes = trace_lane_count(recorder->trace);
    uint64_t most_new = 0;
    for (uint32_t lane = 0; lane < lanes; lane++) {
        const uint64_t new_events = watch_lane(recorder, lane);
        most_new = new_events > most_new ? new_events : most_new;
    }
    const bool writing = recorder->in_moment && have_file(recorder);
    for (uint32_t lane = 0; lane < lanes; lane++) {
        if (writing) {
            write_lane(recorder, lane);
        }
        let_old_events_go(recorder, lane);
    }
    if (writing) {
        trace_writer_flush(&recorder->writer);
    }
    if (writing && !recorder->whole_run && (last || now >= recorder->moment.until_ns)) {
        recorder->in_moment = false;
        atomic_fetch_add(&recorder->moments_written, 1);
    }
    return most_new;
}

static void *recorder_main(void *argument)
{
    TraceRecorder *recorder = argument;
    platform_name_thread("trace");
    uint64_t nap_ns = SHORTEST_NAP_NS;
    for (bool last = false; !last;) {
        pthread_mutex_lock(&recorder->mutex);
        if (!recorder->closing) {
            platform_condition_wait(&recorder->closed, &recorder->mutex, jobs_now_ns() + nap_ns);
        }
        last = recorder->closing;
        pthread_mutex_unlock(&recorder->mutex);
        if (make_pass(recorder, last) >= BUSY_EVENTS) {
            nap_ns = nap_ns > SHORTEST_NAP_NS ? nap_ns / 2 : nap_ns;
        } else {
            nap_ns = nap_ns < LONGEST_NAP_NS ? nap_ns * 2 : nap_ns;
        }
    }
    return NULL;
}

static void recorder_free(TraceRecorder *recorder)
{
    for (uint32_t lane = 0; lane < TRACE_MAX_LANES; lane++) {
        trace_keep_from(recorder->trace, lane, TRACE_KEEP_NOTHING);
    }
    pthread_cond_destroy(&recorder->closed);
    pthread_mutex_destroy(&recorder->mutex);
    memory_free(recorder->path);
    memory_free(recorder);
}

static TraceRecorder *recorder_create(Trace *trace, TraceOptions options)
{
    TraceRecorder *recorder = memory_alloc(1, sizeof *recorder);
    const char *fallback = options.fallback_path != NULL ? options.fallback_path : TRACE_DEFAULT_PATH;
    const char *path = options.path != NULL ? options.path : fallback;
    recorder->trace = trace;
    recorder->path = memory_duplicate(path, strlen(path) + 1, 1);
    recorder->slow_ns = options.slow_ns;
    recorder->origin_ns = jobs_now_ns();
    recorder->whole_run = options.path != NULL && options.slow_ns == 0;
    if (recorder->whole_run) {
        widen_moment(recorder, (Moment){0, TIME_NEVER});
    }
    pthread_mutex_init(&recorder->mutex, NULL);
    platform_condition_init(&recorder->closed);
    const uint32_t lanes = trace_lane_count(trace);
    for (uint32_t lane = 0; lane < TRACE_MAX_LANES; lane++) {
        const uint64_t first = lane < lanes ? trace_event_count(trace, lane) : 0;
        recorder->cursors[lane] = (LaneCursor){.seen = first, .handled = first};
        trace_keep_from(trace, lane, first);
    }
    return recorder;
}

bool trace_recorder_open(TraceRecorder **recorder, Jobs *jobs, TraceOptions options, Error *error)
{
    *recorder = NULL;
    if (options.path == NULL && options.slow_ns == 0 && !options.on_request) {
        return true;
    }
    TraceRecorder *made = recorder_create(jobs_trace(jobs), options);
    if (options.path != NULL && !have_file(made)) {
        *error = made->error;
        recorder_free(made);
        return false;
    }
    const int failure = pthread_create(&made->thread, NULL, recorder_main, made);
    if (failure != 0) {
        if (made->writer.file != NULL) {
            trace_writer_close(&made->writer, error);
        }
        error_format(error, made->path, 0, "cannot start the thread that writes the trace: %s", strerror(failure));
        recorder_free(made);
        return false;
    }
    trace_start(made->trace);
    *recorder = made;
    return true;
}

void trace_recorder_capture(TraceRecorder *recorder)
{
    if (recorder != NULL) {
        atomic_store(&recorder->requested, true);
    }
}

const char *trace_recorder_path(const TraceRecorder *recorder)
{
    return recorder != NULL ? recorder->path : "";
}

uint32_t trace_recorder_moments(const TraceRecorder *recorder)
{
    return recorder != NULL ? atomic_load(&recorder->moments_written) : 0;
}

bool trace_recorder_close(TraceRecorder *recorder, Error *error)
{
    if (recorder == NULL) {
        return true;
    }
    trace_stop(recorder->trace);
    pthread_mutex_lock(&recorder->mutex);
    recorder->closing = true;
    pthread_mutex_unlock(&recorder->mutex);
    pthread_cond_signal(&recorder->closed);
    pthread_join(recorder->thread, NULL);
    if (recorder->failed) {
        *error = recorder->error;
    }
    const bool written =
        recorder->writer.file != NULL ? trace_writer_close(&recorder->writer, error) : !recorder->failed;
    recorder_free(recorder);
    return written;
}
