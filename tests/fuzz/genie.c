#include "tests/fuzz/genie.h"

#include "core/fixed.h"

#include <string.h>

void deflate_stored(ByteWriter *out, Input plain)
{
    size_t done = 0;
    do {
        const uint16_t size = (uint16_t)min_i64((int64_t)(plain.size - done), UINT16_MAX);
        write_u8(out, done + size == plain.size);
        write_u16(out, size);
        write_u16(out, (uint16_t)~size);
        if (size > 0) {
            write_bytes(out, plain.bytes + done, size);
        }
        done += size;
    } while (done < plain.size);
}

void write_zeros(ByteWriter *out, size_t count)
{
    memset(write_space(out, count), 0, count);
}

void write_float(ByteWriter *out, float value)
{
    write_bytes(out, &value, sizeof value);
}
