#include "core/hash.h"
#include "io/save.h"
#include "io/save_diff.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

enum {
    VERSION_AT = 8,
    SIZE_AT = 12,
    CHECKSUM_AT = 28,
    HEADER_BYTES = 36
};

typedef struct Sample {
    uint32_t id;
    int32_t at[2];
} Sample;

static const Field SAMPLE_FIELDS[] = {FIELD(Sample, id, U32), FIELD(Sample, at, I32)};

static void put_table(ByteWriter *out, const char *table, const Sample *rows, uint32_t count, size_t field_count)
{
    for (size_t i = 0; i < field_count; i++) {
        archive_put(out, table, &SAMPLE_FIELDS[i], rows, sizeof *rows, count);
    }
}

static ByteWriter written_save(void)
{
    ByteWriter contents = {0};
    put_table(&contents, "units", (const Sample[]){{7, {1, 2}}}, 1, 2);
    Error error;
    scratch_enter();
    cr_assert(save_write("s", &contents, &error), "%s", error.message);
    writer_free(&contents);
    return scratch_read("s");
}

// Written in place: an atomic write for each of many cases would wait on the disk.
static Error refusal(const uint8_t *bytes, size_t size)
{
    FILE *file = fopen("s", "wb");
    cr_assert(file != NULL && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
    Save save;
    Error error = {{0}};
    cr_assert_not(save_open(&save, "s", &error));
    return error;
}

Test(save, every_truncation_is_refused_as_one)
{
    ByteWriter file = written_save();
    cr_assert_str_eq(refusal(file.bytes, 0).message, "s: not a Muster save: the file is empty");
    for (size_t size = 1; size < file.size; size++) {
        cr_assert_not_null(strstr(refusal(file.bytes, size).message, "s: truncated: it ends at byte"), "%zu", size);
    }
}

Test(save, every_altered_byte_is_refused)
{
    ByteWriter file = written_save();
    for (size_t at = 0; at < file.size; at++) {
        file.bytes[at] ^= 1U;
        Error error = refusal(file.bytes, file.size);
        file.bytes[at] ^= 1U;
        cr_assert(at < CHECKSUM_AT || strcmp(error.message, "s: damaged or altered: its checksum does not match") == 0);
    }
    cr_assert_str_eq(refusal(file.bytes, file.size + 1).message, "s: damaged or altered: its checksum does not match");
}

Test(save, a_newer_format_is_refused_by_its_number)
{
    ByteWriter file = written_save();
    file.bytes[VERSION_AT] = 9;
    cr_assert_str_eq(refusal(file.bytes, file.size).message,
                     "s: saved by a newer Muster, in format version 9; this one reads up to 1");
}

static Error refusal_of_size(ByteWriter file, uint64_t size)
{
    memcpy(file.bytes + SIZE_AT, &size, sizeof size);
    uint64_t sum =
        hash_bytes(file.bytes + HEADER_BYTES, file.size - HEADER_BYTES, hash_bytes(file.bytes, CHECKSUM_AT, 0));
    memcpy(file.bytes + CHECKSUM_AT, &sum, sizeof sum);
    return refusal(file.bytes, file.size);
}

Test(save, a_false_size_is_refused_even_with_a_true_checksum)
{
    ByteWriter file = written_save();
    cr_assert_str_eq(refusal_of_size(file, UINT64_C(1) << 40U).message,
                     "s: it unpacks to 1099511627776 bytes, over the limit of 536870912");
    cr_assert_str_eq(refusal_of_size(file, 1000).message, "s: damaged: it holds less than it says");
    cr_assert_not_null(strstr(refusal_of_size(file, 3).message, "s: damaged: "));
}

// Gives the first difference, without its words, and frees both sides.
static Difference first_difference(ByteWriter sides[2], uint32_t expected_count)
{
    Archive archives[2];
    Error error;
    for (size_t i = 0; i < 2; i++) {
        cr_assert(archive_open(&archives[i], "sample", sides[i].bytes, sides[i].size, &error));
    }
    Differences differences = save_diff(&archives[0], &archives[1]);
    cr_assert_eq(differences.count, expected_count);
    Difference first = expected_count > 0 ? differences.items[0] : (Difference){0};
    LIST_FREE(&differences);
    for (size_t i = 0; i < 2; i++) {
        archive_close(&archives[i]);
        writer_free(&sides[i]);
    }
    return first;
}

Test(save_diff, units_are_paired_by_id_and_come_first)
{
    ByteWriter sides[2] = {0};
    put_table(&sides[0], "other", (const Sample[]){{1, {0, 0}}}, 1, 2);
    put_table(&sides[0], "units", (const Sample[]){{9, {1, 1}}, {5, {2, 2}}, {3, {3, 3}}}, 3, 2);
    put_table(&sides[1], "units", (const Sample[]){{3, {3, 3}}, {9, {0, 0}}, {5, {2, -8}}}, 3, 2);
    Difference first = first_difference(sides, 2);
    cr_assert(first.entity == 5 && first.row == 1 && first.element == 1 && first.value[0] == 2 && first.value[1] == -8);
}

Test(save_diff, a_unit_on_one_side_only_is_named)
{
    ByteWriter sides[2] = {0};
    put_table(&sides[0], "units", (const Sample[]){{3, {0, 0}}, {9, {0, 0}}}, 2, 2);
    put_table(&sides[1], "units", (const Sample[]){{3, {0, 0}}, {9, {0, 0}}, {4, {0, 0}}}, 3, 2);
    Difference first = first_difference(sides, 1);
    cr_assert(first.entity == 4 && !first.present[0] && first.present[1]);
}

Test(save_diff, a_missing_field_counts_as_zero)
{
    for (int32_t value = 0; value < 2; value++) {
        ByteWriter sides[2] = {0};
        put_table(&sides[0], "other", (const Sample[]){{3, {0, 0}}}, 1, 1);
        put_table(&sides[1], "other", (const Sample[]){{3, {0, value}}}, 1, 2);
        cr_assert_eq(first_difference(sides, (uint32_t)value).value[1], value);
    }
}
