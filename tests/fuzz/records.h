// For the targets whose input is a series of records, such as messages or frames. Each is a kind (1 byte), a size (2)
// and a body. The target adds the lengths, checksums and compression that the real format has.
#pragma once

#include "tests/fuzz/fuzz.h"

typedef struct Record {
    uint8_t kind;
    ByteReader body;
} Record;

// False at the end. A record that is cut short has what is left.
bool record_take(ByteReader *in, Record *record);

void record_add(ByteWriter *out, uint8_t kind, const void *body, size_t size);

// The same, and then frees the body.
void record_add_written(ByteWriter *out, uint8_t kind, ByteWriter *body);

// Changes, repeats, moves or drops one record.
bool records_mutate(ByteWriter *input, Random *random);

// For a file with no frames: its records only part what is worth changing from long stretches that are not.
// The caller frees the bytes.
ByteWriter records_join(Input input);

// For any binary input: overwrites an integer, a varint or a float with one at an edge. False one time in two.
bool numbers_mutate(ByteWriter *input, Random *random);

static inline ByteReader input_reader(Input input)
{
    return (ByteReader){.bytes = input.bytes, .size = input.size};
}

static inline Input reader_rest(const ByteReader *reader)
{
    return (Input){reader->bytes + reader->offset, reader_left(reader)};
}
