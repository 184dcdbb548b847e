#include "io/trace/writer.h"

#include <errno.h>
#include <string.h>

enum {
    FLUSH_BYTES = 1 << 18,
    NS_PER_US = 1000,
    MAX_NAME_BYTES = 64, // longer names are cut
    MAX_EVENT_BYTES = (TRACE_MAX_NOTES + 2) * (2 * MAX_NAME_BYTES + 64)
};

static const char OPENING[] =
    "{\"displayTimeUnit\":\"ms\",\"traceEvents\":[\n"
    "{\"name\":\"process_name\",\"ph\":\"M\",\"pid\":1,\"tid\":0,\"args\":{\"name\":\"muster\"}}";
static const char CLOSING[] = "\n]}\n";

const char *trace_kind_name(TraceKind kind)
{
    static const char *const names[TRACE_KIND_COUNT] = {[TRACE_SPAN] = "span",
                                                        [TRACE_LOOP] = "loop",
                                                        [TRACE_SHARE] = "share",
                                                        [TRACE_TASK] = "task",
                                                        [TRACE_BACKGROUND] = "background",
                                                        [TRACE_IDLE] = "idle",
                                                        [TRACE_FORK] = "fork",
                                                        [TRACE_JOIN] = "join",
                                                        [TRACE_COUNTER] = "counter"};
    return names[kind];
}

// The put_ functions give the end of what they wrote. They stand in for printf, which would cost more than the ticks
// of a small match.
static char *put_raw(char *at, const char *chars)
{
    const size_t length = strlen(chars);
    memcpy(at, chars, length); // NOLINT(bugprone-not-null-terminated-result)
    return at + length;
}

static char *put_string(char *at, const char *chars)
{
    *at++ = '"';
    for (size_t i = 0; i < MAX_NAME_BYTES && chars[i] != '\0'; i++) {
        if (chars[i] == '"' || chars[i] == '\\') {
            *at++ = '\\';
        }
        *at++ = (char)((unsigned char)chars[i] < ' ' ? '?' : chars[i]);
    }
    *at++ = '"';
    return at;
}

static char *put_unsigned(char *at, uint64_t value)
{
    char digits[20];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + value % 10);
        value /= 10;
    } while (value > 0);
    while (first < sizeof digits) {
        *at++ = digits[first++];
    }
    return at;
}

static char *put_signed(char *at, int64_t value)
{
    return value < 0 ? put_unsigned(put_raw(at, "-"), 0 - (uint64_t)value) : put_unsigned(at, (uint64_t)value);
}

static char *put_microseconds(char *at, uint64_t ns)
{
    char *point = put_unsigned(at, ns / NS_PER_US);
    at = put_unsigned(point, NS_PER_US + ns % NS_PER_US); // the leading 1 keeps the zeros, and becomes the point
    *point = '.';
    return at;
}

static char *put_notes(char *at, const TraceEvent *event)
{
    for (uint32_t i = 0; i < event->note_count; i++) {
        at = i == 0 ? put_raw(at, ",\"args\":{") : put_raw(at, ",");
        at = put_signed(put_raw(put_string(at, event->notes[i].key), ":"), event->notes[i].value);
    }
    return event->note_count > 0 ? put_raw(at, "}") : at;
}

static void write_out(TraceWriter *writer)
{
    const ByteWriter *pending = &writer->pending;
    if (writer->failure == 0 && fwrite(pending->bytes, 1, pending->size, writer->file) != pending->size) {
        writer->failure = errno;
    }
    writer->pending.size = 0;
}

bool trace_writer_open(TraceWriter *writer, const char *path, uint64_t origin_ns, Error *error)
{
    *writer = (TraceWriter){.file = fopen(path, "wb"), .path = path, .origin_ns = origin_ns};
    if (writer->file == NULL) {
        return error_at(error, path, 0, "cannot write the trace: %s", strerror(errno));
    }
    (void)setvbuf(writer->file, NULL, _IONBF, 0);
    write_bytes(&writer->pending, OPENING, strlen(OPENING));
    return true;
}

void trace_writer_name_lane(TraceWriter *writer, uint32_t lane, const char *name)
{
    char line[MAX_EVENT_BYTES];
    char *at = put_unsigned(put_raw(line, ",\n{\"name\":\"thread_name\",\"ph\":\"M\",\"pid\":1,\"tid\":"), lane);
    at = put_raw(put_string(put_raw(at, ",\"args\":{\"name\":"), name), "}}");
    write_bytes(&writer->pending, line, (size_t)(at - line));
}

void trace_writer_add(TraceWriter *writer, uint32_t lane, const TraceEvent *event)
{
    if (event->begin_ns < writer->origin_ns) {
        return;
    }
    char line[MAX_EVENT_BYTES];
    char *at = put_string(put_raw(line, ",\n{\"name\":"), event->name);
    at = put_string(put_raw(at, ",\"cat\":"), trace_kind_name(event->kind));
    at = put_unsigned(put_raw(at, ",\"pid\":1,\"tid\":"), lane);
    at = put_microseconds(put_raw(at, ",\"ts\":"), event->begin_ns - writer->origin_ns);
    if (event->kind == TRACE_COUNTER) {
        at = put_raw(at, ",\"ph\":\"C\"");
    } else if (event->kind == TRACE_FORK || event->kind == TRACE_JOIN) {
        at = put_raw(at, ",\"ph\":\"i\",\"s\":\"t\"");
    } else {
        at = put_microseconds(put_raw(at, ",\"ph\":\"X\",\"dur\":"), event->end_ns - event->begin_ns);
    }
    at = put_raw(put_notes(at, event), "}");
    write_bytes(&writer->pending, line, (size_t)(at - line));
    if (writer->pending.size >= FLUSH_BYTES) {
        trace_writer_flush(writer);
    }
}

void trace_writer_flush(TraceWriter *writer)
{
    if (writer->pending.size == 0) {
        return;
    }
    const bool can_seek = fseek(writer->file, 0, SEEK_CUR) == 0;
    if (can_seek) {
        write_bytes(&writer->pending, CLOSING, strlen(CLOSING));
    }
    write_out(writer);
    if (can_seek && writer->failure == 0 && fseek(writer->file, -(int)strlen(CLOSING), SEEK_CUR) != 0) {
        writer->failure = errno;
    }
}

bool trace_writer_close(TraceWriter *writer, Error *error)
{
    write_bytes(&writer->pending, CLOSING, strlen(CLOSING));
    write_out(writer);
    if (fclose(writer->file) != 0 && writer->failure == 0) {
        writer->failure = errno;
    }
    writer->file = NULL;
    writer_free(&writer->pending);
    return writer->failure == 0 ||
           error_at(error, writer->path, 0, "cannot write the trace: %s", strerror(writer->failure));
}
