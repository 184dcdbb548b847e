#include "io/trace/reader.h"

#include "io/trace/json_stream.h"
#include "io/trace/writer.h"

#include <inttypes.h>
#include <jansson.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_ARGUMENTS = 8, // later ones are ignored
    ROUNDING_NS = 2    // by which a span may outlast the one round it
};

static const double MAX_TIME_US = 4e15; // a sum of two still fits in 64 bits of nanoseconds
static const double MAX_WHOLE = 4e18;

typedef struct Argument {
    JsonText key;
    double value;
} Argument;

// An event as it stands in the file. Numbers that it lacks are NAN.
typedef struct RawEvent {
    uint32_t line;
    JsonText phase, name, category;
    JsonText name_argument;
    bool has_name;
    double time_us, duration_us;
    int64_t process, thread;
    uint32_t argument_count;
    Argument arguments[MAX_ARGUMENTS];
} RawEvent;

typedef struct Reader {
    TraceFile *file;
    JsonStream *stream;
    json_t *name_places;
    uint32_t span_count;
} Reader;

static bool is(const JsonText *text, const char *chars)
{
    return strcmp(text->chars, chars) == 0;
}

static int64_t whole(double value)
{
    return isnan(value) ? 0 : llround(fmin(fmax(value, -MAX_WHOLE), MAX_WHOLE));
}

static uint32_t place_name(Reader *reader, const char *chars)
{
    const json_t *known = json_object_get(reader->name_places, chars);
    if (known != NULL) {
        return (uint32_t)json_integer_value(known);
    }
    const uint32_t place = reader->file->names.count;
    if (place == MAX_FILE_NAMES) {
        json_stream_fail(reader->stream, "more than %d different names", MAX_FILE_NAMES);
        return 0;
    }
    LIST_PUSH(&reader->file->names, (FileName){.chars = memory_duplicate(chars, strlen(chars) + 1, 1)});
    json_object_set_new_nocheck(reader->name_places, chars, json_integer(place));
    return place;
}

static void read_arguments(JsonStream *stream, RawEvent *event)
{
    JsonText key;
    json_stream_enter(stream);
    while (json_stream_next_member(stream, &key)) {
        const JsonKind kind = json_stream_peek(stream);
        if (kind == JSON_KIND_NUMBER && event->argument_count < MAX_ARGUMENTS) {
            event->arguments[event->argument_count++] = (Argument){key, json_stream_number(stream, "")};
        } else if (kind == JSON_KIND_STRING && is(&key, "name")) {
            json_stream_text(stream, "", &event->name_argument);
        } else {
            json_stream_skip(stream);
        }
    }
}

// Some programs name their processes and threads where the format has numbers.
static int64_t read_identifier(Reader *reader, const char *what)
{
    if (json_stream_peek(reader->stream) != JSON_KIND_STRING) {
        return whole(json_stream_number(reader->stream, what));
    }
    JsonText text;
    json_stream_text(reader->stream, what, &text);
    return -1 - (int64_t)place_name(reader, text.chars);
}

static void read_member(Reader *reader, const JsonText *key, RawEvent *event)
{
    JsonStream *stream = reader->stream;
    if (is(key, "name")) {
        json_stream_text(stream, "an event's \"name\"", &event->name);
        event->has_name = true;
    } else if (is(key, "cat")) {
        json_stream_text(stream, "an event's \"cat\"", &event->category);
    } else if (is(key, "pid")) {
        event->process = read_identifier(reader, "an event's \"pid\"");
    } else if (is(key, "tid")) {
        event->thread = read_identifier(reader, "an event's \"tid\"");
    } else if (is(key, "ts")) {
        event->time_us = json_stream_number(stream, "an event's \"ts\"");
    } else if (is(key, "ph")) {
        json_stream_text(stream, "an event's \"ph\"", &event->phase);
    } else if (is(key, "dur")) {
        event->duration_us = json_stream_number(stream, "an event's \"dur\"");
    } else if (is(key, "args") && json_stream_peek(stream) == JSON_KIND_OBJECT) {
        read_arguments(stream, event);
    } else {
        json_stream_skip(stream);
    }
}

static void read_event(Reader *reader, RawEvent *event)
{
    if (json_stream_peek(reader->stream) != JSON_KIND_OBJECT) {
        json_stream_fail(reader->stream, "an event must be an object");
    }
    event->line = reader->stream->line;
    event->phase.chars[0] = event->name.chars[0] = event->category.chars[0] = event->name_argument.chars[0] = '\0';
    event->has_name = false;
    event->time_us = event->duration_us = NAN;
    event->process = event->thread = 0;
    event->argument_count = 0;
    JsonText key;
    json_stream_enter(reader->stream);
    while (json_stream_next_member(reader->stream, &key)) {
        read_member(reader, &key, event);
    }
}

