#include "core/check.h"
#include "jobs/lane.h"
#include "jobs/platform.h"

#include <stdio.h>
#include <string.h>

enum {
    FULL_RING_WAIT_NS = 100000
};

// A TraceEvent that one thread may overwrite while another reads it. Stores release and loads acquire, so a reader
// that saw any part of a newer event also sees the count that tells it so.
typedef struct TraceSlot {
    _Atomic(const char *) name;
    _Atomic uint64_t begin_ns;
    _Atomic uint64_t end_ns;
    _Atomic uint8_t kind;
    _Atomic uint8_t depth;
    _Atomic uint8_t note_count;
    struct {
        _Atomic(const char *) key;
        _Atomic int64_t value;
    } notes[TRACE_MAX_NOTES];
} TraceSlot;

#define PUT(place, value) atomic_store_explicit(&(place), value, memory_order_release)
#define GET(place) atomic_load_explicit(&(place), memory_order_acquire)

Trace *trace_create(void)
{
    Trace *trace = platform_alloc_lines(1, sizeof *trace);
    pthread_mutex_init(&trace->adding, NULL);
    for (uint32_t lane = 0; lane < TRACE_MAX_LANES; lane++) {
        trace_keep_from(trace, lane, TRACE_KEEP_NOTHING);
    }
    return trace;
}

void trace_destroy(Trace *trace)
{
    for (uint32_t lane = 0; lane < trace_lane_count(trace); lane++) {
        memory_free(trace->lanes[lane]->ring);
        platform_free_lines(trace->lanes[lane]);
    }
    pthread_mutex_destroy(&trace->adding);
    platform_free_lines(trace);
}

void trace_start(Trace *trace)
{
    atomic_fetch_add(&trace->starts, 1);
}

void trace_stop(Trace *trace)
{
    const uint32_t before = atomic_fetch_sub(&trace->starts, 1);
    CHECK(before > 0);
}

TraceLane *trace_lane(Trace *trace, const char *name)
{
    pthread_mutex_lock(&trace->adding);
    const uint32_t count = trace_lane_count(trace);
    uint32_t index = 0;
    while (index < count && strcmp(trace->lanes[index]->name, name) != 0) {
        index++;
    }
    if (index == count) {
        TraceLane *lane = platform_alloc_lines(1, sizeof *lane);
        CHECK(count < TRACE_MAX_LANES && strlen(name) < sizeof lane->name);
        (void)snprintf(lane->name, sizeof lane->name, "%s", name);
        lane->trace = trace;
        lane->index = index;
        trace->lanes[index] = lane;
        PUT(trace->lane_count, count + 1);
    }
    pthread_mutex_unlock(&trace->adding);
    return trace->lanes[index];
}

uint32_t trace_lane_count(const Trace *trace)
{
    return GET(trace->lane_count);
}

const char *trace_lane_name(const Trace *trace, uint32_t lane)
{
    return trace->lanes[lane]->name;
}

uint64_t trace_event_count(const Trace *trace, uint32_t lane)
{
    return GET(trace->lanes[lane]->written);
}

void trace_keep_from(Trace *trace, uint32_t lane, uint64_t number)
{
    PUT(trace->keep_from[lane], number);
}

// The slot of the oldest event is the one being written, so a ring holds one event less than its size.
static bool is_overwritten(uint64_t number, uint64_t written)
{
    return written > number && written - number >= TRACE_RING_EVENTS;
}

bool trace_read(const Trace *trace, uint32_t lane, uint64_t number, TraceEvent *event)
{
    if (number >= trace_event_count(trace, lane)) {
        return false;
    }
    const TraceSlot *slot = &trace->lanes[lane]->ring[number % TRACE_RING_EVENTS];
    event->name = GET(slot->name);
    event->begin_ns = GET(slot->begin_ns);
    event->end_ns = GET(slot->end_ns);
    event->kind = (TraceKind)GET(slot->kind);
    event->depth = GET(slot->depth);
    event->note_count = GET(slot->note_count);
    for (uint32_t i = 0; i < event->note_count; i++) {
        event->notes[i] = (TraceNote){GET(slot->notes[i].key), GET(slot->notes[i].value)};
    }
    return !is_overwritten(number, trace_event_count(trace, lane));
}

