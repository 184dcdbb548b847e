#include "core/bytes.h"

#include "core/memory.h"

#include <string.h>

const uint8_t *read_bytes(ByteReader *reader, size_t size)
{
    if (reader->failed || size > reader->size - reader->offset) {
        reader->failed = true;
        return NULL;
    }
    const uint8_t *start = reader->bytes + reader->offset;
    reader->offset += size;
    return start;
}

static uint64_t read_unsigned(ByteReader *reader, size_t size)
{
    const uint8_t *bytes = read_bytes(reader, size);
    uint64_t value = 0;
    for (size_t i = 0; bytes != NULL && i < size; i++) {
        value |= (uint64_t)bytes[i] << (8 * i);
    }
    return value;
}

uint8_t read_u8(ByteReader *reader)
{
    return (uint8_t)read_unsigned(reader, 1);
}

uint16_t read_u16(ByteReader *reader)
{
    return (uint16_t)read_unsigned(reader, 2);
}

uint32_t read_u32(ByteReader *reader)
{
    return (uint32_t)read_unsigned(reader, 4);
}

uint64_t read_u64(ByteReader *reader)
{
    return read_unsigned(reader, 8);
}

int16_t read_i16(ByteReader *reader)
{
    return (int16_t)read_u16(reader);
}

int32_t read_i32(ByteReader *reader)
{
    return (int32_t)read_u32(reader);
}

uint8_t *write_space(ByteWriter *writer, size_t size)
{
    if (writer->bytes == NULL || size > writer->capacity - writer->size) {
        size_t capacity = writer->capacity * 2 + size;
        writer->bytes = memory_resize(writer->bytes, writer->capacity, capacity, 1);
        writer->capacity = capacity;
    }
    writer->size += size;
    return writer->bytes + writer->size - size;
}

void write_bytes(ByteWriter *writer, const void *bytes, size_t size)
{
    if (size > 0) {
        memcpy(write_space(writer, size), bytes, size);
    }
}

static void write_unsigned(ByteWriter *writer, uint64_t value, size_t size)
{
    uint8_t *bytes = write_space(writer, size);
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (uint8_t)(value >> (8 * i));
    }
}

void write_u8(ByteWriter *writer, uint8_t value)
{
    write_unsigned(writer, value, 1);
}

void write_u16(ByteWriter *writer, uint16_t value)
{
    write_unsigned(writer, value, 2);
}

void write_u32(ByteWriter *writer, uint32_t value)
{
    write_unsigned(writer, value, 4);
}

void write_u64(ByteWriter *writer, uint64_t value)
{
    write_unsigned(writer, value, 8);
}

void writer_free(ByteWriter *writer)
{
    memory_free(writer->bytes);
    *writer = (ByteWriter){0};
}

uint32_t read_varint(ByteReader *reader)
{
    uint32_t value = 0;
    for (uint32_t shift = 0; shift < 32; shift += 7) {
        uint8_t byte = read_u8(reader);
        value |= (byte & 0x7FU) << shift;
        if (byte < 0x80) {
            return value;
        }
    }
    reader->failed = true;
    return 0;
}

int32_t read_signed_varint(ByteReader *reader)
{
    uint32_t folded = read_varint(reader);
    return (int32_t)(folded >> 1U ^ (0U - (folded & 1U)));
}

void read_text(ByteReader *reader, char *text, size_t size)
{
    uint32_t length = read_varint(reader);
    reader->failed = reader->failed || length >= size;
    const uint8_t *bytes = read_bytes(reader, length);
    text[0] = '\0';
    if (bytes != NULL) {
        memcpy(text, bytes, length);
        text[length] = '\0';
    }
}

void write_varint(ByteWriter *writer, uint32_t value)
{
    for (; value >= 0x80; value >>= 7U) {
        write_u8(writer, (uint8_t)(value | 0x80U));
    }
    write_u8(writer, (uint8_t)value);
}

void write_signed_varint(ByteWriter *writer, int32_t value)
{
    write_varint(writer, (uint32_t)value << 1U ^ (value < 0 ? UINT32_MAX : 0));
}

void write_text(ByteWriter *writer, const char *text)
{
    write_varint(writer, (uint32_t)strlen(text));
    write_bytes(writer, text, strlen(text));
}
