// JSON read piece by piece from a file of any size, which Jansson, holding a whole document, cannot do. The file may
// be UTF-8 or UTF-16, and compressed with gzip. One thread at a time.
//
// The first failure fills the error and sticks; after it every call does nothing and every loop ends.
#pragma once

#include "core/error.h"

#include <zlib.h>

enum {
    JSON_TEXT_BYTES = 128, // longer strings are cut
    JSON_BUFFER_BYTES = 1 << 16
};

typedef enum JsonKind {
    JSON_KIND_OBJECT,
    JSON_KIND_ARRAY,
    JSON_KIND_STRING,
    JSON_KIND_NUMBER,
    JSON_KIND_OTHER
} JsonKind;

typedef struct JsonText {
    char chars[JSON_TEXT_BYTES]; // printable UTF-8
} JsonText;

typedef struct JsonStream {
    gzFile file;
    const char *path;
    Error *error;
    bool failed;
    bool at_first_item;
    uint32_t line;
    int utf16_low_byte; // 0 or 1: its place in each unit; -1 for UTF-8
    size_t used, size;
    uint8_t buffer[JSON_BUFFER_BYTES];
} JsonStream;

// NULL on failure. `path` and `error` must outlive the stream.
JsonStream *json_stream_open(const char *path, Error *error);

// Checks that nothing follows, and frees the stream. False if anything failed.
bool json_stream_close(JsonStream *stream);

// Fails at the current line.
void json_stream_fail(JsonStream *stream, const char *format, ...) PRINTF_LIKE(2, 3);

// The kind of the next value.
JsonKind json_stream_peek(JsonStream *stream);

// Steps into the next value, an object or an array; then the calls below step to each of its values, or past its end.
void json_stream_enter(JsonStream *stream);
bool json_stream_next_member(JsonStream *stream, JsonText *key);
bool json_stream_next_item(JsonStream *stream);

// Each takes the next value. `what` names it for the message when it is of another kind.
void json_stream_text(JsonStream *stream, const char *what, JsonText *text);
double json_stream_number(JsonStream *stream, const char *what);
void json_stream_skip(JsonStream *stream);
