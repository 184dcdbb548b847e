// Little-endian reading and writing of binary data, with every read checked.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A read past the end gives zeros and sets `failed`, which stays set: read a whole record, then test it once.
// `offset` stays at the read that failed.
typedef struct ByteReader {
    const uint8_t *bytes;
    size_t size;
    size_t offset;
    bool failed;
} ByteReader;

static inline size_t reader_left(const ByteReader *reader)
{
    return reader->failed ? 0 : reader->size - reader->offset;
}

// Steps over `size` bytes and gives their start, or NULL.
const uint8_t *read_bytes(ByteReader *reader, size_t size);
uint8_t read_u8(ByteReader *reader);
uint16_t read_u16(ByteReader *reader);
uint32_t read_u32(ByteReader *reader);
uint64_t read_u64(ByteReader *reader);
int16_t read_i16(ByteReader *reader);
int32_t read_i32(ByteReader *reader);

// Seven bits a byte, lowest first. A signed one is folded, so that small numbers of either sign are short.
uint32_t read_varint(ByteReader *reader);
int32_t read_signed_varint(ByteReader *reader);

// A length and that many bytes, which are given with a NUL. Text that does not fit fails the reader.
void read_text(ByteReader *reader, char *text, size_t size);

// A growing buffer. Zeroed, it is empty.
typedef struct ByteWriter {
    uint8_t *bytes;
    size_t size;
    size_t capacity;
} ByteWriter;

// Adds `size` bytes for the caller to fill, and gives their start.
uint8_t *write_space(ByteWriter *writer, size_t size) __attribute__((returns_nonnull));
void write_bytes(ByteWriter *writer, const void *bytes, size_t size);
void write_u8(ByteWriter *writer, uint8_t value);
void write_u16(ByteWriter *writer, uint16_t value);
void write_u32(ByteWriter *writer, uint32_t value);
void write_u64(ByteWriter *writer, uint64_t value);
void write_varint(ByteWriter *writer, uint32_t value);
void write_signed_varint(ByteWriter *writer, int32_t value);
void write_text(ByteWriter *writer, const char *text);
void writer_free(ByteWriter *writer);
