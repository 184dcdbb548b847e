#include "io/trace/json_stream.h"

#include "core/text.h"
#include "io/path_name.h"

#include <errno.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    END = -1,
    MAX_NESTING = 64,
    MAX_EXPONENT = 9999
};

void json_stream_fail(JsonStream *stream, const char *format, ...)
{
    if (!stream->failed) {
        char message[sizeof stream->error->message];
        va_list arguments;
        va_start(arguments, format);
        (void)vsnprintf(message, sizeof message, format, arguments); // NOLINT(clang-analyzer-valist.Uninitialized)
        va_end(arguments);
        error_format(stream->error, stream->path, stream->line, "%s", message);
    }
    stream->failed = true;
    stream->used = stream->size = 0;
}

// JSON's own syntax is ASCII. Other characters, which can only be in names, become '?'.
static void narrow_utf16(JsonStream *stream)
{
    const size_t low = (size_t)stream->utf16_low_byte;
    stream->size /= 2;
    for (size_t i = 0; i < stream->size; i++) {
        const bool ascii = stream->buffer[2 * i + 1 - low] == 0 && stream->buffer[2 * i + low] < 0x80;
        stream->buffer[i] = ascii ? stream->buffer[2 * i + low] : '?';
    }
}

static bool refill(JsonStream *stream)
{
    const int size = stream->failed ? 0 : gzread(stream->file, stream->buffer, sizeof stream->buffer);
    stream->used = 0;
    stream->size = size > 0 ? (size_t)size : 0;
    if (size < 0) {
        int code = 0;
        gzerror(stream->file, &code);
        json_stream_fail(stream, "cannot read it: %s", code == Z_ERRNO ? strerror(errno) : "its gzip data is damaged");
    }
    if (stream->utf16_low_byte >= 0) {
        narrow_utf16(stream);
    }
    return stream->size > 0;
}

static inline int peek_byte(JsonStream *stream)
{
    return stream->used < stream->size || refill(stream) ? stream->buffer[stream->used] : END;
}

static inline bool take_if(JsonStream *stream, int wanted)
{
    const bool found = peek_byte(stream) == wanted;
    stream->used += found;
    return found;
}

static inline int peek_token(JsonStream *stream)
{
    for (;; stream->used++) {
        const int byte = peek_byte(stream);
        if (byte != ' ' && byte != '\n' && byte != '\r' && byte != '\t') {
            return byte;
        }
        stream->line += byte == '\n';
    }
}

static void fail_expecting(JsonStream *stream, const char *expected)
{
    const int byte = peek_byte(stream);
    if (byte == END) {
        json_stream_fail(stream, "the file is cut short: expected %s", expected);
    } else if (byte >= ' ' && byte < 0x7F) {
        json_stream_fail(stream, "not valid JSON: expected %s, but found '%c'", expected, byte);
    } else {
        json_stream_fail(stream, "not valid JSON: expected %s, but found the byte 0x%02X", expected, (unsigned)byte);
    }
}

static void detect_encoding(JsonStream *stream)
{
    const uint8_t *bytes = stream->buffer;
    if (stream->size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0) {
        stream->used = 3;
    } else if (stream->size >= 2) {
        const bool marked = memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0;
        if (marked || memcmp(bytes, "{\0", 2) == 0 || memcmp(bytes, "\0{", 2) == 0) {
            stream->utf16_low_byte = bytes[0] == 0xFE || bytes[0] == 0;
            narrow_utf16(stream);
            stream->used = marked;
        }
    }
}

JsonStream *json_stream_open(const char *path, Error *error)
{
    char *found = path_find(path);
    gzFile file = gzopen(found != NULL ? found : path, "rb");
    const int failure = errno;
    memory_free(found);
    if (file == NULL) {
        error_format(error, path, 0, "cannot read it: %s", strerror(failure));
        return NULL;
    }
    JsonStream *stream = memory_alloc(1, sizeof *stream);
    stream->file = file;
    stream->path = path;
    stream->error = error;
    stream->utf16_low_byte = -1;
    if (!refill(stream)) {
        json_stream_fail(stream, "the file is empty");
    }
    stream->line = 1;
    detect_encoding(stream);
    return stream;
}

bool json_stream_close(JsonStream *stream)
{
    if (peek_token(stream) != END) {
        fail_expecting(stream, "the end of the file");
    }
    const bool read = !stream->failed;
    gzclose(stream->file);
    memory_free(stream);
    return read;
}

static bool is_digit(int byte)
{
    return byte >= '0' && byte <= '9';
}

JsonKind json_stream_peek(JsonStream *stream)
{
    const int byte = peek_token(stream);
    switch (byte) {
    case '{':
        return JSON_KIND_OBJECT;
    case '[':
        return JSON_KIND_ARRAY;
    case '"':
        return JSON_KIND_STRING;
    case 't':
    case 'f':
    case 'n':
        return JSON_KIND_OTHER;
    default:
        if (byte == '-' || is_digit(byte)) {
            return JSON_KIND_NUMBER;
        }
        fail_expecting(stream, "a value");
        return JSON_KIND_OTHER;
    }
}

void json_stream_enter(JsonStream *stream)
{
    stream->used += peek_token(stream) != END;
    stream->at_first_item = true;
}

static bool next_within(JsonStream *stream, char closer, const char *expected)
{
    const bool first = stream->at_first_item;
    stream->at_first_item = false;
    peek_token(stream);
    if (take_if(stream, closer)) {
        return false;
    }
    if (!first && !take_if(stream, ',')) {
        fail_expecting(stream, expected);
    }
    return !stream->failed;
}

