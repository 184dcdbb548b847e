#include "core/text.h"

#include "core/bytes.h"

#include <string.h>

enum {
    END_OF_FILE_MARK = 0x1A, // left by DOS editors
    NO_BREAK_SPACE = 0xA0,
    BYTE_ORDER_MARK = 0xFEFF,
    REPLACEMENT = 0xFFFD
};

typedef enum Encoding {
    ENCODING_UTF8,
    ENCODING_UTF16_LITTLE,
    ENCODING_UTF16_BIG
} Encoding;

// Bytes 0x80 to 0x9F; the other bytes of Windows-1252 are their own code points.
static const uint16_t WINDOWS_1252[32] = {0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021,
                                          0x02C6, 0x2030, 0x0160, 0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD,
                                          0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014,
                                          0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};

static bool is_surrogate(uint32_t code)
{
    return code >= 0xD800 && code <= 0xDFFF;
}

size_t utf8_decode(const char *chars, size_t size, uint32_t *code)
{
    static const uint32_t LOWEST[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)chars;
    *code = size > 0 ? bytes[0] : 0;
    if (*code < 0x80) {
        return size > 0 ? 1 : 0;
    }
    size_t length = 2U + (*code >= 0xE0) + (*code >= 0xF0);
    if (*code < 0xC0 || *code >= 0xF8 || length > size) {
        return 0;
    }
    *code &= 0x7FU >> length;
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0U) != 0x80) {
            return 0;
        }
        *code = *code << 6U | (bytes[i] & 0x3FU);
    }
    return *code >= LOWEST[length] && *code <= 0x10FFFF && !is_surrogate(*code) ? length : 0;
}

static void write_utf8(ByteWriter *out, uint32_t code)
{
    static const uint8_t LEADS[] = {0x00, 0xC0, 0xE0, 0xF0};
    uint32_t extra = 0U + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    write_u8(out, (uint8_t)(LEADS[extra] | code >> (6 * extra)));
    while (extra-- > 0) {
        write_u8(out, (uint8_t)(0x80U | ((code >> (6 * extra)) & 0x3FU)));
    }
}

// Without a mark, UTF-16 shows itself by the zero halves of its first two characters.
static Encoding detect_encoding(const uint8_t *bytes, size_t size)
{
    if (size < 2) {
        return ENCODING_UTF8;
    }
    if ((bytes[0] == 0xFF && bytes[1] == 0xFE) || (size >= 4 && bytes[1] == 0 && bytes[3] == 0)) {
        return ENCODING_UTF16_LITTLE;
    }
    if ((bytes[0] == 0xFE && bytes[1] == 0xFF) || (size >= 4 && bytes[0] == 0 && bytes[2] == 0)) {
        return ENCODING_UTF16_BIG;
    }
    return ENCODING_UTF8;
}

static uint32_t read_utf16_unit(ByteReader *reader, Encoding encoding)
{
    uint32_t unit = read_u16(reader);
    return encoding == ENCODING_UTF16_BIG ? (unit & 0xFFU) << 8U | unit >> 8U : unit;
}

// Falls back on Windows-1252 byte by byte, because scripts edited over many years mix the two.
static uint32_t read_character(ByteReader *reader, Encoding encoding)
{
    uint32_t code = 0;
    if (encoding == ENCODING_UTF8) {
        size_t length = utf8_decode((const char *)reader->bytes + reader->offset, reader_left(reader), &code);
        if (length > 0) {
            reader->offset += length;
            return code;
        }
        code = read_u8(reader);
        return code >= 0x80 && code < 0xA0 ? WINDOWS_1252[code - 0x80] : code;
    }
    code = read_utf16_unit(reader, encoding);
    if (code >= 0xD800 && code < 0xDC00) {
        uint32_t low = read_utf16_unit(reader, encoding);
        return low >= 0xDC00 && low <= 0xDFFF ? 0x10000 + ((code - 0xD800) << 10U) + (low - 0xDC00) : REPLACEMENT;
    }
    return is_surrogate(code) ? REPLACEMENT : code;
}

static bool only_padding_left(ByteReader *reader)
{
    while (reader_left(reader) > 0) {
        if (read_u8(reader) != 0) {
            return false;
        }
    }
    return true;
}

bool text_decode(Text *text, const char *name, const uint8_t *bytes, size_t size, Error *error)
{
    *text = (Text){0};
    if (size > MAX_TEXT_BYTES) {
        return error_at(error, name, 0, "larger than the limit of %d MiB for a text file", MAX_TEXT_BYTES >> 20);
    }
    Encoding encoding = detect_encoding(bytes, size);
    ByteReader reader = {.bytes = bytes, .size = size};
    ByteWriter out = {0};
    uint32_t line = 1;
    uint32_t previous = 0;
    while (reader_left(&reader) > 0) {
        uint32_t code = read_character(&reader, encoding);
        if (code == 0 && (out.size == 0 || !only_padding_left(&reader))) {
            writer_free(&out);
            return error_at(error, name, line, "holds a zero byte, so it is not a text file");
        }
        if (code == '\r' || (code == '\n' && previous != '\r')) {
            write_u8(&out, '\n');
            line++;
        } else if (code != 0 && code != '\n' && code != BYTE_ORDER_MARK && code != END_OF_FILE_MARK) {
            write_utf8(&out, code == NO_BREAK_SPACE ? ' ' : code);
        }
        previous = code;
    }
    write_u8(&out, 0);
    *text = (Text){memory_duplicate(name, strlen(name) + 1, 1), (char *)out.bytes, out.size - 1};
    return true;
}

void text_free(Text *text)
{
    memory_free(text->name);
    memory_free(text->chars);
    *text = (Text){0};
}

void text_make_printable(char *chars)
{
    for (size_t left = strlen(chars); left > 0;) {
        uint32_t code = 0;
        size_t length = utf8_decode(chars, left, &code);
        if (length == 0 || code < ' ' || (code >= 0x7F && code < 0xA0)) {
            *chars = '?';
            length = 1;
        }
        chars += length;
        left -= length;
    }
}
