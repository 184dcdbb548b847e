#include "tests/fuzz/stand_ins/fake_wire.h"

#include "io/net/protocol.h"

#include <string.h>

struct Wire {
    Line lines[FAKE_LINES];
    News news;
    uint64_t now_ns;
};

static Wire the_wire;

uint64_t fake_now_ns(void) __asm__("__wrap_jobs_now_ns");

uint64_t fake_now_ns(void)
{
    return the_wire.now_ns;
}

void fake_clock_advance(uint32_t ms)
{
    the_wire.now_ns += (uint64_t)ms * NS_PER_MS;
}

Line *fake_line(uint32_t index)
{
    return &the_wire.lines[index % FAKE_LINES];
}

void fake_wire_bring(NewsKind kind, Line *line, const ByteWriter *message)
{
    if (kind == NEWS_OPENED ? line->open : !line->open || (line->deaf && kind != NEWS_CLOSED)) {
        return;
    }
    if (kind == NEWS_OPENED) {
        *line = (Line){.limit = MAX_GREETING_BYTES};
    }
    kind = kind == NEWS_MESSAGE && message->size > line->limit ? NEWS_GARBLED : kind;
    line->open = kind != NEWS_CLOSED;
    line->deaf = kind == NEWS_GARBLED;
    the_wire.news = (News){.kind = kind, .line = line};
    if (kind == NEWS_MESSAGE) {
        the_wire.news.message = (ByteReader){.bytes = message->bytes, .size = message->size};
    }
}

Wire *wire_dial(const char *host, Error *error)
{
    (void)host;
    (void)error;
    return &the_wire;
}

Wire *wire_listen(const char *address, uint16_t port, uint32_t most_lines, Error *error)
{
    (void)port;
    (void)most_lines;
    return wire_dial(address, error);
}

void wire_close(Wire *wire)
{
    *wire = (Wire){0};
}

uint16_t wire_port(const Wire *wire)
{
    (void)wire;
    return 0;
}

uint64_t wire_traffic(const Wire *wire)
{
    (void)wire;
    return 0;
}

News wire_poll(Wire *wire, uint32_t patience_ms)
{
    (void)patience_ms;
    const News news = wire->news;
    wire->news = (News){0};
    return news;
}

void line_send(Line *line, const ByteWriter *message)
{
    if (message->bytes[0] == MESSAGE_CHALLENGE) {
        memcpy(&line->nonce, message->bytes + 1 + sizeof(uint32_t), sizeof line->nonce);
    }
}

void line_hang_up(Line *line)
{
    line->deaf = true;
}

void line_set_limit(Line *line, size_t bytes)
{
    line->limit = bytes;
}

uint32_t line_ping_ms(const Line *line)
{
    (void)line;
    return 0;
}

void **line_owner(Line *line)
{
    return &line->owner;
}