static FileLane *place_lane(Reader *reader, const RawEvent *event)
{
    TraceFile *file = reader->file;
    for (uint32_t i = 0; i < file->lanes.count; i++) {
        if (file->lanes.items[i].thread == event->thread && file->lanes.items[i].process == event->process) {
            return &file->lanes.items[i];
        }
    }
    if (file->lanes.count == MAX_FILE_LANES) {
        json_stream_fail(reader->stream, "more than %d threads", MAX_FILE_LANES);
    } else {
        char name[sizeof "thread -9223372036854775808"];
        (void)snprintf(name, sizeof name, "thread %" PRId64, event->thread);
        const bool named = event->thread < 0 && -1 - event->thread < file->names.count;
        const uint32_t place = named ? (uint32_t)(-1 - event->thread) : place_name(reader, name);
        LIST_PUSH(&file->lanes, (FileLane){.process = event->process, .thread = event->thread, .name = place});
    }
    return &file->lanes.items[file->lanes.count - 1];
}

static int64_t checked_time_ns(Reader *reader, const char *key, double time_us)
{
    if (isnan(time_us)) {
        json_stream_fail(reader->stream, "an event lacks its \"%s\"", key);
    } else if (fabs(time_us) > MAX_TIME_US) {
        json_stream_fail(reader->stream, "an event's \"%s\" is out of range", key);
    }
    return reader->stream->failed ? 0 : llround(time_us * 1e3);
}

// TRACE_KIND_COUNT for another program's category.
static TraceKind category_kind(const RawEvent *event)
{
    TraceKind kind = 0;
    while (kind < TRACE_KIND_COUNT && !is(&event->category, trace_kind_name(kind))) {
        kind++;
    }
    return kind;
}

static void take_argument(Reader *reader, const Argument *argument, FileSpan *span)
{
    const int64_t value = whole(argument->value);
    if (is(&argument->key, "id") && span->kind != TRACE_SPAN) {
        span->id = value;
    } else if (is(&argument->key, "longest_ns")) {
        span->longest_ns = value;
    } else if (is(&argument->key, "stolen")) {
        span->stolen = (uint32_t)fmin(fmax(argument->value, 0), UINT32_MAX);
    } else if (is(&argument->key, "all_blocks")) {
        span->one_block = value == 1;
    } else if (!is(&argument->key, "blocks") && span->note_name == NO_NAME) {
        span->note_name = place_name(reader, argument->key.chars);
        span->note_value = value;
    }
}

static FileSpan make_span(Reader *reader, const RawEvent *event, bool instant)
{
    if (!event->has_name) {
        json_stream_fail(reader->stream, "an event lacks its \"name\"");
    }
    if (reader->span_count++ == MAX_FILE_SPANS) {
        json_stream_fail(reader->stream, "more than %d events; trace a shorter run", MAX_FILE_SPANS);
    }
    const TraceKind kind = category_kind(event);
    const bool known = instant || kind < TRACE_FORK;
    reader->file->structured = reader->file->structured || known;
    FileSpan span = {.longest_ns = -1, .note_name = NO_NAME, .line = event->line};
    span.kind = (uint8_t)(known ? kind : TRACE_SPAN);
    span.name = place_name(reader, event->name.chars);
    span.begin_ns = span.end_ns = checked_time_ns(reader, "ts", event->time_us);
    for (uint32_t i = 0; i < event->argument_count; i++) {
        take_argument(reader, &event->arguments[i], &span);
    }
    return span;
}

static void take_counter(Reader *reader, const RawEvent *event)
{
    for (uint32_t i = 0; i < event->argument_count; i++) {
        const Argument *argument = &event->arguments[i];
        const bool sole = is(&argument->key, "value");
        char chars[2 * JSON_TEXT_BYTES];
        (void)snprintf(chars, sizeof chars, "%s%s%s", event->name.chars, sole ? "" : ".",
                       sole ? "" : argument->key.chars);
        const uint32_t place = place_name(reader, chars);
        FileName *counter = &reader->file->names.items[place];
        const double value = fmin(fmax(argument->value, -MAX_WHOLE), MAX_WHOLE);
        counter->least = counter->samples == 0 ? value : fmin(counter->least, value);
        counter->most = counter->samples == 0 ? value : fmax(counter->most, value);
        counter->sum += value;
        counter->samples++;
    }
}

static void take_span(Reader *reader, const RawEvent *event)
{
    FileLane *lane = place_lane(reader, event);
    if (is(&event->phase, "B")) {
        LIST_PUSH(&lane->unclosed, make_span(reader, event, false));
        return;
    }
    FileSpan span = {0};
    if (!is(&event->phase, "E")) {
        span = make_span(reader, event, !is(&event->phase, "X"));
        span.end_ns += is(&event->phase, "X") ? checked_time_ns(reader, "dur", event->duration_us) : 0;
    } else if (lane->unclosed.count > 0) {
        span = lane->unclosed.items[--lane->unclosed.count];
        span.end_ns = checked_time_ns(reader, "ts", event->time_us);
    } else {
        json_stream_fail(reader->stream, "an \"E\" event ends a span that never began");
    }
    if (span.end_ns < span.begin_ns) {
        json_stream_fail(reader->stream, "a span has a negative duration");
    }
    LIST_PUSH(&lane->spans, span);
}

