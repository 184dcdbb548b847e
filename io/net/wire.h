// Messages over ENet, reliable and in order. Each direction of a line is one zstd stream, so a selection that has been
// sent once costs a few bytes the next time, however large it is. One thread for each Wire and its lines.
#pragma once

#include "core/bytes.h"
#include "core/error.h"

typedef struct Wire Wire; // a socket
typedef struct Line Line; // one connection through it

// `address` is NULL for every interface, and `port` 0 for any.
Wire *wire_listen(const char *address, uint16_t port, uint32_t most_lines, Error *error);

// `host` is NAME or NAME:PORT. The line's opening, or its failure to open, comes as news.
Wire *wire_dial(const char *host, Error *error);

// Gives what has been sent a moment to arrive, and says goodbye.
void wire_close(Wire *wire);

uint16_t wire_port(const Wire *wire);

// Bytes of UDP payload, in both directions together.
uint64_t wire_traffic(const Wire *wire);

typedef enum NewsKind {
    NEWS_NONE,
    NEWS_OPENED,
    NEWS_MESSAGE,
    NEWS_GARBLED, // what came is no message, or one over the line's limit; nothing more will be read from it
    NEWS_CLOSED   // the line lasts until the next call
} NewsKind;

typedef struct News {
    NewsKind kind;
    Line *line;
    ByteReader message; // lasts until the next call
} News;

// Sends what is waiting, and gives the next thing that has happened, waiting up to `patience_ms` for it.
News wire_poll(Wire *wire, uint32_t patience_ms);

void line_send(Line *line, const ByteWriter *message);

// Once all that was sent has gone. Nothing more is read from it.
void line_hang_up(Line *line);

// The largest message that it takes; at first MAX_GREETING_BYTES.
void line_set_limit(Line *line, size_t bytes);

uint32_t line_ping_ms(const Line *line);

// A place for the user's own pointer, at first NULL.
void **line_owner(Line *line);
