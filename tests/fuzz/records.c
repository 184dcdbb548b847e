#include "tests/fuzz/records.h"

#include "core/fixed.h"

#include <string.h>

enum {
    HEAD_BYTES = 3,
    KINDS_TRIED = 32
};

bool record_take(ByteReader *in, Record *record)
{
    record->kind = read_u8(in);
    const uint32_t declared = read_u16(in);
    const size_t size = min_u32(declared, (uint32_t)reader_left(in));
    record->body = (ByteReader){.bytes = read_bytes(in, size), .size = size};
    return !in->failed;
}

void record_add(ByteWriter *out, uint8_t kind, const void *body, size_t size)
{
    const uint16_t kept = (uint16_t)min_u32((uint32_t)size, UINT16_MAX);
    write_u8(out, kind);
    write_u16(out, kept);
    write_bytes(out, body, kept);
}

void record_add_written(ByteWriter *out, uint8_t kind, ByteWriter *body)
{
    record_add(out, kind, body->bytes, body->size);
    writer_free(body);
}

ByteWriter records_join(Input input)
{
    ByteWriter joined = {0};
    ByteReader in = input_reader(input);
    for (Record record; record_take(&in, &record);) {
        write_bytes(&joined, record.body.bytes, record.body.size);
    }
    return joined;
}

bool numbers_mutate(ByteWriter *input, Random *random)
{
    const uint32_t choice = random_below(random, 10);
    const size_t offset = random_below(random, (uint32_t)input->size);
    const int64_t value = fuzz_edge_value(random);
    const float real = (float)value;
    if (choice < 4 && input->size > 0) {
        const size_t size = min_u32(choice < 3 ? 1U << choice : sizeof real, (uint32_t)(input->size - offset));
        memcpy(input->bytes + offset, choice < 3 ? (const void *)&value : &real, size);
    } else if (choice == 4) {
        ByteReader old = {.bytes = input->bytes, .size = input->size, .offset = offset};
        ByteWriter varint = {0};
        (void)read_varint(&old);
        write_signed_varint(&varint, (int32_t)value);
        fuzz_splice(input, offset, old.offset - offset, varint.bytes, varint.size);
        writer_free(&varint);
    }
    return choice <= 4;
}

// Each is as likely as any other. Gives where it starts, or SIZE_MAX if there is none.
static size_t pick(const ByteWriter *input, Record *picked, Random *random)
{
    size_t offset = SIZE_MAX;
    ByteReader in = input_reader(input_of(input));
    Record record;
    for (uint32_t seen = 1; record_take(&in, &record); seen++) {
        if (random_below(random, seen) == 0) {
            *picked = record;
            offset = in.offset - record.body.size - HEAD_BYTES;
        }
    }
    return offset;
}

bool records_mutate(ByteWriter *input, Random *random)
{
    Record record = {0};
    const size_t offset = pick(input, &record, random);
    if (offset == SIZE_MAX) {
        return false;
    }
    const size_t size = HEAD_BYTES + record.body.size;
    const uint32_t choice = random_below(random, 16);
    if (choice == 0) {
        input->bytes[offset] = (uint8_t)random_below(random, KINDS_TRIED);
    } else if (choice == 1) {
        fuzz_splice(input, offset, size, "", 0);
    } else if (choice < 4) {
        fuzz_splice(input, pick(input, &record, random), 0, input->bytes + offset, size);
    } else {
        ByteWriter body = {0};
        ByteWriter changed = {0};
        write_bytes(&body, record.body.bytes, record.body.size);
        if (!numbers_mutate(&body, random)) {
            fuzz_mutate_bytes(&body);
        }
        record_add_written(&changed, record.kind, &body);
        fuzz_splice(input, offset, size, changed.bytes, changed.size);
        writer_free(&changed);
    }
    return true;
}
