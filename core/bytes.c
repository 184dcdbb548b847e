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