static void take_event(Reader *reader, const RawEvent *event)
{
    const JsonText *phase = &event->phase;
    const bool forks = is(phase, "i") && (category_kind(event) == TRACE_FORK || category_kind(event) == TRACE_JOIN);
    if (is(phase, "X") || is(phase, "B") || is(phase, "E") || forks) {
        take_span(reader, event);
    } else if (is(phase, "C")) {
        take_counter(reader, event);
    } else if (is(phase, "M") && is(&event->name, "thread_name") && !is(&event->name_argument, "")) {
        const uint32_t name = place_name(reader, event->name_argument.chars);
        place_lane(reader, event)->name = name;
    } else if (is(phase, "")) {
        json_stream_fail(reader->stream, "an event lacks its \"ph\"");
    }
}

static void read_events(Reader *reader)
{
    if (json_stream_peek(reader->stream) != JSON_KIND_ARRAY) {
        json_stream_fail(reader->stream, "\"traceEvents\" must be an array");
    }
    json_stream_enter(reader->stream);
    while (json_stream_next_item(reader->stream)) {
        RawEvent event;
        read_event(reader, &event);
        take_event(reader, &event);
    }
}

static void read_document(Reader *reader)
{
    JsonStream *stream = reader->stream;
    bool found = false;
    if (json_stream_peek(stream) == JSON_KIND_OBJECT) {
        JsonText key;
        json_stream_enter(stream);
        while (json_stream_next_member(stream, &key)) {
            if (is(&key, "traceEvents")) {
                found = true;
                read_events(reader);
            } else {
                json_stream_skip(stream);
            }
        }
    }
    if (!found) {
        json_stream_fail(stream, "not a trace: expected a JSON object with \"traceEvents\"");
    }
}

static int compare_i64(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

static int compare_spans(const void *left, const void *right)
{
    const FileSpan *a = left;
    const FileSpan *b = right;
    if (a->begin_ns != b->begin_ns) {
        return compare_i64(a->begin_ns, b->begin_ns);
    }
    return a->end_ns != b->end_ns ? compare_i64(b->end_ns, a->end_ns) : compare_i64(a->line, b->line);
}

static bool order_lane(const TraceFile *file, FileLane *lane, const char *path, Error *error)
{
    const FileName *names = file->names.items;
    if (lane->unclosed.count > 0) {
        const FileSpan *span = &lane->unclosed.items[0];
        return error_at(error, path, span->line, "the span \"%s\" never ends", names[span->name].chars);
    }
    if (lane->spans.count > 0) {
        qsort(lane->spans.items, lane->spans.count, sizeof(FileSpan), compare_spans);
    }
    FileSpan *open[MAX_FILE_DEPTH];
    uint32_t depth = 0;
    for (FileSpan *span = lane->spans.items; span != NULL && span < lane->spans.items + lane->spans.count; span++) {
        for (; depth > 0 && open[depth - 1]->end_ns < span->end_ns; depth--) {
            const FileSpan *outer = open[depth - 1];
            if (outer->end_ns - span->begin_ns <= ROUNDING_NS) {
                span->begin_ns = outer->end_ns > span->begin_ns ? outer->end_ns : span->begin_ns;
            } else if (span->end_ns - outer->end_ns <= ROUNDING_NS) {
                span->end_ns = outer->end_ns;
                break;
            } else {
                return error_at(error, path, span->line,
                                "the span \"%s\" overlaps \"%s\" (line %u) without nesting in it",
                                names[span->name].chars, names[outer->name].chars, outer->line);
            }
        }
        if (depth == MAX_FILE_DEPTH) {
            return error_at(error, path, span->line, "spans are nested more than %d deep", MAX_FILE_DEPTH);
        }
        open[depth++] = span;
    }
    return true;
}

bool trace_file_read(TraceFile *file, const char *path, Error *error)
{
    *file = (TraceFile){0};
    Reader reader = {.file = file, .stream = json_stream_open(path, error)};
    if (reader.stream == NULL) {
        return false;
    }
    reader.name_places = json_object();
    read_document(&reader);
    json_decref(reader.name_places);
    bool read = json_stream_close(reader.stream);
    for (uint32_t i = 0; read && i < file->lanes.count; i++) {
        read = order_lane(file, &file->lanes.items[i], path, error);
    }
    if (!read) {
        trace_file_free(file);
    }
    return read;
}

void trace_file_free(TraceFile *file)
{
    for (uint32_t i = 0; i < file->lanes.count; i++) {
        LIST_FREE(&file->lanes.items[i].spans);
        LIST_FREE(&file->lanes.items[i].unclosed);
    }
    for (uint32_t i = 0; i < file->names.count; i++) {
        memory_free(file->names.items[i].chars);
    }
    LIST_FREE(&file->lanes);
    LIST_FREE(&file->names);
}

uint32_t trace_file_find_name(const TraceFile *file, const char *chars)
{
    for (uint32_t i = 0; i < file->names.count; i++) {
        if (strcmp(file->names.items[i].chars, chars) == 0) {
            return i;
        }
    }
    return NO_NAME;
}