bool json_stream_next_item(JsonStream *stream)
{
    return next_within(stream, ']', "',' or ']'");
}

bool json_stream_next_member(JsonStream *stream, JsonText *key)
{
    if (!next_within(stream, '}', "',' or '}'")) {
        return false;
    }
    if (peek_token(stream) != '"') {
        fail_expecting(stream, "a name in double quotes");
    }
    json_stream_text(stream, "a member's name", key);
    peek_token(stream);
    if (!take_if(stream, ':')) {
        fail_expecting(stream, "':'");
    }
    return !stream->failed;
}

// After a backslash. Gives a UTF-16 code unit.
static uint32_t take_escape(JsonStream *stream)
{
    static const char HEX[] = "0123456789abcdef";
    const int letter = peek_byte(stream);
    if (letter <= 0 || strchr("\"\\/bfnrtu", letter) == NULL) {
        fail_expecting(stream, "an escape");
        return 0;
    }
    stream->used++;
    if (letter != 'u') {
        return letter >= 'a' ? '?' : (uint32_t)letter;
    }
    uint32_t code = 0;
    for (int i = 0; i < 4; i++) {
        const char *digit = peek_byte(stream) >= '0' ? strchr(HEX, peek_byte(stream) | 0x20) : NULL;
        if (digit == NULL) {
            fail_expecting(stream, "a hexadecimal digit");
            return 0;
        }
        stream->used++;
        code = code * 16 + (uint32_t)(digit - HEX);
    }
    return code;
}

static size_t put_utf8(char *at, uint32_t code)
{
    if (code < 0x80 || (code >= 0xD800 && code < 0xE000)) {
        at[0] = (char)(code >= ' ' && code < 0x80 ? code : '?');
        return 1;
    }
    const size_t length = code < 0x800 ? 2 : 3;
    for (size_t i = length - 1; i > 0; i--, code >>= 6U) {
        at[i] = (char)(0x80U | (code & 0x3FU));
    }
    at[0] = (char)((length == 2 ? 0xC0U : 0xE0U) | code);
    return length;
}

void json_stream_text(JsonStream *stream, const char *what, JsonText *text)
{
    if (json_stream_peek(stream) != JSON_KIND_STRING) {
        json_stream_fail(stream, "%s must be a string", what);
    }
    take_if(stream, '"');
    size_t length = 0;
    bool plain = true;
    while (!take_if(stream, '"')) {
        const int byte = peek_byte(stream);
        if (byte < ' ') {
            fail_expecting(stream, "the end of a string");
            break;
        }
        stream->used++;
        plain = plain && byte != '\\' && byte < 0x7F;
        size_t size = 1;
        if (byte == '\\') {
            size = put_utf8(text->chars + length, take_escape(stream));
        } else {
            text->chars[length] = (char)byte;
        }
        length += length + size + 3 < sizeof text->chars ? size : 0; // room stays for the longest character
    }
    text->chars[length] = '\0';
    if (!plain) {
        text_make_printable(text->chars);
    }
}

// Appends the digits to `value`, and gives their number.
static int32_t take_digits(JsonStream *stream, double *value)
{
    int32_t count = 0;
    for (int byte = peek_byte(stream); is_digit(byte); byte = peek_byte(stream)) {
        *value = *value * 10 + (byte - '0');
        stream->used++;
        count += count < MAX_EXPONENT;
    }
    if (count == 0) {
        fail_expecting(stream, "a digit");
    }
    return count;
}

double json_stream_number(JsonStream *stream, const char *what)
{
    if (json_stream_peek(stream) != JSON_KIND_NUMBER) {
        json_stream_fail(stream, "%s must be a number", what);
    }
    const bool negative = take_if(stream, '-');
    double value = 0;
    if (!take_if(stream, '0')) {
        take_digits(stream, &value);
    }
    if (take_if(stream, '.')) {
        double divisor = 1;
        for (int32_t places = take_digits(stream, &value); places > 0; places--) {
            divisor *= 10;
        }
        value /= divisor;
    }
    if (take_if(stream, 'e') || take_if(stream, 'E')) {
        const bool small = !take_if(stream, '+') && take_if(stream, '-');
        double exponent = 0;
        take_digits(stream, &exponent);
        value *= pow(10, small ? -exponent : exponent);
    }
    return negative ? -value : value;
}

static void skip_literal(JsonStream *stream)
{
    const int first = peek_byte(stream);
    const char *literal = first == 'n' ? "null" : "false";
    literal = first == 't' ? "true" : literal;
    for (const char *letter = literal; *letter != '\0'; letter++) {
        if (!take_if(stream, *letter)) {
            fail_expecting(stream, "a value");
        }
    }
}

static void skip_value(JsonStream *stream, uint32_t depth) // bounded by MAX_NESTING
{
    JsonText text;
    const JsonKind kind = json_stream_peek(stream);
    if (kind == JSON_KIND_STRING) {
        json_stream_text(stream, "", &text);
    } else if (kind == JSON_KIND_NUMBER) {
        json_stream_number(stream, "");
    } else if (kind == JSON_KIND_OTHER) {
        skip_literal(stream);
    } else if (depth == MAX_NESTING) {
        json_stream_fail(stream, "values are nested more than %d deep", MAX_NESTING);
    } else {
        json_stream_enter(stream);
        while (kind == JSON_KIND_ARRAY ? json_stream_next_item(stream) : json_stream_next_member(stream, &text)) {
            skip_value(stream, depth + 1);
        }
    }
}

void json_stream_skip(JsonStream *stream)
{
    skip_value(stream, 0);
}
