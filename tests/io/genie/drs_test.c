#include "io/genie/drs.h"
#include "tests/support/installation.h"
#include "tests/support/scratch.h"

#include "core/words.h"
#include <criterion/criterion.h>
#include <string.h>
#include <unistd.h>

enum {
    TABLE_COUNT_AT = 56,
    FIRST_TABLE_AT = 64,
    FIRST_ENTRY_AT = 100
};

static ByteWriter small_archive(void)
{
    TestArchive archive = {0};
    test_archive_add_text(&archive, 9, "nine");
    test_archive_add_text(&archive, 3, "three");
    test_archive_add_text(&archive, 9, "again");
    test_archive_add_text(&archive, 4, "");
    test_archive_add(&archive, RESOURCE_SLP, 3, "sprite", 6);
    return test_archive_encode(&archive);
}

static void expect_member(const Drs *drs, ResourceKind kind, uint32_t id, const char *wanted)
{
    const DrsMember *member = drs_find(drs, kind, id);
    ByteWriter bytes;
    Error error;
    cr_assert(member != NULL && drs_read(drs, member, &bytes, &error));
    cr_expect(word_is((Word){(const char *)bytes.bytes, bytes.size}, wanted), "%s", wanted);
    writer_free(&bytes);
}

Test(drs, members_are_found_by_kind_and_id_in_any_order)
{
    ByteWriter file = small_archive();
    scratch_write_bytes("A.DRS", file.bytes, file.size);
    Error error;
    Drs *const both[] = {drs_decode("a", file.bytes, file.size, &error), drs_open("a.drs", &error)};
    for (size_t i = 0; i < COUNT_OF(both); i++) {
        cr_assert_not_null(both[i], "%s", error.message);
        expect_member(both[i], RESOURCE_BINA, 3, "three");
        expect_member(both[i], RESOURCE_BINA, 9, "nine");
        expect_member(both[i], RESOURCE_BINA, 4, "");
        expect_member(both[i], RESOURCE_SLP, 3, "sprite");
        cr_expect_null(drs_find(both[i], RESOURCE_WAV, 3));
        drs_close(both[i]);
    }
    writer_free(&file);
}

Test(drs, every_truncation_is_refused)
{
    ByteWriter file = small_archive();
    for (size_t size = 0; size < file.size; size++) {
        uint8_t *cut = memory_duplicate(file.bytes, size, 1);
        Error error;
        cr_expect_null(drs_decode("a", cut, size, &error), "%zu", size);
        cr_expect(size < TABLE_COUNT_AT || strstr(error.message, "cut short") != NULL, "%s", error.message);
        memory_free(cut);
    }
    writer_free(&file);
}

Test(drs, huge_numbers_are_refused_before_anything_is_allocated_for_them)
{
    static const struct {
        size_t at;
        const char *words;
    } CASES[] = {{TABLE_COUNT_AT, "claims 4294967295 tables"},
                 {FIRST_TABLE_AT + 4, "its index ends at byte"},
                 {FIRST_TABLE_AT + 8, "its bina table claims 4294967295 members"},
                 {FIRST_ENTRY_AT + 4, "bina 9 ends at byte 4294967299"},
                 {FIRST_ENTRY_AT + 8, "bina 9 ends at byte"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        ByteWriter file = small_archive();
        memset(file.bytes + CASES[i].at, 0xFF, sizeof(uint32_t));
        Error error;
        cr_expect_null(drs_decode("a", file.bytes, file.size, &error));
        cr_expect_not_null(strstr(error.message, CASES[i].words), "%s", error.message);
        writer_free(&file);
    }
}

Test(drs, an_archive_of_galactic_battlegrounds_is_refused_by_name)
{
    static const char HEADER[84] = "A notice that is sixty bytes long, where ours has but forty.1.00swbg";
    Error error;
    cr_expect_null(drs_decode("a", (const uint8_t *)HEADER, sizeof HEADER, &error));
    cr_expect_not_null(strstr(error.message, "Galactic Battlegrounds"), "%s", error.message);
}

Test(drs, a_file_that_shrinks_while_it_is_open_gives_an_error)
{
    ByteWriter file = small_archive();
    scratch_write_bytes("a.drs", file.bytes, file.size);
    Error error;
    Drs *drs = drs_open("a.drs", &error);
    cr_assert_eq(truncate("a.drs", FIRST_ENTRY_AT), 0);
    ByteWriter bytes;
    cr_expect_not(drs_read(drs, drs_find(drs, RESOURCE_SLP, 3), &bytes, &error));
    cr_expect_str_eq(error.message, "a.drs: has shrunk since it was opened");
    drs_close(drs);
    writer_free(&file);
}
