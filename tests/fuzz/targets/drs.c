// The original's archives: the index, and then every member.
// Reader: io/genie/drs.c
#include "io/genie/drs.h"
#include "tests/fuzz/genie.h"
#include "tests/fuzz/records.h"

enum {
    HEADER_BYTES = 64,
    ENTRY_BYTES = 12,
    TABLES = 4,
    MEMBERS = 2, // of each
    DATA_OFFSET = HEADER_BYTES + TABLES * (1 + MEMBERS) * ENTRY_BYTES
};

static void sow(void)
{
    ByteWriter out = {0};
    write_zeros(&out, 40);
    write_bytes(&out, "1.00tribe\0\0\0\0\0\0", 16);
    write_u32(&out, TABLES);
    write_u32(&out, DATA_OFFSET);
    for (uint32_t table = 0; table < TABLES; table++) {
        write_bytes(&out, &"anib pls vaw xxx"[4 * (size_t)table], 4);
        write_u32(&out, HEADER_BYTES + (TABLES + table * MEMBERS) * ENTRY_BYTES);
        write_u32(&out, MEMBERS);
    }
    for (uint32_t member = 0; member < TABLES * MEMBERS; member++) {
        write_u32(&out, 50 - member);
        write_u32(&out, DATA_OFFSET + member);
        write_u32(&out, 1);
    }
    write_zeros(&out, (size_t)TABLES * MEMBERS);
    fuzz_seed_written(&out);
}

static void run(Input input)
{
    Error error = {""};
    Drs *drs = input.size % 16 == 0 ? drs_open(fuzz_file("fuzz.drs", input).chars, &error)
                                    : drs_decode("fuzz.drs", input.bytes, input.size, &error);
    if (!fuzz_judge(drs != NULL, &error)) {
        return;
    }
    for (uint32_t i = 0; i < drs->members.count; i++) {
        const DrsMember *member = &drs->members.items[i];
        ByteWriter bytes;
        CHECK(drs_find(drs, member->kind, member->id) == member);
        (void)fuzz_judge(drs_read(drs, member, &bytes, &error), &error);
        writer_free(&bytes);
    }
    drs_close(drs);
}

const FuzzTarget FUZZ_TARGET = {sow, run, numbers_mutate, 1024};