uint32_t trace_recent(const Trace *trace, uint32_t lane, uint64_t since_ns, TraceEvent *events, uint32_t capacity)
{
    uint64_t number = trace_event_count(trace, lane);
    uint32_t first = capacity;
    TraceEvent event;
    while (first > 0 && number > 0 && trace_read(trace, lane, --number, &event) && event.end_ns >= since_ns) {
        events[--first] = event;
    }
    if (first < capacity) {
        memmove(events, events + first, (capacity - first) * sizeof *events);
    }
    return capacity - first;
}

static void write_event(TraceLane *lane, const TraceEvent *event)
{
    if (lane->ring == NULL) {
        lane->ring = memory_alloc(TRACE_RING_EVENTS, sizeof *lane->ring);
    }
    const uint64_t number = atomic_load_explicit(&lane->written, memory_order_relaxed);
    while (is_overwritten(GET(lane->trace->keep_from[lane->index]), number + 1)) {
        platform_sleep_ns(FULL_RING_WAIT_NS);
    }
    TraceSlot *slot = &lane->ring[number % TRACE_RING_EVENTS];
    PUT(slot->name, event->name);
    PUT(slot->begin_ns, event->begin_ns);
    PUT(slot->end_ns, event->end_ns);
    PUT(slot->kind, (uint8_t)event->kind);
    PUT(slot->depth, (uint8_t)event->depth);
    PUT(slot->note_count, (uint8_t)event->note_count);
    for (uint32_t i = 0; i < event->note_count; i++) {
        PUT(slot->notes[i].key, event->notes[i].key);
        PUT(slot->notes[i].value, event->notes[i].value);
    }
    PUT(lane->written, number + 1);
}

static uint64_t next_moment(TraceLane *lane)
{
    const uint64_t now = jobs_now_ns();
    lane->last_ns = now > lane->last_ns ? now : lane->last_ns + 1;
    return lane->last_ns;
}

// NULL unless it is being recorded.
static TraceEvent *innermost_span(TraceLane *lane)
{
    const bool recorded = lane->depth > 0 && lane->depth <= TRACE_MAX_DEPTH && lane->open[lane->depth - 1].name != NULL;
    return recorded ? &lane->open[lane->depth - 1] : NULL;
}

void lane_open(TraceLane *lane, TraceKind kind, const char *name)
{
    const uint32_t depth = lane->depth++;
    if (trace_is_on(lane->trace) && depth < TRACE_MAX_DEPTH) {
        TraceEvent *span = &lane->open[depth];
        span->name = name;
        span->kind = kind;
        span->depth = depth;
        span->note_count = 0;
        span->begin_ns = next_moment(lane);
    }
}

void lane_span_begin(TraceLane *lane, const char *name)
{
    lane_open(lane, TRACE_SPAN, name);
}

void lane_idle_begin(TraceLane *lane, const char *name)
{
    lane_open(lane, TRACE_IDLE, name);
}

void lane_span_end_if_slow(TraceLane *lane, uint64_t at_least_ns)
{
    ASSERT(lane->depth > 0);
    TraceEvent *span = innermost_span(lane);
    lane->depth--;
    if (span != NULL) {
        span->end_ns = next_moment(lane);
        if (span->end_ns - span->begin_ns >= at_least_ns) {
            write_event(lane, span);
        }
        span->name = NULL;
    }
}

void lane_span_end(TraceLane *lane)
{
    lane_span_end_if_slow(lane, 0);
}

void lane_span_note(TraceLane *lane, const char *key, int64_t value)
{
    TraceEvent *span = innermost_span(lane);
    if (span == NULL) {
        return;
    }
    uint32_t place = 0;
    while (place < span->note_count && span->notes[place].key != key) {
        place++;
    }
    if (place < TRACE_MAX_NOTES) {
        span->notes[place] = (TraceNote){key, value};
        span->note_count += place == span->note_count;
    }
}

void lane_instant(TraceLane *lane, TraceKind kind, const char *name, TraceNote note)
{
    if (trace_is_on(lane->trace) && lane->depth < TRACE_MAX_DEPTH) {
        const uint64_t now = next_moment(lane);
        const TraceEvent event = {name, now, now, kind, lane->depth, .note_count = 1, .notes = {note}};
        write_event(lane, &event);
    }
}

void lane_counter(TraceLane *lane, const char *name, int64_t value)
{
    lane_instant(lane, TRACE_COUNTER, name, (TraceNote){"value", value});
}

int64_t lane_new_id(TraceLane *lane)
{
    return ++lane->ids_given * TRACE_MAX_LANES + lane->index;
}
